"""Fit a notebook on this server into the shell, which knows nothing of Jupyter."""

import os
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

import nbformat
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_escape, url_path_join

from ..catalogue.ciphers import Lesson
from ..catalogue.lessons import FIRST_NOTEBOOK, LESSONS
from ..lessons.copying import COURSE
from ..shell.cells import Cell
from ..shell.glossary import Word, words_in
from ..shell.page import shell
from . import LAB_VIEW, READING_VIEW


def lesson_copied_to(path: str) -> Lesson | None:
    return next((each for each in LESSONS.values() if f"/{path}".endswith(f"/{each.path}")), None)


def _course_folder(handler: JupyterHandler, path: str) -> str:
    """Find the copy of the course that is nearest to a page. On Binder it is in `notebooks`."""
    if lesson := lesson_copied_to(path):
        return path.removesuffix(lesson.path)
    root = Path(handler.contents_manager.root_dir)
    parents = PurePosixPath(path.lstrip("/")).parents
    nearby = [
        folder for folder in (*parents, PurePosixPath("notebooks")) if ".." not in folder.parts
    ]
    found = (folder for folder in nearby if os.path.isfile(root / folder / FIRST_NOTEBOOK))
    return "/".join(next(found, PurePosixPath()).parts)


def course_address(handler: JupyterHandler, path: str) -> str:
    folder = url_escape(_course_folder(handler, path))
    return url_path_join(handler.base_url, READING_VIEW, folder).rstrip("/") + "/"


def cells_of(notebook: Any) -> list[Cell]:
    return [
        Cell(cell.cell_type == "markdown", cell.source, cell.metadata.get("tags", ()))
        for cell in notebook.cells
    ]


@cache
def _glossary() -> list[Word]:
    notebook = nbformat.read(COURSE / LESSONS["glossary"].path, as_version=4)  # type: ignore[no-untyped-call]
    return words_in(cells_of(notebook))


def put_in_the_shell(notebook: Any, handler: JupyterHandler, path: str) -> None:
    """Leave the shell's pieces in the notebook's metadata, where the template finds them."""
    made = shell(
        lesson_copied_to(path),
        cells_of(notebook),
        words=_glossary(),
        root=course_address(handler, path),
        notebook=url_path_join(handler.base_url, LAB_VIEW, url_escape(path)),
    )
    notebook.metadata["shell"] = made._replace(cells=[])._asdict()
    for cell, wrapped in zip(notebook.cells, made.cells, strict=True):
        cell.source = wrapped.source
        cell.metadata.update(before=wrapped.before, after=wrapped.after)
