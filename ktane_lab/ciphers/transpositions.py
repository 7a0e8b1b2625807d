"""Ciphers that only move letters: each writes the text into a grid, and reads it in its own order."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from ..errors import InputError, quoted
from ..parsing import clean_fields, set_fields, whole_number
from .base import Cipher, Explanation, Grid, Move, numbered
from .ranks import MAX_KEY, Key, check_width, read_ranks, sort_by_digit
from .text import read_keyword

MAX_CELLS = 2_000_000

Labels = tuple[Sequence[str], Sequence[str]]


class Transposition(Cipher):
    """A cipher that writes the plaintext into a grid, and reads it out in another order."""

    @abstractmethod
    def order(self, length: int) -> list[int]:
        """Give the plaintext's places, from 0, in the order in which the ciphertext has them."""

    @abstractmethod
    def cell(self, place: int) -> tuple[int, int]:
        """Give the row and column in which one place of the plaintext is written, all from 0."""

    def _run(self, text: str, encrypting: bool) -> str:
        order = self.order(len(text))
        if encrypting:
            return "".join([text[place] for place in order])
        plaintext = [""] * len(text)
        for place, letter in zip(order, text, strict=True):
            plaintext[place] = letter
        return "".join(plaintext)

    @abstractmethod
    def _labels(self, length: int) -> Labels:
        """Give a label for each row, and one for each column."""

    @abstractmethod
    def _cell_in_words(self, row: int, column: int, length: int) -> str: ...

    def _explain(self, text: str, encrypting: bool) -> Explanation:
        row_labels, column_labels = self._labels(len(text))
        if len(row_labels) * len(column_labels) > MAX_CELLS:
            raise InputError("text", f"its grid would be over the limit of {MAX_CELLS:,} cells")
        rows = [[""] * len(column_labels) for _ in row_labels]
        moves = []
        for sent, place in enumerate(self.order(len(text))):
            source, target = (place, sent) if encrypting else (sent, place)
            row, column = self.cell(place)
            letter = rows[row][column] = text[source]
            where = self._cell_in_words(row, column, len(text))
            why = (
                f"{letter} is read from {where}, so it is letter {sent + 1} of the ciphertext."
                if encrypting
                else f"{letter} goes into {where}, so it is letter {place + 1} of the plaintext."
            )
            cells = ((0, row, column),)
            found, taken = (cells, ()) if encrypting else ((), cells)
            moves.append(Move((source,), (target,), letter, letter, "move", why, found, taken))
        grid = Grid("The grid", tuple(map(tuple, rows)), row_labels, column_labels)
        return Explanation(text, encrypting, (grid,), tuple(moves))


@dataclass(frozen=True, init=False)
class Columnar(Transposition):
    """Write the text in rows, and read it by columns. The key gives each column's rank.

    A keyword's letters are ranked in the order of `alphabet`, which is A-Z unless given.

    >>> Columnar("312").encrypt("ABC DEF")
    'BECFAD'
    """

    key: tuple[int, ...]

    def __init__(self, key: Key, alphabet: str | None = None) -> None:
        set_fields(self, key=read_ranks("key", key, alphabet))

    def order(self, length: int) -> list[int]:
        """Write in rows under the key; read the columns in key order."""
        return sorted(range(length), key=lambda place: self.key[place % len(self.key)])

    def cell(self, place: int) -> tuple[int, int]:
        return divmod(place, len(self.key))

    def _labels(self, length: int) -> Labels:
        return numbered(ceil(length / len(self.key))), list(map(str, self.key))

    def _cell_in_words(self, row: int, column: int, length: int) -> str:
        rank = self.key[column]
        tied = self.key.count(rank) > 1
        return f"row {row + 1} of {'one of the columns' if tied else 'the column'} headed {rank}"


class Myszkowski(Columnar):
    """Encrypt as Columnar, but read the columns of equal key letters together, row by row.

    >>> Myszkowski("BAB").encrypt("ABC DEF")
    'BEACDF'
    """

    def __init__(self, key: Key, alphabet: str | None = None) -> None:
        # Sorting keeps places of equal rank as they were written, which is row by row.
        set_fields(self, key=read_ranks("key", key, alphabet, ties=True))


class _Rails(Transposition):
    """A transposition that is drawn with one letter in each column, and read row by row."""

    @abstractmethod
    def _row_ranks(self) -> Sequence[int]: ...

    def _labels(self, length: int) -> Labels:
        return list(map(str, self._row_ranks())), numbered(length)

    def _cell_in_words(self, row: int, column: int, length: int) -> str:
        return f"the next cell of the row marked {self._row_ranks()[row]}"


def _read_rows(field: str, value: object) -> int:
    return whole_number(field, value, 1, MAX_KEY)


@dataclass(frozen=True)
class Scytale(_Rails):
    """Deal the letters into `height` rows, as cards are dealt, and read row by row.

    >>> Scytale(3).encrypt("ABC DEF G")
    'ADGBECF'
    """

    height: int

    def __post_init__(self) -> None:
        clean_fields(self, {"height": _read_rows})

    def order(self, length: int) -> list[int]:
        """Deal the places into the rows; read the rows from the top."""
        return sorted(range(length), key=lambda place: place % self.height)

    def cell(self, place: int) -> tuple[int, int]:
        return place % self.height, place

    def _row_ranks(self) -> Sequence[int]:
        return range(1, self.height + 1)


