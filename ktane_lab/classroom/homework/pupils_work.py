"""A pupil's homework as it stands in their record."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from ...exercises.asking import HelpId, note_help
from ...mistakes.slip_ids import id_of
from ...my_work import version_1
from ...my_work.kept import Kept
from ...my_work.record import Answer, Record
from .assignment import Assignment, pupil_id, read_name
from .hand_in import HELPS, MAX_REPLIES, MAX_REPLY, HandIn, Reply
from .marking import judge


@dataclass(frozen=True)
class _Pupils:
    """The name, as it was typed, of each pupil who has opened an assignment on this computer."""

    names: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name in self.names.values():
            read_name("name", name)


class Homework:
    def __init__(self, record: Record, assignment: Assignment, name: str) -> None:
        self.record, self.assignment, self.name = record, assignment, name
        self.drills = assignment.questions_for(name)
        self.keys = _keys(assignment, name)
        self._pupils = Kept(f"homework:{assignment.code}", _Pupils(), version_1.pupils, record)
        self._pupils.save(_Pupils({**self._pupils.value.names, pupil_id(name): name}))

    def hand_in(self) -> HandIn:
        replies = [_that_count(self.record.answers_to(key)) for key in self.keys]
        return HandIn(self.assignment, self.name, replies)

    def under_other_names(self) -> dict[str, int]:
        """Count the questions answered under each other name, such as one that was misspelt."""
        counts = {
            name: sum(bool(self.record.answers_to(key)) for key in _keys(self.assignment, name))
            for name in self._pupils.load().names.values()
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
                self.record.add(Answer("homework", *about, right, 0, id_of(slip), reply.help))
                note_help(self.record, key, *reply.help)


def _keys(assignment: Assignment, name: str) -> list[str]:
    return [f"homework:{assignment.code}:{pupil_id(name)}:{n}" for n in range(assignment.count)]


def _that_count(answers: list[Answer]) -> list[Reply]:
    """Stop at the first right reply. Of too many, keep the earliest and the last."""
    with suppress(ValueError):
        answers = answers[: [answer.right for answer in answers].index(True) + 1]
    kept = answers[:-1][: MAX_REPLIES - 1] + answers[-1:]
    return list(map(_reply, kept))


def _reply(answer: Answer) -> Reply:
    """Give a reply that the file can hold. Help of an unknown kind may have given the answer away."""
    known: dict[str, HelpId] = {help: help for help in HELPS}
    return Reply(
        answer.reply[:MAX_REPLY], tuple(known.get(each, "working") for each in answer.help)
    )
