"""What every cipher offers, and the plain data in which it explains itself."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import InputError
from .text import read_letters

MAX_EXPLAINED = 200_000

Cell = tuple[int, int, int]  # grid, row, column


class Grid(NamedTuple):
    """A table of letters; an unused cell is empty."""

    name: str
    rows: Sequence[Sequence[str]]
    row_labels: Sequence[str] = ()
    column_labels: Sequence[str] = ()


class Move(NamedTuple):
    """What happens to one letter or pair."""

    sources: tuple[int, ...]  # places in the text, from 0
    targets: tuple[int, ...]  # places in the result
    before: str
    after: str
    rule: str
    why: str
    found: tuple[Cell, ...] = ()  # the cells looked up
    taken: tuple[Cell, ...] = ()  # the cells that give the answer
    key: str = ""


class Explanation(NamedTuple):
    """A whole run of a cipher: its grids, and one move for each letter or pair."""

    text: str
    encrypting: bool
    grids: tuple[Grid, ...]
    moves: tuple[Move, ...]

    def after(self, count: int) -> list[str]:
        """The result's places after `count` moves; those not yet written are empty."""
        letters = [""] * len(self.text)
        for move in self.moves[:count]:
            for target, letter in zip(move.targets, move.after, strict=True):
                letters[target] = letter
        return letters

    @property
    def result(self) -> str:
        return "".join(self.after(len(self.moves)))

    def __str__(self) -> str:
        lines = []
        for grid in self.grids:
            lines += [grid.name, *("  " + " ".join(c or "." for c in row) for row in grid.rows)]
        lines += [f"{move.before} -> {move.after}  {move.why}" for move in self.moves]
        return "\n".join([*lines, self.result])


class Cipher(ABC):
    """A frozen value made from its key.

    Texts come back as capitals. Spaces, punctuation and accents are dropped; a digit is refused.
    Subclasses are dataclasses with an `__init__` of their own that fills `__dict__`, which is
    several times quicker than the generated one.
    """

    def encrypt(self, text: str) -> str:
        return self._run(read_letters("text", text), True)

    def decrypt(self, text: str) -> str:
        return self._run(read_letters("text", text), False)

    def explain(self, text: str, *, encrypt: bool = False) -> Explanation:
        """The working of `decrypt(text)`, or of `encrypt(text)`."""
        text = read_letters("text", text)
        if len(text) > MAX_EXPLAINED:
            raise InputError("text", f"explain takes {MAX_EXPLAINED:,} letters, not {len(text):,}")
        return self._explain(text, encrypt)

    @abstractmethod
    def _run(self, text: str, encrypting: bool) -> str: ...

    @abstractmethod
    def _explain(self, text: str, encrypting: bool) -> Explanation: ...


def numbered(count: int) -> list[str]:
    return [str(number) for number in range(1, count + 1)]
