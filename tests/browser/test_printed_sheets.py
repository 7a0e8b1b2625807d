"""The sheets for a live bomb print whole, one to a side, on A4 and on Letter."""

import re

import pytest

from ktane_lab.solvers.ui.sheet_maker import MARGIN_MM, sheets

pytestmark = pytest.mark.slow

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
PER_MM = 96 / 25.4

_SPILLING = """() => [...document.querySelectorAll('article, section, td, th, li')]
    .filter(box => box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().right > innerWidth)
    .map(box => box.innerText.slice(0, 40))"""
_SMALLEST_POINTS = """() => Math.min(...[...document.querySelectorAll('article *')]
    .map(part => parseFloat(getComputedStyle(part).fontSize) * 72 / 96))"""


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("name", "rule_seed", "sides"),
    [("fac.html", 1, 1), ("fac-seed-3.html", 3, 1), ("ucr.html", 1, 7)],
)
def test_each_sheet_fills_one_side_and_nothing_is_cut_off(browser, paper, name, rule_seed, sides):
    width, height = (int((mm - 2 * MARGIN_MM) * PER_MM) for mm in PAPERS[paper])
    page = browser.new_page(viewport={"width": width, "height": height})
    page.emulate_media(media="print")
    page.set_content(sheets(rule_seed)[name])
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == sides
    heights = page.evaluate("[...document.querySelectorAll('article')].map(a => a.offsetHeight)")
    assert len(heights) == sides
    assert max(heights) <= height
    assert page.evaluate(_SPILLING) == []
    assert page.evaluate(_SMALLEST_POINTS) >= 7.5
    page.close()
