"""Chance that a seed fixes for good, and the bombs that it makes."""

from collections.abc import Sequence
from random import Random
from string import digits
from typing import Any

from .bomb import Bomb
from .bomb.dates import MONTHS, WEEKDAYS
from .bomb.parts import INDICATORS
from .parsing import T, whole_number

MAX_SEED = 2**64

_SERIAL_LETTERS = "ABCDEFGHIJKLMNPQRSTUVWXZ"  # The game leaves out O and Y.
_PLATE_KINDS = (("Parallel", "Serial"), ("DVI-D", "PS/2", "RJ-45", "Stereo RCA"))
ORDINARY_MODULES = ("Wires", "The Button", "Keypad", "Simon Says", "Memory", "Maze", "Password")


def read_seed(value: object) -> int:
    return whole_number("seed", value, -MAX_SEED, MAX_SEED)


class SeededRandom:
    """Uses only `Random.random`, the one method whose results Python promises never to change."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._random = Random(f"{purpose} {read_seed(seed)}").random

    def below(self, count: int) -> int:
        return int(self._random() * count)

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def string(self, symbols: str, length: int) -> str:
        return "".join([self.pick(symbols) for _ in range(length)])

    def some(self, things: Sequence[T], count: int) -> list[T]:
        """`count` different things, in any order."""
        left = list(things)
        return [left.pop(self.below(len(left))) for _ in range(count)]

    def shuffled(self, things: Sequence[T]) -> list[T]:
        return self.some(things, len(things))

    def bomb(self, **fields: Any) -> Bomb:
        """A bomb of five widgets, as in the unmodded game; `fields` overrule what is drawn."""
        serial = self.string(_SERIAL_LETTERS + digits, 2) + self.pick(digits)
        serial += self.string(_SERIAL_LETTERS, 2) + self.pick(digits)
        kinds = [self.below(3) for _ in range(5)]
        holders = [1 + self.below(2) for _ in range(kinds.count(0))]
        lit = {label: self.below(2) for label in self.some(INDICATORS[:-1], kinds.count(1))}
        plates = [
            [port for port in self.pick(_PLATE_KINDS) if self.below(2)]
            for _ in range(kinds.count(2))
        ]
        drawn: dict[str, Any] = {
            "serial": serial,
            "batteries": sum(holders),
            "holders": len(holders),
            "lit": [label for label in lit if lit[label]],
            "unlit": [label for label in lit if not lit[label]],
            "plates": plates,
            "month": self.pick(MONTHS),
            "weekday": self.pick(WEEKDAYS),
        }
        return Bomb(**drawn | fields)
