"""Long work on a whole class is a generator, which yields how far it has got."""

from collections.abc import Generator, Iterable
from typing import cast

from ..errors import T
from ..searching import Searching, finish

Progress = Generator[str, None, T]


def one_by_one(doing: str, total: int, results: Iterable[T]) -> Progress[list[T]]:
    """Collect results that are slow to come.

    >>> list(one_by_one("Counting", 2, "ab"))
    ['Counting: 1 of 2', 'Counting: 2 of 2']
    """
    done = []
    for result in results:
        done.append(result)
        yield f"{doing}: {len(done)} of {total}"
    return done


def at_once(work: Progress[T]) -> T:
    return finish(cast(Searching[T], work))
