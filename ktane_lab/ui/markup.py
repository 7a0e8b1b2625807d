"""HTML for a notebook's output. Every string is escaped; only a View is taken as markup."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from io import BytesIO
from typing import TYPE_CHECKING, Any

from .style import COLOURS, MONO, TONES, WASH, Tone, text_colour, themed, variable_of

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Tabular:
    """A table's contents, as plain data. pandas is loaded only if its `frame` is asked for."""

    rows: Sequence[Sequence[object]]
    columns: Sequence[object] | None = None
    index: Sequence[object] | None = None
    index_name: str = ""
    source: "pd.DataFrame | None" = None  # the DataFrame that it was read from, if any

    @cached_property
    def frame(self) -> "pd.DataFrame":
        import pandas as pd

        if self.source is not None:
            return self.source
        labels: dict[str, Any] = {"index": self.index, "columns": self.columns}
        frame = pd.DataFrame([list(row) for row in self.rows], **labels, dtype=object)
        return frame.rename_axis(self.index_name or None)


class View:
    """Something to look at. `frames` are the tables in it, as pandas DataFrames."""

    def __init__(self, html: str, text: str = "", tables: Sequence[Tabular] = ()) -> None:
        self.html, self.text, self.tables = html, text, tuple(tables)

    @property
    def frames(self) -> tuple["pd.DataFrame", ...]:
        return tuple(table.frame for table in self.tables)

    def _repr_html_(self) -> str:
        # A one-column grid never grows wider than its panel, whatever is in it.
        style = "line-height:1.45;display:grid;grid-template-columns:minmax(0,1fr)"
        return f'<div style="{style}"><div>{self.html}</div></div>'

    def __repr__(self) -> str:
        return self.text or "(shown as HTML)"


NOTHING = View("")


def as_html(content: object) -> str:
    return content.html if isinstance(content, View) else escape(str(content))


def tag(name: str, style: str, *contents: object) -> View:
    views = [content for content in contents if isinstance(content, View)]
    opening = f'{name} style="{style}"' if style else name
    return View(
        f"<{opening}>{''.join(map(as_html, contents))}</{name}>",
        ""
        if any(view.tables for view in views)
        else "".join(c.text if isinstance(c, View) else str(c) for c in contents),
        [table for view in views for table in view.tables],
    )


def stack(*parts: object) -> View:
    return tag(
        "div", "", *(tag("div", "margin:0 0 8px", part) for part in parts if part is not NOTHING)
    )


def beside(*parts: object) -> View:
    style = "display:inline-block;vertical-align:top;max-width:100%;margin:0 16px 4px 0"
    return tag("div", "", *(tag("div", style, part) for part in parts))


def two_by_two(*parts: object) -> View:
    """Keep four parts in a square, however little room there is."""
    cells = [tag("div", "display:table-cell;padding:0 12px 4px 0", part) for part in parts]
    rows = (tag("div", "display:table-row", *cells[at : at + 2]) for at in (0, 2))
    return tag("div", "display:table", *rows)


def mono(text: object) -> View:
    return tag("span", f"font-family:{MONO};font-size:110%;word-wrap:break-word", text)


def heading(text: str) -> View:
    return tag("div", "font-weight:bold;font-size:115%;margin:14px 0 0", text)


def aside(*contents: object) -> View:
    return tag("span", "opacity:0.8", *contents)


def callout(*contents: object, tone: Tone = "plain") -> View:
    (colour, sign), variable = TONES[tone], variable_of(tone)
    style = (
        f"border-left:4px solid;{themed('border-color', variable, colour)};"
        f"{themed('background-color', f'{variable}-wash', WASH)};"
        "border-radius:0 8px 8px 0;padding:7px 12px;word-wrap:break-word"
    )
    return tag("div", style, tag("b", text_colour(tone), f"{sign} ") if sign else "", *contents)


def folded(title: str, content: View) -> View:
    """Hide a view behind a title, until the reader opens it."""
    return tag("details", "", tag("summary", "cursor:pointer", title), content)


def link(text: str, address: str, download: str = "") -> View:
    how = f'download="{escape(download)}" ' if download else ""
    return View(
        f'<a href="{escape(address)}" {how}style="text-decoration:underline">{escape(text)}</a>',
        text,
    )


def data_uri(content: bytes, kind: str) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def image(content: bytes, kind: str, alt: str, width: float) -> View:
    source = data_uri(content, f"image/{kind}")
    return View(
        f'<img src="{source}" alt="{escape(alt)}" width="{width:.0f}" style="max-width:100%;margin:0">',
        alt,
    )


def figure_image(figure: Any, alt: str) -> View:
    """Turn a matplotlib figure into a picture."""
    png = BytesIO()
    figure.savefig(png, format="png", dpi=110, metadata={"Software": None})
    return image(png.getvalue(), "png", alt, figure.get_figwidth() * 90)


def chip(colour: str) -> View:
    return tag(
        "span",
        "white-space:nowrap",
        tag("span", f"color:{COLOURS[colour]};text-shadow:0 0 1px #000", "● "),
        colour,
    )
