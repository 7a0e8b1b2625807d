from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cases import FAULTS, UCR, WORKED_BOMB, WORKED_READING, load, puzzle, using
from ktane_lab import Bomb, InputError, ciphers, ucr
from ktane_lab.bomb.modules import NAMED_MODULES
from ktane_lab.seeded import SeededRandom
from ktane_lab.ucr import cipher_setup, tables


def test_all_1000_game_cases_in_every_field():
    assert len(UCR) == 1000
    for case in UCR:
        assert ucr.solve(*puzzle(case)).to_dict() == case["expected"], case["id"]


@pytest.mark.parametrize("case", FAULTS, ids=lambda case: case["id"])
def test_the_games_columnar_fault_is_rescued(case):
    solution = ucr.solve(*puzzle(case))
    assert solution.to_dict() == case["expected"]
    assert "Columnar fault" in str(solution)


def test_the_printed_tables():
    printed = load("ucr-printed-tables.json")
    assert list(tables.TABULA_RECTA) == printed["tabula_recta"]
    rows = [
        None if x == 6 else cipher_setup.affine(x, ciphers.ALPHABET).encrypt(ciphers.ALPHABET)
        for x in range(13)
    ]
    assert rows == printed["affine_table"]
    assert len(tables.PASSAGE) == 13 * 26
    assert len(ucr.INSTRUCTIONS) == 28


def test_the_worked_puzzle_in_words():
    solution = ucr.solve(WORKED_BOMB, WORKED_READING)
    assert [str(press) for press in solution.presses] == [
        "Red",
        "Outer Center",
        "Yellow",
        "Inner Center when the two seconds digits match",
        "Outer Center",
        "Inner Center when the timer ends in 7",
    ]
    assert "No modules were listed" in solution.notes[0]


@pytest.mark.parametrize("field", [*UCR[0]["module"], "month", "weekday", "solved"])
def test_a_missing_item_is_named_or_was_not_needed(field):
    outcomes = set()
    for case in UCR[:80]:
        bomb = Bomb(**{k: v for k, v in case["bomb"].items() if k not in (field, "strikes")})
        reading = ucr.Reading(**{k: v for k, v in case["module"].items() if k != field})
        try:
            solution = ucr.solve(bomb, reading)
        except InputError as error:
            outcomes.add(error.field)
            continue
        assert solution.to_dict()["instructions"] == case["expected"]["instructions"]
        assert solution.to_dict()["presses"] == (
            None if solution.missing else case["expected"]["presses"]
        )
        outcomes.add(solution.missing)
    assert outcomes - {None} == {field}


def test_only_the_readings_that_the_ciphers_need():
    case = UCR[0]  # Alberti, Atbash, Myszkowski, ROT13, Columnar
    bomb, reading = puzzle(
        case, word=None, base24=None, word_search=None, substitutions=None, pigpen_on_top=None
    )
    assert ucr.solve(replace(bomb, month=None), reading).to_dict() == case["expected"] | {
        "key_a": None,
        "key_b": None,
    }


def test_gibberish_is_reported_with_its_working_and_never_pressed():
    solution = ucr.solve(*puzzle(UCR[0], ciphertext="A" * 18))
    record = solution.to_dict()
    assert (record["instructions"], record["presses"], len(record["steps"])) == (None, None, 5)
    assert "not six instructions" in solution.problem


def test_the_manuals_rules_differ_only_where_a_note_says_so():
    differing = set()
    for case in UCR[:300]:
        game, manual = (
            ucr.solve(*puzzle(case), rules=rules)
            if rules == "game"
            else ucr.solver.solve_so_far(*puzzle(case), rules)
            for rules in ("game", "manual")
        )
        if game.to_dict() != manual.to_dict():
            differing.add(case["id"])
            assert "manual" in " ".join(game.notes)
    assert {3, 16} <= differing
    assert "X mod 13" in str(ucr.solve(*puzzle(UCR[43])))


def test_by_the_manual_first_digit_9_undoes_the_rot13_and_0_discards():
    def alphabet(serial):
        return ucr.modified_alphabet(Bomb(serial, 2, 2, plates=[["RCA"]]), "manual").value

    assert alphabet("AB9KE4") == "EVWXYZABCDFGHIJKLMNOPQRSTU"
    assert alphabet("AB0KE4") == ciphers.ALPHABET


