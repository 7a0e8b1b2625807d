"""Missions, played on the workbench. A second panel stands for a reload."""

import re
from dataclasses import replace

import pytest

from disk_and_clock import keep_as_version_1
from ktane_lab import ucr
from ktane_lab.coach import sitting
from ktane_lab.coach.missions import MISSIONS, mission_puzzle
from ktane_lab.lessons.copying import COURSE
from ktane_lab.my_work.record import learners_record
from ktane_lab.views import missions
from workbench import (
    buttons,
    choose,
    click,
    disarm,
    do,
    go_to,
    held,
    make,
    mission,
    needed,
    on_the_page,
    press,
    presses_of,
    said,
    shown,
    state,
    words,
    write,
)


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(sitting, "monotonic", lambda: now[0])
    return now


def endings():
    return [(a.step, a.reply, a.right) for a in learners_record().answers_of("mission")]


def at_the_presses(id="first"):
    panel = mission(id)
    while not (line := panel.sitting.filling.due).pressed:
        write(panel, line.name)
    go_to(panel, line.name)
    return panel


def cards(panel, part):
    return [card[part] for card in state(panel)["work"]["cards"]]


@pytest.mark.slow
def test_each_ladder_can_be_climbed_step_by_step_and_leads_on_along_its_path():
    ladders = sorted(MISSIONS, key=lambda each: each.module != "ucr")
    for at, each in enumerate(ladders, 1):
        panel, number = missions(), MISSIONS.index(each) + 1
        assert (state(panel)["title"], state(panel)["step"]) == (f"Mission {number}", "briefing")
        click(panel, "Start")
        while line := next((x for x in needed(panel) if not held(panel, x.name)), None):
            if each.by_ear:
                break
            section = panel.sitting.filling.section_of(line)
            assert state(panel)["step"] in (section.name, "conditions")
            write(panel, line.name)
        disarm(panel)
        assert words(panel).startswith("Disarmed!")
        [onward] = [button for button in buttons(panel) if button["primary"]]
        following = [m for m in ladders[at:] if m.module == each.module][:1]
        assert ("what-next" in onward["address"]) == (not following)
        if following and not following[0].lessons:
            assert onward["value"] == following[0].id
        else:
            assert (COURSE / "coach" / onward["address"].partition("?")[0]).is_file()
    assert endings() == [(each.id, "disarmed", True) for each in ladders]


def test_the_first_mission_leads_to_the_pigpen_lesson_or_straight_to_the_second():
    disarm(panel := missions())
    assert state(panel)["buttons"][0]["address"] == "../ucr/05-pigpen.ipynb?path=ucr"
    click(panel, "Skip the lessons")
    assert state(panel)["title"] == "Mission 2"
    assert state(panel)["work"]["links"][0]["address"] == "../ucr/05-pigpen.ipynb?from=missions"


def test_a_win_with_a_worked_sheet_says_so():
    disarm(panel := choose(missions(), help="worked for you"))
    assert "It was worked for you" in words(panel)


@pytest.mark.parametrize("id, untaught", [("first", "center"), ("one-stage", "stage 2")])
def test_a_mission_says_nothing_that_it_has_not_taught(id, untaught):
    panel, pages = mission(id), []
    for step in state(panel)["steps"]:
        do(panel, "go to", step["name"])
        pages.append(state(panel))
    for due in presses_of(panel):
        go_to(panel, needed(panel)[-1].name)
        do(panel, "show")
        pages.append(state(panel))
        if due is presses_of(panel)[-1] or getattr(due, "seconds", None):
            press(panel, "Red" if id == "first" else {"Left": "Right", "Right": "Left"}[due])
            pages.append(state(panel))
            break
        make(panel, [due])
    assert "Strike" in pages[-1]["said"]["text"]
    seen = [(page["said"], page["work"] | {"working": ""}) for page in pages]
    assert untaught not in re.sub("<.*?>", "", str(seen)).lower()


def test_the_first_mission_teaches_its_cipher_and_instructions_on_the_spot():
    click(panel := missions(), "Start")
    puzzle = mission_puzzle(MISSIONS[0], 1)
    shift = int(re.search(r"Move each letter (\d) places? to the left", on_the_page(panel))[1])
    undone = "".join(
        chr((ord(c) - 65 - shift) % 26 + 65) for c in shown(panel, "cipher 1")["above"]
    )
    write(panel, "cipher 1", undone)
    assert tuple(cards(panel, "code")) == puzzle.instructions
    assert cards(panel, "rule")[0] == f"Press {presses_of(panel)[0].button}."
    assert "SWP" not in on_the_page(panel)


