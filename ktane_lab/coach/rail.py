"""The steps of a solve in their order, how each stands, and which line of a step comes next."""

from typing import Literal, NamedTuple

from .attempts import Attempt
from .sheet import Line, Section
from .sheet_filling import Filling, is_full

# The steps that are no section of the sheet.
BRIEFING, MODULE, KEY, ENDING = "briefing", "module", "key", "ending"

# A step that is "written" has not been checked, so it gets no tick.
Standing = Literal["to do", "written", "wrong", "right", "shown", "passed"]


class Step(NamedTuple):
    name: str
    label: str
    standing: Standing


def shown_lines(filling: Filling, section: Section) -> list[Line]:
    """Give the lines that are typed in, less those that this puzzle has no use for."""
    return [
        line
        for line in section.lines
        if not line.pressed and (not line.look.if_written or line.name in filling.entries)
    ]


def _standing(filling: Filling, attempt: Attempt, section: Section) -> Standing:
    last = section.lines[-1]
    if last.pressed and not attempt.replay.problem:
        presses_to_here = (
            filling.sections.index(section) + 1 if section.stage else len(section.lines)
        )
        return "right" if attempt.replay.done >= presses_to_here else "to do"
    if (state := filling.own_mark(last).state) in ("right", "shown", "wrong"):
        return state
    if filling.help == "checked at the end" and is_full(last, filling.entry(last).text):
        return "written"
    if last.role == "optional":  # It is passed once the step that it leads to has been begun.
        following = filling.sections[filling.sections.index(section) + 1]
        return "passed" if any(filling.entry(line).text for line in following.lines) else "to do"
    return "to do"


def steps_of(filling: Filling, attempt: Attempt) -> list[Step]:
    steps = [Step(BRIEFING, "Briefing", "passed")] if attempt.puzzle.mission else []
    solved: Standing = "right" if attempt.replay.solved else "to do"
    if filling.help == "on paper":
        steps.append(Step(MODULE, "The module", solved))
    else:
        steps += [
            Step(section.name, section.label, _standing(filling, attempt, section))
            for section in filling.sections
            if section.lines[-1].role != "given"
        ]
        steps += [Step(KEY, "Key", solved)] * (filling.task.module == "fac")
    return steps + [Step(ENDING, "Result", "passed")] * bool(attempt.ending)


def step_to_do(steps: list[Step], after: str = "") -> str:
    """Name the first step that is unfinished, looking `after` one step before looking from the start.

    The last step is left until the others are finished.
    """
    names = [step.name for step in steps]
    start = names.index(after) + 1 if after in names else 0
    *others, last = steps
    unfinished = (s.name for s in (*others[start:], *others) if s.standing in ("to do", "wrong"))
    return last.name if last.name == ENDING else next(unfinished, last.name)


def line_to_do(filling: Filling, section: Section) -> Line | None:
    """Give the line at which to go on: the last that was begun, or else the first that is open."""
    lines = shown_lines(filling, section)
    begun = [
        at for at, line in enumerate(lines) if line.role != "given" and filling.entry(line).text
    ]
    for line in lines[max(begun, default=0) :]:
        text = filling.entry(line).text
        is_written = filling.help == "checked at the end" and is_full(line, text)
        is_behind = is_written and filling.own_mark(line).state == "open" and line is not lines[-1]
        if not (filling.is_settled(line) or is_behind or (line.look.passed_over and not text)):
            return line
    return None
