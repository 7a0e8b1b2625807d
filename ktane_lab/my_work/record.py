"""The learner's record: one file, to which a line of JSON is added for each thing that they do.

Adding a line is a single write to the end of the file, so two kernels can do it at once, and a
crash can tear only the last line.
"""

import gzip
import json
import os
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ..errors import InputError
from ..files import check_size, is_read_only
from .folder import work_folder

VERSION = 1
FILE_NAME = "record.jsonl"
MAX_RECORD_BYTES = 100 * 2**20
FIELD = "record"
_STEP = re.compile(rb'"step":"([^"]*)"')

Kind = Literal["exercise", "drill", "flashcard", "line", "solve", "mission", "homework"]


class Answer(NamedTuple):
    """One reply. `key` tells its question from all others; `step` is the drill that it practises.

    The kind "line" is one line of a guided solve; "solve" and "mission" are a whole puzzle.
    """

    kind: Kind
    key: str
    step: str
    asked: str
    reply: str
    right: bool
    seconds: float
    slip: str = ""
    help: Sequence[str] = ()
    at: str = ""  # when, as an ISO time in UTC; `add` fills it in


_TYPES: dict[str, type | tuple[type, ...]] = dict.fromkeys(Answer._fields, str) | {
    "right": bool,
    "seconds": (int, float),
    "help": list,
}


def utc_now() -> datetime:
    return datetime.now(UTC)


def timestamp(moment: datetime) -> str:
    """Write a time so that the order of the texts is the order of the times."""
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


def _now() -> str:
    return timestamp(utc_now())


def _entry(line: bytes) -> dict[str, Any] | None:
    """Read one line, or give None for one that is torn or of another version."""
    with suppress(ValueError, RecursionError):
        entry = json.loads(line.decode())
        if isinstance(entry, dict) and entry.get("version") == VERSION:
            return entry if isinstance(entry.get("at"), str) else None
    return None


def _answer(entry: Mapping[str, Any] | None) -> Answer | None:
    values = [entry.get(name) for name in Answer._fields] if entry else []
    whole = values and all(map(isinstance, values, _TYPES.values()))
    return Answer._make(values) if whole else None


