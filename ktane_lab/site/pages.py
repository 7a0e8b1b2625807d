"""A notebook as a page of the site: its saved outputs, and the code that brings its panels to life."""

import ast
import posixpath
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import jinja2
import nbformat
from nbconvert.filters import Highlight2HTML, markdown2html_mistune

from ..catalogue.ciphers import Lesson
from ..catalogue.lessons import LESSONS, page_name
from ..catalogue.sections import about_the_game, section_of
from ..coach.ui.home import newcomers_home
from ..lessons.copying import COURSE
from ..server.in_the_shell import cells_of
from ..shell.cells import is_a_screen
from ..shell.glossary import words_in
from ..shell.page import shell
from ..ui.panel import ONLY_A_PICTURE
from .tools import HERE

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(HERE / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(markdown=markdown2html_mistune, highlight=Highlight2HTML())  # type: ignore[no-untyped-call]
_IN_AN_ADDRESS = re.compile(r'\.ipynb(?=[?#"])')


class Edition(NamedTuple):
    ciphers_only: bool

    @property
    def lessons(self) -> list[Lesson]:
        return [
            each for each in LESSONS.values() if not self.ciphers_only or not about_the_game(each)
        ]

    def notebook(self, lesson: Lesson) -> Any:
        """Read a lesson's notebook, without the cells that have no place on this site."""
        left_out = {"lab-only", "installed-only", *(["game"] if self.ciphers_only else [])}
        notebook = nbformat.read(COURSE / lesson.path, as_version=4)  # type: ignore[no-untyped-call]
        notebook.cells = [cell for cell in notebook.cells if left_out.isdisjoint(_tags(cell))]
        return notebook


def _tags(cell: Any) -> Sequence[str]:
    return tuple(cell.metadata.get("tags", ()))


def is_a_panel(cell: Any) -> bool:
    saved = (output.get("data", {}).get("text/html", "") for output in cell.get("outputs", ()))
    return any(ONLY_A_PICTURE.html in html for html in saved)


def _only_shows(cell: Any) -> bool:
    return bool(cell.outputs) and all(isinstance(s, ast.Expr) for s in ast.parse(cell.source).body)


def to_run(cells: Sequence[Any]) -> dict[int, str]:
    """Give the code that the panels need, by its cell's place. The rest keep their saved outputs."""
    last_panel = max((at for at, cell in enumerate(cells) if is_a_panel(cell)), default=-1)
    return {
        at: cell.source
        for at, cell in enumerate(cells[: last_panel + 1])
        if cell.cell_type == "code" and "saved-output" not in _tags(cell)
        if is_a_panel(cell) or not _only_shows(cell)
    }


def pages(edition: Edition, built: Mapping[str, Any]) -> dict[str, str]:
    """Give each page's HTML. `built` names the site's other files."""
    words = words_in(cells_of(edition.notebook(LESSONS["glossary"])))

    def page(lesson: Lesson) -> str:
        notebook = edition.notebook(lesson)
        root = posixpath.relpath(".", posixpath.dirname(lesson.path) or ".") + "/"
        cells = cells_of(notebook)
        html = _TEMPLATES.get_template("page.html.j2").render(
            title=lesson.title,
            root=root,
            built=built,
            shell=shell(lesson, cells, root=root, words=words, ciphers_only=edition.ciphers_only),
            cells=notebook.cells,
            is_screen=is_a_screen(cells),
            is_a_panel=is_a_panel,
            home=newcomers_home(edition.ciphers_only) if lesson == LESSONS["start"] else "",
            lessons=LESSONS,
            only_a_picture=ONLY_A_PICTURE.html,
            ciphers_only=edition.ciphers_only,
            plan={
                "root": root,
                "built": built,
                "cells": list(to_run(notebook.cells).items()),
                "breaksCiphers": section_of(lesson).id == "break",
            },
        )
        return _IN_AN_ADDRESS.sub(".html", html)

    made = {page_name(lesson): page(lesson) for lesson in edition.lessons}
    return {**made, "index.html": made[page_name(LESSONS["start"])]}
