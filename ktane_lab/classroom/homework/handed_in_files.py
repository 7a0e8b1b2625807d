"""The files that a class has handed in, read as data and never run."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from ...errors import InputError, quoted
from ...files import PathLike, opened, read_path
from .assignment import FIELD, MAX_FILE_BYTES, Assignment
from .hand_in import HandIn, read_file

MAX_FILES = 2000

# Our own reports, and what an operating system or a spreadsheet leaves in a folder.
_NOT_HANDED_IN = re.compile(r"marks-[-\w]+\.(html|csv)|\..*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini")


class File(NamedTuple):
    """A file's name, and what it holds or why it cannot be read."""

    name: str
    content: Assignment | HandIn | InputError


def legible(text: str) -> str:
    """Replace what a terminal would obey, or UTF-8 could not write."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def read_upload(name: str, content: bytes) -> File:
    try:
        return File(legible(name), read_file(content))
    except InputError as error:
        return File(legible(name), error)


def read_folder(path: PathLike) -> list[File]:
    """Read every file in a folder and its subfolders."""
    folder = read_path("folder", path)
    if not os.path.isdir(folder):
        advice = "; unpack it first" if folder.suffix.lower() == ".zip" else ""
        raise InputError("folder", f"{quoted(str(path))} is not a folder{advice}")
    paths: list[Path] = []

    def unreadable(error: OSError) -> None:
        paths.append(Path(error.filename))  # Reading it fails in turn, so it is named.

    for visited, (here, folders, names) in enumerate(os.walk(folder, onerror=unreadable)):
        folders[:] = [name for name in folders if not _NOT_HANDED_IN.fullmatch(name)]
        paths += [Path(here, name) for name in names if not _NOT_HANDED_IN.fullmatch(name)]
        if max(visited, len(paths)) > MAX_FILES:
            raise InputError(
                "folder",
                f"it is over the limit of {MAX_FILES:,} files; give the homework a folder of its own",
            )
    return [_read(path.relative_to(folder).as_posix(), path) for path in sorted(paths)]


def _read(name: str, path: Path) -> File:
    try:
        with opened(FIELD, path, MAX_FILE_BYTES) as file:
            return read_upload(name, file.read())
    except InputError as error:
        return File(legible(name), error)
