"""Puzzles, playable modules, drills and the mistake finder. Each lives with its feature."""

from ..catalogue.steps import DRILLS, TEXTBOOK_STEPS
from ..exercises.drills import drill
from ..fac.game import FacGame
from ..fac.puzzles import fac_puzzle
from ..mistakes.diagnosis import Diagnosis, diagnose
from ..ucr.game import UcrGame
from ..ucr.puzzles import ucr_puzzle

__all__ = [
    "DRILLS",
    "TEXTBOOK_STEPS",
    "Diagnosis",
    "FacGame",
    "UcrGame",
    "diagnose",
    "drill",
    "fac_puzzle",
    "ucr_puzzle",
]
