"""The learner's record: one file, to which a line of JSON is added for each thing that they do."""

import gzip
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime, timedelta
from functools import cache
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

import cattrs

from ..errors import InputError
from ..files import check_size, opened
from . import version_1
from .folder import LineFile, work_folder

VERSION = 2
FILE_NAME = "record.jsonl"
MAX_RECORD_BYTES = 100 * 2**20
FIELD = "record"

_STEP = re.compile(rb'"step":"([^"]*)"')
_ORDER = re.compile(rb'"order":(\d{1,99})[,}]')
_EPOCH, _MICROSECOND = datetime.fromtimestamp(0, UTC), timedelta(microseconds=1)

Activity = Literal["exercise", "drill", "flashcard", "line", "solve", "mission", "homework"]


class Answer(NamedTuple):
    """One reply. `key` names the place of its question; `step` is the one for which it counts.

    The kind "line" is one line of a guided solve; "solve" and "mission" are a whole puzzle.
    `slip` and `help` hold ids.
    """

    kind: Activity
    key: str
    step: str
    asked: str
    reply: str
    right: bool
    seconds: float
    slip: str = ""
    help: Sequence[str] = ()
    at: str = ""  # when, as an ISO time in UTC; `add` fills it in
    fingerprints: Sequence[str] = ()  # by which its question is known in another place
    instructions: Sequence[str] = ()  # those that were to be followed, if it gives presses


class Merged(NamedTuple):
    """What became of an uploaded record's lines. Those that were here already are not counted."""

    saved: int
    unsaved: int  # held in memory, until the file can be written
    damaged: int
    too_new: int  # written by a later release


def _plain_value(value: Any, kind: type) -> Any:
    """Take a value only if it has the right type. Left alone, cattrs would take "2" for 2."""
    if type(value) is not kind and (type(value), kind) != (int, float):
        raise TypeError(f"expected {kind.__name__}")
    # Half of a surrogate pair could not be sent to the browser.
    return value.encode(errors="replace").decode() if kind is str else kind(value)


CONVERTER = cattrs.Converter()
for _kind in (str, int, float, bool):
    CONVERTER.register_structure_hook(_kind, _plain_value)


def utc_now() -> datetime:
    return datetime.now(UTC)


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="microseconds")


