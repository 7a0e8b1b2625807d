"""The `my-work` folder in a learner's copy of the course. Only this file reads or writes it."""

import os
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import datetime
from pathlib import Path

from ..catalogue.lessons import FIRST_NOTEBOOK
from ..errors import InputError
from ..files import is_read_only, opened, write_whole

MY_WORK = "my-work"
OVERRIDE = "KTANE_LAB_WORK"
_NO_FOLDER = "this notebook is not in a copy of the course"
_LOCK_WAIT_SECONDS = 2


def work_folder() -> Path | None:
    """Give the folder, which may not exist yet; or None for code that runs outside a course."""
    if chosen := os.environ.get(OVERRIDE):
        return Path(chosen)
    here = Path.cwd()  # A kernel starts in its notebook's folder.
    courses = (folder for folder in (here, *here.parents) if (folder / FIRST_NOTEBOOK).is_file())
    return next((course / MY_WORK for course in courses), None)


def _turn_to_append(path: Path) -> AbstractContextManager[object]:
    """Windows finds a file's end and then writes there, so two kernels must take turns."""
    if sys.platform == "win32":
        from filelock import FileLock

        return FileLock(path.with_name(f".{path.name}.lock"), timeout=_LOCK_WAIT_SECONDS)
    return nullcontext()


class LineFile:
    """A file to which lines are only ever added.

    Adding is a single write to its end, so two kernels can do it at once. Each line's end is
    written before it, so that a line which a crash or a full disk tore cannot spoil the next.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._lines: list[bytes] = []
        self._size, self._end = 0, b""  # how much has been read, and the last of it
        self._state: tuple[int, ...] = ()

    def lines(self) -> list[bytes]:
        """Give the lines. This is the same list each time, for as long as the file only grows."""
        try:
            if self.path:
                self._catch_up(self.path)
        except OSError:
            self._lines, self._size, self._end, self._state = [], 0, b"", ()
        return self._lines

    def _catch_up(self, path: Path) -> None:
        found = path.stat()
        if (state := (found.st_ino, found.st_size, found.st_mtime_ns)) == self._state:
            return
        with path.open("rb") as file:
            file.seek(self._size - len(self._end))
            has_grown = file.read(len(self._end) + 1) == self._end + b"\n"
            if not has_grown:
                self._lines = []
                file.seek(0)
            more = file.read()
            self._size, self._end, self._state = file.tell(), more[-200:], state
        self._lines += filter(None, more.removeprefix(b"\xef\xbb\xbf").splitlines())

    def append(self, lines: Sequence[bytes]) -> tuple[int, str]:
        """Add lines. Give how many were written whole and, if that is not all of them, why."""
        if self.path is None:
            return 0, _NO_FOLDER
        content = b"".join(b"\n" + line for line in lines)
        try:
            self.path.parent.mkdir(exist_ok=True)
            if self.path.exists() and is_read_only(self.path):
                return 0, f"{self.path} is read-only"
            with _turn_to_append(self.path), self.path.open("ab", buffering=0) as file:
                written = file.write(content)
        except TimeoutError:
            return 0, f"{self.path} is busy"
        except OSError as error:
            return 0, f"{self.path} cannot be written ({os.strerror(error.errno or 0)})"
        if written < len(content):  # A line is whole if the write reached the next one's start.
            return content.count(b"\n", 1, written + 1), f"there is no more room for {self.path}"
        return len(lines), ""

    def last_set_aside(self) -> Path | None:
        earlier = self.path.parent.glob(f"{self.path.stem}-until-*") if self.path else ()
        return max(earlier, default=None)

    def set_aside(self) -> Path | None:
        """Rename the file, if there is one, and give its new, dated path."""
        if not (self.path and self.path.exists()):
            return None
        stem = f"{self.path.stem}-until-{datetime.now():%Y-%m-%d-%H%M%S-%f}"
        try:
            return self.path.rename(self.path.with_stem(stem))
        except OSError as error:
            raise InputError(self.path.stem, f"it cannot be reset: {error.strerror}") from error


class SmallFiles:
    """The folder's other files, each of which is written whole. A failure is an InputError."""

    def __init__(self) -> None:
        self._folder = work_folder()

    def _path(self, name: str) -> Path:
        if self._folder is None:
            raise InputError("folder", _NO_FOLDER)
        return self._folder / name

    def times(self, pattern: str) -> dict[str, float]:
        """Give the names that fit a pattern such as `ucr-*.json`, and when each was written."""
        found = {}
        for path in self._folder.glob(pattern) if self._folder else ():
            with suppress(OSError):  # Another tab has just removed it.
                found[path.name] = path.stat().st_mtime
        return found

    def read(self, name: str, most_bytes: int) -> bytes:
        with opened("file", self._path(name), most_bytes) as file:
            return file.read()

    def write(self, name: str, content: bytes) -> None:
        with suppress(OSError):  # Writing then says what is wrong.
            self._path(name).parent.mkdir(exist_ok=True)
        write_whole("file", self._path(name), content)

    def remove(self, name: str) -> None:
        with suppress(OSError):  # A file too many does no harm.
            self._path(name).unlink()
