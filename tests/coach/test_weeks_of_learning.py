"""Practise and the marks say what is so of learners whose skill is known."""

from itertools import cycle
from random import Random

import pytest

from ktane_lab import views
from ktane_lab.classroom.homework.assignment import Assignment
from ktane_lab.classroom.homework.handed_in_files import read_upload
from ktane_lab.classroom.homework.markbook import mark_class
from ktane_lab.my_work.folder import OVERRIDE
from learners import Learner, tiles, use_the_calendar, wait, wrong_reply
from panels import click, download, entry, submit, upload

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    use_the_calendar(monkeypatch)


LEARNERS = {
    "able but restless": {"restless": True},
    "weak in places": {"weak": ("Presses", "Nixie", "Caesar", "Key B"), "restless": True},
    "leans on help": {"helped": ("Pigpen", "Five digits", "Vigenère", "Caesar (textbook)")},
}


@pytest.mark.parametrize("kind", LEARNERS)
def test_three_weeks_of_drills_sheets_and_missions(kind):
    learner, chance = Learner(**LEARNERS[kind]), Random(kind)
    drills = cycle(
        [
            ("Caesar", "textbook", "Caesar (textbook)"),
            ("Key B", "easy"),
            ("Vigenere", "textbook", "Vigenère"),
            ("Break Caesar", "textbook"),
        ]
    )
    for visit in range(1, 8):
        learner.review()
        mission = views.missions()
        assert mission.title == f"Mission {visit}"
        learner.fill_in(mission)
        for _ in range(2):
            learner.drill(*next(drills))
        if visit % 3 == 1:
            learner.guided_solve("fac", visit)
        said = {step: words.partition(",")[0] for step, words in tiles().items()}
        assert set(learner.account) <= set(said)
        assert said == {step: learner.truth_about(step) for step in said}
        wait(days=3, minutes=chance.randint(-90, 90))
    assert {"new", "learning", "mastered"} == set(said.values())


def test_reviews_bring_an_able_learner_to_every_instruction():
    learner = Learner()
    learner.drill("Presses", "easy")
    for _ in range(8):
        assert tiles()["Presses"].partition(",")[0] == learner.truth_about("Presses")
        wait(days=400)
        learner.review()
    assert tiles()["Presses"] == "mastered"


# What a pupil does with a question, and the mark that the teaching guide gives for that.
HABITS = {
    ("right",): "right",
    ("leave", "right"): "right",
    ("right", "Show the working"): "right",
    ("wrong", "right"): "right later",
    ("Hint", "right"): "right later",
    ("Show the working", "right"): "shown",
    ("wrong",): "wrong",
    ("leave",): "blank",
}


@pytest.mark.parametrize("computers", [1, 2])
@pytest.mark.parametrize(
    "steps, level", [(["Caesar", "Vigenere"], "textbook"), (["Key B", "Scytale"], "easy")]
)
def test_homework_is_marked_as_it_was_done(computers, steps, level, tmp_path, monkeypatch):
    code, chance = Assignment(steps, level=level, each=4, number=1).code, Random(computers)
    habits, files = chance.sample(list(HABITS), 8), []
    for sitting in range(2):  # The second action on each question is a day later.
        monkeypatch.setenv(OVERRIDE, str(tmp_path / f"computer {sitting % computers}"))
        panel = views.homework()
        if computers == 2 and files:
            upload(panel, "Open a file", files[-1])
        entry(panel, "code").value = code
        submit(panel, "Ann Green", "name")
        for habit in habits:
            question, action = panel.question_box.question, (*habit, "")[sitting]
            if action == "leave":
                entry(panel, "answer").value = question.written_answer[:2]
            elif action in ("right", "wrong"):
                submit(
                    panel, question.written_answer if action == "right" else wrong_reply(question)
                )
            elif action:
                click(panel, action)
            click(panel, "Next question")
        click(panel, "Make my file")
        files.append(download(panel))
        wait(days=1)
    [pupil] = mark_class([read_upload(f"{n}.json", file) for n, file in enumerate(files)]).pupils
    assert [mark.outcome for mark in pupil.marks] == [HABITS[habit] for habit in habits]
    tried = {step for step, said in tiles().items() if said != "new"}
    assert tried == ({"Caesar (textbook)", "Vigenère"} if level == "textbook" else set(steps))
