"""Questions that check themselves."""

from functools import partial
from typing import Any, Literal, get_args

from ... import fac, parsing, ucr
from ...bomb import Bomb
from ...catalogue.names import title_of
from ...catalogue.steps import LEVELS, read_step, steps_at
from ...ciphers import Cipher, letters_only
from ...errors import InputError
from ...lessons.ui.show import show
from ...mistakes.diagnosis import as_bomb
from ...mistakes.replies import Answer
from ...my_work.record import Kind, learners_record, utc_now
from ...seeded import read_seed
from ...ucr.module_keys import ModuleKeys
from ...ui.markup import NOTHING, View, callout, folded, mono, stack, tag
from ...ui.panel import (
    MAX_TYPED,
    Panel,
    ViewBox,
    button,
    choice_box,
    column,
    next_button,
    row,
    set_visible,
    short_text,
    text_box,
)
from ..asking import Asking, Clock, key_of_exercise
from ..drills import drill
from ..questions import FIELD, Drill, Question, Trap, item_question, undo_question
from .drill_view import question_view, tables_of

Help = Literal["Hint", "Next step", "Show the working"]


class Exercise(Panel):
    """Judges a reply when asked to, by its button or by Enter; not while it is being typed."""

    asking: Asking

    def __init__(self, question: Question | None) -> None:
        super().__init__()
        self._notice = ViewBox(name="notice")
        self.prompt, self._help = ViewBox(name="prompt"), ViewBox(name="help")
        self.reply = text_box(FIELD, "Your answer", "", short_text, width=520)
        self.reply.entry.continuous_update = False
        self._checking = False
        self.reply.watch(lambda: self._check(bool(self.reply.entry.value)))
        self._buttons = {
            kind: button(kind, partial(self._ask_for, kind)) for kind in get_args(Help)
        }
        buttons = row(button("Check", lambda: self._check(True)), *self._buttons.values())
        self.answering = column(
            row(self.reply.widget, buttons),
            self.result.widget,
            self._notice.widget,
            self._help.widget,
        )
        if question:
            self.put(Asking(question, "exercise", key_of_exercise(question)))
            self.start([self.reply], self.prompt.widget, self.answering)

    @property
    def question(self) -> Question:
        return self.asking.question

    def put(self, asking: Asking) -> None:
        """Show a question, with the reply that it had last time."""
        self.asking, was_quiet, self._quiet = asking, self._quiet, True
        self.prompt.show(tag("b", "", asking.question.prompt))
        self.reply.entry.value, self._checking = asking.reply, bool(asking.reply)
        self._quiet = was_quiet

    def _check(self, wanted: bool) -> None:
        self._checking = wanted
        self.refresh()

    def _ask_for(self, kind: Help) -> None:
        self.asking.use_help(kind)
        self.refresh()

    def _has_steps_left(self) -> bool:
        """Say whether the next step follows the reply, and has not yet reached the last one."""
        step_after, typed = self.question.next_step, self.reply.entry.value[:MAX_TYPED]
        return step_after(typed) != step_after(self.question.written_answer)

    def _is_following_the_steps(self) -> bool:
        """Pressing Next step leaves the box, which has a reply judged before it is whole."""
        step_after, answer = self.question.next_step, self.question.written_answer
        if "Next step" not in self.asking.help or step_after("") == step_after(answer):
            return False
        typed, whole = letters_only(self.reply.entry.value), letters_only(answer)
        return 0 < len(typed) < len(whole) and whole.startswith(typed)

    def _show_help(self, question: Question) -> None:
        next_step = question.next_step(self.reply.entry.value[:MAX_TYPED])
        set_visible(self._buttons["Hint"], bool(question.hint))
        set_visible(self._buttons["Next step"], bool(next_step))
        parts = []
        if "Hint" in self.asking.help:
            parts.append(callout(tag("b", "", "Hint. "), question.hint))
        if "Next step" in self.asking.help:
            again = " Type that, and press Next step again." if self._has_steps_left() else ""
            parts.append(callout(tag("b", "", "Next step. "), next_step, again))
        if "Show the working" in self.asking.help:
            parts.append(NOTHING if question.working is None else show(question.working))
            parts.append(callout("The answer is ", mono(question.written_answer)))
        self._help.show(stack(*parts) if parts else NOTHING)

    def render(self) -> View:
        self._show_help(self.question)
        verdict = self.asking.answer(self.reply.read()) if self._checking else None
        if notice := self.asking.record.take_notice():
            self._notice.show(callout(notice, tone="note"))
        if verdict is None:
            return NOTHING
        if not verdict and self._is_following_the_steps():
            return callout("That is right so far. Keep going.", tone="note")
        return callout(verdict.message, tone="good" if verdict else "bad")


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
        return Exercise(
            undo_question(prompt, cipher, text, hint).with_help(next_step, working, trap)
        )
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
    question = item_question(prompt, item, bomb, reading or ucr.Reading(), hint, **options)
    return Exercise(question.with_help(next_step, working, trap))


