"""The procedure of Forget Any Color: a stage's steps in code, and how to follow it by hand."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..both_modules import Recipe
from .figures import FIGURES, three_digits
from .gear import five_digits, omitted_position
from .rule_seeds import Tables
from .stage import Stage

FitTest = Callable[[str, Sequence[int], str, str], bool]  # five digits, modifiers, target, figure


class StageWork(NamedTuple):
    """What each step gave."""

    omitted: int
    five_digits: str
    modifiers: tuple[int, ...]
    target: str
    results: dict[str, str]  # the three digits that each figure gives
    fits: tuple[str, ...]


class Procedure(NamedTuple):
    """How each step is done. All are as in the game, unless another way is given."""

    omitted: Callable[[int], int] = omitted_position
    five: Callable[[str, int], str] = five_digits
    modifiers: Callable[[Tables, Sequence[str]], Sequence[int]] = Tables.modifiers
    target: Callable[[str], str] = lambda shown: shown
    sums: Callable[[str, Sequence[int], str], str] = three_digits
    accepts: FitTest | None = None  # in place of "its three digits are the target"

    def work(self, stage: Stage, count: int, tables: Tables) -> StageWork:
        omitted = self.omitted(count)
        five, target = self.five(stage.display, omitted), self.target(stage.target)
        modifiers = tuple(self.modifiers(tables, stage.cylinders))
        results = {figure: self.sums(five, modifiers, figure) for figure in FIGURES}
        fits = tuple(
            figure
            for figure, got in results.items()
            if (self.accepts(five, modifiers, target, figure) if self.accepts else got == target)
        )
        return StageWork(omitted, five, modifiers, target, results, fits)


def by_the(rules: str) -> Procedure:
    """Give the procedure of the "game" or of the "manual"."""
    return Procedure(omitted=lambda count: omitted_position(count, rules))


STAGE = Recipe(
    (
        "Write down the six-digit display, the three cylinders' colours from left to right, the "
        "two nixies (the glowing digit tubes), and the gear's digit and colour.",
        "Find the gear's colour in the colour table, and count that thing on the bomb. While the "
        "count is over 6, subtract 6. If the count is 0, use 6. Cross out the display's digit at "
        "that position, counting from the left. Five digits remain.",
        "The target is three digits: the left nixie, the right nixie, and the gear's digit.",
        "Look up three modifiers in the colour table: the left cylinder's colour under Left, the "
        "middle one's under Middle, and the right one's under Right.",
        "A figure cuts the five digits into a left, a middle and a right group. Add up each "
        "group's digits, add its modifier once for every digit in it, and keep the total's last "
        "digit. The figure fits if these three digits are the target.",
        "Exactly one figure fits. Try A to F, dropping each as soon as one group fails, and read "
        "the press from the figure table. If none fits, check your readings and the crossed-out digit.",
    ),
    "The gear's colour picks the digit to cross out. The gear's digit is only part of the target.",
)

RUN = Recipe(
    (
        "Stage 1 shows at the start. Later stages come, with a sound, as other modules are solved. "
        "Write each one down before you press or solve anything, because it will not be shown again.",
        "Each stage needs one press of the left or right nixie, in the order of the stages. Press "
        "as you go, or save the presses up. When the face is blank, the nixies count those owed.",
        "A wrong press is a strike. The same stage is still due, so press the other nixie, "
        "and read the later presses from the figure table again.",
        "Turn the brass key when no press is owed and the last stage is over. It is sure to be over "
        "once you have solved every module that does not itself wait for the others.",
    ),
    "Turning the brass key before your first press makes the stages come more often.",
)

SEEDED_COUNTS = Recipe(
    (
        "Take each count at the moment when the stage appears.",
        "AA batteries are 2 × (batteries − holders), and D batteries are 2 × holders − batteries. "
        "Duplicate ports are ports − port types.",
        "Modules and unsolved modules include this one; only modules include needy ones. Ignored "
        "modules are those whose solves bring no stage, such as other Forget modules.",
    ),
    "A hidden digit cannot be read. Cross out each of the six digits in turn, and look for a fit.",
)
