"""Letters from a keyboard that composes whole words, as Android's do."""

import pytest
from playwright.sync_api import expect

import lab
from at_the_workbench import cells, go_to, line_in_focus, open_a_file, opened, verdict
from cases import UCR, puzzle
from ktane_lab import SavedBomb
from ktane_lab.breaking.story import INTERCEPTS
from sheets import answers_of
from test_guided_solve import PAGE

pytestmark = pytest.mark.slow


def compose(page, *stages):
    """Each stage is the whole of the word so far, which is how such a keyboard tells of a key."""
    session = page.context.new_cdp_session(page)
    for text in stages:
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        session.send("Input.imeSetComposition", {"text": text, **caret})


def shown_in(page, name):
    values = cells(page, name).evaluate_all("all => all.map(i => i.value || '-')")
    return " ".join(values).rstrip(" -")


@pytest.fixture(scope="module")
def page(browser, address):
    with opened(browser, address, PAGE) as page:
        go_to(page, "Glyphs")
        yield page


@pytest.fixture
def first_cell(page):
    inputs = cells(page, "pigpen")
    inputs.first.click()
    inputs.evaluate_all("all => all.forEach(i => i.value = '')")
    return inputs.first


@pytest.mark.parametrize(
    "stages, shown",
    [
        (["h", "e", "l", "l"], "H E L L"),  # The keyboard starts a new word in each cell,
        (["H", "H", "H"], "H H H"),
        (["h", "he", "hel", "hell"], "H E L L"),  # or it carries on with the old one.
        (["l", "ll", "lll"], "L L L"),
        (["h", "he", "hex", "he", "hel"], "H E L"),
        (["hello"], "H E L L O"),  # a swipe
        (["´", "é", "ˆ", "ô"], "E O"),
    ],
)
def test_each_letter_goes_to_its_own_cell_at_once(page, first_cell, stages, shown):
    compose(page, *stages)
    assert shown_in(page, "pigpen") == shown


@pytest.mark.parametrize("word", ["h", "hel"])
def test_a_word_is_not_written_again_when_the_keyboard_ends_it(page, first_cell, word):
    compose(page, *(word[: at + 1] for at in range(len(word))))
    page.keyboard.insert_text(f"{word} ")
    compose(page, "h")
    page.keyboard.type("h")
    assert shown_in(page, "pigpen") == " ".join(f"{word}hh".upper())


def test_a_letter_is_overtyped_but_not_lost_to_an_accent_or_too_long_a_word(page, first_cell):
    page.keyboard.type("abc")
    first_cell.click()
    compose(page, "x", "´", "", "q" * 40)
    assert shown_in(page, "pigpen") == "X B C"
    expect(verdict(page)).to_contain_text("That is 40 characters")


def test_a_composed_line_is_checked_and_the_next_is_begun_without_waiting(
    browser, address, tmp_path
):
    case = UCR[0]
    bomb, reading = puzzle(case)
    answers = answers_of(case)
    with opened(browser, address, PAGE) as page:
        open_a_file(page, SavedBomb(bomb, [reading]), tmp_path)
        page.keyboard.type("{ciphers}\n\n\n\n\n{alphabet}\n".format(**answers))
        expect(cells(page, "pigpen").first).to_be_focused()
        word = answers["pigpen"].lower()
        compose(page, *(word[: at + 1] for at in range(len(word))))
        page.keyboard.press("Enter")
        compose(page, "z", "zq")
        expect(verdict(page)).to_have_text("Glyphs: correct.")
        assert shown_in(page, line_in_focus(page)) == "Z Q"


def test_the_benchs_guess_is_the_last_letter_of_the_word(browser, address):
    with lab.lesson(browser, address, "breaking/06-bench.ipynb") as page:
        lab.box(page, "text").fill(INTERCEPTS[2].ciphertext)
        (guess := page.get_by_label("G is")).click()
        for word in ("t", "th", "e", "E", "Ex"):
            compose(page, word)
            assert guess.input_value() == word[-1].upper()
