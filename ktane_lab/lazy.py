"""Public names that are loaded on first use, so that a page or a script pays only for its own."""

from collections.abc import Mapping
from importlib import import_module


def load(name: str, homes: Mapping[str, str], asked_of: str) -> object:
    """Give a name from its home. `homes` has, for each module of ours, its names with spaces."""
    for home, names in homes.items():
        if name in names.split():
            return getattr(import_module(f".{home}", __package__), name)
    raise AttributeError(f"module {asked_of!r} has no attribute {name!r}")
