"""The missions in which the module is hidden. A second panel stands for a reload or another tab."""

import re

import pytest

from expert import solve_fac, solve_ucr
from ktane_lab.catalogue.missions import MISSION_ROWS
from ktane_lab.coach import sitting
from ktane_lab.coach.missions import done_missions
from ktane_lab.my_work.kept import in_common
from ktane_lab.my_work.record import learners_record
from ktane_lab.ucr.cipher_table import MODULE_CIPHERS
from ktane_lab.views import missions
from workbench import (
    buttons,
    choose,
    click,
    disarm,
    do,
    make,
    mission,
    on_the_page,
    press,
    presses_of,
    said,
    state,
    words,
    write,
)

UCR, FAC = "ucr-by-ear", "fac-by-ear"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(sitting, "monotonic", lambda: now[0])
    return now


def on_a_call(id, number=1):
    do(panel := missions(), "reopen", {"mission": id, "number": number})
    click(panel, "Start the clock")
    return panel


def heard(panel):
    return {label: "\n".join(lines) for label, lines in state(panel)["module"]["heard"]}


def menu(panel):
    do(panel, "questions")
    return {item["label"]: item["id"] for item in state(panel)["work"]["questions"]["items"]}


def asking(panel):
    def ask(label, place=None):
        ids = menu(panel)
        if place:
            do(panel, "ask for a glyph", [str(label), str(place)])
            label = f"String {label}, glyph {place}"
        else:
            do(panel, "ask", ids[label])
        do(panel, "sheet")
        return heard(panel)[label]

    return ask


def left(panel):
    return state(panel)["module"]["seconds_left"]


def debrief(panel, page=0):
    return " ".join(re.sub("<.*?>", " ", state(panel)["work"]["rules"][page]["html"]).split())


def finish_ucr(panel):
    solution, _ = solve_ucr(asking(panel))
    do(panel, "go to", "presses")
    make(panel, solution.presses)
    return solution


def test_the_older_missions_keep_their_numbers():
    ids = ["first", "five-ciphers", "one-stage", "against-the-clock", UCR, FAC]
    assert [MISSION_ROWS[id].number for id in ids] == [1, 13, 14, 17, 18, 19]


def test_mission_13_leads_to_its_own_ladders_call_and_that_to_its_lesson():
    disarm(panel := mission("five-ciphers"))
    click(panel, "Continue")
    assert state(panel)["title"] == "Mission 18"
    assert state(panel)["work"]["links"][0]["address"].startswith("../ucr/23-being-quick.ipynb")


@pytest.mark.parametrize("number", range(1, 21))
def test_ucr_is_disarmed_from_the_words_alone_and_a_perfect_call_is_called_so(number):
    finish_ucr(panel := on_a_call(UCR, number))
    assert "with no strike" in words(panel)
    assert "Every one was needed." in debrief(panel)
    assert "never asked" not in debrief(panel)
    assert done_missions(learners_record()) == [UCR]


@pytest.mark.parametrize("number", range(1, 11))
def test_fac_is_disarmed_from_the_words_alone_and_a_perfect_call_is_called_so(number):
    panel = on_a_call(FAC, number)
    for stage in solve_fac(asking(panel)):
        press(panel, stage.press)
    click(panel, "Turn the key")
    assert "with no strike" in words(panel)
    assert "Every one was needed." in debrief(panel)
    assert "never asked" not in debrief(panel)


# From the lesson's table: the ciphers for which each part of page 3 is asked.
PAGE_3 = {
    "Digits": {"Columnar", "Redefence"},
    "Six-letter word": {"Monoalphabetic"},
    "Page 3's layout": {"Anagram Shuffler"},
    "Base-24 number": {"Playfair A", "Four Square"},
    "All 12 glyphs": {"Four Square"},
    "First 2 glyphs": {"Alberti"},
    "Word Search word": {"Autokey"},
    "Date": {"Playfair B", "Four Square"},
}


@pytest.mark.parametrize("number", range(1, 9))
def test_the_debrief_names_the_needless_questions_and_what_they_cost(number):
    solution, _ = solve_ucr(asking(panel := on_a_call(UCR, number)))
    before, ciphers = left(panel), {step.layer.name for step in solution.steps}
    for label in PAGE_3:
        asking(panel)(label)
    lost = before - left(panel)
    do(panel, "go to", "presses")
    make(panel, solution.presses)
    needless = debrief(panel).replace("&#x27;", "'").partition("Needed:")[0]
    assert {label for label in PAGE_3 if label in needless} == {
        label for label, users in PAGE_3.items() if not users & ciphers
    }
    assert f"cost you {lost // 60}:{lost % 60:02}." in needless


