"""Alberti's disc and a letter's trail, read back from their SVG."""

import subprocess
import sys
from importlib import import_module
from math import atan2, dist, tau
from xml.etree import ElementTree

import pytest

import releases
from ktane_lab import ciphers, ucr
from ktane_lab.course import BOMB, READING
from ktane_lab.views import pictures

MOBILIS = "DLGAZENBOSFCHTYQIXKVPMRUWJ"
DISC = ciphers.Alberti("ROME", MOBILIS, "D")


def parts(drawing, kind):
    return ElementTree.fromstring(drawing.svg).findall(f".//{{*}}{kind}")


def point(part, x, y):
    return float(part.get(x)), float(part.get(y))


def letters(drawing):
    return {point(t, "x", "y"): t.text for t in parts(drawing, "text") if len(t.text) == 1}


def ringed(drawing, dashed):
    """The letters that have a dashed ring round them, or a solid one."""
    found = letters(drawing)
    return "".join(
        found[min(found, key=lambda at: dist(at, point(ring, "cx", "cy")))]
        for ring in parts(drawing, "circle")
        if ring.get("fill") != "none" and ("stroke-dasharray" in ring.attrib) == dashed
    )


def test_the_disc_has_its_anchor_at_the_key_and_rings_the_pair_that_is_read():
    drawing = pictures.discs(DISC, "GNESMI", first=2, count=1)
    x, y = point(parts(drawing, "circle")[0], "cx", "cy")
    y += 5  # A letter is placed by its foot.
    rings = ({}, {})
    for at, letter in letters(drawing).items():
        clockwise = round(26 * atan2(at[0] - x, y - at[1]) / tau) % 26
        rings[dist(at, (x, y)) < 106][clockwise] = letter
    outer, inner = ("".join(ring[at] for at in range(26)) for ring in rings)
    assert outer == ciphers.ALPHABET
    assert inner[14:] + inner[:14] == MOBILIS  # O is 14 places from the top.
    assert (ringed(drawing, dashed=True), ringed(drawing, dashed=False)) == ("OD", "UN")


def test_many_discs_all_fit_and_none_is_drawn_past_the_last_letter():
    drawing = pictures.discs(DISC, "GNESMI", first=2, count=99)
    _, _, width, height = map(float, ElementTree.fromstring(drawing.svg).get("viewBox").split())
    assert len(letters(drawing)) == 5 * 52
    assert all(0 < x < width and 0 < y < height for x, y in letters(drawing))


def test_the_trail_rings_one_letter_of_each_row_and_its_heavy_wires_join_them():
    drawing = pictures.letter_trail(ucr.solve(BOMB, READING), place=2)
    assert (ringed(drawing, dashed=True), ringed(drawing, dashed=False)) == ("B", "SSTTE")
    across = [ring.get("cx") for ring in parts(drawing, "circle")]
    heavy = [wire for wire in parts(drawing, "line") if "stroke-width" in wire.attrib]
    assert [wire.get("x1") for wire in heavy] == across[:-1]
    assert [wire.get("x2") for wire in heavy] == across[1:]
    assert len(parts(drawing, "line")) == 5 * 18


@pytest.mark.slow
def test_their_alt_texts_are_those_of_the_release():
    def alt_texts(package):
        drawn = import_module(f"{package}.views.pictures")
        top = import_module(package)
        disc, puzzle = top.ciphers.Alberti("ROME", MOBILIS, "D"), top.practice.ucr_puzzle(3)
        solution = top.ucr.solve(puzzle.bomb, puzzle.reading)
        views = [drawn.discs(disc, "GNESMI", first, 2) for first in (1, 6)]
        return [view.text for view in [*views, drawn.letter_trail(solution, 18)]]

    assert alt_texts("ktane_lab") == alt_texts(releases.package("1065493").__name__)


def test_drawing_them_loads_no_matplotlib():
    program = (
        "import sys; from ktane_lab import ciphers, course, ucr; from ktane_lab.views import pictures;"
        "pictures.discs(ciphers.Alberti('ROME'), 'GNESMI');"
        "pictures.letter_trail(ucr.solve(course.BOMB, course.READING));"
        "assert 'matplotlib' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
