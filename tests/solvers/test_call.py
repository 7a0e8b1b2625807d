"""The solver of Unfair's Cruel Revenge: its questions, its repairs and its presses."""

from dataclasses import replace

import pytest

import defuser
from cases import UCR, puzzle, using
from desk import (
    answer_to,
    asked,
    buttons,
    call,
    choose,
    click,
    correct,
    enter,
    half_type,
    line,
    look_up,
    open_log,
    page,
    parts,
    places,
    presses,
    saved,
    send,
    state,
    text,
    whole_call,
)
from ktane_lab import ucr, views
from made_up_logs import as_bytes, serial, ucr_lines, ucr_round, widgets

CASE = UCR[0]  # Its top screen is KFWIOBGKIPIDXYEQZO, and its bomb was started on a Friday in May.
TWO_COPIES = next(c for c in UCR if c["bomb"]["modules"].count("Unfair's Cruel Revenge") == 2)
MISHEARD = "KEWIOBGKIPIDXYEQZO"


@pytest.fixture
def solver():
    return page(views.ucr_solver)


def the_games(case):
    return list(map(defuser.in_words, case["expected"]["presses"]))


def up_to(solver, case, wanted):
    correct(solver, "Date", defuser.ucr_answer(case, "Date"))
    while not (label := asked(solver)).startswith(wanted):
        enter(solver, defuser.ucr_answer(case, label, places(solver)))
    return solver


def ticks(solver):
    return [part["is_on"] for part in parts(solver, "side") if part["is_on"] is not None]


@pytest.mark.parametrize("case", UCR[::50], ids=lambda case: str(case["id"]))
def test_answering_the_questions_gives_the_games_presses(solver, case):
    labels = whole_call(solver, case)
    assert presses(solver) == the_games(case)
    assert labels[:2] == ["Page 1", "Page 2"] and "Arabic pages" not in labels


def test_what_is_left_is_listed_and_can_be_asked_in_another_order(solver):
    assert "Still to ask Page 1 Page 2 Page 4: code Edgework" in text(solver, "side")
    assert asked(click(solver, "Later")) == "Page 2"
    correct(solver, "Top screen", CASE["module"]["ciphertext"])
    correct(solver, "Date", "Friday May")
    labels = call(solver, CASE)
    assert "Top screen" not in labels and labels.index("Page 1") > labels.index("Edgework")
    assert presses(solver) == the_games(CASE)


def test_an_empty_line_answers_nothing_and_cancel_leaves_an_answer_as_it_was(solver):
    assert "Type the answer" in enter(solver, " ")
    enter(solver, "XLIX")
    half_type(click(solver, "Page 1"), "X")
    assert asked(click(solver, "Cancel")) == "Page 2"
    assert answer_to(solver, "Page 1") == "XLIX"


def test_the_modules_that_matter_are_named(solver):
    up_to(solver, CASE, "Modules that matter")
    named = [toggle["name"] for toggle in state(solver)["question"]["pad"]]
    assert named == [*defuser.TOGGLES, "Another Unfair's Cruel Revenge"]
    enter(solver, "48")
    assert saved(solver).bomb.modules == ("The Sphere", *["Unfair's Cruel Revenge"] * 2)


def test_page_2_starts_empty(solver):
    assert line(click(solver, "Page 2")) == ""
    enter(solver, "2")
    assert saved(solver).readings[0].strike_counter == 2


@pytest.mark.parametrize(
    ("typed", "number", "arabic"),
    [
        ("Roman C X X", 120, 0),
        (" cxx ", 120, 0),
        ("CXX, in Roman numerals", 120, 0),
        ("roman: 120", 120, 0),
        ("XIIII", 14, 0),
        ("120", 120, 1),
        ("Arabic 120", 120, 1),
        ("120 (Arabic)", 120, 1),
        ("a hundred and twenty", 120, 1),
        ("１２０", 120, 1),
    ],
)
def test_page_1_as_people_type_it(solver, typed, number, arabic):
    assert half_type(solver, typed) == [f"{number}, in {['Roman', 'Arabic'][arabic]} numerals"]
    assert enter(solver, typed) == enter(solver, "-") == ""
    assert saved(solver).readings == (
        ucr.Reading(module_id=number, strike_counter=0, arabic_pages=arabic),
    )


@pytest.mark.parametrize(
    ("label", "typed"),
    [
        ("Page 1", "Arabic CXX"),
        ("Page 1", "-"),
        ("Page 2", "Roman"),
        ("Page 2", "2 or 3"),
        ("Date", "May"),
        ("Date", "T May"),
        *(
            ("Modules in all", said)
            for said in ("2 needy", "2, 11 needy", "0", "1 2 3", "11 solved")
        ),
    ],
)
def test_an_answer_that_could_be_misread_is_refused(label, typed):
    solver = views.ucr_solver(replace(puzzle(CASE)[0], module_count=4), puzzle(CASE)[1])
    before = saved(solver)
    assert correct(solver, label, typed)
    assert saved(click(solver, "Cancel")) == before


