"""A run of Forget Any Color: each stage with its press, as far as that is known."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from .. import fac, parsing
from ..bomb import Bomb
from ..errors import InputError, MissingInput
from ..fac.figures import PRESSES
from ..fac.repairing import Repair, repairing
from ..fac.solver import MAX_STAGES
from . import boxes
from .bomb_topics import BOMB_TOPICS, EDGEWORK, bomb_on
from .boxes import KNOWN_PRESS, PRESSED, SOLVED_COUNTS, Texts
from .labels import with_its_label
from .log_merging import module_in_use
from .searches import Searches
from .stage_topics import FIRST_STAGE, LAST_PRESS, StageLine, count_at_a_stage, stage_line
from .topics import Agenda, Topic
from .work import BOMB, START, Form, Work, use_repair, with_boxes

MOST_SEARCHES = 8  # More misread stages than this are not one slip each, but a wrong bomb.
_NOT_NUMBERED = (
    "You gave a press before the first row, so that row is not the module's stage 1. Give First "
    "stage under Options. If it is stage 1, empty Press before it, as the presses may change."
)
_TOPICS = {**BOMB_TOPICS, FIRST_STAGE.box: FIRST_STAGE, LAST_PRESS.box: LAST_PRESS}


class Row(NamedTuple):
    """One stage. Its `press` was worked out or given; failing that, `probably` may have one."""

    line: StageLine
    solution: fac.StageSolution
    press: str | None
    probably: str | None
    repairs: Sequence[Repair]
    is_pressed: bool

    @property
    def is_misread(self) -> bool:
        return self.solution.status in ("misread", "ambiguous")


class Run(Agenda):
    """`options` are those of `fac.solve`. There are no `rows` until the bomb can be read."""

    def __init__(self, work: Work, searches: Searches, **options: Any) -> None:
        super().__init__(work)
        self._searches, self._options, self.rows = searches, options, list[Row]()
        self.know(FIRST_STAGE, LAST_PRESS)
        self._start, mistyped = boxes.read_boxes(work[START], boxes.START_READERS)
        self.first_stage: int = self._start.get("first_stage") or 1
        # After an earlier press, the rows' numbers may not be the module's.
        self.is_numbered = bool(self._start.get("first_stage") or not self._start.get("last_press"))
        rows = range(1, min(work.count("stage") + 1, MAX_STAGES) + 1)
        lines = [stage_line(row, self.first_stage + row - 1) for row in rows]
        self.know(*lines)
        self.lines, self.next_line = lines[: work.count("stage")], lines[-1]
        self.know(*(count for line in self.lines for count in self.counts_at(line)))

        self.bomb = bomb_on(self)
        if not self.bomb and not self.to_ask:
            self.ask(EDGEWORK)
        for error in mistyped:
            self._ask_about(error)
        self._stages = list(map(self._read, self.lines))
        if self.bomb and not mistyped:
            try:
                self.rows = self._rows(self.bomb)
            except InputError as error:
                self._ask_about(error)
        self.notes += self._oddities()
        if self.rows and not self.is_numbered:
            self.notes.append(_NOT_NUMBERED)
            if module_in_use(work):  # A log knows a stage by its number.
                self.ask(FIRST_STAGE)

    @property
    def unpressed(self) -> list[Row]:
        return [row for row in self.rows if not row.is_pressed]

    def counts_at(self, line: StageLine) -> list[Topic]:
        """Give the solved counts that a stage has, so that they can be corrected."""
        return [count_at_a_stage(box, line) for box in SOLVED_COUNTS if box in self.work[line.form]]

    def place_of(self, row: Row) -> dict[str, Any]:
        """Give the options with which a stage is solved alone as it was in the run."""
        return self._place(row.line, row.solution.last_press)

    def mended(self, row: Row, repair: Repair) -> Work:
        assert self.bomb
        changes = {
            BOMB: (boxes.bomb_texts(self.bomb), boxes.bomb_texts(repair.bomb)),
            row.line.form: (boxes.stage_texts(row.solution.stage), boxes.stage_texts(repair.stage)),
        }
        return use_repair(self.work, changes)

    def cause_of(self, row: Row) -> Row:
        """Give the stage on which this one's unknown press waits, which may be this one."""
        at = self.rows.index(row)
        while at and self.rows[at].solution.status == "undecided" and not self.rows[at - 1].press:
            at -= 1
        return self.rows[at]

    def _oddities(self) -> Iterator[str]:
        for earlier, later in pairwise(self.rows):
            if later.solution.stage and later.solution.stage == earlier.solution.stage:
                yield (
                    f"{later.line.title} is the same as the one before it. If it was typed twice, "
                    "click its row and remove it."
                )
        changed = [
            str(row.line.number)
            for row in self.rows
            if row.press and self.work[row.line.form].get(PRESSED) in {*PRESSES} - {row.press}
        ]
        if changed:
            yield (
                f"You ticked off the other press for stage {', '.join(changed)}. If that gave no "
                "strike, something was misheard. Otherwise untick it, and press again."
            )

    def _place(self, line: StageLine, last_press: str | None) -> dict[str, Any]:
        return {"last_press": last_press, "first_stage": line.number if self.is_numbered else None}

    def _ask_about(self, error: InputError, line: StageLine | None = None) -> None:
        topic = _TOPICS.get(error.field, line)
        if line and error.field in SOLVED_COUNTS:
            topic = count_at_a_stage(error.field, line)
        assert topic, "an error is about the bomb, the start or a stage"
        self.ask(topic, "" if isinstance(error, MissingInput) else with_its_label(error))

    def _read(self, line: StageLine) -> fac.Stage | None:
        texts = self.work[line.form]
        try:
            boxes.check_stage_number(texts, line.number)
            return None if boxes.is_unread(texts) else boxes.read_stage(texts)
        except InputError as error:
            self._ask_about(error, line)
            return None

    def _solved(self, bomb: Bomb, known: Mapping[Form, str]) -> list[fac.StageSolution]:
        """Solve the run. After a stage that has no press of its own, go on from its known one."""
        solutions: list[fac.StageSolution] = []
        last = self._start.get("last_press")
        while (done := len(solutions)) < len(self.lines):
            place = self._place(self.lines[done], last)
            try:
                rest = fac.solve(bomb, self._stages[done:], **place, **self._options)
            except InputError as error:
                if error.entry is None:
                    raise
                self._stages[done + error.entry] = None  # It is left out until it has been mended.
                self._ask_about(error, self.lines[done + error.entry])
                continue
            for line, solution in zip(self.lines[done:], rest, strict=True):
                solutions.append(replace(solution, number=line.number))
                if not solution.press and (last := known.get(line.form)):
                    break
        return solutions

    def _rows(self, bomb: Bomb) -> list[Row]:
        told = {line.form: self.work[line.form].get(KNOWN_PRESS) for line in self.lines}
        given = {form: press for form, press in told.items() if press and press in PRESSES}
        sure = hopeful = self._solved(bomb, given)
        likely, rows, searches = dict(given), [], 0
        for at, (line, solution) in enumerate(zip(self.lines, sure, strict=True)):
            press, is_pressed = (
                solution.press or given.get(line.form),
                PRESSED in self.work[line.form],
            )
            row = Row(line, solution, press, None, (), is_pressed)
            if row.is_misread and not press and (searches := searches + 1) <= MOST_SEARCHES:
                options = self._place(line, hopeful[at].last_press) | self._options
                search = repairing, bomb, solution.stage, bomb.rule_seed
                row = row._replace(repairs=self._searches.result_of(*search, **options) or ())
                if agreed := _press_of_all(row.repairs):
                    likely[line.form] = agreed
                    hopeful = self._solved(bomb, likely)
            probably = None if press else hopeful[at].press or likely.get(line.form)
            rows.append(row._replace(probably=probably))
        return rows


def _press_of_all(repairs: Sequence[Repair]) -> str | None:
    presses = {repair.solution.press for repair in repairs}
    return presses.pop() if len(presses) == 1 else None


def ticked(work: Work, row: Row) -> Work:
    """Tick a stage's press off, or take its tick away."""
    texts = {PRESSED: "" if row.is_pressed else row.press or row.probably or "yes"}
    return work.with_forms({row.line.form: {**work[row.line.form], **texts}})


def with_its_press(work: Work, row: Row, press: str) -> Work:
    return with_boxes(work, row.line.form, {KNOWN_PRESS: press})


def with_rows_changed(work: Work, row: Row, in_its_place: Sequence[Texts]) -> Work:
    """Put no stage, or several, in the place of one. The later stages move up or down."""
    stages = [work[Form("stage", number)] for number in range(1, work.count("stage") + 1)]
    at = row.line.form.number - 1
    stages[at : at + 1] = in_its_place
    parsing.whole_number("stages", len(stages), 0, MAX_STAGES)
    return work.with_forms({Form("stage", n): texts for n, texts in enumerate([*stages, {}], 1)})
