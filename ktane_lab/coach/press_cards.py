"""The six presses of Unfair's Cruel Revenge as cards, each with its own instruction's rule."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from .. import ucr
from ..ucr.instructions import INSTRUCTIONS, SLOTS, Turn
from ..ucr.press import State, as_labelled
from .attempts import Attempt
from .playing import after_strikes
from .sheet import Section, Task
from .sheet_filling import Filling


class PressCard(NamedTuple):
    code: str
    rule: str
    standing: Literal["done", "due", "later"]
    switches: Sequence[str]  # those that are on as this press is made, once that is known
    press: str  # what was pressed, shown or written


@lru_cache(maxsize=8)
def _turns(task: Task, strikes: int) -> Sequence[Turn]:
    assert task.reading is not None
    reading = after_strikes(task.bomb, task.reading, strikes) if strikes else task.reading
    return ucr.solve(task.bomb, reading).turns


def turns_now(attempt: Attempt) -> Sequence[Turn]:
    """Give the presses that the module wants, which a strike may have changed."""
    return _turns(attempt.puzzle.task, attempt.replay.strikes)


def _rule(code: str) -> str:
    if code in INSTRUCTIONS:
        return INSTRUCTIONS[code].wording
    return "There is no such instruction." if code.strip() else "Undo the ciphers to find it."


def press_cards(filling: Filling, attempt: Attempt, section: Section) -> list[PressCard]:
    turns, done, cards = turns_now(attempt), attempt.replay.done, []
    codes = [*section.codes, *[""] * SLOTS]
    states = [State(), *(turn.state for turn in turns)]
    for at, (line, turn) in enumerate(zip(section.lines, turns, strict=True)):
        text, status = filling.entry(line)
        # A press that was right before a strike has to be worked out again after it.
        is_told = at < done or status == "shown"
        written = f"You wrote: {text}" if text and not attempt.moves else ""
        on = [name for name in ("swap", "invert", "skip") if getattr(states[at], name)]
        cards.append(
            PressCard(
                codes[at],
                _rule(codes[at]) if codes[at].strip() or at >= done else "",
                "done" if at < done else "due" if at == done else "later",
                [f"{name.title()} is on" for name in on if at == done],
                (turn.press.button if at < done else as_labelled(turn.press))
                if is_told
                else written,
            )
        )
    return cards
