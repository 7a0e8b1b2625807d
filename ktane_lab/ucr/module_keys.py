"""The alphabet, keys and values of one module, each worked out when it is first wanted."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from ..bomb import Bomb
from ..errors import required
from ..parsing import T
from .alphabet import modified_alphabet
from .keys import key_a, key_b, key_c
from .reading import Reading
from .ring import Ring
from .values import value_a, value_x

KeyKind = Literal["alphabet", "conditions_met", "key_a", "key_b", "key_c", "value_x", "value_a"]


@dataclass(frozen=True)
class Given:
    """Items that are taken as they stand, right or wrong, in place of being worked out."""

    alphabet: str | None = None
    key_a: str | None = None
    key_b: str | None = None
    key_c: str | None = None
    value_x: int | None = None
    value_a: int | None = None


@dataclass(frozen=True)
class ModuleKeys:
    """A module's readings, and what its ciphers are keyed with."""

    bomb: Bomb
    reading: Reading
    rules: str = "game"
    given: Given = Given()

    def assuming(self, **items: Any) -> "ModuleKeys":
        """Take these items as given. A name that `Given` does not have is a TypeError."""
        return replace(self, given=replace(self.given, **items))

    @cached_property
    def alphabet(self) -> str:
        return _given_or(
            self.given.alphabet, lambda: modified_alphabet(self.bomb, self.rules).value
        )

    @cached_property
    def key_a(self) -> str:
        return _given_or(self.given.key_a, lambda: key_a(self.bomb, self.reading).value)

    @cached_property
    def key_b(self) -> str:
        return _given_or(self.given.key_b, lambda: key_b(self.bomb).value)

    @cached_property
    def key_c(self) -> str:
        return _given_or(self.given.key_c, lambda: key_c(self.bomb).value)

    @cached_property
    def value_x(self) -> int:
        return _given_or(self.given.value_x, lambda: value_x(self.bomb).value)

    @cached_property
    def value_a(self) -> int:
        return _given_or(self.given.value_a, lambda: value_a(self.bomb).value)

    def ring(self, cipher: str) -> Ring:
        return required(self.reading.ring, "buttons", cipher)

    def position(self, letter: str) -> int:
        """Give a letter's place in the modified alphabet, from 1."""
        return self.alphabet.index(letter) + 1


def _given_or(given: T | None, work_out: Callable[[], T]) -> T:
    return work_out() if given is None else given
