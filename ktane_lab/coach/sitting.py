"""A learner at work on one puzzle: each thing that they can do, and what they are told in return."""

from collections.abc import Mapping
from dataclasses import replace
from time import monotonic
from typing import Literal, NamedTuple

from ..mistakes.hints import suppose
from ..my_work.record import learners_record
from . import attempts, playing, rail
from . import sheet_filling as sheet
from .attempts import Attempt
from .press_cards import turns_now
from .sheet import Help, Line, Section
from .sheet_filling import Entry, Filling
from .sheet_record import SheetRecord

_NOT_YET = "Not yet."
_CHECK_FIRST = "First choose “Find my mistake”, to have the earlier lines checked."
_NO_TICKS = "At least one condition holds on every bomb. To skip this step, press Enter again."
ANOTHER_TAB = "You have gone on with this puzzle in another tab."


class Said(NamedTuple):
    """A verdict, with the line and the cell that it lights."""

    tone: Literal["good", "bad", "note", "plain"] = "plain"
    title: str = ""
    text: str = ""
    line: str = ""
    cell: int | None = None


class Sitting:
    """`step` is the step in view, and `line` the one with the cursor, if any.

    A puzzle that cannot be solved raises InputError.
    """

    def __init__(self, attempt: Attempt) -> None:
        self._record, self.sheet = learners_record(), SheetRecord(attempt.puzzle.sheet_key)
        self.attempt = self._saved = attempt
        self.filling = self._filling_with(self.sheet.kept.value.entries)
        self.overtaken = 0  # how often another tab's text has replaced this one's
        self.clock_runs, self._counted_to = not attempt.time_limit, monotonic()
        self.step, self.line, self.said = rail.BRIEFING, "", Said()
        steps = self.steps
        self.sheet.note_the_help(self.filling)
        if attempt.ending or not attempt.puzzle.mission or attempts.is_begun(self._record, attempt):
            is_pressing = attempt.moves and self.filling.task.module == "ucr"
            self.go_to(steps[-1].name if is_pressing else rail.step_to_do(steps))

    def _filling_with(self, entries: Mapping[str, Entry]) -> Filling:
        return Filling(self.attempt.puzzle.task, self.attempt.help, entries)

    @property
    def _busy_with(self) -> str:
        """What the time that passes is put down to."""
        return self.step

    @property
    def steps(self) -> list[rail.Step]:
        return rail.steps_of(self.filling, self.attempt)

    @property
    def section(self) -> Section | None:
        return next((each for each in self.filling.sections if each.name == self.step), None)

    @property
    def press_due(self) -> Line | None:
        """The line that a press of the module would answer, if it is in the step in view."""
        replay = self.attempt.replay
        due = self.filling.presses[replay.done :]
        if due and not (self.attempt.ending or replay.problem):
            return due[0] if self.filling.section_of(due[0]) is self.section else None
        return None

    @property
    def takes_presses(self) -> bool:
        if self.attempt.ending or self.attempt.replay.problem:
            return False
        return self.step in (rail.MODULE, rail.KEY) or self.press_due is not None

    # Moving about

    def go_to(self, step: str) -> None:
        """Turn to a step. A timed puzzle stays covered until its clock is started."""
        self._count_the_time()
        is_covered = not (self.clock_runs or self.attempt.ending)
        if step in [each.name for each in self.steps]:
            self.step = rail.BRIEFING if is_covered else step
        line = rail.line_to_do(self.filling, self.section) if self.section else None
        self.line, self.said = line.name if line else "", Said()
        if line and self.filling.mark(line).state == "wrong":
            self._point_at(line)
        elif self.takes_presses and self.attempt.replay.outcome == "strike":
            self.said = Said("bad", text=self.attempt.replay.message)

    def go_on(self) -> None:
        """Start the clock if it waits, and leave a step that needs nothing more."""
        self._count_the_time()
        self.clock_runs, steps = True, self.steps
        names = [step.name for step in steps]
        if self.filling.help == "worked for you" and not self.attempt.replay.done:
            self.go_to(names[min(names.index(self.step) + 1, len(names) - 1)])
        else:
            self.go_to(rail.step_to_do(steps, self.step))

    def set_help(self, help: Help) -> None:
        if help != self.filling.help:
            self.filling = replace(self.filling, help=help)
            self.attempt = replace(self.attempt, help=help)
            self.sheet.note_the_help(self.filling)
            if help != "on paper":
                self._enter_the_presses_made_on_paper()
            names = [step.name for step in self.steps]
            self.go_to(self.step if self.step in names else rail.step_to_do(self.steps))
            self.save()

    def _enter_the_presses_made_on_paper(self) -> None:
        for line in self.filling.presses[: self.attempt.replay.done]:
            if not self.filling.is_settled(line):
                self.sheet.give_away(self.filling, [line])  # It may have followed a strike.
                self._change_to(sheet.press(self.filling, line, line.answer))

    # The sheet

    def write(self, name: str, text: str) -> Line | None:
        """Keep what is typed in a line, and give that line unless another tab has changed it."""
        overtaken = self._catch_up()
        line = self.filling.lines.get(name)
        if line and name in overtaken:
            typed = f" Here you had typed “{text.strip()}”." * bool(text.strip())
            self.said = Said("note", ANOTHER_TAB, f"This line is from there.{typed}")
            return None
        if line and not line.pressed:
            self._change_to(sheet.write(self.filling, line, text))
        return line

    def finish(self, name: str, text: str) -> None:
        """Check a line, if this is the time for that, and go to wherever the next key belongs."""
        if not (line := self.write(name, text)):
            return
        self.line, text = name, self.filling.entry(line).text
        is_unchecked = self.filling.help == "checked at the end"
        if line.role == "needed" and (not text or (is_unchecked and not sheet.is_full(line, text))):
            said = "Some cells are still empty." if text else "Type your answer first."
            self.said = Said("note", text=said, line=name)
            return
        if line.look.ticks and not text and self.said.line != name:
            self.said = Said("note", "Nothing is ticked.", _NO_TICKS, name)
            return
        was_open = not self.filling.is_settled(line)
        self._change_to(sheet.finish(self.filling, line))
        suspect = self.filling.due if is_unchecked and sheet.is_complete(self.filling) else line
        if suspect and self.filling.mark(suspect).state in ("wrong", "unreadable"):
            self._point_at(suspect)
            return
        label = self._label_of(line)
        self._go_past(line)
        if was_open and self.filling.mark(line).state == "right":
            self.said = Said(
                "good", "Your sheet is correct." if is_unchecked else f"{label}: correct."
            )

    def hint(self, name: str, text: str) -> None:
        if line := self._to_help_with(name, text):
            self.sheet.note_a_hint(line)
            self.said = Said("plain", "Hint", sheet.hint(self.filling, line), line.name)
            if line.cells:  # The cursor goes to the cell of which the hint speaks.
                cell = sheet.cell_to_mend(line, self.filling.entry(line).text)
                self.said = self.said._replace(cell=cell)

    def show(self, name: str, text: str) -> None:
        """Fill a line in, or tell a press. The learner stays to look at it."""
        if not (line := self._to_help_with(name, text)):
            return
        self._change_to(sheet.show(self.filling, line))
        if line.instructions:
            self.said = Said("plain", text=turns_now(self.attempt)[self.attempt.replay.done].why)
        elif line.pressed:
            self.said = Said("plain", text=f"Press the {line.answer} nixie.")
        else:
            self.said = Said("plain", text="It is filled in for you. Look it over, and go on.")

    def find_my_mistake(self) -> None:
        """Check from the top, and turn to the first line that is wrong."""
        self._catch_up()
        self._change_to(filling := sheet.check_all(self.filling))
        due = filling.due
        lines = rail.shown_lines(filling, filling.section_of(due)) if due else []
        if due and due.name == "alphabet":
            lines.insert(0, filling.lines["conditions_met"])
        if wrong := [line for line in lines if filling.mark(line).state == "wrong"]:
            self._point_at(wrong[0])
        elif not any(entry.text for entry in filling.entries.values()):
            self.said = Said("note", text="Nothing is written yet, so there is nothing to check.")
        elif due and not due.pressed:
            self.go_to(filling.section_of(due).name)
            said = f"The first line that is not finished is “{self._label_of(due)}”."
            self.said = Said("plain", "No mistake so far.", said)
        else:
            said = "So if a press was wrong, look again at its rule." * bool(self.attempt.moves)
            self.said = Said("good", "What you have written is right.", said)

    def _to_help_with(self, name: str, text: str) -> Line | None:
        line, self.line = self.write(name, text) if name else self.press_due, name
        if line and (waiting := self.filling.first_finish(line)):
            if (due := self.filling.due) and self.filling.mark(due).state == "open":
                is_written = sheet.is_full(due, self.filling.entry(due).text)
                waiting = _CHECK_FIRST if is_written else waiting
            self.said = Said("note", text=f"That would give away an earlier answer. {waiting}")
            return None
        return line if line and (line.pressed or not self.filling.is_settled(line)) else None

    def _label_of(self, line: Line) -> str:
        section = self.filling.section_of(line)
        return section.label if line.name == section.lines[-1].name else line.label

    def _point_at(self, line: Line) -> None:
        mark = self.filling.mark(line)
        self._count_the_time()
        self.step, self.line = self.filling.section_of(line).name, line.name
        if mark.state == "wrong":
            text = mark.message.removeprefix(_NOT_YET).strip()
            self.said = Said("bad", _NOT_YET, text, line.name, mark.cell)
        else:
            self.said = Said("note", text=mark.message, line=line.name)

    def _go_past(self, line: Line) -> None:
        section = self.filling.section_of(line)
        lines = rail.shown_lines(self.filling, section)
        later = lines[[each.name for each in lines].index(line.name) + 1 :]
        following = next((each for each in later if not self.filling.is_settled(each)), None)
        if following or self.press_due:
            self.line, self.said = following.name if following else "", Said()
        else:
            self.go_on()

    def _catch_up(self) -> list[str]:
        """Take in what another tab has written, and name those lines."""
        ours, theirs = self.filling.entries, self.sheet.kept.load().entries
        names = [name for name in theirs if theirs[name] != ours.get(name)]
        if names:
            self.filling = self._filling_with({**ours, **theirs})
            self.overtaken += 1
            self.said = Said("note", ANOTHER_TAB, "What you wrote there is now shown here.")
        return names

    def _change_to(self, filling: Filling) -> None:
        before, self.filling = self.filling, filling
        if filling.entries != before.entries:
            self.sheet.note(before, filling)
            self.save()

    # The module

    def press(self, key: str) -> None:
        """Turn a page, wait for the timer, or press a button."""
        self._count_the_time()
        if not playing.is_a_move(key):
            self.attempt = playing.operate(self.attempt, key)
        elif self._was_pressed_elsewhere():
            self.go_to(rail.step_to_do(self.steps) if self.attempt.ending else self.step)
            self.said = Said(
                "note", ANOTHER_TAB, "Nothing was pressed, and the module stands as it does there."
            )
        elif self.takes_presses:
            self._make(key)
        elif self.attempt.ending:
            self.go_to(rail.ENDING)
        else:
            where = "its own stage" if self.filling.task.module == "fac" else "the last step"
            self.said = Said("note", "Nothing was pressed.", f"A press is made in {where}.")
        self.save()

    def take_back(self) -> None:
        """Undo the last press. In a mission there is no going back."""
        if not (self.attempt.puzzle.mission or self._was_pressed_elsewhere()):
            self.attempt = replace(self.attempt, moves=self.attempt.moves[:-1])
            self.go_to(rail.step_to_do(self.steps))
            self.save()

    def tick(self) -> None:
        """Let the module's timer run on by a second. That is kept only with the next action."""
        self.attempt = playing.tick(self.attempt)

    def save(self) -> None:
        if self.attempt.time_limit:  # An idle tab's clock must not run on after a win.
            self._catch_up_with_an_ending(attempts.as_kept(self._record, self.attempt.puzzle))
        self._count_the_time()
        attempts.save(self._record, self._saved, self.attempt, self.sheet.help_used)
        had_ended, self._saved = self._saved.ending, self.attempt
        if self.attempt.ending and not had_ended:
            self.go_to(rail.ENDING)

    def _catch_up_with_an_ending(self, kept: Attempt) -> bool:
        """Take in the ending that another tab has come to, and say whether there was one."""
        if not kept.ending or self._saved.ending:
            return False
        self.attempt = self._saved = replace(kept, help=self.attempt.help)
        self.filling = self._filling_with(self.filling.entries)
        self.go_to(rail.ENDING)
        return True

    def _count_the_time(self) -> None:
        passed = int(monotonic() - self._counted_to)
        self._counted_to += passed
        if self.clock_runs and (self.step != rail.BRIEFING or self.attempt.time_limit):
            self.attempt = attempts.spend(self.attempt, passed, self._busy_with)

    def _was_pressed_elsewhere(self) -> bool:
        self._catch_up()
        kept = attempts.as_kept(self._record, self.attempt.puzzle)
        if not kept.moves or kept.moves == self.attempt.moves:
            return False
        self._saved = kept
        self.attempt = replace(
            attempts.with_the_time_of(kept, self.attempt), help=self.attempt.help
        )
        return True

    def _make(self, key: str) -> None:
        line, section = self.press_due if key != playing.KEY else None, self.section
        if line and section and section.stage:
            self._change_to(sheet.check_full(self.filling, rail.shown_lines(self.filling, section)))
            if not self.attempt.replay.owed:
                self.attempt = playing.operate(self.attempt, playing.NEXT_STAGE)
        self.attempt = playing.operate(self.attempt, key)
        replay = self.attempt.replay
        self.line = ""
        if replay.outcome == "strike":
            slip = self._note_the_strike(line, key) if line else ""
            if not self.attempt.ending:
                self.said = Said("bad", text=f"{replay.message} {slip}".strip())
            return
        if line and replay.outcome == "right":
            self._change_to(sheet.press(self.filling, line, line.answer))
            if not (self.press_due or self.attempt.ending):
                self.go_to(rail.step_to_do(self.steps, self.step))
        if not self.attempt.ending:
            self.said = Said("good" if replay.outcome == "right" else "plain", replay.message)

    def _note_the_strike(self, line: Line, key: str) -> str:
        """Record a wrong press, and give its likely cause."""
        section, said = self.filling.section_of(line), key
        if line.instructions:
            said = f"{key} at {self.attempt.seconds % 60} page {self.attempt.page}"
        # After a strike, STR and IKE may want another button than the one on the sheet.
        if self.filling.is_settled(line) or line.question.check(said):
            return ""
        self._change_to(sheet.press(self.filling, line, said))
        if section.stage:  # The strike's message tells the stage's answers.
            self.sheet.give_away(self.filling, section.lines)
        slip = self.filling.mark(line).slip
        return suppose([slip]) if slip else ""
