"""Input as it is said and typed gives what clean input gives, or a question."""

import random

import pytest

from ktane_lab import Bomb, InputError, practice, ucr
from ktane_lab.bomb.modules import UCR, read_modules, write_modules
from ktane_lab.bomb.reading.listing import Verbatim
from ktane_lab.exercises.questions import Question
from ktane_lab.fac import Stage


def modules(typed, **more):
    return Bomb("AB3DE4", modules=typed, **more).modules


@pytest.mark.parametrize(
    "typed",
    ["1 UCR\n2 Wires\n3 Maze\n4 Memory", "1 UCR, 2 Wires, 3 Maze", ["1 UCR", "2 Wires", "3 Maze"],
     "(1) UCR, (2) Wires, (3) Maze", "one UCR, two Wires, three Maze", "UCR 1, Wires 2, Maze 3"],
)  # fmt: skip
def test_counts_that_run_up_from_one_are_asked_about(typed):
    with pytest.raises(InputError, match="number the list, or count copies"):
        modules(typed)


@pytest.mark.parametrize(
    ("typed", "total"),
    [("1. UCR\n2. Wires\n3. Maze", 3), ("1) UCR, 2) Wires, 3) Maze", 3), ("1.UCR 2.Wires 3.Maze", 3),
     ("1. UCR 2. Wires 3. Maze", 3), ("1x UCR, 2 x Wires, 3x Maze", 6), ("1 UCR, 3 Wires, 2 Maze", 6),
     ("UCR, a couple of Wires", 3), ("UCR, 3 others", 4), ("UCR, 3 other modules", 4)],
)  # fmt: skip
def test_plain_numbering_and_plain_counts(typed, total):
    assert len(modules(typed)) == total


@pytest.mark.parametrize(
    "filler",
    [", etc.", " etc", ", ...", "…", ", a few more", " and a few more", ", and so on", " and others",
     ", several Wires", ", some other modules", ", the rest", ", a couple more"],
)  # fmt: skip
def test_a_filler_needs_the_total(filler):
    with pytest.raises(InputError, match="give the total"):
        modules(f"UCR, Maze{filler}")
    assert modules(f"UCR, Maze{filler}", module_count=11) == ("Maze", UCR)


def test_any_saved_names_are_written_so_that_they_read_back():
    chance = random.Random(1)
    pieces = ['"', '"', "\\", ",", " ", "q", "Maze", "1 ", "2 ", "3 ", " x2", "etc.", "..."]
    for _ in range(500):
        names = ["".join(chance.choices(pieces, k=chance.randint(1, 5))) for _ in range(3)]
        saved = modules([Verbatim(name) for name in [*names, names[0]] if name.strip()])
        assert read_modules("modules", write_modules(saved)) == saved


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("HJK", "B = HJK", "B = HJL"),
        ("HJK", "hotel juliet kilo, I think", "hotel juliet lima"),
        ("HOTEL", "hotel", "india"),
        ("A", "alpha", "bravo"),
        (["Redefence", "Caesar"], "Redefense, Ceasar", "Ceasar, Redefense"),
        (["Green", "Outer", "Cyan"], "1 green 2 outer on 7 3 cyan", "1 green 2 inner 3 cyan"),
        ("Left", "left I think", "maybe right?"),
        (3, "3, I think", "probably 4"),
    ],
)
def test_a_reply_as_it_is_said(answer, right, wrong):
    assert Question("?", answer).check(right)
    assert not Question("?", answer).check(wrong)


@pytest.mark.parametrize("step", practice.DRILLS)
def test_an_unreadable_reply_is_never_a_wrong_answer(step):
    question = practice.drill(step, 3).question
    for reply in ("???", "I don't know", "%1.5%" if step != "Five digits" else "pink"):
        with pytest.raises(InputError):
            question.check(reply)


@pytest.mark.parametrize(
    ("field", "said", "clean"),
    [
        ("cipher_code", "5 7 3 alpha 1", "573A1"),
        ("cipher_code", "=five seven tree=", "573__"),
        ("base24", "one kilo mike niner double alpha 0", "1KM9AA0"),
        ("word", "QUEBEC", "QUEBEC"),
        ("word", "hotel oscar tango echo lima sierra", "HOTELS"),
        ("word_search", "hotel", "HOTEL"),
        ("word_search", "india november delta india alpha", "INDIA"),
        ("ciphertext", "x-ray yankee zulu " * 6, "XYZ" * 6),
        ("ciphertext", "ZEE ABC " * 3, "ZEEABC" * 3),
        ("module_id", "27.", 27),
        ("buttons", "N red NE green SE blue S cyan SW magenta NW yellow", "YRGBCM"),
        ("buttons", "red north, G at north-east, B SE, C S, M south west, Y NW", "YRGBCM"),
    ],
)
def test_a_reading_as_it_is_said(field, said, clean):
    assert ucr.Reading(**{field: said}) == ucr.Reading(**{field: clean})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: ucr.Reading(ciphertext="alpha bravo echo kilo"), "has 4 letters"),
        (lambda: ucr.Reading(buttons="N red N green SE B S C SW M NW Y"), "once"),
        (lambda: ucr.Reading(digits="1"), "has 1 digit;"),
        (lambda: Stage("4", "OGC", "red", 3, "21"), "has 1 digit;"),
        (lambda: Bomb.parse("AB3DE4 1 plate: [DVI] [RCA]"), "says 1 plate but"),
        (lambda: Bomb("AB3DE4", 1, 2), "1 battery does not fit"),
        (lambda: Bomb.parse("AB3DE4, 3 in 2, 2 D"), "2 AA and 1 D make 3 batteries"),
    ],
)
def test_a_refusal_counts_in_good_english(make, cause):
    with pytest.raises(InputError, match=cause):
        make()


def test_a_stage_as_it_is_said():
    stage = Stage("482650", "OGG", "red", 3, "21")
    assert Stage.parse("482650 OGG right nixie 1 left nixie 2 gear red 3") == stage
    assert Stage.parse("482650 orange double green 2 1 3 red") == stage
    assert Stage.parse("482650 all green 2 1 3 red").cylinders == ("Green",) * 3
    display = "four hundred and eighty-two thousand six hundred and fifty"
    for nixies in ("two and one", ["two", "one"]):
        assert Stage(display, "orange double green", "red", "three.", nixies) == stage


@pytest.mark.parametrize(
    ("said", "clean"),
    [("BOB* CAR", "*BOB CAR"), ("both BOB and CAR lit", "*BOB *CAR"), ("3 in 2 1 D", "3B 2H"),
     ("both BOB and CAR are unlit", "BOB CAR"), ("3 in 2, 2 AA", "3B 2H")],
)  # fmt: skip
def test_edgework_as_it_is_said(said, clean):
    assert Bomb.parse(f"AB3DE4, {said}") == Bomb.parse(f"AB3DE4 {clean}")
