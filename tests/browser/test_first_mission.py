"""A newcomer's first mission, worked by touch from what the page says, and their return visits."""

import re

import pytest
from playwright.sync_api import expect

import lab
from at_the_workbench import OVERFLOW, PHONE, button, cells, settle, title, verdict

pytestmark = pytest.mark.slow

START = "00-start-here.ipynb"
COLOURS = {
    "PCR": "Red", "PCG": "Green", "PCB": "Blue", "SCC": "Cyan", "SCM": "Magenta", "SCY": "Yellow",
}  # fmt: skip

# What is too small for a finger. A letter's cell may be 32 px, and anything else 44 px.
_TOO_SMALL = """() => [...document.querySelectorAll(".wb :is(button, a, input, [data-key][tabindex='0'])")]
    .filter((part) => part.getBoundingClientRect().width)
    .filter((part) => {
        const { width, height } = part.getBoundingClientRect();
        return Math.round(Math.min(width, height)) < (part.matches(".wb-column > *") ? 32 : 44);
    })
    .map((part) => part.outerHTML.slice(0, 120))"""


def tap(page, target):
    assert page.evaluate(_TOO_SMALL) == []
    assert "across" not in page.evaluate(OVERFLOW)
    target.tap()
    settle(page)


def press_in_turn(page, colours, first_slot):
    for slot, colour in enumerate(colours, first_slot):
        expect(page.locator(".wb-cards li:visible")).to_contain_text(colour)
        tap(page, page.locator(f'.wb-face [data-key="{colour}"]'))
        expect(verdict(page)).to_have_text(f"Slot {slot} is right.")
        expect(verdict(page)).to_be_in_viewport()


def test_it_is_played_from_the_start_page_and_remembered_in_a_new_kernel(browser, address):
    with lab.lesson(browser, address, START, **PHONE) as page:
        page.locator(".kl-primary:visible").tap()
        expect(title(page)).to_have_text("Your first module")
        tap(page, button(page, "Start"))

        tap(page, button(page, "Rule"))
        shift = int(re.search(r"(\d) places", page.locator(".wb-rule").inner_text())[1])
        tap(page, button(page, "Task"))
        disguised = "".join(page.locator('[data-line="cipher 1"] .wb-head').all_inner_texts())
        undone = "".join(chr((ord(letter) - 65 - shift) % 26 + 65) for letter in disguised)
        *colours, ending = re.findall("...", undone)
        assert ending == "FIN"
        colours = [COLOURS[code] for code in colours]
        tap(page, cells(page, "cipher 1").first)
        page.keyboard.type(undone)
        tap(page, button(page, "Check"))
        press_in_turn(page, colours[:2], first_slot=1)

        page.reload()
        press_in_turn(page, colours[2:], first_slot=3)
        solved, unsolved = map(int, page.locator(".wb-given b").all_inner_texts())
        tap(page, page.locator(".wb-timer").get_by_role("button", name=str(unsolved % 10)).first)
        centre = page.locator(f'.wb-face [data-key="{"Outer" if solved % 2 else "Inner"}"]')
        tap(page, centre.locator("text").first)
        expect(title(page)).to_have_text("Disarmed!")
        page.get_by_role("link", name="Continue").tap()
        expect(page.locator("h1:visible").first).to_contain_text("Pigpen")
        page.locator("a.kl-primary:visible").last.tap()
        expect(title(page)).to_have_text("Read the symbols")

    with lab.lesson(browser, address, START) as page:
        expect(page.get_by_text("1 of 14")).to_be_visible()
