"""Pigpen glyphs, their chart and their keypad."""

from collections.abc import Mapping

from ... import parsing
from ...ciphers import ALPHABET
from ...ciphers.text import read_alphabet, read_letter, read_letters
from ...ui.drawing import Drawing, svg_box, svg_button, svg_disc, svg_text
from ...ui.style import BLUE, INK, PALE_BLUE
from ..pigpen import GLYPHS, TEXTBOOK_GLYPHS, Glyph

_STROKES = {
    "L": "M0 0V20", "T": "M0 0H20", "R": "M20 0V20", "B": "M0 20H20",
    "v": "M0 0L10 20L20 0", ">": "M0 0L20 10L0 20", "<": "M20 0L0 10L20 20", "^": "M0 20L10 0L20 20",
}  # fmt: skip
_DOTS = {"v": (10, 6), ">": (6, 10), "<": (14, 10), "^": (10, 14)}
_SPOKEN = {"L": "left", "T": "top", "R": "right", "B": "bottom", "v": "wedge pointing down",
           ">": "wedge pointing right", "<": "wedge pointing left", "^": "wedge pointing up"}  # fmt: skip


def svg_glyph(glyph: Glyph, x: float, y: float, scale: float = 1, colour: str = INK) -> str:
    strokes = "".join(_STROKES[part] for part in glyph.shape)
    dot = svg_disc(*_DOTS.get(glyph.shape, (10, 10)), 2.3, colour) if glyph.dotted else ""
    return (
        f'<g transform="translate({x:.0f} {y:.0f}) scale({scale})"><path d="{strokes}" fill="none" '
        f'stroke="{colour}" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>{dot}</g>'
    )


def glyph_rows(
    text: str, x: float, y: float, per_row: int, pitch: float, scale: float, colour: str
) -> str:
    return "".join(
        svg_glyph(
            GLYPHS[letter], x + at % per_row * pitch, y + at // per_row * pitch, scale, colour
        )
        for at, letter in enumerate(text)
    )


def described(text: str, chart: Mapping[str, Glyph]) -> str:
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
        body += svg_glyph(chart[letter], x, y) + (
            svg_text(x + 10, y + 34, letter, 14, BLUE) if labels else ""
        )
    rows = max(-(-len(text) // 18), 1)
    return Drawing(
        8 + 36 * min(max(len(text), 1), 18),
        6 + rows * line,
        body,
        f"Pigpen glyphs: {described(text, chart)}",
    )


def keypad(alphabet: str = ALPHABET, textbook: bool = False) -> Drawing:
    body = ""
    for at, (letter, glyph) in enumerate(dealt(alphabet, textbook).items()):
        x, y = 6 + at // 2 * 46, 6 + at % 2 * 42
        face = (
            svg_box(x, y, 42, 38, "#e7e5dc")
            + svg_glyph(glyph, x + 7, y + 9, 0.9)
            + svg_text(x + 35, y + 29, letter, 10, BLUE)
        )
        body += svg_button(letter, face)
    body += svg_button(
        "Delete", svg_box(604, 6, 54, 80, "#e7e5dc") + svg_text(631, 46, "Delete", 12)
    )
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
        body += svg_disc(x, y + 2, 16, PALE_BLUE, BLUE, 2) if letter == lit else ""
        body += svg_text(x, y, letter, 18, BLUE) + (
            svg_disc(x, y + 14, 2.5, INK) if glyph.dotted else ""
        )
    order = (
        ", ".join(f"{letters[a]} to {letters[z]}" for a, z in ((0, 8), (9, 17), (18, 21), (22, 25)))
        if textbook
        else f"plain and dotted letters alternating from {letters[0]}, {letters[1]}"
    )
    return Drawing(625, 152, body, f"Pigpen chart of two grids and two crosses: {order}")
