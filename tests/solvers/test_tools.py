"""What the two solvers and the two mistake finders share: logs, files, drafts and Undo."""

from dataclasses import replace

import pytest

import defuser
from cases import DATA, FAC, UCR, puzzle, run
from desk import (
    answer_to,
    asked,
    buttons,
    choose,
    click,
    correct,
    download,
    enter,
    half_type,
    line,
    open_log,
    open_saved,
    option,
    orders,
    page,
    parts,
    places,
    presses,
    saved,
    state,
    text,
    whole_call,
)
from ktane_lab import SavedBomb, course, views
from made_up_logs import as_bytes, fac_lines, fac_round, ucr_lines, ucr_round

TOOLS = [views.ucr_solver, views.fac_solver, views.ucr_mistake_finder, views.fac_mistake_finder]
every_tool = pytest.mark.parametrize("make", TOOLS)
PRESSES = list(map(defuser.in_words, UCR[0]["expected"]["presses"]))


@pytest.fixture
def solver():
    return views.ucr_solver(*puzzle(UCR[0]))


@pytest.fixture
def stages():
    return views.fac_solver(*run(FAC[0]))


def with_id(cases, number):
    return next(case for case in cases if case["id"] == number)


def log_for(desk, lines=False):
    if desk.MODULE == "ucr":
        return as_bytes(ucr_lines(UCR[0], 1) if lines else ucr_round(UCR[0]))
    return as_bytes(fac_lines(FAC[0], 1) if lines else fac_round(FAC[0]))


def with_edgework(make, edgework):
    desk = page(make)
    assert correct(desk, "Edgework", edgework) == ""
    return desk


@every_tool
def test_a_page_opens_empty_and_gives_an_example_on_request(make):
    desk = page(make)
    assert "no edgework yet" in text(desk) and line(desk) == ""
    assert "This is an example" in text(click(desk, "Show me an example"))
    assert saved(desk).bomb
    assert "no edgework yet" in text(click(desk, "Undo"))


def test_arguments_are_the_starting_work_and_kept_work_comes_before_them(solver):
    assert presses(solver) == PRESSES and "example" not in text(solver)
    correct(solver, "Page 3: digits", "3142")
    assert saved(views.ucr_solver(*puzzle(UCR[0]))).readings == (puzzle(UCR[0], digits="3142")[1],)
    assert saved(views.ucr_solver(*puzzle(UCR[1]))).readings == (puzzle(UCR[1])[1],)
    assert asked(page(views.ucr_solver)) == "Page 1"


def test_a_wrong_answer_gets_a_message_stays_on_the_line_and_changes_nothing(solver):
    before = saved(solver)
    assert "17 of 18" in correct(solver, "Top screen", "KFWIOBGKIPIDXYEQZ")
    assert line(solver) == "KFWIOBGKIPIDXYEQZ"
    assert saved(click(solver, "Cancel")) == before


def test_a_needed_reading_that_is_taken_away_is_asked_for_again(solver):
    correct(solver, "Page 3: digits", "")
    assert (asked(solver), presses(solver)) == ("Page 3: digits", [])


def test_a_line_with_a_typo_is_not_written_over(solver):
    assert "PARALEL" in correct(solver, "Edgework", "3B 2H [Paralel] AB3DE4")
    click(solver, "+ Strikes")
    assert answer_to(solver, "Edgework") == "3B 2H [Paralel] AB3DE4"


@every_tool
def test_a_saved_file_passes_through_each_tool_whole(make):
    desk, content = page(make), (DATA / "saved-v1.json").read_bytes()
    open_saved(desk, content)
    assert saved(desk) == SavedBomb.from_json(content)


@pytest.mark.parametrize(
    ("which", "label"),
    [("solver", "Page 3: six"), ("solver", "Edgework"), ("stages", "3 055"), ("stages", "Edge")],
)
def test_half_typed_text_survives_download_and_upload(which, label, request):
    desk = request.getfixturevalue(which)
    half_type(click(desk, label), "x")
    content = download(desk)
    open_saved(click(desk, "New bomb"), content)
    assert answer_to(desk, label) == "x"


