"""Slips in reading the glyphs, finding the five ciphers, and going down their list."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from ...ciphers.slips import Slip, Slips
from .. import Reading
from ..pigpen import READ_BY_TEXTBOOK, TEXTBOOK_GLYPHS, other_dot

Misreading = Callable[[Reading], Reading]
Misspelling = Callable[[str], str]  # from the letters that some glyphs spell, those that were read


def _left_to_right(reading: Reading) -> Reading:
    """Each cipher keeps its own string of page 4, so those turn round with the code."""
    code, strings = reading.cipher_code or "", reading.substitutions
    return replace(reading, cipher_code=code[::-1], substitutions=strings and strings[::-1])


def _column(column: int) -> Misreading:
    return lambda reading: replace(reading, arabic_pages=column)


def _dot(at: int) -> Misspelling:
    return lambda text: text[:at] + other_dot(text[at]) + text[at + 1 :]


ORDER_SLIPS: Slips[Misreading] = {
    "code-left-to-right": Slip(
        "You read the cipher code from left to right; undo the ciphers from right to left.",
        _left_to_right,
    ),
    **{
        f"code-column-{column}": Slip(
            f"You used column {column} of the cipher table; count the Arabic pages, and a blank one is Roman.",
            _column(column),
        )
        for column in range(3)
    },
}


def _shapes_exchanged(*pairs: str) -> Misspelling:
    """Each pair is two plain letters whose figures are taken for each other, dotted or not."""
    letters = "".join(pairs) + "".join(map(other_dot, "".join(pairs)))
    partners = "".join(letters[at ^ 1] for at in range(len(letters)))
    return lambda text: text.translate(str.maketrans(letters, partners))


GLYPH_SLIPS: Slips[Misspelling] = {
    "pigpen-textbook": Slip(
        "You used the textbook Pigpen chart; on the module's, plain and dotted letters alternate.",
        lambda text: text.translate(READ_BY_TEXTBOOK),
    ),
    "pigpen-arrows": Slip(
        "You took < for > among the Pigpen glyphs, and > for <.", _shapes_exchanged("UW")
    ),
    "pigpen-left-right": Slip(
        "You read the Pigpen glyphs with left and right exchanged.",
        _shapes_exchanged("AE", "GK", "MQ", "UW"),
    ),
    "pigpen-top-bottom": Slip(
        "You read the Pigpen glyphs with top and bottom exchanged.",
        _shapes_exchanged("AM", "CO", "EQ", "SY"),
    ),
    "pigpen-dots-exchanged": Slip(
        "You exchanged dotted and plain Pigpen glyphs; the plain one is the earlier letter.",
        lambda text: "".join(map(other_dot, text)),
    ),
    "pigpen-no-dots": Slip(
        "You overlooked all the dots of the Pigpen glyphs.",
        lambda text: "".join(min(letter, other_dot(letter)) for letter in text),
    ),
    **{
        f"pigpen-dot-{at + 1}": Slip(
            f"You missed or added a dot on Pigpen glyph {at + 1}.", _dot(at)
        )
        for at in range(18)
    },
}

_LETTER_OF = {glyph: letter for letter, glyph in TEXTBOOK_GLYPHS.items()}
TEXTBOOK_GLYPH_SLIPS: Slips[Misspelling] = {
    "pigpen-dots-missed": Slip(
        "You overlooked the dots; a glyph with a dot comes from the second grid or cross.",
        lambda text: "".join(_LETTER_OF[TEXTBOOK_GLYPHS[c]._replace(dotted=False)] for c in text),
    ),
}


def wrong_orders(names: Sequence[str]) -> Iterator[tuple[str, list[int]]]:
    """Give each way to skip a cipher, to undo one twice, or to take one out of its order."""
    places = list(range(len(names)))
    for at, name in enumerate(names):
        before, after = places[:at], places[at + 1 :]
        yield f"You skipped cipher {at + 1}, {name}.", [*before, *after]
        yield f"You undid cipher {at + 1}, {name}, twice.", [*before, at, at, *after]
    for a, b in combinations(places, 2):
        exchanged = [{a: b, b: a}.get(at, at) for at in places]
        yield f"You exchanged {names[a]} and {names[b]} in the order of undoing.", exchanged
        if b > a + 1:
            before, between, after = places[:a], places[a + 1 : b], places[b + 1 :]
            yield f"You undid {names[b]} too early.", [*before, b, a, *between, *after]
            yield f"You undid {names[a]} too late.", [*before, *between, b, a, *after]
