"""Forget Any Color: from a stage's displays to the nixie to press."""

from .figures import FIGURES, press_for
from .gear import omitted_position
from .methods import meet_in_the_middle, parity_first, typical
from .repairing import repair
from .rule_seeds import tables
from .solver import StageSolution, solve
from .stage import Stage, schedule

__all__ = [
    "FIGURES",
    "Stage",
    "StageSolution",
    "meet_in_the_middle",
    "omitted_position",
    "parity_first",
    "press_for",
    "repair",
    "schedule",
    "solve",
    "tables",
    "typical",
]
