"""Puzzles, playable modules, self-checking questions and the mistake finder."""

from .diagnosis import Diagnosis, diagnose
from .drills import DRILLS, drill
from .fac_puzzles import fac_puzzle
from .play import FacGame, UcrGame
from .ucr_puzzles import ucr_puzzle

__all__ = [
    "DRILLS",
    "Diagnosis",
    "FacGame",
    "UcrGame",
    "diagnose",
    "drill",
    "fac_puzzle",
    "ucr_puzzle",
]
