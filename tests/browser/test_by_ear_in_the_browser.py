"""The missions by ear, played by keyboard from the defuser's words alone, with a reload on the way."""

import pytest
from playwright.sync_api import expect

from accessibility import faults_in_both_themes
from at_the_workbench import (
    OVERFLOW,
    PHONE,
    button,
    keys,
    keys_for,
    line_in_focus,
    mission,
    settle,
    text_in,
    title,
    verdict,
)
from expert import solve_fac, solve_ucr

pytestmark = pytest.mark.slow

HEARD = """() => Object.fromEntries([...document.querySelectorAll(".wb-heard > li")].map((note) => [
    note.firstChild.textContent,
    [...note.querySelectorAll("span:last-child")].map((line) => line.textContent).join("\\n"),
]))"""
TOO_SMALL = """() => [...document.querySelectorAll(".wb :is(button, .kl-box)")]
    .filter((part) => part.checkVisibility() && Math.min(part.offsetWidth, part.offsetHeight) < 44)
    .map((part) => part.textContent)"""


def fits(page):
    assert page.evaluate(OVERFLOW) == {}, title(page).inner_text()
    for notes in page.locator(".wb-heard").all():
        assert notes.evaluate("notes => notes.scrollHeight <= notes.clientHeight + 1")


def is_asking(page):
    return page.locator(".wb-menu").is_visible()


def asking(page):
    def ask(label, place=None):
        if not is_asking(page):
            keys(page, "?")
        if place:
            keys(page, *f"{label}{place}", "Enter")
            label = f"String {label}, glyph {place}"
        else:
            item = page.locator(".wb-menu button", has=page.get_by_text(label, exact=True))
            keys(page, item.locator("kbd").inner_text().lower())
        answer = page.evaluate(HEARD)[label]
        expect(verdict(page)).to_contain_text(answer.splitlines()[-1])
        fits(page)
        return answer

    return ask


def reload(page):
    heard = page.evaluate(HEARD)
    page.reload()
    expect(button(page, "Start the clock")).to_be_focused()
    settle(page)
    assert page.evaluate(HEARD) == heard
    keys(page, "Enter")


def test_ucr(browser, address):
    with mission(browser, address, 18) as page:
        fits(page)
        keys(page, "Enter")
        solution, reading = solve_ucr(asking(page))
        assert faults_in_both_themes(page) == ""
        keys(page, "Escape")
        notes = {
            "ciphers": ", ".join(step.layer.name for step in solution.steps),
            "alphabet": solution.alphabet.value,
            "pigpen": reading.ciphertext,
            **{f"cipher {n}": step.output for n, step in enumerate(solution.steps, 1)},
        }
        while line := line_in_focus(page):
            fits(page)
            text = notes.get(line, "")
            if line == "pigpen":  # A question and a reload, both in the middle of a line
                page.keyboard.type(f"{text[:5]}?a\n{text[5:7]}")
                expect(page.locator(f'[data-line="{line}"] input').nth(7)).to_be_focused()
                reload(page)
                assert text_in(page, line) == text[:7]
                text = text[7:]
            page.keyboard.type(text)
            keys(page, "Enter")
        expect(page.locator(".wb-telling")).to_be_focused()
        assert faults_in_both_themes(page) == ""
        for press in solution.presses:
            fits(page)
            keys(page, *keys_for(press))
        expect(title(page)).to_have_text("Disarmed!")
        expect(page.locator(".wb-rule")).to_contain_text("Every one was needed.")
        fits(page)
        assert faults_in_both_themes(page) == ""


def test_fac(browser, address):
    with mission(browser, address, 19) as page:
        keys(page, "Enter")
        for stage in solve_fac(asking(page)):
            keys(page, "Enter", *stage.five_digits)
            fits(page)
            if stage.number == 3:
                reload(page)
                assert text_in(page, "stage 3 five_digits") == stage.five_digits
            keys(page, stage.press[0])
            expect(verdict(page)).to_contain_text(f"Stage {stage.number} is right.")
        keys(page, "Enter")
        expect(title(page)).to_have_text("Disarmed!")
        expect(page.locator(".wb-rule")).to_contain_text("Every one was needed.")


def test_a_refused_glyph_is_typed_over_and_the_letters_still_ask(browser, address):
    with mission(browser, address, 18) as page:
        button(page, "Options").click()
        button(page, "New puzzle").click()
        settle(page)
        button(page, "Start the clock").click()
        settle(page)
        keys(page, *"61", "Enter")
        expect(verdict(page)).to_contain_text("Nothing was asked.")
        keys(page, *"27", "Enter", *"61", "Enter", "b")
        page.keyboard.type("61\n312\n")
        expect(verdict(page)).to_contain_text("glyph 12 of string 3")
        heard = ["String 2, glyph 7", "Cipher code", "String 3, glyph 12"]
        assert list(page.evaluate(HEARD)) == heard


def test_a_phone_can_ask_and_tell(browser, address):
    def tap(label):
        button(page, label).tap()
        settle(page)
        assert page.evaluate(TOO_SMALL) == []
        assert page.evaluate(OVERFLOW).keys() <= {"down"}

    with mission(browser, address, 18, **PHONE) as page:
        button(page, "Options").tap()
        for label in ("New puzzle", "Start the clock", "Top screen"):
            tap(label)
        expect(verdict(page)).to_be_in_viewport(ratio=1)
        page.locator('[name="string"]').fill("9")
        page.get_by_role("button", name="Ask", exact=True).tap()
        expect(verdict(page)).to_contain_text("Nothing was asked.")
        expect(page.locator('[name="string"]')).to_have_value("9")
        tap("Heard")
        expect(page.locator(".wb-heard .wb-threes li:visible")).to_have_count(6)
        while title(page).text_content() != "Press the six buttons":
            page.locator('.wb-steps [data-away="1"]').last.tap()
            settle(page)
        tap("Outer")
        expect(verdict(page)).to_contain_text("lot 1")
        expect(verdict(page)).to_be_in_viewport()
