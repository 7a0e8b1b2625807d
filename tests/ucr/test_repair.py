from dataclasses import replace

import pytest

from cases import UCR, puzzle, using
from ktane_lab import InputError, ucr
from ktane_lab.bomb.modules import NAMED_MODULES


def repaired(case, bomb, reading):
    assert ucr.solve(bomb, reading).presses is None
    candidates = ucr.repair(bomb, reading)
    assert all(ucr.solve(c.bomb, c.reading) == c.solution for c in candidates)
    return [c for c in candidates if c.solution.to_dict()["presses"] == case["expected"]["presses"]]


def test_a_right_reading_needs_no_repair():
    assert ucr.repair(*puzzle(UCR[0])) == []


def test_a_missed_dot_comes_first():
    bomb, reading = puzzle(UCR[0], ciphertext="KEWIOBGKIPIDXYEQZO")
    best = ucr.repair(bomb, reading)[0]
    assert best.reading == puzzle(UCR[0])[1]
    assert best.sentence.startswith("glyph 2 is probably F, not E: look for a dot")


def test_rival_repairs_say_which_glyph_settles_it():
    candidates = ucr.repair(*puzzle(UCR[786], ciphertext="WBYACVWPQQEVKBLMCB"))
    assert len({c.solution.presses for c in candidates}) > 1
    assert "glyph 8 would settle it" in candidates[0].sentence


def swapped(text):
    return text[1] + text[0] + text[2:]


def first_changed(text):
    return ("B" if text[0] == "A" else "A") + text[1:]


@pytest.mark.parametrize(
    ("cipher", "field", "spoil"),
    [
        ("Atbash", "ciphertext", swapped),
        ("Atbash", "arabic_pages", lambda pages: pages + 1),
        ("Atbash", "cipher_code", first_changed),
        ("Playfair A", "base24", first_changed),
        ("Monoalphabetic", "word", first_changed),
        ("Alberti", "pigpen12", first_changed),
        ("Columnar", "digits", swapped),
        ("Autokey", "word_search", lambda word: "HOTEL"),
        ("Anagram Shuffler", "pigpen_on_top", lambda given: not given),
        (
            "Four Square",
            "substitutions",
            lambda strings: [s[0] + first_changed(s[1:]) for s in strings],
        ),
    ],
)
def test_one_wrong_reading(cipher, field, spoil):
    case = using(cipher)[0]
    assert repaired(case, *puzzle(case, **{field: spoil(case["module"][field])}))


@pytest.mark.parametrize(
    ("cipher", "wrong"),
    [
        ("Playfair B", lambda b: {"weekday": "Tue" if b.weekday == "Mon" else "Mon"}),
        ("Atbash", lambda b: {"serial": b.serial[:5] + "7"}),
        ("Atbash", lambda b: {"batteries": b.batteries + 1}),
        ("Atbash", lambda b: {"lit": ["BOB"]}),
        ("Atbash", lambda b: {"plates": [[]]}),
        ("Atbash", lambda b: {"modules": [*b.modules[:-1], "Blue Arrows"]}),
    ],
)
def test_one_wrong_piece_of_edgework(cipher, wrong):
    case = using(cipher)[0]
    bomb, reading = puzzle(case)
    assert repaired(case, replace(bomb, **wrong(bomb)), reading)


def test_a_misread_code_that_asks_for_an_unread_item():
    assert (
        ucr.repair(*puzzle(UCR[0], cipher_code="7486B", word_search=None))[0].reading.cipher_code
        == "7486F"
    )
    with pytest.raises(InputError, match="digits: missing"):
        ucr.repair(*puzzle(UCR[0], digits=None))


def test_a_module_count_just_short_of_31():
    bomb, reading = puzzle(UCR[106])
    short = replace(bomb, modules=[m for m in bomb.modules if m in NAMED_MODULES], module_count=30)
    assert repaired(UCR[106], short, reading)
