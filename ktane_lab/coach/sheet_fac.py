"""The sheet for a run of Forget Any Color, made from the solver's own working."""

from collections.abc import Iterator

from .. import fac
from ..bomb.modules import FAC
from ..errors import InputError
from ..exercises.puzzle_questions import Solved
from ..exercises.questions import Question
from ..fac.figures import REPEATING, groups, other, read_last_press
from ..mistakes import replies
from ..mistakes.items import StageKind
from .sheet import Known, Line, Look, Role, Section, Task, in_a_row, on_the_sheet

_ON_THE_FACE = ("display", "cylinders", "gear_color", "gear_digit", "nixies")
_STAGES_NAMED_IN_FULL = 8
_STEPS: dict[StageKind, str] = {
    "five_digits": "Five digits",
    "modifiers": "Figure",
    "figure": "Figure",
    "press": "Nixie",
}


def _lines(
    task: Task, stage: fac.Stage, solved: fac.StageSolution, known: Known, last: str
) -> Iterator[Line]:
    """`last` is the press before this stage, if the learner has made it."""
    number, above = solved.number, dict[str, object]()
    options = {
        # A press before the top stage shows that its true number is not known.
        "first_stage": number if task.first_stage or not task.last_press else None,
        "last_press": solved.last_press if number > 1 else task.last_press,
    }

    puzzle = Solved(task.bomb, stage, solved, options)

    def line(kind: StageKind, label: str, role: Role) -> Line:
        question = on_the_sheet(kind, puzzle, f"Stage {number}: {label.lower()}", above)
        answer = question.written_answer
        cells = () if kind == "press" else in_a_row(len(answer))
        made = Line(f"stage {number} {kind}", label, _STEPS[kind], question, cells, role)
        if role != "optional" or known(made) == answer:  # No hint may blame a line that is right.
            above[kind] = answer
        return made

    five = ""
    if solved.five_digits:
        yield (digits := line("five_digits", "The five digits", task.role("five_digits")))
        five = known(digits)
    modifiers = line("modifiers", "The modifiers", task.role("modifiers"))
    yield modifiers._replace(on_the_way=True, look=Look(notes="LMR"))
    right_sums = {}
    for figure, sums in solved.results.items():
        label = f"Figure {figure}"
        question = Question(label, sums, "Add up that group again.", reader=replies.read_digit_run)
        look = Look(
            notes=[f"+{modifier}" for modifier in known(modifiers)],
            if_written=figure not in REPEATING.get(last, ()),
        )
        made = Line(f"stage {number} sums {figure}", label, "", question, in_a_row(3), "working")
        if known(made) == sums:
            right_sums[figure] = sums
        yield made._replace(above=groups(five, figure), look=look)
    if right_sums:
        above["results"] = right_sums
    if solved.figure:  # Older sheets asked for it, but the two figures settle the press.
        figure_line = line("figure", "The figure that fits", "optional")
        yield figure_line._replace(look=Look(if_written=True))
    how = last and (
        f"If either figure gives the target, {stage.target}, press the {last} nixie on the module. "
        f"If neither does, press the {other(last)} one."
    )
    press = line("press", "The nixie", "needed")
    yield press._replace(pressed=True, look=Look(how or "First finish the stage before this one."))


def fac_sections(task: Task, known: Known) -> Iterator[Section]:
    if not task.stages:
        raise InputError("puzzle", "it has no stages")
    run = fac.solve(
        task.bomb, task.stages, last_press=task.last_press, first_stage=task.first_stage
    )
    last = read_last_press(task.last_press)
    for solved in run:
        name, stage = f"Stage {solved.number}", solved.stage
        if not (stage and solved.press):
            raise InputError(
                "puzzle",
                f"stage {solved.number} has no single answer. {solved.problem}".rstrip("."),
            )
        lines = list(_lines(task, stage, solved, known, last))
        facts = {}
        if task.bomb.rule_seed not in (None, 1):
            counts: dict[str, object] = {
                "Rule seed": task.bomb.rule_seed,
                "Modules in all": task.bomb.total_modules(FAC),
                "Needy modules": task.bomb.needy,
                "Ignored modules": task.bomb.ignored,
            }
            counts |= {
                k.capitalize().replace("_", " "): v
                for k, v in stage.to_dict().items()
                if k not in _ON_THE_FACE
            }
            facts = {label: str(count) for label, count in counts.items() if count is not None}
        is_first = solved is run[0] and not task.last_press
        results = {} if is_first or not last else {"Last press": last}
        label = name if len(run) <= _STAGES_NAMED_IN_FULL else str(solved.number)
        yield Section(
            name, label, name, lines, facts=facts, results=results, stage=stage, working=solved
        )
        last = known(lines[-1]) if known(lines[-1]) in REPEATING else ""
