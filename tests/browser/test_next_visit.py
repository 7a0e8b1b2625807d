"""A lesson that was run and saved, at the next visit."""

import json

import pytest
from playwright.sync_api import expect

import lab
from ktane_lab.lessons.copying import copy_course
from ktane_lab.server import WIDGET_VIEW

pytestmark = pytest.mark.slow

LESSON = "ucr/16-playfair.ipynb"


def test_its_panels_show_their_stills_and_it_counts_as_unedited(browser, tmp_path):
    with lab.jupyterlab(tmp_path) as address:
        file = tmp_path / "course" / LESSON
        copied = file.read_bytes()
        with lab.notebook(browser, address, LESSON) as page:
            expect(page.locator(".ktane-panel").last).to_be_attached()
            lab.command(page, "docmanager:save")
        assert file.read_bytes() != copied
        cells = json.loads(file.read_bytes())["cells"]
        outputs = sum(len(cell.get("outputs", ())) for cell in cells)
        assert lab.api(address, "kernels") == []
        page.close()

        with lab.notebook(browser, address, LESSON, run=False) as page:
            shown = page.locator(".jp-OutputArea-output")
            expect(shown).to_have_count(outputs)
            expect(shown.filter(has_text="Loading widget")).to_have_count(0)
            expect(shown.filter(has_text="model not found")).to_have_count(0)
            expect(page.locator(f'[data-mime-type="{WIDGET_VIEW}"]')).to_have_count(0)
    assert copy_course(tmp_path / "course") == ([], [])
