"""The module's own Pigpen chart, in which plain and dotted figures alternate."""

from collections.abc import Sequence
from typing import NamedTuple

from ..ciphers import ALPHABET

UNREAD = "?"  # Stands for a glyph that was not read.

# A grid figure is known by its walls (Left, Top, Right, Bottom), an X figure by its look.
# The manual has no names to say aloud, so these are the course's own.
SHAPE_NAMES = {
    "RB": "corner bottom right",
    "LRB": "open top",
    "LB": "corner bottom left",
    "TRB": "open left",
    "LTRB": "box",
    "LTB": "open right",
    "TR": "corner top right",
    "LTR": "open bottom",
    "LT": "corner top left",
    "v": "points down",
    ">": "points right",
    "<": "points left",
    "^": "points up",
}
_SHAPES = tuple(SHAPE_NAMES)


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


def spoken(letters: str) -> str:
    """Say these letters' glyphs as a defuser would.

    >>> spoken("WD")
    'points left; open top, dot'
    """

    def name(glyph: Glyph) -> str:
        return SHAPE_NAMES[glyph.shape] + ", dot" * glyph.dotted

    return "; ".join("not read" if one == UNREAD else name(GLYPHS[one]) for one in letters)


def unread_places(letters: str) -> tuple[int, ...]:
    """Give the places, from 1, of the glyphs that were not read."""
    return tuple([place for place, letter in enumerate(letters, 1) if letter == UNREAD])


def glyphs_at(places: Sequence[int]) -> str:
    """Name some places of a line. Three or more in a row are a range.

    >>> glyphs_at([7]), glyphs_at([1, 2, 5, 6, 7])
    ('glyph 7', 'glyphs 1, 2 and 5 to 7')
    """
    runs: list[list[int]] = []
    for place in places:
        if runs and runs[-1][-1] == place - 1:
            runs[-1].append(place)
        else:
            runs.append([place])
    *others, last = [
        part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if run[2:] else map(str, run))
    ]
    listed = f"{', '.join(others)} and {last}" if others else last
    return f"glyph {listed}" if len(places) == 1 else f"glyphs {listed}"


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
