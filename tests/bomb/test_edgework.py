from dataclasses import FrozenInstanceError, replace
from datetime import date

import pytest

from ktane_lab import Bomb, InputError


def test_order_does_not_matter_and_the_value_is_frozen():
    one = Bomb(
        "AB3DE4", lit=["BOB", "CAR"], plates=[["Serial", "Parallel"], []], modules=["A", "B"]
    )
    two = Bomb(
        "AB3DE4", lit=["CAR", "BOB"], plates=[[], ["Parallel", "Serial"]], modules=["B", "A"]
    )
    assert one == two == replace(one) == Bomb(**one.to_dict())
    assert hash(one) == hash(two)
    with pytest.raises(FrozenInstanceError):
        one.serial = "ZZ9ZZ9"


@pytest.mark.parametrize(
    ("field", "typed", "clean"),
    [
        ("serial", " ab3\u00a0de4\u200b", "AB3DE4"),
        ("lit", "frk, bob", ("BOB", "FRK")),
        ("plates", [["dvi", "RJ45", "rca", "PS2"]], (("DVI-D", "PS/2", "RJ-45", "Stereo RCA"),)),
        ("plates", "[stereo rca, ps/2] (empty)", ((), ("PS/2", "Stereo RCA"))),
        ("modules", ["who’s on first", "WHATS ON SECOND"], ("What's on Second", "Who's on First")),
        (
            "modules",
            "Red Arrows, Unfair Cipher, Wires x2",
            ("Red Arrows", "Unfair Cipher", "Wires", "Wires"),
        ),
        ("modules", '"Blue Arrow"', ('"Blue Arrow"',)),
        ("solved", " 12 ", 12),
        *[
            ("month", typed, "Sep")
            for typed in ("september", "SEPT.", 9, "2024-09-01", "1 Sep 2024")
        ],
        *[
            ("weekday", typed, "Fri")
            for typed in ("friday", date(2026, 12, 25), "25/12/2026", "Dec 25th, 2026")
        ],
        ("weekday", "Friday, 25 December 2026", "Fri"),
        ("weekday", "Thurs", "Thu"),
    ],
)
def test_fields_as_typed(field, typed, clean):
    assert getattr(Bomb(**{"serial": "AB3DE4", field: typed}), field) == clean


def test_a_date_gives_both_month_and_weekday():
    assert Bomb("AB3DE4", month="2026-12-25") == Bomb("AB3DE4", month="Dec", weekday="Fri")


def test_modules_by_count_and_needy_by_name():
    assert Bomb("AB3DE4", modules=11).module_count == 11
    assert Bomb("AB3DE4", modules=["Venting Gas", "Needy Math", "Wires"]).needy == 2


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"serial": "AB3DE"}, "serial", "has 5"),
        ({"serial": "AB3DEO"}, "serial", "end in a digit"),
        ({"batteries": 5, "holders": 2}, "batteries", "do not fit 2 holders"),
        ({"batteries": 1, "holders": 2}, "batteries", "do not fit"),
        ({"batteries": "1 2"}, "batteries", "not a whole number"),
        ({"batteries": True}, "batteries", "not a whole number"),
        ({"holders": 10**5000}, "holders", "outside the range"),
        ({"lit": ["FKR"]}, "lit", "FKR"),
        ({"plates": [["USB"]]}, "plates", "USB"),
        ({"plates": ["Parallel", "Serial"]}, "plates", "which ports share"),
        ({"plates": ["dvi", "rca"]}, "plates", "which ports share"),
        ({"modules": "Blue Arrows and Wires"}, "modules", "did you mean Blue Arrows"),
        ({"modules": "35 modules"}, "modules", "module_count"),
        ({"month": "23 May"}, "month", "year"),
        ({"plates": "DVI RCA"}, "plates", "brackets"),
        ({"modules": ["Blue Arows"]}, "modules", "did you mean Blue Arrows"),
        ({"modules": ["Unfair Revenge"]}, "modules", "did you mean Unfair's Revenge"),
        ({"modules": ["Wires"] * 1000}, "modules", "limit"),
        ({"modules": ["A", "B"], "module_count": 1}, "module_count", "fewer"),
        ({"module_count": 3, "solved": 4}, "solved", "too many"),
        ({"month": "ju"}, "month", "June or July"),
        ({"weekday": "01/02/2024"}, "weekday", "day/month or month/day"),
        ({"month": "2024-02-30"}, "month", "not a date"),
        ({"month": "2026-12-25", "weekday": "Mon"}, "weekday", "disagrees"),
    ],
)
def test_bad_input_names_the_field_and_the_cause(fields, field, cause):
    with pytest.raises(InputError, match=cause) as caught:
        Bomb(**{"serial": "AB3DE4"} | fields)
    assert caught.value.field == field
    assert str(caught.value).startswith(field)
