import pytest
from playwright.sync_api import expect

import lab
from accessibility import faults_in_both_themes

pytestmark = pytest.mark.slow

PAGES = {
    "start": "00-start-here.ipynb",
    "lesson": "ucr/16-playfair.ipynb",
    "workbench": "coach/01-missions.ipynb",
    "practise": "coach/03-what-next.ipynb",
    "solver": "ucr/22-solver.ipynb",
    "bench": "breaking/06-bench.ipynb",
    "teacher": "classroom/04-set-and-mark.ipynb",
    "error": "nowhere.ipynb",
}


@pytest.mark.parametrize("kind", PAGES)
def test_axe_finds_nothing_serious(browser, address, kind):
    with lab.lesson(browser, address, PAGES[kind], viewport={"width": 1366, "height": 768}) as page:
        if kind != "error":
            page.locator(".ktane-panel:visible").first.wait_for()
        expect(page.get_by_text("Loading widget")).to_have_count(0)
        lab.open_folds(page)
        assert faults_in_both_themes(page) == ""


def test_axe_finds_nothing_serious_in_a_menu_or_the_contents(browser, address):
    with lab.lesson(browser, address, "nowhere.ipynb?path=ucr") as page:
        page.get_by_role("button", name="Menu").click()
        page.locator("summary", has_text="Learn").click()
        assert faults_in_both_themes(page) == ""
        page.get_by_role("button", name="Contents").click()
        assert faults_in_both_themes(page) == ""
