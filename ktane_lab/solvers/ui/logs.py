"""Reading the game's log into a desk, and saying what came of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, BinaryIO

from ...bomb.modules import FAC, UCR
from ...errors import InputError
from ...files import opened
from ...logs import LoggedBomb
from ...logs.reader import MAX_LOG_BYTES, read_stream
from ...logs.rounds import NO_EDGEWORK
from ...logs.ucr_lines import LoggedUcr
from ...ui.files import upload_limit, uploaded
from ...ui.markup import mono
from ...ui.tables import facts_table
from ...whereabouts import on_the_site
from .. import log_merging
from ..boxes import LINE
from ..labels import BOMB_LABELS, READING_LABELS
from ..topics import Decision, Topic
from ..work import BOMB, OPTIONS, TYPING, Work
from .parts import Part, aside, button, buttons, caption, drawn, note, part, row

if TYPE_CHECKING:
    from .desk import Actions, Desk, Message

PATH = Topic(
    OPTIONS,
    "log",
    "The game's log",
    "Where is the log?",
    "Type the file's path, or upload it below.",
)
_GAME = "Steel Crate Games/Keep Talking and Nobody Explodes"
_WHERE = {
    "Windows": f"%AppData%/../LocalLow/{_GAME}/output_log.txt".replace("/", "\\"),
    "macOS": "~/Library/Logs/Unity/Player.log",
    "Linux": f"~/.config/unity3d/{_GAME}/Player.log",
}
_QUESTIONS = {
    "another": "This log is of another bomb than yours.",
    "unknown": "Is this log of your bomb? There is no serial number to compare.",
    "same": "This log is of your bomb.",
}
_ANOTHER_ROUND = "The module that you chose is on another bomb."
_CUT_SHORT = (
    "Only part of this log was kept from last time. Open it again to see all of its modules."
)
_KEPT_BEHIND = (
    "The module that you typed is not this one. To go back to it, choose Options and then "
    "Show the next module."
)


@contextmanager
def nothing_changes() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        said = f"nothing was changed, as the file cannot be used: {error.cause}"
        raise InputError(error.field, said) from error


def under_its_path() -> list[Part | None]:
    limit = upload_limit(MAX_LOG_BYTES)
    label = f"Upload a log (up to {limit >> 20} MB)"
    places = facts_table({name: mono(path) for name, path in _WHERE.items()}, "Where it is")
    return [buttons(Part("file", [label], "log file", str(limit))), drawn(places)]


def _ask_for_it(desk: "Desk[Any]") -> None:
    if on_the_site():  # A browser can be given a file, but cannot open one by its path.
        desk.show(lambda: part("", caption(PATH.title), *under_its_path()))
    else:
        desk.open(PATH.id)


def question_on(work: Work) -> Decision | None:
    """Ask what to do with a log that may not be of the user's bomb."""
    if not (log := work.log) or log.supplied is not None:
        return None
    whose = log_merging.whose_bomb(work, log.picked)
    has_mine = any(log_merging.whose_bomb(work, module) == "same" for module in log.modules)
    outcomes = {} if whose == "another" else {"Add it to my bomb": log_merging.add_to_my_bomb}
    outcomes["Start afresh from the log"] = log_merging.start_from_the_log
    outcomes["Put the log away"] = log_merging.close_log
    say = _ANOTHER_ROUND if whose == "another" and has_mine else _QUESTIONS[whose]
    reason = "Nothing has changed yet."
    return Decision(OPTIONS, "whose log", PATH.title, say, outcomes=outcomes, reason=reason)


def notes(work: Work) -> list[Part]:
    if not (module := log_merging.module_in_use(work)):
        return []
    labels = {**BOMB_LABELS, **READING_LABELS}
    kept = [
        f"{labels[box][0]}: the log has {text or 'none'}. What you typed has been kept."
        for box, text in log_merging.disagreements(work).items()
    ]
    is_one_of_several = isinstance(module.entry, LoggedUcr) and work.count("reading") > 1
    told = [said for said in module.notes if said != NO_EDGEWORK or LINE not in work[BOMB]]
    return list(map(note, [*told, *kept, *[_KEPT_BEHIND] * is_one_of_several]))


def actions(desk: "Desk[Any]", message: "Message", buffers: Sequence[memoryview]) -> "Actions":
    return {
        "log": partial(_ask_for_it, desk),
        "log file": partial(_read_an_upload, desk, message.value, buffers),
        "log modules": partial(desk.show, lambda: _modules(desk.work)),
        "log module": partial(_pick, desk, message.value),
        "log away": lambda: desk.begin(log_merging.close_log(desk.work)),
    }


def read_from_its_path(desk: "Desk[Any]", path: str) -> None:
    with nothing_changes(), opened("file", path.strip(), MAX_LOG_BYTES) as stream:
        _read(desk, stream)


def _read_an_upload(desk: "Desk[Any]", size: int, buffers: Sequence[memoryview]) -> None:
    desk.show(None)  # It would hide a refusal.
    with nothing_changes():
        _read(desk, uploaded(size, buffers, MAX_LOG_BYTES))


def _read(desk: "Desk[Any]", stream: BinaryIO) -> None:
    bombs = read_stream(stream)
    if not (modules := tuple(log_merging.modules_in(bombs, desk.MODULE))):
        raise InputError("file", _why_none(bombs, UCR if desk.MODULE == "ucr" else FAC))
    work = desk.work.with_forms({TYPING: {**desk.work[TYPING], PATH.id: ""}})
    desk.begin(log_merging.open_log(work, modules))


def _why_none(bombs: list[LoggedBomb], name: str) -> str:
    if not bombs:
        return (
            "no bomb was found in it. A log is plain UTF-8 text, with lines such as "
            '"[BombGenerator] Generating bomb with seed 123". Use the file as the game wrote '
            "it, not a copy that an editor has saved."
        )
    notes = dict.fromkeys(note for bomb in bombs for note in bomb.notes)
    count = "one bomb" if len(bombs) == 1 else f"{len(bombs)} bombs"
    return " ".join([f"the log has {count}, but no {name}.", *notes])


def _modules(work: Work) -> Part:
    log = work.log
    rows = [
        row(
            f"Bomb {module.bomb_number}, module {module.entry.number}",
            module.known.get("serial", "no serial"),
            "log module",
            at,
            "now" if log and at == log.at else "",
        )
        for at, module in enumerate(log.modules if log else ())
    ]
    cut_short = aside(_CUT_SHORT) if log and not log.is_whole else None
    away = buttons(button("Put the log away", "log away"))
    return part("", caption("The modules in the log"), away, cut_short, part("rows", *rows))


def _pick(desk: "Desk[Any]", at: str) -> None:
    if log := desk.work.log:
        desk.begin(log_merging.pick_module(desk.work, log, int(at)))
