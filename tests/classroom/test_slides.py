"""How a lesson's parts are dealt onto slides."""

from ktane_lab.classroom.slides.ui.slides import slides
from ktane_lab.ui.markup import View


def test_a_text_with_no_picture_gets_the_last_one_under_its_heading():
    ring, rows = View("RING"), View("ROWS")
    parts = ["## Idea\nOne", ring, "Two", "Three", rows, "Four", "### History\nFive", "Six"]
    shown = [[name for name in ("RING", "ROWS") if name in slide] for slide in slides(parts)]
    assert shown == [["RING"], ["RING"], ["ROWS"], ["ROWS"], [], []]
