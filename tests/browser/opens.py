"""Checks that an installed `ktane-lab`, given by its path, opens a working course."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

import lab

if __name__ == "__main__":
    with (
        TemporaryDirectory() as home,
        lab.jupyterlab(Path(home), sys.argv[1:]) as address,
        lab.chromium() as browser,
    ):
        front = browser.new_page()
        front.goto(f"{address}/?token={lab.TOKEN}")
        assert "voila/render/00-start-here.ipynb" in front.url, front.url
        front.locator(".ktane-panel").first.wait_for(timeout=lab.PATIENCE)
        front.close()
        with lab.notebook(browser, address, "practice/02-play.ipynb") as page:
            page.locator('[data-key="Inner"] text').click()
            expect(page.locator(".wb-verdict")).to_contain_text("You pressed Inner")
    print(f"{sys.argv[1]} opens the course.")
