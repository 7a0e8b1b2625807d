"""The bar, the paths, the folds, and coming back to a page."""

import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

import lab

pytestmark = pytest.mark.slow

CAESAR = "ucr/06-caesar.ipynb"
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
OF_THE_GAME = r"(?i)bomb|module|mission|solver|unfair|forget any|edgework|defuser"


def text(source, *tags):
    return new_markdown_cell(source, metadata={"tags": list(tags)})


def code(source, *tags):
    return new_code_cell(source, metadata={"tags": ["remove-input", *tags]})


def written(home, name, *cells):
    nbformat.write(new_notebook(cells=list(cells)), home / "course" / name)
    return name


@pytest.fixture(scope="module")
def tagged(address, home):
    return written(
        home,
        "tagged.ipynb",
        text("# Mine\n\nSome [glyphs](glossary.ipynb), as the [glossary](glossary.ipynb) says."),
        text("For the player.", "game"),
        text("For the class.", "ciphers-only"),
        text("For the editor.", "lab-only"),
        text("## History\n\nLong ago.", "more"),
        text("## In code\n\n" + "A line.\n\n" * 40, "code"),
        code(
            "from ktane_lab import ciphers\nfrom ktane_lab.views import cipher_lab\n"
            "cipher_lab(ciphers.Caesar, 'Abc', shift=3)",
            "code",
        ),
        text("[Elsewhere](nowhere.ipynb)\n\n" + "A line.\n\n" * 40),
    )


def test_the_path_chooses_what_shows_and_each_tab_keeps_its_own(browser, address, tagged):
    def shown(page):
        page.locator("h1").wait_for()
        said = page.get_by_role("main").inner_text()
        return re.findall(r"player|class|editor|Long ago|A line", said.partition("Elsewhere")[0])

    with browser.new_context(**LAPTOP) as window:
        player, pupil, later = (window.new_page() for _ in range(3))
        player.goto(f"{address}/voila/render/{tagged}?token={lab.TOKEN}&path=fac")
        pupil.goto(f"{address}/voila/render/{tagged}?path=ciphers")
        assert shown(pupil) == ["class", "Long ago"]
        player.goto(f"{address}/voila/render/{tagged}?path=nonsense&from=constructor")
        assert shown(player) == ["player"]
        later.goto(f"{address}/voila/render/nowhere.ipynb")
        expect(later.locator("body")).to_have_attribute("data-path", "ciphers")


def test_just_the_ciphers_has_no_word_of_the_game_in_the_shell(browser, address):
    with lab.lesson(browser, address, "ucr/16-playfair.ipynb?path=ciphers", **LAPTOP) as page:
        parts = page.locator("#kl-bar, #kl-contents, .kl-trail, .kl-onward")
        assert re.findall(OF_THE_GAME, " ".join(parts.all_text_contents())) == []
        links = parts.locator("a").evaluate_all("links => links.map((link) => link.href)")
        assert [link for link in links if re.search("fac/|coach/0[12]|solver", link)] == []
        expect(page.get_by_role("link", name="Practise")).to_have_attribute(
            "href", "/voila/render/coach/03-what-next.ipynb?path=ciphers"
        )


def test_a_lesson_that_was_reached_from_a_mission_leads_back_to_it(browser, address):
    with lab.lesson(browser, address, f"{CAESAR}?from=missions&path=ucr") as page:
        button = page.get_by_role("navigation", name="What comes next").get_by_role("link")
        expect(button).to_have_text("Back to your mission")
        expect(button).to_have_attribute("href", "/voila/render/coach/01-missions.ipynb")


