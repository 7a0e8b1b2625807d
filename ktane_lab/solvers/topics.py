"""A topic is one thing to ask about. Its answer is one line of text, which changes the work."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from .. import parsing
from . import boxes
from .work import OPTIONS, Form, Work, type_in


class Heard(NamedTuple):
    """One part of the line that says how an answer is being read."""

    words: str
    standing: Literal["read", "now", "to come"] = "read"


@dataclass(frozen=True)
class Topic:
    """A topic whose answer goes in one box. `choices` are answers that also have a button."""

    form: Form
    box: str
    title: str
    say: str
    example: str = ""
    reader: parsing.Reader = parsing.text
    choices: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return f"{self.form.kind} {self.form.number} {self.box}"

    def text(self, work: Work) -> str:
        """Give the answer so far, as it would be typed."""
        return work[self.form].get(self.box, "")

    def is_heard(self, work: Work) -> bool:
        return bool(self.text(work))

    def shown(self, work: Work) -> str:
        """Give the answer as it stands in the list of what was heard."""
        return self.text(work)

    def answered(self, work: Work, text: str) -> Work:
        """Give the work with this answer, or raise InputError. No text takes the answer away."""
        value = None if parsing.is_blank(text) else self.reader(self.box, text)
        return type_in(work, self.form, self.box, boxes.as_text(self.box, value))

    def read_back(self, work: Work, text: str) -> list[Heard]:
        """Say how a text would be read, or raise InputError."""
        return [Heard(self.shown(self.answered(work, text)))]

    def takes_an_empty_line(self, work: Work) -> bool:
        return self.is_heard(work)


@dataclass(frozen=True)
class Decision(Topic):
    """A question whose answer is not kept: each of its choices does something to the work."""

    outcomes: Mapping[str, Callable[[Work], Work]] = field(default_factory=dict)
    reason: str = ""

    def __post_init__(self) -> None:
        parsing.set_fields(self, choices=tuple(self.outcomes))

    def answered(self, work: Work, text: str) -> Work:
        return self.outcomes[parsing.choice(self.box, text, self.choices)](work)

    def read_back(self, work: Work, text: str) -> list[Heard]:
        return [Heard(parsing.choice(self.box, text, self.choices))]


class Setting(Topic):
    """One of a few choices, under Options. The first is the usual one."""

    def chosen(self, work: Work) -> str:
        return self.text(work) if self.text(work) in self.choices else self.choices[0]


RULES = Setting(OPTIONS, "rules", "Rules to follow", "", choices=("game", "manual"))


class Agenda:
    """What a tool makes of its work: all that can be asked about, and what is still to ask.

    `faults` says, by a topic's id, what is wrong with the answer that it has.
    """

    def __init__(self, work: Work) -> None:
        self.work = work
        self.topics: dict[str, Topic] = {}
        self.to_ask: dict[str, Topic] = {}
        self.faults: dict[str, str] = {}
        self.notes: list[str] = []

    def know(self, *topics: Topic) -> None:
        self.topics |= {topic.id: topic for topic in topics}

    def ask(self, topic: Topic, fault: str = "") -> None:
        self.know(topic)
        self.to_ask[topic.id] = topic
        if fault:
            self.faults[topic.id] = fault
