"""What the solvers and finders keep out of the way: files, logs, the hand-over and JupyterLab."""

import pytest
from playwright.sync_api import expect

import lab
from at_the_desk import (
    FAC_SOLVER,
    UCR_FINDER,
    UCR_SOLVER,
    click,
    enter,
    opened,
    presses,
    question,
    settle,
    take_the_call,
)
from cases import FAC, UCR, run
from ktane_lab import SavedBomb
from ktane_lab.ui.files import MAX_UPLOAD_BYTES
from made_up_logs import as_bytes, ucr_round

pytestmark = pytest.mark.slow


def option(page, label):
    click(page, "Options")
    page.get_by_role("dialog").get_by_role("button", name=label).click()


def choose_file(page, press, path):
    with page.expect_file_chooser() as chooser:
        press()
    chooser.value.set_files(path)


def test_a_bomb_is_downloaded_and_opened_and_a_log_is_read(browser, address, tmp_path):
    with opened(browser, address, UCR_SOLVER) as page:
        take_the_call(page, UCR[0])
        with page.expect_download() as download:
            option(page, "Download this bomb")
        assert SavedBomb.load(download.value.path()).bomb.serial == UCR[0]["bomb"]["serial"]
        click(page, "New bomb")
        choose_file(page, lambda: option(page, "Open a saved bomb"), download.value.path())
        expect(page.locator(".dk-side")).to_contain_text("Red when the timer ends in 1")

        option(page, "From the game's log")
        log, main = tmp_path / "output_log.txt", page.locator(".dk-main")
        for size, said in (
            (MAX_UPLOAD_BYTES + 1, "Give its path"),
            (MAX_UPLOAD_BYTES, "This log is of another bomb"),
        ):
            log.write_bytes(as_bytes(ucr_round(UCR[1])).ljust(size))
            choose_file(page, page.get_by_role("button", name="Upload a log").click, log)
            expect(main).to_contain_text(said)
        click(page, "Start afresh from the log")
        expect(page.locator(".dk-bar")).to_contain_text(UCR[1]["bomb"]["serial"])


def test_a_log_by_its_path_opens_at_the_typed_round_and_stays_open(browser, address, tmp_path):
    log = tmp_path / "Player.log"
    log.write_bytes(as_bytes([line for case in UCR[:9] for line in ucr_round(case)]))
    with opened(browser, address, UCR_SOLVER) as page:
        take_the_call(page, UCR[1])
        option(page, "From the game's log")
        settle(page)
        enter(page, str(log))
        expect(page.get_by_text("Beside the game's log")).to_be_visible()
        page.reload()
        expect(page.get_by_text("Beside the game's log")).to_be_visible()
        click(page, "the game's log")
        expect(page.locator("dialog .dk-now")).to_contain_text(UCR[1]["bomb"]["serial"])
        click(page, "Put the log away")
        expect(page.get_by_text("Beside the game's log")).to_be_hidden()


def test_the_line_takes_keys_after_each_dialog(browser, address):
    with opened(browser, address, FAC_SOLVER) as page:
        for label in ("Show me an example", "Earlier work", "Cancel"):
            click(page, "New bomb")
            option(page, label)
            settle(page)
            if label == "Earlier work":
                page.locator("dialog .dk-row").first.click()
                settle(page)
            page.keyboard.type("48")
            expect(page.locator(".dk-line")).to_have_value("48")


def test_the_stages_are_handed_to_their_own_finder(browser, address):
    with opened(browser, address, FAC_SOLVER) as page:
        take_the_call(page, FAC[1])
        option(page, "Check my own working")
        expect(page.locator(".dk-heading")).to_have_text("Find my mistake: Forget Any Color")
        assert question(page)["label"] == "Press"
        expect(page.locator(".dk-line")).to_be_focused()
        enter(page, FAC[1]["expected"][-1]["press"])
        expect(page.locator(".dk-main")).to_contain_text("Nothing that you gave is wrong")


def test_a_double_click_uses_one_repair(browser, address):
    case = next(case for case in FAC if case["id"] == 363)
    stages = [dict(stage) for stage in case["stages"]]
    stages[2]["cylinders"], stages[4]["nixies"] = ["White", "Cyan", "Green"], [5, 8]
    with opened(browser, address, FAC_SOLVER) as page:
        take_the_call(page, case | {"stages": stages})
        expect(page.locator(".dk-side")).to_contain_text("Stage 3: No figure fits")
        page.get_by_role("button", name="Use this").first.dblclick(delay=200)
        settle(page)
        expect(page.locator(".dk-side")).to_contain_text("Stage 5: No figure fits")


def test_in_jupyterlab_the_work_comes_back_in_a_new_cell_and_a_new_kernel(
    browser, address, tmp_path
):
    bomb, stages = run(FAC[1])
    SavedBomb(bomb, stages=stages[:-1]).save(tmp_path / "run.json")
    due = [stage["press"] for stage in FAC[1]["expected"]]
    with lab.notebook(browser, address, FAC_SOLVER) as page:
        settle(page)
        choose_file(page, lambda: option(page, "Open a saved bomb"), tmp_path / "run.json")
        expect(page.locator(".dk-answer")).to_have_count(len(due) - 1)
        last = stages[-1]
        enter(page, f"{last.display} {' '.join(last.cylinders)} {last.target} {last.gear_color}")
        assert presses(page) == due
        lab.command(page, "notebook:run-all-cells")
        expect(page.locator(".dk-footer")).to_contain_text("brought back")
        lab.command(page, "docmanager:save")

    with lab.notebook(browser, address, FAC_SOLVER) as page:
        expect(page.locator(".dk-footer")).to_contain_text("brought back")
        assert presses(page) == due
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        expect(page.locator(".dk-line")).to_have_css("pointer-events", "none")


def test_a_diagnosis_links_to_its_lesson_once_it_is_pinned(browser, address):
    with lab.notebook(browser, address, UCR_FINDER) as page:
        click(page, "Show me an example")
        link = page.locator(".dk-markup a")
        for number, line in ((2, "RIRDWFSYLHSYOBDBNS"), (1, "RSOIYBRLDDHBWSNFYS")):
            assert question(page)["say"] == f"What did you have for the text after cipher {number}?"
            expect(link).to_have_count(0)
            enter(page, line)
        assert link.evaluate("link => link.href").endswith("/tree/ucr/13-scytale.ipynb")


def test_a_folds_title_is_as_strong_as_a_label(browser, address):
    with lab.notebook(browser, address, "practice/04-repair.ipynb") as page:
        title = page.locator(".jupyter-widget-Collapse-header").first
        label = page.locator(".ktane-box-edgework label").first
        page.mouse.move(0, 0)  # A title is darker under the pointer, wherever that was left.
        for part in title, label:
            expect(part).to_have_css("color", "rgb(91, 99, 114)")  # --kl-quiet, in the light theme
