"""The guided solve and play on the workbench: its help, its record, and puzzles from the solvers."""

import pytest

import desk
from cases import FAC, UCR, WORKED_READING, puzzle, run, using
from disk_and_clock import keep_as_version_1
from ktane_lab import InputError, SavedBomb, practice, views
from ktane_lab.ciphers import ALPHABET
from ktane_lab.my_work.record import learners_record
from ktane_lab.my_work.saved_bomb import MAX_SAVED_BYTES
from sheets import answers_of
from workbench import (
    choose,
    click,
    disarm,
    do,
    go_to,
    held,
    lines,
    make,
    on_the_page,
    press,
    presses_of,
    said,
    shown,
    state,
    words,
    write,
)

CASE = UCR[0]  # Alberti, Atbash, Myszkowski, ROT13, Columnar
ANSWERS = answers_of(CASE)
TYPED = {name: text for name, text in ANSWERS.items() if not name.startswith("press")}


def opened(saved, help="checked each line"):
    panel, content = views.guided_solve(help=help), saved.to_json().encode()
    do(panel, "file", len(content), file=content)
    return panel


def with_case(help="checked each line", case=CASE, until=None, **changes):
    bomb, reading = puzzle(case, **changes)
    panel = opened(SavedBomb(bomb, [reading]), help)
    answers = answers_of(case)
    for name in list(answers)[: list(answers).index(until)] if until else ():
        write(panel, name, answers[name])
    return panel


def standings(panel):
    return {step["label"]: step["standing"] for step in state(panel)["steps"]}


@pytest.mark.parametrize("help", ["checked each line", "checked at the end"])
def test_no_step_and_no_hint_gives_a_later_answer_away(help):
    panel = with_case(help)
    for name in list(ANSWERS)[1:]:
        go_to(panel, name)
        do(panel, "hint", line=name if name in TYPED else "")
        assert "First finish the step “Ciphers”" in said(panel)
        page = on_the_page(panel)
        assert not [n for n, answer in ANSWERS.items() if len(answer) >= 18 and answer in page]
        assert "Undo Alberti" not in page and "SCN" not in page


def test_lines_and_the_solve_are_recorded_once_and_come_back():
    first = with_case()
    write(first, "ciphers", "Caesar")
    for name, answer in TYPED.items():
        write(first, name, answer)
        write(first, name, answer)
    disarm(first)
    again = views.guided_solve()
    assert words(again).startswith("Disarmed!")
    assert state(again)["work"]["slips"] == [{"step": "Ciphers", "times": 1, "cause": ""}]
    answers = learners_record().answers_of("line")
    assert [(a.step, a.right) for a in answers[:5]] == [
        ("Cipher code", False), ("Cipher code", True), ("Alphabet", True), ("Pigpen", True), ("Alberti", True),
    ]  # fmt: skip
    assert len(answers) == len(ANSWERS) + 1
    assert [(a.step, a.right) for a in learners_record().answers_of("solve")] == [("UCR", True)]


def test_a_look_at_the_worked_sheet_is_remembered_and_wipes_nothing():
    panel = with_case()
    write(panel, "pigpen", "KF", "write")
    choose(panel, help="worked for you")
    assert shown(panel, "pigpen")["text"] == ANSWERS["pigpen"]
    assert standings(panel)["Glyphs"] == "shown"  # It has no green tick.
    choose(panel, help="checked each line")
    assert shown(panel, "pigpen")["text"] == "KF"
    assert "worked for you" in views.guided_solve().sitting.sheet.help_used


def test_an_unchecked_sheet_gets_no_tick_and_goes_back_to_its_first_slip_when_it_is_full():
    panel = with_case("checked at the end")
    *others, last = (TYPED | {"cipher 2": "A" * 18}).items()
    for name, answer in others:
        write(panel, name, answer)
        assert said(panel) == ""
    assert "right" not in standings(panel).values()
    write(panel, *last)
    assert (state(panel)["step"], state(panel)["said"]["cell"]) == ("cipher 2", 0)
    assert [standings(panel)[step] for step in ("Alberti", "Atbash", "ROT13")] == [
        "right", "wrong", "written",
    ]  # fmt: skip
    write(panel, "cipher 2", ANSWERS["cipher 2"])
    assert (state(panel)["step"], said(panel)) == ("presses", "Your sheet is correct.")


