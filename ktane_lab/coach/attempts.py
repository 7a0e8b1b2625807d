"""One try at a puzzle, as a value, and how it is kept in the record."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Literal, NamedTuple

from .. import parsing
from ..errors import InputError
from ..my_work import version_1
from ..my_work.kept import Kept
from ..my_work.record import Answer, Record
from . import playing
from .missions import MISSIONS, Mission, done_missions, mission_task, next_mission
from .playing import AtModule, Replay
from .sheet import Help, Task
from .sheet_filling import Written

MAX_STRIKES = 3
MAX_NUMBER = 10**9

Ending = Literal["disarmed", "exploded", "out of time", "given up"]

# What a call spends time on, besides its steps. Kept attempts hold these, so never change them.
CHOOSING, ANSWERS = "Choosing questions", "Hearing answers"


@dataclass(frozen=True, kw_only=True)
class _Progress(AtModule):
    """What is kept of an attempt. `spent` is the time for which it has been open, in seconds.

    `asked` has each question that was put to the defuser, with the seconds that it cost.
    """

    help: Help
    spent: int = 0
    by_step: Mapping[str, int] = field(default_factory=dict)
    asked: Mapping[str, int] = field(default_factory=dict)
    given_up: bool = False

    def __post_init__(self) -> None:
        for seconds in (self.spent, *self.by_step.values(), *self.asked.values()):
            parsing.whole_number("spent", seconds, 0, 10**12)
        for _, seconds, page in (("now", self.seconds, self.page), *self.moves):
            parsing.whole_number("seconds", seconds, 0, 60 * 60)
            parsing.whole_number("page", page, 1, 4)


@dataclass(frozen=True)
class _Ladder:
    """The id of the mission that is open, and the number of the puzzle reached in each."""

    open: str = ""
    numbers: Mapping[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for number in self.numbers.values():
            parsing.whole_number("number", number, 1, MAX_NUMBER)


class SetPuzzle(NamedTuple):
    """A puzzle, the keys under which its presses and its sheet are kept, and its usual help."""

    task: Task
    key: str
    sheet_key: str
    help: Help
    mission: Mission | None = None
    number: int = 0


def of_mission(mission: Mission, number: int) -> SetPuzzle:
    key, task = f"mission:{mission.id}:{number}", mission_task(mission, number)
    return SetPuzzle(task, key, f"{key}:sheet", mission.help, mission, number)


@dataclass(frozen=True)
class Attempt(_Progress):
    puzzle: SetPuzzle

    @property
    def replay(self) -> Replay:
        return playing.make_moves(self.puzzle.task, self.moves)

    @property
    def time_limit(self) -> int | None:
        return self.puzzle.mission.time_limit if self.puzzle.mission else None

    @property
    def seconds_left(self) -> int:
        return (self.time_limit or 0) - self.spent

    @property
    def is_hidden(self) -> bool:
        """A module that is solved by ear is shown only at the end."""
        return bool(self.puzzle.mission and self.puzzle.mission.by_ear and not self.ending)

    @property
    def ending(self) -> Ending | None:
        """Only a mission can be lost."""
        if self.replay.solved:
            return "disarmed"
        if self.puzzle.mission and self.replay.strikes >= MAX_STRIKES:
            return "exploded"
        if self.puzzle.mission and self.given_up:
            return "given up"
        return "out of time" if self.time_limit and self.spent >= self.time_limit else None


def spend(attempt: Attempt, seconds: int, step: str) -> Attempt:
    if attempt.ending or not seconds:
        return attempt
    if attempt.time_limit:
        seconds = min(seconds, attempt.seconds_left)
    by_step = {**attempt.by_step, step: attempt.by_step.get(step, 0) + seconds}
    return replace(attempt, spent=attempt.spent + seconds, by_step=by_step)


def with_the_time_of(attempt: Attempt, other: _Progress) -> Attempt:
    """Take in another tab's time. Both clocks ran at once, so only the one that is ahead counts.

    Every answer is paid for, in whichever tab it was heard.
    """

    def besides_answers(each: _Progress) -> int:
        return each.spent - each.by_step.get(ANSWERS, 0)

    ahead, asked = max(other, attempt, key=besides_answers), {**other.asked, **attempt.asked}
    answers = sum(asked.values())
    by_step = {**ahead.by_step, ANSWERS: answers} if asked else ahead.by_step
    return replace(attempt, asked=asked, by_step=by_step, spent=besides_answers(ahead) + answers)


def _kept(record: Record, puzzle: SetPuzzle) -> Kept[_Progress]:
    return Kept(puzzle.key, _Progress(help=puzzle.help), record=record)


def _ladder(record: Record) -> Kept[_Ladder]:
    return Kept("missions", _Ladder(), version_1.missions, record)


def save(record: Record, before: Attempt, attempt: Attempt, help_used: list[str]) -> None:
    """Keep what has changed since `before`, and record a mission's ending just once."""
    puzzle = attempt.puzzle
    kept = _kept(record, puzzle)
    now = {f.name: getattr(attempt, f.name) for f in fields(_Progress)}
    changed = {name: value for name, value in now.items() if value != getattr(before, name)}
    # A tab that was opened earlier must not give back time that another has spent.
    both = with_the_time_of(attempt, kept.value)
    changed |= {"spent": both.spent, "by_step": both.by_step, "asked": both.asked}
    kept.save(replace(kept.value, **changed))
    mission, ending = puzzle.mission, attempt.ending
    if mission and ending and not record.answers_to(puzzle.key):
        about = puzzle.key, mission.id, f"{mission.title}, puzzle {puzzle.number}"
        record.add(
            Answer("mission", *about, ending, ending == "disarmed", attempt.spent, help=help_used)
        )


