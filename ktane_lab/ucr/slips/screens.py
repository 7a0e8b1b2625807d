"""Slips in reading the glyphs and finding the five ciphers. Each gives the reading as taken."""

from collections.abc import Callable
from dataclasses import replace

from .. import Reading
from ..pigpen import READ_BY_TEXTBOOK, other_dot

Slip = Callable[[Reading], Reading]

TEXTBOOK_CHART = (
    "You used the textbook Pigpen chart; on the module's, plain and dotted letters alternate."
)


def _left_to_right(reading: Reading) -> Reading:
    """Each cipher keeps its own string of page 4, so those turn round with the code."""
    code, strings = reading.cipher_code or "", reading.substitutions
    return replace(reading, cipher_code=code[::-1], substitutions=strings and strings[::-1])


def _column(column: int) -> Slip:
    return lambda reading: replace(reading, arabic_pages=column)


def _glyphs(misread: Callable[[str], str]) -> Slip:
    return lambda reading: replace(reading, ciphertext=misread(reading.ciphertext or ""))


def _dot(at: int) -> Slip:
    return _glyphs(lambda text: text[:at] + other_dot(text[at]) + text[at + 1 :])


ORDER_SLIPS: dict[str, Slip] = {
    "You read the cipher code from left to right; undo the ciphers from right to left.": _left_to_right,
    **{
        f"You used column {column} of the cipher table; count the Arabic pages, and a blank one is Roman.": _column(
            column
        )
        for column in range(3)
    },
}


def _shapes_exchanged(*pairs: str) -> Slip:
    """Each pair is two plain letters whose figures are taken for each other, dotted or not."""
    letters = "".join(pairs) + "".join(map(other_dot, "".join(pairs)))
    partners = "".join(letters[at ^ 1] for at in range(len(letters)))
    return _glyphs(lambda text: text.translate(str.maketrans(letters, partners)))


GLYPH_SLIPS: dict[str, Slip] = {
    TEXTBOOK_CHART: _glyphs(lambda text: text.translate(READ_BY_TEXTBOOK)),
    "You took < for > among the Pigpen glyphs, and > for <.": _shapes_exchanged("UW"),
    "You read the Pigpen glyphs with left and right exchanged.": _shapes_exchanged(
        "AE", "GK", "MQ", "UW"
    ),
    "You read the Pigpen glyphs with top and bottom exchanged.": _shapes_exchanged(
        "AM", "CO", "EQ", "SY"
    ),
    "You exchanged dotted and plain Pigpen glyphs; the plain one is the earlier letter.": _glyphs(
        lambda text: "".join(map(other_dot, text))
    ),
    "You overlooked all the dots of the Pigpen glyphs.": _glyphs(
        lambda text: "".join(min(letter, other_dot(letter)) for letter in text)
    ),
    **{f"You missed or added a dot on Pigpen glyph {at + 1}.": _dot(at) for at in range(18)},
}
