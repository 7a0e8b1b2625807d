"""A homework in the reading view: done across a reload, downloaded, uploaded and marked."""

import pytest
from playwright.sync_api import expect

import lab

pytestmark = pytest.mark.slow


def test_a_pupils_file_reaches_the_marker(browser, address, tmp_path):
    with lab.lesson(browser, address, "classroom/03-homework.ipynb") as page:
        panel = page.locator(".ktane-panel")
        lab.box(panel, "code").fill("prmo 16c7")
        lab.box(panel, "name").fill("Zoë Green")
        panel.get_by_role("button", name="Start").click()
        expect(panel).to_contain_text("DHSUB ATVUR LF")
        onward = panel.get_by_role("button", name="Next question")
        lab.box(panel, "answer").fill("waln")
        onward.click(delay=300)  # Leaving the box must not move the button from under the mouse.
        expect(panel).to_contain_text("Question 2 of 3")
        panel.get_by_role("button", name="Previous question").click()
        expect(lab.box(panel, "answer")).to_have_value("waln")
        lab.box(panel, "answer").press("End")
        place = onward.bounding_box()
        page.keyboard.type("ut monkey\n")
        expect(panel).to_contain_text("Right.")
        assert onward.bounding_box() == place
        page.wait_for_timeout(lab.PAST_A_DOUBLE_CLICK)
        onward.dblclick()
        expect(panel).to_contain_text("Question 2 of 3")
        lab.box(panel, "answer").fill("magnet")
        page.wait_for_timeout(2000)  # Half a reply is kept once the typing pauses.
        page.reload()
        expect(panel).to_contain_text("FOCRP MTWPN HB", timeout=lab.PATIENCE)
        expect(lab.box(panel, "answer")).to_have_value("magnet")
        lab.box(panel, "answer").fill("magnet falcon")
        panel.get_by_role("button", name="Check").click()
        expect(panel).to_contain_text("Right.")
        panel.get_by_role("button", name="Make my file").click()
        with page.expect_download() as download:
            panel.get_by_role("link", name="homework-Zoë-Green").click()
        download.value.save_as(tmp_path / "zoe.json")
    (tmp_path / "essay.txt").write_text("Not homework.")
    with lab.lesson(browser, address, "classroom/04-set-and-mark.ipynb") as page:
        marker = page.locator(".ktane-panel").last
        marker.locator("input[type=file][multiple]").set_input_files(
            [tmp_path / "zoe.json", tmp_path / "essay.txt"]
        )
        expect(marker).to_contain_text("1 pupil marked. The mean score is 2.0 out of 3.")
        expect(marker).to_contain_text("essay.txt Not marked")


def test_a_link_asks_only_for_a_name_and_each_tab_keeps_its_own(browser, address):
    link = "classroom/03-homework.ipynb?path=ciphers&code="
    with lab.lesson(browser, address, f"{link}prm0-16c7.") as page:
        expect(lab.box(page, "name")).to_be_focused()
        expect(lab.box(page, "code")).to_be_hidden()
        page.keyboard.type("Ann Lee\n")
        expect(lab.box(page, "answer")).to_be_focused()
        with lab.lesson(browser, address, f"{link}QSN0-16CD") as other:
            expect(lab.box(other, "name")).to_be_focused()
            other.keyboard.type("Bo")
            other.reload()
            expect(lab.box(other, "name")).to_have_value("Bo")
            lab.box(other, "name").press("Enter")
            expect(other.locator(".ktane-title")).to_contain_text("Question 1 of 6")
        page.reload()
        expect(page.locator(".ktane-opened")).to_contain_text("for Ann Lee")
        expect(page.locator(".ktane-title")).to_contain_text("Question 1 of 3")


def test_a_class_list_is_opened_and_its_names_outlive_a_reload(browser, address, tmp_path):
    (tmp_path / "class.csv").write_text("Zoë Green;Dyslexia\nBo Li;Asthma", "cp1252")
    with lab.lesson(browser, address, "practice/07-worksheets.ipynb") as page:
        panel = page.locator(".ktane-panel")
        lab.unfold(panel, "Your own title")
        panel.locator(".ktane-box-names input[type=file]").set_input_files(tmp_path / "class.csv")
        expect(panel).to_contain_text("choose the column with the names")
        lab.box(panel, "names-column").select_option(label="1: Zoë Green / Bo Li")
        expect(panel).to_contain_text("Read 2 names: Zoë Green; Bo Li.")
        page.reload()
        expect(lab.box(panel, "names")).to_have_value("Zoë Green\nBo Li", timeout=lab.PATIENCE)
