"""Unfair's Cruel Revenge as a thing to press. It is judged by the solver's own rules."""

from .. import parsing
from ..bomb import Bomb
from ..both_modules import ALREADY_SOLVED, Verdict
from ..errors import InputError, check_kind
from .instructions import INSTRUCTIONS, SLOTS, State, Turn, take_turn
from .module_keys import ModuleKeys
from .press import Press, as_labelled
from .press_reasons import named
from .reading import Reading
from .ring import read_button
from .solver import facts, solve


class UcrGame:
    """Play Unfair's Cruel Revenge, one press at a time.

    >>> UcrGame(BOMB, READING).press("Cyan").message
    'Slot 1 is right.'
    """

    def __init__(self, bomb: Bomb, reading: Reading) -> None:
        check_kind("bomb", bomb, Bomb, "Bomb(...) or Bomb.parse(line)")
        solution = solve(bomb, reading)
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
            return Verdict(True, ALREADY_SOLVED)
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
        wanted = as_labelled(due.press)
        return f"Slot {self.done + 1} is {due.code}, which wanted {wanted}. {due.why}"
