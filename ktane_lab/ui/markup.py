"""HTML for a notebook's output. Every string is escaped; only a View is taken as markup."""

from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from io import BytesIO
from math import ceil
from typing import Any

import pandas as pd

from ..errors import InputError, quoted
from .style import COLOURS, MARKS, MONO, RULE, TONES, WASH, Mark, Tone

Marks = Mapping[tuple[int, int], Mark]
_LETTERS_IN_A_BAND = 13
# The second shrinks with the window. An untrusted notebook drops it, and uses the first.
_PADDING = "padding:3px 10px;padding:3px var(--ktane-gap,clamp(3px,2.5vw - 17px,10px))"


class View:
    """Something to look at. `frames` are the pandas tables in it."""

    def __init__(self, html: str, text: str = "", frames: Sequence[pd.DataFrame] = ()) -> None:
        self.html, self.text, self.frames = html, text, tuple(frames)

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
        if any(view.frames for view in views)
        else "".join(c.text if isinstance(c, View) else str(c) for c in contents),
        [frame for view in views for frame in view.frames],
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
    colour, sign = TONES[tone]
    style = f"border-left:4px solid {colour};background-color:{WASH};padding:6px 10px;word-wrap:break-word"
    return tag("div", style, tag("b", f"color:{colour}", f"{sign} " if sign else ""), *contents)


def folded(title: str, content: View) -> View:
    """Hide a view behind a title, until the reader opens it."""
    return tag("details", "", tag("summary", "cursor:pointer", title), content)


