"""Break a ciphertext with no hint: try each kind of cipher, and prefer the simplest that fits."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import factorial, log2, perm
from typing import NamedTuple

from .. import ciphers, parsing
from ..catalogue.names import look_up
from ..ciphers.text import letter_signs
from ..errors import InputError, quoted
from . import climbing, searches
from .english import surprise_of
from .words import with_spaces

MAX_LETTERS = 20_000
MAX_CHARACTERS = 100_000
MOST_CANDIDATES = 10

_RANDOM_BITS = log2(26)  # the surprise of a letter that is picked at random
_MOST_BITS_FOR_ENGLISH = 3.9
_SURE_BITS = 12  # The evidence that is wanted before a reading is trusted: odds of 4,000 to 1.

NOT_ENGLISH = (
    "This does not read as English. The message may be in another language, or under a cipher "
    "that is not tried here, or there may be too little of it."
)
TOO_SHORT = "The text is too short to be sure: another key may give English that is just as good."


class _Kind(NamedTuple):
    search: Callable[[str, int], searches.Search]
    effort: float  # its share of the time that trying every kind takes


# Simplest first, since of two ciphers that give the same plaintext the first is kept.
_KINDS = {
    "caesar": _Kind(searches.caesars, 0.01),
    "affine": _Kind(searches.affines, 0.02),
    "scytale": _Kind(searches.scytales, 0.01),
    "rail fence": _Kind(searches.rail_fences, 0.03),
    "vigenere": _Kind(searches.vigeneres, 0.12),
    "autokey": _Kind(searches.autokeys, 0.12),
    "columnar": _Kind(searches.columnars, 0.24),
    "substitution": _Kind(climbing.substitutions, 0.45),
}
KINDS = tuple(_KINDS)


def _key_bits(cipher: ciphers.Cipher, text: str) -> float:
    """Say how much it takes to write a key down. A long key can make anything look like English."""
    match cipher:
        case ciphers.Caesar():
            return _RANDOM_BITS
        case ciphers.Affine():
            return 1 + log2(12 * 26)
        case ciphers.Scytale():
            return 1 + 2 * log2(cipher.height)
        case ciphers.RailFence():
            return 1 + 2 * log2(cipher.rails) + (log2(2 * cipher.rails) if cipher.offset else 0)
        case ciphers.Vigenere() | ciphers.Autokey():
            return 4 + len(cipher.keyword) * _RANDOM_BITS
        case ciphers.Columnar():
            return 4 + log2(factorial(len(cipher.key)))
    return 4 + log2(perm(26, len(set(text))))


@dataclass(frozen=True)
class Candidate:
    """One reading of a ciphertext. `cipher.decrypt` gives its `plaintext`, which has no spaces.

    `score` is the evidence for it, in bits: how much less surprising the plaintext is than random
    letters, less what it takes to write down the key. Higher is better.
    """

    cipher: ciphers.Cipher
    plaintext: str
    score: float
    kind: str
    _surprise: float = field(repr=False)

    @cached_property
    def spaced(self) -> str:
        """The plaintext, with spaces put back between its likeliest words."""
        return with_spaces(self.plaintext)

    @property
    def doubt(self) -> str | None:
        """Why this reading should not be trusted, or None."""
        letters = len(self.plaintext)
        is_english = self._surprise <= _MOST_BITS_FOR_ENGLISH * letters
        if letters >= 25 and not is_english:
            return NOT_ENGLISH
        return TOO_SHORT if self.score < _SURE_BITS or not is_english else None

    def __str__(self) -> str:
        return "\n".join(filter(None, [f"{self.cipher}: {self.spaced}", self.doubt]))


class Progress(NamedTuple):
    """How far a search has got: the share `done`, the `kind` being tried and the `best` so far."""

    done: float
    kind: str
    best: Candidate


def read_ciphertext(field: str, text: str) -> str:
    """Give the letters of a text that is to be broken. Its digits and punctuation are passed over."""
    if isinstance(text, str) and len(text) > MAX_CHARACTERS:
        raise InputError(field, f"{len(text):,} characters is over the limit of {MAX_CHARACTERS:,}")
    signs = letter_signs(text)
    if foreign := next((sign for sign, spelt in signs if sign.isalpha() and not spelt), None):
        raise InputError(
            field, f"this text has {foreign!r}; only English, in the letters A-Z, can be broken"
        )
    letters = "".join(spelt for _, spelt in signs)
    if not letters:
        raise InputError(field, f"{quoted(text)} has no letters; give a ciphertext in A-Z")
    if len(letters) > MAX_LETTERS:
        raise InputError(
            field,
            f"{len(letters):,} letters is over the limit of {MAX_LETTERS:,}; give a part of it",
        )
    return letters


def _read_kinds(kind: str | Sequence[str] | None) -> list[str]:
    chosen = [look_up("kind", name, KINDS) for name in parsing.items("kind", kind, "[,;]")]
    return [name for name in KINDS if name in chosen or not chosen]


def _candidate(cipher: ciphers.Cipher, text: str, kind: str) -> Candidate:
    plaintext = cipher.decrypt(text)
    bits = surprise_of(plaintext)
    score = _RANDOM_BITS * len(text) - bits - _key_bits(cipher, text)
    return Candidate(cipher, plaintext, round(score, 2), kind, bits)


def _read_seed(seed: int) -> int:
    return parsing.whole_number("seed", seed, 0, 2**63)


def surprise(text: str) -> float:
    """Say how surprising a text's letters would be as English, in bits. Less is more like English.

    >>> surprise("the cat") < surprise("hte tca")
    True
    """
    return surprise_of(read_ciphertext("text", text))


def climb(text: str, seed: int = 0) -> list[Candidate]:
    """Attack a substitution with one climb from a random key, and give the reading at each step.

    A step makes the best exchange of two letters of the key. The last reading is a summit, but it
    may be a false one; `crack` climbs many times.

    >>> steps = climb("Wkh glh lv fdvw")
    >>> steps[0].score < steps[-1].score
    True
    """
    letters = read_ciphertext("text", text)
    keys = climbing.one_climb(letters, _read_seed(seed))
    return [_candidate(cipher, letters, "substitution") for cipher in keys]


def _search(
    text: str, kinds: Sequence[str], seed: int
) -> Iterator[tuple[float, str, Candidate | None]]:
    total, done = sum(_KINDS[kind].effort for kind in kinds), 0.0
    for kind in kinds:
        search, effort = _KINDS[kind]
        for share, cipher in search(text, seed):
            yield (
                (done + share * effort) / total,
                kind,
                _candidate(cipher, text, kind) if cipher else None,
            )
        done += effort


def crack(
    text: str,
    kind: str | Sequence[str] | None = None,
    *,
    seed: int = 0,
    progress: Callable[[Progress], object] | None = None,
    stop: Callable[[], bool] | None = None,
) -> list[Candidate]:
    """Break an English ciphertext, and give the likeliest readings, best first.

    `kind` narrows the search to one or more of KINDS. The same `seed` gives the same result.
    `progress` is told of each step, and once `stop` returns True the best so far are given.

    >>> best = crack("Wkh glh lv fdvw")[0]
    >>> best.cipher.shift, best.spaced
    (3, 'THE DIE IS CAST')
    """
    letters, kinds = read_ciphertext("text", text), _read_kinds(kind)
    readings: dict[str, Candidate] = {}
    best = None
    for done, trying, found in _search(letters, kinds, _read_seed(seed)):
        if found and found.score > getattr(readings.get(found.plaintext), "score", -float("inf")):
            readings[found.plaintext] = found
            best = found if best is None or found.score > best.score else best
        if best and progress:
            progress(Progress(min(done, 1), trying, best))
        if best and stop and stop():
            break
    return sorted(readings.values(), key=lambda candidate: -candidate.score)[:MOST_CANDIDATES]
