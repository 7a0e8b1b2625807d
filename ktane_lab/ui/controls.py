"""A screen's buttons and options, as data for its script."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class Button(NamedTuple):
    """It sends its `action` and `value` or, if it has an `address`, is a link."""

    label: str
    action: str = ""
    value: str | None = None
    address: str = ""
    primary: bool = False


class Option(NamedTuple):
    """A menu if it has `choices`, each a label and a value; otherwise a box for its kind of value."""

    name: str
    label: str
    value: str | bool
    choices: Sequence[tuple[str, str]] = ()
    example: str = ""


def as_data(value: Any) -> Any:
    """Turn named tuples into dictionaries, since JSON would drop their names."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {name: as_data(each) for name, each in value.items()}
    return [as_data(each) for each in value] if isinstance(value, list | tuple) else value