def test_find_my_mistake_goes_to_the_working_in_which_it_was_made():
    panel = with_case("checked at the end")
    click(panel, "Find my mistake")
    assert "nothing to check" in said(panel)
    panel = with_case("checked at the end", until="cipher 3")
    click(panel, "Find my mistake")
    assert said(panel).startswith("No mistake so far.") and "Myszkowski" in said(panel)
    write(panel, "cipher 3 Myszkowski grid 1", "111111")
    write(panel, "cipher 3", "A" * 18)
    click(panel, "Find my mistake")
    assert state(panel)["said"]["line"] == "cipher 3 Myszkowski grid 1"


def test_a_slip_is_named_before_its_line_is_finished():
    panel = with_case(until="cipher 4")
    write(panel, "cipher 4", "KQMWKI")  # XDZJXV, moved 13 along A-Z
    assert state(panel)["said"]["cell"] == 0
    assert "This is what you would get if" in said(panel)
    write(panel, "cipher 4", "KQMWKID", "write")
    assert "This is what you would get if" in said(panel)


def test_a_hint_gives_the_next_letter_and_counts_as_help():
    panel = with_case(until="cipher 2")
    do(panel, "hint", line="cipher 2", text=ANSWERS["cipher 2"][:4])
    assert "letter 5" in said(panel) and ANSWERS["cipher 2"] not in on_the_page(panel)
    write(panel, "cipher 2", ANSWERS["cipher 2"])
    assert [a.help for a in learners_record().answers_of("line")[-2:]] == [[], ["next-step"]]


def test_each_ticked_condition_gets_a_row_under_a_copy_of_the_one_above():
    case = next(case for case in UCR if len(case["expected"]["conditions_met"]) == 3)
    first, second, third = case["expected"]["conditions_met"]
    panel = with_case(case=case, until="alphabet")
    write(panel, "conditions_met", f"{first}, {third}")
    assert state(panel)["said"]["cell"] == second - 1
    write(panel, "conditions_met", f"{first}, {second}, {third}")
    write(panel, "alphabet shifted", "ZYX", "write")
    rows = state(panel)["work"]["lines"]
    assert [row["label"] for row in rows[2:]] == [
        f"Condition {first}", f"Condition {second}", f"Condition {third}, the last",
    ]  # fmt: skip
    assert ["".join(row["above"]) for row in rows[:3]] == [ALPHABET, "ZYX", ""]


def test_a_transpositions_text_is_cut_into_its_columns_and_a_squares_into_pairs():
    panel = with_case(until="cipher 5")  # Columnar, with six digits
    text = ANSWERS["cipher 4"]
    assert state(panel)["work"]["pieces"] == [text[at : at + 3] for at in range(0, 18, 3)]
    case = next(
        c for c in using("Playfair A") if c["expected"]["steps"][0]["cipher"] == "Playfair A"
    )
    assert shown(with_case(case=case, until="cipher 1"), "cipher 1")["look"]["groups"] == [2] * 9


def test_typed_markup_is_sent_as_text_and_saved_as_text():
    panel = with_case("checked at the end")
    for name, reply in {"ciphers": "Caesar", "value_a": "<b>x", "cipher 1": "<b>x"}.items():
        write(panel, name, reply, "write")
    now = state(panel)
    assert now["module"]["results"] == [["Value A", "<b>x"]]
    markup = [now["work"]["table"], now["work"]["rules"], panel.screen.still.html]
    assert "<b>x" not in str(markup).lower()


def test_the_choice_and_a_fresh_start_come_back_and_nothing_is_wiped():
    panel = choose(views.guided_solve(), number="7")
    write(panel, "pigpen", "AB", "write")
    do(panel, "again")
    do(panel, "again")
    later = views.guided_solve()
    assert (state(later)["title"], held(later, "pigpen")) == ("Guided solve 7", "")
    click(later, "Bring my last try back")
    assert held(later, "pigpen") == "AB"


