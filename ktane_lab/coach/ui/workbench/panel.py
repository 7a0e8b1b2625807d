"""The workbench: it passes what the learner does to a `Sitting`, and has the script draw the result."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import anywidget
import traitlets

from ....errors import InputError
from ....my_work.record import learners_record
from ....ui.controls import Button, Option, as_data
from ....ui.markup import NOTHING, View
from ....ui.panel import Panel
from ....ui.scripts import script, style_sheet
from ... import rail
from ...sitting import Said, Sitting
from . import module_card, work_card
from .still import still_of

_HERE = Path(__file__).parent


class Message(NamedTuple):
    """What was done. The script holds back further keys until `id` is answered."""

    action: str
    line: str = ""  # the line that has the cursor, and its text
    text: str = ""
    value: Any = None
    id: str = ""


class Screen(anywidget.AnyWidget):
    """`state` is all that is drawn. Its shape is in state.js."""

    still = NOTHING  # what a saved notebook shows
    state: Any = traitlets.Dict().tag(sync=True)
    name = traitlets.Unicode().tag(sync=True)
    _esm = script(_HERE / "workbench.js")
    _css = style_sheet(
        *(_HERE / name for name in ("workbench.css", "lines.css", "../step_rules.css", "call.css"))
    )


class Workbench(Panel):
    """What a mission and any other puzzle have in common.

    `page` is the id of its notebook, and `name` tells it from other workbenches on one page.
    """

    is_screen = True

    def __init__(self, page: str, name: str) -> None:
        super().__init__()
        self.page = page
        self.sitting: Sitting | None = None
        self.problem = ""  # why there is no sitting
        self._answered, self._refused = "", ""
        self._notice = ""
        self.screen = Screen(name=name, layout={"min_width": "0", "margin": "0"})
        self.screen.on_msg(lambda _, sent, buffers: self.receive(Message(**sent), buffers))

    @property
    def title(self) -> str:
        raise NotImplementedError

    def place(self) -> dict[str, Any]:
        """Say which puzzle is open, for the browser's tab to hand to `go_back_to` after a reload."""
        raise NotImplementedError

    def go_back_to(self, place: Mapping[str, Any]) -> None:
        raise NotImplementedError

    def options(self) -> list[Option]:
        raise NotImplementedError

    def choose(self, values: Mapping[str, Any]) -> None:
        """Take the options as they were set. If it raises InputError, nothing has changed."""
        raise NotImplementedError

    def rare_buttons(self) -> list[Button]:
        raise NotImplementedError

    def onward_buttons(self) -> list[Button]:
        """Give the ways on from an ending, the main one first."""
        raise NotImplementedError

    def own_actions(self, message: Message, file: bytes) -> Mapping[str, Callable[[], None]]:
        raise NotImplementedError

    def receive(self, message: Message, buffers: Sequence[memoryview] = ()) -> None:
        actions: dict[str, Callable[[], object]] = {
            "reopen": partial(self._reopen, message.value),
            "choose": partial(self.choose, message.value),
            **self.own_actions(message, b"".join(buffers)),
        }
        if sitting := self.sitting:
            actions |= {
                "write": partial(sitting.write, message.line, message.text),
                "finish": partial(sitting.finish, message.line, message.text),
                "hint": partial(sitting.hint, message.line, message.text),
                "show": partial(sitting.show, message.line, message.text),
                "find": sitting.find_my_mistake,
                "go to": partial(sitting.go_to, message.value),
                "go on": sitting.go_on,
                "press": partial(sitting.press, message.value),
                "take back": sitting.take_back,
                "tick": sitting.tick,
                "count the time": sitting.save,
            }
        if message.id:
            self._answered, self._refused = message.id, ""
        try:
            actions.get(message.action, lambda: None)()
        except InputError as error:
            self._refused = self.refusal(error)
        self.refresh()

    def refusal(self, error: InputError) -> str:
        return f"Nothing was changed: {error.cause.rstrip('.')}."

    def _reopen(self, place: Mapping[str, Any]) -> None:
        self.go_back_to(place)
        sitting, step = self.sitting, str(place.get("step"))
        is_the_same = sitting and place.get("key") == sitting.attempt.puzzle.key
        if sitting and is_the_same and step != sitting.step and not sitting.attempt.ending:
            sitting.go_to(step)

    def cards(self) -> dict[str, Any]:
        """Give the module's card, the work and the buttons under it."""
        if not (sitting := self.sitting):
            return {"module": None, "work": work_card.NO_PUZZLE, "buttons": self.onward_buttons()}
        is_over = sitting.step == rail.ENDING
        return {
            "module": module_card.drawn(sitting),
            "work": work_card.drawn(sitting, self.page),
            "buttons": self.onward_buttons() if is_over else work_card.buttons(sitting),
        }

    def render(self) -> View:
        sitting = self.sitting
        self._notice = learners_record().take_notice() or self._notice
        state: dict[str, Any] = {
            "title": self.title,
            "page": self.page,
            "place": self.place(),
            "answered": self._answered,
            "notice": self._notice,
            "options": {
                "fields": self.options(),
                "buttons": self.rare_buttons(),
                "refused": self._refused,
            },
            "steps": sitting.steps if sitting else [],
            "step": sitting.step if sitting else "",
            "line": sitting.line if sitting else "",
            "said": sitting.said if sitting else Said("note", text=self.problem),
            **self.cards(),
        }
        if sitting:
            state["place"] |= {"key": sitting.attempt.puzzle.key, "step": sitting.step}
        self.screen.state = as_data(state)
        self.screen.still = still_of(self.screen.state)
        return NOTHING
