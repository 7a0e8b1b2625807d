"""Everything that can be read off the module."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from .. import parsing
from ..bomb.reading.spoken import spelt
from ..ciphers import ALPHABET
from ..ciphers.ranks import read_ranks
from ..errors import InputError, check_kind, quoted
from .pigpen import UNREAD
from .ring import Ring, read_ring
from .screen import read_arabic_pages, read_code, read_numeral
from .tables import WORD_PARTNERS

BASE_24 = "0123456789ABCDEFGHIJKLMN"
GLYPHS_IN = {"ciphertext": 18, "pigpen12": 12, "substitutions": 18}


def _letters(length: int) -> parsing.Reader:
    return parsing.optional(
        lambda field, value: parsing.symbols(
            field, spelt(field, value, length), ALPHABET, "letters", length
        )
    )


def _glyphs(length: int) -> parsing.Reader:
    """A reader of Pigpen letters, any of which may be unread."""

    def read(field: str, value: object) -> str:
        pieces = value if isinstance(value, list | tuple) else [value]
        unread = sum(piece.count(UNREAD) for piece in pieces if isinstance(piece, str))
        written = spelt(field, value, length - unread)
        return parsing.symbols(field, written, ALPHABET + UNREAD, "letters", length)

    return parsing.optional(read)


def _distinct_letters(field: str, value: object, lengths: range) -> str:
    letters = parsing.symbols(field, spelt(field, value, lengths[-1]), ALPHABET, "letters")
    if len(letters) not in lengths or len(set(letters)) < len(letters):
        count = lengths[0] if len(lengths) == 1 else f"up to {lengths[-1]}"
        raise InputError(field, f"{quoted(value)} is not {count} different letters")
    return letters


def _read_digits(field: str, value: object) -> str:
    digits = parsing.symbols(field, value, "0123456789", "digits")
    if not 2 <= len(digits) <= 8:
        found = parsing.counted(len(digits), "digit")
        raise InputError(field, f"{quoted(value)} has {found}; expected 2 to 8")
    read_ranks(field, digits)
    return digits


def _read_base24(field: str, value: object) -> str:
    written = spelt(field, value, 7, digits=True)
    return parsing.symbols(field, written, BASE_24, "digits 0-9, A-N", 7)


def _read_word_search(field: str, value: object) -> str:
    word = parsing.symbols(field, value, ALPHABET, "letters")
    if word not in WORD_PARTNERS:
        word = parsing.symbols(field, spelt(field, value), ALPHABET, "letters")
    if word not in WORD_PARTNERS:
        guess = "".join(
            f"; did you mean {near}?" for near in get_close_matches(word, WORD_PARTNERS, 1)
        )
        raise InputError(field, f"{quoted(value)} is not one of Word Search's 76 words{guess}")
    return word


def read_substitution(field: str, value: object) -> str | None:
    letters: str | None = _glyphs(GLYPHS_IN["substitutions"])(field, value)
    return letters


def _read_substitutions(field: str, value: object) -> tuple[str | None, ...] | None:
    if isinstance(value, str):
        written = parsing.text(field, value)
        value = re.split(
            r"\s*[,;]\s*|\s*[\r\n]\s*" if re.search(r"[,;\r\n]", written) else r"\s+", written
        )
    parsing.check_ordered(field, value)
    if not isinstance(value, Sequence) or len(value) != 5:
        raise InputError(
            field, "expected five strings, in the code's order; leave unread ones blank"
        )
    strings = tuple(read_substitution(field, string) for string in value)
    return strings if any(strings) else None


def _read_strike_counter(field: str, value: object) -> int | None:
    """A blank page is the Roman zero, so "not read" is None or a question mark."""
    unread = value is None or (isinstance(value, str) and value.strip() == "?")
    return None if unread else read_numeral(field, value)


READERS: dict[str, parsing.Reader] = {
    "ciphertext": _glyphs(GLYPHS_IN["ciphertext"]),
    "module_id": parsing.optional(lambda field, value: read_numeral(field, value, 1)),
    "strike_counter": _read_strike_counter,
    "arabic_pages": parsing.optional(read_arabic_pages),
    "word": _letters(6),
    "digits": parsing.optional(_read_digits),
    "base24": parsing.optional(_read_base24),
    "word_search": parsing.optional(_read_word_search),
    "pigpen12": _glyphs(GLYPHS_IN["pigpen12"]),
    "pigpen_on_top": parsing.optional(
        parsing.either_end(
            "top above up upper first", "middle bottom below down lower second under underneath"
        )
    ),
    "digits_left_of_word": parsing.optional(
        parsing.either_end("left before first", "right after second last")
    ),
    "cipher_code": parsing.optional(read_code),
    "substitutions": parsing.optional(_read_substitutions),
    "buttons": parsing.optional(read_ring),
    "word_letters": parsing.optional(
        lambda field, value: _distinct_letters(field, value, range(1, 7))
    ),
    "pigpen_first_two": _glyphs(2),
    "square_d": parsing.optional(
        lambda field, value: _distinct_letters(field, value, range(25, 26))
    ),
}


@dataclass(frozen=True)
class Reading:
    """Describe what Unfair's Cruel Revenge shows: its screens and its buttons.

    Any field may be left out until a cipher needs it. In a field of Pigpen letters, "?" stands for
    a glyph that was not read.

    >>> Reading(module_id="XXVII", cipher_code="=573a1=").to_dict()
    {'module_id': 27, 'cipher_code': '573A1'}
    """

    ciphertext: str | None = None
    module_id: int | None = None
    strike_counter: int | None = None
    arabic_pages: int | None = None
    word: str | None = None
    digits: str | None = None
    base24: str | None = None
    word_search: str | None = None
    pigpen12: str | None = None
    pigpen_on_top: bool | None = None
    digits_left_of_word: bool | None = None
    cipher_code: str | None = None
    substitutions: Sequence[str | None] | None = None
    buttons: Mapping[str, str] | None = None
    # What the game's log gives in place of `word` and `pigpen12`; used only where those are unread.
    word_letters: str | None = None
    pigpen_first_two: str | None = None
    square_d: str | None = None

    def __post_init__(self) -> None:
        parsing.clean_fields(self, READERS)

    @property
    def ring(self) -> Ring | None:
        """The coloured buttons, if they were read."""
        return None if self.buttons is None else read_ring("buttons", self.buttons)

    def to_dict(self) -> dict[str, Any]:
        """Give the fields that are known. `Reading(**reading.to_dict())` is the same reading."""
        given = {name: value for name, value in vars(self).items() if value is not None}
        return given | ({"buttons": dict(self.buttons)} if self.buttons else {})


def check_reading(reading: object) -> None:
    check_kind("reading", reading, Reading, "ucr.Reading(...)")
