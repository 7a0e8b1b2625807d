"""Which of the defuser's answers a hidden module really needed."""

from dataclasses import replace
from functools import lru_cache

from .. import fac, ucr
from ..bomb import Bomb
from ..errors import MissingInput
from ..ucr.needs import EDGEWORK
from ..ucr.pigpen import UNREAD
from .attempts import Attempt
from .defuser import PLACES, STRINGS, asks_about, glyph_id, named_modules
from .sheet import Task

# What each rule of the printed colour table reads on the bomb.
_GEAR_READS = {
    "batteries": ("batteries",),
    "battery holders": ("holders",),
    "indicators": ("lit", "unlit"),
    "unlit indicators": ("unlit",),
    "port plates": ("plates",),
    "ports": ("plates",),
    "first digit of the serial": ("serial",),
    "number of letters in the serial": ("serial",),
}


def _for_fac(attempt: Attempt) -> set[str]:
    """Give the stages that were reached, and the edgework for the gears that were heard."""
    task = attempt.puzzle.task
    run = fac.solve(task.bomb, task.stages)[: attempt.replay.done + 1]
    gears = {f"stage {stage.number}": str(stage.gear_rule) for stage in run}
    return {
        *gears,
        *(field for id in gears if id in attempt.asked for field in _GEAR_READS[gears[id]]),
    }


def _only(letters: str | None, places: tuple[int, ...]) -> str:
    return "".join(one if at in places else UNREAD for at, one in enumerate(letters or "", 1))


@lru_cache(maxsize=4)
def _for_ucr(task: Task, truth: ucr.Reading) -> frozenset[str]:
    """Make the call as `ucr.questions` would, one answer at a time."""
    # Pages 1 and 2 tell the strikes, and any later ones are the learner's own.
    bomb, reading, needed = None, ucr.Reading(strike_counter=truth.strike_counter or 0), set[str]()
    whole = replace(
        task.bomb, modules=named_modules(task.bomb), module_count=len(task.bomb.modules or ())
    )
    while left := ucr.questions(bomb, reading):
        field, places, position = left[0].field, left[0].places, left[0].position
        ids = {ask.id for ask in asks_about(task).values() if field in ask.fields}
        if position:
            strings = list(reading.substitutions or [UNREAD * PLACES] * STRINGS)
            strings[position - 1] = _only((truth.substitutions or ())[position - 1], places)
            reading = replace(reading, substitutions=strings)
            ids = {glyph_id(position, place) for place in places}
        elif field == "pigpen12":
            reading = replace(reading, pigpen12=_only(truth.pigpen12, places))
            ids = {"pigpen_first_two" if places == (1, 2) else field}
        elif hasattr(truth, field):
            reading = replace(reading, **{field: getattr(truth, field)})
        elif bomb:
            # The total comes with the list, or the list would be taken for the whole bomb.
            told = (field, "module_count") if field == "modules" else (field,)
            bomb = replace(bomb, **{each: getattr(whole, each) for each in told})
        else:
            bomb = Bomb(**{each: getattr(whole, each) for each in EDGEWORK})
            ids = {id for id in asks_about(task) if id in EDGEWORK}
        needed |= ids
    return frozenset(needed | _for_the_last_press(whole, truth))


def _for_the_last_press(bomb: Bomb, reading: ucr.Reading) -> set[str]:
    uncounted = replace(bomb, modules=None, module_count=None)
    try:
        ucr.presses_for(ucr.solve(bomb, reading).instructions or (), uncounted, reading)
    except MissingInput as error:
        return {error.field}
    return set()


def needed_asks(attempt: Attempt) -> frozenset[str]:
    """Give the ids of the questions that a perfect call would have asked."""
    task = attempt.puzzle.task
    return frozenset(_for_fac(attempt)) if task.reading is None else _for_ucr(task, task.reading)
