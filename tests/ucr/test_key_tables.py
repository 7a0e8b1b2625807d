"""The working of the keys and values says what this bomb has; the pages name what is on them."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from ktane_lab import Bomb, ucr
from ktane_lab.course import BOMB, READING
from ktane_lab.views import screen_pages, show


@pytest.mark.parametrize(
    ("base24", "total", "remainders"),
    [("00000A1", "241", [1, 15]), ("00000AG", "256", [0, 0, 1]), ("0000000", "0", [0])],
)
def test_key_a_shows_each_division_by_16(base24, total, remainders):
    decimal, divisions, _ = show(ucr.key_a(BOMB, replace(READING, base24=base24))).frames
    assert decimal["total"].iloc[-1] == total
    assert divisions["remainder"].tolist() == remainders


def test_key_a_joins_its_pieces():
    assert "Join ECCDFAF + L + C + C." in show(ucr.key_a(BOMB, READING)).html


def test_key_c_says_what_made_each_rule_false():
    view = show(ucr.key_c(BOMB))
    assert view.frames[0].iloc[1].tolist()[2:] == ["5 ports", "false"]
    assert "2 + 3 + 5 + 6 + 11 + 12 + 14 = 53" in view.html


def test_a_value_says_what_each_row_found():
    bomb = Bomb.parse("0B 0H *CAR BOB [Parallel] [Parallel, Serial] AB3KE4")
    assert show(ucr.value_x(bomb)).frames[0]["this bomb"].tolist()[:5] == [
        "lit CAR, unlit BOB",
        "none",
        "none",
        "no batteries",
        "Parallel without Serial; Parallel with Serial",
    ]
    assert show(ucr.value_a(bomb)).frames[0]["this bomb"].tolist()[:4] == [
        "2 kinds: Parallel, Serial",
        "2 plates",
        "2 consonants: B, K",
        "2 vowels: A, E",
    ]


@pytest.mark.parametrize("on_top", [True, False])
@pytest.mark.parametrize("digits_left", [True, False])
def test_the_labels_of_page_3_follow_its_layout(on_top, digits_left):
    reading = replace(READING, pigpen_on_top=on_top, digits_left_of_word=digits_left)
    texts = ElementTree.fromstring(screen_pages(reading).svg).findall(".//{*}text")
    at = {text.text: (int(text.get("x")), int(text.get("y"))) for text in texts}
    assert (at["the digits"][0] < at["Word Search word"][0]) == digits_left
    assert (at["12 glyphs"][1] < at["the digits"][1]) == on_top
