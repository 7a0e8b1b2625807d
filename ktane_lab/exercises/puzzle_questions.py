"""The question on each item of a puzzle. Lessons, drills and the guided solve all ask these."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from .. import fac, parsing, ucr
from ..bomb import Bomb
from ..catalogue.steps import step_for_item
from ..ciphers.slips import Slip
from ..errors import InputError
from ..fac.asked_stage import AskedStage
from ..fac.figures import read_press
from ..mistakes import replies
from ..mistakes.attempts import pitfalls_in_solve, pitfalls_in_stage
from ..mistakes.diagnosis import Diagnosis, as_bomb, check_options, diagnose_reply
from ..mistakes.items import KEY_KINDS, ItemKind, StageKind
from ..ucr.cipher_table import slots
from ..ucr.instructions import Press
from ..ucr.module_keys import ModuleKeys
from ..ucr.slips.screens import GLYPH_SLIPS, ORDER_SLIPS, Misspelling
from ..ucr.solver import as_solved, solve_so_far
from . import nudges, presses, puzzle_nudges
from .questions import Question

Stated = Mapping[str, Any]  # the items that the learner has, and that no hint may blame

_READERS: dict[ItemKind, parsing.Reader] = {
    "conditions_met": replies.read_number_set,
    "value_x": replies.read_number,
    "value_a": replies.read_number,
}


class Solved(NamedTuple):
    """A reading of Unfair's Cruel Revenge or a stage of Forget Any Color, with its solution."""

    bomb: Bomb
    reading: ucr.Reading | fac.Stage
    solution: ucr.Solution | fac.StageSolution
    options: Mapping[str, Any] = {}

    def diagnosed(self, work: Stated) -> Diagnosis:
        try:
            return diagnose_reply(self.bomb, self.reading, work, **self.options)
        except InputError:  # A reply of the wrong shape is no known slip.
            return Diagnosis()


def solved(bomb: Bomb | str, reading: ucr.Reading | fac.Stage, **options: Any) -> Solved:
    bomb = as_bomb(bomb)
    check_options(reading, options)
    if isinstance(reading, fac.Stage):
        return Solved(bomb, reading, fac.solve(bomb, [reading], **options)[0], options)
    return Solved(bomb, reading, solve_so_far(bomb, reading, **options), options)


def answers_of(solution: ucr.Solution | fac.StageSolution) -> dict[ItemKind, Any]:
    """Give each item that can be asked for, as None if this puzzle does not settle it."""
    if isinstance(solution, fac.StageSolution):
        return {
            "omitted": solution.omitted,
            "modifiers": "".join(map(str, solution.modifiers)),
            "target": solution.stage and solution.stage.target,
            "five_digits": solution.five_digits,
            "figure": solution.figure,
            "press": solution.press,
        }
    record = solution.to_dict()
    return {
        **{kind: record[kind] for kind in KEY_KINDS},
        "plaintext": solution.plaintext,
        "instructions": solution.instructions and " ".join(solution.instructions),
        "presses": solution.presses and [press.button for press in solution.presses],
    }


def question_for(item: ItemKind, puzzle: Solved, prompt: str, stated: Stated) -> Question:
    """Ask for one item of a solution, by its name in `diagnose`."""
    solution, answer = puzzle.solution, answers_of(puzzle.solution)[item]
    if item in ("alphabet", "conditions_met"):  # Its slips show with no cipher undone.
        puzzle = puzzle._replace(reading=ucr.Reading())
    question = Question(
        prompt,
        answer,
        puzzle_nudges.HINTS.get(item, ""),
        slips=lambda reply: puzzle.diagnosed({**stated, item: reply}).causes,
        reader=_READERS.get(item) or replies.reader_for(answer),
        clue=lambda reply: puzzle.diagnosed({**stated, item: reply}).note,
        step=step_for_item(item),
    )
    if isinstance(solution, fac.StageSolution):
        rule_seed, options = puzzle.options.get("rule_seed"), puzzle.options
        last_press = parsing.optional(read_press)("last_press", options.get("last_press"))
        by_the_game = parsing.follows_game(options.get("rules", "game"))
        asked = AskedStage(solution, item, tuple(stated), last_press, by_the_game)
        return replace(
            question,
            hint=puzzle_nudges.stage_hint(asked, item),
            next_step=lambda reply: puzzle_nudges.next_in_stage(asked),
            working=asked,
            pitfalls=lambda: pitfalls_in_stage(item, stated, puzzle.bomb, solution, rule_seed),
        )
    keys = ModuleKeys(puzzle.bomb, as_solved(solution), **puzzle.options)
    question = replace(question, pitfalls=lambda: pitfalls_in_solve(item, keys, solution))
    if item == "presses":
        return question.with_turns(solution.turns)
    part = "alphabet" if item == "conditions_met" else item
    return replace(
        question,
        next_step=lambda reply: puzzle_nudges.next_in_solve(item, solution, reply),
        working=solution if item in ("plaintext", "instructions") else getattr(solution, part),
    )


