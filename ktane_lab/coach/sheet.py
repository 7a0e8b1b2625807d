"""A puzzle as the sheet that one would fill in on paper: sections, each with lines of cells."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, get_args

from .. import fac, ucr
from ..bomb import Bomb
from ..both_modules import Module
from ..exercises.puzzle_questions import Solved, Stated, question_for
from ..exercises.questions import Question
from ..mistakes.items import ItemKind

SheetPart = Literal["ciphers", "pigpen", "alphabet", "keys", "five_digits", "modifiers"]
Help = Literal["worked for you", "checked each line", "checked at the end", "on paper"]
HELPS: tuple[Help, ...] = get_args(Help)

# An "optional" line may be left empty. So may "working", which counts for no step.
Role = Literal["needed", "optional", "working", "given"]
Place = tuple[int, int]  # a cell's row and column, from 0


@dataclass(frozen=True)
class Task:
    """A puzzle: a `reading` of Unfair's Cruel Revenge, or else `stages` of Forget Any Color.

    `numerals` are the styles of pages 1 and 2. The parts in `given` are handed over ready-made.
    """

    bomb: Bomb
    reading: ucr.Reading | None = None
    stages: Sequence[fac.Stage | None] = ()
    numerals: tuple[str, str] | None = None
    given: frozenset[SheetPart] = frozenset()
    last_press: str | None = None
    first_stage: int | None = None

    @property
    def module(self) -> Module:
        return "fac" if self.reading is None else "ucr"

    def role(self, part: SheetPart) -> Role:
        return "given" if part in self.given else "needed"


class Look(NamedTuple):
    """How a line is laid out, besides its cells."""

    task: str = ""  # what to do, under the label
    groups: Sequence[int] = ()  # how many columns stand together
    notes: Sequence[str] = ()  # a small heading over each column's own, such as its number
    ticks: Sequence[str] = ()  # If there are any, the reply is the numbers of those ticked.
    in_pigpen: bool = False  # whether the headings above are drawn as glyphs
    movable: bool = False  # whether the letters above can be moved into the cells
    passed_over: bool = False  # The cursor starts below it.
    if_written: bool = False  # It is shown only if there is something in it.
    example: str = ""


class Line(NamedTuple):
    """One thing to write down. `step` is the drill that practises it.

    Its question needs no general hint, because the rule is shown beside it.

    `cells` are in the order of typing, one for each character of the answer. A line without any
    is a single box, which does not tell how long the answer is.
    """

    name: str
    label: str
    step: str
    question: Question
    cells: Sequence[Place] = ()
    role: Role = "needed"
    above: Sequence[str] = ()  # a heading for each column
    beside: Sequence[str] = ()  # a heading for each row
    look: Look = Look()
    pressed: bool = False  # It is answered on the module, and not typed.
    # The slips that would give the cells that are filled, if they can be told.
    slips_so_far: Callable[[str], Sequence[str]] = lambda text: ()
    on_the_way: bool = False  # Being right here does not yet show that the step is known.
    instructions: Sequence[str] = ()  # the one that is followed, if this is a press

    @property
    def answer(self) -> str:
        return self.question.written_answer


@dataclass(frozen=True)
class Section:
    """One step: some lines, and what is needed to fill them in. `working` gives their answers away."""

    name: str
    label: str  # a word or two
    title: str
    lines: Sequence[Line]
    cards: Sequence[str] = ()  # the rules, by their names among the recipe cards
    facts: Mapping[str, str] = field(default_factory=dict)
    glyphs: Mapping[str, str] = field(default_factory=dict)
    alphabet: str = ""
    results: Mapping[str, str] = field(default_factory=dict)  # of earlier steps, that it uses
    pieces: Sequence[str] = ()  # the text, cut as a transposition cuts it
    codes: Sequence[str] = ()  # the instructions, as the learner has them
    stage: fac.Stage | None = None
    working: Any = None


# What the rest of the sheet may take a line to say, or "" while that would give it away.
Known = Callable[[Line], str]


def in_a_row(count: int) -> list[Place]:
    return [(0, column) for column in range(count)]


def in_groups(count: int, size: int) -> list[int]:
    return [min(size, count - start) for start in range(0, count, size)]


def on_the_sheet(item: ItemKind, puzzle: Solved, label: str, above: Stated) -> Question:
    """Ask for an item under those `above` it. A clue could give away a line further down."""
    return replace(question_for(item, puzzle, label, dict(above)), hint="", clue=lambda reply: "")
