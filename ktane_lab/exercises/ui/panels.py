"""A lesson's exercises, and the endless drills."""

from dataclasses import replace
from typing import Any

from ... import fac, parsing, ucr
from ...bomb import Bomb
from ...catalogue.names import title_of
from ...catalogue.steps import LEVELS, counterpart, read_step, recorded_step_for, steps_at
from ...ciphers import Cipher
from ...errors import InputError
from ...mistakes.diagnosis import as_bomb
from ...mistakes.replies import Answer
from ...seeded import read_seed
from ...ucr.module_keys import ModuleKeys
from ...ui.markup import View
from ...ui.panel import (
    THEN_REPLY,
    Panel,
    choice_box,
    offer_the_game,
    options,
    row,
    text_box,
)
from ...whereabouts import without_the_game
from ..asking import Asking, key_of_exercise
from ..numbered import Place, kept_place, question_at
from ..puzzle_questions import asked_alone, solved
from ..questions import Question, Trap, undo_question
from .question_box import QuestionBox


class Exercise(Panel):
    def __init__(self, question: Question, step: str = "") -> None:
        super().__init__()
        self.question, self.question_box = question, QuestionBox(self)
        self.question_box.put(Asking(question, "exercise", key_of_exercise(question), step))
        self.start([self.question_box.reply], *self.question_box.parts)

    def render(self) -> View:
        return self.question_box.verdict()


def ask(
    prompt: str,
    answer: Answer,
    hint: str = "",
    *,
    next_step: str = "",
    working: object = None,
    trap: Trap | None = None,
) -> Panel:
    """Ask a question and check the reply.

    Give the answer as an expression, so that the cell does not show it. Give a set if the
    order does not matter. A learner who is stuck can ask for the `hint`, the `next_step` and the
    `working`, which is anything that `show` takes. `trap` is a tempting wrong answer and its
    cause, as in `(6, "You kept only the last digit.")`.
    """
    return Exercise(Question(prompt, answer, hint).with_help(next_step, working, trap))


def ask_to_undo(
    prompt: str,
    cipher: Cipher | str,
    text: str,
    hint: str = "",
    on: tuple[Bomb, ucr.Reading] | None = None,
    *,
    next_step: str = "",
    working: object = None,
    trap: Trap | None = None,
) -> Panel:
    """Ask for a decryption, by a cipher or by a row of the cipher table as keyed `on` a module.

    The help is that of `ask`. What is not given is worked out from the cipher.
    """
    if not isinstance(cipher, str):
        question = undo_question(prompt, cipher, text, hint).with_help(next_step, working, trap)
        return Exercise(question, recorded_step_for(cipher) if isinstance(cipher, Cipher) else "")
    if not isinstance(on, tuple | list) or len(on) != 2:
        raise InputError("on", f"{cipher} needs a bomb and a reading to get its key from")
    module = as_bomb(on[0]), on[1]
    layer = ucr.layer(cipher, *module)
    question = undo_question(prompt, layer, text, hint, ModuleKeys(*module))
    return Exercise(question.with_help(next_step, working, trap))


def ask_for(
    prompt: str,
    item: str,
    bomb: Bomb | str,
    reading: ucr.Reading | fac.Stage | None = None,
    hint: str = "",
    *,
    next_step: str = "",
    working: object = None,
    trap: Trap | None = None,
    **options: Any,
) -> Panel:
    """Ask for one item of a solution, such as "key_a" or "figure"; hints come from `diagnose`.

    A question on a figure or a press is taken to state the five digits and the target, so no hint
    blames those. `given=` names the items that it does state, such as ["modifiers"], or [].
    The help is that of `ask`. What is not given is worked out from the solution.
    """
    stated = {"given": options.pop("given")} if "given" in options else {}
    question = asked_alone(
        item, solved(bomb, reading or ucr.Reading(), **options), prompt, **stated
    )
    question = replace(question, hint=hint or question.hint)
    return Exercise(question.with_help(next_step, working, trap))


class Drills(Panel):
    def __init__(self, step: str, difficulty: str) -> None:
        super().__init__()
        self.question_box = QuestionBox(self, ("Next question", self._next))
        self._place = kept_place(step, difficulty)
        left_at = self._place.value
        if without_the_game() and left_at.difficulty != "textbook":  # It came in an upload.
            left_at = Place(step, difficulty)
        self._level = choice_box("difficulty", "Difficulty", LEVELS)
        self._level.show(left_at.difficulty)
        self._step = choice_box("step", "Step", self._titles())
        self._step.show(title_of(left_at.step))
        self._seed = text_box(
            "seed", "Number", left_at.seed, lambda field, value: read_seed(value), width=140
        )
        self._asked: tuple[str, int, str] | None = None
        menus = [menu.widget.add_class(THEN_REPLY) for menu in (self._step, self._level)]
        choices = row(*menus, options(self._seed.widget))
        self.start(
            [self._step, self._level, self._seed, self.question_box.reply],
            choices,
            *self.question_box.parts,
        )

    def _next(self) -> None:
        self._seed.entry.value = str(self._asked[1] + 1 if self._asked else 1)

    def _titles(self) -> tuple[str, ...]:
        return tuple(map(title_of, steps_at(self._level.read())))

    def _offer_the_levels_steps(self) -> None:
        step, steps = self._step.read(), self._titles()
        if steps != self._step.entry.options:
            self._step.entry.options = steps
            self._step.show(title_of(counterpart(step, self._level.read())))

    def render(self) -> View:
        self._offer_the_levels_steps()
        level = self._level.read()
        offer_the_game(self._level.widget, is_chosen=level != "textbook")
        asked = read_step("step", self._step.read(), level), self._seed.read(), level
        if asked != self._asked:
            step, seed, difficulty = asked
            resumed = self._place.is_begun and not self._asked
            self.question_box.put_drill(*question_at(Place(step, difficulty, seed), resumed))
            if self._asked:
                self._place.change(step=step, seed=seed, difficulty=difficulty)
            self._asked = asked
        return self.question_box.verdict()


def drills(step: str = "Caesar", difficulty: str = "easy") -> Panel:
    """Show endless questions on one step at a time, starting with this one."""
    level = parsing.choice("difficulty", difficulty, LEVELS)
    return Drills(read_step("step", step, level), level)
