"""How well a step is known, and when it is next due, worked out from the record alone."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from itertools import count
from typing import Literal, NamedTuple

from ..catalogue.steps import DRILLS, RECORDED_TEXTBOOK_STEPS
from ..exercises.asking import Rating, rate
from ..mistakes.slip_ids import sentence_of
from ..my_work.record import Answer, Record
from ..ucr.instructions import INSTRUCTIONS
from .schedule import next_due

ANSWERS_READ = 60  # on each step, so that a long record opens as quickly as a short one
ANSWERS_READ_ON_PRESSES = 400  # enough to meet every instruction
RUN_FOR_MASTERY = 3
LATEST_QUESTIONS = 8  # No more than a quarter of these may be missed: a run of three can be luck.
LONGEST_TIME = 3600  # seconds; a learner who took longer had walked away

Mastery = Literal["new", "learning", "mastered"]


class FirstTry(NamedTuple):
    """The first reply to a question. Only that one shows what the learner knew."""

    at: datetime
    rating: Rating
    seconds: float
    instructions: Sequence[str] = ()


def _shows_mastery(unaided: Sequence[bool]) -> bool:
    latest = unaided[-LATEST_QUESTIONS:]
    has_a_run = sum(unaided[-RUN_FOR_MASTERY:]) == RUN_FOR_MASTERY
    return has_a_run and latest.count(False) <= len(latest) / 4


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
    def to_go(self) -> int:
        """How much longer that run must be, for the step to be mastered."""
        unaided = [each.rating == "unaided" for each in self.tries[-LATEST_QUESTIONS:]]
        return next(more for more in count() if _shows_mastery(unaided + [True] * more))

    @cached_property
    def unproved(self) -> set[str]:
        """The instructions that were never right at once. Each is a rule of its own to learn."""
        unaided = (each.instructions for each in self.tries if each.rating == "unaided")
        return set(INSTRUCTIONS).difference(*unaided) if self.step == "Presses" else set()

    @property
    def mastery(self) -> Mastery:
        if not self.tries:
            return "new"
        return "learning" if self.to_go or self.unproved else "mastered"

    @cached_property
    def times(self) -> list[float]:
        """The seconds taken by each question that was right at once, with no help."""
        unaided = (each.seconds for each in self.tries if each.rating == "unaided")
        return [seconds for seconds in unaided if 0 < seconds <= LONGEST_TIME]

    @cached_property
    def due(self) -> datetime | None:
        return next_due((each.at, each.rating) for each in self.tries)

    @property
    def mark(self) -> str:
        """A text that changes with each new question answered, from which to make the next."""
        return (
            f"{self.step}:{len(self.tries)}:{self.tries[-1].at.isoformat() if self.tries else ''}"
        )


def _question_of(answer: Answer) -> Hashable:
    """A sheet's key is that of all its lines, and its last part counts the sheet's fresh starts."""
    return (answer.key.rpartition(":")[0], answer.asked) if answer.kind == "line" else answer.key


def _first_replies(answers: Iterable[Answer]) -> Iterable[Answer]:
    """Records that were kept apart and then joined can each have had a question as a new one."""
    met: set[Hashable] = set()
    for answer in answers:
        names = _question_of(answer), *answer.fingerprints
        if met.isdisjoint(names):
            yield answer
        met.update(names)


def standing(
    record: Record, step: str, now: datetime, most: int = ANSWERS_READ, back: int = 0
) -> Standing:
    """Work out where a step stands or, with `back`, where it stood that many replies ago."""
    most = ANSWERS_READ_ON_PRESSES if step == "Presses" else most
    answers = record.latest(step, most + back)[: -back or None]
    tries: list[FirstTry] = []
    for answer in _first_replies(answers):
        with suppress(ValueError, OverflowError):  # The time was damaged.
            # An uploaded record may come from a computer whose clock runs ahead.
            at = min(datetime.fromisoformat(answer.at).astimezone(UTC), now.astimezone(UTC))
            at = max(at, tries[-1].at) if tries else at  # It may have been set back.
            rating = rate(answer.right, answer.help)
            tries.append(FirstTry(at, rating, answer.seconds, answer.instructions))
    slipped = dict.fromkeys((_question_of(a), a.slip) for a in reversed(answers) if a.slip)
    return Standing(step, tries, Counter(slip for _, slip in slipped))


def standings(record: Record, now: datetime) -> list[Standing]:
    """Give every step of the game, and then those of the textbook that have been tried."""
    textbooks = (standing(record, step, now) for step in RECORDED_TEXTBOOK_STEPS)
    return [standing(record, step, now) for step in DRILLS] + [s for s in textbooks if s.tries]


def due_at(now: datetime, among: Iterable[Standing]) -> list[Standing]:
    """Give those that are due, with the longest overdue first."""
    due = [each for each in among if each.due and each.due <= now]
    return sorted(due, key=lambda each: each.due or now)


def commonest_slips(among: Iterable[Standing], most: int) -> list[tuple[int, str, str]]:
    """Give how often, on which step, and what the slip was."""
    slips = [
        (times, each.step, sentence_of(slip))
        for each in among
        for slip, times in each.slips.items()
    ]
    return sorted(slips, key=lambda slip: -slip[0])[:most]
