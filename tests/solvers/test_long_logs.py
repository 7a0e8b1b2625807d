"""Which round of a log a tool opens, and what it keeps of the log over a reload."""

import pytest

import defuser
from cases import FAC, UCR
from desk import (
    answer_to,
    click,
    correct,
    download,
    enter,
    open_log,
    page,
    parts,
    saved,
    send,
    text,
    words,
)
from ktane_lab import views
from ktane_lab.my_work.record import learners_record
from made_up_logs import as_bytes, fac_lines, fac_round, ucr_lines, ucr_round

every_tool = pytest.mark.parametrize(
    "make", [views.ucr_solver, views.fac_solver, views.ucr_mistake_finder, views.fac_mistake_finder]
)


def cases(desk):
    return UCR if desk.MODULE == "ucr" else FAC


def open_rounds(desk, *places):
    a_round = ucr_round if desk.MODULE == "ucr" else fac_round
    assert not open_log(desk, as_bytes([x for at in places for x in a_round(cases(desk)[at])]))


def serial(desk, at):
    return cases(desk)[at]["bomb"]["serial"]


def type_the_bomb(desk, at):
    assert correct(desk, "Edgework", defuser.edgework(cases(desk)[at]["bomb"])) == ""


def type_the_module(desk, at):
    if desk.MODULE == "ucr":
        correct(desk, "Top screen", "Q" + UCR[at]["module"]["ciphertext"][1:])
    else:
        enter(desk, defuser.fac_answer(FAC[at], "Stage 1"))


def picked(desk):
    rows = parts(click(desk, "the game's log"), "dialog")
    send(desk, "close")
    return next(words(row) for row in rows if row["look"] == "row now")


def pick(desk, row):
    click(click(desk, "the game's log"), row)


@every_tool
@pytest.mark.parametrize("at", [1, 3])
def test_the_round_whose_serial_is_typed_is_opened(make, at):
    desk = page(make)
    type_the_bomb(desk, at)
    open_rounds(desk, 0, 1, 2, 3)
    assert picked(desk).startswith(f"Bomb {at + 1},")
    assert "another bomb" not in text(desk)
    assert len(saved(desk).bomb.modules) == len(cases(desk)[at]["bomb"]["modules"])


@every_tool
@pytest.mark.parametrize("first", ["Show me an example", "New bomb"])
def test_the_example_or_an_empty_desk_gets_the_latest_round(make, first):
    desk = click(page(make), first)
    open_rounds(desk, 9, 0, 1)
    assert saved(desk).bomb.serial == serial(desk, 1)
    open_rounds(desk, 9, 0, 1, 2)  # The player has played again, and has typed nothing.
    assert saved(desk).bomb.serial == serial(desk, 2)


@every_tool
def test_without_a_serial_the_round_is_found_by_its_module_and_the_user_is_asked(make):
    desk = page(make)
    if desk.MODULE == "fac":  # No stage is asked for before there is a bomb.
        type_the_bomb(desk, 5)
    type_the_module(desk, 1)
    if desk.MODULE == "fac":
        correct(desk, "Edgework", "")
    open_rounds(desk, 0, 1, 2)
    click(desk, "Add it to my bomb")
    assert saved(desk).bomb.serial == serial(desk, 1)


@every_tool
def test_of_several_modules_on_the_bomb_the_typed_one_is_opened(make):
    desk = page(make)
    a_round, lines = (ucr_round, ucr_lines) if desk.MODULE == "ucr" else (fac_round, fac_lines)
    first, second, third = cases(desk)[:3]
    type_the_bomb(desk, 0)
    type_the_module(desk, 1)
    open_log(desk, as_bytes(a_round(first) + lines(second, 8) + lines(third, 9)))
    assert picked(desk).startswith("Bomb 1, module 8")


@every_tool
def test_a_bomb_played_twice_gets_its_latest_round_and_one_not_played_gets_none(make):
    desk = page(make)
    type_the_bomb(desk, 0)
    open_rounds(desk, 0, 1, 0, 2)
    assert picked(desk).startswith("Bomb 3,")
    pick(desk, "Bomb 2,")
    assert "The module that you chose is on another bomb" in text(desk)
    open_rounds(desk, 1, 2)
    assert "This log is of another bomb" in text(desk)
    assert saved(desk).bomb.serial == serial(desk, 0)


def test_a_finders_working_keeps_its_round_when_the_log_has_grown():
    finder = page(views.ucr_mistake_finder)
    open_rounds(finder, 0)
    correct(finder, "Key B", "PART")
    open_rounds(finder, 0, 1)
    assert (saved(finder).bomb.serial, answer_to(finder, "Key B")) == (serial(finder, 0), "PART")


@every_tool
def test_an_open_log_comes_back_in_its_own_tab(make):
    one, other = page(make), page(make, "2")
    open_rounds(one, 0, 1, 2)
    pick(one, "Bomb 2,")
    open_rounds(other, 3)
    again = page(make)
    assert (again.work, text(again, "bar", "side")) == (one.work, text(one, "bar", "side"))
    pick(again, "Bomb 1,")  # What the log supplied is still not taken as typed.
    assert saved(again).bomb.serial == serial(again, 0)
    assert b"log" not in download(again)
    pick(again, "Put the log away")
    assert page(make).work.log is None
    assert len(page(make, "2").work.log.modules) == 1


def test_a_long_log_takes_little_room_and_only_once(my_work):
    desk, record = page(views.ucr_solver), my_work / "record.jsonl"
    type_the_bomb(desk, 20)
    open_rounds(desk, *range(100))
    click(desk, "+ Strikes")
    size = record.stat().st_size
    assert size < 15_000
    again = page(views.ucr_solver)
    assert picked(again).startswith("Bomb 21,")
    assert "Only part of this log was kept" in text(click(again, "the game's log"))
    assert UCR[20]["expected"]["steps"][-1]["output"] not in text(again)  # It is still hidden.
    open_rounds(again, *range(100))
    assert "Only part" not in text(click(again, "the game's log"))
    assert (record.stat().st_size, learners_record().answers()) == (size, [])


def test_the_answers_come_back_even_if_the_logs_lines_are_damaged(my_work):
    desk, record = page(views.ucr_solver), my_work / "record.jsonl"
    open_rounds(desk, 0)
    damaged = record.read_text().replace('"reading"', '"raeding"')
    learners_record().reset()
    record.write_text(damaged)
    again = page(views.ucr_solver)
    assert (again.work.forms, again.work.log) == (desk.work.forms, None)
