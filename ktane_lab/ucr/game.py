"""The two modules as things to press. They are judged by the solvers' own rules."""

from collections.abc import Sequence
from typing import NamedTuple

from .. import fac, parsing, ucr
from ..bomb import Bomb
from ..errors import InputError, check_kind
from ..fac.figures import read_press
from .instructions import INSTRUCTIONS, SLOTS, State, Turn, take_turn
from .module_keys import ModuleKeys
from .press import Press
from .press_reasons import named
from .ring import BUTTONS
from .solver import facts

_ALREADY_SOLVED = "The module is already solved."


class Verdict(NamedTuple):
    """What came of a move. `right` is False only for a strike."""

    right: bool
    message: str

    def __bool__(self) -> bool:
        return self.right


def read_button(field: str, value: object) -> str:
    name = parsing.text(field, value).lower().replace("center", "").replace("centre", "")
    return parsing.choice(field, name, BUTTONS)


class UcrGame:
    """Play Unfair's Cruel Revenge, one press at a time.

    >>> UcrGame(BOMB, READING).press("Cyan").message
    'Slot 1 is right.'
    """

    def __init__(self, bomb: Bomb, reading: ucr.Reading) -> None:
        check_kind("bomb", bomb, Bomb, "Bomb(...) or Bomb.parse(line)")
        solution = ucr.solve(bomb, reading)
        if not (solution.presses and solution.instructions):
            raise InputError(
                solution.missing or "reading", f"it cannot be played. {solution.problem}"
            )
        self._codes = solution.instructions
        self._facts = facts(ModuleKeys(bomb, reading))
        self._state = State()
        self._interrupted: Turn | None = None
        self.last_strike = ""  # what was wrong with the last wrong press

    @property
    def strikes(self) -> int:
        """The count on page 2 of the extra screen."""
        return self._facts.strikes or 0

    @property
    def done(self) -> int:
        """How many of the six slots have been pressed."""
        return len(self._state.history)

    @property
    def solved(self) -> bool:
        """Whether all six slots have been pressed."""
        return self.done == SLOTS

    def press(self, button: str, seconds: int = 0, page: int = 1) -> Verdict:
        """Press with `seconds` left on the timer and the extra screen on `page`."""
        button, page = read_button("button", button), parsing.whole_number("page", page, 1, 4)
        seconds = parsing.whole_number("seconds", seconds, 0, 10**6)
        if self.solved:
            return Verdict(True, _ALREADY_SOLVED)
        due, interrupted = take_turn(self._codes, self._facts, self._state), self._interrupted
        if due.press.accepts(button, seconds, page):
            self._state, self._interrupted = due.state, None
            return Verdict(True, "Solved!" if self.solved else f"Slot {self.done} is right.")
        pressed = f"You pressed {button} at :{seconds % 60:02} on page {page}."
        self.last_strike = f"Strike. {pressed} {self._explained(due)}"
        message = f"{self.last_strike} Start again from slot 1."
        if interrupted and interrupted.press.button == button:
            message += " You carried on from where you were struck; a strike resets the module."
        self._interrupted = due if self.done else None
        self._state, self._facts = State(), self._facts._replace(strikes=self.strikes + 1)
        return Verdict(False, message)

    def _explained(self, due: Turn) -> str:
        rule = INSTRUCTIONS[due.code]
        names_a_button = rule.press is not None and rule.why is named and not self._state.skip
        if names_a_button and due.press == Press(due.press.button):  # The reason says it all.
            return f"In slot {self.done + 1}, {due.why}"
        return f"Slot {self.done + 1} is {due.code}, which wanted {due.press}. {due.why}"


class FacGame:
    """Play Forget Any Color. A press may be entered once its stage has appeared.

    >>> FacGame(BOMB, STAGES).press("Left").message
    'Stage 1 is right.'
    """

    def __init__(
        self, bomb: Bomb, stages: Sequence[fac.Stage], rule_seed: int | None = None
    ) -> None:
        self._solutions = fac.solve(bomb, stages, rule_seed)
        if not self._solutions or not all(solution.press for solution in self._solutions):
            raise InputError(
                "stages", "every stage must have one answer, and there must be a stage"
            )
        self._stages = tuple(solution.stage for solution in self._solutions)
        self.seen = 1
        self.done = 0
        self.strikes = 0
        self.last_strike = ""  # what was wrong with the last wrong press
        self.solved = False
        self._blank = False

    @property
    def stage(self) -> fac.Stage | None:
        """What the face shows; None once it has gone blank."""
        return None if self._blank else self._stages[self.seen - 1]

    @property
    def owed(self) -> int:
        """How many stages have appeared and still wait for their press."""
        return self.seen - self.done

    def next_stage(self) -> Verdict:
        """Solve enough other modules to bring the next stage."""
        self._blank = self.seen == len(self._stages)
        if self._blank:
            return Verdict(True, "There are no more stages. Enter what you owe, then turn the key.")
        self.seen += 1
        return Verdict(True, f"Stage {self.seen} has appeared.")

    def press(self, nixie: str) -> Verdict:
        """Press the "Left" or "Right" nixie, for the earliest stage that still waits."""
        nixie = read_press("nixie", nixie)
        if not self.owed:
            return Verdict(True, _ALREADY_SOLVED if self.solved else "No press is owed just now.")
        self._blank = True
        due = self._solutions[self.done]
        if nixie == due.press:
            self.done += 1
            return Verdict(True, f"Stage {due.number} is right.")
        self.strikes += 1
        before = "on the first stage" if due.number == 1 else f"after {due.last_press}"
        self.last_strike = (
            f"Strike. In stage {due.number}, {due.five_digits} fits figure {due.figure}, "
            f"which {before} means {due.press}."
        )
        return Verdict(False, f"{self.last_strike} That press is still due.")

    def turn_key(self) -> Verdict:
        """Turn the key, which solves the module once every stage has had its press."""
        self.solved = self.done == len(self._stages)
        return Verdict(
            True, "Solved!" if self.solved else "Not yet: every stage needs its press first."
        )
