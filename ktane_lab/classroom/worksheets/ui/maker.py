"""A panel that makes worksheets to download and print."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import ipywidgets as ipw

from .... import parsing
from ....catalogue.steps import LEVELS
from ....errors import InputError
from ....seeded import read_seed
from ....ui.markup import View, aside, beside, callout, data_uri, link, stack
from ....ui.on_request import OnRequest
from ....ui.panel import (
    LABEL,
    Box,
    Panel,
    button,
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

# A link holds its whole file, and is copied about ten times on its way to the browser.
ZIP_ABOVE = 5 * 2**20
_TASK_LABELS = {"undo": "undo", "encrypt": "encrypt", "both": "undo and encrypt"}


def _links(pages: dict[str, str]) -> list[View]:
    if sum(map(len, pages.values())) <= ZIP_ABOVE:
        return [
            link(name, data_uri(page.encode(), "text/html"), name) for name, page in pages.items()
        ]
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, page in pages.items():
            archive.writestr(name, page)
    address = data_uri(packed.getvalue(), "application/zip")
    return [link(f"worksheets.zip ({', '.join(pages)})", address, "worksheets.zip")]


def _lines_box(name: str, label: str, hint: str) -> Box:
    layout = {"width": "840px"}
    return Box(
        name, ipw.Textarea(description=label, placeholder=hint, rows=4, style=LABEL, layout=layout)
    )


class WorksheetMaker(OnRequest):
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
            row(button("Make the sheets", self.request)),
            self.result.widget,
        )

    def render(self) -> View:
        choices = read_all(self._inputs)
        names = read_names(choices["names"])
        set_visible(self._inputs["pupils"].widget, not names)  # The names say how many.
        if names:
            choices["pupils"] = 1
        pupils = parsing.whole_number("pupils", choices["pupils"], 1, MAX_PUPILS)
        if self.requested:
            links = _links(worksheets(**choices))
            return callout(
                "Download each file, open it in your browser, and print.",
                beside(*links),
                tone="good",
            )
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
