"""Slips in reading the glyphs and finding the five ciphers."""

from collections.abc import Callable
from dataclasses import replace

from ...ucr.chain import Sheet
from ...ucr.pigpen import READ_BY_TEXTBOOK, other_dot
from ...ucr.screen import slots

Slip = Callable[[Sheet], Sheet]


def _column(column: int) -> Slip:
    return lambda s: s.given(slots=slots(s.reading.cipher_code or "", column))


def _glyphs(misread: Callable[[str], str]) -> Slip:
    return lambda s: s.given(
        reading=replace(s.reading, ciphertext=misread(s.reading.ciphertext or ""))
    )


def _dot(at: int) -> Slip:
    return _glyphs(lambda text: text[:at] + other_dot(text[at]) + text[at + 1 :])


ORDER_SLIPS: dict[str, Slip] = {
    "You read the cipher code from left to right; undo the ciphers from right to left.": lambda s: (
        s.given(slots=s.slots[::-1])
    ),
    **{
        f"You used column {column} of the cipher table; count the Arabic pages, and a blank one is Roman.": _column(
            column
        )
        for column in range(3)
    },
}

GLYPH_SLIPS: dict[str, Slip] = {
    "You used the textbook Pigpen chart; on the module's, plain and dotted letters alternate.": _glyphs(
        lambda text: text.translate(READ_BY_TEXTBOOK)
    ),
    **{f"You missed or added a dot on Pigpen glyph {at + 1}.": _dot(at) for at in range(18)},
}
