"""What the module shows at one stage, and when the stages come."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from string import digits
from typing import Any

from .. import parsing
from .phrase import COLOURS, read_phrase


def read_digits(field: str, value: object, length: int) -> str:
    if type(value) is int and 0 <= value < 10**length:
        value = str(value).zfill(length)  # A number cannot carry its leading zeros.
    return parsing.symbols(field, value, digits, "digits", length)


READERS: dict[str, parsing.Reader] = {
    "display": lambda field, value: read_digits(field, value, 6),
    "cylinders": lambda field, value: parsing.colours(field, value, COLOURS, 3),
    "gear_color": lambda field, value: parsing.choice(field, value, COLOURS),
    "gear_digit": lambda field, value: parsing.whole_number(field, value, 0, 9),
    "nixies": lambda field, value: tuple(map(int, read_digits(field, value, 2))),
    "solved": parsing.optional(parsing.whole_number),
    "solved_ignored": parsing.optional(parsing.whole_number),
}


@dataclass(frozen=True)
class Stage:
    """Describe what Forget Any Color shows at one stage.

    Only some rule seeds read the two solved counts, which are taken when the stage appears.

    >>> Stage("482650", "OGC", gear_color="red", gear_digit=4, nixies="49").target
    '494'
    """

    display: str
    cylinders: Sequence[str]
    gear_color: str
    gear_digit: int
    nixies: Sequence[int]
    solved: int | None = None
    solved_ignored: int | None = None

    def __post_init__(self) -> None:
        parsing.clean_fields(self, READERS)

    @classmethod
    def parse(
        cls, phrase: str, *, solved: int | None = None, solved_ignored: int | None = None
    ) -> "Stage":
        """Read a stage as a defuser says it: display, cylinders, nixies, gear digit, gear colour.

        Any other order is read too, if labels or commas leave only one way to take it.

        >>> Stage.parse("482650 orange green cyan 4 9 4 red").target
        '494'
        >>> Stage.parse("gear red 4, nixies four nine, OGC, 482 650").target
        '494'
        """
        return cls(**read_phrase(phrase), solved=solved, solved_ignored=solved_ignored)

    @property
    def target(self) -> str:
        """The three-digit number: left nixie, right nixie, gear."""
        return f"{self.nixies[0]}{self.nixies[1]}{self.gear_digit}"

    def to_dict(self) -> dict[str, Any]:
        """Give the fields that are known. `Stage(**stage.to_dict())` is the same stage."""
        return {name: value for name, value in asdict(self).items() if value is not None}


def schedule(modules: int, key_turns: int = 0) -> list[int]:
    """Give the number of solves at which each stage appears, among `modules` that are not ignored.

    >>> schedule(8)
    [0, 2, 4, 6]
    """
    modules = parsing.whole_number("modules", modules, 1)
    solves_per_stage = min(-(-modules // 4), 4) - parsing.whole_number("key_turns", key_turns)
    solves_per_stage = max(solves_per_stage, 1)
    return [stage * solves_per_stage for stage in range(modules // solves_per_stage)]
