"""How an attempt went: where its time was spent, and which slips were made."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..mistakes.slip_ids import sentence_of
from ..my_work.record import learners_record
from .attempts import ANSWERS, CHOOSING
from .sheet_record import SHOWN
from .sitting import Sitting


class SlipMade(NamedTuple):
    step: str
    times: int
    cause: str  # what is known of it, if anything


def time_by_step(sitting: Sitting) -> list[tuple[str, int]]:
    """Give each step's seconds. They add up to the whole time."""
    attempt = sitting.attempt
    times = [(step.label, attempt.by_step.get(step.name, 0)) for step in sitting.steps]
    times += [(name, attempt.by_step.get(name, 0)) for name in (CHOOSING, ANSWERS)]
    times.append(("Other time", attempt.spent - sum(seconds for _, seconds in times)))
    return [(label, seconds) for label, seconds in times if seconds > 0]


def _on_the_sheet(sitting: Sitting) -> Iterator[tuple[str, str]]:
    sections = sitting.filling.sections
    steps = {
        line.question.prompt: section.title if section.stage else section.label
        for section in sections
        for line in section.lines
        if not line.pressed
    }
    for answer in learners_record().answers_to(sitting.sheet.key):
        if answer.asked in steps and not answer.right and SHOWN not in answer.help:
            cause = sentence_of(answer.slip)
            yield steps[answer.asked], cause and f"The likely cause: {cause}"


def slips_made(sitting: Sitting) -> list[SlipMade]:
    struck = [("Strike", fault.removeprefix("Strike. ")) for fault in sitting.attempt.replay.faults]
    counts = Counter([*_on_the_sheet(sitting), *struck])
    return [SlipMade(step, times, cause) for (step, cause), times in counts.items()]


def lines_shown(sitting: Sitting) -> int:
    return sum(entry.status == "shown" for entry in sitting.filling.entries.values())
