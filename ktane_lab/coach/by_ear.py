"""A learner on a call: the module is hidden, a defuser answers questions, and each costs time."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from .. import parsing
from ..errors import InputError
from ..ucr.screen import seconds_showing
from . import attempts, defuser, playing, rail
from . import sheet_filling as sheet
from .attempts import ANSWERS, CHOOSING, Attempt
from .defuser import Ask
from .sheet import Help
from .sheet_filling import Entry, Filling
from .sheet_veiled import VeiledFilling
from .sitting import ANOTHER_TAB, Said, Sitting

ANY_TIME = "Any second"
PRESS_SECONDS = 2  # to say a press, besides any wait for the timer


def heard(attempt: Attempt) -> list[Ask]:
    """Give what has been asked, in order, each with the seconds that it really cost."""
    asks = defuser.asks_about(attempt.puzzle.task)
    return [asks[id]._replace(seconds=cost) for id, cost in attempt.asked.items() if id in asks]


def _wait(timer: int, seconds: Collection[int]) -> int:
    """Say how long a timer that counts down takes to show one of these seconds."""
    return min((timer - second) % 60 for second in seconds)


class SittingByEar(Sitting):
    """Once the attempt has ended, the module is in view, and this is a sitting like any other.

    `is_asking` says that the questions are in view. `when` is the wait for the next press, if any.
    """

    def __init__(self, attempt: Attempt) -> None:
        self.is_asking, self.when, self._left_at = False, ANY_TIME, ""
        super().__init__(replace(attempt, help=attempt.puzzle.help))

    def _filling_with(self, entries: Mapping[str, Entry]) -> Filling:
        attempt = self.attempt
        if attempt.ending:
            return super()._filling_with(entries)
        fields = frozenset(field for ask in heard(attempt) for field in ask.fields)
        return VeiledFilling(attempt.puzzle.task, attempt.help, entries, heard=fields)

    @property
    def menu(self) -> list[Ask]:
        replay = self.attempt.replay
        return defuser.menu(self.filling.task, replay.done, replay.strikes)

    @property
    def takes_presses(self) -> bool:
        return super().takes_presses and not self.is_asking

    @property
    def _busy_with(self) -> str:
        return CHOOSING if self.is_asking else self.step

    # Moving about

    def go_to(self, step: str) -> None:
        if not self.clock_runs and step != rail.BRIEFING:
            self._left_at = step
        super().go_to(step)
        self.is_asking = False
        if self.attempt.is_hidden and self.said.tone == "bad":
            self.said = self._struck()

    def go_on(self) -> None:
        if self.attempt.is_hidden and self.step == rail.BRIEFING:
            super().go_on()
            self.go_to(self._left_at or self.step)
            self._turn_to_any_opening_question()
        elif self.attempt.is_hidden and self.filling.task.module == "ucr":
            # Any step may be done on paper, so one that was left blank is not come back to.
            names = [step.name for step in self.steps]
            self.go_to(names[min(names.index(self.step) + 1, len(names) - 1)])
        else:
            super().go_on()

    def turn_to_the_questions(self, name: str = "", text: str = "") -> None:
        """`name` is the line to come back to, and `text` is what stands in it."""
        self._count_the_time()
        self.write(name, text)
        if self.attempt.is_hidden and self.clock_runs:
            self.is_asking, self.line, self.said = True, name or self.line, Said()

    def turn_to_the_sheet(self) -> None:
        self._count_the_time()
        self.is_asking, self.said = False, Said()

    def _turn_to_any_opening_question(self) -> None:
        """Nothing can be done at the start, or at a new stage, until something has been asked."""
        asked, is_fac = self.attempt.asked, self.filling.task.module == "fac"
        if (self.press_due and self.menu[0].id not in asked) if is_fac else not asked:
            self.turn_to_the_questions()

    # Asking

    def ask(self, id: str) -> None:
        self._count_the_time()
        if self._was_pressed_elsewhere():  # The stage or the strikes are no longer those in view.
            self.go_to(rail.step_to_do(self.steps) if self.filling.task.stages else self.step)
            self.said = Said("note", ANOTHER_TAB, "Nothing was asked.")
        elif ask := next((each for each in self.menu if each.id == id), None):
            self._hear(ask)

    def ask_for_a_glyph(self, string: object, place: object) -> None:
        """Ask for one glyph of page 4. The defuser has to wait for its string to show."""
        try:
            position = parsing.whole_number("string", string, 1, defuser.STRINGS)
            id = defuser.glyph_id(position, parsing.whole_number("place", place, 1, defuser.PLACES))
        except InputError:
            wanted = f"a string from 1 to {defuser.STRINGS}, and a place from 1 to {defuser.PLACES}"
            self.said = Said("note", "Nothing was asked.", f"Give {wanted}.")
            return
        self._count_the_time()
        self._catch_up()
        if ask := defuser.asks_about(self.filling.task).get(id):
            timer = self.attempt.seconds_left - ask.seconds
            wait = _wait(timer, seconds_showing(position))
            say = f"{ask.say} It shows at {(timer - wait) % 60:02} seconds."
            self._hear(ask._replace(say=say, seconds=ask.seconds + wait))

    def _hear(self, ask: Ask) -> None:
        if not (self.attempt.is_hidden and self.clock_runs):
            return
        answer = f"Defuser: “{ask.answer}”".replace("\n", " … ")
        if ask.id in self.attempt.asked:
            self.said = Said("plain", "You have asked that already.", answer)
            return
        asked = {**self.attempt.asked, ask.id: min(ask.seconds, self.attempt.seconds_left)}
        self.attempt = attempts.spend(replace(self.attempt, asked=asked), ask.seconds, ANSWERS)
        self.said = Said("plain", f"You: “{ask.say}”", answer)
        self.save()

    def give_up(self) -> None:
        self._count_the_time()
        self._catch_up()
        self.attempt = replace(self.attempt, given_up=not self.attempt.ending)
        self.save()

    # The sheet. Any check or help would tell something of the module.

    def finish(self, name: str, text: str) -> None:
        if not self.attempt.is_hidden:
            super().finish(name, text)
        elif line := self.write(name, text):
            if line.role == "needed" and text.strip() and not sheet.is_full(line, text):
                self.line, self.said = name, Said("note", text="Some cells are still empty.")
            else:
                self._go_past(line)

    def hint(self, name: str, text: str) -> None:
        if not self.attempt.is_hidden:
            super().hint(name, text)

    def show(self, name: str, text: str) -> None:
        if not self.attempt.is_hidden:
            super().show(name, text)

    def find_my_mistake(self) -> None:
        if not self.attempt.is_hidden:
            super().find_my_mistake()

    def set_help(self, help: Help) -> None:
        """A call has no choice of help."""

    # The presses

    def press(self, key: str) -> None:
        if self.attempt.is_hidden and key in (ANY_TIME, *playing.WAIT_KEYS):
            self.when = key
        else:
            super().press(key)

    def _make(self, key: str) -> None:
        """The defuser waits for any time that was named, and otherwise presses at once."""
        line = self.press_due if key != playing.KEY else None
        timer = self.attempt.seconds_left - PRESS_SECONDS
        wait = _wait(timer, playing.WAIT_KEYS.get(self.when, range(60)))
        self.attempt = attempts.spend(self.attempt, PRESS_SECONDS + wait, self.step)
        self.when, self.line = ANY_TIME, ""
        if self.attempt.ending:
            return
        self.attempt = replace(self.attempt, seconds=timer - wait)
        if line and not (line.instructions or self.attempt.replay.owed):
            self.attempt = playing.operate(self.attempt, playing.NEXT_STAGE)
        self.attempt = playing.operate(self.attempt, key)
        replay = self.attempt.replay
        if line and replay.outcome == "strike":
            self.sheet.give_away(self.filling, [line])  # The next try is not a first one.
            self.said = self._struck()
            return
        if line and replay.outcome == "right":
            self._change_to(sheet.press(self.filling, line, line.answer))
            if not (self.press_due or self.attempt.ending):
                self.go_to(rail.step_to_do(self.steps, self.step))
                self._turn_to_any_opening_question()
        if not self.attempt.ending:
            self.said = Said("good" if line else "plain", replay.message)

    def _struck(self) -> Said:
        """The defuser cannot say why a press was wrong."""
        key, seconds, page = self.attempt.moves[-1]
        if self.filling.task.module == "fac":
            return Said("bad", "“Strike!”", f"{key} was wrong. This stage still needs its press.")
        pressed = f"The defuser pressed {key} at :{seconds % 60:02}, on page {page}."
        return Said("bad", "“Strike!”", f"{pressed} Start again from slot 1.")

    # Other tabs

    def save(self) -> None:
        self._catch_up_with_the_call()
        super().save()
        self._redraw_the_sheet()

    def _catch_up(self) -> list[str]:
        self._catch_up_with_the_call()
        return super()._catch_up()

    def _catch_up_with_the_call(self) -> None:
        """Take in what another tab has heard, with its cost, and any ending that it came to."""
        kept = attempts.as_kept(self._record, self.attempt.puzzle)
        if self._catch_up_with_an_ending(kept):
            return
        self._count_the_time()
        ours = self.attempt
        self.attempt = attempts.with_the_time_of(ours, kept)
        if kept.asked.keys() - ours.asked.keys():
            self._redraw_the_sheet()
            self.said = Said("note", ANOTHER_TAB, "What you heard there is now shown here.")

    def _redraw_the_sheet(self) -> None:
        if (filling := self._filling_with(self.filling.entries)) != self.filling:
            self.filling = filling


def sitting_for(attempt: Attempt) -> Sitting:
    mission = attempt.puzzle.mission
    return SittingByEar(attempt) if mission and mission.by_ear else Sitting(attempt)
