import pytest
from playwright.sync_api import expect

import lab
from cases import FAC, UCR, puzzle, run
from ktane_lab import SavedBomb
from ktane_lab.ui.files import MAX_UPLOAD_BYTES
from lab import box, unfold
from made_up_logs import as_bytes, ucr_round

pytestmark = pytest.mark.slow


def press(page, label):
    page.wait_for_timeout(lab.PAST_A_DOUBLE_CLICK)
    page.locator(".ktane-panel").get_by_role("button", name=label, exact=True).first.click()


def clear(page, filled):
    """Press Clear, and wait until the kernel has emptied a box that was filled."""
    expect(box(page, filled)).not_to_have_value("")
    press(page, "Clear")
    expect(box(page, filled)).to_have_value("")


def choose_file(page, label, path):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=label).click()
    chooser.value.set_files(path)


def test_a_game_case_typed_into_the_ucr_solver(browser, address, tmp_path):
    case, (bomb, reading) = UCR[0], puzzle(UCR[0])
    with lab.notebook(browser, address, "ucr/22-solver.ipynb") as page:
        box(page, "word").fill("")  # The first change takes the whole sample away.
        expect(box(page, "ciphertext")).to_have_value("")
        typed = {
            "edgework": "6 in 5, serial pn8df4",
            "modules": ", ".join(case["bomb"]["modules"]),
            "solved": "3",
            "buttons": "b r c y m g",
            "module_id": "XLIX",
            "strike_counter": "II",
            "arabic_pages": "0",
            "cipher_code": "=7486F=",
        }
        for name, text in typed.items():
            box(page, name).fill(text)
        unfold(page, "Glyph keypad")
        for letter in reading.ciphertext:
            page.locator(f'[data-key="{letter}"]').click()
        for name in ("pigpen12", "digits"):
            expect(page.locator(f".ktane-box-{name}")).to_contain_text("needed for")
            box(page, name).fill(case["module"][name])
        expect(page.locator(".ktane-result td:nth-child(3)")).to_have_text([
            "Inner Center with the extra screen on page 4",
            "Outer Center when the timer ends in 2",
            *["● Green"] * 3,
            "Red when the timer ends in 1",
        ])  # fmt: skip

        with page.expect_download() as download:
            page.get_by_text("Download this bomb").click()
        assert SavedBomb.load(download.value.path()).bomb.serial == bomb.serial
        clear(page, "digits")
        choose_file(page, "Open a saved bomb", download.value.path())
        expect(page.locator(".ktane-result")).to_contain_text("Red when the timer ends in 1")

        unfold(page, "From the game's log")
        log = tmp_path / "output_log.txt"
        for size, said in (
            (MAX_UPLOAD_BYTES + 1, "Give its path"),
            (MAX_UPLOAD_BYTES, "This log is of another bomb"),
        ):
            log.write_bytes(as_bytes(ucr_round(UCR[1])).ljust(size))
            choose_file(page, "Upload a log", log)
            expect(page.locator(".ktane-panel")).to_contain_text(said)
        expect(box(page, "edgework")).to_have_value(typed["edgework"])
        press(page, "Start afresh from the log")
        expect(page.locator(".ktane-panel")).to_contain_text("Beside the game's log")


def test_a_game_case_typed_into_the_fac_solver(browser, address):
    bomb, stages = run(FAC[1])
    with lab.notebook(browser, address, "fac/06-solver.ipynb") as page:
        clear(page, "edgework")
        box(page, "edgework").fill(str(bomb))
        for at, stage in enumerate(stages):
            row = page.locator(".ktane-stages > div").nth(at)
            texts = (
                stage.display,
                " ".join(c[0] for c in stage.cylinders),
                stage.gear_color,
                stage.target[2],
                stage.target[:2],
            )
            for name, text in zip(
                ("display", "cylinders", "gear_color", "gear_digit", "nixies"), texts, strict=True
            ):
                box(row, name).press_sequentially(text)
        presses = ", ".join(stage["press"] for stage in FAC[1]["expected"])
        expect(page.locator(".ktane-result")).to_contain_text(f"Press: {presses}")

        lab.command(page, "notebook:run-all-cells")
        expect(page.locator(".ktane-notice")).to_contain_text("brought back")
        expect(page.locator(".ktane-result")).to_contain_text(f"Press: {presses}")
        lab.command(page, "docmanager:save")

    with lab.notebook(browser, address, "fac/06-solver.ipynb") as page:  # A new kernel.
        expect(page.locator(".ktane-notice")).to_contain_text("brought back")
        expect(page.locator(".ktane-result")).to_contain_text(f"Press: {presses}")