def as_kept(record: Record, puzzle: SetPuzzle) -> Attempt:
    """Give an attempt as it was left, in whichever tab."""
    attempt = Attempt(puzzle, **vars(_kept(record, puzzle).value))
    try:
        playing.make_moves(puzzle.task, attempt.moves)
    except InputError:  # Presses that this module cannot take cost the presses, and no more.
        return replace(attempt, moves=())
    return attempt


def resume(record: Record, mission: Mission) -> Attempt:
    """Give the latest attempt at a mission, as it was left."""
    return as_kept(record, of_mission(mission, _ladder(record).value.numbers.get(mission.id, 1)))


def choose(record: Record, mission: Mission, number: int) -> Attempt:
    """Open one of a mission's puzzles, and note it as the one to come back to."""
    ladder = _ladder(record)
    ladder.save(_Ladder(mission.id, {**ladder.value.numbers, mission.id: number}))
    return as_kept(record, of_mission(mission, number))


def _last_opened(record: Record) -> Attempt | None:
    chosen = _ladder(record).value.open
    return next((resume(record, mission) for mission in MISSIONS if mission.id == chosen), None)


def is_begun(record: Record, attempt: Attempt) -> bool:
    entries = Kept(attempt.puzzle.sheet_key, Written(), version_1.sheet, record).value.entries
    return bool(attempt.moves or attempt.asked) or any(entry.text for entry in entries.values())


def _unfinished_or_next(record: Record, attempt: Attempt | None) -> Mission | None:
    mission = attempt.puzzle.mission if attempt else None
    if attempt and mission and not (attempt.ending and mission.id in done_missions(record)):
        return mission
    return next_mission(record)


def mission_to_open(record: Record) -> Mission | None:
    """Give the mission that was left open, so that a reload keeps it, or else the next."""
    return _unfinished_or_next(record, _last_opened(record))


def mission_to_do(record: Record) -> Mission | None:
    """Give the mission that was begun and not finished, or else the next on the ladder."""
    attempt = _last_opened(record)
    return _unfinished_or_next(record, attempt if attempt and is_begun(record, attempt) else None)


def forget_a_glance(record: Record) -> None:
    """Close a mission that was only looked at, so that a link to the one to do leads to it."""
    attempt = _last_opened(record)
    if attempt and not is_begun(record, attempt) and attempt.puzzle.mission != next_mission(record):
        _ladder(record).change(open="")
