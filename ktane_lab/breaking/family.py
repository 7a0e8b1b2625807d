"""Guess a ciphertext's family from its counts alone, as a codebreaker does before anything else."""

from math import log2
from typing import Literal, NamedTuple

from ..ciphers import Caesar, letters_only
from .counting import LONGEST_KEYWORD, coincidence_by_period, counts, letter_shares

Family = Literal["transposition", "caesar", "substitution", "repeating key", "other"]

ENGLISH_COINCIDENCE = 0.066
RANDOM_COINCIDENCE = 1 / 26
ENOUGH_LETTERS = 100  # In a shorter text, chance moves the counts as much as a cipher does.

_LIKE_ENGLISH = 0.054  # a coincidence that is nearer to English's than to that of random letters
_CLEAR_RISE = 0.012  # what dealing into columns must add to the coincidence, to be more than luck
_GOOD_FIT = 0.22  # English has 0.5, and random letters -0.9.
_LETTERS_IN_A_COLUMN = 10


class Guess(NamedTuple):
    family: Family
    coincidence: float


def fit_to_english(text: str) -> float:
    """Say how well a text's counts fit English's, in bits for each letter."""
    tally, shares = counts(text), letter_shares()
    return sum(tally[letter] * log2(26 * shares[letter]) for letter in tally) / sum(tally.values())


def best_shift(letters: str) -> int:
    """Give the Caesar shift whose undoing leaves the counts most like those of English."""
    return max(range(26), key=lambda shift: fit_to_english(Caesar(shift).decrypt(letters)))


def guess_family(text: str) -> Guess:
    """Ask whether the counts are English's, or English's shifted, or as uneven, or so in columns."""
    letters = letters_only(text)
    longest = min(max(len(letters) // _LETTERS_IN_A_COLUMN, 1), LONGEST_KEYWORD)
    by_period = coincidence_by_period(letters, longest)
    coincidence, shift = by_period[1], best_shift(letters)
    if fit_to_english(Caesar(shift).decrypt(letters)) >= _GOOD_FIT:
        return Guess("caesar" if shift else "transposition", coincidence)
    if coincidence >= _LIKE_ENGLISH:
        return Guess("substitution", coincidence)
    is_periodic = max(by_period.values()) >= max(_LIKE_ENGLISH, coincidence + _CLEAR_RISE)
    return Guess("repeating key" if is_periodic else "other", coincidence)
