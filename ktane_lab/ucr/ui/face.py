"""Pigpen glyphs and the two modules' faces, as SVG: quick enough to redraw on every keystroke."""

from collections.abc import Mapping, Sequence
from html import escape
from math import cos, radians, sin
from textwrap import wrap

from ... import parsing
from ...ciphers import ALPHABET
from ...ciphers.text import read_alphabet, read_letter, read_letters
from ...errors import InputError, check_kind
from ...fac import Stage
from ...ui.markup import View, image
from ...ui.style import BLUE, COLOURS, GREY, INK, MONO, PALE_BLUE, PAPER
from .. import Reading
from ..game import read_button
from ..pigpen import GLYPHS, TEXTBOOK_GLYPHS, Glyph
from ..puzzles import NUMERALS, numeral
from ..ring import POSITIONS, read_ring

_STROKES = {
    "L": "M0 0V20", "T": "M0 0H20", "R": "M20 0V20", "B": "M0 20H20",
    "v": "M0 0L10 20L20 0", ">": "M0 0L20 10L0 20", "<": "M20 0L0 10L20 20", "^": "M0 20L10 0L20 20",
}  # fmt: skip
_DOTS = {"v": (10, 6), ">": (6, 10), "<": (14, 10), "^": (10, 14)}
_SPOKEN = {"L": "left", "T": "top", "R": "right", "B": "bottom", "v": "wedge pointing down",
           ">": "wedge pointing right", "<": "wedge pointing left", "^": "wedge pointing up"}  # fmt: skip
_CASE, _SCREEN, _GLOW = "#3b4250", "#10141b", "#eef3fa"


class Drawing(View):
    """An image whose `svg` is also there for a widget that takes clicks.

    `controls` are drawn only in that `svg`. The image, which takes no clicks, has `caption` instead.
    """

    def __init__(
        self,
        width: int,
        height: int,
        body: str,
        alt: str,
        background: str = PAPER,
        controls: str = "",
        caption: str = "",
    ) -> None:
        opening = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
            f'font-family="{MONO}" text-anchor="middle" aria-label="{escape(alt)}" style="max-width:100%">'
            f"{_box(0, 0, width, height, background, 10)}{body}"
        )
        self.svg, still = f"{opening}{controls}</svg>", f"{opening}{caption}</svg>"
        super().__init__(image(still.encode(), "svg+xml", alt, width).html, alt)


def _box(x: float, y: float, width: float, height: float, fill: str, corner: int = 6) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" fill="{fill}"/>'


def _disc(x: float, y: float, radius: float, fill: str, edge: str = "none", width: int = 1) -> str:
    return f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius}" fill="{fill}" stroke="{edge}" stroke-width="{width}"/>'


def _text(x: float, y: float, words: object, size: int = 13, fill: str = INK) -> str:
    return f'<text x="{x:.0f}" y="{y + size * 0.35:.0f}" font-size="{size}" fill="{fill}">{escape(str(words))}</text>'


def _button(key: str, body: str) -> str:
    return f'<g data-key="{key}" role="button" aria-label="{key}" tabindex="0" cursor="pointer">{body}</g>'


def _glyph(glyph: Glyph, x: float, y: float, scale: float = 1, colour: str = INK) -> str:
    strokes = "".join(_STROKES[part] for part in glyph.shape)
    dot = _disc(*_DOTS.get(glyph.shape, (10, 10)), 2.3, colour) if glyph.dotted else ""
    return (
        f'<g transform="translate({x:.0f} {y:.0f}) scale({scale})"><path d="{strokes}" fill="none" '
        f'stroke="{colour}" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>{dot}</g>'
    )


