import re
import time
from urllib.error import HTTPError

import nbformat
import psutil
import pytest
from playwright.sync_api import expect

import lab
from ktane_lab.lessons.copying import COURSE

pytestmark = pytest.mark.slow

CAESAR = "ucr/06-caesar.ipynb"
_KERNEL_ID = "JSON.parse(document.getElementById('jupyter-config-data').text).kernelId"


def is_running(address, kernel):
    """Asks for one kernel, as Jupyter Server's list of them all fails while another is starting."""
    try:
        lab.api(address, f"kernels/{kernel}")
    except HTTPError as error:
        if error.code != 404:
            raise
        return False
    return True


def wait_until_gone(page, address, kernel):
    deadline = time.monotonic() + 180
    while is_running(address, kernel):
        assert time.monotonic() < deadline
        page.wait_for_timeout(500)


def test_next_leads_on_and_the_page_that_was_left_gives_up_its_kernel(browser, address):
    with lab.lesson(browser, address, CAESAR) as page:
        first = page.evaluate(_KERNEL_ID)
        assert is_running(address, first)
        page.get_by_role("link", name="→").first.click()
        expect(page.locator("h1")).to_contain_text("ROT13")
        wait_until_gone(page, address, first)
        page.get_by_role("link", name="Open the notebook").click()
        assert page.url.endswith("/tree/ucr/07-rot13.ipynb")


def test_a_page_that_falls_silent_loses_its_kernel_but_an_open_page_and_jupyterlab_do_not(
    browser, address
):
    of_jupyterlab = lab.api(address, "kernels", "POST")["id"]  # As if its tab had been closed.
    with lab.lesson(browser, address, CAESAR) as page:
        never_connects = page.request.get(f"{address}/voila/render/glossary.ipynb").text()
        [silent] = re.findall(r'"kernelId": "([^"]+)"', never_connects)
        wait_until_gone(page, address, silent)
        assert is_running(address, of_jupyterlab)
        assert is_running(address, page.evaluate(_KERNEL_ID))
    lab.api(address, f"kernels/{of_jupyterlab}", "DELETE")


def test_a_page_whose_kernel_has_gone_offers_a_reload_and_the_work_comes_back(browser, address):
    with lab.lesson(browser, address, "fac/06-solver.ipynb") as page:
        lab.box(page, "edgework").fill("2B 1H AB3DE4")
        expect(page.locator(".ktane-result")).to_contain_text("Enter the first stage")
        lab.api(address, f"kernels/{page.evaluate(_KERNEL_ID)}", "DELETE")
        page.get_by_role("button", name="Reload the page").click()
        expect(page.locator(".ktane-notice")).to_contain_text("brought back")
        expect(lab.box(page, "edgework")).to_have_value("2B 1H AB3DE4")
        expect(page.locator("#kernel-gone")).to_be_hidden()


def test_the_pages_own_requests_carry_the_token_that_a_hub_asks_for(browser, address):
    with lab.lesson(browser, address, "glossary.ipynb") as page:
        kernel = page.evaluate(_KERNEL_ID)
        poll = page.wait_for_event("request", lambda request: "no_track_activity" in request.url)
        # The server masks the token anew each time, so it is tried on a request that needs one.
        sent = {"X-XSRFToken": poll.headers["x-xsrftoken"]}
        leave = f"{address}/ktane-lab/leave/{kernel}"
        assert page.request.post(leave).status == 403
        assert page.request.post(leave, headers=sent).status == 204
        expect(page.locator("#kernel-gone")).to_be_visible()


# ipywidgets looks for a panel's state every 100 ms, for two seconds. This holds the kernel's link
# until the first look has failed, and the second look until the state is there and the time is up.
_STATE_COMES_AT_THE_LAST_MOMENT = """
const later = setTimeout, send = WebSocket.prototype.send;
const when = (ready, act) => (ready() ? act() : later(when, 20, ready, act));
const held = [];
window.setTimeout = (act, ms, ...rest) => {
  if (ms !== 100 || !new Error().stack.includes("get_model")) return later(act, ms, ...rest);
  WebSocket.prototype.send = send;
  held.splice(0).forEach((go) => go());
  later(when, 2100, () => jupyterapp.widgetManager.restoredStatus, act);
  window.lookedTooSoon = true;
};
WebSocket.prototype.send = function (message) { held.push(() => send.call(this, message)); };
"""


