"""Forget Any Color as a thing to press. It is judged by the solver's own rules."""

from collections.abc import Sequence

from ..bomb import Bomb
from ..both_modules import ALREADY_SOLVED, Verdict
from ..errors import InputError
from .figures import read_press
from .solver import solve
from .stage import Stage


class FacGame:
    """Play Forget Any Color. A press may be entered once its stage has appeared.

    >>> FacGame(BOMB, STAGES).press("Left").message
    'Stage 1 is right.'
    """

    def __init__(
        self,
        bomb: Bomb,
        stages: Sequence[Stage],
        rule_seed: int | None = None,
        *,
        last_press: str | None = None,
        first_stage: int | None = None,
    ) -> None:
        self._solutions = solve(
            bomb, stages, rule_seed, last_press=last_press, first_stage=first_stage
        )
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
    def stage(self) -> Stage | None:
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
            return Verdict(True, ALREADY_SOLVED if self.solved else "No press is owed just now.")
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
