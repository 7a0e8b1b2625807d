"""How far a learner is along each path, as far as their record shows it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ..catalogue.ciphers import Lesson
from ..catalogue.lessons import LESSONS
from ..catalogue.missions import MISSION_ROWS
from ..catalogue.paths import PATHS, LearningPath, Stop
from ..lessons.saved_exercises import exercises_of
from ..my_work.record import Answer, Record
from .attempts import is_begun, mission_to_do, resume
from .missions import MISSIONS

State = Literal["new", "begun", "done"]


class PathProgress(NamedTuple):
    """`states` has a module's missions, or the lessons of a path that has no missions."""

    path: LearningPath
    states: Mapping[Stop, State]
    next_stop: Stop | None  # None when all is done
    last_worked: str  # an ISO time, or "" if nothing was answered

    @property
    def is_begun(self) -> bool:
        return bool(self.last_worked) or set(self.states.values()) != {"new"}

    @property
    def done(self) -> int:
        return list(self.states.values()).count("done")


def _answered(lesson: Lesson, solved: Mapping[str, str], path: LearningPath) -> list[str]:
    """Give the time at which each exercise was answered, or "" if it was not.

    In a cipher's lesson, a module's path counts the game's exercises, and the other path the rest.
    """
    exercises = exercises_of(lesson)
    ours = [each for each in exercises if each.about_the_game == bool(path.missions)]
    return [
        max((at for prompt, at in solved.items() if each.asks(prompt)), default="")
        for each in ours or exercises
    ]


def _through_lessons(path: LearningPath, solved: Mapping[str, str]) -> PathProgress:
    """The record cannot say that a lesson was read, only that its exercises were answered."""
    times = {stop: _answered(stop, solved, path) for stop in path.stops if isinstance(stop, Lesson)}
    states: dict[Stop, State] = {
        lesson: "done" if all(at) else "begun" if any(at) else "new" for lesson, at in times.items()
    }
    # Go on from the furthest lesson that was begun, and only then come back for what was skipped.
    furthest = max((n for n, stop in enumerate(path.stops) if states[stop] != "new"), default=0)
    left = (stop for stop in path.stops[furthest:] + path.stops if states[stop] != "done")
    return PathProgress(path, states, next(left, None), max(map(max, times.values())))


def _up_a_ladder(
    path: LearningPath, solved: Mapping[str, str], endings: Sequence[Answer], record: Record
) -> PathProgress:
    done = {answer.step for answer in endings if answer.right}
    states: dict[Stop, State] = {row: "done" if row.id in done else "new" for row in path.missions}
    ids = [row.id for row in path.missions]
    worked = [answer.at for answer in endings if answer.step in ids]
    left = [mission for mission in MISSIONS if mission.id in ids and mission.id not in done]
    if not left:
        return PathProgress(path, states, None, max(worked))

    to_do = mission_to_do(record)
    mission = to_do if to_do and to_do in left else left[0]
    row, attempt = MISSION_ROWS[mission.id], resume(record, mission)
    times = {LESSONS[each]: max(_answered(LESSONS[each], solved, path)) for each in row.lessons}
    worked += [*times.values(), *(line.at for line in record.answers_to(attempt.puzzle.sheet_key))]
    next_stop = next((lesson for lesson, at in times.items() if not at), row)
    if attempt.puzzle.number > 1 or is_begun(record, attempt):
        states[row], next_stop = "begun", row
    return PathProgress(path, states, next_stop, max(worked, default=""))


def progress_on_paths(record: Record) -> list[PathProgress]:
    solved = {answer.asked: answer.at for answer in record.answers_of("exercise") if answer.right}
    endings = record.answers_of("mission")
    return [
        _up_a_ladder(path, solved, endings, record)
        if path.missions
        else _through_lessons(path, solved)
        for path in PATHS.values()
    ]


def path_to_go_on_with(paths: Sequence[PathProgress]) -> PathProgress:
    """Choose the unfinished path that was worked on last. For a newcomer, it is the first."""
    return max(paths, key=lambda each: (bool(each.next_stop), each.last_worked, each.is_begun))
