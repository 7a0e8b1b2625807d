"""Which puzzle the workbench shows outside a mission: a numbered one, or the learner's own from a tool's boxes."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Literal

from .. import parsing
from ..bomb.edgework import read_rule_seed
from ..both_modules import Module
from ..errors import InputError
from ..fac.puzzles import fac_puzzle
from ..my_work.saved_bomb import SavedBomb
from ..seeded import read_seed
from ..solvers import boxes
from ..solvers.as_file import from_saved
from ..solvers.work import BOMB, START, Form, Work
from ..ucr.puzzles import ucr_puzzle
from .sheet import Help, Task

Source = Literal["numbered", "own"]
STAGES_IN_A_RUN = "5"


@dataclass(frozen=True)
class Choice:
    """`own` is a saved bomb's JSON, `reading` which of its modules, and `handed` the last file taken.

    The fields after those shape a numbered puzzle. They are as they were typed.
    """

    module: Module = "ucr"
    source: Source = "numbered"
    number: str = "1"
    help: Help = "checked each line"
    own: str = ""
    reading: int = 1
    handed: str = ""
    ciphers: str = ""
    count: str = ""
    plain_alphabet: bool = False
    figures: str = ""
    stages: str = STAGES_IN_A_RUN
    rule_seed: str = "1"

    def __post_init__(self) -> None:
        parsing.whole_number("reading", self.reading, 1)

    @property
    def work(self) -> Work:
        if not self.own:
            raise InputError(
                "puzzle",
                "there is none of your own yet. Send one from a solver, or open a saved bomb",
            )
        return from_saved(SavedBomb.from_json(self.own))


def own_task(work: Work, module: Module, number: int = 1) -> Task:
    """Read the puzzle in a tool's boxes. A box that is mistyped is refused, not left out."""
    bomb = boxes.read_bomb(work[BOMB])
    if module == "ucr":
        reading, errors = boxes.read_reading(work[Form("reading", number)])
        if errors:
            raise errors[0]
        return Task(bomb, reading)
    forms = (work[Form("stage", n)] for n in range(1, work.count("stage") + 1))
    stages = tuple(None if boxes.is_unread(texts) else boxes.read_stage(texts) for texts in forms)
    return Task(bomb, stages=stages, **boxes.read_form(work[START], boxes.START_READERS))


def _checksum(task: Task) -> str:
    # Sheets are kept under this, so never change the fields of Task.
    return sha256(repr(task).encode()).hexdigest()[:16]


def _numbered(choice: Choice) -> Task:
    seed, read_count = read_seed(choice.number), parsing.optional(parsing.whole_number)
    if choice.module == "ucr":
        count = read_count("count", choice.count)
        puzzle = ucr_puzzle(seed, choice.ciphers, count, choice.plain_alphabet)
        return Task(puzzle.bomb, puzzle.reading, numerals=puzzle.numerals)
    rule_seed = read_rule_seed("rule_seed", choice.rule_seed or "1")
    run = fac_puzzle(seed, choice.figures, read_count("count", choice.stages), rule_seed)
    return Task(run.bomb, stages=run.stages)


def task_of(choice: Choice) -> tuple[Task, str]:
    """Give the puzzle, and the key under which its sheet is kept."""
    if choice.source == "own":
        task = own_task(choice.work, choice.module, choice.reading)
        return task, f"sheet:own:{_checksum(task)}"
    task, key = _numbered(choice), f"sheet:{choice.module}:{read_seed(choice.number)}"
    is_usual = task == _numbered(Choice(choice.module, number=choice.number))
    return task, key if is_usual else f"{key}:{_checksum(task)}"


def following(choice: Choice) -> Choice:
    """Go to the next number or, on a bomb of one's own, to its next module."""
    if choice.source == "own":
        return replace(choice, reading=choice.reading % (choice.work.count("reading") or 1) + 1)
    return replace(choice, number=str(read_seed(choice.number) + 1))
