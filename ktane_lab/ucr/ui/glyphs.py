"""Pigpen glyphs, their chart and their keypad."""

from collections.abc import Mapping

from ... import parsing
from ...ciphers import ALPHABET
from ...ciphers.text import read_alphabet, read_letter, read_letters
from ...ui.drawing import Drawing, svg_box, svg_button, svg_disc, svg_text
from ...ui.style import BLUE, INK, MONO, PALE_BLUE
from ..pigpen import GLYPHS, SHAPE_NAMES, TEXTBOOK_GLYPHS, UNREAD, Glyph

_STROKES = {
    "L": "M0 0V20", "T": "M0 0H20", "R": "M20 0V20", "B": "M0 20H20",
    "v": "M0 0L10 20L20 0", ">": "M0 0L20 10L0 20", "<": "M20 0L0 10L20 20", "^": "M0 20L10 0L20 20",
}  # fmt: skip
_DOTS = {"v": (10, 6), ">": (6, 10), "<": (14, 10), "^": (10, 14)}


def svg_glyph(glyph: Glyph, x: float, y: float, scale: float = 1, colour: str = INK) -> str:
    strokes = "".join(_STROKES[part] for part in glyph.shape)
    dot = svg_disc(*_DOTS.get(glyph.shape, (10, 10)), 2.3, colour) if glyph.dotted else ""
    return (
        f'<g transform="translate({x:.0f} {y:.0f}) scale({scale})"><path d="{strokes}" fill="none" '
        f'stroke="{colour}" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>{dot}</g>'
    )


def svg_letter(
    letter: str, chart: Mapping[str, Glyph], x: float, y: float, scale: float = 1, colour: str = INK
) -> str:
    """Draw a letter's glyph, or a question mark for one that was not read."""
    if letter == UNREAD:
        return svg_text(x + 10 * scale, y + 10 * scale, UNREAD, round(24 * scale), colour)
    return svg_glyph(chart[letter], x, y, scale, colour)


def glyph_rows(
    text: str, x: float, y: float, per_row: int, pitch: float, scale: float, colour: str
) -> str:
    return "".join(
        svg_letter(
            letter, GLYPHS, x + at % per_row * pitch, y + at // per_row * pitch, scale, colour
        )
        for at, letter in enumerate(text)
    )


def described(text: str, chart: Mapping[str, Glyph]) -> str:
    """Alt text that gives the glyphs' spoken names, and not their letters."""
    return "; ".join(
        "not read" if c == UNREAD else SHAPE_NAMES[chart[c].shape] + " dot" * chart[c].dotted
        for c in text
    )


def dealt(alphabet: str, textbook: bool) -> dict[str, Glyph]:
    """Give each letter its glyph, when an alphabet is written into the textbook's or module's chart."""
    chart = TEXTBOOK_GLYPHS if parsing.yes_or_no("textbook", textbook or False) else GLYPHS
    return dict(zip(read_alphabet("alphabet", alphabet), chart.values(), strict=True))


_KEY, _PITCH, _KEY_FACE = 44, 47, "#e7e5dc"


def glyphs(
    text: str, labels: bool = False, alphabet: str = ALPHABET, textbook: bool = False
) -> Drawing:
    """Draw a text in the module's Pigpen or the `textbook`'s, with its letters below if `labels`."""
    letters = read_letters("text", text)
    # Among capitals alone, as in a Reading, "?" is an unread glyph and keeps its place.
    shown = text if text.replace(UNREAD, "") == letters else letters
    return glyphs_with_one_lit(shown, dealt(alphabet, textbook), labels)


def glyphs_with_one_lit(
    text: str, chart: Mapping[str, Glyph], labels: bool, lit: int | None = None
) -> Drawing:
    body, line = "", 54 if labels else 38
    for at, letter in enumerate(text):
        x, y = 12 + at % 18 * 36, 12 + at // 18 * line
        body += svg_box(x - 7, y - 7, 34, line - 2, PALE_BLUE) if at == lit else ""
        body += svg_letter(letter, chart, x, y) + (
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
    """Draw the keys in columns of two. Where they take clicks, the columns wrap to fit a phone."""
    keys = [
        svg_button(
            letter,
            svg_box(0, at % 2 * _PITCH, _KEY, _KEY, _KEY_FACE)
            + svg_glyph(glyph, 7, at % 2 * _PITCH + 11, 0.9)
            + svg_text(36, at % 2 * _PITCH + 34, letter, 11, INK),
        )
        for at, (letter, glyph) in enumerate(dealt(alphabet, textbook).items())
    ]
    height = _PITCH + _KEY
    delete = svg_box(0, 0, _KEY, height, _KEY_FACE) + svg_text(_KEY / 2, height / 2, "Delete", 11)
    columns = [*map(str.__add__, keys[::2], keys[1::2]), svg_button("Delete", delete)]
    body = "".join(
        f'<g transform="translate({6 + at * _PITCH} 6)">{column}</g>'
        for at, column in enumerate(columns)
    )
    alt = "A keypad of the 26 Pigpen glyphs"
    drawn = Drawing(9 + len(columns) * _PITCH, height + 12, body, alt)
    opening = f'<svg width="{_KEY}" height="{height}" font-family="{MONO}" text-anchor="middle" overflow="visible">'
    drawn.svg = (
        f'<div role="group" aria-label="{alt}" style="display:flex;flex-wrap:wrap;gap:6px 3px">'
        f"{''.join(f'{opening}{column}</svg>' for column in columns)}</div>"
    )
    return drawn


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
