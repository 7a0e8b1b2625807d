"""The two colour tables: as printed for rule seed 1, and drawn by the game's generator otherwise."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from ..bomb.edgework import read_rule_seed
from .phrase import COLOURS

_MODULUS = 2**31 - 1

# In the order of COLOURS. The gear's entries number the rows of gear.GEAR_RULES.
_PRINTED_CYLINDERS = (
    (1, 7, 3),
    (6, 2, 8),
    (8, 5, 1),
    (5, 4, 6),
    (2, 6, 4),
    (7, 3, 5),
    (3, 1, 7),
    (4, 8, 2),
)
_PRINTED_GEAR = (0, 4, 7, 11, 3, 6, 10, 14)


class Tables(NamedTuple):
    cylinders: Mapping[str, tuple[int, ...]]  # colour -> its left, middle and right value
    gear: Mapping[str, int]  # colour -> gear rule

    def modifiers(self, cylinders: Sequence[str]) -> tuple[int, ...]:
        return tuple(self.cylinders[colour][place] for place, colour in enumerate(cylinders))


def tables(rule_seed: int = 1) -> Tables:
    """Give a rule seed's two colour tables: the cylinders' values and the gear's rules.

    >>> tables().cylinders["Red"]
    (1, 7, 3)
    """
    return _tables(read_rule_seed("rule_seed", rule_seed))


@lru_cache(maxsize=32)
def _tables(rule_seed: int) -> Tables:
    cylinders: tuple[tuple[int, ...], ...] = _PRINTED_CYLINDERS
    gear: tuple[int, ...] = _PRINTED_GEAR
    if rule_seed != 1:
        draws = _fractions(rule_seed)
        columns = [[int(next(draws) * 10) for _ in COLOURS] for _ in range(3)]
        cylinders = tuple(zip(*columns, strict=True))
        gear = tuple(int(next(draws) * 30) for _ in COLOURS)
    return Tables(
        MappingProxyType(dict(zip(COLOURS, cylinders, strict=True))),
        MappingProxyType(dict(zip(COLOURS, gear, strict=True))),
    )


def _subtract(a: int, b: int) -> int:
    difference = (a - b + 2**31) % 2**32 - 2**31  # The game's integers are 32 bits wide.
    return difference + _MODULUS if difference < 0 else difference


def _fractions(seed: int) -> Iterator[float]:
    """Knuth's subtractive generator, with the constants of Mono's System.Random."""
    state = [0] * 56
    previous, current = 161803398 - abs(seed), 1
    state[55] = previous
    for i in range(1, 55):
        state[21 * i % 55] = current
        previous, current = current, _subtract(previous, current)
    for k in list(range(1, 56)) * 4:
        state[k] = _subtract(state[k], state[1 + (k + 30) % 55])
    i, j = 0, 31
    while True:
        i, j = i % 55 + 1, j % 55 + 1
        state[i] = _subtract(state[i], state[j])
        yield state[i] * (1 / _MODULUS)
