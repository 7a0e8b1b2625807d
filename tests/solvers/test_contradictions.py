"""Answers and arguments that contradict each other are refused or pointed out, never used in silence."""

import re
from dataclasses import replace

import pytest

from cases import FAC, UCR, puzzle, run
from desk import asked, choose, correct, enter, open_log, presses, state, text
from ktane_lab import Bomb, InputError, fac, practice, ucr, views
from made_up_logs import as_bytes, fac_round

BOMB, STAGES = run(FAC[1])
PRESSES = [stage["press"] for stage in FAC[1]["expected"]]  # Right, Left, …


def solver(stages=STAGES, **options):
    desk = views.fac_solver(BOMB, stages)
    assert choose(desk, **options) == ""
    return desk


@pytest.mark.parametrize(
    "use",
    [
        lambda **start: fac.solve(BOMB, STAGES, **start),
        lambda **start: fac.repair(BOMB, STAGES[0], **start),
        lambda **start: practice.diagnose(BOMB, STAGES[0], {"press": "Left"}, **start),
    ],
)
def test_no_press_comes_before_stage_1(use):
    with pytest.raises(InputError, match="last_press: nothing is pressed before stage 1"):
        use(first_stage=1, last_press="right")


def test_starts_that_can_be_true_are_still_solved():
    assert fac.solve(BOMB, STAGES, first_stage=1, last_press="Left")[0].press == PRESSES[0]
    for start in ({}, {"first_stage": 2}):
        assert [
            s.press for s in fac.solve(BOMB, STAGES[1:], last_press="Right", **start)
        ] == PRESSES[1:]


def test_the_solver_gives_no_press_for_stage_1_after_a_press():
    desk = solver(first_stage="1", press_before_it="Right")
    assert asked(desk) == "Press before it"
    assert "nothing is pressed before stage 1" in state(desk)["question"]["fault"]
    assert presses(desk) == []
    enter(desk, "")
    assert presses(desk) == PRESSES


def test_a_phrase_that_says_stage_1_is_taken_at_its_word():
    desk = solver([], press_before_it="Right")
    enter(desk, "stage 1: 102568 B Y W 8 2 0 cyan")
    assert "nothing is pressed before stage 1" in text(desk)


def test_a_press_before_an_unnumbered_row_is_used_and_pointed_out():
    desk = solver(STAGES[1:], press_before_it="Right")
    assert presses(desk) == PRESSES[1:]
    assert "is not the module's stage 1" in text(desk)
    open_log(desk, as_bytes(fac_round(FAC[1])))
    assert asked(desk) == "First stage"
    assert "differs" not in text(desk)
    enter(desk, "2")
    assert text(desk).count("✓ same") == len(STAGES) - 1


def test_the_finder_judges_an_unnumbered_row_by_the_press_before_it():
    finder = views.fac_mistake_finder(BOMB, STAGES[1], press=PRESSES[1])
    choose(finder, press_before_it="Right")
    assert "Nothing that you gave is wrong" in text(finder)
    assert "is not the module's stage 1" in text(finder)


@pytest.mark.parametrize(
    ("at", "counts", "said"),
    [
        (0, {"solved": 3}, "stage 1 appears before anything is solved"),
        (1, {"solved": 0}, "needs another solve"),
        (2, {"solved": 3}, "already 4"),
        (1, {"solved": 34}, "only 33 other modules"),
        (1, {"solved_ignored": 2}, "1 ignored module, so 2 cannot be solved"),
        (0, {"solved_ignored": 1}, "should include the 1 ignored module"),
    ],
)
def test_solved_counts_that_cannot_be(at, counts, said):
    stages = [*STAGES[:at], replace(STAGES[at], **counts)]
    assert said in str(fac.solve(BOMB, stages)[at])
    assert said in text(solver(stages))


def test_a_stage_or_a_rule_seed_that_is_not_the_bombs():
    assert "has no stage 35" in str(fac.solve(BOMB, STAGES[1:2], first_stage=35)[0])
    seeded = replace(BOMB, rule_seed=14)
    assert "the bomb's own is 14" in str(fac.solve(seeded, STAGES, 1)[0])
    assert "the bomb's own" not in str(fac.solve(seeded, STAGES, 14)[0])


def test_the_games_own_runs_raise_no_doubt():
    assert not [s for case in FAC for s in fac.solve(*run(case)) if s.doubts]
    assert "Stage 2:" not in text(solver())


def test_a_bomb_that_contradicts_itself_has_a_note():
    assert "BOB is given more than once" in Bomb.parse("*BOB BOB AB3KE4").notes[0]
    assert "5 ignored is more" in Bomb("AB3KE4", module_count=3, ignored=5).notes[0]


@pytest.mark.parametrize("logged", ["word_letters", "pigpen_first_two", "square_d"])
def test_page_3_as_read_and_as_logged(logged):
    bomb, reading = puzzle(UCR[0], word="BANANA", pigpen12="CABBAGECABAL")
    agreeing = {
        "word_letters": "BAN",
        "pigpen_first_two": "CA",
        "square_d": "CAGELDFHIJKMNOPQRSTUVWXYZ",
    }[logged]

    def notes(value):
        return " ".join(ucr.solve(bomb, replace(reading, **{logged: value})).notes)

    assert "used, but" not in notes(agreeing)
    assert "used, but" in notes(agreeing[::-1])


def test_roman_numerals_on_a_page_that_is_counted_as_arabic():
    desk = views.ucr_solver(*puzzle(UCR[0]))  # Neither of its pages is Arabic.
    correct(desk, "Page 1", "XLIX")
    assert "in Roman numerals" not in text(desk)
    correct(desk, "Arabic pages", "2")
    assert "Arabic pages is 2, but you typed XLIX in Roman numerals" in text(desk)


def test_the_working_of_a_stage_in_doubt_has_no_tick():
    stages = [replace(STAGES[0], solved=5), replace(STAGES[1], solved=2)]
    sure, doubted = fac.solve(BOMB, STAGES)[1], fac.solve(BOMB, stages)[1]
    assert ["✓ Stage 2" in re.sub("<.*?>", "", views.show(s).html) for s in (sure, doubted)] == [
        True,
        False,
    ]
