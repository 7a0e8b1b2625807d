"""The one file that a pupil hands in: a name, a code and replies, but no questions and no marks."""

from collections.abc import Sequence
from typing import NamedTuple

from ... import parsing
from ...errors import InputError
from ...exercises.asking import HelpId
from .assignment import FIELD, Assignment, read_document, read_name, write_document

MAX_REPLIES = 20  # to one question
MAX_REPLY = 400  # characters
# The file's own words for each help. They are part of its format, whatever the buttons come to say.
HELPS: dict[HelpId, str] = {"hint": "Hint", "next-step": "Next step", "working": "Show the working"}
_HELP_IDS = {word: help for help, word in HELPS.items()}


class Reply(NamedTuple):
    text: str
    help: tuple[HelpId, ...] = ()  # what had been used by then


class HandIn(NamedTuple):
    """`replies` has each question's replies, oldest first."""

    assignment: Assignment
    name: str
    replies: Sequence[Sequence[Reply]]

    @property
    def file_name(self) -> str:
        name = "".join(letter if letter.isalnum() else " " for letter in self.name[:40])
        return "-".join(["homework", *name.split(), self.assignment.code]) + ".json"

    def to_file(self) -> bytes:
        replies = [
            [{"text": text, "help": [HELPS[each] for each in used]} for text, used in question]
            for question in self.replies
        ]
        return write_document(
            "ktane-lab-homework", code=self.assignment.code, name=self.name, replies=replies
        )

    def continues(self, earlier: "HandIn") -> bool:
        """Say whether this holds all of another's replies, as a later file of one pupil does."""
        return all(
            list(mine[: len(theirs)]) == list(theirs)
            for mine, theirs in zip(self.replies, earlier.replies, strict=True)
        )


def read_file(content: bytes) -> Assignment | HandIn:
    """Read an assignment's file or a pupil's."""
    document = read_document(content)
    try:
        assignment = Assignment.from_code(document.get("code"))
        if document["format"] == "ktane-lab-assignment":
            return assignment
        name = read_name("name", document.get("name"))
        questions = _list(document.get("replies"), assignment.count, assignment.count)
        replies = [list(map(_reply, _list(each, 0, MAX_REPLIES))) for each in questions]
    except InputError as error:
        raise InputError(FIELD, f"it is damaged ({error})") from error
    return HandIn(assignment, name, replies)


def _list(value: object, fewest: int, most: int) -> list[object]:
    if not isinstance(value, list) or not fewest <= len(value) <= most:
        raise InputError("replies", "they do not fit the assignment")
    return value


def _reply(entry: object) -> Reply:
    match entry:
        case {"text": str(text), "help": [*used]} if len(text) <= MAX_REPLY:
            words = [parsing.choice("help", word, tuple(_HELP_IDS)) for word in used]
            return Reply(text, tuple(_HELP_IDS[word] for word in words))
    raise InputError("replies", f"one is not a text of up to {MAX_REPLY} characters with its help")