def test_a_reload_goes_back_to_the_line_that_was_typed_last():
    desk = page(views.ucr_solver)
    for label, typing in [("Page 1", "XL"), ("Edgework", "6B 5"), ("Page 1", "XLI")]:
        half_type(click(desk, label), typing)
    again = page(views.ucr_solver)
    assert (asked(again), line(again), answer_to(again, "Edgework")) == ("Page 1", "XLI", "6B 5")


def test_a_damaged_file_leaves_the_work_as_it_was(solver):
    before = download(solver)
    assert "damaged" in open_saved(solver, before[:-40])
    assert download(solver) == before


def test_a_log_fills_the_solver_and_hides_the_answer_until_asked():
    solver = page(views.ucr_solver)
    open_log(solver, as_bytes(ucr_round(UCR[2]) + ucr_round(UCR[1]), "\r\n"))
    assert answer_to(solver, "Top screen") == UCR[1]["module"]["ciphertext"]
    assert "✓ same" in text(solver)
    assert "differs" not in text(solver)
    assert "SCN" not in str(state(solver)["side"]) and presses(solver) == []
    assert "Cyan when the timer ends in 3" in presses(click(solver, "Show the answer"))
    click(click(solver, "the game's log"), "Bomb 1,")
    assert (saved(solver).bomb.serial, presses(solver)) == (UCR[2]["bomb"]["serial"], [])


def test_a_log_too_big_for_the_button_is_read_by_its_path(solver, tmp_path):
    assert "Give its path" in open_log(solver, b"", size=25 * 2**20)
    assert "Nothing was changed" in enter(solver, str(tmp_path / "Player.log"))
    (tmp_path / "Player.log").write_bytes(as_bytes(ucr_round(UCR[1])))
    enter(solver, str(tmp_path / "Player.log"))
    click(solver, "Start afresh")
    assert saved(solver).bomb.serial == UCR[1]["bomb"]["serial"]


def test_a_log_marks_the_users_own_stages(stages):
    correct(stages, "2 424478", "424479 coo 05 6 cyan")
    open_log(stages, as_bytes(fac_round(FAC[0])))
    assert (text(stages).count("✓ same"), text(stages).count("✗ differs")) == (9, 1)
    assert "Right" not in text(stages)


def test_the_mistake_finders():
    finder = views.ucr_mistake_finder(*puzzle(UCR[0]), key_b="PART")
    assert "Sat in May" in text(finder)
    assert "FAIL" not in text(finder)
    assert "It should be FAIL" in text(click(finder, "Show the answer"))
    correct(finder, "Key B", "")
    correct(finder, "Presses", "inner page 4, outer on 3")
    assert "press 2" in text(finder)

    bomb, stages = run(FAC[0])
    finder = views.fac_mistake_finder(replace(bomb, ignored=None), stages[0], five_digits="20139")
    assert "from the right" in text(finder)
    open_log(finder, as_bytes(fac_round(FAC[0])))
    assert "✗ differs" in text(finder)


def test_a_rule_seed_stays_in_view_until_it_is_taken_away():
    stages = page(views.fac_solver)
    correct(stages, "Edgework", "RuleSeed:77 // 5B 3H JI8BF3")
    correct(stages, "Edgework", "2B 1H BB2BB2")
    assert "rule seed 77" in text(stages, "bar")
    choose(stages, rule_seed="")
    assert saved(stages).bomb.rule_seed is None


def test_another_bombs_log_does_not_inherit_a_files_stages(solver):
    open_saved(solver, (DATA / "saved-v1.json").read_bytes())
    open_log(solver, as_bytes(ucr_round(UCR[1])))
    assert saved(click(solver, "Start afresh")).stages == ()


def test_a_mistyped_strike_counter_in_a_file_gives_no_press():
    bomb, reading = puzzle(UCR[77])
    solver = views.ucr_solver(bomb, reading)
    correct(solver, "Page 2", "Roman 2")
    open_saved(solver, download(solver).replace(b'"II"', b'"2 or 3"'))
    assert (asked(solver), line(solver), presses(solver)) == ("Page 2", "2 or 3", [])


