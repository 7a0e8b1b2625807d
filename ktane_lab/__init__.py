"""Solvers and teaching tools for Forget Any Color and Unfair's Cruel Revenge."""

from importlib import import_module
from typing import TYPE_CHECKING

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
    "Bomb": "bomb",
    "InputError": "errors",
    "read_log": "logs",
    "SavedBomb": "my_work.saved_bomb",
}


def __getattr__(name: str) -> object:
    """Load each part when it is first used, so that a script pays only for what it needs."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = import_module(f".{_HOMES.get(name, name)}", __name__)
    return getattr(module, name) if name in _HOMES else module


def __dir__() -> list[str]:
    return __all__
