"""The game's log file. Lines that are not recognised are never kept: they hold account names."""

from .reader import read_log
from .rounds import LoggedBomb

__all__ = ["LoggedBomb", "read_log"]