@given(
    st.integers(0, 10**6),
    st.lists(st.sampled_from(list(NAMED_MODULES)), max_size=6),
    st.sampled_from(["game", "manual"]),
)
def test_the_alphabet_stays_a_permutation(seed, modules, rules):
    for change in ucr.modified_alphabet(
        SeededRandom(seed, "test").bomb(modules=modules), rules
    ).changes:
        assert "".join(sorted(change.letters)) == ciphers.ALPHABET


def test_needy_modules_count_towards_31_but_not_as_unsolved():
    bomb = replace(WORKED_BOMB, module_count=31, needy=3)
    assert ucr.value_a(bomb).value == -4
    assert ucr.presses_for("PCR PCG PCB SCC SCM FIN", bomb, WORKED_READING)[5].press.seconds[0] == 4


def test_a_label_both_lit_and_unlit_is_unlit_for_value_x():
    assert ucr.value_x(Bomb("AB3DE4", lit=["SIG"], unlit=["SIG"])).value == 10


def test_named_modules_with_a_total_are_as_good_as_the_whole_list():
    for case in UCR[:100]:
        bomb, reading = puzzle(case)
        short = replace(
            bomb,
            modules=[m for m in bomb.modules if m in NAMED_MODULES],
            module_count=len(bomb.modules),
        )
        assert ucr.solve(short, reading).to_dict() == case["expected"]


@pytest.mark.parametrize(
    ("number", "fixed", "broken"),
    [(0, "", ""), (4, "IV", "IIII"), (9, "IX", "VIIII"), (49, "XLIX", "XXXXVIIII")],
)
def test_numerals(number, fixed, broken):
    assert (ucr.roman(number), ucr.roman(number, broken=True)) == (fixed, broken)
    assert {
        ucr.Reading(strike_counter=typed).strike_counter
        for typed in (fixed, broken.lower(), f" {number}")
    } == {number}


def test_a_reading_as_typed():
    module = using("Four Square")[0]["module"]
    typed = {
        name: f" {value[:2]}\u00a0{value[2:]}\n".lower()
        for name, value in module.items()
        if isinstance(value, str)
    }
    typed |= {
        "cipher_code": f"={module['cipher_code']}=",
        "buttons": "".join(colour[0] for colour in module["buttons"].values()),
        "substitutions": "\r\n".join(module["substitutions"]),
        "pigpen_on_top": "Yes" if module["pigpen_on_top"] else "n",
    }
    clean = ucr.Reading(**module)
    assert ucr.Reading(**module | typed) in {clean}
    assert ucr.Reading(**clean.to_dict()) == clean


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("ciphertext", "A" * 17, "17 letters; expected 18"),
        ("ciphertext", "A" * 17 + "0", "'0'"),
        ("digits", "1352", "gap"),
        ("module_id", "IIX", "neither fixed"),
        ("arabic_pages", 3, "0 to 2"),
        ("cipher_code", "573A", "has 4"),
        ("cipher_code", "573AG", "'G'"),
        ("base24", "EMADEGO", "'O'"),
        ("word_search", "VICTER", "did you mean VICTOR"),
        ("buttons", "G Y R M B Pink", "Pink"),
        ("buttons", "GYRMBB", "Blue is repeated and Cyan is missing"),
        ("substitutions", ["A" * 18], "five"),
    ],
)
def test_bad_readings(field, value, cause):
    with pytest.raises(InputError, match=f"^{field}: .*{cause}"):
        ucr.Reading(**{field: value})


def test_a_list_of_only_named_modules_is_said_to_be_taken_as_the_whole_bomb():
    bomb = replace(WORKED_BOMB, modules=["UCR"], module_count=None, solved=0)
    assert "taken to be the whole bomb" in str(ucr.solve(bomb, WORKED_READING))


def test_a_dictionary_in_place_of_a_reading():
    with pytest.raises(InputError, match=r"reading: expected ucr\.Reading"):
        ucr.solve(WORKED_BOMB, UCR[0]["module"])
