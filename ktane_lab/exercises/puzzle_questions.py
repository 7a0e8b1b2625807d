"""The question on each item of a puzzle. Lessons, drills and the guided solve all ask these."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from .. import fac, parsing, ucr
from ..bomb import Bomb
from ..catalogue.steps import step_for_item
from ..ciphers.slips import Slip
from ..errors import InputError
from ..mistakes import replies
from ..mistakes.attempts import pitfalls_in_solve, pitfalls_in_stage
from ..mistakes.diagnosis import Diagnosis, as_bomb, check_options, diagnose_reply
from ..mistakes.items import KEY_KINDS, ItemKind, StageKind
from ..ucr.cipher_table import slots
from ..ucr.instructions import MATCHING_SECONDS, Press
from ..ucr.module_keys import ModuleKeys
from ..ucr.slips.screens import GLYPH_SLIPS, ORDER_SLIPS, Misspelling
from ..ucr.solver import solve_so_far
from . import nudges
from .questions import FIELD, Question

Stated = Mapping[str, Any]  # the items that the learner has, and that no hint may blame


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
        nudges.HINTS[item],
        slips=lambda reply: puzzle.diagnosed({**stated, item: reply}).causes,
        reader=replies.read_number_set if item == "conditions_met" else replies.reader_for(answer),
        clue=lambda reply: puzzle.diagnosed({**stated, item: reply}).note,
        step=step_for_item(item),
    )
    if isinstance(solution, fac.StageSolution):
        rule_seed = puzzle.options.get("rule_seed")
        return replace(
            question,
            next_step=lambda reply: nudges.next_in_stage(item, solution),
            working=solution,
            pitfalls=lambda: pitfalls_in_stage(item, stated, puzzle.bomb, solution, rule_seed),
        )
    keys = ModuleKeys(puzzle.bomb, solution.reading, **puzzle.options)
    part = {"conditions_met": "alphabet", "presses": "turns"}.get(item, item)
    return replace(
        question,
        objection=lambda reply: _first_mistimed(solution, reply) if item == "presses" else "",
        next_step=lambda reply: nudges.next_in_solve(item, solution),
        working=solution if item in ("plaintext", "instructions") else getattr(solution, part),
        pitfalls=lambda: pitfalls_in_solve(item, keys, solution),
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
    return Question(
        prompt,
        names,
        "Count the Arabic pages (a blank is Roman), then read the code from right to left.",
        lambda reply: [s for s, slip in ORDER_SLIPS.values() if names_in(slip(reading)) == reply],
        replies.read_ciphers,
        next_step=lambda reply: (
            f"The number of Arabic pages is {reading.arabic_pages}, so use that column of the "
            f"table. There the code's last character, {code[-1]}, is {names[0]}."
        ),
        working={
            "Arabic pages": reading.arabic_pages,
            **{f"{n}. character {character}": name for n, (character, name) in characters},
        },
    )


def pigpen_question(
    text: str,
    prompt: str,
    slips: Iterable[Slip[Misspelling]] = (GLYPH_SLIPS["pigpen-textbook"],),
    hint: str = "Check the dots.",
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


def _is_on_time(due: Press, said: Mapping[str, Any], unsaid: Callable[..., bool]) -> bool:
    """Check every second and page that was named. `unsaid` is `all` or `any`, for the others."""
    named = said.get("seconds") or ([said["second"]] if "second" in said else [])
    pages = [said["page"]] if "page" in said else range(1, 5)

    def suits(second: int) -> bool:
        return unsaid(due.accepts(due.button, second, page) for page in pages)

    return all(map(suits, named)) if named else unsaid(map(suits, range(60)))


def _first_mistimed(solution: ucr.Solution, reply: str) -> str:
    """In a list of presses a time need not be given, but one that is must be right."""
    typed = filter(None, replies.split_presses(FIELD, reply))
    for number, (words, turn) in enumerate(zip(typed, solution.turns, strict=False), 1):
        if not _is_on_time(turn.press, replies.read_timed_press(FIELD, words), unsaid=any):
            return f"The buttons are right, but check the time or page of press {number}."
    return ""


def mistimed(due: Press, reply: str) -> str:
    """Find fault with one press whose button is right. It must say all that the module needs."""
    said = replies.read_timed_press(FIELD, reply)
    if _is_on_time(due, said, unsaid=all):
        return ""
    if due.seconds and due.seconds != MATCHING_SECONDS and not due.page:
        if said.keys() & {"seconds", "second"}:
            return f"{due.button} is right, but the timer's last digit is not."
        example = f"{due.button} on {4 if 7 in due.seconds else 7}"  # never the answer
        return f"{due.button} is right. Add the timer's last digit, as in “{example}”."
    return (
        "The button is right, but check when it must be pressed. "
        "Write that as in Outer on 7, Inner matching or Inner page 3."
    )