@pytest.mark.parametrize(
    ("typed", "needy"),
    [
        ("11", 0),
        ("Eleven modules, none needy.", 0),
        ("11, no needies", 0),
        ("11, 2 needy", 2),
        ("11 2", 2),
        ("2 needy, 11 in all", 2),
        ("2 of 11 needy", 2),
        ("eleven, two of them are needy", 2),
    ],
)
def test_the_count_of_modules_as_people_type_it(solver, typed, needy):
    assert enter(up_to(solver, CASE, "Modules in all"), typed) == ""
    assert (saved(solver).bomb.module_count, saved(solver).bomb.needy) == (11, needy)


@pytest.mark.parametrize("typed", ["Friday May", "may, fri", "Friday in May.", "2024-05-24"])
def test_the_date_as_people_type_it(solver, typed):
    assert correct(solver, "Date", typed) == ""
    assert "Date: Fri, May" in text(solver, "bar")


def test_the_date_is_the_browsers_at_new_bomb_and_is_then_fixed(solver):
    send(solver, "new bomb", today="2025-01-31")
    assert "Fri, Jan" in text(solver, "bar")
    enter(solver, "XLIX")
    assert "Fri, Jan" in text(look_up(solver, today="2025-02-01"), "bar")
    solver = page(views.ucr_solver, today="2025-02-01")
    assert "Fri, Jan" in text(solver, "bar")
    assert "Sat, Feb" in text(send(solver, "new bomb", today="2025-02-01"), "bar")


def test_a_desk_that_was_left_empty_takes_the_day_on_which_it_is_used(solver):
    click(click(solver, "Show me an example"), "New bomb")
    assert "Sat, Feb" in text(page(views.ucr_solver, today="2025-02-01"), "bar")


def test_a_logs_own_date_wins_over_the_browsers_but_not_over_one_that_was_typed(solver):
    correct(solver, "Edgework", "6B 5H PN8DF4")
    open_log(solver, as_bytes(ucr_round(CASE)))
    assert "Fri, May" in text(solver, "bar")
    correct(click(solver, "Undo"), "Date", "Monday June")
    open_log(solver, as_bytes(ucr_round(CASE)))
    assert "Mon, Jun" in text(solver, "bar") and "Weekday: the log has Fri" in text(solver)


def test_a_log_with_no_date_leaves_the_bombs_own_and_does_not_take_todays(solver):
    lines = [*widgets(CASE), *serial(CASE), *ucr_lines(CASE, 1)]
    undated = as_bytes([line for line in lines if "Key B" not in line])
    open_log(solver, undated)
    assert "PN8DF4" in text(solver, "bar") and "Date" not in text(solver, "bar")
    correct(click(solver, "New bomb"), "Edgework", "6B 5H PN8DF4")
    open_log(solver, undated)
    assert "Thu, May" in text(solver, "bar")


def test_one_unheard_glyph_is_filled_in_with_a_note(solver):
    labels = whole_call(solver, CASE, ciphertext="K?WIOBGKIPIDXYEQZO")
    assert labels.count("Top screen") == 1
    assert presses(solver) == the_games(CASE)
    assert "lyph 2" in text(solver, "main")


def test_several_unheard_glyphs_are_asked_for_again_after_the_rest(solver):
    enter(up_to(solver, CASE, "Top screen"), "K?WI?BGKIPIDXYEQZ?")
    assert asked(solver) != "Top screen"
    up_to(solver, CASE, "Top screen")
    assert "glyphs 2, 5 and 18" in text(solver) and line(solver) == "K?WI?BGKIPIDXYEQZ?"
    call(solver, CASE)
    assert presses(solver) == the_games(CASE)


def test_page_4_is_asked_for_by_place_with_the_seconds_at_which_to_look(solver):
    def wanted(case):
        """Playfair's square has no place for the alphabet's tenth letter."""
        first = case["expected"]["steps"][0]["cipher"].startswith("Playfair")
        top, tenth = case["module"]["ciphertext"], case["expected"]["alphabet"][9]
        return [place for place, letter in enumerate(top, 1) if first and letter == tenth]

    case = next(case for case in using("Playfair A") if len(wanted(case)) == 1)
    [place] = wanted(case)
    up_to(solver, case, "Page 4: string 5")
    assert list(places(solver)) == [place]
    assert f"glyph {place}, at 58, 52, 46" in text(solver)
    letter = case["module"]["substitutions"][4][place - 1]
    assert enter(solver, letter) == ""
    call(solver, case)
    assert presses(solver) == the_games(case)
    assert f"Page 4: string 5 {place} is {letter}" in text(solver)


def test_a_repair_is_a_question_and_is_made_only_on_yes(solver):
    whole_call(solver, CASE, ciphertext=MISHEARD)
    assert "Top screen: is glyph 2 ‘" in text(solver) and "Glyph 2 is probably F" in text(solver)
    assert (presses(solver), answer_to(solver, "Top screen")) == ([], MISHEARD)
    assert "not one of Yes, No" in enter(solver, "maybe")
    enter(solver, "y")
    call(solver, CASE)
    assert presses(solver) == the_games(CASE)


