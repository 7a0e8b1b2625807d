"""One try at one of a mission's puzzles, as a value, and how it is kept in the record."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from .. import parsing
from ..errors import InputError
from ..my_work.record import Answer, Record
from ..play import playing
from ..play.playing import AtModule, Move, Replay
from .missions import MISSIONS, Mission, done_missions, mission_puzzle, next_mission
from .sheet import HELPS, Help

MAX_STRIKES = 3
_CHOICE = "missions"  # the record's key for which mission is open
_KEPT = ("moves", "seconds", "page", "help", "spent")

Ending = Literal["disarmed", "exploded", "out of time"]


@dataclass(frozen=True)
class Attempt(AtModule):
    """`spent` is the time for which the mission has been open, in seconds."""

    mission: Mission
    number: int
    help: Help
    spent: int = 0

    @property
    def key(self) -> str:
        return f"mission:{self.mission.id}:{self.number}"

    @property
    def replay(self) -> Replay:
        return playing.make_moves(mission_puzzle(self.mission, self.number), self.moves)

    @property
    def ending(self) -> Ending | None:
        game, limit = self.replay.game, self.mission.time_limit
        if game.solved:
            return "disarmed"
        if game.strikes >= MAX_STRIKES:
            return "exploded"
        return "out of time" if limit and self.spent >= limit else None


def press(attempt: Attempt, key: str) -> Attempt:
    """Press a key of the module. Once the attempt has ended, it can only be looked at."""
    return attempt if attempt.ending and playing.is_a_move(key) else playing.operate(attempt, key)


def spend(attempt: Attempt, seconds: int) -> Attempt:
    return attempt if attempt.ending else replace(attempt, spent=attempt.spent + seconds)


def save(record: Record, before: Attempt, attempt: Attempt, help_used: list[str]) -> None:
    """Keep what has changed since `before`, and record the attempt's ending just once."""
    changed = [name for name in _KEPT if getattr(attempt, name) != getattr(before, name)]
    if changed:
        record.keep(attempt.key, {name: getattr(attempt, name) for name in changed})
    if (ending := attempt.ending) and not record.answers_to(attempt.key):
        mission = attempt.mission
        about = attempt.key, mission.id, f"{mission.title}, puzzle {attempt.number}"
        record.add(
            Answer("mission", *about, ending, ending == "disarmed", attempt.spent, help=help_used)
        )


def _as_kept(record: Record, mission: Mission, number: int) -> Attempt:
    fresh = Attempt(mission, number, mission.help)
    kept = {name: getattr(fresh, name) for name in _KEPT} | record.kept(fresh.key)
    with suppress(InputError, TypeError):  # A damaged record costs the presses, and no more.
        attempt = replace(
            fresh,
            moves=tuple(Move(*move) for move in kept["moves"]),
            seconds=parsing.whole_number("seconds", kept["seconds"], 0, fresh.seconds),
            page=parsing.whole_number("page", kept["page"], 1, 4),
            help=kept["help"] if kept["help"] in HELPS else fresh.help,
            spent=parsing.whole_number("spent", kept["spent"], 0, 10**9),
        )
        playing.make_moves(mission_puzzle(mission, number), attempt.moves)
        return attempt
    return fresh


def resume(record: Record, mission: Mission) -> Attempt:
    """Give the latest attempt at a mission, as it was left."""
    number = 1
    with suppress(InputError):
        number = parsing.whole_number("number", record.kept(_CHOICE).get(mission.id), 1, 10**9)
    return _as_kept(record, mission, number)


def choose(record: Record, mission: Mission, number: int) -> Attempt:
    """Open one of a mission's puzzles, and note it as the one to come back to."""
    record.keep(_CHOICE, {"open": mission.id, mission.id: number})
    return _as_kept(record, mission, number)


def mission_to_open(record: Record) -> Mission | None:
    """Give the mission that was left unfinished or, if there is none, the next on the ladder."""
    chosen = record.kept(_CHOICE).get("open")
    for mission in MISSIONS:
        if mission.id == chosen:
            still_to_do = mission.id not in done_missions(record)
            if still_to_do or not resume(record, mission).ending:
                return mission
    return next_mission(record)