def _glyph_rows(
    text: str, x: float, y: float, per_row: int, pitch: float, scale: float, colour: str
) -> str:
    return "".join(
        _glyph(GLYPHS[letter], x + at % per_row * pitch, y + at // per_row * pitch, scale, colour)
        for at, letter in enumerate(text)
    )


def _spoken(text: str, chart: Mapping[str, Glyph]) -> str:
    """Alt text that describes the glyphs without reading them out."""
    return "; ".join(
        " ".join(map(_SPOKEN.__getitem__, chart[c].shape)) + " dot" * chart[c].dotted for c in text
    )


def dealt(alphabet: str, textbook: bool) -> dict[str, Glyph]:
    """Give each letter its glyph, when an alphabet is written into the textbook's or module's chart."""
    chart = TEXTBOOK_GLYPHS if parsing.yes_or_no("textbook", textbook or False) else GLYPHS
    return dict(zip(read_alphabet("alphabet", alphabet), chart.values(), strict=True))


def glyphs(
    text: str, labels: bool = False, alphabet: str = ALPHABET, textbook: bool = False
) -> Drawing:
    """Draw a text in the module's Pigpen or the `textbook`'s, with its letters below if `labels`."""
    text, line = read_letters("text", text), 54 if labels else 38
    chart = dealt(alphabet, textbook)
    body = ""
    for at, letter in enumerate(text):
        x, y = 12 + at % 18 * 36, 12 + at // 18 * line
        body += _glyph(chart[letter], x, y) + (
            _text(x + 10, y + 34, letter, 14, BLUE) if labels else ""
        )
    rows = max(-(-len(text) // 18), 1)
    return Drawing(
        8 + 36 * min(max(len(text), 1), 18),
        6 + rows * line,
        body,
        f"Pigpen glyphs: {_spoken(text, chart)}",
    )


def keypad(alphabet: str = ALPHABET, textbook: bool = False) -> Drawing:
    body = ""
    for at, (letter, glyph) in enumerate(dealt(alphabet, textbook).items()):
        x, y = 6 + at // 2 * 46, 6 + at % 2 * 42
        face = (
            _box(x, y, 42, 38, "#e7e5dc")
            + _glyph(glyph, x + 7, y + 9, 0.9)
            + _text(x + 35, y + 29, letter, 10, BLUE)
        )
        body += _button(letter, face)
    body += _button("Delete", _box(604, 6, 54, 80, "#e7e5dc") + _text(631, 46, "Delete", 12))
    return Drawing(664, 92, body, "A keypad of the 26 Pigpen glyphs")


def pigpen_chart(textbook: bool = False, lit: str = "", alphabet: str = ALPHABET) -> Drawing:
    """Draw the four figures from which the glyphs are cut: the module's, or the usual ones."""
    textbook = parsing.yes_or_no("textbook", textbook or False)
    chart = dealt(alphabet, textbook)
    lit, letters = read_letter("lit", lit) if lit else "", "".join(chart)
    grid = {
        "RB": (0, 0),
        "LRB": (1, 0),
        "LB": (2, 0),
        "TRB": (0, 1),
        "LTRB": (1, 1),
        "LTB": (2, 1),
        "TR": (0, 2),
        "LTR": (1, 2),
        "LT": (2, 2),
    }
    cross = {"v": (1, 0.1), ">": (0.1, 1), "<": (1.9, 1), "^": (1, 1.9)}
    body = ""
    for figure in range(4):
        lines = "M40 0V120M80 0V120M0 40H120M0 80H120" if figure < 2 else "M6 6L114 114M114 6L6 114"
        body += f'<path transform="translate({20 + figure * 155} 16)" d="{lines}" stroke="{INK}" stroke-width="2.4"/>'
    for letter, glyph in chart.items():
        column, row = (grid | cross)[glyph.shape]
        x, y = 40 + (2 * (glyph.shape in cross) + glyph.dotted) * 155 + column * 40, 34 + row * 40
        body += _disc(x, y + 2, 16, PALE_BLUE, BLUE, 2) if letter == lit else ""
        body += _text(x, y, letter, 18, BLUE) + (_disc(x, y + 14, 2.5, INK) if glyph.dotted else "")
    order = (
        ", ".join(f"{letters[a]} to {letters[z]}" for a, z in ((0, 8), (9, 17), (18, 21), (22, 25)))
        if textbook
        else f"plain and dotted letters alternating from {letters[0]}, {letters[1]}"
    )
    return Drawing(625, 152, body, f"Pigpen chart of two grids and two crosses: {order}")


def _ring(buttons: Mapping[str, str], x: float, y: float, lit: str = "") -> str:
    def edge(button: str) -> tuple[str, int]:
        return (INK, 6) if button == lit else (INK, 1)

    body = _button(
        "Outer", _disc(x, y, 112, "#a7adb7", *edge("Outer")) + _text(x, y + 100, "Outer", 12)
    )
    for at, position in enumerate(POSITIONS):
        angle, colour = radians(60 * at - 60), buttons[position]
        cx, cy = x + 64 * sin(angle), y - 64 * cos(angle)
        face = (
            _disc(cx, cy, 28, COLOURS[colour], *edge(colour))
            + _text(cx, cy + 4, colour, 11)
            + _text(cx, cy - 10, position, 9)
        )
        body += _button(colour, face)
    return body + _button(
        "Inner", _disc(x, y, 27, "#ffffff", *edge("Inner")) + _text(x, y, "Inner", 12)
    )


def ring(buttons: Mapping[str, str] | str, lit: str = "") -> Drawing:
    """The button ring, with the button `lit` heavily outlined."""
    colours, lit = read_ring("buttons", buttons), read_button("lit", lit) if lit else ""
    alt = f"The buttons, clockwise from NW: {', '.join(colours.values())}" + (
        f"; {lit} is marked" if lit else ""
    )
    return Drawing(244, 244, _ring(colours, 122, 122, lit), alt)


def _extra_screen(reading: Reading, page: int, seconds: int, numerals: Sequence[str]) -> str:
    if page < 3:
        written = numeral(
            (reading.module_id, reading.strike_counter)[page - 1] or 0, numerals[page - 1]
        )
        return "".join(
            _text(405, 205 + 26 * at, line, 24, _GLOW) for at, line in enumerate(wrap(written, 14))
        )
    if page == 4:
        strings = [*(reading.substitutions or [None] * 5), None]
        code = (reading.cipher_code or "").rstrip("_")
        return _glyph_rows(strings[seconds % 6] or "", 298, 162, 9, 25, 0.72, _GLOW) + _text(
            405, 250, f"={code}=", 26, _GLOW
        )
    words = [reading.digits or "", reading.word_search or ""][
        :: 1 if reading.digits_left_of_word else -1
    ]
    glyph_y, words_y = (165, 210) if reading.pigpen_on_top else (204, 171)
    return (
        _glyph_rows(reading.pigpen12 or "", 293, glyph_y, 12, 19.3, 0.6, _GLOW)
        + _text(405, words_y, " | ".join(words), 19, _GLOW)
        + _text(405, 250, f"{reading.base24 or ''} | {reading.word or ''}", 19, _GLOW)
    )


def _read_numerals(numerals: object, reading: Reading) -> list[str]:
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
    numerals = _read_numerals(numerals, reading)
    body = _box(14, 14, 516, 82, _SCREEN) + _glyph_rows(
        reading.ciphertext or "", 118, 26, 9, 36, 1, _GLOW
    )
    for slot in range(6):
        body += _disc(197 + 30 * slot, 112, 8, COLOURS["Green"] if slot < done else _SCREEN, GREY)
        body += _text(197 + 30 * slot, 112, "✓" if slot < done else "", 12)
    body += _ring(reading.buttons, 136, 246) if reading.buttons else ""
    body += _button(
        "Next page",
        _box(280, 140, 250, 140, _SCREEN) + _extra_screen(reading, page, seconds, numerals),
    )
    page_keys = ""
    for number in range(1, 5):
        x, on = 330 + 30 * number, number == page
        page_keys += _button(
            f"Page {number}",
            _disc(x, 298, 11, _GLOW if on else _SCREEN, GREY)
            + _text(x, 298, number, 12, INK if on else GREY),
        )
    body += _box(355, 322, 100, 36, _SCREEN) + _text(
        405, 340, f"{seconds // 60:02}:{seconds % 60:02}", 24, "#ff6b61"
    )
    alt = f"Unfair's Cruel Revenge: 18 Pigpen glyphs on top, a ring of buttons, and the extra screen on page {page}"
    caption = _text(405, 298, f"page {page} of 4", 14, _GLOW)
    return Drawing(544, 374, body, alt, _CASE, page_keys, caption)


def fac_face(stage: Stage | None, owed: int = 0) -> Drawing:
    """Forget Any Color showing a stage; with None it is blank, and the nixies count what is owed."""
    if stage is not None:
        check_kind("stage", stage, Stage, "a fac.Stage, or None")
    owed = parsing.whole_number("owed", owed)
    body = _box(20, 18, 250, 60, _SCREEN) + _text(
        145, 48, stage.display if stage else "", 44, _GLOW
    )
    gear = COLOURS[stage.gear_color] if stage else GREY
    body += f'<circle cx="335" cy="58" r="38" fill="{gear}" stroke="{gear}" stroke-width="16" stroke-dasharray="13.5 10.4"/>'
    body += (
        _text(335, 52, stage.gear_digit, 30) + _text(335, 76, stage.gear_color, 12) if stage else ""
    )
    for at in range(3):
        colour = stage.cylinders[at] if stage else ""
        body += _box(20 + 62 * at, 120, 54, 110, COLOURS.get(colour, GREY), 20)
        body += _text(47 + 62 * at, 175, colour, 13) + _text(
            47 + 62 * at, 244, "LMR"[at], 13, _GLOW
        )
    for at, (side, digit) in enumerate(
        zip(("Left", "Right"), stage.nixies if stage else divmod(owed % 100, 10), strict=True)
    ):
        x = 220 + 66 * at
        body += _button(
            side,
            _box(x, 120, 58, 110, _SCREEN, 26)
            + _text(x + 29, 175, digit, 52, "#ffab4a")
            + _text(x + 29, 244, side, 13, _GLOW),
        )
    body += _button(
        "Key",
        _disc(376, 190, 18, "#d9b95b", INK)
        + _box(373, 178, 6, 24, INK, 2)
        + _text(376, 244, "Key", 13, _GLOW),
    )
    alt = "Forget Any Color, blank"
    if stage:
        alt = (
            f"Forget Any Color: display {stage.display}, cylinders {', '.join(stage.cylinders)}, "
            f"{stage.gear_color} gear with {stage.gear_digit}, nixies {stage.nixies[0]} and {stage.nixies[1]}"
        )
    return Drawing(408, 262, body, alt, _CASE)
