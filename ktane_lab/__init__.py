"""Solvers and teaching tools for Forget Any Color and Unfair's Cruel Revenge."""

from importlib import import_module
from typing import TYPE_CHECKING

from .lazy import load

if TYPE_CHECKING:
    from . import breaking, ciphers, fac, practice, ucr
    from .bomb import Bomb
    from .errors import InputError
    from .logs import read_log
    from .my_work.saved_bomb import SavedBomb

__all__ = [
    "Bomb",
    "InputError",
    "SavedBomb",
    "breaking",
    "ciphers",
    "fac",
    "practice",
    "read_log",
    "ucr",
]

_HOMES = {
    "bomb": "Bomb",
    "errors": "InputError",
    "logs": "read_log",
    "my_work.saved_bomb": "SavedBomb",
}


def __getattr__(name: str) -> object:
    if name in ("breaking", "ciphers", "fac", "practice", "ucr"):
        return import_module(f".{name}", __name__)
    return load(name, _HOMES, __name__)


def __dir__() -> list[str]:
    return __all__
