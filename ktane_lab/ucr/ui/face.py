"""The face of Unfair's Cruel Revenge, and its ring of buttons."""

from collections.abc import Mapping, Sequence
from math import cos, radians, sin
from textwrap import wrap

from ... import parsing
from ...errors import InputError, check_kind
from ...ui.drawing import CASE, GLOW, SCREEN, Drawing, svg_box, svg_button, svg_disc, svg_text
from ...ui.style import COLOURS, GREY, INK
from .. import Reading
from ..puzzles import NUMERALS, numeral
from ..ring import POSITIONS, read_button, read_ring
from .glyphs import glyph_rows


def _ring(buttons: Mapping[str, str], x: float, y: float, lit: str = "") -> str:
    def edge(button: str) -> tuple[str, int]:
        return (INK, 6) if button == lit else (INK, 1)

    body = svg_button(
        "Outer", svg_disc(x, y, 112, "#a7adb7", *edge("Outer")) + svg_text(x, y + 100, "Outer", 12)
    )
    for at, position in enumerate(POSITIONS):
        angle, colour = radians(60 * at - 60), buttons[position]
        cx, cy = x + 64 * sin(angle), y - 64 * cos(angle)
        face = (
            svg_disc(cx, cy, 28, COLOURS[colour], *edge(colour))
            + svg_text(cx, cy + 4, colour, 11)
            + svg_text(cx, cy - 10, position, 9)
        )
        body += svg_button(colour, face)
    return body + svg_button(
        "Inner", svg_disc(x, y, 27, "#ffffff", *edge("Inner")) + svg_text(x, y, "Inner", 12)
    )


def ring(buttons: Mapping[str, str] | str, lit: str = "") -> Drawing:
    """The button ring, with the button `lit` heavily outlined."""
    colours, lit = read_ring("buttons", buttons), read_button("lit", lit) if lit else ""
    alt = f"The buttons, clockwise from NW: {', '.join(colours.values())}" + (
        f"; {lit} is marked" if lit else ""
    )
    return Drawing(244, 244, _ring(colours, 122, 122, lit), alt)


def extra_screen(reading: Reading, page: int, seconds: int, numerals: Sequence[str]) -> str:
    if page < 3:
        written = numeral(
            (reading.module_id, reading.strike_counter)[page - 1] or 0, numerals[page - 1]
        )
        return "".join(
            svg_text(405, 205 + 26 * at, line, 24, GLOW)
            for at, line in enumerate(wrap(written, 14))
        )
    if page == 4:
        strings = [*(reading.substitutions or [None] * 5), None]
        code = (reading.cipher_code or "").rstrip("_")
        return glyph_rows(strings[seconds % 6] or "", 298, 162, 9, 25, 0.72, GLOW) + svg_text(
            405, 250, f"={code}=", 26, GLOW
        )
    words = [reading.digits or "", reading.word_search or ""][
        :: 1 if reading.digits_left_of_word else -1
    ]
    glyph_y, words_y = (165, 210) if reading.pigpen_on_top else (204, 171)
    return (
        glyph_rows(reading.pigpen12 or "", 293, glyph_y, 12, 19.3, 0.6, GLOW)
        + svg_text(405, words_y, " | ".join(words), 19, GLOW)
        + svg_text(405, 250, f"{reading.base24 or ''} | {reading.word or ''}", 19, GLOW)
    )


def read_numerals(numerals: object, reading: Reading) -> list[str]:
    styles = [parsing.choice("numerals", s, NUMERALS) for s in parsing.items("numerals", numerals)]
    if len(styles) not in (0, 2):
        raise InputError("numerals", "give two styles, one for page 1 and one for page 2")
    return styles or (["fixed"] * 2 + ["Arabic"] * (reading.arabic_pages or 0))[-2:]


def ucr_face(
    reading: Reading,
    page: int = 4,
    seconds: int = 1200,
    done: int = 0,
    numerals: Sequence[str] = (),
) -> Drawing:
    """Unfair's Cruel Revenge, with its extra screen on `page` and `seconds` on the bomb's timer."""
    check_kind("reading", reading, Reading, "a ucr.Reading")
    page, done = parsing.whole_number("page", page, 1, 4), parsing.whole_number("done", done, 0, 6)
    seconds = parsing.whole_number("seconds", seconds, 0, 10**6)
    numerals = read_numerals(numerals, reading)
    body = svg_box(14, 14, 516, 82, SCREEN) + glyph_rows(
        reading.ciphertext or "", 118, 26, 9, 36, 1, GLOW
    )
    for slot in range(6):
        body += svg_disc(197 + 30 * slot, 112, 8, COLOURS["Green"] if slot < done else SCREEN, GREY)
        body += svg_text(197 + 30 * slot, 112, "✓" if slot < done else "", 12)
    body += _ring(reading.buttons, 136, 246) if reading.buttons else ""
    body += svg_button(
        "Next page",
        svg_box(280, 140, 250, 140, SCREEN) + extra_screen(reading, page, seconds, numerals),
    )
    page_keys = ""
    for number in range(1, 5):
        x, on = 330 + 30 * number, number == page
        page_keys += svg_button(
            f"Page {number}",
            svg_disc(x, 298, 11, GLOW if on else SCREEN, GREY)
            + svg_text(x, 298, number, 12, INK if on else GREY),
        )
    body += svg_box(355, 322, 100, 36, SCREEN) + svg_text(
        405, 340, f"{seconds // 60:02}:{seconds % 60:02}", 24, "#ff6b61"
    )
    alt = f"Unfair's Cruel Revenge: 18 Pigpen glyphs on top, a ring of buttons, and the extra screen on page {page}"
    caption = svg_text(405, 298, f"page {page} of 4", 14, GLOW)
    return Drawing(544, 374, body, alt, CASE, page_keys, caption)
