"""Learners of known skill. They use the panels, and keep their own account of what they did."""

import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta

import workbench
from ktane_lab import ucr, views
from ktane_lab.catalogue.names import title_of
from ktane_lab.my_work import record
from panels import click, entry, named, submit, text
from practising import listed, opened, step_asked


class Calendar(datetime):
    """Stands in for the clock. Each look at it takes a moment."""

    moment = datetime(2026, 1, 5, 17, tzinfo=UTC)

    @classmethod
    def now(cls, zone=None):
        cls.moment += timedelta(milliseconds=10)
        return cls.moment


def use_the_calendar(monkeypatch):
    monkeypatch.setattr(record, "datetime", Calendar)
    monkeypatch.setattr(Calendar, "moment", Calendar.moment)


def wait(**span):
    Calendar.moment += timedelta(**span)


def tiles(panel=None):
    """Read the progress as a learner does: each step's name, and what is said under it."""
    if panel and not hasattr(panel, "rail"):  # It is a release's page.
        markup = named(panel, "steps")[0].value
        return dict(re.findall(r'<b style="display:block">([^<]*)</b><div[^>]*>. ([^<]*)<', markup))
    steps = listed(opened("progress", panel=panel))
    return {title_of(step): tile["said"] for step, tile in steps.items()}


def wrong_reply(question):
    """Give a reply of the right kind that is not the answer."""
    answer = question.written_answer
    turned = ", ".join([*answer.split(", ")[1:], answer.split(", ")[0]])
    for reply in (answer[:-1] + "Q", answer[:-1] + "7", answer[:-1] + "1", turned, *OTHERS):
        try:
            if not question.check(reply):
                return reply
        except ValueError:
            continue
    raise AssertionError(answer)


OTHERS = "Left", "Right", "Red", "Blue", "A", "B", "Red, Red, Red, Red, Red, Red"


class Learner:
    """Misses the `weak` steps at first, and needs help with the `helped`. A `restless` one leaves
    every box in mid-answer, and does each sheet twice."""

    def __init__(self, weak=(), helped=(), restless=False):
        self.weak, self.helped, self.restless = weak, helped, restless
        self.account = defaultdict(dict)  # for each step and question, whether it was known
        self.instructions = set()

    def note(self, step, question):
        self.account[step].setdefault(question, step not in (*self.weak, *self.helped))

    def answer(self, panel, step):
        question = panel.question_box.question
        self.note(step, text(named(panel, "prompt")[0]) + question.written_answer)
        if self.restless:
            entry(panel, "answer").value = question.written_answer[:2]
        if step in self.weak:
            submit(panel, wrong_reply(question))
        if step in self.helped:
            click(panel, "Hint")
        submit(panel, question.written_answer)
        assert "Right." in text(panel.result)
        if step == "Presses":
            self.instructions |= {turn.code for turn in question.working}
        wait(minutes=1)

    def drill(self, step, level, name=None):
        panel = views.drills(step, level)
        self.answer(panel, name or step)
        click(panel, "Next question")

    def fill_in(self, panel):
        task = panel.sitting.filling.task
        while line := panel.sitting.filling.due:
            if line.step != "Figure" or "Nixie" not in self.weak:  # Modifiers alone find no figure.
                self.note(line.step, (task.bomb.serial, line.name))
            if self.restless:
                workbench.write(panel, line.name, line.answer[:2], "write")
            is_helped = line.step in self.helped
            # A wrong button would be a strike, so one who is weak on the presses has them shown.
            if line.step in self.weak and line.instructions:
                is_helped = True
            elif is_helped or line.step in self.weak:
                workbench.write(panel, line.name, wrong_reply(line.question))
            if is_helped:
                workbench.write(panel, line.name, action="show")
            if line.pressed or not is_helped:
                workbench.write(panel, line.name)
            wait(seconds=30)
        if task.reading:
            self.instructions |= set(ucr.solve(task.bomb, task.reading).instructions)

    def guided_solve(self, module, number):
        panel = views.guided_solve(module, number)
        self.fill_in(panel)
        if self.restless:
            workbench.click(panel, "Start this one again")
            while line := panel.sitting.filling.due:  # Now they know the answers.
                workbench.write(panel, line.name)

    def review(self):
        """Answer until nothing is due, and give how many reviews that took."""
        panel = opened()
        for count in range(60):
            if not (step := step_asked(panel)):
                return count
            self.answer(panel, step)
            click(panel, "Next question")
        raise AssertionError("the reviews never end")

    def truth_about(self, step):
        known = list(self.account.get(step, {}).values())
        if not known:
            return "new"
        has_met_all = step != "Presses" or len(self.instructions) == 28
        return "mastered" if all(known) and len(known) >= 3 and has_met_all else "learning"
