"""A newcomer's first mission, worked from what the page says, and their return visits."""

import re

import pytest
from playwright.sync_api import expect

import lab

pytestmark = pytest.mark.slow

START = "00-start-here.ipynb"
COLOURS = {
    "PCR": "Red", "PCG": "Green", "PCB": "Blue", "SCC": "Cyan", "SCM": "Magenta", "SCY": "Yellow",
}  # fmt: skip


def written_in(line):
    return "".join(cell.input_value() for cell in line.locator("input").all())


def press(page, button):
    page.locator(f'.ktane-module [data-key="{button}"] text').first.click()


def press_in_turn(page, colours, first_slot):
    """Wait for each verdict, since the module is drawn anew after every press."""
    for slot, colour in enumerate(colours, first_slot):
        press(page, colour)
        expect(page.get_by_text(f"Slot {slot} is right.")).to_be_visible()


def test_it_is_played_from_the_start_page_and_remembered_in_a_new_kernel(browser, address):
    with lab.lesson(browser, address, START) as page:
        expect(page.get_by_text("Begin with mission 1")).to_be_visible()
        page.get_by_role("link", name="Start: Unfair's Cruel Revenge").click()
        expect(page.locator(".ktane-briefing")).to_contain_text("Mission 1.")

        taught = page.locator(".ktane-sheet .aid").inner_text()
        shift = int(re.search(r"move each letter (\d) places to the left", taught)[1])
        facts = page.locator(".ktane-facts").inner_text()
        modules, solved = map(int, re.search(r"(\d+), among .*; (\d+) solved", facts).groups())
        disguised = written_in(page.locator('[data-line="pigpen"]'))
        undone = "".join(chr((ord(letter) - 65 - shift) % 26 + 65) for letter in disguised)
        *colours, ending = re.findall("...", undone)
        assert ending == "FIN"
        colours = [COLOURS[code] for code in colours]
        centre, digit = "Outer" if solved % 2 else "Inner", str((modules - solved) % 10)

        page.locator(".ktane-sheet input:not([readonly]):visible").first.click()
        for line in [undone, *colours, f"{centre} on {digit}"]:
            page.keyboard.type(f"{line}\n")
        expect(page.get_by_text("The sheet is finished.")).to_be_visible()
        press_in_turn(page, colours[:2], first_slot=1)

        page.reload()
        expect(page.get_by_text("Slot 2 is right.")).to_be_visible()
        expect(page.get_by_text("The sheet is finished.")).to_be_visible()
        press_in_turn(page, colours[2:], first_slot=3)
        page.locator(".ktane-waiting").get_by_role("button", name=digit, exact=True).click()
        press(page, centre)
        expect(page.locator(".ktane-ending")).to_contain_text("Disarmed!")
        page.get_by_role("button", name="Next mission").click()
        expect(page.get_by_text("Mission 2. Read the symbols")).to_be_in_viewport()

    with lab.lesson(browser, address, START) as page:
        expect(page.get_by_text("1 of 13 missions")).to_be_visible()
        expect(page.get_by_text("Next: Pigpen")).to_be_visible()
