"""A live bomb on each solver, with the game's cases as the defuser."""

import pytest
from playwright.sync_api import expect

import defuser
import lab
from accessibility import faults_in_both_themes
from at_the_desk import (
    FAC_SOLVER,
    UCR_SOLVER,
    click,
    enter,
    keys_for,
    opened,
    presses,
    question,
    settle,
    take_the_call,
)
from at_the_workbench import PHONE
from cases import FAC, FAULTS, UCR

pytestmark = pytest.mark.slow

# The page may not scroll, nor may a card. Only a long log of stages does, with its newest in view.
_SCROLLING = """() => [document.documentElement, ...document.querySelectorAll('.dk .kl-card')]
    .filter(part => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
    .map(part => part.className || 'the page')"""
_IN_VIEW = """parts => parts.every(part => {
    const box = part.getBoundingClientRect();
    return box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
})"""
_TOO_SMALL = """() => [...document.querySelectorAll('.dk :is(button, textarea, a)')]
    .filter(part => part.checkVisibility() && Math.min(part.offsetWidth, part.offsetHeight) < 44)
    .map(part => part.textContent)"""


def expected_presses(case):
    return list(map(defuser.in_words, case["expected"]["presses"]))


def nothing_scrolls(page):
    assert page.evaluate(_SCROLLING) == []


def line(page):
    return page.locator(".dk-line")


def test_twenty_modules_of_unfairs_cruel_revenge_by_keyboard_alone(browser, address):
    with opened(browser, address, UCR_SOLVER) as page:
        for case in [*UCR[:19], FAULTS[0]]:
            take_the_call(page, case, lambda: nothing_scrolls(page))
            assert presses(page) == expected_presses(case), case["id"]
        for made in range(6):
            expect(page.locator(".dk-side h2")).to_have_text(f"Press {made + 1} of 6")
            enter(page, "")
        expect(page.locator(".dk-side h2")).to_have_text("All six are pressed")
        assert faults_in_both_themes(page) == ""


def test_twenty_modules_of_forget_any_color_by_keyboard_alone(browser, address):
    with opened(browser, address, FAC_SOLVER) as page:
        for case in FAC[::20]:
            take_the_call(page, case, lambda: nothing_scrolls(page))
            assert presses(page) == [stage["press"] for stage in case["expected"]], case["id"]
        for stage in case["expected"]:
            expect(page.locator(".dk-huge")).to_contain_text(stage["press"])
            enter(page, "")
        expect(line(page)).to_be_focused()
        assert faults_in_both_themes(page) == ""


def test_keys_that_run_ahead_of_the_kernel_go_to_the_next_question(browser, address):
    with opened(browser, address, UCR_SOLVER) as page:
        click(page, "New bomb")
        page.keyboard.type("xlix\nii\n7486f\n6b 5h pn8df4\n2\nkq")
        expect(page.locator(".dk-side")).to_contain_text("Green Arrows")
        assert page.locator(".dk-row .dk-value").all_inner_texts()[:3] == ["XLIX", "II", "7486F"]
        expect(page.locator(".dk-cell b").first).to_have_text("A")

        click(page, "New bomb")
        page.keyboard.type("xlix\n\n")  # A double Enter is not an answer for page 2.
        assert question(page)["label"] == "Page 2"
        expect(page.locator(".dk-question .dk-complaint")).to_be_empty()