@pytest.mark.parametrize(
    "options, named",
    [
        ({"number": "x"}, "Puzzle number"),
        ({"count": "9"}, "How many ciphers"),
        ({"ciphers": "Enigma"}, "Which ciphers"),
        ({"number": "1" * 500}, "limit"),
    ],
)
def test_a_mistyped_option_is_named_and_changes_nothing(options, named):
    panel = choose(views.guided_solve(), **options)
    assert named in state(panel)["options"]["refused"]
    assert state(views.guided_solve())["place"] == state(panel)["place"]
    assert state(panel)["title"] == "Guided solve 1"


def test_the_options_give_the_puzzle_that_the_same_arguments_give():
    panel = choose(views.guided_solve(), number=" 4", ciphers="caes, scyt", plain_alphabet=True)
    assert (
        panel.sitting.filling.task.reading
        == practice.ucr_puzzle(4, "Caesar, Scytale", None, True).reading
    )
    write(panel, "pigpen", "AB", "write")
    assert held(choose(panel, ciphers="", plain_alphabet=False), "pigpen") == ""
    choose(panel, module="fac", figures="b e", stages="2", rule_seed="14")
    assert panel.sitting.filling.task.stages == practice.fac_puzzle(4, "B E", 2, 14).stages


def test_each_solver_hands_its_puzzle_over_once():
    open_already = views.guided_solve()
    place = state(open_already)["place"]
    desk.click(views.ucr_solver(*puzzle(CASE)), "Solve it by hand")
    do(panel := views.guided_solve(), "reopen", place)
    assert lines(panel)["cipher 1"].answer == ANSWERS["cipher 1"]
    choose(panel, source="numbered")
    assert views.guided_solve().choice.source == "numbered"

    desk.click(views.fac_solver(*run(FAC[0])), "Solve it by hand")
    click(open_already, "Take the solver's puzzle")
    assert lines(open_already)["stage 1 five_digits"].answer == FAC[0]["expected"][0]["five_digits"]


def test_a_solver_says_what_its_puzzle_lacks():
    solver = views.ucr_solver(*puzzle(CASE, digits=None))
    desk.click(solver, "Solve it by hand")
    assert "cannot be guided yet" in desk.text(solver)
    assert views.guided_solve().choice.source == "numbered"


def test_a_puzzle_that_cannot_be_solved_says_why_and_has_a_way_out():
    panel = with_case(digits=None)
    assert "cannot be guided yet" in said(panel)
    click(panel, "Take a numbered puzzle")
    assert state(panel)["title"] == "Guided solve 1"


def test_a_puzzle_whose_presses_lack_a_reading_is_guided_as_far_as_it_goes():
    panel = with_case(until="press 1", module_id=None)
    assert state(panel)["step"] == "presses" and "takes no presses" in words(panel)
    press(panel, "Inner")
    assert panel.sitting.attempt.moves == ()


def test_a_saved_bomb_opens_at_the_module_that_it_has_and_a_bad_file_changes_nothing():
    bomb, stages = run(FAC[0])
    panel = opened(SavedBomb(bomb, stages=stages))
    for size, content in ((1, b"{"), (MAX_SAVED_BYTES + 1, None)):
        do(panel, "file", size, file=content)
        assert "Nothing was changed" in state(panel)["options"]["refused"]
    press(panel, *(stage["press"] for stage in FAC[0]["expected"]), "Key")
    assert words(panel).startswith("Disarmed!")


def test_a_run_that_begins_after_a_known_press_is_judged_from_it():
    case = next(
        c for c in FAC if c["expected"][0]["press"] == "Right" and c["expected"][1]["figure"] == "B"
    )
    bomb, stages = run(case)
    game = practice.FacGame(bomb, iter(stages[1:]), last_press="Right", first_stage=2)
    assert game.press(case["expected"][1]["press"]).message == "Stage 2 is right."


@pytest.mark.parametrize(
    "damage",
    [
        {"module": []},
        {"help": "x"},
        {"number": "\ud800"},
        {"source": "own", "own": "{", "reading": -3},
    ],
)
def test_a_damaged_choice_gives_a_puzzle_or_a_way_to_one(damage):
    keep_as_version_1("guided:ucr:1:checked each line", damage)
    if not (panel := views.guided_solve()).sitting:
        assert said(panel)
        click(panel, "Take a numbered puzzle")
    assert state(panel)["step"] == "ciphers"


