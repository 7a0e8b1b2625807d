"""One pair's move in Playfair's square or Four Square's four, drawn with arrows."""

from collections.abc import Sequence

from ...ui.drawing import Drawing, svg_text
from ...ui.style import AMBER, BLUE, GREY, INK, PALE_AMBER, PALE_BLUE
from ..base import Cell, Grid, Move

_CELL, _MARGIN, _GAP = 38, 22, 22
_SQUARE = 5 * _CELL + _GAP
_ASIDE = 13  # How far an arrow keeps from the middle of a cell, where the letter is.
_LEGEND = 20

Point = tuple[float, float]


def _centre(cell: Cell) -> Point:
    square, row, column = cell
    return (
        _MARGIN + square % 2 * _SQUARE + (column + 0.5) * _CELL,
        _MARGIN + square // 2 * _SQUARE + (row + 0.5) * _CELL,
    )


def _frame(cell: Cell, fill: str, edge: str, inset: int = 0, look: str = "") -> str:
    (x, y), side = _centre(cell), _CELL - 2 * inset
    return (
        f'<rect x="{x - side / 2}" y="{y - side / 2}" width="{side}" height="{side}" '
        f'fill="{fill}" stroke="{edge}" {look}/>'
    )


def _arrow(start: Point, end: Point) -> str:
    return (
        f'<path d="M{start[0]} {start[1]}L{end[0]} {end[1]}" stroke="{INK}" stroke-width="2" '
        'marker-end="url(#head)"/>'
    )


def _arrows(move: Move, found: Cell, taken: Cell) -> str:
    """Draw one letter's way. One that goes round the edge leaves the square and comes back in."""
    (x1, y1), (x2, y2) = _centre(found), _centre(taken)
    across, down = (x2 > x1) - (x2 < x1), (y2 > y1) - (y2 < y1)

    def beside(x: float, y: float, ahead: float) -> Point:
        return x + across * ahead + _ASIDE * abs(down), y + down * ahead + _ASIDE * abs(across)

    if move.rule != "rectangle" and abs(x2 - x1) + abs(y2 - y1) > _CELL:
        leaving = _arrow(beside(x1, y1, -4), beside(x1, y1, -34))
        return leaving + _arrow(beside(x2, y2, 34), beside(x2, y2, 6))
    return _arrow(beside(x1, y1, 4), beside(x2, y2, -6)) if found != taken else ""


def square_arrows(grids: Sequence[Grid], move: Move) -> Drawing:
    """Draw the squares, with an arrow from each letter of the pair to the letter that it becomes."""
    letters = {
        (square, row, column): letter
        for square, grid in enumerate(grids)
        for row, line in enumerate(grid.rows)
        for column, letter in enumerate(line)
    }
    body = (
        '<marker id="head" markerWidth="5" markerHeight="5" refX="3.5" refY="2.5" orient="auto">'
        f'<path d="M0 0L5 2.5L0 5z" fill="{INK}"/></marker>'
    )
    body += "".join(_frame(cell, "none", GREY, look='stroke-width="0.6"') for cell in letters)
    body += "".join(_frame(cell, PALE_AMBER, "none") for cell in move.found)
    body += "".join(_frame(cell, PALE_BLUE, BLUE, 3, 'stroke-width="2"') for cell in move.taken)
    dashed = 'stroke-width="2" stroke-dasharray="5 3"'
    body += "".join(_frame(cell, "none", AMBER, 0, dashed) for cell in move.found)
    body += "".join(svg_text(*_centre(cell), letter, 24) for cell, letter in letters.items())
    body += "".join(_arrows(move, *cells) for cells in zip(move.found, move.taken, strict=True))
    side = 2 * _MARGIN + (_SQUARE if len(grids) == 1 else 2 * _SQUARE) - _GAP
    body += svg_text(side / 2, side + 4, "dashed: found  ·  solid: taken", 12)
    rows = "; ".join(f"{grid.name}: {' '.join(map(''.join, grid.rows))}" for grid in grids)
    alt = f"{rows}. {move.before} becomes {move.after}."
    return Drawing(side, side + _LEGEND, body, alt, scale=1 if len(grids) == 1 else 0.72)
