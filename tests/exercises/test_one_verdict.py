"""A reply about presses gets one verdict in a lesson, a drill, homework and on the sheet."""

import pytest

from cases import UCR, puzzle
from ktane_lab import InputError, practice, ucr, views
from ktane_lab.classroom.homework.marking import judge
from ktane_lab.coach.sheet import Task
from ktane_lab.coach.sheet_filling import Filling, finish, write
from sheets import answers_of

# The game's presses are Inner on page 4, Outer when the timer ends in 2, Green, and three more.
CASE = UCR[0]
BUTTONS = [press["button"] for press in CASE["expected"]["presses"]]


def verdict(question, reply):
    try:
        return "right" if question.check(reply) else "wrong"
    except InputError:
        return "unreadable"


def sheet_with(slot, reply):
    filling = Filling(Task(*puzzle(CASE)), "checked each line")
    for name, text in (answers_of(CASE) | {f"press {slot}": reply}).items():
        filling = finish(write(filling, filling.lines[name], text), filling.lines[name])
        if name == f"press {slot}":
            break
    return filling


@pytest.mark.parametrize(
    ("slot", "reply", "expected"),
    [
        *(
            (1, r, "right")
            for r in ("Inner", "white", "Inner page 4", "inner p4", "Inner 4th page")
        ),
        *((1, r, "wrong") for r in ("Outer", "Inner page 3", "Inner p3")),
        *((2, r, "right") for r in ("Outer", "Outer on 2", "outer ends in 2", "Outer at 3:42")),
        *((2, r, "wrong") for r in ("Outer on 3", "Outer at 3:24", "Outer matching")),
        (3, "Green on 7", "right"),
        (1, "Inner page 4 or 3", "unreadable"),
        (2, "Outer or Inner on 2", "unreadable"),
        (2, "Outer on 2 or 3", "unreadable"),
        (2, "Outer not on 2", "unreadable"),
        (2, "Outer matching 2", "unreadable"),
    ],
)
def test_a_press_is_judged_alike_everywhere(slot, reply, expected):
    whole = ", ".join([*BUTTONS[: slot - 1], reply, *BUTTONS[slot:]])
    asked = views.ask_for("?", "presses", *puzzle(CASE)).question
    written_out = views.ask("?", BUTTONS, working=ucr.solve(*puzzle(CASE)).turns).question
    assert verdict(asked, whole) == verdict(written_out, whole) == expected
    assert judge(asked, whole)[0] == (expected == "right")
    filling = sheet_with(slot, reply)
    assert filling.mark(filling.lines[f"press {slot}"]).state == expected


def test_a_drill_checks_a_time_that_is_given():
    question = practice.drill("Presses", 3).question  # Its last is Cyan when the timer ends in 1.
    replies = [question.written_answer + time for time in ("", " on 1", " on 2")]
    assert [verdict(question, reply) for reply in replies] == ["right", "right", "wrong"]


@pytest.mark.parametrize("reply", ["Outer/Inner on 2", "Outer Inner 2", "O/I on 2"])
def test_one_slot_takes_only_one_button(reply):
    filling = sheet_with(2, reply)
    assert "more than one answer" in filling.mark(filling.lines["press 2"]).message
