"""Missions, played through their panel. A second panel stands for a reload."""

import re

import pytest

from disk_and_clock import keep_as_version_1
from ktane_lab import fac, ucr
from ktane_lab.coach.missions import MISSIONS, mission_puzzle
from ktane_lab.coach.ui import mission as mission_module
from ktane_lab.lessons.copying import COURSE
from ktane_lab.my_work.record import learners_record
from ktane_lab.views import mission_ladder, missions, play_ucr
from panels import click, double_click, entry, in_sight, markup, named, text


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(mission_module, "monotonic", lambda: now[0])
    return now


def press(panel, *keys):
    for key in keys:
        named(panel, "module")[0]._handle_custom_msg({"key": key}, [])


def opened(id):
    panel = missions()
    entry(panel, "mission").index = [mission.id for mission in MISSIONS].index(id)
    return panel


def presses_of(panel):
    puzzle = mission_puzzle(panel.attempt.mission, panel.attempt.number)
    if panel.attempt.mission.module == "fac":
        return [solution.press for solution in fac.solve(puzzle.bomb, puzzle.stages)]
    return ucr.solve(puzzle.bomb, puzzle.reading).presses


def make(panel, presses):
    for due in presses:
        if isinstance(due, str):
            press(panel, due)
            click(panel, "Next stage")
            continue
        if due.seconds:
            wait = "Matching" if due.seconds[:2] == (0, 11) else str(due.seconds[0])
            click(named(panel, "waiting")[0], wait)
        press(panel, f"Page {due.page or 1}", due.button)


def endings():
    return [(a.step, a.reply, a.right) for a in learners_record().answers_of("mission")]


@pytest.mark.slow
def test_the_whole_ladder_can_be_climbed_by_its_next_button():
    panel = missions()
    for number, mission in enumerate(MISSIONS, 1):
        assert f"Mission {number}. {mission.title}" in text(panel)
        if mission.time_limit:
            click(panel, "Start the clock")
        make(panel, presses_of(panel))
        press(panel, "Key" if mission.module == "fac" else "Inner")
        assert f"That makes {number} of the {len(MISSIONS)} missions" in text(panel)
        click(panel, "Next mission")
        click(panel, "Next mission")  # A double click skips nothing.
    assert endings() == [(mission.id, "disarmed", True) for mission in MISSIONS]
    assert mission_ladder().html.count("✓ Disarmed") == len(MISSIONS)


def test_a_win_with_a_worked_sheet_says_so():
    entry(panel := missions(), "help").value = "worked for you"
    make(panel, presses_of(panel))
    assert "The sheet was worked for you" in text(named(panel, "ending")[0])


def test_a_mission_of_one_stage_speaks_of_no_second():
    assert "stage 2" not in text(opened("one-stage")).lower()


def test_the_first_mission_teaches_its_cipher_and_instructions_on_the_spot():
    panel = missions()
    puzzle = panel.attempt.replay.puzzle
    taught = panel.sheet.grid.aid["html"]
    shift = int(re.search(r"move each letter (\d) places to the left", taught)[1])
    undone = "".join(chr((ord(c) - 65 - shift) % 26 + 65) for c in puzzle.reading.ciphertext)
    assert undone == "".join(puzzle.instructions)
    panel.sheet.grid._handle_custom_msg({"action": "look", "line": "press 1", "text": ""}, [])
    taught = panel.sheet.grid.aid["html"]
    assert all(code in taught for code in puzzle.instructions)
    assert "SWP" not in taught


def test_a_half_done_mission_comes_back_and_a_finished_one_gives_way_to_the_next(clock):
    panel = opened("two-ciphers")
    presses = presses_of(panel)
    clock[0] += 100
    entry(panel, "help").value = "checked at the end"
    make(panel, presses[:3])

    clock[0] += 86_400
    panel = missions()
    assert "Slot 3 is right" in text(panel)
    assert entry(panel, "help").value == "checked at the end"
    clock[0] += 25
    make(panel, presses[3:])
    assert "Disarmed! You took 2:05." in text(panel)
    assert "Mission 1. " in text(missions())


def test_a_second_window_does_not_undo_the_presses_made_in_the_first():
    one, other = missions(), missions()
    make(one, presses_of(one)[:2])
    press(other, "Page 3")
    assert "Slot 2 is right" in text(missions())