class Record:
    """If the file cannot be written, lines are kept in memory, and `take_notice` says so once."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.watchers: list[Callable[[], None]] = []  # called after a reset or an upload
        self._unsaved = b""
        self._notice = ""
        self._file_state: tuple[int, ...] = ()
        self._saved = b""
        self._by_step: dict[bytes, list[bytes]] = {}
        self._grouped = b""  # the content from which `_by_step` was made

    def add(self, answer: Answer) -> None:
        self._append_entry(answer._replace(at=answer.at or _now())._asdict())

    def keep(self, key: str, changes: Mapping[str, Any]) -> None:
        """Note the parts of some unfinished work that have changed. `kept` puts them together."""
        self._append_entry({"kind": "unfinished", "key": key, "changes": changes, "at": _now()})

    def kept(self, key: str) -> dict[str, Any]:
        work: dict[str, Any] = {}
        for entry in self._entries_with("key", key):
            if isinstance(changes := entry.get("changes"), dict):
                work |= changes
        return work

    def answers_to(self, key: str) -> list[Answer]:
        """Give the answers to one question, oldest first, without reading all of the others."""
        return list(filter(None, map(_answer, self._entries_with("key", key))))

    def answers_of(self, kind: Kind) -> list[Answer]:
        return list(filter(None, map(_answer, self._entries_with("kind", kind))))

    def answers(self) -> list[Answer]:
        """Give every answer, oldest first."""
        found = filter(None, map(_answer, map(_entry, self._content().splitlines())))
        return sorted(found, key=lambda answer: answer.at)

    def latest(self, step: str, count: int) -> list[Answer]:
        """Give the last answers on a step, oldest first. Only those lines are decoded."""
        lines = self._lines_by_step().get(step.encode(), [])
        last = sorted(lines, key=lambda line: line[line.rfind(b'"at":') :])[-count:]
        return [answer for answer in map(_answer, map(_entry, last)) if answer]

    def is_empty(self) -> bool:
        return not self._content()

    def take_notice(self) -> str:
        notice, self._notice = self._notice, ""
        return notice

    def packed(self) -> bytes:
        """Give the whole record, compressed, for downloading."""
        return gzip.compress(self._content(), compresslevel=6)

    def merge(self, content: bytes) -> int:
        """Add the lines of an uploaded record that this one lacks, and say how many there were."""
        if content.startswith(b"\x1f\x8b"):  # A browser may have unpacked the download, or not.
            try:
                content = gzip.GzipFile(fileobj=BytesIO(content)).read(MAX_RECORD_BYTES + 1)
            except (OSError, EOFError, zlib.error) as error:
                raise InputError(FIELD, "the file is damaged") from error
        check_size(FIELD, len(content), MAX_RECORD_BYTES)
        lines = content.removeprefix(b"\xef\xbb\xbf").splitlines()
        theirs = [_line(entry) for entry in map(_entry, lines) if entry]
        if not theirs:
            raise InputError(FIELD, "it is not a learner's record, or it is from a newer ktane_lab")
        ours = set(self._content().splitlines())
        new = [line for line in dict.fromkeys(theirs) if line not in ours]
        self._append(new)
        self._tell_the_watchers()
        return len(new)

    def reset(self) -> Path | None:
        """Start afresh. The old file is kept under a dated name, which is given back."""
        self._unsaved = b""
        old = None
        if self.path and self.path.exists():
            old = self.path.with_stem(f"record-until-{datetime.now():%Y-%m-%d-%H%M%S-%f}")
            try:
                self.path.rename(old)
            except OSError as error:
                raise InputError(FIELD, f"it cannot be reset: {error.strerror}") from error
        self._tell_the_watchers()
        return old

    def _tell_the_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()

    def _content(self) -> bytes:
        """Give all of the lines. The file is read again only if it has changed."""
        with suppress(OSError):
            if self.path:
                file = self.path.stat()
                if (state := (file.st_ino, file.st_size, file.st_mtime_ns)) != self._file_state:
                    self._saved, self._file_state = self.path.read_bytes(), state
                return self._saved + self._unsaved
        return self._unsaved

    def _lines_by_step(self) -> dict[bytes, list[bytes]]:
        if (content := self._content()) != self._grouped:
            self._grouped, self._by_step = content, defaultdict(list)
            for line in content.split(b"\n"):
                if step := _STEP.search(line):
                    self._by_step[step[1]].append(line)
        return self._by_step

    def _entries_with(self, name: str, value: str) -> list[dict[str, Any]]:
        content, wanted, lines = self._content(), _line({name: value})[1:-1], []
        at = content.find(wanted)
        while at >= 0:
            end = content.find(b"\n", at) % (len(content) + 1)  # -1 becomes the very end.
            lines.append(content[content.rfind(b"\n", 0, at) + 1 : end])
            at = content.find(wanted, end)
        entries = [entry for entry in map(_entry, lines) if entry and entry.get(name) == value]
        return sorted(entries, key=lambda entry: entry["at"])

    def _append_entry(self, entry: Mapping[str, Any]) -> None:
        self._append([_line({"version": VERSION, **entry})])

    def _append(self, lines: Iterable[bytes]) -> None:
        # The line end comes first, so that a torn line before this one cannot spoil it.
        content = b"".join(b"\n" + line for line in lines)
        if not (cause := self._write(content)):
            return
        if not self._unsaved:
            self._notice = (
                f"Your progress is not being saved, because {cause}. Everything on this page "
                "still works, but it will be forgotten when you leave."
            )
        self._unsaved += content

    def _write(self, content: bytes) -> str:
        """Add to the file, or say why that cannot be done."""
        if self.path is None:
            return "this notebook is not in a copy of the course"
        try:
            self.path.parent.mkdir(exist_ok=True)
            if self.path.exists() and is_read_only(self.path):
                return f"{self.path} is read-only"
            with self.path.open("ab", buffering=0) as file:
                file.write(content)
        except OSError as error:
            return f"{self.path} cannot be written ({os.strerror(error.errno or 0)})"
        return ""


def _line(entry: Mapping[str, Any]) -> bytes:
    return json.dumps(entry, separators=(",", ":")).encode()


_record_at = cache(Record)


def learners_record() -> Record:
    """Give the record in the course folder. All the panels of a kernel share it."""
    folder = work_folder()
    return _record_at(folder and folder / FILE_NAME)
