"""One page open in two tabs of one browser, and then reloaded."""

import pytest
from playwright.sync_api import expect

import lab
from at_the_workbench import verdict

pytestmark = pytest.mark.slow


@pytest.fixture
def open_tab(browser, address):
    context = browser.new_context()
    context.set_default_timeout(lab.PATIENCE)

    def open_page(name):
        page = context.new_page()
        page.goto(f"{address}/voila/render/{name}?token={lab.TOKEN}")
        return page

    yield open_page
    for page in context.pages:
        page.goto("about:blank")
    context.close()


def test_each_solver_comes_back_with_its_own_bomb(open_tab):
    tabs = {serial: open_tab("ucr/22-solver.ipynb") for serial in ("AA1BB2", "CC3DD4")}
    for serial, page in tabs.items():
        lab.box(page, "edgework").fill(f"1B 1H {serial}")
        expect(page.locator(".ktane-download a")).to_have_attribute(
            "download", f"bomb-{serial}.json"
        )
    for serial, page in tabs.items():
        page.reload()
        expect(lab.box(page, "edgework")).to_have_value(f"1B 1H {serial}")


def test_a_sheet_takes_in_the_other_tabs_line_and_does_not_write_over_it(open_tab):
    one, other = tabs = [open_tab("coach/02-guided-solve.ipynb") for _ in range(2)]
    first, second = (page.locator('[data-line="ciphers"] input') for page in tabs)
    second.wait_for()
    first.fill("Caesar, Atbash")
    first.press("Enter")
    expect(one.locator('[data-line="ciphers"]')).to_have_attribute("data-state", "wrong")
    second.press("q")
    expect(second).to_have_value("Caesar, Atbash")
    expect(verdict(other)).to_contain_text("you had typed “q”")
    other.reload()
    expect(second).to_have_value("Caesar, Atbash")
