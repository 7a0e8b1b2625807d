"""The solver of Forget Any Color: its line, its log of stages and its next press."""

from dataclasses import replace

import pytest

import defuser
from cases import FAC, run
from desk import (
    answer_to,
    asked,
    buttons,
    choose,
    click,
    correct,
    enter,
    half_type,
    line,
    page,
    presses,
    saved,
    text,
    whole_call,
)
from ktane_lab import fac, views

CASE = FAC[0]
BOMB, STAGES = run(CASE)
PRESSES = [stage["press"] for stage in CASE["expected"]]


def with_id(number):
    return next(case for case in FAC if case["id"] == number)


def with_the_bomb(case=CASE):
    solver = page(views.fac_solver)
    enter(solver, defuser.edgework(case["bomb"]))
    return solver


@pytest.mark.parametrize("case", FAC[::25], ids=lambda case: str(case["id"]))
def test_answering_the_questions_gives_the_games_presses(case):
    whole_call(solver := page(views.fac_solver), case)
    assert presses(solver) == [stage["press"] for stage in case["expected"]]


def test_the_line_shows_how_it_is_being_read():
    solver = with_the_bomb()
    assert half_type(solver, "201395 ycg 8") == [
        "display 201395",
        "cylinders Yellow Cyan Green",
        *("nixies", "gear digit", "gear colour"),
    ]
    assert half_type(solver, "missed r") == ["this stage was missed, and its press was Right"]


def test_enter_on_the_empty_line_ticks_off_the_next_press():
    solver = views.fac_solver(BOMB, STAGES[:3])
    for number, press in enumerate(PRESSES[:3], 1):
        assert f"Press next, for stage {number}" in text(solver, "side")
        assert text(solver, "side").replace("◀ ", "").split()[5] == press
        assert enter(solver, "") == ""
    assert "All the stages so far are pressed" in text(solver)
    assert "Type the answer" in enter(solver, "")


def test_a_missed_stage_leaves_those_that_depend_on_it_open_until_its_press_is_given():
    solver = views.fac_solver(BOMB, STAGES)
    correct(solver, f"5 {STAGES[4].display}", "missed")
    assert presses(solver) == [*PRESSES[:4], *["not known"] * 3, *PRESSES[7:]]
    assert presses(click(solver, PRESSES[4])) == PRESSES
    assert answer_to(solver, "5 missed") == f"missed {PRESSES[4]}"


@pytest.mark.parametrize("typed", ["missed right", "Missed, R.", "skipped: right", "? r", "right"])
def test_a_missed_stage_can_be_typed_with_its_press(typed):
    solver = views.fac_solver(BOMB, STAGES)  # Its stages have their solved counts too.
    assert correct(solver, f"5 {STAGES[4].display}", typed) == ""
    assert (presses(solver), asked(solver)) == (PRESSES, "Stage 11")


def test_a_half_typed_stage_is_refused_and_the_presses_stay():
    solver = views.fac_solver(BOMB, STAGES)
    assert "9 digits and 4 colours" in correct(solver, f"5 {STAGES[4].display}", "7412")
    assert presses(solver) == PRESSES


def misreadings():
    """Give the first stage of some runs with a wrong gear digit, and its repairs' presses."""
    for case in FAC[:40]:
        bomb, [stage, *_] = run(case)
        wrong = replace(stage, gear_digit=(stage.gear_digit + 1) % 10)
        if fac.solve(bomb, [wrong])[0].status == "misread":
            yield case, bomb, wrong, [each.solution.press for each in fac.repair(bomb, wrong)]


@pytest.mark.parametrize("agree", [True, False])
def test_a_press_is_called_probable_only_when_all_the_repairs_give_it(agree):
    case, bomb, wrong, _ = next(
        each for each in misreadings() if len(each[3]) > 1 and (len(set(each[3])) == 1) == agree
    )
    solver, press = views.fac_solver(bomb, [wrong]), case["expected"][0]["press"]
    assert presses(solver) == [f"probably {press}" if agree else "not known"]
    assert ("probably" in text(solver, "side")) == agree
    assert saved(solver).stages == (wrong,)


def test_a_repair_mends_one_stage_and_only_on_request():
    bomb, stages = run(with_id(363))
    misread = [*stages[:2], replace(stages[2], cylinders="W C G"), stages[3]]
    misread.append(replace(stages[4], nixies="58"))
    solver = views.fac_solver(bomb, misread)
    assert "Stage 3: No figure fits" in text(solver)
    mended = saved(click(solver, "Use this")).stages
    assert [at for at in range(5) if mended[at] != misread[at]] == [2]
    assert saved(click(solver, "Undo")).stages == tuple(misread)


