"""The pure sheet. Right answers come from the game's recorded cases."""

import pytest

from cases import FAC, FAULTS, UCR, puzzle, run, using
from disk_and_clock import keep_as_version_1
from ktane_lab import InputError, practice, ucr
from ktane_lab.coach.sheet import Task
from ktane_lab.coach.sheet_filling import Filling, Written, check_all, finish, show, write
from ktane_lab.my_work import version_1
from ktane_lab.my_work.kept import Kept
from sheets import answers_of

CASE = UCR[0]  # Alberti, Atbash, Myszkowski, ROT13, Columnar
ANSWERS = answers_of(CASE)


def filled(filling, texts):
    for name, text in texts.items():
        line = filling.lines[name]
        filling = finish(write(filling, line, text), line)
    return filling


def sheet(texts=(), help="checked each line", case=CASE, given=()):
    return filled(Filling(Task(*puzzle(case), given=frozenset(given)), help), dict(texts))


def up_to(name, answers=ANSWERS):
    return dict(list(answers.items())[: list(answers).index(name)])


def mark(filling, name):
    return filling.mark(filling.lines[name])


@pytest.mark.parametrize("help", ["checked each line", "checked at the end"])
@pytest.mark.parametrize("case", [*UCR[:25], FAULTS[0]], ids=lambda case: str(case["id"]))
def test_the_games_answers_fill_just_the_needed_lines(case, help):
    answers = answers_of(case)
    done = sheet(answers, help, case)
    assert done.finished
    assert [name for name, line in done.lines.items() if line.role == "needed"] == list(answers)
    assert all(len(line.cells) in (0, len(line.answer)) for line in done.lines.values())


@pytest.mark.parametrize("case", FAC[::40], ids=lambda case: str(case["id"]))
def test_the_games_stages_are_marked_right(case):
    bomb, stages = run(case)
    filling = Filling(
        Task(bomb, stages=stages, given=frozenset({"modifiers"})), "checked each line"
    )
    for number, expected in enumerate(case["expected"], 1):
        texts = {f"stage {number} {kind}": text for kind, text in expected.items()}
        filling = filled(
            filling, {name: text for name, text in texts.items() if name in filling.lines}
        )
    assert filling.finished


def test_a_wrong_line_has_its_first_wrong_cell_and_its_slip_but_not_the_answer():
    plain_rot13 = "KQMWKIDDSTAQUQGLHK"  # XDZJXVQQFGNDHDTYUX, moved 13 along A-Z
    found = mark(sheet(up_to("cipher 4") | {"cipher 4": plain_rot13}), "cipher 4")
    assert (found.state, found.cell) == ("wrong", 0)
    assert "A-Z" in found.slip.replace("–", "-")
    assert ANSWERS["cipher 4"] not in found.message


def test_reading_the_code_from_the_left_is_named():
    backwards = "Columnar, ROT13, Myszkowski, Atbash, Alberti"
    assert "left to right" in mark(sheet({"ciphers": backwards}), "ciphers").slip


def test_a_hint_waits_for_the_lines_above():
    found = mark(sheet({"cipher 4": "KQMWKIDDSTAQUQGLHK"}), "cipher 4")
    assert (found.state, found.cell, found.slip) == ("wrong", None, "")
    assert "ROT13" not in found.message


def test_an_unchecked_sheet_goes_on_from_what_was_written():
    texts = {"ciphers": "Caesar, Scytale", "pigpen": "A" * 18}
    filling = sheet(texts, "checked at the end")
    assert [s.label for s in filling.sections][3:8] == [
        "Value A", "Glyphs", "Caesar", "Scytale", "Cipher 3",
    ]  # fmt: skip
    assert filling.lines["cipher 1"].above == "A" * 18
    assert mark(filling, "ciphers").state == "open"
    checked = check_all(filling)
    assert (mark(checked, "ciphers").state, mark(checked, "pigpen").state) == ("wrong", "open")


@pytest.mark.parametrize(
    ("name", "reply", "state"),
    [
        ("press 1", "inner", "right"),
        ("press 1", "Inner page 3", "wrong"),
        ("press 1", "inner center, on page four", "right"),
        ("press 2", "outer", "right"),
        ("press 2", "Outer when the timer ends in 2", "right"),
        ("press 2", "outer at 42", "right"),
        ("press 3", "g", "right"),
        ("press 3", "banana", "unreadable"),
        ("cipher 5", "SCN OTP", "unreadable"),
    ],
)
def test_replies_as_they_are_worded(name, reply, state):
    assert mark(sheet(up_to(name) | {name: reply}), name).state == state


def test_columnars_grid_is_filled_downwards_under_its_digits():
    grid = sheet(up_to("cipher 5")).lines["cipher 5 Columnar grid 1"]
    assert "".join(grid.above) == "134265"
    assert grid.answer == ANSWERS["cipher 4"]
    assert grid.cells[:4] == [(0, 0), (1, 0), (2, 0), (0, 3)]


def test_given_and_shown_lines_are_settled_and_stay_so():
    filling = sheet(given={"ciphers", "alphabet", "keys", "pigpen"}, case=using("Caesar")[0])
    assert filling.due.name == "cipher 1"
    filling = filled(show(filling, filling.due), {"cipher 1": "X"})
    assert filling.due.name == "cipher 2"


def test_a_misread_or_unfinished_puzzle_is_refused():
    bomb, misread = puzzle(CASE, ciphertext="A" * 18)
    for task in (
        Task(bomb, misread),
        Task(bomb, ucr.Reading()),
        Task(bomb),
        Task(bomb, stages=[None]),
    ):
        with pytest.raises(InputError):
            _ = Filling(task, "checked each line").sections


def test_what_is_no_entry_is_passed_over():
    kept = {"a": 1, "b": ["x"], "c": [1, "typed"], "d": ["x", []], "e": ["\ud800", "typed"]}
    keep_as_version_1("sheet", kept)
    assert Kept("sheet", Written(), version_1.sheet).value.entries == {"e": ("?", "typed")}


def test_a_letter_left_out_lights_the_first_wrong_cell():
    alphabet = ANSWERS["alphabet"]
    short = sheet(up_to("alphabet") | {"alphabet": alphabet[:4] + alphabet[5:]})
    assert mark(short, "alphabet").cell == 4


def test_no_slip_needs_a_last_press_on_stage_1_or_blames_a_right_figure():
    made = practice.fac_puzzle(1)
    texts = {"five_digits": "98747", "modifiers": "314", "press": "left", "figure": "E"}
    start = Filling(Task(made.bomb, stages=made.stages), "checked each line")
    done = filled(start, {f"stage 1 {name}": text for name, text in texts.items()})
    assert mark(done, "stage 1 figure").state == "right"
    wrong = mark(done, "stage 1 press")
    assert (wrong.state, wrong.slip) == ("wrong", "")
    assert "last press" not in wrong.message
