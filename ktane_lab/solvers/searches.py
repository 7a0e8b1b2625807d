"""What a tool's long searches have found. A tool is read without waiting for one to end."""

from collections import deque
from collections.abc import Callable
from typing import Any, cast

from ..errors import T
from ..searching import Searching

_KEPT = 32


class Searches:
    """`wanted` is the first search that was asked for in vain. Run it, and then ask again."""

    def __init__(self) -> None:
        self._found = deque[tuple[object, object]](maxlen=_KEPT)
        self.wanted: Searching[None] | None = None

    def result_of(self, search: Callable[..., Searching[T]], *given: Any, **named: Any) -> T | None:
        """Give what a search finds, or None if it has not yet been run to its end."""
        call = search, given, named
        for earlier, found in self._found:
            if earlier == call:
                return cast(T, found)
        self.wanted = self.wanted or self._keeping(call, search(*given, **named))
        return None

    def _keeping(self, call: object, search: Searching[object]) -> Searching[None]:
        self._found.append((call, (yield from search)))
