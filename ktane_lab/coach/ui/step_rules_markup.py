"""The pieces from which a rule's card is built. Their look is in step_rules.css."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from ...ui.markup import Tabular, View, as_html


def element(name: str, look: str, *contents: object, **attributes: object) -> View:
    """Make an element with a class for each word of `look`. Only a View is taken as markup."""
    if look:
        attributes["class"] = " ".join(f"kl-rule-{word}" for word in look.split())
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items()
    )
    return View(f"<{name}{written}>{''.join(map(as_html, contents))}</{name}>")


def led(lead: str, text: str) -> View:
    """Put a few bold words before a text."""
    return element("span", "", element("b", "", lead), f" {text}")


def steps(*each: object) -> View:
    if len(each) == 1:
        return element("p", "", *each)
    return element("ol", "steps", *(element("li", "", step) for step in each))


def points(*each: object) -> View:
    """List things that have no order."""
    return element("ul", "points", *(element("li", "", point) for point in each))


def trap(text: str) -> View:
    return element("p", "trap", text)


def remark(*contents: object) -> View:
    return element("p", "remark", *contents)


def _row(heading: object, cells: Iterable[object]) -> View:
    data = (element("td", "", cell) for cell in cells)
    return element("tr", "", element("th", "", heading, scope="row"), *data)


def headings(columns: Iterable[object]) -> View:
    cells = (
        element("th", "", name, scope="col") if name else View("<td></td>") for name in columns
    )
    return element("thead", "", element("tr", "", *cells))


def table(name: str, look: str, content: Tabular, corner: str = "") -> View:
    """Head each row with its index or, if there is none, with its first cell."""
    columns, rows = content.columns, content.rows
    if content.index is not None:
        columns = [corner, *(columns or ())]
        rows = [[label, *cells] for label, cells in zip(content.index, rows, strict=True)]
    body = element("tbody", "", *(_row(first, rest) for first, *rest in rows))
    parts = [headings(columns), body] if columns else [body]
    return element("table", f"table {look}", *parts, aria_label=name)


def strip(name: str, rows: Mapping[str, Sequence[object]], width: int = 13) -> View:
    """Set long rows one under another, cut into pieces that wrap where there is no room."""
    length = max(map(len, rows.values()))
    pieces = (
        Tabular([[label, *cells[at : at + width]] for label, cells in rows.items()])
        for at in range(0, length, width)
    )
    return element("div", "strip", *(table(name, "cells", piece) for piece in pieces))
