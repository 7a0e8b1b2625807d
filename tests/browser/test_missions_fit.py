"""Missions by keyboard alone, on a laptop's screen: nothing scrolls, and axe finds nothing serious."""

import pytest
from playwright.sync_api import expect

from accessibility import serious, use_theme
from at_the_workbench import (
    OVERFLOW,
    PAST_THE_TYPING,
    cells,
    keys,
    line_in_focus,
    mission,
    puzzle_of,
    solve_by_keyboard,
    solved,
    title,
    verdict,
)

pytestmark = pytest.mark.slow


def try_a_slip(page, line, answer):
    """Get the verdict for two letters that have changed places, and give the overflow with it."""
    page.keyboard.type(answer[:-2] + answer[-1] + ("Q" if answer[-2] == answer[-1] else answer[-2]))
    keys(page, "Enter")
    expect(verdict(page)).to_contain_text("Not yet")
    overflow = page.evaluate(OVERFLOW)
    assert line_in_focus(page) == line
    page.wait_for_timeout(PAST_THE_TYPING)
    keys(page, "Home")
    return overflow


@pytest.mark.parametrize("number", [1, 8, 13, 16])
def test_every_step_fits_and_is_done_by_keyboard(browser, address, number):
    puzzle = puzzle_of(number)
    answers, too_big, faults, kinds = solved(puzzle)[0], {}, [], set()

    def look():
        line = line_in_focus(page)
        overflow = page.evaluate(OVERFLOW)
        if number <= 8 and line in answers and cells(page, line).count() == len(answers[line]):
            overflow |= try_a_slip(page, line, answers[line])
        if overflow:
            too_big[title(page).inner_text(), line] = overflow
        kind = page.locator(".wb-frame").get_attribute("data-kind"), number == 8 and line[:8]
        if number in (8, 16) and kind not in kinds:
            kinds.add(kind)
            for theme in ("dark", "light"):
                use_theme(page, theme)
                faults.extend(serious(page))

    with mission(browser, address, number) as page:
        look()
        keys(page, "Enter")
        solve_by_keyboard(page, puzzle, look)
        expect(page.locator(".wb .kl-primary:visible")).to_be_focused()
    assert too_big == {}
    assert not faults, "\n".join(sorted(set(faults)))


def test_a_stages_keys_work_wherever_the_focus_is(browser, address):
    [nixie] = solved(puzzle_of(14))[1]
    with mission(browser, address, 14) as page:
        keys(page, "Enter", "x")
        expect(verdict(page)).to_have_text("This line takes only digits.")
        keys(page, nixie[0], "k")
        expect(title(page)).to_have_text("Disarmed!")