class DrillExercise(Exercise):
    """An exercise that is given one drill after another, each with its facts and its tables."""

    def __init__(self) -> None:
        super().__init__(None)
        self.tables = ViewBox(name="tables")

    def put_drill(self, made: Drill, kind: Kind, key: str, clock: Clock = utc_now) -> None:
        self.put(Asking(made.question, kind, key, made.step, clock))
        self.prompt.show(stack(tag("b", "", made.question.prompt), question_view(made)))
        self.tables.show(
            stack(*(folded(f"Look up: {name}", table) for name, table in tables_of(made).items()))
        )


class Drills(DrillExercise):
    def __init__(self, step: str, difficulty: str) -> None:
        super().__init__()
        # The panel comes back at the question where it was left.
        self._place = f"drills:{step}" + ":textbook" * (difficulty == "textbook")
        left_at = learners_record().kept(self._place)
        self._level = choice_box("difficulty", "Difficulty", LEVELS)
        self._level.show(left_at.get("difficulty", difficulty))
        self._step = choice_box("step", "Step", self._titles())
        self._step.show(title_of(str(left_at.get("step", step))))
        self._seed = text_box(
            "seed", "Number", left_at.get("seed", 1), lambda field, value: read_seed(value)
        )
        self._asked: tuple[str, int, str] | None = None
        choices = row(
            self._step.widget,
            self._level.widget,
            self._seed.widget,
            next_button("Next question", self._next),
        )
        self.start(
            [self._step, self._level, self._seed, self.reply],
            choices,
            self.prompt.widget,
            self.answering,
            self.tables.widget,
        )

    def _next(self) -> None:
        self._seed.entry.value = str(self._asked[1] + 1 if self._asked else 1)

    def _titles(self) -> tuple[str, ...]:
        return tuple(map(title_of, steps_at(self._level.read())))

    def _offer_the_levels_steps(self) -> None:
        step, steps = self._step.read(), self._titles()
        if steps != self._step.entry.options:
            self._step.entry.options = steps
            # Playfair is one step in the textbook, and three in the game.
            self._step.show(
                next((s for s in steps if s.startswith(step) or step.startswith(s)), steps[0])
            )

    def render(self) -> View:
        self._offer_the_levels_steps()
        level = self._level.read()
        asked = read_step("step", self._step.read(), level), self._seed.read(), level
        if asked != self._asked:
            step, seed, difficulty = asked
            self.put_drill(drill(*asked), "drill", f"drill:{step}:{difficulty}:{seed}")
            if self._asked:
                place = {"step": step, "seed": seed, "difficulty": difficulty}
                self.asking.record.keep(self._place, place)
            self._asked = asked
        return super().render()


def drills(step: str = "Caesar", difficulty: str = "easy") -> Panel:
    """Show endless questions on one step at a time, starting with this one."""
    level = parsing.choice("difficulty", difficulty, LEVELS)
    return Drills(read_step("step", step, level), level)
