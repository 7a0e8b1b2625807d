"""A long search is a generator: it yields wherever it could pause, and returns what it found.

A script runs it to its end with `finish`. A panel gives it to a `Job`, which lets typing through.
"""

from collections.abc import Generator

from .errors import T

Searching = Generator[None, None, T]


def finish(search: Searching[T]) -> T:
    """Run a search without a pause, and give what it found."""
    while True:
        try:
            next(search)
        except StopIteration as end:
            found: T = end.value
            return found