def test_a_double_click_on_a_repair_over_a_typed_run(browser, address, tmp_path):
    bomb, stages = run(next(case for case in FAC if case["id"] == 363))
    SavedBomb(bomb, stages=stages).save(tmp_path / "run.json")
    with lab.notebook(browser, address, "fac/06-solver.ipynb") as page:
        choose_file(page, "Open a saved bomb", tmp_path / "run.json")
        expect(box(page, "edgework")).to_have_value(str(bomb))
        rows = page.locator(".ktane-stages > div")
        box(rows.nth(2), "cylinders").fill("W C G")
        box(rows.nth(4), "nixies").fill("58")
        expect(page.locator(".ktane-result")).to_contain_text("Stage 3: No figure fits")
        page.wait_for_timeout(1500)
        page.get_by_role("button", name="Use this").first.dblclick(delay=80)
        expect(page.locator(".ktane-offer").first).to_contain_text("Stage 5")
        expect(box(rows.nth(4), "nixies")).to_have_value("58")


def test_no_key_moves_after_a_click_and_enter_reads_a_logs_path(browser, address, tmp_path):
    (tmp_path / "Player.log").write_bytes(as_bytes(ucr_round(UCR[2])))
    with lab.notebook(browser, address, "ucr/22-solver.ipynb") as page:
        clear(page, "ciphertext")
        unfold(page, "Glyph keypad")
        key = page.locator('[data-key="A"]')
        key.hover()
        before = key.bounding_box()
        key.click()
        expect(box(page, "ciphertext")).to_have_value("A")
        assert key.bounding_box() == before
        clear(page, "ciphertext")
        unfold(page, "From the game's log")
        box(page, "log").press_sequentially(str(tmp_path / "Player.log"))
        box(page, "log").press("Enter")
        expect(box(page, "ciphertext")).to_have_value(UCR[2]["module"]["ciphertext"])


def test_a_folds_title_is_as_strong_as_a_label(browser, address):
    with lab.notebook(browser, address, "fac/06-solver.ipynb") as page:
        title = page.locator(".jupyter-widget-Collapse-header").first
        label = page.locator(".ktane-box-edgework label").first
        page.mouse.move(0, 0)  # A title is darker under the pointer, wherever that was left.
        for part in title, label:
            expect(part).to_have_css("color", "rgb(91, 99, 114)")  # --kl-quiet, in the light theme


def test_a_panel_without_its_kernel_takes_no_typing(browser, address):
    with lab.notebook(browser, address, "fac/06-solver.ipynb") as page:
        box(page, "edgework").wait_for()
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        expect(box(page, "edgework")).to_have_css("pointer-events", "none")


def test_a_diagnosis_links_to_its_lesson_once_it_is_pinned(browser, address):
    with lab.notebook(browser, address, "practice/03-find-my-mistake.ipynb") as page:
        result = page.locator(".ktane-result").first
        press(page, "Keep it, to change it")
        for number, line in ((2, "RIRDWFSYLHSYOBDBNS"), (1, "RSOIYBRLDDHBWSNFYS")):
            expect(result).to_contain_text(f"What did you have for the text after cipher {number}?")
            expect(result.locator("a")).to_have_count(0)
            page.get_by_label(f"After cipher {number}").fill(line)
        link = result.locator("a", has_text="Scytale")
        assert link.evaluate("link => link.href").endswith("/tree/ucr/13-scytale.ipynb")