def test_panels_show_when_a_slow_link_brings_their_state_at_the_last_moment(browser, address):
    with lab.lesson(browser, address, CAESAR) as page:
        page.add_init_script(_STATE_COMES_AT_THE_LAST_MOMENT)
        page.reload()
        page.wait_for_function("window.lookedTooSoon")
        expect(page.get_by_text("Loading widget")).to_have_count(0)
        assert page.get_by_text("Error displaying widget").count() == 0
        expect(page.locator(".ktane-panel").first).to_be_visible()


def test_the_keyboard_and_the_wheel_reach_the_end_of_a_lesson(browser, address):
    with lab.lesson(browser, address, CAESAR) as page:
        page.locator(".ktane-panel").last.wait_for()
        page.keyboard.press("End")
        expect(page.get_by_role("link", name="→").last).to_be_in_viewport()
        page.mouse.wheel(0, -100_000)
        expect(page.locator("h1")).to_be_in_viewport()


def test_the_theme_is_the_systems_until_it_is_switched(browser, address):
    with lab.lesson(browser, address, "glossary.ipynb", color_scheme="dark") as page:
        expect(page.locator("body")).to_have_css("background-color", "rgb(17, 17, 17)")
        page.get_by_role("button", name="Light theme").click()
        page.reload()
        expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_a_cleared_copy_shows_the_saved_outputs_and_an_edited_one_is_run(browser, address, home):
    name = "ucr/10-monoalphabetic.ipynb"
    copy = home / "course" / name
    notebook = nbformat.read(copy, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]

    def page_of_the_copy():
        nbformat.write(notebook, copy)
        return lab.lesson(browser, address, name)

    def loaded_by(page):
        kernel = page.evaluate(_KERNEL_ID)
        [process] = [
            p
            for p in psutil.Process().children(recursive=True)
            if p.status() != "zombie" and kernel in " ".join(p.cmdline())
        ]
        files = " ".join(part.path for part in process.memory_maps())
        return {library for library in ("pandas", "matplotlib", "numpy") if f"/{library}/" in files}

    for cell in code:
        cell.outputs = []
    with page_of_the_copy() as page:
        expect(page.get_by_alt_text("A becomes P")).to_be_visible()
        expect(
            page.get_by_text("The letters that stand for themselves", exact=True)
        ).to_be_visible()
        assert loaded_by(page) == set()

    # The picture's own cell is untouched, but its cipher is made in the set-up.
    code[0].source = code[0].source.replace("PEPPERMINT", "ZEBRAS")
    with page_of_the_copy() as page:
        expect(page.get_by_alt_text("A becomes Z")).to_be_visible()
        expect(page.get_by_alt_text("A becomes P")).to_have_count(0)
        assert loaded_by(page) == {"pandas", "matplotlib", "numpy"}


@pytest.mark.parametrize("name", ["ucr/08-atbash.ipynb", "ucr/13-scytale.ipynb"])
def test_an_edited_notebook_that_fails_says_so_and_leads_to_a_fresh_copy(
    browser, address, home, name
):
    copy = home / "course" / name
    notebook = nbformat.read(copy, as_version=4)
    notebook.cells.insert(1, nbformat.v4.new_code_cell("raise ValueError('<i>mine</i>')"))
    edited = nbformat.writes(notebook) if "atbash" in name else "{ no longer JSON"
    copy.write_text(edited, "utf-8")
    with lab.lesson(browser, address, name) as page:
        said = "ValueError: <i>mine</i>" if "atbash" in name else "cannot be read"
        expect(page.locator("body")).to_contain_text(said)
        page.get_by_role("button", name="get a fresh copy").click()
        page.locator(".ktane-panel").first.wait_for()
    assert copy.read_bytes() == (COURSE / name).read_bytes()
    assert copy.with_stem(f"{copy.stem}-edited-1").read_text("utf-8") == edited
