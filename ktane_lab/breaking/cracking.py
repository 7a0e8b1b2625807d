"""Break a ciphertext with no hint: try each kind of cipher, and prefer the simplest that fits.

The model and the searches need numpy, so each function imports them only when it is called.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import factorial, log2, perm
from typing import NamedTuple

from .. import ciphers, parsing
from ..catalogue.names import look_up
from ..ciphers.text import letter_signs
from ..errors import InputError, quoted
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


def _candidate(cipher: ciphers.Cipher, text: str, kind: str) -> Candidate:
    from .english import surprise_of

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
    from .english import surprise_of

    return surprise_of(read_ciphertext("text", text))


def climb(text: str, seed: int = 0) -> list[Candidate]:
    """Attack a substitution with one climb from a random key, and give the reading at each step.

    A step makes the best exchange of two letters of the key. The last reading is a summit, but it
    may be a false one; `crack` climbs many times.

    >>> steps = climb("Wkh glh lv fdvw")
    >>> steps[0].score < steps[-1].score
    True
    """
    from .climbing import one_climb

    letters = read_ciphertext("text", text)
    keys = one_climb(letters, _read_seed(seed))
    return [_candidate(cipher, letters, "substitution") for cipher in keys]


class Attack:
    """One search for a ciphertext's key. It can be left at any step, and still gives its best."""

    def __init__(self, text: str, kind: str | Sequence[str] | None = None, seed: int = 0) -> None:
        from .searches import METHODS

        self._letters = read_ciphertext("text", text)
        named = [look_up("kind", name, METHODS) for name in parsing.items("kind", kind, "[,;]")]
        self._methods = {name: METHODS[name] for name in METHODS if name in named or not named}
        self._seed, self._readings = _read_seed(seed), dict[str, Candidate]()

    def steps(self) -> Iterator[Progress | None]:
        """Search, and say after each small step how far it has got; None until there is a reading."""
        from .english import getting_ready

        yield from getting_ready()
        total, done, best = sum(method.effort for method in self._methods.values()), 0.0, None
        for kind, method in self._methods.items():
            for share, cipher in method.search(self._letters, self._seed):
                if cipher:
                    found = self._note(_candidate(cipher, self._letters, kind))
                    best = found if best is None or found.score > best.score else best
                reached = min((done + share * method.effort) / total, 1)
                yield Progress(reached, kind, best) if best else None
            done += method.effort

    def _note(self, found: Candidate) -> Candidate:
        """Keep the simplest key for each plaintext."""
        known = self._readings.get(found.plaintext)
        if known is None or found.score > known.score:
            self._readings[found.plaintext] = found
        return found

    def ranked(self) -> list[Candidate]:
        return sorted(self._readings.values(), key=lambda each: -each.score)[:MOST_CANDIDATES]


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
    attack = Attack(text, kind, seed)
    for reached in filter(None, attack.steps()):
        if progress:
            progress(reached)
        if stop and stop():
            break
    return attack.ranked()
