"""A pupil's homework as it stands in their record."""

from contextlib import suppress

from ...my_work.record import Answer, Record
from .assignment import Assignment, pupil_id
from .hand_in import MAX_REPLIES, HandIn, Reply
from .marking import judge


class Homework:
    def __init__(self, record: Record, assignment: Assignment, name: str) -> None:
        self.record, self.assignment, self.name = record, assignment, name
        self.drills = assignment.questions_for(name)
        self.keys = _keys(assignment, name)
        self._names = f"homework:{assignment.code}"
        if record.kept(self._names).get(pupil_id(name)) != name:
            record.keep(self._names, {pupil_id(name): name})

    def hand_in(self) -> HandIn:
        replies = [_that_count(self.record.answers_to(key)) for key in self.keys]
        return HandIn(self.assignment, self.name, replies)

    def under_other_names(self) -> dict[str, int]:
        """Count the questions answered under each other name, such as one that was misspelt."""
        counts = {
            name: sum(bool(self.record.answers_to(key)) for key in _keys(self.assignment, name))
            for name in map(str, self.record.kept(self._names).values())
            if pupil_id(name) != pupil_id(self.name)
        }
        return {name: count for name, count in counts.items() if count}

    def take_in(self, file: HandIn) -> None:
        """Add the replies that the record lacks, from a file made on another computer."""
        for key, made, replies in zip(self.keys, self.drills, file.replies, strict=True):
            known = {answer.reply for answer in self.record.answers_to(key)}
            for reply in (reply for reply in replies if reply.text not in known):
                right, slip = judge(made.question, reply.text)
                about = key, made.step, made.question.prompt, reply.text
                self.record.add(Answer("homework", *about, right, 0, slip, reply.help))
                self.record.keep(key, dict.fromkeys(reply.help, True))


def _keys(assignment: Assignment, name: str) -> list[str]:
    return [f"homework:{assignment.code}:{pupil_id(name)}:{n}" for n in range(assignment.count)]


def _that_count(answers: list[Answer]) -> list[Reply]:
    """Stop at the first right reply. Of too many, keep the earliest and the last."""
    with suppress(ValueError):
        answers = answers[: [answer.right for answer in answers].index(True) + 1]
    kept = answers[:-1][: MAX_REPLIES - 1] + answers[-1:]
    return [Reply(answer.reply, tuple(answer.help)) for answer in kept]