def test_back_and_a_reload_find_the_page_as_it_was_left(browser, address, tagged):
    with lab.lesson(browser, address, tagged, **LAPTOP) as page:
        page.get_by_role("heading", name="In code").click()
        lab.box(page, "text").fill("KHOOR ZRUOG")
        lab.box(page, "shift").fill("29")
        expect(page.locator(".ktane-result")).to_contain_text("HELLOWORLD")
        expect(page.get_by_role("slider")).to_have_attribute("aria-valuemax", "10.0")
        page.get_by_role("slider").press("End")
        expect(page.locator(".widget-readout")).to_have_text("10")
        page.get_by_role("slider").press("ArrowLeft")
        expect(page.locator(".widget-readout")).to_have_text("9")
        link = page.get_by_role("link", name="Elsewhere")
        link.evaluate("link => scrollBy(0, link.getBoundingClientRect().top - 500)")
        link.click()
        expect(page.locator("h1")).to_have_text("There is no such page")

        for come_back in (page.go_back, page.reload):
            come_back()
            expect(page.locator(".ktane-result")).to_contain_text("HELLOWORLD")
            expect(lab.box(page, "shift")).to_have_value("29")
            expect(page.locator(".widget-readout")).to_have_text("9")
            page.wait_for_function(
                "link => Math.abs(link.getBoundingClientRect().top - 500) < 3",
                arg=link.element_handle(),
            )

        page.goto(f"{address}/voila/render/{tagged}")  # A new visit starts afresh.
        expect(lab.box(page, "text")).to_have_value("Abc")
        expect(page.locator("h1")).to_be_in_viewport()


def test_a_glossary_word_opens_in_place(browser, address, tagged):
    with lab.lesson(browser, address, f"{tagged}?path=ciphers") as page:
        word = page.get_by_role("link", name="glyphs")
        word.press("Enter")
        expect(page.get_by_role("note")).to_contain_text("stands for one letter")
        page.keyboard.press("Escape")
        expect(word).to_be_focused()
        page.get_by_role("link", name="glossary").click()
        glossary = page.get_by_role("dialog", name="Glossary")
        expect(glossary).to_contain_text("Ciphertext")
        assert re.findall(OF_THE_GAME, glossary.text_content()) == []
        assert tagged in page.url


def test_a_screen_fills_the_window_and_its_text_is_the_help(browser, address, home):
    screen = '<h1 style="margin:0;height:var(--kl-screen-height)">A screen</h1>'
    name = written(
        home,
        "screen.ipynb",
        text("# Mine\n\nSome help."),
        code(f"from IPython.display import HTML\nHTML({screen!r})", "screen"),
    )
    with lab.lesson(browser, address, name, **LAPTOP) as page:
        assert page.locator("h1").bounding_box() == {"x": 0, "y": 52, "width": 1366, "height": 716}
        assert page.evaluate("document.documentElement.scrollHeight") == 768
        expect(page.get_by_text("Some help.")).to_be_hidden()
        page.get_by_role("button", name="Help").dblclick()
        expect(page.get_by_role("dialog")).to_contain_text("Some help.")


def test_the_bar_works_by_keyboard(browser, address):
    with lab.lesson(browser, address, "nowhere.ipynb", **LAPTOP) as page:
        page.keyboard.press("Tab")
        expect(page.get_by_role("link", name="Skip to the page")).to_be_in_viewport()
        page.keyboard.press("Enter")
        expect(page.get_by_role("main")).to_be_focused()

        menu = page.locator("summary", has_text="Break a cipher")
        bench = page.get_by_role("link", name="The codebreaker's bench")
        menu.press("Enter")
        page.keyboard.press("Tab")
        expect(bench).to_be_focused()
        page.keyboard.press("Escape")
        expect(menu).to_be_focused()
        expect(bench).to_be_hidden()
        menu.press("Enter")
        page.keyboard.press("Shift+Tab")
        expect(bench).to_be_hidden()


def test_the_bar_fits_a_phone_and_a_finger(browser, address):
    with lab.lesson(browser, address, "nowhere.ipynb?path=ucr", **PHONE) as page:
        page.get_by_role("button", name="Menu").tap()
        page.locator("summary", has_text="Learn").tap()
        expect(page.get_by_role("link", name="Mission 2: Read the symbols")).to_be_visible()
        targets = page.locator("#kl-bar :is(a, button, summary):visible").evaluate_all(
            "all => all.map((each) => each.getBoundingClientRect().toJSON())"
        )
        assert [box for box in targets if box["height"] < 44 or box["right"] > 390] == []
        page.get_by_role("button", name="Contents").tap()
        page.get_by_role("link", name="Glossary").tap()
        expect(page.locator("h1")).to_contain_text("Glossary")