def test_a_button_does_nothing_before_the_last_step():
    click(panel := missions(), "Start")
    press(panel, "Outer", "Page 3")
    assert said(panel).startswith("Nothing was pressed")
    assert (panel.sitting.attempt.moves, state(panel)["module"]["page"]) == ((), 3)


def test_a_card_names_the_switches_that_are_on():
    panel = at_the_presses("keys")  # Its instructions begin STR INV OPP.
    assert cards(panel, "code")[:3] == ["STR", "INV", "OPP"]
    assert cards(panel, "press") == [""] * 6
    make(panel, presses_of(panel)[:2])
    assert cards(panel, "switches") == [[], [], ["Invert is on"], [], [], []]
    assert cards(panel, "standing") == ["done", "done", "due", "later", "later", "later"]


def test_after_a_strike_the_cards_count_it_and_only_the_first_try_is_recorded():
    panel = at_the_presses("keys")
    puzzle = mission_puzzle(MISSIONS[7], 1)
    before = presses_of(panel)
    after = ucr.solve(puzzle.bomb, replace(puzzle.reading, strike_counter=1)).presses
    assert before[0] != after[0]
    make(panel, [before[0], "Cyan"])
    assert cards(panel, "press") == [""] * 6
    make(panel, after)
    assert "with one strike" in words(panel)
    tries = [(a.asked[-2], a.right) for a in learners_record().answers_of("line") if a.instructions]
    assert tries == [("1", True), ("2", False), *((slot, True) for slot in "23456")]
    assert [slip["step"] for slip in state(panel)["work"]["slips"]] == ["Strike"]


def test_a_press_at_the_wrong_time_is_a_slip():
    panel = at_the_presses()
    *colours, last = presses_of(panel)
    make(panel, colours)
    press(panel, str((last.seconds[0] + 1) % 10), last.button)
    assert f"when the timer ends in {last.seconds[0]}" in said(panel)
    assert not learners_record().answers_of("line")[-1].right


def test_a_half_done_mission_comes_back_and_its_ending_gives_the_time_by_step(clock):
    panel = mission("two-ciphers")
    clock[0] += 500  # The briefing is not timed.
    click(panel, "Start")
    clock[0] += 100
    write(panel, "pigpen")
    choose(panel, help="checked at the end")
    go_to(panel, "press 1")
    make(panel, presses_of(panel)[:3])

    clock[0] += 86_400
    panel = missions()
    assert cards(panel, "standing").index("due") == 3
    assert panel.sitting.filling.help == "checked at the end"
    clock[0] += 25
    make(panel, presses_of(panel)[3:])
    assert "Disarmed! You took 2:05, with no strike." in words(panel)
    assert state(panel)["work"]["times"] == [["Glyphs", 100, "1:40"], ["Presses", 25, "0:25"]]
    assert state(missions())["title"] == "Mission 1"


def test_a_tab_goes_back_to_its_own_mission_and_step():
    one = mission("pigpen")
    do(one, "go to", "presses")
    mission("three-stages")
    do(again := missions(), "reopen", state(one)["place"])
    assert (state(again)["title"], state(again)["step"]) == ("Mission 2", "presses")
    do(again, "reopen", {"mission": "<b>", "step": 7})
    assert state(again)["title"] == "Mission 2"


def test_a_second_window_does_not_undo_the_presses_made_in_the_first():
    one, other = at_the_presses(), missions()
    make(one, presses_of(one)[:2])
    press(other, "Page 3")
    assert missions().sitting.attempt.replay.done == 2


def test_three_strikes_end_the_attempt_and_a_new_puzzle_starts_afresh():
    panel = at_the_presses()
    press(panel, "Outer")
    assert "Start again" in said(panel)
    assert said(missions()) == said(panel)
    press(panel, "Outer", "Outer")
    make(panel, presses_of(panel))
    assert "exploded" in words(panel) and "Start again" not in words(panel) + said(panel)
    assert endings() == [("first", "exploded", False)]
    assert state(missions())["step"] == "ending"
    first = panel.sitting.filling.task
    click(panel, "Try a new puzzle")
    assert state(panel)["module"]["strikes"] == "0 of 3"
    assert missions().sitting.filling.task == panel.sitting.filling.task != first
    click(panel, "Previous puzzle")
    assert "exploded" in words(panel)
    assert len(endings()) == 1


