"""Worksheets fit the paper."""

import pytest

from ktane_lab import practice
from ktane_lab.classroom.worksheets.ui.pages import worksheets

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_every_question_fits_one_page_of_a4_or_letter(browser, difficulty):
    per_mm = 96 / 25.4
    width, height = (210 - 28) * per_mm, (279 - 28) * per_mm  # A4 is narrower, Letter shorter.
    page = browser.new_page(viewport={"width": int(width), "height": 900})
    page.emulate_media(media="print")
    pages = worksheets(practice.DRILLS, difficulty, pupils=2, working=True)
    for html in (pages["worksheets.html"], pages["working.html"], pages["tables.html"]):
        page.set_content(html)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert (
            max(page.evaluate("[...document.querySelectorAll('section')].map(s => s.offsetHeight)"))
            < height - 50
        )
