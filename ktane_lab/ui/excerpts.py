"""The part of a long message or a large grid that lies round the current step."""

from collections.abc import Collection, Mapping, Sequence

import pandas as pd

from .markup import Marks, View, letter_rows, table, tag


def excerpt(length: int, place: int, size: int) -> range:
    """Give all the places if they are few, or else the run of `size` that holds `place`.

    The runs are fixed, as pages are, so that a table does not slide at every step.

    >>> excerpt(15, 12, size=8), excerpt(100, 12, size=8)
    (range(0, 15), range(8, 16))
    """
    if length <= 2 * size:
        return range(length)
    start = min(place, length - 1) // size * size
    return range(start, min(start + size, length))


def named_part(unit: str, part: range, length: int) -> str:
    """Say which part is shown, as ", rows 9 to 16 of 100"; nothing if it is the whole."""
    if len(part) == length:
        return ""
    return f", {unit} {part.start + 1:,} to {part.stop:,} of {length:,}"


def letter_rows_round(
    places: Collection[int],
    rows: Mapping[str, Sequence[str]],
    caption: str,
    marks: Marks,
    width: int = 30,
) -> View:
    """Draw `letter_rows`, but of a long message only the runs that hold `places`."""
    length = max(map(len, rows.values()))
    padded = {name: [*row, *[""] * (length - len(row))] for name, row in rows.items()}
    runs = dict.fromkeys(excerpt(length, place, width) for place in sorted(places))
    if range(length) in runs:
        return letter_rows(padded, caption, marks, width)
    parts = []
    for run in runs:
        cells = [row[run.start : run.stop] for row in padded.values()]
        frame = pd.DataFrame(cells, index=list(rows), columns=[at + 1 for at in run], dtype=object)
        lit = {(row, at - run.start): mark for (row, at), mark in marks.items() if at in run}
        title = (caption or "The message") + named_part("letters", run, length)
        parts.append(table(frame, title, marks=lit, letters=True))
    return tag("div", "", *parts)
