"""One page open in two tabs of one browser, and then reloaded."""

import pytest
from playwright.sync_api import expect

import lab
from at_the_desk import click, enter, question, settle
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
        click(page, "New bomb")
        click(page, "Edgework")
        enter(page, f"1B 1H {serial}")
    for serial, page in tabs.items():
        page.reload()
        settle(page)
        expect(page.locator(".dk-bar")).to_contain_text(serial)


def test_edgework_is_typed_once_for_two_solvers_that_are_open_together(open_tab):
    ucr, fac = tabs = open_tab("ucr/22-solver.ipynb"), open_tab("fac/06-solver.ipynb")
    for page in tabs:
        click(page, "New bomb")
    for edgework in ("1B 1H EE5FF6", "2B 1H EE5FF7"):  # The second is a correction.
        click(ucr, "Edgework")
        enter(ucr, edgework)
        fac.evaluate("dispatchEvent(new Event('focus'))")  # A headless tab always has the focus.
        expect(fac.locator(".dk-bar")).to_contain_text(edgework[-6:])
        assert question(fac)["label"] == "Stage 1"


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