def test_three_strikes_end_the_attempt_and_a_new_puzzle_starts_afresh():
    panel = missions()
    press(panel, "Outer", "Outer", "Outer")
    make(panel, presses_of(panel))
    assert "exploded" in text(panel)
    assert endings() == [("first", "exploded", False)]
    first = panel.attempt.replay.puzzle
    click(panel, "New puzzle")
    assert "0 of 3" in text(panel)
    assert missions().attempt.replay.puzzle == panel.attempt.replay.puzzle != first
    click(panel, "Previous puzzle")
    assert "exploded" in text(panel)
    assert len(endings()) == 1


def test_the_clock_waits_for_its_button_and_ends_the_attempt_when_it_runs_out(clock):
    panel = opened("against-the-clock")
    assert named(panel, "module")[0] not in in_sight(panel)
    clock[0] += 5000
    click(panel, "Start the clock")
    clock[0] += 70
    make(panel, presses_of(panel)[:1])

    panel = missions()
    click(panel, "Start the clock")
    assert "Time left: 18:50" in text(panel)
    clock[0] += 18 * 60 + 50
    make(panel, presses_of(panel)[1:])
    press(panel, "Key")
    assert endings() == [("against-the-clock", "out of time", False)]


@pytest.mark.parametrize(
    "damage",
    [
        *(
            {"moves": moves}
            for moves in (None, "<b>", [["Pink", 1, 1]], [[None, {}, 1]], [["Red"]])
        ),
        {"seconds": -1},
        {"page": []},
        {"help": {}},
        {"spent": 1e400},
        {"open": [], "first": "<b>"},
    ],
    ids=str,
)
def test_a_damaged_record_opens_a_mission_that_can_be_disarmed(damage):
    for key in ("missions", "mission:first:1"):
        keep_as_version_1(key, damage)
    panel = missions()
    make(panel, presses_of(panel))
    assert "Disarmed!" in text(panel)


def test_a_briefing_links_to_its_lesson():
    [path] = re.findall(r'href="([^"]+)"', markup(named(opened("pigpen"), "briefing")[0]))
    assert (COURSE / "coach" / path).is_file()


def test_the_playable_module_waits_for_a_timed_press():
    panel = play_ucr()
    seen = []
    for key in ("7", "7", "Matching digits", "Wait a second", "9"):
        click(panel, key)
        seen.append(divmod(panel.play.seconds, 60))
    assert seen == [(19, 57), (19, 57), (19, 55), (19, 54), (19, 49)]


def test_only_the_buttons_and_nixies_ignore_a_double_click():
    colours = {"Red", "Green", "Blue", "Cyan", "Magenta", "Yellow"}
    assert set(named(missions(), "module")[0].once) == colours | {"Inner", "Outer", "Left", "Right"}


def test_a_double_click_on_new_puzzle_skips_none():
    panel = missions()
    double_click(panel, "New puzzle")
    assert panel.attempt.number == 2


def test_a_strike_names_its_colour_once_and_the_last_does_not_say_to_go_on():
    panel = missions()
    press(panel, "Outer")
    assert text(panel.result).count(presses_of(panel)[0].button) == 1
    assert "Start again" in text(panel.result)
    press(panel, "Outer", "Outer")
    assert "Strike" in text(panel.result)
    assert "Start again" not in text(panel.result)


def test_a_slots_hint_uses_only_what_was_taught_and_the_presses_are_listed():
    panel = missions()

    def finish(name, reply):
        panel.sheet.grid._handle_custom_msg({"action": "finish", "line": name, "text": reply}, [])
        return panel.sheet.filling.mark(panel.sheet.filling.lines[name]).message

    assert "row" not in finish("cipher 1", "Q" * 18)
    finish("cipher 1", "".join(panel.attempt.replay.puzzle.instructions))
    assert "swap" not in finish("press 1", "Inner")
    *colours, last = presses_of(panel)
    for slot, due in enumerate(colours, 1):
        finish(f"press {slot}", due.button)
    said = finish("press 6", f"{last.button} on {(last.seconds[0] + 1) % 10}")
    assert f"{last.button} is right, but check its time" in said
    assert str(last.seconds[0]) not in said
    by_its_looks = {"Outer": "grey frame", "Inner": "the white button"}[last.button]
    assert finish("press 6", f"{by_its_looks} at {last.seconds[0]}") == ""
    assert panel.sheet.finished
    assert str(last) in text(named(panel, "score")[0])
