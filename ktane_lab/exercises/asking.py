"""One question as it is put to the learner, with all that they do about it kept in the record."""

from collections.abc import Callable
from datetime import datetime
from hashlib import sha256
from time import monotonic

from ..both_modules import Verdict
from ..my_work.record import Answer, Kind, learners_record, timestamp, utc_now
from .questions import Question

Clock = Callable[[], datetime]


class Stopwatch:
    """Times a question from when it was put or, on a page of several, from the last answer."""

    _last_answer = 0.0

    def __init__(self) -> None:
        self._started = monotonic()

    def lap(self) -> float:
        since, Stopwatch._last_answer = max(self._started, Stopwatch._last_answer), monotonic()
        return round(Stopwatch._last_answer - since, 1)


def key_of_exercise(question: Question) -> str:
    """Tell a lesson's exercise by its words, so that a reworded one is asked afresh."""
    return (
        "exercise:"
        + sha256(f"{question.prompt}|{question.written_answer}".encode()).hexdigest()[:16]
    )


class Asking:
    """`reply` and `help` start as they were left, if this `key` has been asked before."""

    def __init__(
        self, question: Question, kind: Kind, key: str, step: str = "", clock: Clock = utc_now
    ) -> None:
        self.question, self.kind, self.key, self.step = question, kind, key, step or question.step
        self._clock = clock
        self.record, self._stopwatch = learners_record(), Stopwatch()
        answers, help_used = self.record.answers_to(key), self.record.kept(key)
        self.reply = answers[-1].reply if answers else ""
        self.help = list(help_used)

    def use_help(self, name: str) -> None:
        if name not in self.help:
            self.help.append(name)
            self.record.keep(self.key, {name: True})

    def answer(self, reply: str) -> Verdict:
        """Judge a reply, and record it unless it is the last one again or cannot be read."""
        question, verdict = self.question, self.question.check(reply)
        if reply != self.reply:
            self.reply = reply
            slip = "" if verdict else next(iter(question.causes(reply)), "")
            about = self.kind, self.key, self.step, question.prompt
            seconds, at = self._stopwatch.lap(), timestamp(self._clock())
            self.record.add(Answer(*about, reply, verdict.right, seconds, slip, self.help, at))
        return verdict
