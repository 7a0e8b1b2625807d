"""The guided solve: a choice of puzzle and of help, above the puzzle's sheet."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

import ipywidgets as ipw

from ... import parsing
from ...both_modules import Module
from ...errors import InputError
from ...my_work import version_1
from ...my_work.kept import Kept
from ...my_work.saved_bomb import MAX_SAVED_BYTES, SavedBomb
from ...seeded import read_seed
from ...solvers.as_file import to_saved
from ...solvers.drafts import handed_to_the_sheet
from ...solvers.ui.tool import why_no_sheet
from ...ui.files import ChosenFile, Upload
from ...ui.markup import NOTHING, View, callout
from ...ui.panel import Panel, ViewBox, button, choice_box, row, set_visible, text_box
from .. import sheet_choice
from ..sheet import HELPS
from ..sheet_choice import Choice
from .guided_sheet import GuidedSheet

_MODULES = [("Unfair's Cruel Revenge", "ucr"), ("Forget Any Color", "fac")]
_SOURCES = [("a numbered one", "numbered"), ("my own", "own")]


@dataclass(frozen=True)
class _FreshStarts:
    """Each fresh start has a sheet of its own in the record, so that none is wiped."""

    count: int = 0

    def __post_init__(self) -> None:
        parsing.whole_number("count", self.count)


def _fresh_starts(key: str) -> Kept[_FreshStarts]:
    return Kept(key, _FreshStarts(), version_1.fresh_starts)


class GuidedSolve(Panel):
    def __init__(self, start: Choice) -> None:
        super().__init__()
        self._kept = Kept(f"guided:{start.module}:{start.number}:{start.help}", start)
        self.sheet: GuidedSheet | None = None
        self._boxes = [
            choice_box("module", "Module", _MODULES, 350),
            choice_box("help", "Help", HELPS, 350),
            choice_box("source", "Puzzle", _SOURCES, 350),
            text_box("number", "Puzzle number", width=350),
        ]
        self._message, self._holder = ViewBox(name="file-message"), ipw.VBox()
        self._next = button("Next puzzle", self._go_on)
        self._again = button("Start this one again", partial(self._turn_the_page, 1))
        self._back = button("Bring my last sheet back", partial(self._turn_the_page, -1))
        fetch = button("Take the solver's puzzle", self._fetch)
        buttons = (
            self._next,
            self._again,
            self._back,
            fetch,
            Upload("Open a saved bomb", self._receive, MAX_SAVED_BYTES, self._message),
        )
        self._take_what_was_handed(only_if_new=True)
        for box in self._boxes:
            box.entry.value = getattr(self.choice, box.name)
            box.watch(partial(self._read, box.name))
        self.start(
            [],
            row(*(box.widget for box in self._boxes)),
            row(*buttons),
            self._message.widget,
            self.result.widget,
            self._holder,
        )

    def _read(self, name: str) -> None:
        if not self._quiet:
            value = next(box for box in self._boxes if box.name == name).entry.value
            self._choose(replace(self.choice, **{name: value}))

    @property
    def choice(self) -> Choice:
        return self._kept.value

    def _choose(self, choice: Choice) -> None:
        self._kept.save(choice)
        self._message.show(NOTHING)
        with self.changing():
            for box in self._boxes:
                box.entry.value = getattr(choice, box.name)

    def _go_on(self) -> None:
        with suppress(InputError):  # The box already says what is wrong with it.
            self._choose(sheet_choice.following(self.choice))

    def _turn_the_page(self, by: int) -> None:
        if self.sheet and bool(self.sheet.filling.entries) == (by > 0):
            _, key = sheet_choice.task_of(self.choice)
            _fresh_starts(key).change(count=max(self._tries + by, 0))
            self.refresh()

    def _take_what_was_handed(self, only_if_new: bool) -> bool:
        if not (handed := handed_to_the_sheet()):
            return False
        module, draft = handed
        if not (only_if_new and draft.file.name == self.choice.handed):
            own = to_saved(draft.work).to_json()
            self._kept.save(
                replace(
                    self.choice,
                    module=module,
                    source="own",
                    own=own,
                    reading=1,
                    handed=draft.file.name,
                )
            )
        return True

    def _fetch(self) -> None:
        if self._take_what_was_handed(only_if_new=False):
            self._choose(self.choice)
        else:
            said = "First enter a puzzle in a solver, and press “Solve it by hand, with a guide” there."
            self._message.show(callout(said, tone="note"))

    def _receive(self, file: ChosenFile) -> None:
        saved = SavedBomb.from_json(file.read())
        own = saved.to_json()
        has: dict[Module, bool] = {
            "ucr": any(r.ciphertext for r in saved.readings),
            "fac": any(saved.stages),
        }
        module = next((m for m in (self.choice.module, *has) if has[m]), self.choice.module)
        self._choose(replace(self.choice, module=module, source="own", own=own, reading=1))

    def _open_the_sheet(self) -> None:
        task, key = sheet_choice.task_of(self.choice)
        self._tries = _fresh_starts(key).value.count
        key = f"{key}:{self._tries}"
        if not self.sheet or self.sheet.key != key:
            self._put(GuidedSheet(task, key, self.choice.help, self._show_the_buttons))
        elif self.sheet.filling.help != self.choice.help:
            self.sheet.set_help(self.choice.help)

    def _put(self, sheet: GuidedSheet | None) -> None:
        old, self.sheet = self.sheet, sheet
        self._holder.children = [sheet.widget] if sheet else []
        if old:
            old.grid.close()

    def _show_the_buttons(self) -> None:
        begun = bool(self.sheet and self.sheet.filling.entries)
        set_visible(self._again, begun)
        set_visible(self._back, bool(self.sheet and self._tries and not begun))

    def render(self) -> View:
        choice, number, problem = self.choice, self._boxes[-1], NOTHING
        number.show_error(None)
        several = False
        try:
            several = (
                choice.source == "own"
                and choice.module == "ucr"
                and choice.work.count("reading") > 1
            )
            self._open_the_sheet()
        except InputError as error:
            self._put(None)
            if choice.source == "own":
                problem = why_no_sheet(error)
            else:
                number.show_error(InputError(number.name, error.cause))
        set_visible(number.widget, choice.source == "numbered")
        set_visible(self._next, choice.source == "numbered" or several)
        self._show_the_buttons()
        return problem


def guided_solve(module: str = "ucr", seed: int = 1, help: str = "checked each line") -> Panel:
    """Open a puzzle as a sheet to fill in. `help` may also be "worked for you" or "checked at the end"."""
    return GuidedSolve(
        Choice(
            parsing.choice("module", module, get_args(Module)),
            number=str(read_seed(seed)),
            help=parsing.choice("help", help, HELPS),
        )
    )
