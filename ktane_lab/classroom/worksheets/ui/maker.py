"""A panel that makes worksheets to download and print."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from .... import parsing
from ....catalogue.steps import LEVELS
from ....errors import InputError
from ....my_work.kept import Kept
from ....seeded import read_seed
from ....ui.files import downloads_to_print
from ....ui.markup import NOTHING, View, aside, callout, stack
from ....ui.panel import (
    WIDE,
    Box,
    Panel,
    choice_box,
    fold,
    options,
    read_all,
    row,
    set_visible,
    short_text,
    text_box,
    tick_box,
)
from ....whereabouts import without_the_game
from ...levels import rules_of
from ...lists.ui.list_box import lines_entry, names_box, sentences_box
from ...progress import Progress
from ...ui.class_panel import ClassPanel
from ...ui.level_box import level_box
from ..class_sets import MAX_PUPILS, TASKS, class_set
from .pages import Sheet, making_worksheets, read_title

_TASK_LABELS = {"undo": "undo", "encrypt": "encrypt", "both": "undo and encrypt"}


@dataclass(frozen=True)
class _Form:
    """What is in each box. Of a list, it has only what was read, and never the other columns."""

    steps: str
    difficulty: str
    ask: str = "undo"
    pupils: str = "24"
    seed: str = "1"
    working: bool = False
    title: str = ""
    names: str = ""
    sentences: str = ""
    keys: str = ""

    def __post_init__(self) -> None:
        if self.difficulty not in LEVELS or self.ask not in TASKS:
            raise ValueError("the menus have no such choice")


class WorksheetMaker(ClassPanel):
    def __init__(self, steps: str, difficulty: str) -> None:
        super().__init__("Make the sheets")
        self._kept = Kept(f"worksheets:{steps}:{difficulty}", _Form(steps, difficulty))
        self._names, self._sentences = names_box(), sentences_box()
        usual = [
            text_box("steps", "Steps", steps, short_text, width=WIDE),
            level_box("difficulty", "Difficulty"),
            choice_box("ask", "Ask pupils to", [(_TASK_LABELS[task], task) for task in TASKS]),
            text_box("pupils", "Pupils", 24, width=100),
        ]
        rare = [
            text_box("seed", "Seed", 1, lambda field, value: read_seed(value), width=140),
            tick_box("working", "Add the working"),
        ]
        own = [
            text_box("title", "Title", "", read_title, width=WIDE),
            self._names,
            self._sentences,
            Box("keys", lines_entry("Keys", "Caesar: 3\nColumnar: ZEBRAS")),
        ]
        self._inputs = {box.name: box for box in usual + rare + own}
        for name, value in asdict(self._kept.value).items():
            if name != "difficulty" or not without_the_game():
                self._inputs[name].entry.value = value
        folded = fold("Your own title, names, sentences and keys", *(box.widget for box in own))
        folded.selected_index = 0 if any(box.entry.value for box in own) else None
        self.start(
            usual + rare + own,
            row(*(box.widget for box in usual), options(*(box.widget for box in rare))),
            folded,
            row(self.go, self.progress),
            self.result.widget,
        )

    def _keep(self) -> None:
        """A list that cannot be read is left as it was last kept."""
        typed = {name: box.entry.value for name, box in self._inputs.items()}
        del typed["names"], typed["sentences"]
        with suppress(InputError):
            typed["names"] = "\n".join(self._names.read().names)
        with suppress(InputError):
            typed["sentences"] = self._sentences.read().as_text()
        self._kept.save(replace(self._kept.value, **typed))

    def _choices(self) -> tuple[dict[str, Any], list[str]]:
        choices = read_all(self._inputs)
        names = choices["names"].names
        set_visible(self._inputs["pupils"].widget, not names)  # The names say how many.
        return choices | ({"pupils": 1} if names else {}), names

    def work(self) -> Progress[View]:
        choices, _ = self._choices()
        pages = yield from making_worksheets(**choices)
        warning = callout(pages.warning, tone="note") if pages.warning else NOTHING
        return stack(downloads_to_print(pages, "worksheets.zip"), warning)

    def render(self) -> View:
        self._keep()
        choices, names = self._choices()
        pupils = parsing.whole_number("pupils", choices["pupils"], 1, MAX_PUPILS)
        level, seed = choices["difficulty"], choices["seed"]
        own = {name: choices[name] for name in ("ask", "sentences", "keys")}
        [first] = class_set(choices["steps"], level, 1, seed, **own)
        whose = f", for {names[0]}" if names else ""
        about = f"Sheet 1 of {len(names) or pupils}{whose}, with {rules_of(level)}:"
        return stack(aside(about), *Sheet(1, "", first).sections())

    def reported(self, error: InputError) -> View:
        """The marked box may be folded away or hidden, so say here too what is wrong."""
        super().reported(error)
        return callout(error, tone="bad")


def worksheet_maker(steps: str = "Pigpen, Caesar, Columnar", difficulty: str = "easy") -> Panel:
    """Show a form that makes printable worksheets, with an answer key."""
    return WorksheetMaker(str(steps), parsing.choice("difficulty", difficulty, LEVELS))