def _zig_zag(rows: int, offset: int) -> list[int]:
    """Give the rows that one lap of the zig-zag visits, beginning `offset` cells into it.

    >>> _zig_zag(4, 0), _zig_zag(4, 1)
    ([0, 1, 2, 3, 2, 1], [1, 2, 3, 2, 1, 0])
    """
    down, up = range(rows), range(rows - 2, 0, -1)  # The top and bottom are not visited twice.
    lap = [*down, *up]
    start = offset % len(lap)
    return lap[start:] + lap[:start]


def _read_offset(field: str, value: object) -> int:
    return whole_number(field, value, 0, 2 * MAX_KEY)


@dataclass(frozen=True)
class RailFence(_Rails):
    """Write the text in a zig-zag over `rails` rows, and read the rows from the top.

    The zig-zag starts at the top, and its first `offset` cells are left empty.

    >>> RailFence(3).encrypt("ABCDEFG"), RailFence(3, offset=1).encrypt("ABCDEFG")
    ('AEBDFCG', 'DACEGBF')
    """

    rails: int
    offset: int = 0

    def __post_init__(self) -> None:
        clean_fields(self, {"rails": _read_rows, "offset": _read_offset})

    def order(self, length: int) -> list[int]:
        """Write along the zig-zag; read the rows from the top."""
        lap = _zig_zag(self.rails, self.offset)
        return sorted(range(length), key=lambda place: lap[place % len(lap)])

    def cell(self, place: int) -> tuple[int, int]:
        return _zig_zag(self.rails, self.offset + place)[0], place

    def _row_ranks(self) -> Sequence[int]:
        return range(1, self.rails + 1)


@dataclass(frozen=True, init=False)
class Redefence(_Rails):
    """Write the text in a zig-zag as RailFence does, and read the rows in the order of the key.

    >>> Redefence("213").encrypt("ABCDEFG")
    'BDFAECG'
    """

    key: tuple[int, ...]
    offset: int = 0

    def __init__(self, key: Key, alphabet: str | None = None, offset: int = 0) -> None:
        set_fields(
            self, key=read_ranks("key", key, alphabet), offset=_read_offset("offset", offset)
        )

    def order(self, length: int) -> list[int]:
        """Write along the zig-zag; read the rows in key order."""
        lap = _zig_zag(len(self.key), self.offset)
        return sorted(range(length), key=lambda place: self.key[lap[place % len(lap)]])

    def cell(self, place: int) -> tuple[int, int]:
        return _zig_zag(len(self.key), self.offset + place)[0], place

    def _row_ranks(self) -> Sequence[int]:
        return self.key


@dataclass(frozen=True)
class AnagramShuffler(Transposition):
    """Shuffle each full row as the letters of `base` must be shuffled to spell `shuffled`.

    A last row that is not full stays as it is.

    >>> AnagramShuffler("TEA", "EAT").encrypt("ABC DEF GH")
    'BCAEFDGH'
    """

    base: str
    shuffled: str

    def __post_init__(self) -> None:
        clean_fields(self, {"base": read_keyword, "shuffled": read_keyword})
        check_width("base", len(self.base))
        if sorted(self.base) != sorted(self.shuffled):
            raise InputError(
                "shuffled", f"{quoted(self.shuffled)} is not an anagram of {quoted(self.base)}"
            )

    def order(self, length: int) -> list[int]:
        """Write in rows under the base; read each full row in the order of the shuffled word."""
        # Ranks tell a word's repeated letters apart, so that they keep their order.
        base, shuffled = sort_by_digit(self.base), sort_by_digit(self.shuffled)
        columns = [base.index(rank) for rank in shuffled]
        in_full_rows = length - length % len(base)
        row_starts = range(0, in_full_rows, len(base))
        moved = [start + column for start in row_starts for column in columns]
        return [*moved, *range(in_full_rows, length)]

    def cell(self, place: int) -> tuple[int, int]:
        return divmod(place, len(self.base))

    def _labels(self, length: int) -> Labels:
        return numbered(ceil(length / len(self.base))), self.base

    def _cell_in_words(self, row: int, column: int, length: int) -> str:
        if row == length // len(self.base):
            return "its own column of the unfinished last row"
        return f"row {row + 1} of column {self.base[column]}"

    def _explain(self, text: str, encrypting: bool) -> Explanation:
        """Set the ciphertext's grid, under the shuffled word, beside the plaintext's."""
        working = super()._explain(text, encrypting)
        cipher, width = working.result if encrypting else text, len(self.base)
        plain_grid = working.grids[0]._replace(name="Plaintext, under the base key")
        rows = [
            [*cipher[at : at + width], *[""] * width][:width] for at in range(0, len(text), width)
        ]
        cipher_grid = Grid(
            "Ciphertext, under the encryption key", rows, plain_grid.row_labels, self.shuffled
        )
        moves = []
        for sent, move in enumerate(working.moves):
            cells = ((1, *divmod(sent, width)),)
            moves.append(move._replace(taken=cells) if encrypting else move._replace(found=cells))
        return working._replace(grids=(plain_grid, cipher_grid), moves=tuple(moves))
