"""The few things that Forget Any Color and Unfair's Cruel Revenge have in common."""

from typing import Literal, NamedTuple

Module = Literal["ucr", "fac"]


class Recipe(NamedTuple):
    """What to do, in the order of doing it, and the mistake that is easiest to make."""

    steps: tuple[str, ...]
    trap: str


ALREADY_SOLVED = "The module is already solved."


class Verdict(NamedTuple):
    """What came of a move. `right` is False only for a strike."""

    right: bool
    message: str

    def __bool__(self) -> bool:
        return self.right
