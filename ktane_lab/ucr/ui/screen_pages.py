"""The four pages of the extra screen, with each thing on them named."""

from collections.abc import Sequence

from ...errors import check_kind
from ...ui.drawing import SCREEN, Drawing, svg_box, svg_text
from ...ui.style import BLUE, INK
from .. import Reading
from .face import extra_screen, read_numerals

_WIDTH, _PAGE_HEIGHT = 660, 180
_LEFT, _RIGHT = -1, 1
# `_extra_screen` draws where the screen sits on the module's face: 250 by 140, about this point.
_X, _Y = 405, 210


def _screen(reading: Reading, page: int, numerals: Sequence[str], seconds: int = 0) -> str:
    return svg_box(_X - 125, _Y - 70, 250, 140, SCREEN) + extra_screen(
        reading, page, seconds, numerals
    )


def _label(side: int, y: int, name: str, note: str) -> str:
    """Name what is at height `y` of the screen, from beside it."""
    x = _X + side * 235
    pointer = (
        f'<path d="M{_X + side * 150} {y}H{_X + side * 119}" stroke="{BLUE}" stroke-width="2.5"/>'
    )
    return pointer + svg_text(x, y - 8, name, 14, BLUE) + svg_text(x, y + 8, note, 11, INK)


def _page_3_labels(reading: Reading) -> str:
    glyph_y, words_y = (171, 210) if reading.pigpen_on_top else (210, 171)
    digits_side = _LEFT if reading.digits_left_of_word else _RIGHT
    return (
        _label(-digits_side, words_y, "Word Search word", "beside the digits")
        + _label(digits_side, words_y, "the digits", "two to seven of them")
        + _label(_LEFT, glyph_y, "12 glyphs", "top or middle row")
        + _label(_LEFT, 250, "base-24 number", "always bottom left")
        + _label(_RIGHT, 250, "six-letter word", "always bottom right")
    )


def _placed(body: str, title: str, x: int, row: int) -> str:
    shift = f"translate({x - _X} {row * _PAGE_HEIGHT + 104 - _Y})"
    return f'<g transform="{shift}">{svg_text(_X, _Y - 85, title, 15)}{body}</g>'


def screen_pages(reading: Reading, numerals: Sequence[str] = ()) -> Drawing:
    """Draw all four pages of the extra screen, labelled. Page 4 shows its first string."""
    check_kind("reading", reading, Reading, "a ucr.Reading")
    styles = read_numerals(numerals, reading)
    one, two, three, four = (_screen(reading, page, styles) for page in range(1, 5))
    four += _label(_LEFT, 180, "a string", "18 changing glyphs")
    four += _label(_RIGHT, 250, "cipher code", "never changes")
    body = (
        _placed(one, "Page 1: the module ID", 190, 0)
        + _placed(two, "Page 2: the strike counter", 470, 0)
        + _placed(three + _page_3_labels(reading), "Page 3", _WIDTH // 2, 1)
        + _placed(four, "Page 4", _WIDTH // 2, 2)
    )
    alt = (
        f"The extra screen. Page 1: module ID {reading.module_id}. "
        f"Page 2: strike counter {reading.strike_counter}. "
        f"Page 3: the Word Search word {reading.word_search}, with the digits {reading.digits} "
        f"on its {'left' if reading.digits_left_of_word else 'right'}; "
        f"12 glyphs in the {'top' if reading.pigpen_on_top else 'middle'} row; "
        f"the base-24 number {reading.base24} at the bottom left, "
        f"and the six-letter word {reading.word} at the bottom right. "
        f"Page 4: 18 glyphs above the cipher code ={reading.cipher_code}=."
    )
    return Drawing(_WIDTH, 3 * _PAGE_HEIGHT + 10, body, alt)
