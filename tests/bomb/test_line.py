import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cases import FAC, UCR, load
from ktane_lab import Bomb, InputError
from ktane_lab.bomb.reading import line as bomb_line

LINES = load("edgework.jsonl")
EDGEWORK = ("serial", "batteries", "holders", "lit", "unlit", "plates")


@pytest.mark.parametrize("case", LINES, ids=lambda case: case["bomb"]["serial"])
def test_lines_as_players_write_them(case):
    text = case["text"]
    for variant in (
        text,
        text.lower(),
        text.upper(),
        text.replace(" ", "\u00a0 "),
        text.replace("\n", "\r\n") + "\r\n",
        text.replace("\n", " "),
    ):
        assert Bomb.parse(variant) == Bomb(**case["bomb"])


@pytest.mark.parametrize(
    ("line", "same_as"),
    [
        ("100IN5 2 in 1", "2B 1H 100IN5"),
        ("Lit: FRK/MSA AB3DE4", "*FRK *MSA AB3DE4"),
        ("BOB lit CAR unlit AB3DE4", "*BOB CAR AB3DE4"),
        ("BOB (lit) CAR (unlit), the serial number is AB3DE4", "*BOB CAR AB3DE4"),
        ("3 batteries (2 AA, 1 D), Ports: (none), AB3DE4", "3B 2H AB3DE4"),
        ("Batteries: 2 (1 holder)\nLit: -\nUnlit:\nSerial: AB3DE4", "2B 1H AB3DE4"),
        ("2AA1D, 2 plates: [parallel] [serial], AB3DE4", "3B 2H [Parallel] [Serial] AB3DE4"),
        ("[Empty] x2 AB3DE4", "[] [] AB3DE4"),
        ("12in10 AB3DE4", "12B 10H AB3DE4"),
        ("two batteries in one holder, lit CAR and NSA, serial AB3DE4", "2B 1H *CAR *NSA AB3DE4"),
        ("3 batteries, 2 holders, BOB lit, CAR (unlit), SN: ab3 de4", "3B 2H *BOB CAR AB3DE4"),
        (
            "Holders: 2\nBatteries: 3\nLit indicators: none\nUnlit: CAR\nPlates: none\nSerial: AB3DE4",
            "3B 2H CAR AB3DE4",
        ),
        ("4 AA, a plate with DVI, RJ and PS2, serial AB3DE4", "4B 2H [DVI RJ PS2] AB3DE4"),
        (
            "1 D, parallel serial plate, an empty port plate, AB3DE4",
            "1B 1H [Parallel Serial] [] AB3DE4",
        ),
        ("no batteries, two plates with serial, AB3DE4", "0B 0H [Serial] [Serial] AB3DE4"),
        (
            "0 batteries, one plate with parallel and serial, serial number is AB3DE4",
            "[Parallel Serial] AB3DE4",
        ),
    ],
)
def test_more_ways_to_say_it(line, same_as):
    assert Bomb.parse(line) == Bomb.parse(same_as)


def test_the_rule_seed_and_counts_are_kept():
    bomb = Bomb.parse("RuleSeed:77 // 2B 2H // KC6FR2, 11 modules, 4 solved, 1 strike")
    assert (bomb.rule_seed, bomb.module_count, bomb.solved, bomb.strikes) == (77, 11, 4, 1)
    assert Bomb.parse(str(bomb)).rule_seed == 77


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("3B 2H XYZ AB3DE4", "XYZ"),
        ("3B 2H lit XYZ AB3DE4", "XYZ"),
        ("3B 2H [USB] AB3DE4", "USB"),
        ("3B 2H DVI RCA AB3DE4", "DVI.*no plate"),
        ("3B 2H [DVI AB3DE4", r"\[DVI"),
        ("3B 2H lit BOB, CAR AB3DE4", "is CAR lit"),
        ("3B 2H BOB*CAR AB3DE4", r"BOB\*"),
        ("3B AB3DE4", "no holders"),
        ("BOB and FRK lit, CAR unlit AB3DE4", "is BOB lit"),
        ("no lit BOB AB3DE4", "NO"),
        ("+BOB CAR AB3DE4", "BOB"),
        ("2 plates: parallel, serial, AB3DE4", "which plate"),
        ("2 plates with DVI and parallel, AB3DE4", "which plate"),
        ("3 plates: [DVI] AB3DE4", "3 plates but lists 1"),
        ("3B 2H", "serial number is missing"),
        ("AB3DE4 ZZ9ZZ9", "twice"),
        ("3B 2H 4B 2H AB3DE4", "twice"),
        ("3 AA AB3DE4", "pairs"),
        ("no indicators *BOB AB3DE4", "no indicator"),
        ("x" * 100_000, "limit"),
    ],
    ids=lambda value: value[:30],
)
def test_an_unknown_or_ambiguous_token_is_named(line, named):
    with pytest.raises(InputError, match=named):
        Bomb.parse(line)


def test_what_is_written_reads_back_equal():
    for case in UCR + FAC:
        bomb = Bomb(**{name: case["bomb"][name] for name in EDGEWORK})
        assert Bomb.parse(str(bomb)) == bomb


WORDS = sorted({word for case in LINES for word in case["text"].split()})


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=12))
def test_any_line_gives_a_bomb_or_an_input_error(words):
    with suppress(InputError):
        bomb = Bomb.parse(" ".join([*words, "AB3DE4"]))
        assert Bomb.parse(str(bomb)) == bomb


@pytest.mark.parametrize("phrase", bomb_line._GRAMMAR, ids=lambda phrase: phrase.example)
def test_each_pattern_is_the_first_to_fit_its_own_example(phrase):
    assert next(p for p in bomb_line._GRAMMAR if re.match(p.pattern, phrase.example)) == phrase