def test_the_time_is_all_accounted_for(clock):
    panel = on_a_call(FAC)
    clock[0] += 7
    do(panel, "ask", menu(panel)["Stage 1"])
    do(panel, "ask", menu(panel)["Stage 1"])  # A double click costs nothing more.
    do(panel, "sheet")
    clock[0] += 30
    assert "Give up" in str(buttons(panel))
    click(panel, "Give up")
    times = [(label, seconds) for label, seconds, _ in state(panel)["work"]["times"]]
    assert times == [("Stage 1", 30), ("Choosing questions", 7), ("Hearing answers", 12)]
    assert "You asked 1 question. The answer took 0:12. It was needed." in debrief(panel)


def test_an_unfinished_run_is_judged_and_drawn_at_the_stage_that_was_reached(clock):
    panel = on_a_call(FAC)
    press(panel, next(solve_fac(asking(panel))).press)
    clock[0] += 600
    do(panel, "count the time")
    assert debrief(panel).endswith("Needed, but never asked: Stage 2.")
    assert "You finished 1 of the 5 stages." in words(panel)
    face = state(panel)["module"]["face"]
    do(panel, "go to", "Stage 2")
    assert face == state(panel)["module"]["face"]


@pytest.mark.parametrize("number", range(1, 9))
def test_the_strikes_need_no_question_and_an_old_count_is_marked(number):
    panel = on_a_call(UCR, number)
    for label in ("Pages 1 and 2", "Strikes"):
        asking(panel)(label)
    do(panel, "go to", "presses")
    press(panel, "Red" if presses_of(panel)[0].button in ("Inner", "Outer") else "Inner")
    asking(panel)("Strikes")
    old = ["Pages 1 and 2 (before a strike)", "Strikes (before a strike)"]
    assert list(heard(panel)) == [*old, "Strikes"]
    click(panel, "Give up")
    needless, _, needed = debrief(panel).partition("Needed:")
    assert (needless.count("Strikes"), needed.count("Strikes")) == (2, 0)
    assert "Still to ask: Cipher code" in needed


def test_the_ciphers_step_repeats_the_pages_and_the_code_once_they_are_heard():
    do(panel := on_a_call(UCR), "sheet")
    assert state(panel)["work"]["facts"] == []
    answers = [asking(panel)(label) for label in ("Pages 1 and 2", "Cipher code")]
    assert [answer for _, answer in state(panel)["work"]["facts"]] == answers


def test_a_blank_sheet_does_not_nag_at_the_presses():
    do(panel := on_a_call(UCR), "go to", "presses")
    make(panel, presses_of(panel)[:1])
    assert [bool(card["rule"]) for card in state(panel)["work"]["cards"]] == [0, 1, 0, 0, 0, 0]


def every_page(panel, ciphers, told):
    """Write the same notes on any puzzle, try for every kind of help, and give all that is shown."""
    notes = {"ciphers": ciphers, "conditions_met": "2, 5, 9, 14", "value_x": "3"}
    pages = [menu(panel), state(panel)]
    for label in told:
        asking(panel)(label)
    choose(panel, help="worked for you")
    for step in list(state(panel)["steps"]):
        do(panel, "go to", step["name"])
        for line in state(panel)["work"].get("lines", ()):
            filler = "1" * 5 if line["in_digits"] else "QWERTYUIOPASDFGHJKLZXCVBNM"
            for action in ("hint", "show", "find", "finish"):
                do(panel, action, line=line["name"], text=notes.get(line["name"], filler))
                pages.append(state(panel))
        do(panel, "go to", step["name"])
        do(panel, "show")
        pages += [state(panel), panel.screen.still.html]
    # Only the puzzle's number and the answers themselves may differ.
    shown = str(pages).replace(str(state(panel)["module"]["heard"]), "")
    for answer in heard(panel).values():
        shown = shown.replace(answer, "")
    return re.sub(r"by-ear:\d+|'number': \d+", "", shown)


@pytest.mark.parametrize(
    "id, ciphers",
    [
        (FAC, ""),
        (UCR, ""),
        *((UCR, ", ".join(list(MODULE_CIPHERS)[at : at + 5])) for at in (0, 5, 10, 11)),
    ],
)
def test_two_puzzles_look_the_same_but_for_what_was_heard(id, ciphers):
    told = ["Pages 1 and 2", "Cipher code"] * bool(ciphers)
    first, *others = (every_page(on_a_call(id, n), ciphers, told) for n in range(2, 10))
    assert all(f"Undo {name}" in first for name in ciphers.split(", ") if name)
    for other in others:
        at = in_common(
            first, other
        )  # A comparison of the whole would take pytest too long to show.
        assert other[max(at - 200, 0) :][:400] == first[max(at - 200, 0) :][:400]


def test_a_grid_waits_for_the_answer_that_gives_its_shape():
    def at_columnar():
        do(panel, "go to", f"cipher {names.index('Columnar') + 1}")
        return state(panel)["work"]

    for number in range(1, 20):
        panel = on_a_call(UCR, number)
        names = panel.sitting.filling.lines["ciphers"].answer.split(", ")
        if "Columnar" in names:
            break
    for label in ("Pages 1 and 2", "Cipher code"):
        asking(panel)(label)
    write(panel, "ciphers")
    assert (len(at_columnar()["lines"]), at_columnar()["facts"]) == (1, [])
    digits = asking(panel)("Digits")
    assert " ".join(at_columnar()["lines"][0]["above"]) == digits


