"""The pictures that panels redraw: Alberti's disc and a letter's trail. They are SVG, to be quick."""

from math import ceil, cos, sin, tau

from ... import parsing
from ...ciphers import ALPHABET, Alberti, Explanation
from ...ciphers.base import Move
from ...errors import InputError, check_kind
from ...ucr import Solution
from ...ui.drawing import Drawing, svg_disc, svg_text
from ...ui.style import AMBER, BLUE, GREY, PALE_AMBER, PALE_BLUE, Mark

# A lit letter differs in its border as well as in its colour.
_LOOKS: dict[Mark, str] = {
    "found": f'fill="{PALE_AMBER}" stroke="{AMBER}" stroke-dasharray="4 2"',
    "taken": f'fill="{PALE_BLUE}" stroke="{BLUE}"',
}
_DISC, _DISCS_IN_A_ROW = 280, 3  # the side of one disc's square
_LABELS, _ACROSS, _DOWN = 150, 34, 70  # a trail's room for its labels, each letter and each row


def links_of(working: Explanation) -> list[tuple[int, int]]:
    """Pair each place of the text with the place of the result that its letter goes to."""
    return [pair for move in working.moves for pair in zip(move.sources, move.targets, strict=True)]


def read_place(field: str, place: object, text: str) -> int:
    if not text:
        raise InputError(field, "the text has no letters to draw")
    return parsing.whole_number(field, place, 1, len(text))


def _letter(x: float, y: float, letter: str, mark: Mark | None, size: int) -> str:
    if not mark:
        return svg_text(x, y, letter, size)
    circle = f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{size - 4}" stroke-width="2" {_LOOKS[mark]}/>'
    return circle + svg_text(x, y, letter, size)


def _setting(cipher: Alberti, move: Move) -> list[str]:
    return [
        f"anchor {cipher.anchor} at key {move.key}",
        f"inner {move.before}",
        f"faces outer {move.after}",
    ]


def _disc(x: float, y: float, cipher: Alberti, move: Move) -> str:
    marks: dict[str, Mark] = {move.key: "found", move.after: "taken"}
    body = "".join(svg_disc(x, y, radius, "none", GREY) for radius in (134, 106, 78))
    for at, (outer, inner) in enumerate(zip(ALPHABET, cipher.rows()[1][move.key], strict=True)):
        across, up = sin(tau * at / 26), cos(tau * at / 26)
        for radius, letter in (120, outer), (92, inner):
            body += _letter(x + radius * across, y - radius * up, letter, marks.get(outer), 15)
    for down, words in zip((-20, 10, 28), _setting(cipher, move), strict=True):
        body += svg_text(x, y + down, words, 13)
    return body


def discs(cipher: Alberti, ciphertext: str, first: int = 1, count: int = 3) -> Drawing:
    """Draw Alberti's disc as it stands for `count` letters of a ciphertext, from letter `first`."""
    check_kind("cipher", cipher, Alberti, "a ciphers.Alberti")
    working = cipher.explain(ciphertext)
    first = read_place("first", first, working.text)
    moves = working.moves[first - 1 :][: parsing.whole_number("count", count, 1)]
    body = ""
    for at, move in enumerate(moves):
        row, column = divmod(at, _DISCS_IN_A_ROW)
        body += _disc(_DISC * (column + 0.5), _DISC * (row + 0.5), cipher, move)
    alt = "Alberti's disc: " + "; ".join(" ".join(_setting(cipher, move)) for move in moves)
    columns, rows = min(len(moves), _DISCS_IN_A_ROW), ceil(len(moves) / _DISCS_IN_A_ROW)
    return Drawing(_DISC * columns, _DISC * rows, body, alt)


def _centre(row: int, place: int) -> tuple[int, int]:
    return _LABELS + 24 + _ACROSS * place, 24 + _DOWN * row


def _wire(row: int, source: int, target: int, lit: bool) -> str:
    (x1, y1), (x2, y2) = _centre(row, source), _centre(row + 1, target)
    look = f'stroke="{BLUE}" stroke-width="3.5"' if lit else f'stroke="{GREY}" opacity="0.6"'
    return f'<line x1="{x1}" y1="{y1 + 12}" x2="{x2}" y2="{y2 - 12}" {look}/>'


def letter_trail(solution: Solution, place: int = 1) -> Drawing:
    """Draw one letter of the top screen, followed through every cipher."""
    check_kind("solution", solution, Solution, "what ucr.solve gives")
    if not solution.steps:
        raise InputError("solution", "no cipher was undone, so there is no trail to draw")
    top_screen = solution.steps[0].text
    trail, body = [read_place("place", place, top_screen) - 1], ""
    for row, step in enumerate(solution.steps):
        links = dict(links_of(step.explain()))
        for source, target in links.items():
            body += _wire(row, source, target, lit=source == trail[row])
        trail.append(links[trail[row]])

    rows = [("top screen", top_screen), *((s.layer.name, s.output) for s in solution.steps)]
    for row, (label, text) in enumerate(rows):
        body += f'<g text-anchor="end">{svg_text(_LABELS, _centre(row, 0)[1], label, 14)}</g>'
        mark: Mark = "taken" if row else "found"
        for at, letter in enumerate(text):
            body += _letter(*_centre(row, at), letter, mark if at == trail[row] else None, 17)
    path = ", then ".join(
        f"{text[at]} at place {at + 1}" for (_, text), at in zip(rows, trail, strict=True)
    )
    right, bottom = _centre(len(rows) - 1, len(top_screen) - 1)
    return Drawing(right + 24, bottom + 24, body, f"One letter through the ciphers: {path}")
