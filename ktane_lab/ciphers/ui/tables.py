"""A cipher's working as tables. Everything here is read from its Explanation."""

from collections.abc import Collection, Sequence

from ... import parsing
from ...ui.markup import (
    NOTHING,
    Tabular,
    View,
    aside,
    beside,
    callout,
    mono,
    stack,
    tag,
    two_by_two,
)
from ...ui.style import MARKS, Mark
from ...ui.tables import Marks, excerpt, letter_rows, letter_rows_round, named_part, table
from .. import Explanation
from ..base import Cell, Grid, Move
from .square_arrows import square_arrows

_SQUARE_RULES = ("row", "column", "rectangle", "double", "omitted", "single")
_TALL = 27  # A running key's table: its header and 26 rows.
_ROWS_IN_SIGHT, _COLUMNS_IN_SIGHT = 7, 24


def _marks(move: Move | None) -> dict[Cell, Mark]:
    if not move:
        return {}
    marks: dict[Cell, Mark] = dict.fromkeys(move.found, "found")
    return marks | {cell: "both" if cell in move.found else "taken" for cell in move.taken}


def grid_table(
    grid: Grid,
    number: int = 0,
    move: Move | None = None,
    hidden: Collection[Cell] = (),
    keep: Collection[int] = (),
    blank: str = "·",
) -> View:
    """`hidden` cells are shown as still to be filled; `keep` limits the rows."""
    rows = [row for row in range(len(grid.rows)) if not keep or row in keep]
    lit, cells = _marks(move), []
    marks: dict[tuple[int, int], Mark] = {}
    for line, row in enumerate(rows):
        cells.append(
            [
                blank if (number, row, at) in hidden else letter
                for at, letter in enumerate(grid.rows[row])
            ]
        )
        for column, letter in enumerate(grid.rows[row]):
            if mark := lit.get((number, row, column), None if letter else "unused"):
                marks[line, column] = mark
    index = [grid.row_labels[row] for row in rows] if grid.row_labels else None
    content = Tabular(cells, list(grid.column_labels) or None, index)
    return table(content, grid.name, marks=marks, letters=True, header=bool(grid.column_labels))


def arranged(views: Sequence[View]) -> View:
    """Four squares stand two by two; any other number side by side."""
    return two_by_two(*views) if len(views) == 4 else beside(*views)


def grid_tables(grids: Sequence[Grid]) -> View:
    return arranged([grid_table(grid) for grid in grids])


def _rows_used(grid: Grid, moves: Sequence[Move]) -> set[int]:
    if len(grid.rows) != _TALL or not all(move.key for move in moves):
        return set()
    return {0} | {row for move in moves for _, row, _ in (*move.found, *move.taken)}


def _grid_at(grid: Grid, number: int, move: Move, unfilled: Collection[Cell]) -> View:
    """Draw a grid at one move. Of a transposition's large grid, draw the part round that move."""
    cells = [cell for cell in (*move.found, *move.taken) if cell[0] == number]
    if move.rule != "move" or not cells:
        return grid_table(grid, number, move, unfilled, _rows_used(grid, [move]))
    (_, row, column), height, width = cells[0], len(grid.rows), len(grid.rows[0])
    rows = excerpt(height, row, _ROWS_IN_SIGHT)
    columns = excerpt(width, column, _COLUMNS_IN_SIGHT)
    down, across = slice(rows.start, rows.stop), slice(columns.start, columns.stop)
    part = Grid(
        grid.name + named_part("rows", rows, height) + named_part("columns", columns, width),
        [letters[across] for letters in grid.rows[down]],
        grid.row_labels[down],
        grid.column_labels[across],
    )

    def in_the_part(cells: Collection[Cell]) -> tuple[Cell, ...]:
        return tuple(
            (owner, row - rows.start, column - columns.start)
            for owner, row, column in cells
            if row in rows and column in columns
        )

    moved = move._replace(found=in_the_part(move.found), taken=in_the_part(move.taken))
    return grid_table(part, number, moved, set(in_the_part(unfilled)))


