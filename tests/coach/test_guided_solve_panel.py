"""The guided solve's panel, its record, and the hand-over from the solvers."""

import json
import re

import pytest

from cases import FAC, UCR, puzzle, run
from disk_and_clock import keep_as_version_1
from ktane_lab import SavedBomb, views
from ktane_lab.coach.sheet import Task
from ktane_lab.coach.ui.cell_grid import Message
from ktane_lab.coach.ui.guided_sheet import GuidedSheet
from ktane_lab.my_work.record import learners_record
from panels import click, entry, text, upload
from sheets import answers_of

CASE = UCR[0]
ANSWERS = answers_of(CASE)


def sheet(help="checked each line"):
    return GuidedSheet(Task(*puzzle(CASE)), "key", help)


def finish(sheet, name, reply):
    sheet.receive(Message("finish", name, reply, "id"))


def on_the_page(sheet):
    return json.dumps([sheet.grid.sheet, sheet.grid.aid])


@pytest.mark.parametrize("help", ["checked each line", "checked at the end"])
def test_no_section_gives_an_answer_away(help):
    blank = sheet(help)
    for name in ANSWERS:
        blank.receive(Message("look", name, ""))
        page = on_the_page(blank)
        assert not [n for n, answer in ANSWERS.items() if len(answer) >= 18 and answer in page]
        assert "Cipher 1: " not in page and "Slot 1: " not in page
        lines = [line for part in blank.grid.sheet["sections"] for line in part["lines"]]
        assert [line["name"] for line in lines if line["above"]] == ["pigpen"]


def test_lines_and_the_solve_are_recorded_once_and_come_back():
    first = sheet()
    finish(first, "ciphers", "Caesar")
    for name, answer in ANSWERS.items():
        finish(first, name, answer)
        finish(first, name, answer)
    again = sheet()
    assert again.finished and again.help_used == ["checked each line"]
    lines = learners_record().answers_of("line")
    assert [(a.step, a.right) for a in lines[:5]] == [
        ("Cipher code", False), ("Cipher code", True), ("Alphabet", True), ("Pigpen", True), ("Alberti", True),
    ]  # fmt: skip
    assert len(lines) == len(ANSWERS) + 1
    assert [(a.step, a.right) for a in learners_record().answers_of("solve")] == [("UCR", True)]


def test_a_look_at_the_worked_sheet_is_remembered_and_wipes_nothing():
    mine = sheet()
    mine.receive(Message("write", "pigpen", "KF"))
    mine.set_help("worked for you")
    assert ANSWERS["cipher 5"] in on_the_page(mine)
    mine.set_help("checked each line")
    assert ANSWERS["cipher 5"] not in on_the_page(mine)
    assert mine.filling.entries["pigpen"].text == "KF"
    assert "worked for you" in sheet().help_used


def test_the_cursor_goes_back_to_the_first_slip_only_when_an_unchecked_sheet_is_full():
    mine, went_to = sheet("checked at the end"), []
    for name, answer in (ANSWERS | {"cipher 2": "A" * 18}).items():
        finish(mine, name, answer)
        went_to.append(mine.grid.sheet["go_to"])
    assert went_to == [""] * (len(ANSWERS) - 1) + ["cipher 2"]
    finish(mine, "cipher 2", ANSWERS["cipher 2"])
    assert mine.finished


def test_typed_markup_stays_text():
    mine = sheet("checked at the end")
    for name, reply in {
        "ciphers": "Caesar",
        "value_a": "<b>x",
        "pigpen": "<b>x",
        "alphabet": "<b>x",
    }.items():
        finish(mine, name, reply)
    mine.receive(Message("look", "cipher 1", ""))
    assert "&lt;b&gt;x" in mine.grid.aid["html"]
    assert "<b>x" not in (mine.grid.aid["html"] + mine.grid.still.html).lower()


def test_the_choice_and_a_fresh_start_come_back_and_nothing_is_wiped():
    panel = views.guided_solve()
    entry(panel, "number").value = "7"
    panel.sheet.receive(Message("write", "pigpen", "AB"))
    click(panel, "Start this one again")
    click(panel, "Start this one again")
    later = views.guided_solve()
    assert (entry(later, "number").value, later.sheet.filling.entries) == ("7", {})
    click(later, "Bring my last sheet back")
    assert later.sheet.filling.entries["pigpen"].text == "AB"


def test_each_solver_hands_its_puzzle_over_once():
    open_already = views.guided_solve()
    click(views.ucr_solver(*puzzle(CASE)), "Solve it by hand")
    panel = views.guided_solve()
    assert panel.sheet.filling.lines["cipher 1"].answer == ANSWERS["cipher 1"]
    entry(panel, "source").value = "numbered"
    assert views.guided_solve().choice.source == "numbered"

    click(views.fac_solver(*run(FAC[0])), "Solve it by hand")
    click(open_already, "Take the solver's puzzle")
    lines = open_already.sheet.filling.lines
    assert lines["stage 1 five_digits"].answer == FAC[0]["expected"][0]["five_digits"]


def test_a_solver_says_what_its_puzzle_lacks():
    solver = views.ucr_solver(*puzzle(CASE, digits=None))
    click(solver, "Solve it by hand")
    assert "cannot be guided yet" in text(solver)
    assert views.guided_solve().choice.source == "numbered"


def test_a_saved_bomb_opens_at_the_module_that_it_has_and_a_bad_file_changes_nothing():
    bomb, stages = run(FAC[0])
    panel = views.guided_solve()
    upload(panel, "Open a saved bomb", SavedBomb(bomb, stages=stages).to_json().encode())
    upload(panel, "Open a saved bomb", b"{")
    assert "Nothing was changed" in text(panel)
    assert panel.sheet.filling.lines["stage 1 press"].answer == FAC[0]["expected"][0]["press"]


@pytest.mark.parametrize(
    "damage",
    [
        {"module": []},
        {"help": "x"},
        {"number": "\ud800"},
        {"source": "own", "own": "{", "reading": -3},
    ],
)
def test_a_damaged_choice_gives_a_sheet_or_a_message(damage):
    keep_as_version_1("guided:ucr:1:checked each line", damage)
    panel = views.guided_solve()
    assert panel.sheet or re.search("cannot be guided|not a whole number", text(panel))


def test_check_my_sheet_sends_the_cursor_to_the_wrong_line():
    mine = sheet("checked at the end")
    finish(mine, "ciphers", "Caesar")
    click(mine.widget, "Check my sheet")
    assert (mine.grid.sheet["go_to"], mine.grid.sheet["checks"]) == ("ciphers", 1)
