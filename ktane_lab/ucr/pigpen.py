"""The module's own Pigpen chart, in which plain and dotted figures alternate."""

from typing import NamedTuple

from ..ciphers import ALPHABET

# A grid figure is named by its walls (Left, Top, Right, Bottom), an X figure by its look.
_SHAPES = ("RB", "LRB", "LB", "TRB", "LTRB", "LTB", "TR", "LTR", "LT", "v", ">", "<", "^")


class Glyph(NamedTuple):
    shape: str
    dotted: bool


GLYPHS = {letter: Glyph(_SHAPES[at // 2], at % 2 == 1) for at, letter in enumerate(ALPHABET)}

# The usual chart fills a whole figure before it starts on the dotted one.
_TEXTBOOK = [
    Glyph(shape, dot)
    for part in (_SHAPES[:9], _SHAPES[9:])
    for dot in (False, True)
    for shape in part
]
TEXTBOOK_GLYPHS = dict(zip(ALPHABET, _TEXTBOOK, strict=True))

_TEXTBOOK_LETTERS = {glyph: letter for letter, glyph in TEXTBOOK_GLYPHS.items()}
READ_BY_TEXTBOOK = str.maketrans(
    {letter: _TEXTBOOK_LETTERS[glyph] for letter, glyph in GLYPHS.items()}
)


def other_dot(letter: str) -> str:
    """The letter with the same walls."""
    return ALPHABET[ALPHABET.index(letter) ^ 1]


def resemblance(seen: str, meant: str) -> tuple[int, str]:
    """How unlike two glyphs are, from 0 to 2, and what to look for to tell them apart."""
    a, b = GLYPHS[seen], GLYPHS[meant]
    if a.shape == b.shape:
        return 0, "look for a dot" if b.dotted else "see whether it really has a dot"
    if a.dotted == b.dotted and a.shape.isalpha() == b.shape.isalpha():
        if len(a.shape) == len(b.shape):
            return 1, "see which way it opens"
        if len(set(a.shape) ^ set(b.shape)) == 1:
            return 1, "count its walls"
    return 2, "read it again"
