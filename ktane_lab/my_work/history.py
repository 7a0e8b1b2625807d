"""Undo and redo, for any value that is replaced rather than changed."""

from dataclasses import dataclass
from typing import Generic

from ..parsing import T


@dataclass(frozen=True)
class History(Generic[T]):
    """A value, with those that came before it and those that were undone, the nearest last."""

    now: T
    past: tuple[T, ...] = ()
    future: tuple[T, ...] = ()
    typing_in: object = None

    def then(self, value: T, typing_in: object = None) -> "History[T]":
        """Go on to a new value. Keys typed one after another in one box are undone together."""
        if value == self.now:
            return self
        if typing_in is not None and typing_in == self.typing_in:
            return History(value, self.past, (), typing_in)
        # What was undone can no longer be redone, so it joins the past rather than being lost.
        return History(value, (*self.past, *self.future, self.now), (), typing_in)

    def undo(self) -> "History[T]":
        if not self.past:
            return self
        return History(self.past[-1], self.past[:-1], (*self.future, self.now))

    def redo(self) -> "History[T]":
        if not self.future:
            return self
        return History(self.future[-1], (*self.past, self.now), self.future[:-1])
