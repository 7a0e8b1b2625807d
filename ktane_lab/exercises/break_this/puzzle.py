"""What every question on breaking has, and how that becomes a drill."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from ...ciphers import letters_only
from ...ciphers.base import Grid
from ...mistakes.replies import read_text
from ..nudges import first_to_mend
from ..questions import Drill, DrillTable, Question

BLANK = "·"
SO_FAR = "So far"
TO_FILL = "\u00a0"  # A grid draws no box round a cell that is quite empty.
_PART_WAY = "That is right so far, but the message is not whole."
_COPIED = "You copied the ciphertext; give the message that it hides."


class Puzzle(NamedTuple):
    cipher: str  # as the prompt names it
    ciphertext: str
    message: str
    given: dict[str, str]
    hint: str
    next_step: Callable[[str], str]
    working: tuple[object, ...]
    slips: Mapping[str, Collection[str]]  # each slip's sentence, and the texts that it leads to
    to_fill: tuple[Grid, ...]
    tables: tuple[DrillTable, ...] = ()
    part_way: Collection[str] = ()  # replies that are right so far, but not from the start

    def as_drill(self, step: str) -> Drill:
        slips = {_COPIED: [self.ciphertext], **self.slips}
        wrong = {said: texts for said, texts in slips.items() if texts}
        question = Question(
            f"Break this {self.cipher}, and write out the message: {self.ciphertext}",
            self.message,
            self.hint,
            lambda reply: [said for said in wrong if reply in map(letters_only, wrong[said])],
            read_text,
            clue=lambda reply: _PART_WAY if reply in map(letters_only, self.part_way) else "",
            next_step=self.next_step,
            working=self.working,
            step=step,
            pitfalls=wrong.keys,
        )
        return Drill(
            step, question, self.given, self.working, {}, self.tables, True, to_fill=self.to_fill
        )


def word_to_mend(reply: str, message: str) -> int:
    """Give the first word, from 0, that a reply does not have right; the last if there is none."""
    at = first_to_mend(reply, letters_only(message))
    return sum(end <= at for end in accumulate(map(len, message.split())))


def word_grids(**lines: str) -> tuple[Grid, ...]:
    """Make a small grid for each word, with a row from each line. The first has their names."""
    return tuple(
        Grid("", [word.replace(BLANK, TO_FILL) for word in words], [] if at else list(lines))
        for at, words in enumerate(zip(*map(str.split, lines.values()), strict=True))
    )


def with_blanks(message: str, known: Collection[str] = ()) -> str:
    """Write a dot for each letter that is not known."""
    return "".join(c if c == " " or c in known else BLANK for c in message)


def listed(things: Sequence[str]) -> str:
    """Join as in "A, B and C"."""
    return " and ".join(filter(None, (", ".join(things[:-1]), things[-1])))