@every_tool
def test_a_log_without_edgework_is_added_only_when_asked_and_spoils_nothing(make):
    desk = with_edgework(make, "6B 5H PN8DF4")
    choose(
        desk, **{"modules": "UCR, Wires x3"} if desk.MODULE == "ucr" else {"modules_in_all": "4"}
    )
    before = saved(desk)
    open_log(desk, log_for(desk, lines=True))
    assert "Is this log of your bomb?" in text(desk)
    assert saved(desk) == before
    after = saved(click(desk, "Add it to my bomb"))
    typed = replace(before.bomb, month=None, weekday=None)  # The date was only the clock's.
    assert typed.to_dict().items() <= after.bomb.to_dict().items()


@every_tool
def test_another_bombs_log_waits_and_undo_puts_it_away(make):
    desk = with_edgework(make, "1B 1H ZZ9ZZ9")
    before = text(desk), saved(desk)
    open_log(desk, log_for(desk))
    assert "another bomb" in text(desk)
    assert saved(desk) == before[1]
    assert saved(click(desk, "Start afresh")).bomb.serial != "ZZ9ZZ9"
    click(click(desk, "Undo"), "Undo")
    assert (text(desk), saved(desk)) == before


@every_tool
def test_a_file_with_no_bomb_says_what_a_log_looks_like(make):
    desk = page(make)
    assert "no bomb was found" in open_log(desk, log_for(desk).decode().encode("utf-16"))
    assert "Library/Logs/Unity/Player.log" in text(desk)


def test_a_misread_glyph_stays_beside_the_logs(solver):
    correct(solver, "Top screen", "KEWIOBGKIPIDXYEQZO")
    open_log(solver, log_for(solver))
    assert answer_to(solver, "Top screen") == "KEWIOBGKIPIDXYEQZO"
    assert "Top screen: the log has KFWIOBGKIPIDXYEQZO" in text(solver)


def test_a_blank_page_2_is_an_answer_which_a_log_leaves_alone():
    solver = with_edgework(views.ucr_solver, "6B 5H PN8DF4")
    correct(solver, "Page 2", "-")
    open_log(solver, log_for(solver))
    assert answer_to(solver, "Page 2") == "blank"
    assert "Page 2: the log has 2" in text(solver)


def test_the_few_glyphs_that_were_asked_for_agree_with_a_logs_whole_string():
    solver = page(views.ucr_solver)
    case = next(c for c in UCR if any(x.startswith("Page 4: s") for x in whole_call(solver, c)))
    open_log(solver, as_bytes(ucr_round(case)))
    assert "✓ same" in text(solver) and "Page 4: string" in text(solver)
    assert "the log has" not in text(solver)


@every_tool
def test_work_comes_back_in_a_new_panel_and_two_open_at_once_both_keep_theirs(make):
    first, second = make(), make()
    correct(first, "Edgework", "1B 1H AA1AA2")
    correct(second, "Edgework", "2B 1H BB2BB2")
    correct(first, "Edgework", "1B 1H AA1AA1")
    later = page(make)
    assert saved(later).bomb.serial == "AA1AA1"
    click(later, "Earlier work")
    click(later, next(label for label, *_ in buttons(later) if "BB2BB2" in label))
    assert saved(later).bomb.serial == "BB2BB2"


@every_tool
def test_after_new_bomb_nothing_is_said_to_be_brought_back_but_it_is_among_the_earlier_work(make):
    with_edgework(make, "2B 1H BB2BB2")
    desk = page(make)
    assert "has been brought back" in text(desk)
    click(desk, "New bomb")
    later = page(make)
    assert "brought back" not in text(later)
    assert "BB2BB2" in text(click(later, "Earlier work"), "dialog")


def test_a_folder_that_cannot_be_written_gives_a_notice_and_the_solver_still_works(my_work):
    solver = page(views.ucr_solver)
    enter(solver, "XLIX")
    my_work.rename(my_work.with_name("moved"))
    my_work.write_text("a file in the way")
    whole_call(solver, UCR[0])
    assert "not being kept" in text(solver)
    assert presses(solver) == PRESSES


def test_a_solver_hands_its_puzzle_to_the_finder(solver):
    [order] = orders(solver, "Check my own working")
    assert order["go_to"] == "../practice/03-find-my-mistake.ipynb"
    finder = page(views.ucr_mistake_finder)
    assert (asked(finder), line(finder)) == ("Final text", "")
    enter(finder, UCR[0]["expected"]["steps"][-1]["output"])
    assert "Nothing that you gave is wrong" in text(finder)


