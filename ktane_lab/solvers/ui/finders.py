"""The two mistake finders. Each asks for the puzzle as its solver does, and then for the working."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from ... import fac, parsing, ucr
from ...bomb import Bomb
from ...errors import InputError
from ...logs.ui.tables import beside_fac_log
from ...mistakes.diagnosis import Diagnosis
from ...mistakes.ui.diagnosis_view import diagnosis_view
from ...mistakes.work import read_fac_work
from ...ui.markup import NOTHING, View, callout, mono
from ...ui.panel import Panel
from .. import boxes
from ..finding import (
    FAC_LINES,
    STAGE_TO_CHECK,
    UCR_LINES,
    CallAndWorking,
    RunAndWorking,
    with_the_working_of,
    working_in,
)
from ..topics import Topic
from ..work import FAC_WORKING, UCR_WORKING, Work, sample
from .desk import Actions, Desk, Message
from .fac_desk import FacDesk
from .parts import Part, aside, button, buttons, caption, drawn, note, part, rows_of
from .ucr_desk import UcrDesk

_CANNOT_JUDGE = (
    "The puzzle has no answer even when it is worked rightly, so your working cannot be judged yet."
)


def _finding(found: Diagnosis | None, is_revealed: bool) -> list[Part | None]:
    if not found or not found.step:
        return [drawn(diagnosis_view(found))] if found else []
    answer = drawn(callout("It should be ", mono(found.reveal())))
    reveal = buttons(button("Show the answer", "reveal"))
    return [
        drawn(diagnosis_view(found, with_its_question=False)),
        answer if is_revealed else reveal,
    ]


def _working(desk: Desk[Any], lines: Mapping[str, Topic]) -> list[Part | None]:
    given = [line for line in lines.values() if line.is_heard(desk.work)]
    others = [button(t.title, "open", t.id, "small") for t in lines.values() if t not in given]
    return [
        caption("Your working (click to correct)") if given else None,
        rows_of(desk.work, given, desk.topic),
        caption("Give any line that you kept"),
        buttons(*others),
    ]


class UcrFinder(UcrDesk[CallAndWorking]):
    ROLE = "finder"

    def read(self, work: Work) -> CallAndWorking:
        return CallAndWorking(work, self.searches)

    def own_actions(self, message: Message) -> Actions:
        puzzle = partial(self.show, lambda: part("", *self.heard(), drawn(self.beside_the_log())))
        return {**super().own_actions(message), "puzzle": puzzle}

    def main_card(self) -> list[Part | None]:
        call = self.agenda
        if call.problem:
            return [*self.remarks(), note(_CANNOT_JUDGE)]
        return _finding(call.diagnosis, self.is_revealed) if call.diagnosis else self.remarks()

    def side_card(self) -> list[Part | None]:
        if not self.agenda.can_be_judged:
            return [*self.heard(), *self.still_to_ask()]
        return [*_working(self, UCR_LINES), buttons(button("See or correct the puzzle", "puzzle"))]


class FacFinder(FacDesk[RunAndWorking]):
    ROLE = "finder"

    def read(self, work: Work) -> RunAndWorking:
        return RunAndWorking(work, self.searches)

    def do(self, work: Work) -> None:
        """Each stage has a working of its own."""
        before, after = self.agenda.checked, self.agenda_of(work).checked
        if before and after and before.line.form != after.line.form:
            work = with_the_working_of(work, after, in_place_of=before)
        super().do(work)

    def option_topics(self) -> list[Topic]:
        return [STAGE_TO_CHECK, *super().option_topics()]

    def main_card(self) -> list[Part | None]:
        row, notes = self.agenda.checked, list(map(note, self.agenda.notes))
        if not row or not row.solution.stage:
            said = "The log can mark your working. To name a slip, give the stage's readings too."
            return [*notes, aside(said) if self.logged else None, drawn(self._beside_the_log())]
        if row.is_misread:
            return [*notes, note(_CANNOT_JUDGE), *self.repairs(row, with_presses=False)]
        if not row.solution.press:
            return [*notes, note(f"{row.solution.problem} {_CANNOT_JUDGE}")]
        return [
            *notes,
            *map(note, row.solution.doubts),
            *_finding(self.agenda.diagnosis, self.is_revealed),
            drawn(self._beside_the_log()),
        ]

    def side_card(self) -> list[Part | None]:
        run = self.agenda
        # A stage's press may depend on the one before it, so that one is in view too.
        near = run.lines[: run.checked.line.form.number][-2:] if run.checked else run.lines[-2:]
        counts = run.counts_at(near[-1]) if near else []
        more = [button("Add the next stage", "open", run.next_line.id, "small")]
        more += [button("Check another stage", "open", STAGE_TO_CHECK.id, "small")] * (
            len(run.rows) > 1
        )
        return [
            caption(f"Checking stage {run.checked.line.number}") if run.checked else None,
            rows_of(self.work, [*near, *counts], self.topic),
            buttons(*more) if run.lines else None,
            *_working(self, FAC_LINES),
        ]

    def _beside_the_log(self) -> View:
        row, named = self.agenda.checked, STAGE_TO_CHECK.text(self.work)
        with suppress(InputError):  # Its line is asked for again.
            if self.logged and self.agenda.is_numbered:
                number = parsing.whole_number("stage", named or self.agenda.first_stage)
                items = read_fac_work(working_in(self.work, FAC_LINES))
                yours = {row.line.number if row else number: {str(i): v for i, v in items.items()}}
                return beside_fac_log(yours, self.logged, self.is_revealed, "you")
        return NOTHING


def ucr_mistake_finder(
    bomb: Bomb | None = None, reading: ucr.Reading | None = None, **work: str
) -> Panel:
    """Make the mistake finder for Unfair's Cruel Revenge. It goes on from kept work, or else from this.

    `work` gives lines of the working, such as `plaintext`.
    """
    return UcrFinder(sample(bomb, reading, working={UCR_WORKING: boxes.written(work)}))


def fac_mistake_finder(
    bomb: Bomb | None = None, stage: fac.Stage | None = None, **work: str
) -> Panel:
    """Make the mistake finder for Forget Any Color. It goes on from kept work, or else from this.

    `work` gives lines of the working, such as `five_digits`.
    """
    stages = [stage] if stage else []
    return FacFinder(sample(bomb, stages=stages, working={FAC_WORKING: boxes.written(work)}))
