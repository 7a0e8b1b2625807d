"""The panels keep their work through two tabs, a full disk, a wrong clock and an odd line."""

import json
import re
from base64 import b64decode

import ipywidgets as ipw
import pytest

import desk
from disk_and_clock import clock_off_by, keep_as_version_1, room_for, write_line
from ktane_lab import course, views
from ktane_lab.breaking.bench_work import key_for
from ktane_lab.breaking.ui.guessing import GuessGrid
from ktane_lab.ciphers import letters_only
from ktane_lab.cli import main
from ktane_lab.my_work.record import Answer, Record, learners_record
from panels import click, entry, inside, markup, named, submit, text, typed, upload
from practising import opened
from workbench import choose, held, mission, presses_of, said, write

SECRET = "Wkh ihuub ohdyhv wkh lvodqg dw vhyhq, dqg uhwxuqv dw qlqh. "


@pytest.mark.parametrize("help", ["checked each line", "checked at the end"])
@pytest.mark.parametrize("page", [lambda: mission("two-ciphers"), views.guided_solve])
def test_a_letter_in_a_second_tab_does_not_wipe_a_line_that_the_first_wrote(page, help):
    one = choose(page(), help=help)
    other, line = page(), one.sitting.filling.due
    write(one, line.name)
    write(other, line.name, "Q", "write")
    assert held(other, line.name) == held(page(), line.name) == line.answer
    assert "another tab" in said(other) and "you had typed “Q”" in said(other)
    write(other, "cipher 2", "R", "write")
    assert (held(page(), "cipher 2"), held(page(), line.name)) == ("R", line.answer)
    assert "another tab" not in said(other)


def test_a_press_in_a_second_tab_does_not_undo_those_of_the_first():
    one, other = views.missions(), views.missions()
    first = presses_of(one)[0].button
    for tab, key in ((one, first), (one, "Cyan"), (other, first)):
        write(tab, "press 1", key)
    assert [move.key for move in views.missions().sitting.attempt.moves] == [first, "Cyan"]
    assert other.sitting.attempt.moves == one.sitting.attempt.moves
    assert "Nothing was pressed" in said(other)


def guesses(bench):
    return inside(bench, GuessGrid)[0]


def test_two_benches_each_keep_what_was_done_on_them():
    one, other = views.bench(SECRET), views.bench(SECRET)
    guesses(one).guesses = {"W": "T"}
    inside(other, ipw.ToggleButtons)[0].value = "Try rows"
    guesses(other).guesses = {"K": "H"}
    assert guesses(views.bench(SECRET)).guesses == {"W": "T", "K": "H"}


def test_so_do_two_benches_whose_work_has_followed_an_edit():
    guesses(one := views.bench(SECRET)).guesses = {"W": "Q"}
    entry(one, "text").value = SECRET + "Wkh hqg."
    other = views.bench(SECRET)
    guesses(one).guesses = {"W": "T"}
    inside(other, ipw.ToggleButtons)[0].value = "Try rows"
    assert guesses(views.bench(SECRET)).guesses == {"W": "T"}


def solver_in(tab):
    return desk.page(views.ucr_solver, tab)


def test_a_reloaded_solver_has_its_own_tabs_work_and_a_new_tab_has_the_latest():
    for tab, solver in [(tab, solver_in(tab)) for tab in "ab"]:
        desk.half_type(solver, f"page {tab}")
    assert [desk.line(solver_in(tab)) for tab in "abc"] == ["page a", "page b", "page b"]


def test_a_finder_keeps_its_verdict_when_it_learns_its_tab():
    finder = desk.page(lambda: views.ucr_mistake_finder(course.BOMB, course.READING, value_x=99))
    assert "wrong item that you gave is Value X" in desk.text(finder)


def test_a_draft_is_the_latest_though_the_clock_was_set_back():
    for days, typing in ((0, "first"), (-30, "second")):
        with clock_off_by(days):
            desk.half_type(solver_in("a"), typing)
    assert desk.line(solver_in("a")) == "second"


def test_undo_and_redo_leave_few_drafts_and_each_bomb_that_was_cleared_away(my_work):
    solver = solver_in("a")
    for serial in ("AA1AA1", "BB2BB2"):
        desk.correct(desk.click(solver, "New bomb"), "Edgework", f"1B 1H {serial}")
    for _ in range(15):
        desk.click(desk.click(solver, "Undo"), "Redo")
    assert len(list(my_work.glob("*.json"))) <= 3
    listed = desk.text(desk.click(solver, "Earlier work"), "dialog")
    assert re.findall("AA1AA1|BB2BB2", listed) == ["BB2BB2", "AA1AA1"]


