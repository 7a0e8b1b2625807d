"""The shell's HTML, in the pieces that a page's own template puts round its cells."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2

from ..catalogue.ciphers import Lesson
from ..catalogue.lessons import LESSONS
from ..catalogue.missions import MissionRow
from ..catalogue.paths import PATHS
from ..catalogue.sections import SECTIONS, about_the_game, section_of
from ..ui.scripts import script, style_sheet
from .cells import Cell, is_a_screen, place
from .contents import contents
from .glossary import Word
from .standing import WITHOUT_THE_GAME, choices_on, name_of, standing

_HERE = Path(__file__).parent
_TEMPLATE = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_HERE),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
).get_template("shell.html.j2")


def plain_script(file: Path) -> str:
    """Join a script with its imports, to run at once: a module would wait for the whole page."""
    code = re.sub(r"^export ", "", script(file), flags=re.MULTILINE)
    return f'(() => {{\n"use strict";\n{code}}})();'


_STYLE = style_sheet(_HERE / "bar.css", _HERE / "page.css")
_SCRIPT = plain_script(_HERE / "shell.js")


class Wrapped(NamedTuple):
    """A cell's source as it is to be shown, and the HTML on either side of it."""

    before: str
    source: str
    after: str


class Shell(NamedTuple):
    head: str  # for the end of <head>
    bar: str  # for the start of <body>
    opening: str  # before the first cell
    cells: list[Wrapped]
    closing: str  # after the last


def shell(
    page: Lesson | None,
    cells: Sequence[Cell],
    *,
    root: str,
    notebook: str = "",
    words: Sequence[Word] = (),
    ciphers_only: bool = False,
) -> Shell:
    """Make the shell of a page, which is None unless it is one of the course's.

    `root` is the address of the course's folder, and `notebook` is where this page can be edited.
    The pieces hold the links for every path; the browser keeps those of the learner's own.
    With `ciphers_only` they hold those of "Just the ciphers" alone.
    """
    paths = {WITHOUT_THE_GAME.id: WITHOUT_THE_GAME} if ciphers_only else PATHS
    standings = {
        each: standing(page, each) for each in (paths if ciphers_only else choices_on(page))
    }
    own_path = next(iter(standings.values())).route
    parts = vars(
        _TEMPLATE.make_module(
            {
                "page": page,
                "root": root,
                "notebook": notebook,
                "words": words,
                "is_screen": is_a_screen(cells),
                "standings": standings,
                "here": section_of(page) if page else None,
                "lessons": LESSONS,
                "paths": paths,
                "name": WITHOUT_THE_GAME.title if ciphers_only else "ktane_lab",
                "sections": SECTIONS.values(),
                "contents": contents,
                "name_of": name_of,
                "is_mission": lambda stop: isinstance(stop, MissionRow),
                "facts": {
                    "root": root,
                    "paths": list(paths),
                    "choices": list(standings),
                    "ownPath": own_path.id if own_path else "",
                    "pages": {
                        each.id: {
                            "title": each.title,
                            "path": each.path,
                            "isGame": about_the_game(each),
                        }
                        for each in LESSONS.values()
                        if not (ciphers_only and about_the_game(each))
                    },
                },
            }
        )
    )
    wrapped = [
        Wrapped(str(parts["before"](cell)), cell.source, str(parts["after"](cell)))
        for cell in place(cells)
    ]
    head, bar = parts["head"](_STYLE), parts["bar"](_SCRIPT)
    return Shell(str(head), str(bar), str(parts["opening"]()), wrapped, str(parts["closing"]()))