def test_a_solved_count_is_asked_for_where_a_rule_seed_reads_it_and_can_be_corrected():
    case = with_id(42)
    bomb, stages = run(case)
    solver = views.fac_solver(bomb, [stages[0], *(replace(s, solved=None) for s in stages[1:])])
    assert asked(solver) == "Solved modules"
    assert presses(solver)[0] == case["expected"][0]["press"]
    number = int(text(solver).partition("solved when stage ")[2].split()[0])
    stage = stages[number - 1]
    enter(solver, str(stage.solved + 1))
    correct(click(solver, f"{number} {stage.display}"), "Solved modules", str(stage.solved))
    assert saved(solver).stages[number - 1] == stage
    assert presses(solver)[number - 1] == case["expected"][number - 1]["press"]


def test_a_stage_goes_in_as_it_is_said():
    solver = page(views.fac_solver)
    enter(solver, "3B 2H AB3KE4")
    enter(solver, "four eight two six five oh, orange green cyan, 4 9 4 red")
    assert presses(solver) == ["Right"]


def test_a_phrase_that_names_another_stage_is_questioned():
    solver, phrase = with_the_bomb(), "stage 3: 055033 Y O O 12 2 cyan"
    assert "says stage 3, but it is stage 1 here" in enter(solver, phrase)
    choose(solver, first_stage="3", press_before_it="Right")
    assert (asked(solver), enter(solver, phrase), presses(solver)) == ("Stage 3", "", ["Left"])


def test_a_stages_working_is_one_click_away():
    solver = views.fac_solver(BOMB, STAGES[:1])
    [figure] = [label for label, action, _ in buttons(solver) if action == "working"]
    assert figure == f"figure {CASE['expected'][0]['figure']}"
    assert CASE["expected"][0]["five_digits"] in text(click(solver, figure), "dialog")


def said(number):
    return defuser.fac_answer(CASE, f"Stage {number}")


def typed_in(*lines):
    solver = with_the_bomb()
    for each in lines:
        assert enter(solver, each) == ""
    return solver


def test_a_stage_that_was_typed_twice_is_pointed_out_and_can_be_removed():
    solver = typed_in(*map(said, (1, 2, 2, 3, 4)))
    assert "Stage 3 is the same as the one before it" in text(solver)
    click(click(solver, "3 424478"), "Remove this stage")
    assert (presses(solver), asked(solver)) == (PRESSES[:4], "Stage 5")
    assert "the same as" not in text(solver)


def test_a_stage_that_was_left_out_can_be_put_in():
    solver = typed_in(*map(said, (1, 3, 4)))
    click(click(solver, "2 055033"), "Insert one before it")
    assert enter(solver, said(2)) == ""
    assert presses(solver) == PRESSES[:4]


def test_a_press_that_changes_after_it_was_ticked_is_pointed_out():
    solver = typed_in(said(1), "missed left", said(3), "", "", "")
    assert "ticked off the other" not in text(solver)
    correct(solver, "2 missed", said(2))
    assert "You ticked off the other press for stage 2, 3." in text(solver)


def test_an_undecided_press_asks_about_the_stage_that_it_waits_on():
    solver = typed_in(said(1), "424478 coo 05 7c", said(3), "", "")
    assert "If you know stage 2's press" in text(solver)
    assert presses(click(solver, PRESSES[1])) == PRESSES[:3]


def test_undo_keeps_a_half_typed_stage():
    solver = typed_in(said(1))
    half_type(solver, "424478 co")
    enter(click(solver, "Undo"), said(1))
    assert line(solver) == "424478 co"


def test_a_stage_typed_after_the_example_is_still_of_the_examples_bomb():
    solver = click(page(views.fac_solver), "Show me an example")
    enter(solver, said(1))
    assert "This is an example" in text(solver)
    assert "FQ4XR0" not in text(page(views.ucr_solver))


def test_each_stage_in_the_finder_has_a_working_of_its_own():
    finder = views.fac_mistake_finder(
        BOMB, STAGES[0], five_digits=CASE["expected"][0]["five_digits"]
    )
    correct(finder, "Add the next stage", said(2))
    assert asked(finder) == "Press" and "wrong item" not in text(finder)
    correct(finder, "Check another stage", "1")
    assert "Nothing that you gave is wrong" in text(finder)
