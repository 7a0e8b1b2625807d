"""The two solvers share one bomb, so that its edgework is typed once."""

import pytest

from cases import FAC, UCR
from desk import (
    answer_to,
    asked,
    buttons,
    choose,
    click,
    correct,
    enter,
    look_up,
    open_log,
    page,
    saved,
    send,
    text,
    whole_call,
)
from ktane_lab import Bomb, views
from made_up_logs import as_bytes, ucr_round

LINE, MISHEARD, ANOTHER = "6B 5H PN8DF4", "6B 5H PM8DF4", "1B 1H *BOB ZZ9ZZ9"
STAGE = "482650 ogc 49 4 red"
SOLVERS = [views.ucr_solver, views.fac_solver]
either_way = pytest.mark.parametrize(("first", "second"), [SOLVERS, SOLVERS[::-1]])


def given(make, edgework, tab="1"):
    solver = click(page(make, tab), "New bomb")
    assert correct(solver, "Edgework", edgework) == ""
    return solver


def has(solver, edgework):
    """Come back to a solver's window, and say whether this is its edgework."""
    return answer_to(look_up(solver), "Edgework") == (edgework and str(Bomb.parse(edgework)))


@either_way
def test_the_edgework_is_typed_once(first, second):
    open_already = page(second, "2")
    given(first, LINE)
    assert has(open_already, LINE) and has(page(second), LINE)
    assert "The bomb is as the other solver has it" in text(open_already)


@either_way
def test_a_correction_follows_and_so_does_undoing_it(first, second):
    one, other = given(first, f"*BOB {MISHEARD}"), page(second)
    correct(one, "Edgework", LINE)
    assert has(other, LINE) and saved(other).bomb.lit == ()
    click(one, "Undo")
    assert has(other, f"*BOB {MISHEARD}")
    correct(other, "Edgework", LINE)
    assert has(one, LINE)


def test_a_correction_leaves_what_was_heard_of_the_module():
    unfair, stages = given(views.ucr_solver, MISHEARD), page(views.fac_solver)
    enter(stages, STAGE)
    correct(look_up(unfair), "Edgework", LINE)
    assert has(stages, LINE) and len(saved(stages).stages) == 1


@either_way
def test_another_bomb_is_only_offered(first, second):
    given(first, LINE)
    other = page(second)
    given(first, ANOTHER)
    assert has(other, LINE) and "The other solver has the bomb ZZ9ZZ9" in text(other)
    assert has(click(other, "Use that bomb"), ANOTHER) and "other solver has the" not in text(other)
    assert has(click(other, "Undo"), LINE)


def test_taking_another_bomb_leaves_the_old_bombs_stages_behind():
    enter(stages := given(views.fac_solver, LINE), STAGE)
    given(views.ucr_solver, ANOTHER)
    assert saved(click(look_up(stages), "Use that bomb")).stages == ()


def test_starting_afresh_from_a_log_is_another_bomb_and_no_correction():
    unfair, stages = given(views.ucr_solver, ANOTHER), page(views.fac_solver)
    open_log(unfair, as_bytes(ucr_round(UCR[0])))
    click(unfair, "Start afresh")
    assert has(stages, ANOTHER) and "has the bomb PN8DF4" in text(stages)


@either_way
def test_new_bomb_is_not_undone_by_coming_back_to_the_window(first, second):
    one = given(first, LINE)
    other = click(page(second), "New bomb")
    assert has(one, LINE)
    assert has(other, "") and has(page(second), "")


@either_way
def test_an_example_is_not_shared_and_does_not_give_way(first, second):
    click(page(first), "Show me an example")
    assert has(page(second), "")
    given(second, LINE)
    again = page(first)
    assert "This is an example" in text(again) and not has(again, LINE)


def test_a_puzzle_that_code_gives_and_a_finder_share_no_bomb():
    given(views.ucr_solver, LINE)
    assert has(page(views.fac_mistake_finder), "")
    correct(page(lambda: views.fac_solver(Bomb.parse(LINE))), "Edgework", ANOTHER)
    assert has(page(views.ucr_solver), LINE)


def test_a_rule_seed_that_was_set_first_outlasts_the_other_solvers_answers():
    choose(stages := page(views.fac_solver), rule_seed="14")
    unfair = given(views.ucr_solver, LINE)
    look_up(stages)
    click(unfair, "+ Solved")
    assert (saved(look_up(stages)).bomb.rule_seed, saved(stages).bomb.solved) == (14, 1)


def test_typing_the_same_edgework_again_costs_the_other_solver_nothing():
    stages = given(views.fac_solver, ANOTHER)
    whole_call(unfair := page(views.ucr_solver), UCR[0])
    before = saved(unfair)
    enter(click(stages, "New bomb"), LINE)
    assert (saved(look_up(unfair)), asked(unfair)) == (before, None)


def test_a_typed_date_does_not_give_way_to_the_other_solvers_clock():
    correct(unfair := page(views.ucr_solver), "Date", "Monday June")
    whole_call(page(views.fac_solver), FAC[0])
    assert "JI8BF3" in text(look_up(unfair), "bar") and "Mon, Jun" in text(unfair, "bar")


def test_a_click_on_a_repair_that_a_correction_has_just_made_needless_changes_nothing():
    stages = given(views.fac_solver, "3B 2H AB3KE4")
    enter(stages, "482650 ogc 49 5 red")
    *_, click_in_flight = (each[1:] for each in buttons(stages) if each[0] == "Use this")
    correct(stages, "1 482650", STAGE)
    before = saved(stages)
    assert "has just changed" in text(send(stages, *click_in_flight))
    assert saved(stages) == before


def test_two_tabs_of_one_solver_keep_their_own_bombs():
    one = given(views.ucr_solver, LINE, "a")
    stages = page(views.fac_solver, "c")
    two = given(views.ucr_solver, ANOTHER, "b")
    assert has(one, LINE) and has(stages, LINE)
    correct(stages, "Edgework", MISHEARD)
    assert has(one, MISHEARD) and has(two, ANOTHER)
    assert has(page(views.ucr_solver, "b"), ANOTHER)


def test_a_second_tab_passes_on_only_what_was_changed_in_it():
    one = given(views.ucr_solver, LINE, "a")
    two, stages = page(views.ucr_solver, "b"), page(views.fac_solver, "c")
    correct(one, "Edgework", "5B 5H PN8DF4")
    click(two, "+ Solved")
    assert has(stages, "5B 5H PN8DF4") and saved(stages).bomb.solved == 1


@either_way
def test_new_bomb_still_offers_the_one_that_the_other_solver_was_given(first, second):
    given(first, LINE)
    solver = click(page(second), "New bomb")
    assert has(solver, "") and has(click(solver, "Use that bomb"), LINE)
