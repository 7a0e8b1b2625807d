"""Presses and sums typed into one box."""

import pytest

from ktane_lab import InputError
from ktane_lab.mistakes.items import Item
from ktane_lab.mistakes.work import read_fac_work, read_ucr_work


def presses(typed):
    return read_ucr_work({"presses": typed}, [""] * 5)[0]


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("Red, Outer on 7, Inner page 3", ["Red", "Outer on 7", "Inner page 3"]),
        ("Red Outer on 7 Inner center page 3", ["Red", "Outer on 7", "Inner page 3"]),
        ("RBYGOI", ["Red", "Blue", "Yellow", "Green", "Outer", "Inner"]),
        ("r b", ["Red", "Blue"]),
        ("red, then blue and green", ["Red", "Blue", "Green"]),
        (", , Blue,", [None, None, "Blue"]),
        ("", []),
    ],
)
def test_presses_in_one_text_are_the_same_as_a_list(typed, listed):
    assert presses(typed) == presses(listed)


@pytest.mark.parametrize("typed", ["A 694, D 023", "a: 6 9 4 d=0,2,3", "figure A 694 and D023"])
def test_sums_in_one_text(typed):
    assert read_fac_work({"results": typed}) == {
        Item("results", "A"): "694",
        Item("results", "D"): "023",
    }


@pytest.mark.parametrize("typed", ["694", "A", "A 694, A 023", "G 123"])
def test_unclear_sums_are_refused(typed):
    with pytest.raises(InputError, match="results"):
        read_fac_work({"results": typed})