def test_a_whole_call_typed_key_by_key_leaves_few_drafts(my_work):
    solver = solver_in("a")
    for answer in ("XLIX", "II", "7486F", "6B 5H PN8DF4"):
        for length in range(1, len(answer)):
            desk.half_type(solver, answer[:length])
        assert desk.enter(solver, answer) == ""
    assert len(list(my_work.glob("*.json"))) == 1


@pytest.mark.parametrize("make", [views.ucr_solver, views.fac_solver])
def test_no_odd_line_about_the_shared_bomb_keeps_a_solver_from_opening(make):
    for odd in [*ODD, {"serial": "?", "batteries": "x"}]:
        changes = dict.fromkeys(("texts", "by", "serials", "order"), odd)
        write_line({"version": 2, "order": 2**60, "key": "solvers:bomb", "changes": changes})
        assert desk.asked(desk.page(make))


@pytest.mark.slow
def test_each_key_typed_on_the_bench_costs_one_short_line_and_the_work_follows_it():
    panel, whole = views.bench("An example"), (SECRET * 7)[:375]
    for count in range(1, len(whole) + 1):
        entry(panel, "text").value = whole[:count]
        if count == 40:
            guesses(panel).guesses = {"W": "T", "K": "H"}
    assert learners_record().path.stat().st_size < 130 * len(whole)
    again = views.bench("An example")
    assert (entry(again, "text").value, guesses(again).guesses) == (whole, {"W": "T", "K": "H"})
    for other in ("Something else altogether", whole):
        entry(again, "text").value = other
    assert guesses(again).guesses == {"W": "T", "K": "H"}


@pytest.fixture
def homework(tmp_path):
    main(["homework", "--steps", "Caesar", "--out", str(tmp_path)])
    panel = views.homework()
    upload(panel, "Open a file", next(tmp_path.glob("*.json")).read_bytes())
    submit(panel, "Ada", "name")
    return panel


def handed_in(panel):
    click(panel, "Make my file")
    content = re.search(r'base64,([^"]*)"', markup(named(panel, "hand-in")[0]))[1]
    return [reply["text"] for reply in json.loads(b64decode(content))["replies"][0]]


def test_on_a_full_disk_a_pupil_is_told_and_still_hands_in_the_reply(homework):
    answer = homework.question_box.question.written_answer
    with room_for(learners_record().path.stat().st_size + 40):
        submit(homework, answer)
        said, replies = text(homework), handed_in(homework)
    assert "not being saved" in said
    assert replies == [answer]
    click(homework, "Next question")
    assert [each.reply for each in Record(learners_record().path).answers()] == [answer]


def test_wrong_replies_stay_in_a_hand_in_when_the_clock_is_set_back(homework):
    replies = ["WRONG", homework.question_box.question.written_answer]
    for days, reply in zip((0, -1), replies, strict=True):
        with clock_off_by(days):
            submit(homework, reply)
    assert handed_in(homework) == replies


def test_an_upload_says_what_it_left_out(tmp_path):
    theirs = Record(tmp_path / "theirs")
    theirs.add(Answer("drill", "q", "Caesar", "?", "A", True, 1))
    upload(panel := opened("options"), "Upload", theirs.path.read_bytes() + b'\n{"vers')
    assert "Not all of that file is in your record. New entries: 1. Damaged" in text(panel)


ODD = [None, True, -1, 99, 1e400, "2", "Playfair", [], [[], 1], {"2": 3}, {"99": [1]}, {"é": "ß"}]
BENCH_FIELDS = "tool guesses length key_letters width orders zig_zag rows"
PAGES = {
    key_for("bench", letters_only(SECRET)): (lambda: views.bench(SECRET), BENCH_FIELDS),
    key_for("bench-result", SECRET): (lambda: views.bench(SECRET), "text"),
    key_for("bench-text", f"None:{SECRET}"): (
        lambda: views.bench(SECRET),
        "own shown showing work_from",
    ),
    "intercepts": (views.intercepts, "message"),
    "drills:Caesar": (views.drills, "step difficulty seed"),
    "drill:Caesar:easy:1": (views.drills, "used Hint"),
    "homework": (views.homework, "code name at"),
    "guided:ucr:1": (views.guided_solve, "count try"),
    "missions": (views.missions, "open numbers first"),
    "mission:first:1": (views.missions, "moves seconds page help spent by_step"),
    "mission:first:1:sheet": (views.missions, "entries helps hinted pigpen"),
}


@pytest.mark.slow
@pytest.mark.parametrize("key", PAGES)
def test_no_odd_line_keeps_a_page_from_opening(key):
    page, fields = PAGES[key]
    for odd in ODD:
        changes = dict.fromkeys(fields.split(), odd)
        keep_as_version_1(key, changes)
        write_line({"version": 2, "order": 2**60, "key": key, "changes": changes, "edits": changes})
        assert text(page()) or typed(page()) or page().screen.state["steps"]