def link(text: str, address: str, download: str = "") -> View:
    how = f'download="{escape(download)}"' if download else 'target="_blank"'
    return View(
        f'<a href="{escape(address)}" {how} style="text-decoration:underline">{escape(text)}</a>',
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


def _in_pieces(letters: str) -> View:
    """Let a long run of capitals, such as an alphabet, wrap where room is short."""
    if len(letters) <= _LETTERS_IN_A_BAND or not letters.isalpha():
        return mono(letters)
    pieces = (letters[band] for band in _bands(len(letters), _LETTERS_IN_A_BAND))
    return mono(View("<wbr>".join(map(escape, pieces)), letters))


def _cell_html(value: object) -> str:
    if isinstance(value, str):
        if value in COLOURS:
            return chip(value).html
        if len(value) > 2 and value.isupper():
            return _in_pieces(value).html
    return "" if value is None else as_html(value)


def _read_frame(data: Any) -> pd.DataFrame:
    try:
        return data if isinstance(data, pd.DataFrame) else pd.DataFrame(data, dtype=object)
    except (TypeError, ValueError) as error:
        wanted = "a DataFrame, a list of rows, or a dictionary of equally long columns"
        raise InputError("data", f"expected {wanted}, not {quoted(data)}") from error


def _bands(columns: int, most: int) -> list[slice]:
    """Share the columns evenly among as few bands as will hold them."""
    size = ceil(columns / ceil(columns / most)) if columns else 1
    return [slice(start, start + size) for start in range(0, columns or 1, size)]


def _laid_out(
    labels: Sequence[str], rows: Sequence[Sequence[str]], letters: bool, most: int, indent: float
) -> str:
    """Write a table in bands of at most `most` columns, which wrap as words do if room is short.

    With an `indent`, only the first band has the labels, and they hang that many ems to its left.
    """
    font = f"font-family:{MONO};font-size:110%" if letters else "font-size:100%"
    bands = _bands(len(rows[0]) if rows else 0, most)
    # Every band's rows are of one height, whichever cells are lit.
    line = "background-color:transparent" + (";height:2.1em" if len(bands) > 1 else "")
    html = ""
    for band in bands:
        labelled = not (band.start and indent)
        body = "".join(
            f'<tr style="{line}">{label * labelled}{"".join(cells[band])}</tr>'
            for label, cells in zip(labels, rows, strict=True)
        )
        look = f"border-collapse:collapse;table-layout:auto;margin:0;color:inherit;{font}"
        part = f'<table style="{look}">{body}</table>'
        if len(bands) == 1:
            return part
        hang = indent if labelled else 0
        html += f'<div style="display:inline-block;vertical-align:top;margin:0 -1px 6px {-hang:.1f}em">{part}</div>'
    return f'<div style="padding-left:{indent:.1f}em">{html}</div>'


def table(
    data: Any,
    caption: str = "",
    *,
    marks: Marks | None = None,
    letters: bool = False,
    header: bool = True,
    band: int = 0,
) -> View:
    """A DataFrame, or what makes one, in the kit's style and never cut short.

    `marks` lights cells by row and column: "found", "taken" or "dim". `letters` makes square
    cells for a grid of single letters. A plain 0, 1, 2... index is left out. On a narrow page the
    table wraps after every `band` columns; a grid of letters does so unasked.
    """
    frame = _read_frame(data)
    indexed = not isinstance(frame.index, pd.RangeIndex)
    align = (
        "text-align:center;padding:3px 1px;width:1.6em"
        if letters
        else f"text-align:left;{_PADDING}"
    )
    plain = f"border:1px solid {RULE}" if letters else f"border-bottom:1px solid {RULE}"
    top = (
        f"{align};font-weight:normal;font-size:80%"
        if letters
        else f"{align};border-bottom:2px solid {RULE};font-size:85%"
    )
    side = (
        "text-align:right;padding:3px 8px;white-space:nowrap;font-weight:normal;font-size:80%"
        if letters
        else f"{align};{plain}"
    )
    marks = marks or {}
    for mark in marks.values():
        if mark not in MARKS:
            raise InputError("marks", f"{quoted(mark)} is not one of {', '.join(MARKS)}")
    # A few rows of letters are easy to follow without labels; any other table repeats them.
    indent = 0.0
    if letters and indexed and 0 < len(frame) <= 9:
        indent = 1.2 + 0.55 * max(len(str(label)) for label in frame.index)
        side += f";box-sizing:border-box;width:{indent / 0.88:.1f}em"

    labels, rows = [], []
    if header:
        labels.append(f'<th style="{top}">{as_html(frame.index.name or "")}</th>' * indexed)
        rows.append([f'<th style="{top}">{as_html(name)}</th>' for name in frame.columns.tolist()])
    for row, (label, values) in enumerate(
        zip(frame.index.tolist(), frame.to_numpy(object).tolist(), strict=True)
    ):
        labels.append(f'<th style="{side}">{_cell_html(label)}</th>' * indexed)
        rows.append([])
        for column, value in enumerate(values):
            look = MARKS[marks[row, column]] if (row, column) in marks else plain
            rows[-1].append(f'<td style="{align};{look}">{_cell_html(value) or "&nbsp;"}</td>')
    in_a_band = max(
        _LETTERS_IN_A_BAND - int(max(indent - 5, 0)), 6
    )  # Long labels leave room for fewer.
    most = band or (in_a_band if letters else len(frame.columns))
    body = _laid_out(labels, rows, letters, most, indent)
    title = tag("div", "opacity:0.8;font-size:90%;margin:0 0 2px", caption).html if caption else ""
    html = f'{title}<div style="overflow-x:auto;padding:1px">{body}</div>'
    return View(html, caption, [frame])


def letter_rows(
    rows: Mapping[str, Iterable[object]],
    caption: str = "",
    marks: Marks | None = None,
    width: int = 30,
) -> View:
    """Labelled rows of letters under their place numbers, carried over if they are long."""
    cells = [list(row) for row in rows.values()]
    parts = []
    for start in range(0, max(map(len, cells)), width):
        part = [row[start : start + width] for row in cells]
        places = range(start + 1, start + 1 + max(map(len, part)))
        frame = pd.DataFrame(part, index=list(rows), columns=places, dtype=object)
        lit = {(row, column - start): mark for (row, column), mark in (marks or {}).items()}
        parts.append(table(frame, "" if start else caption, marks=lit, letters=True))
    return tag("div", "", *parts)


def facts_table(facts: Mapping[str, object], caption: str = "") -> View:
    return table(
        pd.DataFrame({"": list(facts.values())}, index=list(facts), dtype=object),
        caption,
        header=False,
    )
