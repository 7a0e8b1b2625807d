"""The workbench with a numbered puzzle on it, or one of the learner's own."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, get_args

from .... import parsing
from ....both_modules import Module
from ....catalogue.lessons import LESSONS
from ....catalogue.paths import PATHS
from ....errors import InputError
from ....files import check_size
from ....my_work import version_1
from ....my_work.kept import Kept
from ....my_work.record import learners_record
from ....my_work.saved_bomb import MAX_SAVED_BYTES, SavedBomb
from ....seeded import read_seed
from ....solvers.as_file import to_saved
from ....solvers.drafts import handed_to_the_sheet
from ....solvers.labels import why_no_sheet
from ....ui.controls import Button, Option
from ....ui.panel import Panel, short_text
from ... import attempts, sheet_choice
from ...attempts import SetPuzzle
from ...sheet import HELPS, Help
from ...sheet_choice import Choice
from ...sitting import Sitting
from .controls import help_option
from .panel import Message, Workbench

_PAGES: dict[Help, str] = {"checked at the end": "puzzles", "on paper": "play"}
_TITLES = {"guided-solve": "Guided solve", "puzzles": "Whole puzzle", "play": "Play"}
# Each module's options for a numbered puzzle: the field of Choice, its label and an example.
_SHAPING: dict[Module, list[tuple[str, str, str]]] = {
    "ucr": [
        ("count", "How many ciphers", "1 to 5; blank for all"),
        ("ciphers", "Which ciphers", "Caesar, Scytale; blank for any"),
        ("plain_alphabet", "Plain alphabet", ""),
    ],
    "fac": [
        ("stages", "How many stages", "blank for a whole bomb"),
        ("figures", "Which figures", "B E; blank for any"),
        ("rule_seed", "Rule seed", ""),
    ],
}
_TYPED = ("number", "count", "ciphers", "stages", "figures", "rule_seed")


@dataclass(frozen=True)
class _FreshStarts:
    """Each fresh start has a sheet of its own in the record, so that none is wiped."""

    count: int = 0

    def __post_init__(self) -> None:
        parsing.whole_number("count", self.count)


def _with_values(choice: Choice, values: Mapping[str, Any]) -> Choice:
    typed: dict[str, Any] = {n: short_text(n, values[n]) for n in _TYPED if n in values}
    return replace(
        choice,
        module=parsing.choice("module", values.get("module", choice.module), get_args(Module)),
        source="own" if values.get("source", choice.source) == "own" else "numbered",
        help=parsing.choice("help", values.get("help", choice.help), HELPS),
        plain_alphabet=bool(values.get("plain_alphabet", choice.plain_alphabet)),
        **typed,
    )


class PuzzleBench(Workbench):
    def __init__(self, start: Choice) -> None:
        self._kept = Kept(f"guided:{start.module}:{start.number}:{start.help}", start)
        super().__init__(_PAGES.get(start.help, "guided-solve"), self._kept.key)
        handed = self._handed_over() if self.page != "play" else None
        self._is_newly_handed = bool(handed and handed.handed != self.choice.handed)
        self._take(handed if handed and self._is_newly_handed else self.choice)
        self.start([], self.screen)

    @property
    def choice(self) -> Choice:
        return self._kept.value

    @property
    def title(self) -> str:
        number = f" {self.choice.number.strip()}" * (self.choice.source == "numbered")
        return _TITLES[self.page] + number * bool(self.sitting)

    def _fresh_starts(self, puzzle_key: str) -> Kept[_FreshStarts]:
        # A number that was played through on paper is still new to the guided solve.
        key = "played " * (self.page == "play") + puzzle_key
        return Kept(key, _FreshStarts(), version_1.fresh_starts)

    def _sitting_for(self, choice: Choice) -> Sitting:
        task, puzzle_key = sheet_choice.task_of(choice)
        starts = self._fresh_starts(puzzle_key)
        self._tries = starts.value.count
        key = f"{starts.key}:{self._tries}"
        if self.sitting and self.sitting.sheet.key == key:
            self.sitting.set_help(choice.help)
            return self.sitting
        puzzle = SetPuzzle(task, f"{key}:module", key, choice.help)
        return Sitting(replace(attempts.as_kept(learners_record(), puzzle), help=choice.help))

    def _take(self, choice: Choice) -> None:
        """Open a choice, or say why it cannot be opened."""
        self._kept.save(choice)
        try:
            self.sitting = self._sitting_for(choice)
        except InputError as error:
            is_own = choice.source == "own"
            self.sitting = None
            self.problem = why_no_sheet(error) if is_own else f"{self._named(error)}."

    def _named(self, error: InputError) -> str:
        field = {"seed": "number", "count": _SHAPING[self.choice.module][0][0]}
        labels = {option.name: option.label for option in self.options()}
        label = labels.get(field.get(error.field, error.field))
        return f"{label}: {error.cause}".rstrip(".") if label else error.cause.rstrip(".")

    def refusal(self, error: InputError) -> str:
        return f"Nothing was changed. {(said := self._named(error))[0].upper()}{said[1:]}."

    def place(self) -> dict[str, Any]:
        fields = ("module", "source", "help", "plain_alphabet", *_TYPED)
        return {name: getattr(self.choice, name) for name in fields}

    def go_back_to(self, place: Mapping[str, Any]) -> None:
        with suppress(InputError):
            choice = _with_values(self.choice, place)
            if choice != self.choice and not self._is_newly_handed:
                self.choose(place)

    def options(self) -> list[Option]:
        choice = self.choice
        modules = [(PATHS[module].title, module) for module in get_args(Module)]
        options = [Option("module", "Module", choice.module, modules), help_option(choice.help)]
        if choice.own:
            sources = [("A numbered one", "numbered"), ("My own", "own")]
            options.append(Option("source", "Puzzle", choice.source, sources))
        if choice.source == "numbered":
            options.append(Option("number", "Puzzle number", choice.number))
            options += [
                Option(name, label, getattr(choice, name), example=example)
                for name, label, example in _SHAPING[choice.module]
            ]
        return options

    def choose(self, values: Mapping[str, Any]) -> None:
        choice = _with_values(self.choice, values)
        if choice.source == "numbered":
            sheet_choice.task_of(choice)  # A mistyped option is refused, and stays to be mended.
        self._take(choice)

    def _has_another(self) -> bool:
        choice = self.choice
        if choice.source == "numbered" or not self.sitting:
            return bool(self.sitting)
        return choice.module == "ucr" and choice.work.count("reading") > 1

    def _is_begun(self) -> bool:
        return bool(self.sitting and attempts.is_begun(learners_record(), self.sitting.attempt))

    def rare_buttons(self) -> list[Button]:
        is_begun = self._is_begun()
        offered = {
            Button("Next puzzle", "next"): self._has_another(),
            Button("Start this one again", "again"): is_begun,
            Button("Bring my last try back", "back"): self.sitting and self._tries and not is_begun,
            Button("Take the solver's puzzle", "fetch"): True,
            Button("Open a saved bomb", "file", str(MAX_SAVED_BYTES)): True,
        }
        return [button for button, is_offered in offered.items() if is_offered]

    def onward_buttons(self) -> list[Button]:
        onward = Button("Continue: the next puzzle", "next", primary=True)
        numbered = Button("Take a numbered puzzle", "numbered", primary=True)
        practise = Button("Practise", address=f"../{LESSONS['what-next'].path}")
        return [onward if self._has_another() else numbered, practise]

    def own_actions(self, message: Message, file: bytes) -> Mapping[str, Callable[[], None]]:
        return {
            "next": lambda: self._take(sheet_choice.following(self.choice)),
            "numbered": self._take_a_numbered_one,
            "again": partial(self._turn_the_page, 1),
            "back": partial(self._turn_the_page, -1),
            "fetch": self._fetch,
            "file": partial(self._open_a_file, message.value, file),
        }

    def _take_a_numbered_one(self) -> None:
        now = self.choice
        fresh = Choice(now.module, help=now.help, own=now.own, handed=now.handed)
        self._take(replace(now, source="numbered") if now.source == "own" else fresh)

    def _turn_the_page(self, by: int) -> None:
        if self.sitting and self._is_begun() == (by > 0):
            _, puzzle_key = sheet_choice.task_of(self.choice)
            self._fresh_starts(puzzle_key).change(count=max(self._tries + by, 0))
            self._take(self.choice)

    def _handed_over(self) -> Choice | None:
        if not (handed := handed_to_the_sheet()):
            return None
        module, draft = handed
        own = to_saved(draft.work).to_json()
        return replace(
            self.choice, module=module, source="own", own=own, reading=1, handed=draft.file.name
        )

    def _fetch(self) -> None:
        if not (handed := self._handed_over()):
            raise InputError(
                "puzzle",
                "first enter a puzzle in a solver, and press “Solve it by hand, with a guide” there",
            )
        self._take(handed)

    def _open_a_file(self, size: int, content: bytes) -> None:
        check_size("file", size, MAX_SAVED_BYTES)
        saved = SavedBomb.from_json(content)
        has: dict[Module, bool] = {
            "ucr": any(reading.ciphertext for reading in saved.readings),
            "fac": any(saved.stages),
        }
        module = next((m for m in (self.choice.module, *has) if has[m]), self.choice.module)
        own = saved.to_json()
        self._take(replace(self.choice, module=module, source="own", own=own, reading=1))


def guided_solve(module: str = "ucr", seed: int = 1, help: str = "checked each line") -> Panel:
    """Open a puzzle on the workbench.

    `help` may also be "worked for you", "checked at the end" or "on paper".
    """
    return PuzzleBench(
        Choice(
            parsing.choice("module", module, get_args(Module)),
            number=str(read_seed(seed)),
            help=parsing.choice("help", help, HELPS),
        )
    )


def play_ucr(seed: int = 1) -> Panel:
    """Show an Unfair's Cruel Revenge that can be played with the mouse or the keyboard."""
    return guided_solve("ucr", seed, "on paper")


def play_fac(seed: int = 1) -> Panel:
    """Show a Forget Any Color that can be played with the mouse or the keyboard."""
    return guided_solve("fac", seed, "on paper")
