"""The arrows in a square start and end in the cells that the rule names."""

import re

import pytest

from ktane_lab import ciphers
from ktane_lab.ciphers.ui.square_arrows import square_arrows

PLAYFAIR = ciphers.Playfair("LIGHTHOUSE")  # LIGHT OUSEA BCDFK MNPQR VWXYZ


def arrows(cipher, pair):
    """Each arrow as the letters nearest its two ends, with a dot for an end outside the square."""
    working = cipher.explain(pair)
    svg = square_arrows(working.grids, working.moves[0]).svg
    letters = re.findall(r'<text x="(\d+)" y="(\d+)"[^>]*>([A-Z])<', svg)

    def at(x, y):
        near = (c for cx, cy, c in letters if abs(int(cx) - x) < 19 and abs(int(cy) - 6 - y) < 19)
        return next(near, ".")

    lines = re.findall(r'd="M([\d.]+) ([\d.]+)L([\d.]+) ([\d.]+)" stroke', svg)
    ends = [list(map(float, line)) for line in lines]
    return " ".join(at(*line[:2]) + at(*line[2:]) for line in ends)


@pytest.mark.parametrize(
    ("cipher", "pair", "expected"),
    [
        (PLAYFAIR, "EA", "ES AE"),
        (PLAYFAIR, "KA", "KA AT"),
        (PLAYFAIR, "MA", "MR AO"),
        (PLAYFAIR, "OS", "O. .A SU"),
        (PLAYFAIR, "TK", "T. .Z KA"),
        (PLAYFAIR, "LL", ""),
        (PLAYFAIR, "JA", ""),
        (ciphers.FourSquare("NORTH", "SOUTH"), "ZO", "ZW OE"),
    ],
)
def test_an_arrow_leads_from_each_letter_to_what_it_becomes(cipher, pair, expected):
    assert arrows(cipher, pair) == expected