def _strip(working: Explanation, step: int) -> View:
    move = working.moves[step - 1] if step else None
    names = ["plain", "cipher"][:: 1 if working.encrypting else -1]
    rows: dict[str, Sequence[str]] = {names[0]: working.text}
    if any(each.key for each in working.moves):
        rows["key"] = [
            each.key if at < (step or len(working.moves)) else ""
            for at, each in enumerate(working.moves)
        ]
    rows[names[1]] = working.after(step) if move else working.result
    if not move:
        return letter_rows(rows, "The message")
    marks = move_marks(move, 0, len(rows) - 1)
    return letter_rows_round(move.sources + move.targets, rows, "The message", marks)


def move_marks(move: Move, text_row: int, result_row: int) -> Marks:
    """Light a move's letters in the row of the text, and in the row of the result."""
    marks: dict[tuple[int, int], Mark] = {(text_row, at): "found" for at in move.sources}
    return marks | {(result_row, at): "taken" for at in move.targets}


def moves_table(moves: Sequence[Move]) -> View:
    columns = {
        "from": [move.before for move in moves],
        "key": [move.key for move in moves],
        "to": [move.after for move in moves],
        "why": [move.why for move in moves],
    }
    return table({name: column for name, column in columns.items() if any(column)})


def explanation_view(
    working: Explanation,
    step: int = 0,
    strip: bool | View = True,
    counted_as: tuple[int, int] | None = None,
    name: str = "",
) -> View:
    """Show the grids and the two texts: finished, or as they stand at one `step`, counted from 1.

    If this cipher is one of several, `counted_as` is the step and the last step among them all,
    `name` says which it is, and `strip` may be a view of them all, to stand in for the two texts.
    """
    step = parsing.whole_number("step", step or 0, -(10**9), 10**9)
    if not working.moves:
        return callout("There are no letters to work on yet.")
    step = min(max(step, 0), len(working.moves))
    if not step:
        grids = [grid_table(grid, keep=_rows_used(grid, working.moves)) for grid in working.grids]
        return beside(arranged(grids), _strip(working, 0))
    move = working.moves[step - 1]
    unfilled = {
        cell for later in working.moves[step:] if later.rule == "move" for cell in later.taken
    }
    grids = [_grid_at(grid, number, move, unfilled) for number, grid in enumerate(working.grids)]
    picture = arranged(grids)
    if move.rule in _SQUARE_RULES:
        drawn = square_arrows(working.grids, move)
        picture = View(drawn.html, drawn.text, picture.tables)
    found = tag("span", f"{MARKS['found']};padding:0 5px", mono(move.before))
    taken = tag("span", f"{MARKS['taken']};padding:0 5px", mono(move.after))
    number, last = counted_as or (step, len(working.moves))
    title = tag("b", "", f"{name}\u2003") if name else ""
    counter = aside(f"Step {number} of {last}: ")
    why = callout(title, counter, found, " → ", taken, f"\u2003{move.why}")
    if not isinstance(strip, View):
        strip = _strip(working, step) if strip else NOTHING
    return stack(why, beside(picture, strip))


def empty_grids(working: Explanation) -> View:
    """The working's grids with nothing in them, for a pupil to fill."""
    if working.moves[0].key:
        return NOTHING
    views = []
    for number, grid in enumerate(working.grids):
        cells = {
            (number, row, at) for row, letters in enumerate(grid.rows) for at in range(len(letters))
        }
        if (
            working.moves[0].rule == "move"
        ):  # The labels are the key, which may be the pupil's to find.
            grid = grid._replace(
                row_labels=[" "] * len(grid.rows), column_labels=[" "] * len(grid.rows[0])
            )
        views.append(grid_table(grid, number, hidden=cells, blank=""))
    return arranged(views)
