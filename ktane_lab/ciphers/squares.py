"""Ciphers that work on pairs of letters in 5x5 squares."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from ..errors import InputError
from .base import Cell, Cipher, Explanation, Grid, Move
from .text import ALPHABET, keyed, read_alphabet, read_letter, read_letters

# A cell is numbered 0-24 in reading order. A route is a rule's name and the two cells it leads to.
Route = tuple[str, int, int]

_REASONS = {
    "row": "{0} and {1} share a row, so each takes the letter to its {across}.",
    "column": "{0} and {1} share a column, so each takes the letter {down} it.",
    "rectangle": "{0} and {1} are corners of a rectangle: each keeps its row "
    "and takes the other's column.",
    "double": "{0} and {1} are the same letter, so the pair stays as it is.",
    "omitted": "{omit} has no cell, so this pair stays as it is.",
    "single": "{0} has no partner, so it stays as it is.",
}


def _rectangle(first: int, second: int) -> Route:
    columns_apart = second % 5 - first % 5
    return "rectangle", first + columns_apart, second - columns_apart


@cache
def _all_routes(route: Callable[[int, int, bool], Route], encrypting: bool) -> list[list[Route]]:
    """Routes depend on the cells alone, not on the key, so they are worked out once."""
    return [[route(first, second, encrypting) for second in range(25)] for first in range(25)]


def _read_omitted(omit: str | None, alphabet: str) -> str:
    return alphabet[9] if omit is None else read_letter("omit", omit)


class SquareCipher(Cipher):
    alphabet: str
    omit: str
    _NAMES: ClassVar[tuple[str, ...]]

    @abstractmethod
    def squares(self) -> tuple[str, ...]:
        """Each square's 25 letters, in reading order."""

    @abstractmethod
    def _roles(self, encrypting: bool) -> tuple[int, ...]:
        """The two squares in which a pair is found, and the two from which its answer is taken."""

    @staticmethod
    @abstractmethod
    def _route(first: int, second: int, encrypting: bool) -> Route: ...

    def _square(self, keyword: str) -> str:
        return keyed(keyword, self.alphabet).replace(self.omit, "")

    def _run(self, text: str, encrypting: bool) -> str:
        squares = self.squares()
        find_a, find_b, take_a, take_b = map(squares.__getitem__, self._roles(encrypting))
        routes, omit = _all_routes(self._route, encrypting), self.omit
        result, letters = [], iter(text)
        for first in letters:
            second = next(letters, "")
            if not second or first == omit or second == omit:
                result.append(first + second)
            else:
                _, a, b = routes[find_a.find(first)][find_b.find(second)]
                result.append(take_a[a] + take_b[b])
        return "".join(result)

    def _explain(self, text: str, encrypting: bool) -> Explanation:
        squares, roles, result = (
            self.squares(),
            self._roles(encrypting),
            self._run(text, encrypting),
        )
        across, down = ("right", "below") if encrypting else ("left", "above")
        moves = []
        for at in range(0, len(text), 2):
            pair = text[at : at + 2]
            cells: tuple[Cell, ...] = ()
            if len(pair) == 1 or self.omit in pair:
                rule = "single" if len(pair) == 1 else "omitted"
            else:
                found = squares[roles[0]].index(pair[0]), squares[roles[1]].index(pair[1])
                rule, *taken = self._route(*found, encrypting)
                cells = tuple(
                    (role, *divmod(cell, 5))
                    for role, cell in zip(roles, [*found, *taken], strict=True)
                )
            why = _REASONS[rule].format(*pair, across=across, down=down, omit=self.omit)
            places = tuple(range(at, at + len(pair)))
            moves.append(
                Move(places, places, pair, result[at : at + 2], rule, why, cells[:2], cells[2:])
            )
        grids = tuple(
            Grid(name, [square[at : at + 5] for at in range(0, 25, 5)])
            for name, square in zip(self._NAMES, squares, strict=True)
        )
        return Explanation(text, encrypting, grids, tuple(moves))


@dataclass(frozen=True, init=False)
class Playfair(SquareCipher):
    """One keyed square without the letter `omit`: the alphabet's 10th (J in A-Z) unless given."""

    key: str
    alphabet: str
    omit: str
    _NAMES = ("The square",)

    def __init__(self, key: str, alphabet: str = ALPHABET, omit: str | None = None) -> None:
        alphabet = read_alphabet(alphabet)
        fields = self.__dict__
        fields["key"] = read_letters("key", key)
        fields["alphabet"] = alphabet
        fields["omit"] = _read_omitted(omit, alphabet)

    def squares(self) -> tuple[str, ...]:
        return (self._square(self.key),)

    def _roles(self, encrypting: bool) -> tuple[int, ...]:
        return 0, 0, 0, 0

    @staticmethod
    def _route(first: int, second: int, encrypting: bool) -> Route:
        step = 1 if encrypting else -1
        if first == second:
            return "double", first, second
        if first // 5 == second // 5:
            row_start = first - first % 5
            return "row", row_start + (first + step) % 5, row_start + (second + step) % 5
        if first % 5 == second % 5:
            return "column", (first + 5 * step) % 25, (second + 5 * step) % 25
        return _rectangle(first, second)


@dataclass(frozen=True, init=False)
class FourSquare(SquareCipher):
    """Plaintext is in the top left and bottom right squares, ciphertext in the other two.

    The textbook form gives keywords to the ciphertext squares only.
    """

    top_right: str
    bottom_left: str
    alphabet: str
    omit: str
    top_left: str
    bottom_right: str
    _NAMES = ("Top left", "Top right", "Bottom left", "Bottom right")

    def __init__(
        self,
        top_right: str,
        bottom_left: str,
        alphabet: str = ALPHABET,
        omit: str | None = None,
        *,
        top_left: str = "",
        bottom_right: str = "",
    ) -> None:
        alphabet = read_alphabet(alphabet)
        fields = self.__dict__
        fields["top_right"] = read_letters("top_right", top_right)
        fields["bottom_left"] = read_letters("bottom_left", bottom_left)
        fields["top_left"] = read_letters("top_left", top_left)
        fields["bottom_right"] = read_letters("bottom_right", bottom_right)
        fields["alphabet"] = alphabet
        fields["omit"] = _read_omitted(omit, alphabet)

    def squares(self) -> tuple[str, ...]:
        keywords = self.top_left, self.top_right, self.bottom_left, self.bottom_right
        return tuple([self._square(keyword) for keyword in keywords])

    def _roles(self, encrypting: bool) -> tuple[int, ...]:
        return (0, 3, 1, 2) if encrypting else (1, 2, 0, 3)

    @staticmethod
    def _route(first: int, second: int, encrypting: bool) -> Route:
        return _rectangle(first, second)


def prepare_pairs(text: str, omit: str = "J", stand_in: str = "I", filler: str = "X") -> str:
    """Textbook Playfair preparation: J becomes I, and X splits doubles and pads the end."""
    omit, filler = read_letter("omit", omit), read_letter("filler", filler)
    stand_in = read_letter("stand_in", stand_in)
    if omit in (stand_in, filler):
        raise InputError("omit", f"{omit} has no cell, so it cannot be the stand-in or the filler")
    spare = next(letter for letter in "QZX" if letter not in (omit, filler))
    letters: list[str] = []
    for letter in [*read_letters("text", text).replace(omit, stand_in), ""]:
        if len(letters) % 2 and letter in (letters[-1], ""):
            letters.append(spare if letters[-1] == filler else filler)
        letters.append(letter)
    return "".join(letters)