def test_glyphs_by_keypad_by_letter_and_by_paste_over_a_click_away_and_a_reload(browser, address):
    def letters():
        return "".join(page.locator(".dk-cell b").all_inner_texts())

    with opened(browser, address, UCR_SOLVER) as page:
        click(page, "New bomb")
        click(page, "Top screen")
        assert faults_in_both_themes(page) == ""
        key = page.locator('.dk-key[data-name="open top"]')
        place = key.bounding_box()
        key.dblclick()  # A glyph may come twice.
        page.locator('.dk-key[data-name="dot"]').click(delay=300)
        assert (letters(), key.bounding_box()) == ("CD", place)
        click(page, "Type letters")
        page.keyboard.type("w?")
        page.locator(".dk-cell").first.click()
        page.keyboard.type("k")
        assert letters() == "KDW?"
        page.keyboard.press("Enter")
        expect(page.locator(".dk-question")).to_contain_text("You have typed 4 of 18")
        assert key.bounding_box() == place

        click(page, "Page 4: code")
        page.keyboard.type("748")
        click(page, "Top screen")
        assert letters() == "KDW?"
        page.keyboard.type("b")
        click(page, "Type shapes")
        page.wait_for_timeout(500)
        page.reload()
        assert (question(page)["label"], letters()) == ("Top screen", "KDWB")
        expect(line(page)).to_be_focused()

        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.evaluate("navigator.clipboard.writeText('kfw iob gki pid xye qzo')")
        page.keyboard.press("ControlOrMeta+v")
        enter(page, "")
        expect(page.locator(".dk-side")).to_contain_text("KFW IOB GKI PID XYE QZO")
        click(page, "Page 4: code")
        expect(line(page)).to_have_value("748")


def test_a_correction_a_repair_and_a_strike(browser, address):
    case = UCR[0]
    with opened(browser, address, UCR_SOLVER) as page:
        take_the_call(page, case)
        click(page, "Top screen")
        page.locator(".dk-cell").nth(1).click()
        enter(page, ".")
        assert "is glyph 2 ‘corner bottom left, dot’?" in question(page)["say"]
        nothing_scrolls(page)
        enter(page, "y")
        assert presses(page) == expected_presses(case)

        page.get_by_role("button", name="Pressed", exact=True).dblclick(delay=120)
        settle(page)
        expect(page.locator(".dk-side h2")).to_have_text("Press 2 of 6")
        page.get_by_role("button", name="Strike", exact=True).dblclick(delay=120)
        expect(page.locator(".dk-side h2")).to_have_text("Press 1 of 6")
        expect(page.locator(".dk-counter").last).to_contain_text("3")
        click(page, "The working")
        expect(page.get_by_role("dialog", name="The working")).to_contain_text("Myszkowski")
        page.keyboard.press("Escape")
        expect(page.get_by_role("button", name="Pressed", exact=True)).to_be_focused()


def test_a_long_edgework_line_is_all_in_view(browser, address):
    with opened(browser, address, FAC_SOLVER) as page:
        click(page, "New bomb")
        said = "4 batteries in 3 holders, lit BOB, unlit CAR, [DVI, PS/2, RJ, RCA] [Parallel, Serial], serial AB3DE4"
        line(page).fill(said)
        expect(page.locator(".dk-read-back")).to_contain_text("serial AB3DE4")
        assert line(page).evaluate("box => box.scrollHeight <= box.clientHeight")


@pytest.mark.parametrize(("name", "case"), [(UCR_SOLVER, UCR[0]), (FAC_SOLVER, FAC[1])])
def test_a_call_on_a_phone(browser, address, name, case):
    def fits(selector):
        assert page.locator(selector).evaluate_all(_IN_VIEW)
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert page.evaluate(_TOO_SMALL) == []

    with opened(browser, address, name, **PHONE) as page:
        page.get_by_role("button", name="New bomb").tap()
        last = f"Stage {len(case.get('stages', ())) + 1}"
        while (asked := question(page)) and asked["label"] != last:
            fits(".dk-question, .dk-huge")
            page.wait_for_timeout(lab.PAST_A_DOUBLE_CLICK * (asked["kind"] != "line"))
            if asked["kind"] == "line":
                page.keyboard.insert_text(keys_for(case, asked))
            for key in keys_for(case, asked) if asked["kind"] == "glyphs" else ():
                sign = {"ArrowDown": "↓", "ArrowRight": "→", "ArrowLeft": "←", "ArrowUp": "↑"}
                page.locator(f'.dk-key:has(kbd:text-is("{sign.get(key, key)}"))').tap()
            page.get_by_role("button", name="Enter").tap()
            assert question(page) != asked, page.locator(".dk-question").inner_text()
        fits(".dk-press, .dk-huge")
        is_ucr = name == UCR_SOLVER
        due = expected_presses(case) if is_ucr else [stage["press"] for stage in case["expected"]]
        assert presses(page) == due
