"""Filling a tool's empty boxes from the game's log, without touching what the user typed."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from ..bomb import edgework
from ..errors import InputError
from ..logs import LoggedBomb
from ..logs.fac_lines import LoggedFac
from ..logs.ucr_lines import LoggedUcr
from . import boxes
from .boxes import LINE, ON_THE_LINE, Texts
from .work import (
    BOMB,
    OPTIONS,
    PUZZLE,
    READING,
    UCR_WORKING,
    UNREAD,
    Form,
    Work,
    without_the_sample,
)

Whose = Literal["same", "another", "unknown"]


class LoggedModule(NamedTuple):
    """One copy of a module in a log, on the log's `bomb_number`th bomb."""

    bomb_number: int
    bomb: LoggedBomb
    entry: LoggedUcr | LoggedFac

    @property
    def known(self) -> dict[str, Any]:
        own = {name: getattr(self.entry, name, None) for name in ("solved", "rule_seed")}
        return {**self.bomb.known, **{name: n for name, n in own.items() if n is not None}}


class OpenLog(NamedTuple):
    """`supplied` are the boxes that the picked module filled; None while the user is asked."""

    modules: tuple[LoggedModule, ...]
    at: int = 0
    supplied: Mapping[Form, Texts] | None = None

    @property
    def picked(self) -> LoggedModule:
        return self.modules[self.at]


def module_in_use(work: Work) -> LoggedModule | None:
    return work.log.picked if work.log and work.log.supplied is not None else None


def close_log(work: Work) -> Work:
    return replace(work, log=None)


def _users_own(work: Work) -> Work:
    """Take away the sample, and what the log supplied unless it has been changed since."""
    supplied = dict((work.log and work.log.supplied) or {})
    if BOMB in supplied and work[BOMB].get(LINE) != supplied[BOMB].get(LINE):
        supplied[BOMB] = {n: t for n, t in supplied[BOMB].items() if n not in ON_THE_LINE}
    own = {
        form: {**Work()[form], **{n: t for n, t in work[form].items() if texts.get(n) != t}}
        for form, texts in supplied.items()
    }
    return without_the_sample(work.with_forms(own))


def whose_bomb(work: Work, module: LoggedModule) -> Whose:
    """Say whether the log is of the bomb that the user typed. An empty form agrees with any."""
    own = _users_own(work)
    if all(own[form] == Work()[form] for form in own.forms if form.kind in PUZZLE):
        return "same"
    serials = boxes.read_boxes(work[BOMB], {"serial": edgework.READERS["serial"]})[0]
    if not serials or "serial" not in module.known or BOMB in work.sample:
        return "unknown"
    return "same" if serials["serial"] == module.known["serial"] else "another"


def open_log(work: Work, modules: tuple[LoggedModule, ...], at: int = 0) -> Work:
    """Use one module of a log at once if it is of the user's bomb; otherwise wait to be told."""
    if whose_bomb(work, modules[at]) == "same":
        return _merged(work, OpenLog(modules, at))
    return replace(work, log=OpenLog(modules, at))


def add_to_my_bomb(work: Work) -> Work:
    return _merged(work, work.log) if work.log else work


def start_from_the_log(work: Work) -> Work:
    return _merged(Work().with_forms({OPTIONS: work[OPTIONS]}), work.log) if work.log else work


def _merged(before: Work, log: OpenLog) -> Work:
    work, entry = _users_own(before), log.picked.entry
    supplied = {BOMB: _bomb_boxes(work[BOMB], log.picked.known)}
    if isinstance(entry, LoggedUcr):
        if _is_another_module(work, entry):
            work = work.with_forms(
                {Form("reading", work.count("reading") + 1): work[READING], READING: UNREAD}
            )
        if _is_another_module(before, entry) and READING not in before.sample:
            work = work.with_forms({UCR_WORKING: {}})  # It belongs to the other puzzle.
        typed = {box for box, text in work[READING].items() if text != UNREAD.get(box)}
        logged = boxes.reading_texts(entry.reading)
        supplied[READING] = {box: text for box, text in logged.items() if box not in typed}
    merged = work.with_forms({form: {**work[form], **texts} for form, texts in supplied.items()})
    return replace(merged, log=log._replace(supplied=supplied))


def _is_another_module(work: Work, entry: LoggedUcr) -> bool:
    """Say whether the two top screens differ by more than a misreading would explain."""
    typed = boxes.read_reading(work[READING])[0].ciphertext or ""
    return sum(a != b for a, b in zip(typed, entry.reading.ciphertext or "", strict=False)) > 9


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
            **{n: t for n, t in theirs if t not in (ours.get(n, t), UNREAD.get(n))},
        }
    return dict(differing)
