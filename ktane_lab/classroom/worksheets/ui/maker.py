"""A panel that makes worksheets to download and print."""

from typing import Any

import ipywidgets as ipw

from .... import parsing
from ....catalogue.steps import LEVELS
from ....errors import InputError
from ....seeded import read_seed
from ....ui.files import downloads_to_print
from ....ui.markup import View, aside, callout, stack
from ....ui.panel import (
    LABEL,
    Box,
    Panel,
    choice_box,
    fold,
    read_all,
    row,
    set_visible,
    short_text,
    text_box,
    tick_box,
)
from ..class_lists import read_names
from ..class_sets import MAX_PUPILS, TASKS, class_set
from .pages import Sheet, read_title, worksheets

_TASK_LABELS = {"undo": "undo", "encrypt": "encrypt", "both": "undo and encrypt"}


def _lines_box(name: str, label: str, hint: str) -> Box:
    layout = {"width": "840px"}
    return Box(
        name, ipw.Textarea(description=label, placeholder=hint, rows=4, style=LABEL, layout=layout)
    )


class WorksheetMaker(Panel):
    """A whole class takes seconds, so it is made on request and not on every keystroke."""

    def __init__(self, steps: str, difficulty: str) -> None:
        super().__init__()
        usual = [
            text_box("steps", "Steps", steps, short_text, width=840),
            choice_box("difficulty", "Difficulty", LEVELS),
            choice_box("ask", "Ask pupils to", [(_TASK_LABELS[task], task) for task in TASKS]),
            text_box("pupils", "Pupils", 24),
            text_box("seed", "Seed", 1, lambda field, value: read_seed(value)),
            tick_box("working", "Add the working"),
        ]
        own = [
            text_box("title", "Title", "", read_title, width=840),
            _lines_box("names", "Names", "One on each line. You can paste a spreadsheet's column."),
            _lines_box("sentences", "Sentences", "One on each line."),
            _lines_box("keys", "Keys", "Caesar: 3\nColumnar: ZEBRAS"),
        ]
        self._inputs = {box.name: box for box in usual + own}
        self._inputs["difficulty"].show(difficulty)
        self.start(
            usual + own,
            row(*(box.widget for box in usual)),
            fold("Your own title, names, sentences and keys", *(box.widget for box in own)),
            row(self.request_button("Make the sheets", self._made)),
            self.result.widget,
        )

    def _choices(self) -> tuple[dict[str, Any], list[str]]:
        choices = read_all(self._inputs)
        names = read_names(choices["names"])
        set_visible(self._inputs["pupils"].widget, not names)  # The names say how many.
        return choices | ({"pupils": 1} if names else {}), names

    def _made(self) -> View:
        choices, _ = self._choices()
        return downloads_to_print(worksheets(**choices), "worksheets.zip")

    def render(self) -> View:
        choices, names = self._choices()
        pupils = parsing.whole_number("pupils", choices["pupils"], 1, MAX_PUPILS)
        level, seed = choices["difficulty"], choices["seed"]
        own = {name: choices[name] for name in ("ask", "sentences", "keys")}
        [first] = class_set(choices["steps"], level, 1, seed, **own)
        whose = f", for {names[0]}" if names else ""
        return stack(
            aside(f"Sheet 1 of {len(names) or pupils}{whose}:"), *Sheet(1, "", first).sections()
        )

    def reported(self, error: InputError) -> View:
        """The marked box may be folded away or hidden, so say here too what is wrong."""
        super().reported(error)
        return callout(error, tone="bad")


def worksheet_maker(steps: str = "Pigpen, Caesar, Columnar", difficulty: str = "easy") -> Panel:
    """Show a form that makes printable worksheets, with an answer key."""
    return WorksheetMaker(steps, parsing.choice("difficulty", difficulty, LEVELS))
