"""The questions for a whole class: the same steps for everyone, and a different sheet for each."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, cycle, islice
from math import gcd
from typing import Literal, get_args

from ... import parsing
from ...catalogue.steps import BREAKING_STEPS, Level, steps_at
from ...errors import InputError
from ...exercises.break_this import dealt_to_a_class
from ...exercises.drills import drill
from ...exercises.questions import Drill
from ...exercises.textbook import MESSAGES, textbook_drill
from ...seeded import SeededRandom
from ..levels import read_steps
from ..lists.rows import Lines
from ..lists.sentences import SentenceList
from .class_lists import read_keys, read_sentences

MAX_PUPILS = 200
MAX_QUESTIONS = 2000
_SPARES = 200  # sentences to try with a key, before it is refused

Task = Literal["undo", "encrypt", "both"]
TASKS: tuple[Task, ...] = get_args(Task)

_ENCRYPTING: dict[Task, list[bool]] = {"undo": [False], "encrypt": [True], "both": [False, True]}


def class_set(
    steps: str | Sequence[str],
    level: Level,
    pupils: int,
    seed: int,
    ask: str = "undo",
    sentences: Lines | SentenceList = "",
    keys: Lines = "",
) -> list[list[Drill]]:
    """Give each pupil's questions. `ask`, `sentences` and `keys` are for the textbook level."""
    return list(each_sheet(steps, level, pupils, seed, ask, sentences, keys))


def each_sheet(
    steps: str | Sequence[str],
    level: Level,
    pupils: int,
    seed: int,
    ask: str,
    sentences: Lines | SentenceList,
    keys: Lines,
) -> Iterator[list[Drill]]:
    """Make each pupil's questions only when they are asked for."""
    chosen, task = read_steps(steps, level), parsing.choice("ask", ask, TASKS)
    if not chosen:
        raise InputError("steps", f"choose at least one of {', '.join(steps_at(level))}")
    own_sentences, own_keys = read_sentences(sentences), read_keys(keys)
    asked = [
        (step, encrypt)
        for step in chosen
        for encrypt in _ENCRYPTING["undo" if step in BREAKING_STEPS else task]
    ]
    pupils = parsing.whole_number("pupils", pupils, 1, MAX_PUPILS)
    if pupils * len(asked) > MAX_QUESTIONS:
        raise InputError(
            "pupils", f"{pupils * len(asked):,} questions is over the limit of {MAX_QUESTIONS:,}"
        )
    if level == "textbook":
        if unused := [step for step in own_keys if step not in chosen]:
            raise InputError("keys", f"{unused[0]} has a key, but is not among the steps")
        keyed = [(step, encrypt) for step, encrypt in asked if step not in BREAKING_STEPS]
        if not keyed and own_sentences:
            cause = "a question on breaking has its own sentence, which is known to have one answer"
            raise InputError("sentences", f"{cause}; add a step such as Caesar to use yours")
        if not keyed and task != "undo":
            raise InputError("ask", "a question on breaking gives no key to encrypt with")
        to_break = {step: dealt_to_a_class(step, seed) for step in BREAKING_STEPS}
        sheets = map(iter, _from_the_textbook(keyed, pupils, seed, own_sentences, own_keys))
        return ([next(to_break.get(step, sheet)) for step, _ in asked] for sheet in sheets)
    if own_sentences or own_keys or task != "undo":
        cause = f"choose textbook, not {level}, for encrypting or for your own sentences or keys"
        raise InputError("difficulty", cause)
    made = {
        step: cycle(_all_different(step, level, seed, pupils * chosen.count(step)))
        for step in set(chosen)
    }
    return ([next(made[step]) for step in chosen] for _ in range(pupils))


def same_sheets(sheets: Sequence[Sequence[Drill]]) -> str:
    """Say which sheets have just the same questions, if any do."""
    numbers: dict[str, list[str]] = {}
    for number, sheet in enumerate(sheets, 1):
        numbers.setdefault(repr([_asked(one) for one in sheet]), []).append(str(number))
    if not (same := [" = ".join(each) for each in numbers.values() if len(each) > 1]):
        return ""
    said = f"Some sheets have the same questions, so keep those pupils apart: {'; '.join(same)}."
    more = "sentences, keys or steps" if sheets[0][0].textbook else "steps"
    return f"{said} For more different sheets, give more {more}."


def _asked(exercise: Drill) -> tuple[str, ...]:
    return exercise.question.prompt, *exercise.given.values(), *exercise.glyphs.values()


def _from_the_textbook(
    asked: Sequence[tuple[str, bool]],
    pupils: int,
    seed: int,
    sentences: Sequence[str],
    keys: dict[str, list[str]],
) -> Iterator[list[Drill]]:
    # Next week's steps get other words, even if the seed is left as it was.
    steps = ", ".join(step + " encrypting" * encrypt for step, encrypt in asked)
    chance = SeededRandom(seed, f"textbook worksheet {steps}")
    drawn = [] if sentences else chance.shuffled(MESSAGES)
    sentences, spares = sentences or drawn, cycle(reversed(drawn))
    # With this stride, no two sheets begin at the same sentence until every one has been first.
    stride = next(n for n in count(len(asked)) if gcd(n, len(sentences)) == 1)
    next_keys = {step: cycle(keys.get(step, [""])) for step, _ in asked}
    return (
        [
            _question(
                step,
                chance.below(2**53),
                encrypt,
                sentences[(pupil * stride + number) % len(sentences)],
                next(next_keys[step]),
                islice(spares, _SPARES),
            )
            for number, (step, encrypt) in enumerate(asked)
        ]
        for pupil in range(pupils)
    )


def _question(
    step: str, seed: int, encrypt: bool, sentence: str, key: str, spares: Iterator[str]
) -> Drill:
    """A short key may leave one of the kit's own sentences unchanged. Then a spare is used."""
    try:
        return textbook_drill(step, seed, encrypt, sentence, key)
    except InputError:
        for spare in spares:
            with suppress(InputError):
                return textbook_drill(step, seed, encrypt, spare, key)
        raise


def _all_different(step: str, difficulty: str, seed: int, pupils: int) -> Iterator[Drill]:
    """A step with few possible questions, such as Key B, runs out."""
    chance, found = SeededRandom(seed, f"worksheet {step}"), set()
    for _ in range(10 * pupils):
        exercise = drill(step, chance.below(2**53), difficulty)
        if _asked(exercise) not in found:
            found.add(_asked(exercise))
            yield exercise
