"""The files that a class has handed in, in a folder or a zip. None is run, or unpacked to disk."""

import os
import re
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ...catalogue.lessons import FIRST_NOTEBOOK
from ...errors import InputError
from ...files import PathLike, check_size, opened, read_path
from .assignment import FIELD, MAX_FILE_BYTES, Assignment
from .hand_in import HandIn, read_file
from .senders import Sender, sender_in_receipt

MAX_FILES = 2000
MAX_ZIP_BYTES = 200 * 2**20
MAX_TOTAL_BYTES = 100 * 2**20  # of all the files that are read, once unpacked
_MAX_DEPTH = 2  # A platform's zip may hold a pupil's.

# Our own reports, and what an operating system or a spreadsheet leaves in a folder.
_NOT_HANDED_IN = re.compile(r"marks-[-\w]+\.(html|csv)|\..*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini")
_IN_ICLOUD = re.compile(r"\..+\.icloud")
_RECEIPT = re.compile(r".*_attempt_\d{4}(-\d\d){5}\.txt|index\.html?")
_OFFICE = {"[Content_Types].xml", "mimetype"}
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)

Opener = Callable[[], AbstractContextManager[IO[bytes]]]


class Receipt(NamedTuple):
    """A platform's own note of what was handed in."""

    sender: Sender | None


class File(NamedTuple):
    """A file's name, and what it holds or why it cannot be read."""

    name: str
    content: Assignment | HandIn | Receipt | InputError


class OverTheLimit(InputError):
    """This stops the marking, whereas one bad file is only named."""


def legible(text: str) -> str:
    """Replace what a terminal would obey, or UTF-8 could not write."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def read_upload(name: str, content: bytes) -> File:
    if _RECEIPT.fullmatch(name.rpartition("/")[2]):
        return File(legible(name), Receipt(sender_in_receipt(content)))
    try:
        return File(legible(name), read_file(content))
    except InputError as error:
        if name.lower().endswith(".json") or content.lstrip().startswith(b"{"):
            return File(legible(name), error)
        return File(legible(name), InputError(FIELD, "it is not a homework file"))


def _is_passed_over(name: str) -> bool:
    return bool(_NOT_HANDED_IN.fullmatch(name)) and not _IN_ICLOUD.fullmatch(name)


class Pile:
    """Collects `files`, and refuses as soon as there are too many or they are too big together."""

    def __init__(self) -> None:
        self.files: list[File] = []
        self._bytes = 0

    def add(self, name: str, open_it: Opener, depth: int = 0) -> None:
        """Read one file or, if it is a zip, each file in it."""
        try:
            if _IN_ICLOUD.fullmatch(name.rpartition("/")[2]):
                raise InputError(FIELD, "it is still in iCloud; download it, and mark again")
            with open_it() as file:
                content = file.read(MAX_FILE_BYTES + 1)
                self._bytes += len(content)
                if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
                    self._add_zip(name, BytesIO(content) if depth else file, depth)
                else:
                    check_size(FIELD, file.seek(0, os.SEEK_END), MAX_FILE_BYTES)
                    self.files.append(read_upload(name, content))
        except OverTheLimit:
            raise
        except InputError as error:
            self.files.append(File(legible(name), error))
        except _ZIP_ERRORS:
            cause = "it is a zip file, or is in one, that is damaged; download it again"
            self.files.append(File(legible(name), InputError(FIELD, cause)))
        _check_count(len(self.files))
        if self._bytes > MAX_TOTAL_BYTES:
            cause = f"the files together are over the limit of {MAX_TOTAL_BYTES >> 20} MB"
            raise OverTheLimit("folder", cause)

    def _add_zip(self, name: str, file: IO[bytes], depth: int) -> None:
        if depth == _MAX_DEPTH:
            raise InputError(FIELD, "it is a zip within two others; unpack it first")
        with ZipFile(file) as archive:
            if _OFFICE.intersection(archive.namelist()):
                raise InputError(FIELD, "it is an office document, not a homework file")
            entries = [
                (path, entry)
                for entry in archive.infolist()
                if not (path := _path_of(entry)).endswith("/")
                and not any(_is_passed_over(part) for part in path.split("/") if part.strip("."))
            ]
            _check_count(len(self.files) + len(entries))
            if not entries:
                raise InputError(FIELD, "it is an empty zip")
            for path, entry in sorted(entries, key=lambda each: each[0]):
                within = f"{name}/{path}" if name else path
                self.add(within, partial(_opened_entry, archive, entry), depth + 1)


def _check_count(files: int) -> None:
    if files > MAX_FILES:
        cause = f"it is over the limit of {MAX_FILES:,} files; give only one homework's files"
        raise OverTheLimit("folder", cause)


def _path_of(entry: ZipInfo) -> str:
    path = entry.filename.replace("\\", "/")
    with suppress(UnicodeError):  # macOS writes UTF-8, without the flag that says so.
        return path if entry.flag_bits & 0x800 else path.encode("cp437").decode()
    return path


def _opened_entry(archive: ZipFile, entry: ZipInfo) -> IO[bytes]:
    check_size(FIELD, entry.file_size, MAX_FILE_BYTES)
    if entry.flag_bits & 1:
        raise InputError(FIELD, "it has a password; unpack the zip first")
    # Python would unpack the other kinds whole, whatever size the zip claims for them.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise InputError(FIELD, "it is packed in an unusual way; unpack the zip first")
    return archive.open(entry)


def find_place(path: PathLike) -> Path:
    """Look in this folder and then in the course's, since a page runs in its own subfolder."""
    given, here = read_path("folder", path), Path.cwd()
    course = [folder for folder in here.parents if os.path.isfile(folder / FIRST_NOTEBOOK)][:1]
    if os.path.exists(given):
        return given
    places = list(dict.fromkeys(folder / given for folder in (here, *course)))
    if found := next(filter(os.path.exists, places), None):
        return found
    looked = " or at ".join(legible(str(place)) for place in places)
    raise InputError("folder", f"there is no folder or zip at {looked}")


def read_folder(path: PathLike) -> list[File]:
    """Read every file in a folder and its subfolders, or in a zip."""
    place, pile = find_place(path), Pile()
    if not place.is_dir():
        pile.add("", partial(opened, FIELD, place, MAX_ZIP_BYTES))
        return [file._replace(name=file.name or legible(place.name)) for file in pile.files]
    for each in _paths_in(place):
        pile.add(each.relative_to(place).as_posix(), partial(opened, FIELD, each, MAX_ZIP_BYTES))
    return pile.files


def _paths_in(folder: Path) -> list[Path]:
    paths: list[Path] = []
    visited: set[Path] = set()

    def unreadable(error: OSError) -> None:
        paths.append(Path(error.filename))  # Reading it fails in turn, so it is named.

    for here, folders, names in os.walk(folder, onerror=unreadable, followlinks=True):
        real = Path(here).resolve()
        if real in visited or real in folder.resolve().parents:  # A link has led in a circle.
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not _is_passed_over(name))
        paths += [Path(here, name) for name in names if not _is_passed_over(name)]
        _check_count(len(paths))
        _check_count(len(visited) // 4)  # Teams makes three folders for each file.
    return sorted(paths)
