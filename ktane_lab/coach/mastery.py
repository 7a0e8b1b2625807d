"""How well a step is known, and when it is next due, worked out from the record alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Literal, NamedTuple

import fsrs

from ..catalogue.steps import DRILLS
from ..exercises.asking import Rating, rate
from ..mistakes.slip_ids import sentence_of
from ..my_work.record import Record

ANSWERS_READ = 60  # on each step, so that a long record opens as quickly as a short one
RUN_FOR_MASTERY = 3
LONGEST_TIME = 3600  # seconds; a learner who took longer had walked away

Mastery = Literal["new", "learning", "mastered"]

_SOON = [timedelta(minutes=10)]
_SCHEDULER = fsrs.Scheduler(
    learning_steps=_SOON, relearning_steps=_SOON, maximum_interval=365, enable_fuzzing=False
)
_FOR_FSRS: dict[Rating, fsrs.Rating] = {
    "unaided": fsrs.Rating.Good,
    "nudged": fsrs.Rating.Hard,
    "shown": fsrs.Rating.Again,
    "wrong": fsrs.Rating.Again,
}


class FirstTry(NamedTuple):
    """The first reply to a question. Only that one shows what the learner knew."""

    at: datetime
    rating: Rating
    seconds: float


@dataclass(frozen=True)
class Standing:
    """Where the learner stands on one step. `tries` are in order of time."""

    step: str
    tries: Sequence[FirstTry]
    slips: Counter[str]  # on how many questions each was made

    @property
    def run(self) -> int:
        """How many of the latest questions in a row were right at once, with no help."""
        broken = (n for n, each in enumerate(reversed(self.tries)) if each.rating != "unaided")
        return next(broken, len(self.tries))

    @property
    def mastery(self) -> Mastery:
        if not self.tries:
            return "new"
        return "mastered" if self.run >= RUN_FOR_MASTERY else "learning"

    @cached_property
    def times(self) -> list[float]:
        """The seconds taken by each question that was right at once, with no help."""
        unaided = (each.seconds for each in self.tries if each.rating == "unaided")
        return [seconds for seconds in unaided if 0 < seconds <= LONGEST_TIME]

    @cached_property
    def due(self) -> datetime | None:
        """When FSRS would ask again, or None for a step that has never been tried."""
        card = fsrs.Card(card_id=0)
        for each in self.tries:
            card, _ = _SCHEDULER.review_card(card, _FOR_FSRS[each.rating], each.at)
        return card.due if self.tries else None

    @property
    def mark(self) -> str:
        """A text that changes with each new question answered, from which to make the next."""
        return (
            f"{self.step}:{len(self.tries)}:{self.tries[-1].at.isoformat() if self.tries else ''}"
        )


def standing(record: Record, step: str, now: datetime, count: int = ANSWERS_READ) -> Standing:
    answers, tries = record.latest(step, count), dict[str, FirstTry]()
    for answer in answers:
        if answer.key not in tries:
            with suppress(ValueError, OverflowError):  # The time was damaged.
                # An uploaded record may come from a computer whose clock runs ahead.
                at = min(datetime.fromisoformat(answer.at).astimezone(UTC), now.astimezone(UTC))
                at = max([at, *(each.at for each in tries.values())])  # It may have been set back.
                tries[answer.key] = FirstTry(at, rate(answer.right, answer.help), answer.seconds)
    slipped = dict.fromkeys((each.key, each.slip) for each in reversed(answers) if each.slip)
    return Standing(step, list(tries.values()), Counter(slip for _, slip in slipped))


def standings(record: Record, now: datetime) -> list[Standing]:
    return [standing(record, step, now) for step in DRILLS]


def due_at(now: datetime, among: Iterable[Standing]) -> list[Standing]:
    """Give those that are due, with the longest overdue first."""
    due = [each for each in among if each.due and each.due <= now]
    return sorted(due, key=lambda each: each.due or now)


def commonest_slips(among: Iterable[Standing], count: int) -> list[tuple[int, str, str]]:
    """Give how often, on which step, and what the slip was."""
    slips = [
        (times, each.step, sentence_of(slip))
        for each in among
        for slip, times in each.slips.items()
    ]
    return sorted(slips, key=lambda slip: -slip[0])[:count]
