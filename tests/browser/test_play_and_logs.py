"""Play, and a solver with an open log, over a reload."""

import pytest
from playwright.sync_api import expect

import lab
from at_the_workbench import button, choose, opened, settle, title, verdict
from cases import UCR
from ktane_lab import practice, ucr
from made_up_logs import as_bytes, ucr_round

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


def test_a_log_opens_at_the_typed_round_and_stays_open(browser, address):
    log = as_bytes([line for case in UCR[:9] for line in ucr_round(case)])
    serial = UCR[1]["bomb"]["serial"]
    with lab.lesson(browser, address, "ucr/22-solver.ipynb") as page:
        page.get_by_role("button", name="Clear").click()
        expect(lab.box(page, "edgework")).to_have_value("")
        lab.box(page, "ciphertext").fill(UCR[1]["module"]["ciphertext"])
        lab.unfold(page, "From the game's log")
        with page.expect_file_chooser() as chooser:
            page.get_by_text("Upload a log").click()
        chooser.value.set_files({"name": "Player.log", "mimeType": "text/plain", "buffer": log})
        page.get_by_role("button", name="Yes: add it").click()
        expect(page.get_by_text("Beside the game's log")).to_be_visible()
        page.reload()
        expect(page.get_by_text("Beside the game's log")).to_be_visible()
        expect(lab.box(page, "module").locator("option:checked")).to_contain_text(serial)
        page.get_by_role("button", name="Put the log away").click()
        expect(page.get_by_text("Beside the game's log")).to_be_hidden()
