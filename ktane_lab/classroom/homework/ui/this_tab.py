"""What only the browser knows: the link that opened this tab, and where the tab was left."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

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


class ThisTab(anywidget.AnyWidget):
    """`arrive` is given the link's code, if there is one, and the place, if the tab has been here."""

    place = traitlets.Dict().tag(sync=True)
    _esm = Path(__file__).with_suffix(".js").read_text("utf-8")

    def __init__(self, arrive: Callable[[str | None, Place | None], None]) -> None:
        super().__init__(layout={"display": "none"})
        self.on_msg(lambda _, sent, __: arrive(code_in(sent["search"]), _place(sent["place"])))

    def keep(self, place: Place) -> None:
        self.place = asdict(place)

    def focus_on(self, box: str) -> None:
        """Unlike a box's own `focus`, this waits until the box is in view."""
        self.send(box)


def _place(kept: dict[str, Any] | None) -> Place | None:
    return Place(**{name: kept[name] for name in asdict(Place()) if name in kept}) if kept else None
