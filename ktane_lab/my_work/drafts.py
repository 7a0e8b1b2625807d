"""Earlier states of a tool's work: in memory for Undo, and on disk as drafts of a saved bomb."""

import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Generic, NamedTuple

from ..errors import InputError, T
from .folder import SmallFiles
from .record import order_after
from .saved_bomb import MAX_SAVED_BYTES, SavedBomb

TABS_KEPT = 20  # Nobody tells us when a tab is closed, so this many are taken to be open.
_LOOKED_BACK = 60  # drafts, at each pruning
_NAME = re.compile(r".*-(?P<tab>[0-9a-f]{8})-(?P<order>[0-9]{1,30})\.json")


@dataclass(frozen=True)
class History(Generic[T]):
    """A value, with those that came before it and those that were undone, the nearest last."""

    now: T
    past: tuple[T, ...] = ()
    future: tuple[T, ...] = ()

    def then(self, value: T) -> "History[T]":
        """Go on to a new value. What was undone cannot be redone after that."""
        return self if value == self.now else History(value, (*self.past, self.now))

    def undo(self) -> "History[T]":
        if not self.past:
            return self
        return History(self.past[-1], self.past[:-1], (*self.future, self.now))

    def redo(self) -> "History[T]":
        if not self.future:
            return self
        return History(self.future[-1], (*self.past, self.now), self.future[:-1])


class DraftFile(NamedTuple):
    name: str
    written: datetime
    tab: str  # the browser tab that wrote it; the first drafts did not say
    order: int


def new_tab_id() -> str:
    return secrets.token_hex(4)


class DraftFiles(Generic[T]):
    """Files named `SERIES-TAB-ORDER.json`. None is ever changed: a newer one takes its place.

    `read` turns a saved bomb into a tool's work. `includes(later, earlier)` says whether one piece
    of work has all that was typed in another.
    """

    def __init__(self, read: Callable[[SavedBomb], T], includes: Callable[[T, T], bool]) -> None:
        self._files, self._read, self._includes = SmallFiles(), read, includes
        self._works: dict[str, T | None] = {}

    def newest_first(self, pattern: str) -> list[DraftFile]:
        """List the drafts whose names begin with a pattern, such as `ucr-solver`."""
        found = []
        for name, seconds in self._files.times(f"{pattern}-*.json").items():
            parts = _NAME.fullmatch(name)
            tab, order = (parts["tab"], int(parts["order"])) if parts else ("", int(seconds * 1e6))
            found.append(DraftFile(name, datetime.fromtimestamp(seconds), tab, order))
        return sorted(found, key=lambda file: file.order, reverse=True)

    def opened(self, files: list[DraftFile]) -> Iterator[tuple[DraftFile, T]]:
        """Give each file with its work. A damaged one is passed over, and left where it is."""
        for file in files:
            if file.name not in self._works:
                self._works[file.name] = None
                with suppress(InputError):
                    content = self._files.read(file.name, MAX_SAVED_BYTES)
                    self._works[file.name] = self._read(SavedBomb.from_json(content))
            if (work := self._works[file.name]) is not None:
                yield file, work

    def write(self, series: str, tab: str, saved: SavedBomb, in_place_of: str = "") -> DraftFile:
        latest = max((file.order for file in self.newest_first("*")), default=0)
        order = order_after(latest)
        name = f"{series}-{tab}-{order}.json"
        self._files.write(name, saved.to_json().encode())
        if in_place_of:
            self._files.remove(in_place_of)
        return DraftFile(name, datetime.now(), tab, order)

    def prune(self, series: str, finished: str = "") -> None:
        """Remove the drafts that a later one includes.

        Each tab's last draft stays, for when that tab is reloaded. Typing may yet replace it, so
        it stands in for no other, unless it is the one named as `finished`.
        """
        files = self.newest_first(series)
        tabs = list(dict.fromkeys(file.tab for file in files if file.tab))[:TABS_KEPT]
        live = {next(file for file in files if file.tab == tab) for tab in tabs}
        later: list[T] = []
        for file, work in islice(self.opened(files), _LOOKED_BACK):
            if file in live:
                later += [work] if file.name == finished else []
            elif any(self._includes(other, work) for other in later):
                self._files.remove(file.name)
            else:
                later.append(work)
