"""Which puzzle the guided solve shows: a numbered one, or the learner's own from a tool's boxes."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Literal

from .. import parsing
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
STAGES_IN_A_RUN = 5  # as on the playable module, so that a number gives the same run in both


@dataclass(frozen=True)
class Choice:
    """`own` is a saved bomb's JSON, `reading` which of its modules, and `handed` the last file taken."""

    module: Module = "ucr"
    source: Source = "numbered"
    number: str = "1"
    help: Help = "checked each line"
    own: str = ""
    reading: int = 1
    handed: str = ""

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
    stages = tuple(boxes.read_stage(texts) if texts else None for texts in forms)
    return Task(bomb, stages=stages, **boxes.read_form(work[START], boxes.START_READERS))


def task_of(choice: Choice) -> tuple[Task, str]:
    """Give the puzzle, and the key under which its sheet is kept."""
    if choice.source == "own":
        task = own_task(choice.work, choice.module, choice.reading)
        return task, f"sheet:own:{sha256(repr(task).encode()).hexdigest()[:16]}"
    seed = read_seed(choice.number)
    key = f"sheet:{choice.module}:{seed}"
    if choice.module == "ucr":
        puzzle = ucr_puzzle(seed)
        return Task(puzzle.bomb, puzzle.reading, numerals=puzzle.numerals), key
    run = fac_puzzle(seed, count=STAGES_IN_A_RUN)
    return Task(run.bomb, stages=run.stages), key


def following(choice: Choice) -> Choice:
    """Go to the next number or, on a bomb of one's own, to its next module."""
    if choice.source == "own":
        return replace(choice, reading=choice.reading % (choice.work.count("reading") or 1) + 1)
    return replace(choice, number=str(read_seed(choice.number) + 1))
