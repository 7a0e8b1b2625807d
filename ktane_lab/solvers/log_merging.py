"""Filling a tool's empty boxes from the game's log, without touching what the user typed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from operator import eq
from typing import Any, Literal, NamedTuple

from ..bomb import edgework
from ..both_modules import Module
from ..errors import InputError
from ..fac.gear import five_digits
from ..logs import LoggedBomb
from ..logs.fac_lines import LoggedFac
from ..logs.ucr_lines import LoggedUcr
from ..ucr import Reading
from ..ucr.pigpen import UNREAD as UNREAD_GLYPH
from . import boxes
from .boxes import BY_THE_CLOCK, LINE, ON_THE_LINE, STRINGS, WHEN, Texts
from .work import (
    BOMB,
    OPTIONS,
    PUZZLE,
    READING,
    START,
    TYPING,
    UCR_WORKING,
    UNREAD,
    Form,
    Work,
    another_module,
    undated,
    without_the_sample,
)

Whose = Literal["same", "another", "unknown"]
_LEAST_ALIKE = 9  # of the top screen's 18 letters; misreading would not explain fewer


class LoggedModule(NamedTuple):
    """One copy of a module in a log, on the log's `bomb_number`th bomb."""

    bomb_number: int
    known: Mapping[str, Any]  # the fields of its Bomb that the log has
    notes: tuple[str, ...]
    entry: LoggedUcr | LoggedFac


def modules_in(bombs: Sequence[LoggedBomb], module: Module) -> Iterator[LoggedModule]:
    for number, bomb in enumerate(bombs, 1):
        for entry in bomb.ucr if module == "ucr" else bomb.fac:
            own = {name: getattr(entry, name, None) for name in ("solved", "rule_seed")}
            known = {**bomb.known, **{name: n for name, n in own.items() if n is not None}}
            yield LoggedModule(number, known, bomb.notes, entry)


class OpenLog(NamedTuple):
    """`supplied` are the boxes that the picked module filled; None while the user is asked."""

    modules: tuple[LoggedModule, ...]
    at: int = 0
    supplied: Mapping[Form, Texts] | None = None
    is_whole: bool = True  # A reload keeps only some of a long log's modules.

    @property
    def picked(self) -> LoggedModule:
        return self.modules[self.at]


def module_in_use(work: Work) -> LoggedModule | None:
    return work.log.picked if work.log and work.log.supplied is not None else None


def close_log(work: Work) -> Work:
    return replace(work, log=None)


def _users_own(work: Work) -> Work:
    """Take away the sample, the clock's date, and what the log supplied unless it has been changed since."""
    supplied = dict((work.log and work.log.supplied) or {})
    if BOMB in supplied and work[BOMB].get(LINE) != supplied[BOMB].get(LINE):
        supplied[BOMB] = {n: t for n, t in supplied[BOMB].items() if n not in ON_THE_LINE}
    own = {
        form: {**Work()[form], **{n: t for n, t in work[form].items() if texts.get(n) != t}}
        for form, texts in supplied.items()
    }
    return undated(without_the_sample(work.with_forms(own)))


def _typed_in(work: Work) -> list[Form]:
    return [form for form in work.forms if work[form] != Work()[form]]


def _serial(work: Work) -> str | None:
    readers = {"serial": edgework.READERS["serial"]}
    return boxes.read_boxes(without_the_sample(work)[BOMB], readers)[0].get("serial")


def whose_bomb(work: Work, module: LoggedModule) -> Whose:
    """Say whether the log is of the bomb that the user typed. An empty form agrees with any."""
    if not any(form.kind in PUZZLE for form in _typed_in(_users_own(work))):
        return "same"
    if not (serial := _serial(work)) or "serial" not in module.known:
        return "unknown"
    return "same" if serial == module.known["serial"] else "another"


def open_log(work: Work, modules: tuple[LoggedModule, ...]) -> Work:
    """Open a log at the module that is most like the one typed, and otherwise at its latest bomb."""
    is_begun = any(form not in (OPTIONS, TYPING) for form in _typed_in(_users_own(work)))
    shown = without_the_sample(work) if is_begun else Work()
    serial, likeness = _serial(shown), _likeness_to(shown)

    def fit(at: int) -> tuple[bool, int, bool, int]:
        its_serial = modules[at].known.get("serial")
        same, could_be = bool(serial) and serial == its_serial, bool(serial) and not its_serial
        return same, likeness(modules[at].entry), could_be, modules[at].bomb_number

    return pick_module(work, OpenLog(modules), max(range(len(modules)), key=fit))