def order_after(latest: int) -> int:
    """Number something new: by the clock, in microseconds, but always above the latest number.

    So it follows all that was known when it was done, even if the clock has been set back. The
    clock decides only between things that were done apart, as on two computers.
    """
    return max((utc_now() - _EPOCH) // _MICROSECOND, latest + 1)


@cache
def _order_of(line: bytes) -> int:
    """Find a line's place without decoding it. A line of version 1 has only its time."""
    if order := _ORDER.search(line):
        return int(order[1])
    try:
        at = line.rpartition(b'"at":"')[2].partition(b'"')[0].decode()
        return (datetime.fromisoformat(at) - _EPOCH) // _MICROSECOND
    except (ValueError, TypeError):
        return 0


def _line(entry: Mapping[str, Any]) -> bytes:
    return json.dumps(entry, separators=(",", ":")).encode()


def _entry(line: bytes) -> dict[str, Any]:
    """Decode one line. One that is torn gives nothing."""
    with suppress(ValueError, RecursionError):
        entry = json.loads(line.decode())
        if isinstance(entry, dict) and type(entry.get("version")) is int:
            return entry
    return {}


def _step_of(line: bytes) -> bytes:
    """Find the step for which a line counts. Only a few lines of version 1 need decoding."""
    if line.startswith(b'{"version":1,') and version_1.MAY_COUNT_FOR_ANOTHER_STEP.search(line):
        return version_1.step(_entry(line)).encode(errors="replace")
    return found[1] if (found := _STEP.search(line)) else b""


def _is_of_a_known_version(entry: Mapping[str, Any]) -> bool:
    if entry.get("version") == 1:
        return isinstance(entry.get("at"), str)
    return entry.get("version") == VERSION and type(entry.get("order")) is int


def _decoded(lines: Iterable[bytes]) -> Iterator[dict[str, Any]]:
    return filter(_is_of_a_known_version, map(_entry, lines))


def _is_a_change(entry: Mapping[str, Any]) -> bool:
    parts = entry.get("changes"), entry.get("edits")
    return isinstance(entry.get("key"), str) and any(isinstance(part, dict) for part in parts)


def _answer(entry: Mapping[str, Any]) -> Answer | None:
    if not isinstance(entry.get("help"), list):
        return None
    fields = {"fingerprints": [], "instructions": [], **entry}  # Version 1 had neither.
    try:
        answer = CONVERTER.structure([fields.get(name) for name in Answer._fields], Answer)
    except cattrs.BaseValidationError:
        return None
    if entry["version"] == 1:
        used = [version_1.HELP_IDS.get(label, label) for label in answer.help]
        return answer._replace(
            step=version_1.step(entry), slip=version_1.slip_id(answer.slip), help=used
        )
    return answer._replace(help=list(answer.help))


def _answers(entries: Iterable[Mapping[str, Any]]) -> Iterator[Answer]:
    return filter(None, map(_answer, entries))


class _Index:
    """A growing list of lines, searched without decoding them, so that a long one opens quickly."""

    def __init__(self, lines: list[bytes]) -> None:
        self.lines = lines
        self._text = b""  # the lines, joined
        self._by_step: dict[bytes, list[bytes]] = defaultdict(list)
        self._looked_at: dict[str, int] = defaultdict(int)
        self._latest = 0

    def _new_lines(self, purpose: str) -> list[bytes]:
        start, self._looked_at[purpose] = self._looked_at[purpose], len(self.lines)
        return self.lines[start:]

    def latest_order(self) -> int:
        self._latest = max([self._latest, *map(_order_of, self._new_lines("order"))])
        return self._latest

    def likely_to_have(self, name: str, value: str) -> list[bytes]:
        if name != "step":
            return list(self.containing(_line({name: value})[1:-1]))
        for line in self._new_lines("step"):  # A page asks for every step, so one pass finds all.
            self._by_step[_step_of(line)].append(line)
        return self._by_step[value.encode()]

    def containing(self, wanted: bytes) -> Iterator[bytes]:
        if new := self._new_lines("text"):
            self._text += b"\n".join([*new, b""])
        end = 0
        while (at := self._text.find(wanted, end)) >= 0:
            end = self._text.find(b"\n", at)
            yield self._text[self._text.rfind(b"\n", 0, at) + 1 : end]


class Record:
    """Lines that cannot be written wait in memory, and are tried again. `take_notice` says so."""

    def __init__(self, path: Path | None) -> None:
        self.path, self._file = path, LineFile(path)
        self.watchers: list[Callable[[], None]] = []  # called after a reset or an upload
        self.on_entry: list[Callable[[], None]] = []  # called after each new answer or change
        self._saved, self._unsaved = _Index([]), _Index([])
        self._trouble = ""  # why there are unsaved lines
        self._has_warned = False

    def add(self, answer: Answer) -> None:
        self._add_entry(answer._replace(at=answer.at or timestamp(utc_now()))._asdict())

    def add_change(self, key: str, change: Mapping[str, Any]) -> None:
        """Note a change to some unfinished work. Panels do this through `kept.Kept`."""
        self._add_entry({"key": key, **change})

    def changes_to(self, key: str) -> list[dict[str, Any]]:
        """Give the lines that changed some unfinished work, oldest first."""
        return list(filter(_is_a_change, self._entries_with("key", key)))

    def answers_to(self, key: str) -> list[Answer]:
        """Give the answers to one question, oldest first, without reading all of the others."""
        return list(_answers(self._entries_with("key", key)))

    def answers_of(self, kind: Activity) -> list[Answer]:
        return list(_answers(self._entries_with("kind", kind)))

    def answers(self) -> list[Answer]:
        """Give every answer, oldest first."""
        return list(_answers(_decoded(sorted(self._lines(), key=_order_of))))

    def latest(self, step: str, count: int) -> list[Answer]:
        """Give the last answers on a step, oldest first. Only those lines are decoded."""
        newest_first = _answers(_decoded(reversed(self._likely_to_have("step", step))))
        return list(islice((each for each in newest_first if each.step == step), count))[::-1]

    def keys_that_mention(self, word: str) -> set[str]:
        """Give the keys of all the answers and the unfinished work that hold a rare word."""
        lines = (line for part in self._parts() for line in part.containing(word.encode()))
        return {str(entry.get("key")) for entry in _decoded(lines)}

    def size(self) -> int:
        """Count the lines, with any that another tab has added."""
        return sum(len(part.lines) for part in self._parts())

    def is_empty(self) -> bool:
        return not self.size()

    def take_notice(self) -> str:
        """Say, once, that saving has stopped working, or that it works again."""
        self._save()
        if bool(self._trouble) == self._has_warned:
            return ""
        self._has_warned = bool(self._trouble)
        if not self._trouble:
            return "Your progress is being saved again, with all that you did meanwhile."
        return (
            f"Your progress is not being saved, because {self._trouble}. Everything on this page "
            "still works, but it will be forgotten if you leave before that is put right."
        )

    def packed(self) -> bytes:
        """Give the whole record, compressed, for downloading."""
        return gzip.compress(b"".join(line + b"\n" for line in self._lines()), compresslevel=6)

    def merge(self, content: bytes) -> Merged:
        """Add the lines of an uploaded record that this one lacks."""
        lines = _unpacked(content).removeprefix(b"\xef\xbb\xbf").splitlines()
        entries = [_entry(line) for line in lines if line.strip()]
        known = filter(_is_of_a_known_version, entries)
        theirs = [_line(entry) for entry in known if _is_a_change(entry) or _answer(entry)]
        if not theirs:
            raise InputError(FIELD, "it is not a learner's record, or it is from a newer ktane_lab")
        ours = set(self._lines())
        new = [line for line in dict.fromkeys(theirs) if line not in ours]
        self._save(new)
        self._tell_the_watchers()
        unsaved = len(set(theirs).intersection(self._unsaved.lines))
        too_new = sum(entry.get("version", 0) > VERSION for entry in entries)
        saved = len(set(new).difference(self._unsaved.lines))
        return Merged(saved, unsaved, len(entries) - len(theirs) - too_new, too_new)

    def reset(self) -> Path | None:
        """Start afresh. The old file is kept under a dated name, which is given back."""
        self._save()
        old = self._file.set_aside()
        self._unsaved = _Index([])
        self._tell_the_watchers()
        return old

    def was_reset(self) -> bool:
        return bool(self._file.last_set_aside())

    def undo_a_reset(self) -> Merged:
        """Add what the last reset put away. The reset before that one can then be undone."""
        if not (old := self._file.last_set_aside()):
            raise InputError(FIELD, "the reset has been undone already")
        with opened(FIELD, old, MAX_RECORD_BYTES) as file:
            merged = self.merge(file.read())
        if not (merged.unsaved or merged.too_new):
            with suppress(OSError):  # A file too many does no harm.
                old.unlink()
        return merged

    def _tell_the_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()

    def _parts(self) -> tuple[_Index, _Index]:
        """Give the lines in the file, with any that another tab has added, and those that wait."""
        if (lines := self._file.lines()) is not self._saved.lines:
            self._saved = _Index(lines)
        return self._saved, self._unsaved

    def _lines(self) -> list[bytes]:
        return [line for part in self._parts() for line in part.lines]

    def _likely_to_have(self, name: str, value: str) -> list[bytes]:
        lines = (line for part in self._parts() for line in part.likely_to_have(name, value))
        return sorted(lines, key=_order_of)

    def _entries_with(self, name: str, value: str) -> Iterator[dict[str, Any]]:
        return (e for e in _decoded(self._likely_to_have(name, value)) if e.get(name) == value)

    def _add_entry(self, entry: Mapping[str, Any]) -> None:
        order = order_after(max(part.latest_order() for part in self._parts()))
        self._save([_line({"version": VERSION, "order": order, **entry})])
        for listener in self.on_entry:
            listener()

    def _save(self, lines: Iterable[bytes] = ()) -> None:
        """Write some new lines, after any that are still waiting."""
        waiting = self._unsaved.lines
        waiting += lines
        if waiting:
            written, self._trouble = self._file.append(waiting)
            if written:
                self._unsaved = _Index(waiting[written:])


def _unpacked(content: bytes) -> bytes:
    if content.startswith(b"\x1f\x8b"):  # A browser may have unpacked the download, or not.
        try:
            content = gzip.GzipFile(fileobj=BytesIO(content)).read(MAX_RECORD_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(FIELD, "the file is damaged") from error
    check_size(FIELD, len(content), MAX_RECORD_BYTES)
    return content


_record_at = cache(Record)
_OPENER = ContextVar("opener", default=_record_at)


def open_records_afresh() -> None:
    """Let what runs in this context have records of its own, as it would in a new kernel."""
    _OPENER.set(cache(Record))


def learners_record() -> Record:
    """Give the record in the course folder. All the panels of a kernel share it."""
    folder = work_folder()
    return _OPENER.get()(folder and folder / FILE_NAME)
