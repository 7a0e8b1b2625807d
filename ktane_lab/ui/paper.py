"""The parts of a printed sheet, which are tighter than a notebook's and never wrap into bands."""

from collections.abc import Iterable, Sequence

from ..recipe import Recipe
from .markup import View, tag

_LINE = "border:0.5pt solid"
_FONT = "Arial,Helvetica,'Liberation Sans',sans-serif"  # All three have the same widths.


def sheet(title: str, *parts: View, points: float = 7.5) -> View:
    """Make one side of paper."""
    top = tag("h1", "font-size:12pt;margin:0 0 1mm;border-bottom:1.5pt solid", title)
    return tag("article", f"font:{points}pt/1.17 {_FONT}", top, *parts)


def part(title: str, *contents: View) -> View:
    top = tag("h2", "font-size:115%;font-weight:bold;margin:0 0 0.4mm", title)
    return tag("section", "margin:0 0 1.8mm;break-inside:avoid", top, *contents)


def note(*words: object) -> View:
    return tag("div", "margin:0.5mm 0", *words)


def bold(words: object) -> View:
    return tag("b", "", words)


def steps(recipe: Recipe) -> View:
    items = [tag("li", "", step) for step in recipe.steps]
    listed = tag("ol", "margin:0;padding-left:1.5em", *items) if items[1:] else note(*recipe.steps)
    return tag("div", "", listed, note(bold("Watch out: "), recipe.trap))


def side_by_side(*parts: View, widths: str = "", gap_mm: float = 4) -> View:
    widths = widths or f"repeat({len(parts)},1fr)"
    style = f"display:grid;grid-template-columns:{widths};gap:0 {gap_mm}mm;align-items:start"
    return tag("div", style, *(tag("div", "", one) for one in parts))


def in_columns(count: int, parts: Iterable[View]) -> View:
    """Let the parts flow down one column and into the next, as in a newspaper."""
    return tag("div", f"columns:{count};column-gap:4mm;margin-bottom:1mm", *parts)


def ruled(
    headings: Sequence[object],
    rows: Iterable[Iterable[object]],
    align: str = "left",
    row_mm: float = 0,
    widths: Sequence[str] = (),
) -> View:
    """Make a ruled table. `row_mm` leaves room to write, and `widths` are the first columns'."""
    cell = f"{_LINE};padding:0.15mm 0.6mm;text-align:{align}"
    sizes = [*(f";width:{width}" for width in widths), *[""] * len(headings)]
    top = [tag("th", cell + sizes[at], heading) for at, heading in enumerate(headings)]
    body = [
        tag("tr", f"height:{row_mm}mm", *(tag("td", cell, value) for value in row)) for row in rows
    ]
    layout = "fixed" if widths else "auto"
    style = f"border-collapse:collapse;width:100%;margin:0.5mm 0;font:inherit;table-layout:{layout}"
    return tag("table", style, tag("tr", "", *top), *body)


def to_fill(
    labels: Iterable[object], columns: int, row_mm: float, label_mm: int = 24, corner: str = "Place"
) -> View:
    """Make labelled rows of empty cells, under their place numbers."""
    rows = [[label, *[""] * columns] for label in labels]
    return ruled([corner, *range(1, columns + 1)], rows, "center", row_mm, [f"{label_mm}mm"])


def blanks(*labels: str) -> View:
    """Make a row of boxes, each with a label and room to write."""
    return ruled(labels, [[""] * len(labels)], "center", 7)