def _likeness_to(work: Work) -> Callable[[LoggedUcr | LoggedFac], int]:
    """Give a count of what a logged module shares with the typed one, beyond mere chance."""
    reading = boxes.read_reading(work[READING])[0]
    first = boxes.read_boxes(work[START], boxes.START_READERS)[0].get("first_stage") or 1
    could_be_left = {}
    for row in range(work.count("stage")):
        with suppress(InputError):
            display = boxes.read_stage(work[Form("stage", row + 1)]).display
            could_be_left[first + row] = {five_digits(display, at) for at in range(1, 7)}

    def likeness(entry: LoggedUcr | LoggedFac) -> int:
        if isinstance(entry, LoggedFac):
            return sum(s.five_digits in could_be_left.get(s.number, ()) for s in entry.stages)
        alike = _letters_alike(reading, entry)
        return (alike if alike >= _LEAST_ALIKE else 0) + sum(
            getattr(reading, name) is not None
            and getattr(reading, name) == getattr(entry.reading, name)
            for name in ("module_id", "buttons", "cipher_code", "base24")
        )

    return likeness


def pick_module(work: Work, log: OpenLog, at: int) -> Work:
    """Use one module of a log at once if it is of the user's bomb; otherwise wait to be told."""
    log = log._replace(at=at, supplied=None)
    return _merged(work, log) if whose_bomb(work, log.picked) == "same" else replace(work, log=log)


def add_to_my_bomb(work: Work) -> Work:
    return _merged(work, work.log) if work.log else work


def start_from_the_log(work: Work) -> Work:
    return _merged(Work().with_forms({OPTIONS: work[OPTIONS]}), work.log) if work.log else work


def _merged(before: Work, log: OpenLog) -> Work:
    work, entry = _users_own(before), log.picked.entry
    supplied = {BOMB: _bomb_boxes(work[BOMB], log.picked.known)}
    if isinstance(entry, LoggedUcr):
        if _is_another_module(work, entry):
            work = another_module(work)
        if _is_another_module(before, entry) and READING not in before.sample:
            work = work.with_forms({UCR_WORKING: {}})  # It belongs to the other puzzle.
        typed = {box for box, text in work[READING].items() if text != UNREAD.get(box)}
        logged = boxes.reading_texts(entry.reading)
        supplied[READING] = {box: text for box, text in logged.items() if box not in typed}
    merged = work.with_forms({form: {**work[form], **texts} for form, texts in supplied.items()})
    if _serial(work) and merged[BOMB].keys().isdisjoint(WHEN):  # The log has no date of its own.
        clocks = {box: before[BOMB].get(box, "") for box in (*WHEN, BY_THE_CLOCK)}
        if clocks[BY_THE_CLOCK]:
            merged = merged.with_forms({BOMB: {**merged[BOMB], **clocks}})
    return replace(merged, log=log._replace(supplied=supplied))


def _is_another_module(work: Work, entry: LoggedUcr) -> bool:
    """Say whether the two top screens differ by more than a misreading would explain."""
    typed = boxes.read_reading(work[READING])[0]
    both_read = bool(typed.ciphertext and entry.reading.ciphertext)
    return both_read and _letters_alike(typed, entry) < _LEAST_ALIKE


def _letters_alike(typed: Reading, entry: LoggedUcr) -> int:
    return sum(map(eq, typed.ciphertext or "", entry.reading.ciphertext or ""))


def _bomb_boxes(typed: Texts, known: Mapping[str, Any]) -> Texts:
    """Give the boxes that the log can fill. Once a line is typed, "no indicators" is typed too."""
    closed = {*typed, *(ON_THE_LINE if LINE in typed else ())}
    with suppress(InputError):
        closed |= set(boxes.line_fields(typed))
    fields = {name: value for name, value in known.items() if name not in closed}
    if fields.get("needy", 0) <= boxes.needy_named(known.get("modules")):
        fields.pop("needy", None)
    supplied = dict(boxes.written(fields))
    with suppress(InputError):  # The log may lack most of the edgework.
        if LINE not in typed:
            supplied[LINE] = boxes.with_line_rewritten({**typed, **supplied})[LINE]
    return supplied


def disagreements(work: Work) -> dict[str, str]:
    """Give the log's text for each box in which the user's value is another."""
    if not (module := module_in_use(work)):
        return {}
    typed: dict[str, Any] = {}
    logged: dict[str, Any] = {}
    with suppress(InputError):
        typed = boxes.read_bomb(work[BOMB]).to_dict()
        logged = {n: edgework.READERS[n](n, v) for n, v in module.known.items() if n != "modules"}
    differing = boxes.written({n: v for n, v in logged.items() if typed.get(n, v) != v})
    if isinstance(module.entry, LoggedUcr):
        ours = boxes.reading_texts(boxes.read_reading(work[READING])[0])
        theirs = boxes.reading_texts(module.entry.reading).items()
        return {
            **differing,
            **{n: t for n, t in theirs if t != UNREAD.get(n) and not _agrees(n, ours.get(n, t), t)},
        }
    return dict(differing)


def _agrees(box: str, typed: str, logged: str) -> bool:
    """Of pages 3 and 4, only a few glyphs are asked for."""
    if box in ("pigpen12", *STRINGS):
        return all(
            ours in (theirs, UNREAD_GLYPH) for ours, theirs in zip(typed, logged, strict=False)
        )
    return typed == logged