def test_the_clock_waits_for_its_button_and_ends_the_attempt_when_it_runs_out(clock):
    panel = mission("against-the-clock")
    do(panel, "go to", "Stage 1")
    assert mission_puzzle(MISSIONS[16], 1).stages[0].display not in on_the_page(panel)
    clock[0] += 5000
    click(panel, "Start the clock")
    clock[0] += 70
    make(panel, presses_of(panel)[:1])

    panel = missions()
    click(panel, "Start the clock")
    assert (state(panel)["module"]["seconds_left"], state(panel)["step"]) == (1130, "Stage 2")
    clock[0] += 1130
    make(panel, presses_of(panel)[1:])
    assert "run out" in words(panel)
    assert endings() == [("against-the-clock", "out of time", False)]


def test_an_idle_tabs_clock_does_not_run_on_after_a_win_in_another(clock):
    tabs = winner, idle = mission("against-the-clock"), mission("against-the-clock")
    for tab in tabs:
        click(tab, "Start the clock")
    clock[0] += 70
    disarm(winner)
    clock[0] += 600
    do(idle, "count the time")
    assert (idle.sitting.attempt.ending, idle.sitting.attempt.spent) == ("disarmed", 70)


def test_a_stage_has_the_two_figures_that_would_repeat_the_last_press():
    panel = mission("whole-run")
    click(panel, "Start")
    for last, due in zip(["Left", *presses_of(panel)], presses_of(panel), strict=False):
        labels = [line["label"] for line in state(panel)["work"]["lines"]]
        assert labels[2:] == [f"Figure {f}" for f in {"Left": "AD", "Right": "CF"}[last]]
        assert f"press the {last} nixie" in words(panel)
        press(panel, due)
    assert {"Left", "Right"} == set(presses_of(panel))


def test_a_stage_that_is_checked_at_its_end_says_nothing_until_its_nixie():
    click(panel := mission("whole-run"), "Start")
    write(panel, "stage 1 five_digits", "11111")
    assert (said(panel), state(panel)["line"]) == ("", "stage 1 modifiers")
    press(panel, {"Left": "Right", "Right": "Left"}[presses_of(panel)[0]])
    assert said(panel).startswith("Strike.")
    click(panel, "Find my mistake")
    assert state(panel)["said"]["line"] == "stage 1 five_digits"
    write(panel, "stage 1 modifiers")  # The strike has told the stage, so this shows nothing.
    press(panel, presses_of(panel)[0])
    counted = [(a.step, a.right) for a in learners_record().answers_of("line") if a.step]
    assert counted == [("Five digits", False), ("Nixie", False)]


@pytest.mark.parametrize(
    "damage",
    [
        *({"moves": m} for m in (None, "<b>", [["Pink", 1, 1]], [[None, {}, 1]], [["Red"]])),
        {"seconds": -1},
        {"page": []},
        {"help": {}},
        {"spent": 1e400},
        {"by_step": {"presses": -4}},
        {"open": [], "first": "<b>"},
    ],
    ids=str,
)
def test_a_damaged_record_opens_a_mission_that_can_be_disarmed(damage):
    for key in ("missions", "mission:first:1"):
        keep_as_version_1(key, damage)
    disarm(panel := missions())
    assert "Disarmed!" in words(panel)


def test_the_ending_lists_a_slip_in_working_a_named_slip_a_strike_and_what_was_shown():
    panel = mission("one-stage")
    write(panel, "stage 1 sums A", "000")
    disarm(panel)
    assert [slip["step"] for slip in state(panel)["work"]["slips"]] == ["Stage 1"]

    panel = mission("first")
    write(panel, "cipher 1", "XKO")  # TGK, moved 4 to the right
    write(panel, "cipher 1", action="show")
    go_to(panel, "press 1")
    press(panel, "Inner")
    disarm(panel)
    typed, struck = (slip["cause"] for slip in state(panel)["work"]["slips"])
    assert typed.startswith("The likely cause: You") and struck.startswith("You pressed Inner")
    assert "One answer was shown" in words(panel)


def test_an_explosion_does_not_say_to_start_again():
    panel = at_the_presses()
    press(panel, "Inner", "Inner", "Inner")
    assert "exploded" in words(panel) and "Start again" not in on_the_page(panel)
