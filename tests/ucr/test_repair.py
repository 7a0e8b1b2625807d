from dataclasses import replace

import pytest

from cases import FAULTS, UCR, puzzle, using
from ktane_lab import InputError, ucr
from ktane_lab.bomb.modules import NAMED_MODULES

pytestmark = pytest.mark.slow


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


def test_a_repair_that_needs_an_unread_string_asks_for_it():
    case = UCR[95]
    misread = case["module"]["ciphertext"][:17] + "W"
    with pytest.raises(InputError, match=r"string 3 of page 4 .*glyph 18 is probably X") as asked:
        ucr.repair(*puzzle(case, ciphertext=misread, substitutions=None))
    assert asked.value.field == "substitutions"
    third_only = [None, None, case["module"]["substitutions"][2], None, None]
    assert repaired(case, *puzzle(case, ciphertext=misread, substitutions=third_only))


def first_spoilt(cases, field, spoil):
    """The first case, with its misread puzzle, whose text this misreading really spoils."""
    misread = ((case, *puzzle(case, **{field: spoil(case["module"][field])})) for case in cases)
    return next(found for found in misread if ucr.solve(*found[1:]).presses is None)


@pytest.mark.parametrize(("a", "b"), [(0, 1), (3, 4), (0, 4), (1, 3)])
def test_two_characters_of_the_code_exchanged(a, b):
    def exchanged(code):
        return code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :]

    assert repaired(*first_spoilt(UCR, "cipher_code", exchanged))


@pytest.mark.parametrize(
    ("cipher", "field", "spoil"),
    [
        ("Atbash", "cipher_code", lambda code: code[::-1]),
        ("Atbash", "cipher_code", lambda code: f"={code[:2]}{code[3:]}="),
        ("Playfair A", "base24", swapped),
        ("Monoalphabetic", "word", swapped),
        ("Alberti", "pigpen12", swapped),
        ("Four Square", "substitutions", lambda strings: strings[1:] + strings[:1]),
    ],
)
def test_a_reading_out_of_order(cipher, field, spoil):
    assert repaired(*first_spoilt(using(cipher), field, spoil))


@pytest.mark.parametrize(
    ("order", "said"),
    [
        ("N NE SE S SW NW", "read clockwise from N,"),
        ("SW NW N NE SE S", "read clockwise from SW,"),
        ("NE N NW SW S SE", "read counter-clockwise from NE,"),
        ("N NW SW S SE NE", "read counter-clockwise from N,"),
    ],
)
def test_buttons_read_from_the_wrong_place(order, said):
    case = using("Anagram Shuffler")[0]
    colours = [case["module"]["buttons"][position] for position in order.split()]
    found = repaired(case, *puzzle(case, buttons=colours))
    assert any(said in c.sentence and c.reading == puzzle(case)[1] for c in found)


@pytest.mark.parametrize("number", range(len(FAULTS)))
def test_a_wrong_glyph_where_the_columnar_fault_struck_too(number):
    case = FAULTS[number]
    text = case["module"]["ciphertext"]
    misread = text[:number] + first_changed(text[number:])
    assert repaired(case, *puzzle(case, ciphertext=misread))


def test_two_characters_of_the_serial_swapped():
    bomb, reading = puzzle(UCR[0])
    assert repaired(UCR[0], replace(bomb, serial="PN8FD4"), reading)
