"""How an attempt went: where its time was spent, and which slips were made."""

from collections import Counter
from typing import NamedTuple

from ..mistakes.slip_ids import sentence_of
from ..my_work.record import learners_record
from .sheet_record import SHOWN
from .sitting import Sitting


class SlipMade(NamedTuple):
    step: str
    times: int
    cause: str  # its likely cause, if just one is known


def time_by_step(sitting: Sitting) -> list[tuple[str, int]]:
    """Give each step's seconds. They add up to the whole time."""
    attempt = sitting.attempt
    times = [(step.label, attempt.by_step.get(step.name, 0)) for step in sitting.steps]
    times.append(("Other time", attempt.spent - sum(seconds for _, seconds in times)))
    return [(label, seconds) for label, seconds in times if seconds > 0]


def slips_made(sitting: Sitting) -> list[SlipMade]:
    sections = sitting.filling.sections
    steps = {
        line.question.prompt: section.title if section.stage else section.label
        for section in sections
        for line in section.lines
    }
    counts = Counter(
        (steps.get(answer.asked, answer.step), answer.slip)
        for answer in learners_record().answers_to(sitting.sheet.key)
        if answer.kind == "line" and not answer.right and SHOWN not in answer.help
    )
    return [SlipMade(step, times, sentence_of(slip)) for (step, slip), times in counts.items()]
