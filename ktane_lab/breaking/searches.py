"""Find the best keys of the ciphers whose keys can be tried in full, or one letter at a time."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, permutations
from math import gcd
from random import Random
from typing import NamedTuple

import numpy as np

from .. import ciphers
from ..ciphers.transpositions import Transposition
from .climbing import substitutions
from .counting import LONGEST_KEYWORD
from .english import RUN, Array, as_letters, as_numbers, surprise

MOST_COLUMNS = 9
MOST_RAILS = 20
MOST_ROWS = 100

_ENOUGH_LETTERS = 600
_KEPT = 3  # A short text may have several good readings under one kind of cipher.

# After each part of a search: the share of the work done, and a cipher worth considering.
Search = Iterator[tuple[float, ciphers.Cipher | None]]


def _best_of(keyed: Iterable[ciphers.Cipher], text: str) -> Search:
    def surprise_under(cipher: ciphers.Cipher) -> float:
        # A transposition needs the whole text, since its grid depends on the length.
        whole = text if isinstance(cipher, Transposition) else text[:_ENOUGH_LETTERS]
        return float(surprise(as_numbers(cipher.decrypt(whole)[:_ENOUGH_LETTERS])))

    surprises = {}
    for cipher in keyed:
        surprises[cipher] = surprise_under(cipher)
        yield 0, None
    for cipher in sorted(surprises, key=surprises.__getitem__)[:_KEPT]:
        yield 1, cipher


def caesars(text: str, seed: int) -> Search:
    return _best_of(map(ciphers.Caesar, range(26)), text)


def affines(text: str, seed: int) -> Search:
    multipliers = [number for number in range(3, 26) if gcd(number, 26) == 1]
    return _best_of((ciphers.Affine(a, b) for a in multipliers for b in range(26)), text)


def scytales(text: str, seed: int) -> Search:
    return _best_of(map(ciphers.Scytale, range(2, max(min(len(text) - 1, MOST_ROWS), 2) + 1)), text)


def rail_fences(text: str, seed: int) -> Search:
    heights = range(2, max(min(len(text) - 1, MOST_RAILS), 2) + 1)
    fences = (ciphers.RailFence(n, offset) for n in heights for offset in range(2 * n - 2))
    return _best_of(fences, text)


def _best_keyword(under_each: Array, length: int, chance: np.random.Generator) -> str:
    """Find a keyword one letter at a time.

    Key letter n alone decides every `length`th plain letter from the nth. `under_each` has the
    plaintext, as a column, for each of the keywords AAA…, BBB… and so on.
    """
    places = np.arange(len(under_each))

    def improved(key: Array) -> tuple[float, str]:
        for run in (3, RUN):
            before = None
            while before != (before := as_letters(key)):
                for at in range(length):
                    tries = np.repeat(under_each[places, key[places % length]][:, None], 26, axis=1)
                    tries[at::length] = under_each[at::length]
                    surprises = surprise(tries, run)
                    key[at] = surprises.argmin()
        return surprises.min(), as_letters(key)

    by_counts = np.array([surprise(under_each[at::length], 1).argmin() for at in range(length)])
    starts = [by_counts, *chance.integers(26, size=(2 if len(places) < 20 * length else 0, length))]
    return min(map(improved, starts))[1]


def _keywords(kind: type[ciphers.Vigenere | ciphers.Autokey], text: str, seed: int) -> Search:
    text, chance = text[:_ENOUGH_LETTERS], np.random.default_rng(seed)
    for length in range(1, min(LONGEST_KEYWORD, len(text)) + 1):
        plaintexts = [kind(letter * length).decrypt(text) for letter in ciphers.ALPHABET]
        under_each = np.column_stack(list(map(as_numbers, plaintexts)))
        yield length / LONGEST_KEYWORD, kind(_best_keyword(under_each, length, chance))


def vigeneres(text: str, seed: int) -> Search:
    return _keywords(ciphers.Vigenere, text, seed)


def autokeys(text: str, seed: int) -> Search:
    return _keywords(ciphers.Autokey, text, seed)


def _top_rows(cipher: Array, orders: Array, rows: int) -> Array:
    """Give the plaintext's first rows, as a column, for each order of reading the grid's columns."""
    width = orders.shape[1]
    heights = len(cipher) // width + (orders < len(cipher) % width)
    starts = np.empty_like(orders)  # where each of the grid's columns begins in the ciphertext
    np.put_along_axis(starts, orders, heights.cumsum(axis=1) - heights, axis=1)
    return np.concatenate([cipher[row:].take(starts.T) for row in range(rows)])


def columnars(text: str, seed: int) -> Search:
    """Try every order of the columns on the first two rows, and the best of those on more."""
    cipher = as_numbers(text)
    for width in range(min(2, len(text)), min(MOST_COLUMNS, len(text)) + 1):
        every_order, rows, hopeful = permutations(range(width)), len(text) // width, []
        while numbers := list(islice(every_order, 20_000)):
            orders = np.fromiter(chain.from_iterable(numbers), np.int32).reshape(-1, width)
            hopeful.append(
                orders[surprise(_top_rows(cipher, orders, min(rows, 2))).argsort()[:200]]
            )
            yield (width - 1) / MOST_COLUMNS, None
        orders = np.concatenate(hopeful)
        for order in orders[surprise(_top_rows(cipher, orders, min(rows, 30))).argsort()[:_KEPT]]:
            yield width / MOST_COLUMNS, ciphers.Columnar((order.argsort() + 1).tolist())


class Method(NamedTuple):
    """How one kind of cipher is broken. The sweep offers those that have a `random_cipher`."""

    search: Callable[[str, int], Search]
    effort: float  # its share of the time that trying every kind takes
    random_cipher: Callable[[Random], ciphers.Cipher] | None = None


# Simplest first, since of two ciphers that give the same plaintext the first is kept.
METHODS = {
    "caesar": Method(caesars, 0.01, lambda chance: ciphers.Caesar(chance.randint(1, 25))),
    "affine": Method(affines, 0.02),
    "scytale": Method(scytales, 0.01),
    "rail fence": Method(rail_fences, 0.03),
    "vigenere": Method(vigeneres, 0.12, lambda chance: ciphers.Vigenere(_letters(chance, 7))),
    "autokey": Method(autokeys, 0.12),
    "columnar": Method(
        columnars, 0.24, lambda chance: ciphers.Columnar(chance.sample(range(1, 8), 7))
    ),
    "substitution": Method(
        substitutions, 0.45, lambda chance: ciphers.Monoalphabetic(_letters(chance, 26))
    ),
}
KINDS = tuple(METHODS)


def _letters(chance: Random, count: int) -> str:
    return "".join(chance.sample(ciphers.ALPHABET, count))
