"""What a learner sees without scrolling: the start page, and the opening of each lesson."""

from datetime import timedelta

import nbformat
import pytest
from playwright.sync_api import expect

import accessibility
import lab
from ktane_lab.catalogue.lessons import LESSONS
from ktane_lab.catalogue.paths import PATHS
from ktane_lab.my_work.record import Answer, Record, timestamp, utc_now
from panels import saved

pytestmark = pytest.mark.slow

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}
ON_A_LADDER = [
    stop for id in ("ucr", "fac") for stop in PATHS[id].stops if stop in LESSONS.values()
]
# For each opening: the foot of its exercise's room for a verdict, were its title where the first is.
FEET = """() => {
    const tops = [...document.querySelectorAll("h1")].map((h1) => h1.getBoundingClientRect().top);
    return [...document.querySelectorAll(".ktane-panel")].map((panel, at) => {
        const padding = parseFloat(getComputedStyle(panel).paddingBottom);
        return panel.getBoundingClientRect().bottom - padding - tops[at] + tops[0];
    });
}"""


def opening(lesson):
    """Give a lesson's cells as far as its first exercise. A player must have them all unfolded."""
    cells = saved(lesson.path).cells
    last = next(at for at, cell in enumerate(cells) if "\nask(" in cell.source)
    assert all({"more", "code"}.isdisjoint(c.metadata.get("tags", ())) for c in cells[: last + 1])
    return cells[: last + 1]


def test_a_player_has_the_idea_and_a_first_exercise_within_one_screen(browser, address, home):
    """The openings stand one below another in a single page, so that they share a kernel."""
    name = ON_A_LADDER[0].path
    cells = [cell for lesson in ON_A_LADDER for cell in opening(lesson)]
    notebook = nbformat.v4.new_notebook(cells=cells, metadata=saved(name).metadata)
    nbformat.write(notebook, home / "course" / name)
    with lab.lesson(browser, address, f"{name}?path=ucr", viewport=LAPTOP) as page:
        expect(page.get_by_role("button", name="Check")).to_have_count(len(ON_A_LADDER))
        feet = dict(zip(ON_A_LADDER, page.evaluate(FEET), strict=True))
    assert {lesson.id: foot for lesson, foot in feet.items() if foot > LAPTOP["height"]} == {}


def test_the_start_page_fits_and_leads_on_along_the_path_chosen(browser, address, home):
    record, long_ago = Record(home / "course/my-work/record.jsonl"), utc_now() - timedelta(days=30)
    record.add(Answer("mission", "mission:first:1", "first", "", "disarmed", True, 60))
    record.add(Answer("drill", "a drill", "Pigpen", "", "", True, 9, at=timestamp(long_ago)))
    with lab.lesson(browser, address, LESSONS["start"].path, viewport=LAPTOP) as page:
        expect(page.get_by_role("link", name="Review")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollHeight") <= LAPTOP["height"]
        expect(page.locator(".kl-primary:visible")).to_have_text("Continue")
        for theme in ("dark", "light"):
            accessibility.use_theme(page, theme)
            assert accessibility.serious(page) == []

        page.set_viewport_size(PHONE)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        assert min(link.bounding_box()["height"] for link in page.locator(".kl-home a").all()) >= 44

        page.get_by_role("link", name="Start: Just the ciphers").click()
        expect(page.get_by_text("Bend the alphabet into a ring")).to_be_visible()
        expect(page.get_by_role("heading", name="In short")).to_be_hidden()
