"""A drill's question by its number. It is the same question, with the same work, on every page."""

import re
from dataclasses import dataclass, replace

from .. import parsing
from ..catalogue.steps import LEVELS
from ..my_work.kept import Kept
from ..my_work.record import Record
from ..seeded import MAX_SEED, read_seed
from .asking import Asking, drill_asking, fingerprints_of
from .drills import drill
from .questions import Drill


@dataclass(frozen=True)
class Place:
    """The question at which some drills were left."""

    step: str
    difficulty: str
    seed: int = 1

    def __post_init__(self) -> None:
        read_seed(self.seed)
        parsing.choice("difficulty", self.difficulty, LEVELS)

    @property
    def key(self) -> str:
        return f"drill:{self.step}:{self.difficulty}:{self.seed}"


def kept_place(step: str, difficulty: str) -> Kept[Place]:
    """Give where the drills that start with this step were left."""
    return Kept(
        f"drills:{step}" + ":textbook" * (difficulty == "textbook"), Place(step, difficulty)
    )


def question_at(place: Place, resumed: bool = False) -> tuple[Drill, Asking]:
    made = drill(place.step, place.seed, place.difficulty)
    fingerprints = fingerprints_of(made, place.seed)
    return made, drill_asking(made, "drill", place.key, fingerprints, resumed=resumed)


def _begun(record: Record, step: str) -> list[Place]:
    """Give each of a step's questions that has had a reply, some help or some typing."""
    a_key = re.compile(rf"drill:{re.escape(step)}:({'|'.join(LEVELS)}):([0-9]{{1,20}})")
    found = filter(None, map(a_key.fullmatch, record.keys_that_mention(f'"drill:{step}:')))
    return [Place(step, key[1], int(key[2])) for key in found if int(key[2]) <= MAX_SEED]


def place_after(record: Record, place: Place) -> Place:
    """Give the next number not yet begun. One that was met at another difficulty would not count."""
    taken, seed = {each.seed for each in _begun(record, place.step)} | {place.seed}, place.seed
    while seed in taken:
        seed = seed + 1 if seed < MAX_SEED else 1
    return replace(place, seed=seed)


def place_to_go_on(record: Record, step: str, difficulty: str) -> Place:
    """Give a step's furthest question if it is unfinished, or else a new one."""
    seeds = [each.seed for each in _begun(record, step) if each.difficulty == difficulty]
    furthest = Place(step, difficulty, max(seeds, default=0))
    is_done = not seeds or any(answer.right for answer in record.answers_to(furthest.key))
    return place_after(record, furthest) if is_done else furthest
