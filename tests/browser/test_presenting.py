"""The playground on a projector, worked with a clicker."""

import pytest
from playwright.sync_api import expect

import lab

pytestmark = pytest.mark.slow

NAME = "practice/06-playground.ipynb"
PROJECTOR = {"width": 1280, "height": 720}
_ON_THE_SCREEN = """() => [...document.querySelectorAll('.ktane-panel :is(table, img, input, select)')]
    .map(part => part.getBoundingClientRect())
    .every(box => box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth)"""


def rehearse(page):
    result = page.locator(".ktane-result")
    page.get_by_role("button", name="Next", exact=True).click()
    expect(result).to_contain_text("Step 2 of")
    page.keyboard.press("ArrowRight")
    expect(result).to_contain_text("Step 3 of")
    page.locator(".ktane-panel").evaluate("panel => panel.scrollIntoView({ block: 'center' })")
    page.wait_for_function(_ON_THE_SCREEN)

    page.get_by_role("button", name="Present").click()
    expect(result).to_contain_text("shown at the last step")
    expect(result).to_contain_text("Step 1 of")
    page.keyboard.press("Space")
    expect(result).to_contain_text("Step 2 of")
    page.locator(".ktane-panel .noUi-handle").focus()  # Left alone, it takes PageDown as back.
    for key, step in ("PageDown", 3), ("Space", 4), ("ArrowRight", 5), ("PageUp", 4):
        page.keyboard.press(key)
        expect(result).to_contain_text(f"Step {step} of")
    lab.box(page, "text").press("End")
    page.keyboard.type(" at six")
    expect(result).to_contain_text("Step 1 of 46")
    page.keyboard.press("PageDown")  # The cursor is still in the box.
    expect(result).to_contain_text("Step 2 of 46")
    for name in "Rail fence", "Vigenère", "Four Square":
        lab.box(page, "cipher_1").select_option(label=name)
        expect(result).to_contain_text(f"1. {name}")
        page.wait_for_function(_ON_THE_SCREEN)
    lab.box(page, "cipher_1").press("PageDown")
    expect(result).to_contain_text("Four Square Step 2 of")
    page.keyboard.press("Escape")
    expect(result).not_to_contain_text("shown at the last step")


def test_in_the_reading_view(browser, address):
    with lab.lesson(browser, address, NAME, viewport=PROJECTOR) as page:
        rehearse(page)


def test_in_jupyterlab(browser, address):
    with lab.notebook(browser, address, NAME) as page:
        page.set_viewport_size(PROJECTOR)
        rehearse(page)
