"""What only the browser knows: the link that opened this tab, and where the tab was left."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

import anywidget
import traitlets

from ..link import code_in


@dataclass(frozen=True)
class Place:
    """Where the pupil left off. `at` counts the questions from 0."""

    code: str = ""
    name: str = ""
    at: int = 0
    typed_code: str = ""  # These two were in the boxes, but Start had not been pressed.
    typed_name: str = ""


class Arrival(NamedTuple):
    code: str | None  # as the link has it
    left_at: Place | None  # if this tab has been here before
    is_typing: bool  # a name, already


class ThisTab(anywidget.AnyWidget):
    place = traitlets.Dict().tag(sync=True)
    _esm = Path(__file__).with_suffix(".js").read_text("utf-8")

    def __init__(self, arrive: Callable[[Arrival], None]) -> None:
        super().__init__(layout={"display": "none"})
        self.on_msg(lambda _, sent, __: arrive(_arrival(**sent)))

    def keep(self, place: Place) -> None:
        self.place = asdict(place)

    def focus_on(self, box: str) -> None:
        """Unlike a box's own `focus`, this waits until the box is in view."""
        self.send(box)


def _arrival(search: str, place: dict[str, Any] | None, is_typing: bool) -> Arrival:
    known = {name: value for name, value in (place or {}).items() if name in asdict(Place())}
    return Arrival(code_in(search), Place(**known) if known else None, is_typing)