def test_a_repair_that_is_turned_down_is_not_offered_again_until_undo(solver):
    whole_call(solver, CASE, ciphertext=MISHEARD)
    question = state(solver)["question"]["say"]
    click(solver, "No")
    for desk in (solver, page(views.ucr_solver)):
        assert question not in text(desk) and "No other single misreading" in text(desk)
        assert answer_to(desk, "Top screen") == MISHEARD
    assert question in text(click(solver, "Undo"))


def test_a_repair_of_the_numerals_asks_about_the_pages():
    solver = views.ucr_solver(*puzzle(CASE, arabic_pages=1))
    assert "Are pages 1 and 2 both in Roman numerals?" in text(solver)
    assert presses(click(solver, "Yes")) == the_games(CASE)


def test_a_repair_that_needs_a_page_4_string_asks_for_it():
    case = next(case for case in UCR if case["id"] == 96)
    top = case["module"]["ciphertext"][:17] + "W"
    solver = views.ucr_solver(*puzzle(case, ciphertext=top, substitutions=None))
    assert "Page 4: string 3" in call(solver, case)
    call(click(solver, "Yes"), case)
    assert presses(solver) == the_games(case)


def test_presses_are_ticked_off_and_a_strike_starts_them_again(solver):
    whole_call(solver, CASE)
    click(click(solver, "Pressed"), "Pressed")
    assert ticks(solver) == ticks(page(views.ucr_solver)) == [True] * 2 + [False] * 4
    assert "Press 3 of 6" in text(solver)
    send(solver, *next(each for each in buttons(solver) if each[0] == "Strike")[1:])
    assert ticks(solver) == [False] * 6
    assert answer_to(solver, "Page 2") == "III"
    assert sum(ticks(click(solver, "Undo"))) == 2


def test_a_strike_elsewhere_leaves_the_presses_already_made_alone(solver):
    def counts_strikes(case):
        return [
            at for at, code in enumerate(case["expected"]["instructions"]) if code in ("STR", "IKE")
        ]

    case = next(c for c in UCR if len(counts_strikes(c)) == 2 and c["module"]["strike_counter"])
    first, second = counts_strikes(case)
    whole_call(solver, case)
    for _ in range(first + 1):
        click(solver, "Pressed")
    click(solver, "+ Strikes")
    assert presses(solver)[:second] == the_games(case)[:second]
    # One more strike is one more step anticlockwise.
    ring = [case["module"]["buttons"][at] for at in ("NW", "N", "NE", "SE", "S", "SW")]
    assert presses(solver)[second] == ring[ring.index(the_games(case)[second]) - 1]


def test_the_strike_counter_does_not_decide_in_which_numerals_page_2_is(solver):
    click(click(solver, "+ Strikes"), "+ Strikes")
    assert "Strikes 2" in text(solver, "bar")
    correct(solver, "Date", "Friday May")
    assert "Page 2" in call(solver, CASE)
    assert presses(solver) == the_games(CASE)


def test_a_second_module_keeps_the_bomb_and_each_keeps_its_ticks(solver):
    whole_call(solver, TWO_COPIES)
    click(click(solver, "Pressed"), "Another module of this bomb")
    other = ucr.Reading(**TWO_COPIES["module"])
    labels = call(solver, TWO_COPIES)
    assert "Edgework" not in labels and "Solved modules" in labels
    assert [each.ciphertext for each in saved(solver).readings] == [other.ciphertext] * 2
    assert ticks(click(solver, "Show the next module"))[0]


def test_the_working_is_one_click_away(solver):
    whole_call(solver, CASE)
    assert CASE["expected"]["key_b"] not in text(solver)
    assert CASE["expected"]["alphabet"] in text(click(solver, "The working")).replace(" ", "")


def test_the_list_under_options_and_the_toggles_are_one_answer(solver):
    whole_call(solver, CASE)
    choose(solver, modules="UCR, Wires x2, The Sphere")
    assert answer_to(solver, "Modules that matter") == "4"
    correct(solver, "Modules that matter", "")
    assert saved(solver).bomb.modules == ("Unfair's Cruel Revenge", "Wires", "Wires")


def test_another_module_counts_as_a_second_copy(solver):
    case = TWO_COPIES
    correct(solver, "Date", defuser.ucr_answer(case, "Date"))
    correct(solver, "Modules that matter", defuser.ucr_answer(case, "Modules that matter")[:-1])
    call(click(solver, "Another module of this bomb"), case)
    assert presses(solver) == the_games(case)
    assert "You have read 2 modules of this bomb" in text(solver)


def test_a_repair_that_takes_a_dot_away_says_so(solver):
    whole_call(solver, CASE, ciphertext="KFWIOBGKIPIDXYEQZP")
    assert "is glyph 18 ‘open bottom, no dot’?" in text(solver)


def test_a_glyph_too_many_is_refused(solver):
    assert "19 of 18. Click the glyph" in correct(solver, "Top screen", "KFWIOBBGKIPIDXYEQZO")


def test_the_finder_asks_for_the_presses_after_a_right_text():
    finder = views.ucr_mistake_finder(*puzzle(CASE))
    enter(finder, CASE["expected"]["steps"][-1]["output"])
    assert asked(finder) == "Presses" and "Nothing that you gave is wrong" in text(finder)
