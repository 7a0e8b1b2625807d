"""A sheet as far as it has been filled in: one value, and the plain functions that change it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from ..errors import InputError
from ..mistakes.hints import sole_cause, suppose
from ..mistakes.replies import read_number_set
from .sheet import Help, Line, Section, Task
from .sheet_fac import fac_sections
from .sheet_ucr import UcrSheet

MAX_LINE = 200
GAP = " "  # an empty cell

State = Literal["open", "right", "wrong", "unreadable", "shown"]


class Entry(NamedTuple):
    """What stands in a line, and whether it has been checked since, or was shown on request."""

    text: str = ""
    status: Literal["typed", "checked", "shown"] = "typed"


@dataclass(frozen=True)
class Written:
    """What is kept of a sheet: its entries, by line, and each kind of help that it has had.

    `uncounted` has the fingerprints of the lines that can no longer show what the learner knows,
    and `hinted` the names of those that have had a hint.
    """

    entries: Mapping[str, Entry] = field(default_factory=dict)
    helps: Mapping[Help, Literal[True]] = field(default_factory=dict)
    uncounted: Mapping[str, Literal[True]] = field(default_factory=dict)
    hinted: Mapping[str, Literal[True]] = field(default_factory=dict)
    seconds: float = 0

    def __post_init__(self) -> None:
        if any(len(entry.text) > MAX_LINE for entry in self.entries.values()):
            raise InputError("line", f"it has more than {MAX_LINE} characters")


class Judgement(NamedTuple):
    """How a line stands. `cell` is the first wrong one."""

    state: State
    message: str = ""
    cell: int | None = None
    slip: str = ""


def _ticked(text: str) -> set[int]:
    return set(read_number_set("ticks", text))


def cell_to_mend(line: Line, text: str) -> int | None:
    pairs = zip(text.ljust(len(line.cells)), line.answer, strict=False)
    return next((at for at, (mine, true) in enumerate(pairs) if mine != true), None)


def _lacks_one(line: Line, text: str, cell: int) -> bool:
    """Say whether the text goes on, for a few letters at least, as if one had been skipped."""
    return len(text) > cell + 1 and line.answer[cell + 1 :].startswith(text[cell:])


def _by_pair(line: Line, text: str, wrong: Judgement) -> Judgement:
    """Look for a slip that was made in the first wrong pair, though not in all of them."""
    if wrong.cell is None or set(line.look.groups) != {2}:
        return wrong
    start = wrong.cell - wrong.cell % 2
    pair = text[start : start + 2].strip()
    if len(pair) < 2 or not (causes := line.slips_so_far(GAP * start + pair)):
        return wrong
    said = f"Look at pair {start // 2 + 1}. {suppose(causes)}"
    return wrong._replace(message=said, slip=sole_cause(causes))


def _judged(line: Line, text: str) -> Judgement:
    if line.cells:
        cell = cell_to_mend(line, text)
        if cell is None:
            return Judgement("right")
        if not is_full(line, text):
            if cell == (text + GAP).index(GAP):
                return Judgement("unreadable", "Some cells are still empty.", cell)
            causes = line.slips_so_far(text)
            said = suppose(causes) or "A letter may be missing." * _lacks_one(line, text, cell)
            wrong = Judgement("wrong", f"Cell {cell + 1} is the first that is wrong. {said}", cell)
            return wrong._replace(slip=sole_cause(causes)) if said else _by_pair(line, text, wrong)
    else:
        cell = None
    try:
        verdict = line.question.check(text)
    except InputError as error:
        return Judgement("unreadable", f"That cannot be read: {error.cause}.", cell)
    if verdict and cell is None:
        return Judgement("right")
    if line.look.ticks:
        cell = min(_ticked(text) ^ _ticked(line.answer)) - 1
    causes = line.question.causes(text)
    wrong = Judgement("wrong", "Not yet." if verdict else verdict.message, cell, sole_cause(causes))
    return wrong if causes else _by_pair(line, text, wrong)


def is_full(line: Line, text: str) -> bool:
    return len(text.replace(GAP, "")) >= (len(line.cells) or 1)


@dataclass(frozen=True)
class Filling:
    task: Task
    help: Help
    entries: Mapping[str, Entry] = field(default_factory=dict)
    # Finding a slip is slow, so each text of a line is judged only once.
    _marks: dict[tuple[str, str], Judgement] = field(
        default_factory=dict, compare=False, repr=False
    )

    @cached_property
    def sections(self) -> list[Section]:
        return self._lay_out()

    def _lay_out(self) -> list[Section]:
        if self.task.reading is not None:
            return list(UcrSheet(self.task, self.task.reading, self._known).sections())
        return list(fac_sections(self.task, self._known))

    @cached_property
    def lines(self) -> dict[str, Line]:
        return {line.name: line for section in self.sections for line in section.lines}

    @cached_property
    def presses(self) -> list[Line]:
        return [line for line in self.lines.values() if line.pressed]

    @cached_property
    def in_play(self) -> list[Line]:
        """The lines that still matter. A stage is over once its nixie has been pressed."""
        left = (s for s in self.sections if not (s.stage and self.is_settled(s.lines[-1])))
        return [line for section in left for line in section.lines]

    @cached_property
    def due(self) -> Line | None:
        """The first line that is needed and is not yet settled."""
        needed = (line for line in self.in_play if line.role == "needed")
        return next((line for line in needed if not self.is_settled(line)), None)

    @property
    def finished(self) -> bool:
        return self.due is None

    def entry(self, line: Line) -> Entry:
        if line.role == "given" or self.help == "worked for you":
            return Entry(line.answer, "shown")
        entry = self.entries.get(line.name, Entry())
        return Entry(line.answer, "shown") if entry.status == "shown" else entry

    def own_mark(self, line: Line) -> Judgement:
        """Judge a line with no regard to those above it."""
        text, status = self.entry(line)
        if status != "checked":
            return Judgement("shown" if status == "shown" else "open")
        if (line.name, text) not in self._marks:
            self._marks[line.name, text] = _judged(line, text)
        return self._marks[line.name, text]

    def mark(self, line: Line) -> Judgement:
        """Judge a line. Below one that is unsettled, a hint might give that one away."""
        mark = self.own_mark(line)
        if mark.state == "wrong" and (waiting := self.first_finish(line)):
            return Judgement("wrong", f"Not yet. {waiting}")
        return mark

    def section_of(self, line: Line) -> Section:
        return next(s for s in self.sections if any(each.name == line.name for each in s.lines))

    def first_finish(self, line: Line) -> str:
        """Say which unsettled line comes before this one, if any does."""
        names = list(self.lines)
        if not self.due or names.index(self.due.name) >= names.index(line.name):
            return ""
        section = self.section_of(self.due)
        if section is self.section_of(line):
            return f"First finish “{self.due.label}”."
        return f"First finish the step “{section.label}”."

    def is_settled(self, line: Line) -> bool:
        return self.own_mark(line).state in ("right", "shown")

    def _known(self, line: Line) -> str:
        if self.is_settled(line):
            return line.answer
        # As on paper, an unchecked sheet goes on from whatever was written, right or wrong.
        return self.entry(line).text if self.help == "checked at the end" else ""

    def with_entry(self, line: Line, entry: Entry) -> "Filling":
        if self.is_settled(line):
            return self
        marks = self._marks
        if line.role != "needed" and entry.status != "typed":  # It may rule a slip out.
            marks = {judged: mark for judged, mark in marks.items() if mark.state != "wrong"}
        return replace(self, entries={**self.entries, line.name: entry}, _marks=marks)


def write(filling: Filling, line: Line, text: str) -> Filling:
    """Put a text in a line, without checking it."""
    text = (text.upper()[: len(line.cells)] if line.cells else text[:MAX_LINE]).rstrip()
    return filling if text == filling.entry(line).text else filling.with_entry(line, Entry(text))


def _check(filling: Filling, line: Line) -> Filling:
    text = filling.entry(line).text
    return filling.with_entry(line, Entry(text, "checked")) if text else filling


def finish(filling: Filling, line: Line) -> Filling:
    """Check a line now or, if checking is left to the end, the whole sheet once it is full.

    The end of a stage is its press, which is when `check_full` checks it.
    """
    if filling.help != "checked at the end":
        return _check(filling, line)
    return check_all(filling) if filling.task.module == "ucr" and is_complete(filling) else filling


def is_complete(filling: Filling) -> bool:
    """Say whether everything that is to be typed has been."""
    needed = (line for line in filling.in_play if line.role == "needed" and not line.pressed)
    return all(is_full(line, filling.entry(line).text) for line in needed)


def check_full(filling: Filling, lines: Iterable[Line]) -> Filling:
    for line in lines:
        if is_full(line, filling.entry(line).text):
            filling = _check(filling, line)
    return filling


def check_all(filling: Filling) -> Filling:
    """Check from the top, and stop at the first needed line that is not right."""
    for line in filling.in_play:
        filling = _check(filling, line) if line.role == "needed" else check_full(filling, [line])
        if line.role == "needed" and not filling.is_settled(line):
            break
    return filling


def press(filling: Filling, line: Line, said: str) -> Filling:
    """Enter a press that was made on the module."""
    return filling.with_entry(line, Entry(said, "checked"))


def hint(filling: Filling, line: Line) -> str:
    """Give the next step from what stands in a line."""
    text = filling.entry(line).text
    if said := line.question.next_step(text):
        return said
    at = cell_to_mend(line, text)
    return "Nothing in it is wrong." if at is None else f"Cell {at + 1} is {line.answer[at]}."


def show(filling: Filling, line: Line) -> Filling:
    return filling.with_entry(line, Entry(filling.entry(line).text, "shown"))