def test_play_waits_for_a_timed_press():
    panel, seen = views.play_ucr(), []
    for key in ("7", "7", "Matching digits", "Wait a second", "9"):
        press(panel, key)
        seen.append(divmod(state(panel)["module"]["seconds"], 60))
    assert seen == [(19, 57), (19, 57), (19, 55), (19, 54), (19, 49)]


def test_a_running_timer_writes_nothing():
    panel = views.play_ucr()
    for _ in range(5):
        do(panel, "tick")
    assert ">19:55<" in state(panel)["module"]["face"]
    assert learners_record().is_empty()


def test_in_play_nothing_explodes_a_press_can_be_taken_back_and_none_is_an_answer():
    panel = views.play_ucr()
    wrong = "Red" if presses_of(panel)[0].button != "Red" else "Blue"
    for _ in range(4):
        press(panel, "Outer" if wrong == "Red" else "Inner")
    assert state(views.play_ucr())["module"]["strikes"] == "4"
    for _ in range(4):
        click(panel, "Take back")
    make(panel, presses_of(panel))
    assert "with no strike" in words(panel)
    assert learners_record().answers() == []
    assert state(views.guided_solve())["step"] == "ciphers"


def test_in_play_only_progress_is_called_right():
    panel = views.play_fac()
    press(panel, "Key")
    assert said(panel).startswith("Not yet")
    for due in presses_of(panel):
        press(panel, due)
        assert state(panel)["said"]["tone"] == "good"
        click(panel, "Next stage")
        assert state(panel)["said"]["tone"] == "plain"
    press(panel, "Key")
    assert words(panel).startswith("Disarmed!")


def test_a_game_begun_on_paper_goes_on_with_more_help():
    panel = views.play_fac()
    first, second, *others = presses_of(panel)
    press(panel, first, "Next stage")
    choose(panel, help="checked each line")
    assert state(panel)["step"] == "Stage 2" and f"press the {first} nixie" in words(panel)
    write(panel, "stage 2 five_digits", "11111")
    assert "First finish" not in said(panel)
    press(panel, second, *others, "Key")
    assert words(panel).startswith("Disarmed!")


def test_a_game_says_that_it_needs_a_bomb():
    with pytest.raises(InputError, match="Bomb"):
        practice.UcrGame("3B 2H AB3DE4", WORKED_READING)


def test_the_conditions_are_skipped_only_at_the_second_enter():
    panel = with_case(until="alphabet")
    do(panel, "finish", line="conditions_met")
    assert state(panel)["step"] == "conditions" and said(panel).startswith("Nothing is ticked")
    do(panel, "finish", line="conditions_met")
    assert state(panel)["step"] == "alphabet"


def test_a_hint_puts_the_cursor_in_its_cell():
    panel = with_case(until="cipher 2")
    do(panel, "hint", line="cipher 2", text=ANSWERS["cipher 2"][:4] + "00")
    assert "letter 5" in said(panel) and state(panel)["said"]["cell"] == 4


def test_a_skipped_letter_is_suggested_only_where_one_fits():
    panel, text = with_case(until="cipher 2"), ANSWERS["cipher 2"]
    write(panel, "cipher 2", text[:3] + text[4:9])
    assert "may be missing" in said(panel)
    write(panel, "cipher 2", text[:3] + "000")
    assert said(panel) == "Not yet. Cell 4 is the first that is wrong."


def test_playfairs_slips_are_named_in_the_square_and_in_a_single_pair():
    panel = views.guided_solve(seed=2)
    while (due := panel.sitting.filling.due.name) != "cipher 4":
        write(panel, due)
    # The 10th letter is W. In the square, XR and AC are rectangles, which undo to SU and BS.
    write(panel, "cipher 4 Playfair C grid 1", "XSCOVHZQPYFABIETGKDJURMLW")
    assert "left the 10th letter in the square" in said(panel)
    for text in ("SUSB", "SUSBCCNXPNXSINVFIN"):
        write(panel, "cipher 4", text)
        assert "pair 2" in said(panel) and "swapped the letters" in said(panel)
