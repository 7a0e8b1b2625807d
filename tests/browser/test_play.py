"""Play, with its timer and over a reload."""

import pytest
from playwright.sync_api import expect

from at_the_workbench import button, choose, opened, settle, title, verdict
from ktane_lab import practice, ucr

pytestmark = pytest.mark.slow


PLAY = "practice/02-play.ipynb"


def test_the_module_takes_slow_and_double_clicks_and_its_timer_runs(browser, address):
    made = practice.ucr_puzzle(1)
    with opened(browser, address, PLAY) as page:
        button(page, "Let it run").click()
        expect(page.locator(".wb-time")).to_have_text("19:58")
        for slot, due in enumerate(ucr.solve(made.bomb, made.reading).presses, 1):
            wait = "Matching" if {11, 22} <= set(due.seconds or ()) else (due.seconds or [0])[0]
            page.locator(".wb-timer").get_by_role("button", name=str(wait)).first.click()
            button(page, f"Page {due.page or 1}").click()
            key = page.locator(f'.wb-face [data-key="{due.button}"] text').first
            settle(page)
            key.dblclick() if slot % 2 else key.click(delay=400)
            if slot < 6:
                expect(verdict(page)).to_have_text(f"Slot {slot} is right.")
        expect(title(page)).to_have_text("Disarmed!")


def test_a_game_goes_on_after_a_reload_whatever_another_tab_has_played(browser, address):
    with opened(browser, address, PLAY) as page, opened(browser, address, PLAY) as other:
        choose(page, module="fac")
        button(page, "Next stage").click()
        expect(page.get_by_text("2 of 5", exact=True)).to_be_visible()
        choose(other, module="fac")
        choose(other, stages="7")
        expect(other.get_by_text("1 of 7", exact=True)).to_be_visible()
        page.reload()
        expect(page.get_by_text("2 of 5", exact=True)).to_be_visible()