def test_the_stages_are_handed_to_their_own_finder(stages):
    [order] = orders(stages, "Check my own working")
    assert order["go_to"] == "../fac/07-find-my-mistake.ipynb"
    finder = page(views.fac_mistake_finder)
    enter(finder, FAC[0]["expected"][-1]["press"])
    assert "Checking stage 10" in text(finder) and "Nothing that you gave is wrong" in text(finder)
    assert asked(page(views.ucr_mistake_finder)) == "Page 1"


def test_the_finder_asks_for_the_puzzle_and_never_blames_a_puzzle_on_the_learner():
    finder, case = page(views.ucr_mistake_finder), with_id(UCR, 5)
    correct(finder, "Date", defuser.ucr_answer(case, "Date"))
    while (label := asked(finder)) != "Final text":
        assert "wrong item" not in text(finder)
        enter(finder, defuser.ucr_answer(case, label, places(finder)))
    enter(finder, case["expected"]["steps"][-1]["output"])
    assert "Nothing that you gave is wrong" in text(finder)
    correct(click(finder, "See or correct the puzzle"), "Top screen", "A" * 18)
    assert "wrong item" not in text(finder)
    assert "cannot be judged yet" in text(finder)


def test_typing_in_an_example_replaces_one_answer_and_answering_erases_no_working():
    finder = click(page(views.ucr_mistake_finder), "Show me an example")
    for label, written in [("2", "RIRDWFSYLHSYOBDBNS"), ("1", "RSOIYBRLDDHBWSNFYS")]:
        assert (asked(finder), line(finder)) == (f"After cipher {label}", "")
        enter(finder, written)
    assert answer_to(finder, "Final text") == "YVO BMU VWX AVI XHL MEV"
    assert (saved(finder).bomb, saved(finder).readings) == (course.BOMB, (course.READING,))
    # The script selects the text of a correction, so that typing does not land inside it.
    assert state(click(finder, "Final text"))["question"]["is_a_correction"]


def test_each_answer_is_one_step_of_undo_which_always_runs_backwards():
    solver = page(views.ucr_solver)
    for numeral in ("X", "XX", "XXX"):
        correct(solver, "Page 1", numeral)
    assert answer_to(click(solver, "Undo"), "Page 1") == "XX"
    correct(solver, "Page 1", "L")
    assert [answer_to(click(solver, "Undo"), "Page 1") for _ in range(3)] == ["XX", "X", ""]
    assert not state(solver)["can_undo"]


def test_following_the_manual_is_saved_and_cleared(stages):
    choose(stages, rules_to_follow="manual")
    content = download(stages)
    assert option(click(stages, "New bomb"), "Rules to follow") in ("", "game")
    open_saved(stages, content)
    assert option(stages, "Rules to follow") == "manual"


def test_one_wrong_option_changes_none_of_them(stages):
    before = saved(stages)
    assert "Nothing was changed. First stage" in choose(stages, rule_seed="14", first_stage="x")
    assert saved(stages) == before


def test_a_needy_count_goes_with_the_name_that_gave_it(solver):
    choose(solver, modules="UCR, Knob")
    open_saved(solver, download(solver))
    choose(solver, modules="UCR")
    assert saved(solver).bomb.needy == 0


@every_tool
@pytest.mark.parametrize(
    "typed",
    ["<img src=x onerror=a()>", "9" * 30_000, "-" + " " * 19_000 + "1", "\ud83d"],
    ids=["markup", "long", "spaces", "half an emoji"],
)
def test_odd_text_on_any_line_stays_text_and_the_work_is_still_kept(make, typed):
    desk = click(page(make), "Show me an example")
    for label in [label for label, action, _ in buttons(desk) if action == "open"][:5]:
        enter(click(desk, label), typed)
        assert "<img" not in "".join(part["markup"] for part in parts(desk))
        assert "<img" not in desk._repr_mimebundle_()["text/html"]
        assert len(state(desk)["refused"]) < 400
        assert make().work == desk.work
        click(desk, "Show me an example")


def test_a_saved_picture_of_a_tool_says_so_first():
    still = views.fac_solver(course.BOMB, course.STAGES)._repr_mimebundle_()["text/html"]
    assert still.index("only a picture") < still.index("983033")
