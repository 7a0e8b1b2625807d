"""Which drill is open in Practise. Each path comes back to its own."""

from dataclasses import replace

from .. import parsing
from ..catalogue.steps import LEVELS, RECORDED_TEXTBOOK_STEPS, Level, counterpart
from ..exercises.asking import Asking
from ..exercises.numbered import Place, kept_place, place_after, place_to_go_on, question_at
from ..exercises.questions import Drill
from ..my_work.kept import Kept
from ..my_work.record import Record
from ..seeded import read_seed


def _level(difficulty: str) -> Level:
    return parsing.choice("difficulty", difficulty, LEVELS)


def _first_place(path: str) -> Place:
    """A player goes on from where the drills on the page of puzzles were left."""
    if path == "fac":
        return Place("Five digits", "easy")
    return kept_place("Caesar", "textbook" if path == "ciphers" else "easy").value


class Drilling:
    def __init__(self, path: str, record: Record) -> None:
        self.path, self._record = path, record
        self._kept = Kept(f"practise:{path or 'ucr'}", _first_place(path), record=record)
        left_at = self._kept.value
        level = "textbook" if path == "ciphers" else _level(left_at.difficulty)
        self.place = Place(counterpart(left_at.step, level), level, left_at.seed)
        self._is_resumed = self._kept.is_begun

    def question(self) -> tuple[Drill, Asking]:
        return question_at(self.place, self._is_resumed)

    def _move_to(self, place: Place) -> None:
        self.place, self._is_resumed = place, False
        self._kept.change(**vars(place))

    def go_on(self) -> None:
        self._move_to(place_after(self._record, self.place))

    def choose_step(self, recorded: str) -> None:
        """Take a step by its name in the record, which tells the textbook's form from the game's."""
        step, level = RECORDED_TEXTBOOK_STEPS.get(recorded, recorded), self.place.difficulty
        if recorded in RECORDED_TEXTBOOK_STEPS:
            level = "textbook"
        elif level == "textbook":
            level = "easy"
        self._move_to(place_to_go_on(self._record, step, level))

    def choose_level(self, difficulty: str) -> None:
        step = counterpart(self.place.step, _level(difficulty))
        self._move_to(place_to_go_on(self._record, step, difficulty))

    def choose_number(self, typed: str) -> None:
        self._move_to(replace(self.place, seed=read_seed(typed)))
