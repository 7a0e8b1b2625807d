"""Slips in going down the list of ciphers. Each gives the places of the ciphers as they were undone."""

from collections.abc import Iterator, Sequence
from itertools import combinations


def wrong_orders(names: Sequence[str]) -> Iterator[tuple[str, list[int]]]:
    """Give each way to skip a cipher, to undo one twice, or to take one out of its order."""
    places = list(range(len(names)))
    for at, name in enumerate(names):
        before, after = places[:at], places[at + 1 :]
        yield f"You skipped cipher {at + 1}, {name}.", [*before, *after]
        yield f"You undid cipher {at + 1}, {name}, twice.", [*before, at, at, *after]
    for a, b in combinations(places, 2):
        exchanged = [{a: b, b: a}.get(at, at) for at in places]
        yield f"You exchanged {names[a]} and {names[b]} in the order of undoing.", exchanged
        if b > a + 1:
            before, between, after = places[:a], places[a + 1 : b], places[b + 1 :]
            yield f"You undid {names[b]} too early.", [*before, b, a, *between, *after]
            yield f"You undid {names[a]} too late.", [*before, *between, b, a, *after]
