"""What a notebook's tags ask of its page: which cells are shown, and which are folded together."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

_UNTITLED = {"code": "In code", "more": "More on this"}  # The keys are the tags that fold.
_HEADING = re.compile(r"\s*(#{1,6}) +(.+)\n*")
# An older copy has its line of links, "← previous · Contents · next →", with no tag.
_LINK = r"\[[^\]]*\]\([^)]*\)"
_LINE_OF_LINKS = re.compile(rf"({_LINK} · )*\[Contents\]\([^)]*\)( · {_LINK})*")


class Cell(NamedTuple):
    is_text: bool
    source: str
    tags: Collection[str] = ()


class Fold(NamedTuple):
    tag: str
    title: str
    level: int  # of its heading
    classes: str = ""


class Placed(NamedTuple):
    source: str  # without a heading that has become a fold's title
    classes: str
    opens: Fold | None = None
    closes: bool = False


def is_a_screen(cells: Sequence[Cell]) -> bool:
    return any(map(_is_the_screen, cells))


def _is_the_screen(cell: Cell) -> bool:
    return not cell.is_text and "screen" in cell.tags


def _is_for_the_lab(cell: Cell) -> bool:
    return "lab-only" in cell.tags or bool(_LINE_OF_LINKS.fullmatch(cell.source.strip()))


def _path_classes(cells: Sequence[Cell]) -> list[str]:
    shown = [cell for cell in cells if not _is_for_the_lab(cell)]
    tags = ("game", "ciphers-only")
    return [f"kl-{tag}" for tag in tags if all(tag in cell.tags for cell in shown)]


def _classes(cell: Cell, *more: str) -> str:
    shown = ["kl-lab-only"] if _is_for_the_lab(cell) else _path_classes([cell])
    return " ".join(["kl-cell", *(["kl-prose"] if cell.is_text else []), *shown, *more])


def _heading(cell: Cell) -> re.Match[str] | None:
    return _HEADING.match(cell.source) if cell.is_text else None


def _folding_tag(cell: Cell) -> str:
    return next((tag for tag in _UNTITLED if tag in cell.tags), "")


def _runs(cells: Sequence[Cell]) -> list[list[Cell]]:
    runs: list[list[Cell]] = []
    for cell in cells:
        heading = _heading(cell)
        starts_anew = heading and len(heading[1]) <= 2
        if not runs or starts_anew or _folding_tag(cell) != _folding_tag(runs[-1][0]):
            runs.append([])
        runs[-1].append(cell)
    return runs


def _folded(run: Sequence[Cell]) -> list[Placed]:
    placed = [Placed(cell.source, _classes(cell)) for cell in run]
    if not (tag := _folding_tag(run[0])):
        return placed
    fold, source = Fold(tag, _UNTITLED[tag], 3, " ".join(_path_classes(run))), run[0].source
    if heading := _heading(run[0]):
        title = re.sub(r"[*`]", "", heading[2]).strip()
        fold, source = fold._replace(title=title, level=len(heading[1])), source[heading.end() :]
    placed[0] = placed[0]._replace(source=source, opens=fold)
    placed[-1] = placed[-1]._replace(closes=True)
    return placed


def _beside_a_screen(cell: Cell) -> Placed:
    if _is_the_screen(cell):
        return Placed(cell.source, "kl-cell kl-whole-screen")
    # The screen has the page's one main heading.
    source = re.sub(r"\A\s*# ", "## ", cell.source) if cell.is_text else cell.source
    return Placed(source, _classes(cell, "kl-help"))


def place(cells: Sequence[Cell]) -> list[Placed]:
    """Say how to show each cell. None is dropped or moved, since all the code must still run."""
    if is_a_screen(cells):
        return [_beside_a_screen(cell) for cell in cells]
    return [placed for run in _runs(cells) for placed in _folded(run)]
