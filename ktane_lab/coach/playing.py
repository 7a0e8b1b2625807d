"""A module being played, as one value of plain data, and what can be done to it.

Only the moves are kept. Strikes, progress and the verdict come from replaying them.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from ..bomb import Bomb
from ..both_modules import Verdict
from ..errors import InputError
from ..fac.game import FacGame
from ..fac.stage import Stage
from ..ucr.game import UcrGame
from ..ucr.press import MATCHING_SECONDS, ending_in
from ..ucr.reading import Reading
from .sheet import Task

Outcome = Literal["right", "strike", "neither"]

# The page that each key of the extra screen turns to; None is the next one.
PAGE_KEYS = {"Next page": None} | {f"Page {number}": number for number in range(1, 5)}
# The seconds that each of these keys waits for.
WAIT_KEYS = {str(digit): ending_in(digit) for digit in range(10)} | {
    "Matching digits": MATCHING_SECONDS
}
ONE_SECOND = "Wait a second"
NEXT_STAGE, KEY = "Next stage", "Key"  # Kept games hold these, so never change them.


class Move(NamedTuple):
    """One press, with the time and the page at which it was made."""

    key: str
    seconds: int
    page: int


@dataclass(frozen=True, kw_only=True)
class AtModule:
    """All that has been done to a module: the moves, and where its timer and its page stand."""

    moves: tuple[Move, ...] = ()
    seconds: int = 1200
    page: int = 1


AtModuleT = TypeVar("AtModuleT", bound=AtModule)


class Replay(NamedTuple):
    """How the module stands after every move, and what came of the last one."""

    done: int = 0  # slots or stages
    faults: tuple[str, ...] = ()  # what was wrong with each press that earned a strike
    solved: bool = False
    message: str = ""
    outcome: Outcome = "neither"
    stage: Stage | None = None  # what Forget Any Color's face shows
    owed: int = 0
    problem: str = ""  # why a puzzle of the learner's own cannot be pressed

    @property
    def strikes(self) -> int:
        return len(self.faults)


def is_a_move(key: str) -> bool:
    return key not in (*PAGE_KEYS, *WAIT_KEYS, ONE_SECOND)


def operate(play: AtModuleT, key: str) -> AtModuleT:
    """Turn the page, wait for the timer, or make a move."""
    if key in PAGE_KEYS:
        return replace(play, page=PAGE_KEYS[key] or play.page % 4 + 1)
    if key == ONE_SECOND:
        return tick(play)
    if key in WAIT_KEYS:
        while play.seconds % 60 not in WAIT_KEYS[key]:
            play = tick(play)
        return play
    return replace(play, moves=(*play.moves, Move(key, play.seconds, play.page)))


def tick(play: AtModuleT) -> AtModuleT:
    """Let one second pass. Nothing explodes: the last minute repeats."""
    return replace(play, seconds=(play.seconds or 60) - 1)


def after_strikes(bomb: Bomb, reading: Reading, strikes: int) -> Reading:
    """Raise the count on page 2 by the strikes that were earned here."""
    before = reading.strike_counter or bomb.strikes or 0
    return replace(reading, strike_counter=min(before + strikes, 99))


def _new_game(task: Task) -> UcrGame | FacGame:
    if task.reading is not None:
        return UcrGame(task.bomb, task.reading)
    stages = [stage for stage in task.stages if stage]
    return FacGame(task.bomb, stages, last_press=task.last_press, first_stage=task.first_stage)


def _make(game: UcrGame | FacGame, move: Move) -> Verdict:
    if isinstance(game, UcrGame):
        return game.press(*move)
    if move.key == NEXT_STAGE:
        return game.next_stage()
    return game.turn_key() if move.key == KEY else game.press(move.key)


@lru_cache(maxsize=8)
def make_moves(task: Task, moves: tuple[Move, ...]) -> Replay:
    """Make every move on a fresh module. A move that it cannot take raises InputError."""
    try:
        game = _new_game(task)
    except InputError as error:
        return Replay(problem=error.cause)
    message, faults = "", list[str]()
    outcome: Outcome = "neither"
    for move in moves:
        done = game.done
        no_strike, message = _make(game, move)
        if not no_strike:
            faults.append(game.last_strike)
        advanced = game.solved or game.done > done
        outcome = "right" if advanced else "neither" if no_strike else "strike"
    replay = Replay(game.done, tuple(faults), game.solved, message, outcome)
    if isinstance(game, FacGame):
        return replay._replace(stage=game.stage, owed=game.owed)
    return replay