def asked_alone(
    item: str, puzzle: Solved, prompt: str, given: Sequence[StageKind] = ("five_digits", "target")
) -> Question:
    """Ask for an item with no sheet above it. `given` are the items that a stage's prompt states."""
    answers = answers_of(puzzle.solution)
    kind = parsing.choice("item", item, tuple(answers))
    if answers[kind] is None:
        usual = "The bomb or the reading lacks something that it needs."
        usual = "It has no single answer." if isinstance(puzzle.reading, fac.Stage) else usual
        raise InputError("item", f"{kind} cannot be asked for. {puzzle.solution.problem or usual}")
    names: Sequence[ItemKind] = ["instructions"] if kind == "presses" else []
    if kind in ("figure", "press"):
        names = [parsing.choice("given", n, tuple(answers)) for n in parsing.items("given", given)]
    return question_for(kind, puzzle, prompt, {name: answers[name] for name in names})


def ciphers_question(reading: ucr.Reading, prompt: str) -> Question:
    """Ask for the ciphers in the order of undoing."""

    def names_in(reading: ucr.Reading) -> list[str]:
        return [name for _, name in slots(reading)]

    names, code = names_in(reading), str(reading.cipher_code).rstrip("_")
    characters = enumerate(zip(code[::-1], names, strict=False), 1)

    def next_step(reply: str) -> str:
        at = puzzle_nudges.entries_right(replies.read_ciphers, reply, names)
        return (
            f"The number of Arabic pages is {reading.arabic_pages}, so use that column of the "
            f"table. There character {at + 1} from the right, {code[-1 - at]}, is {names[at]}."
        )

    return Question(
        prompt,
        names,
        "Count the Arabic pages (a blank is Roman), then read the code from right to left.",
        lambda reply: [s for s, slip in ORDER_SLIPS.values() if names_in(slip(reading)) == reply],
        replies.read_ciphers,
        next_step=next_step,
        working={
            "Arabic pages": reading.arabic_pages,
            **{f"{n}. character {character}": name for n, (character, name) in characters},
        },
    )


def pigpen_question(
    text: str,
    prompt: str,
    slips: Iterable[Slip[Misspelling]] = (GLYPH_SLIPS["pigpen-textbook"],),
    hint: str = "Find the cell of the chart that has the same walls, and then check the dot.",
) -> Question:
    """Ask for the letters that some glyphs spell."""
    wrong = {sentence: read for sentence, misread in slips if (read := misread(text)) != text}

    def next_step(reply: str) -> str:
        at = nudges.first_to_mend(reply, text)
        return f"Glyph {at + 1} is {text[at]}."

    return Question(
        prompt,
        text,
        hint,
        lambda reply: [sentence for sentence in wrong if wrong[sentence] == reply],
        replies.read_text,
        next_step=next_step,
        step="Pigpen",
        pitfalls=wrong.keys,
    )


def press_question(due: Press, prompt: str) -> Question:
    """Ask for one press, and judge it as it would be judged in a list of them."""
    mistimed = f"{due.button} is right, but check its time or page."
    return Question(
        prompt,
        str(due),
        reader=lambda field, value: [replies.read_timed_press(field, value)["button"]],
        objection=lambda reply: "" if presses.is_on_time(due, reply) else mistimed,
    )
