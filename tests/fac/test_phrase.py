from itertools import product

import pytest

from ktane_lab import InputError
from ktane_lab.fac import Stage
from ktane_lab.fac.phrase import parts_so_far

STAGE = Stage("482650", ["Orange", "Green", "Cyan"], "Red", gear_digit=7, nixies=(4, 9))


@pytest.mark.parametrize(
    "phrase",
    [
        "482650 orange green cyan 4 9 7 red",
        "482650, orange, green, cyan, 4, 9, 7, red.",
        "482650 OGC 497 R",
        "482 650 o g c 49 7r",
        "4 8 2 6 5 0 / O-G-C / 4 9 / red 7",
        "four eight two six five oh orange green cyan four niner seven red",
        "forty-eight twenty six fifty, ora gre cya, forty nine, seven red",
        "482650 OGC red 7 49",
        "482650, orange green cyan, red 7, 4 9",
        "482650 orange green cyan 4 9 gear red 7",
        "Display: 482650\nCylinders: orange, green, cyan\nGear: red, 7\nNixies: 4, 9",
        "gear red 7 nixies 4 9 cylinders OGC display 4 8 2 6 5 0",
        "Stage 2: the display is 482650, cylinders are OGC, nixies 4 and 9, a red gear with a 7",
        "482650 left orange middle green right cyan, left nixie 4, right nixie 9, gear 7 red",
        "482650 OGC gear colour red, gear digit 7, nixie tubes 49",
        "482650 OGC target 497 red",
    ],
)
def test_a_stage_is_read_as_it_is_said(phrase):
    assert Stage.parse(phrase) == STAGE


def test_a_phrase_keeps_leading_zeros_and_takes_the_solved_count():
    stage = Stage.parse("double oh 2650 WWW 0 0 0 white", solved=3)
    assert stage == Stage("002650", "WWW", "White", 0, (0, 0), solved=3)


@pytest.mark.parametrize(
    "phrase",
    [
        "482650 OGC red 4 9 7",
        "482650 red orange green cyan 49 7",
        "482650 OGC 4, 9 7 red",
        "4 8 2 6 5 0 4 9 7 OGC red",
    ],
)
def test_a_phrase_that_reads_two_ways_offers_both_in_a_form_that_reads_one_way(phrase):
    with pytest.raises(InputError, match="could be") as error:
        Stage.parse(phrase)
    first, second = error.value.cause.split("'")[1::2]
    assert Stage.parse(first) != Stage.parse(second)


@pytest.mark.parametrize(
    ("phrase", "cause"),
    [
        ("48265 OGC 4 9 7 red", "not 8 and 4"),
        ("482650 OGC 4 9 7", "not 9 and 3"),
        ("", "not 0 and 0"),
        ("482650 orange green pink 4 9 7 red", "'pink' is not one of"),
        ("482650 OGC right nixie 9 right nixie 4 gear 7 red", "cannot be told apart"),
        (None, "expected text"),
    ],
)
def test_a_phrase_that_is_no_stage_is_refused_with_the_cause(phrase, cause):
    with pytest.raises(InputError, match=cause):
        Stage.parse(phrase)


@pytest.mark.parametrize(
    "form", ["482650 {} 49 7 red", "482650{}497r", "482650, {}, 49, cog 7 red"]
)
def test_any_three_initials_are_the_cylinders(form):
    names = ["Red", "Orange", "Yellow", "Green", "Cyan", "Blue", "Purple", "White"]
    for colours in product(names, repeat=3):
        phrase = form.format("".join(colour[0] for colour in colours).lower())
        assert Stage.parse(phrase) == Stage("482650", colours, "Red", 7, (4, 9))


def test_cog_is_still_the_gear_where_the_cylinders_are_named():
    assert Stage.parse("cog red 7, 482650 ogc 49") == STAGE


@pytest.mark.parametrize(
    "phrase", ["482650 ogc 49 7 red", "482650ogc497r", "482650, orange green cyan, 4 9 7 red"]
)
def test_each_part_is_named_once_it_is_whole_and_then_stays(phrase):
    whole, counts = ["482650", "Orange Green Cyan", "49", "7", "Red"], []
    for length in range(len(phrase) + 1):
        read = [value for value in parts_so_far(phrase[:length]).values() if value]
        assert read == whole[: len(read)]
        counts.append(len(read))
    assert counts == sorted(counts) and set(counts) == set(range(6))


@pytest.mark.parametrize("phrase", ["gear red 7", "4826501", "ogc 482650", "482650 pink 4"])
def test_nothing_is_named_of_a_phrase_in_another_order_until_it_is_whole(phrase):
    with pytest.raises(InputError):
        parts_so_far(phrase)