def test_a_glyph_of_page_4_costs_the_wait_for_its_string():
    panel = on_a_call(UCR)
    do(panel, "ask for a glyph", [" 2", "7 "])
    # Four seconds from 45:00 is 44:56, and string 2 next shows at 44:55.
    assert left(panel) == 44 * 60 + 55
    assert "at 55 seconds" in said(panel)
    for typed in (["", ""], ["6", "1"], ["1", "19"], ["<b>", "1"]):
        do(panel, "ask for a glyph", typed)
        assert said(panel).startswith("Nothing was asked.")
    assert (left(panel), list(heard(panel))) == (44 * 60 + 55, ["String 2, glyph 7"])


def test_a_wrong_press_is_a_strike_that_is_explained_only_at_the_end():
    panel = on_a_call(UCR)
    do(panel, "go to", "presses")
    *first, last = presses_of(panel)
    make(panel, first)
    press(panel, str((last.seconds[0] + 1) % 10), last.button)
    assert re.match(rf"“Strike!” .* at :\d{(last.seconds[0] + 1) % 10}, on page", said(panel))
    assert state(panel)["module"]["strikes"] == "1 of 3"
    for each in (panel, on_a_call(UCR)):
        do(each, "go to", "presses")
        assert not re.search("Slot 6 is|wanted", on_the_page(each))
    assert asking(panel)("Strikes") in ("Arabic 1", "Roman I")
    wrong = "Red" if first[0].button in ("Inner", "Outer") else "Inner"
    press(panel, wrong, wrong)
    assert "exploded" in words(panel)
    assert "which wanted" in debrief(panel, 1)
    assert "<svg" in state(panel)["module"]["face"]


def test_giving_up_shows_the_module_and_lets_the_sheet_be_checked():
    panel = on_a_call(UCR)
    write(panel, "ciphers", "Caesar")
    assert said(panel) == ""
    click(panel, "Give up")
    click(panel, "Find my mistake")
    assert (state(panel)["said"]["tone"], state(panel)["said"]["line"]) == ("bad", "ciphers")
    assert [a.reply for a in learners_record().answers_of("mission")] == ["given up"]


def test_a_question_can_run_the_clock_out(clock):
    panel = on_a_call(FAC)
    clock[0] += 595
    do(panel, "ask", menu(panel)["Stage 1"])
    assert "run out" in words(panel)
    assert "The answer took 0:05." in debrief(panel)


def test_a_reload_keeps_the_answers_the_time_and_the_step_and_asks_nothing_off_the_clock():
    panel = on_a_call(UCR)
    asking(panel)("Top screen")
    do(panel, "go to", "pigpen")
    do(again := missions(), "reopen", state(panel)["place"])
    do(again, "ask", "digits")
    assert (heard(again), left(again)) == (heard(panel), 45 * 60 - 45)
    assert "You have 44:15 left" in words(again)
    click(again, "Start the clock")
    assert state(again)["step"] == "pigpen"


def test_two_tabs_share_their_answers_and_pay_for_each_once():
    one, other = on_a_call(UCR), on_a_call(UCR)
    asking(one)("Serial")
    asking(other)("Buttons")
    asking(one)("Buttons")
    for panel in (one, other, on_a_call(UCR)):
        assert (list(heard(panel)), left(panel)) == (["Serial", "Buttons"], 45 * 60 - 6 - 10)


def test_two_tabs_give_one_account_of_the_time(clock):
    one = on_a_call(UCR)
    clock[0] += 20
    other = on_a_call(UCR)
    clock[0] += 10
    asking(other)("Buttons")
    asking(one)("Serial")
    clock[0] += 5
    asking(other)("Digits")
    click(one, "Give up")
    do(other, "count the time")
    for panel in (one, other):
        times = [(label, seconds) for label, seconds, _ in state(panel)["work"]["times"]]
        assert dict(times)["Hearing answers"] == 10 + 6 + 6
        assert sum(seconds for _, seconds in times) == panel.sitting.attempt.spent == 35 + 22
        assert "The answers took 0:22." in debrief(panel)
    assert state(one)["work"]["times"] == state(other)["work"]["times"]


def test_a_tab_that_is_a_stage_behind_catches_up_before_it_asks():
    one, other = on_a_call(FAC), on_a_call(FAC)
    press(one, next(solve_fac(asking(one))).press)
    do(other, "ask", "stage 1")
    assert (state(other)["step"], heard(other)) == ("Stage 2", heard(one))


def test_a_tab_that_was_left_running_does_not_spoil_a_win(clock):
    one, other = on_a_call(UCR), on_a_call(UCR)
    finish_ucr(one)
    clock[0] += 3000
    do(other, "count the time")
    do(again := missions(), "reopen", state(one)["place"])
    assert words(other) == words(again) == words(one)
