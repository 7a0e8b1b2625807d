"""Practise in the reading view: a review, drills, flashcards, and the record's way out and back."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

import lab
from ktane_lab.coach.mastery import standing
from ktane_lab.coach.review import card_question, deck, next_card, review_of
from ktane_lab.my_work.record import Answer, Record, timestamp, utc_now

pytestmark = pytest.mark.slow

NOTEBOOK = "coach/03-what-next.ipynb"
LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}
OVERHANG = "document.documentElement.scrollHeight - innerHeight"


def test_a_visit_to_each_part_with_the_focus_always_in_the_box(browser, tmp_path):
    with lab.jupyterlab(tmp_path) as address:
        record = Record(tmp_path / "course/my-work/record.jsonl")
        for step in ("Caesar", "Key B"):
            long_ago = timestamp(utc_now() - timedelta(days=30))
            record.add(Answer("drill", step, step, "?", "X", True, 40, at=long_ago))
        with lab.lesson(browser, address, NOTEBOOK, viewport=LAPTOP) as page:
            screen, box = page.locator(".practise"), page.locator(".ktane-reply input:visible")

            def press(name):
                screen.get_by_role("button", name=re.compile(f"^{name}")).dblclick()

            for step in ("Caesar", "Key B"):
                question = review_of(standing(record, step, utc_now()), record)[0].question
                expect(screen).to_contain_text(question.prompt)
                expect(box).to_be_focused()
                page.keyboard.type(f"{question.written_answer}\n")
                expect(screen.get_by_role("button", name="Next question")).to_be_focused()
                page.wait_for_timeout(lab.PAST_A_DOUBLE_CLICK)
                page.keyboard.press("Enter")
            expect(screen.get_by_role("link", name="Next: the mission")).to_be_focused()

            for step in ("Alphabet", "Presses", "Four Square"):  # These have the most to show.
                press(step)
                press("hard")
                expect(screen.locator(".practise-heading")).to_contain_text(step)
                expect(box).to_be_focused()
                screen.get_by_role("button", name="Hint").click()
                expect(screen).to_contain_text("Hint.")
                assert page.evaluate(OVERHANG) <= 0, step
            page.keyboard.type("HALF")
            page.reload()
            expect(box).to_have_value("HALF")
            expect(box).to_be_focused()
            screen.get_by_role("link", name="Read the lesson").click()
            page.get_by_role("link", name="Back to Practise").click()
            expect(box).to_have_value("HALF")

            press("Flashcards")
            expect(screen.get_by_label("Its letter")).to_be_focused()
            for _ in range(3):
                letter = card_question(next_card(deck(record, utc_now()), utc_now())).answer
                page.keyboard.type(f"{letter.lower()}\n")
                expect(screen).to_contain_text(f"that was {letter}")
                expect(box).to_have_value("")

            press("Options")
            press("Download my record")
            with page.expect_download() as download:
                screen.get_by_role("link", name="Save it as a file").click()
            press("Reset my record")
            press("Yes, reset it")
            expect(screen).to_contain_text("Your record is now empty")
            screen.locator("input[type=file]").set_input_files(download.value.path())
            expect(screen).to_contain_text("All of that file is in your record")
            assert len(record.answers()) == 7

            page.goto(f"{address}/voila/render/{NOTEBOOK}?path=ciphers")
            expect(screen.get_by_role("button", name="Next: practise")).to_be_focused()
            expect(screen).not_to_contain_text("Key B")


def test_on_a_phone_a_step_chosen_far_down_the_progress_brings_its_question_into_view(
    browser, address
):
    with lab.lesson(browser, address, NOTEBOOK, viewport=PHONE, has_touch=True) as page:
        page.get_by_role("button", name="Progress").tap()
        page.get_by_role("button", name="Nixie").tap()
        expect(page.get_by_role("heading", name="Nixie")).to_be_in_viewport()
        expect(page.get_by_role("button", name="Check")).to_be_in_viewport()


def test_in_jupyterlab_a_letter_typed_outside_the_box_is_no_shortcut(browser, address):
    with lab.notebook(browser, address, NOTEBOOK) as page:
        page.locator(".practise").get_by_role("button", name="Progress").click()
        heading = page.get_by_role("heading", name="Your commonest slips")
        expect(heading).to_be_focused()
        cells = page.locator(".jp-Cell").count()
        page.keyboard.type("ab", delay=100)  # Each of these would add a cell.
        expect(heading).to_be_focused()
        assert page.locator(".jp-Cell").count() == cells
