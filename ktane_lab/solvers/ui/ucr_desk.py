"""The solver of Unfair's Cruel Revenge: one question at a time, and then the six presses."""

from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar

from ... import ucr
from ...bomb import Bomb
from ...logs.ucr_lines import LoggedUcr
from ...logs.ui.tables import beside_ucr_log
from ...ucr.cipher_table import slots
from ...ucr.instructions import SLOTS, Press
from ...ucr.pigpen import glyphs_at
from ...ucr.ui.solution_tables import verdict_view, working_view
from ...ui.markup import NOTHING, View
from ...ui.panel import Panel
from .. import pressing
from ..bomb_topics import MODULE_LIST, SOLVED
from ..call import Call
from ..log_merging import module_in_use
from ..reading_topics import PAGE_2, Glyphs
from ..topics import RULES, Topic
from ..work import Work, sample
from .bar import counter
from .desk import Actions, Desk, Message
from .parts import Part, aside, button, buttons, caption, drawn, in_colour, note, part, row, rows_of

_COUNTS_CHANGE = (
    "The presses depend on the numbers of solved modules and strikes. "
    "If either has changed, set it in the bar before you press."
)

CallT = TypeVar("CallT", bound=Call)


class UcrDesk(Desk[CallT], Generic[CallT]):
    """What the solver and the finder have in common."""

    MODULE = "ucr"

    def option_topics(self) -> list[Topic]:
        return [MODULE_LIST]

    def counters(self) -> list[Part]:
        solved = counter(SOLVED, "Solved", self.agenda.count_of(SOLVED))
        return [solved, counter(PAGE_2, "Strikes", pressing.strikes_now(self.agenda))]

    def own_actions(self, message: Message) -> Actions:
        return {"count": partial(self._count, message.value)}

    def _count(self, box_and_number: str) -> None:
        box, number = box_and_number.split()
        if box == SOLVED.box:
            self.do(SOLVED.answered(self.work, number))
        else:
            self.do(pressing.with_strikes(self.agenda, int(number)))

    def heard(self) -> list[Part | None]:
        call = self.agenda
        if not call.heard:
            return []
        known = call.reading.cipher_code and call.reading.arabic_pages is not None
        ciphers = aside(" → ".join(name for _, name in slots(call.reading))) if known else None
        return [
            caption("Heard (click to correct)"),
            rows_of(self.work, call.heard, self.topic),
            ciphers,
        ]

    def still_to_ask(self) -> list[Part | None]:
        rows = [
            row(topic.title, _which_glyphs(topic), "open", topic.id, "now" * (topic == self.topic))
            for topic in self.to_ask
        ]
        return [caption("Still to ask"), part("rows", *rows)] if rows else []

    def remarks(self) -> list[Part | None]:
        call = self.agenda
        return [note(call.problem, "bad") if call.problem else None, *map(note, call.notes)]

    def beside_the_log(self) -> View:
        module, solution = module_in_use(self.work), self.agenda.solution
        if module and solution and isinstance(module.entry, LoggedUcr):
            return beside_ucr_log(solution.to_dict(), module.entry, self.is_revealed)
        return NOTHING


class UcrSolver(UcrDesk[Call]):
    ROLE = "solver"

    def read(self, work: Work) -> Call:
        return Call(work, self.searches, RULES.chosen(work))

    def option_topics(self) -> list[Topic]:
        return [RULES, *super().option_topics()]

    def own_actions(self, message: Message) -> Actions:
        call = self.agenda
        ticking: Actions = {
            "tick": lambda: self.do(pressing.ticked_up_to(call, int(message.value))),
            "strike": lambda: self.do(pressing.struck(call)),
        }
        working = partial(self.show, self._working)
        return {
            **super().own_actions(message),
            "working": working,
            **(ticking if call.is_solved else {}),
        }

    def main_card(self) -> list[Part | None]:
        if self.topic:
            return self.remarks()
        counts = part("", _COUNTS_CHANGE) if self.agenda.is_solved and not self.is_hidden else None
        return [*self.remarks(), counts, *self.heard()]

    def side_card(self) -> list[Part | None]:
        call = self.agenda
        if self.is_hidden and not call.to_ask:
            reveal = button("Show the answer", "reveal", look="primary" * (not self.topic))
            return [drawn(self.beside_the_log()), buttons(reveal)]
        if call.is_solved:
            return self._presses()
        has_a_working = call.solution and call.solution.steps and not self.is_hidden
        return [
            *(self.heard() if self.topic else []),
            *self.still_to_ask(),
            buttons(button("The working", "working", look="quiet")) if has_a_working else None,
        ]

    def _presses(self) -> list[Part | None]:
        made = len(pressing.ticks(self.agenda))
        lines = [
            _press(press, slot, made) for slot, press in enumerate(pressing.presses(self.agenda), 1)
        ]
        is_over, main_look = made == SLOTS, "" if self.topic else "primary"
        return [
            caption("All six are pressed" if is_over else f"Press {made + 1} of {SLOTS}"),
            part("presses", *lines),
            buttons(
                None if is_over else button("Pressed", "tick", made + 1, main_look),
                button("Strike", "strike"),
                button("The working", "working", look=main_look * is_over),
            ),
        ]

    def _working(self) -> Part:
        solution = self.agenda.solution
        solution = solution and replace(solution, notes=tuple(self.agenda.notes))
        views = (verdict_view(solution), working_view(solution)) if solution else ()
        return part("wide", caption("The working"), *map(drawn, (*views, self.beside_the_log())))


def _which_glyphs(topic: Topic) -> str:
    return glyphs_at(topic.places) if isinstance(topic, Glyphs) and not topic.is_whole else ""


def _press(press: Press, slot: int, made: int) -> Part:
    """A click ticks off all the presses up to this one, or takes its tick away."""
    name = str(Press(press.button))
    inside = [in_colour(press.button, name), part("when", str(press).removeprefix(name))]
    is_made = slot <= made
    look = "press now" if slot == made + 1 else "press"
    return Part(look, inside, "tick", str(slot - is_made), is_on=is_made)


def ucr_solver(bomb: Bomb | None = None, reading: ucr.Reading | None = None) -> Panel:
    """Make the solver for Unfair's Cruel Revenge. It goes on from kept work, or else from this puzzle."""
    return UcrSolver(sample(bomb, reading))
