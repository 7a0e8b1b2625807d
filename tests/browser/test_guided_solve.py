"""The guided solve by keyboard. The puzzle and its answers are a case recorded from the game."""

import pytest
from playwright.sync_api import expect

import lab
from at_the_workbench import (
    PAST_THE_TYPING,
    button,
    cells,
    go_to,
    keys,
    keys_for,
    line_in_focus,
    open_a_file,
    opened,
    text_in,
    title,
    verdict,
)
from cases import UCR, puzzle
from ktane_lab import SavedBomb, ucr
from ktane_lab.ciphers import ALPHABET
from sheets import answers_of

pytestmark = pytest.mark.slow

PAGE = "coach/02-guided-solve.ipynb"
CASE = UCR[0]  # Alberti, Atbash, Myszkowski, ROT13, Columnar
ANSWERS = answers_of(CASE)


def reach(page, line):
    """Pass over the optional lines before this one."""
    for _ in range(12):
        if line_in_focus(page) != line:
            keys(page, "Enter")
    assert line_in_focus(page) == line


def answer(page, line, text=None):
    reach(page, line)
    page.keyboard.type((text or ANSWERS[line]).lower())
    keys(page, "Enter")


def test_five_ciphers_with_one_slip_and_a_reload(browser, address, tmp_path):
    bomb, reading = puzzle(CASE)
    with opened(browser, address, PAGE) as page:
        open_a_file(page, SavedBomb(bomb, [reading]), tmp_path)
        # No pause for the kernel: spare Enters pass over the alphabet's optional lines.
        page.keyboard.type("{ciphers}\n\n\n\n\n{alphabet}\n{pigpen}\n".format(**ANSWERS))
        expect(title(page)).to_contain_text("Alberti")

        text = ANSWERS["cipher 1"]
        slip = text[:4] + ("A" if text[4] != "A" else "B") + text[5:]
        reach(page, "cipher 1")
        page.keyboard.type(slip)
        title(page).click()  # Neither filling a line nor leaving it has it checked.
        page.wait_for_timeout(1500)
        expect(page.locator('[data-line="cipher 1"]')).to_have_attribute("data-state", "open")
        cells(page, "cipher 1").last.click()
        page.keyboard.type("\n" + ANSWERS["cipher 2"], delay=30)  # It is typed on regardless.
        lit = cells(page, "cipher 1").nth(4)
        expect(lit).to_have_attribute("aria-invalid", "true")
        expect(lit).to_be_focused()
        expect(verdict(page)).to_contain_text("Not yet")
        assert text_in(page, "cipher 1") == slip
        page.wait_for_timeout(PAST_THE_TYPING)
        keys(page, text[4], "Enter")

        reach(page, "cipher 2")
        page.keyboard.insert_text(" ".join(ANSWERS["cipher 2"]))
        keys(page, "Enter")
        reach(page, "cipher 3")
        page.keyboard.type(ANSWERS["cipher 3"][:7] + "xx")
        keys(page, "Backspace", "Backspace", "ArrowLeft", "ArrowRight")

        page.wait_for_timeout(2500)  # Half a line is kept once the typing pauses.
        page.reload()
        expect(cells(page, "cipher 3").nth(7)).to_be_focused()
        answer(page, "cipher 3", ANSWERS["cipher 3"][7:])
        answer(page, "cipher 4")
        answer(page, "cipher 5")
        for press in ucr.solve(bomb, reading).presses:
            keys(page, *keys_for(press))
        expect(title(page)).to_have_text("Disarmed!")
        expect(page.locator(".wb-slips")).to_contain_text("Alberti")


def test_letters_of_the_alphabet_are_moved_with_the_pointer(browser, address, tmp_path):
    bomb, reading = puzzle(UCR[1])
    with opened(browser, address, PAGE) as page:
        open_a_file(page, SavedBomb(bomb, [reading]), tmp_path)
        go_to(page, "Alphabet")
        row = page.locator('[data-line="alphabet shifted"]')
        row.locator(".wb-head").nth(23).hover()
        page.mouse.down()
        row.locator(".wb-head").nth(24).hover()
        page.mouse.up()
        row.locator(".wb-head").nth(2).click(delay=400)
        button(page, "To the front").dblclick()
        assert text_in(page, "alphabet shifted") == "XYCAB" + ALPHABET[3:23] + "Z"
        button(page, "Reverse").dblclick()
        assert text_in(page, "alphabet shifted").startswith("ZWV")
        assert line_in_focus(page) == "alphabet shifted"


def test_in_jupyterlab_keys_and_a_paste_go_to_the_workbench(browser, address):
    with lab.notebook(browser, address, PAGE) as page:
        count = page.locator(".jp-Cell").count()
        go_to(page, "Glyphs")
        page.keyboard.type("addxmb")  # Each is one of JupyterLab's shortcuts.
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.evaluate("navigator.clipboard.writeText('q r\\ns')")
        page.keyboard.press("Control+v")
        assert text_in(page, "pigpen") == "ADDXMBQRS"
        button(page, "Hint").focus()
        page.keyboard.type("abdd")
        assert page.locator(".jp-Cell").count() == count
