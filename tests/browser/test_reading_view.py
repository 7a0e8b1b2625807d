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
        page.get_by_role("link", name="Continue to").click()
        expect(page.locator("h1")).to_contain_text("Affine")
        wait_until_gone(page, address, first)
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("link", name="Open the notebook").click()
        assert page.url.endswith("/tree/ucr/09-affine.ipynb")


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
        page.locator(".dk-line").fill("2B 1H AB3DE4")
        expect(page.locator(".dk-read-back")).to_contain_text("2 batteries")
        lab.api(address, f"kernels/{page.evaluate(_KERNEL_ID)}", "DELETE")
        page.get_by_role("button", name="Reload the page").click()
        expect(page.locator(".dk-footer")).to_contain_text("brought back")
        expect(page.locator(".dk-line")).to_have_value("2B 1H AB3DE4")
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
        expect(page.locator(".ktane-panel:visible").first).to_be_visible()


def test_the_keyboard_and_the_wheel_reach_the_end_of_a_lesson(browser, address):
    with lab.lesson(browser, address, CAESAR) as page:
        page.locator(".ktane-panel:visible").last.wait_for()
        page.keyboard.press("End")
        expect(page.get_by_role("link", name="Continue to")).to_be_in_viewport()
        # A wheel that is turned while the page still glides down is overruled.
        page.wait_for_function("scrollY + innerHeight >= document.documentElement.scrollHeight - 1")
        page.mouse.wheel(0, -100_000)
        expect(page.locator("h1")).to_be_in_viewport()


def test_the_theme_is_the_systems_until_it_is_switched(browser, address):
    with lab.lesson(browser, address, "glossary.ipynb", color_scheme="dark") as page:
        expect(page.locator("body")).to_have_css("background-color", "rgb(20, 23, 29)")
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("button", name="Light theme").click()
        page.reload()
        expect(page.locator("body")).to_have_css("background-color", "rgb(246, 245, 241)")


def test_a_cleared_copy_shows_the_saved_outputs_and_an_edited_one_is_run(browser, address, home):
    name = "ucr/10-monoalphabetic.ipynb"
    copy = home / "course" / name
    notebook = nbformat.read(copy, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]

    def page_of_the_copy():
        nbformat.write(notebook, copy)
        return lab.lesson(browser, address, f"{name}?path=ciphers")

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
        lab.open_folds(page)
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
        page.locator(".ktane-panel:visible").first.wait_for()
    assert copy.read_bytes() == (COURSE / name).read_bytes()
    assert copy.with_stem(f"{copy.stem}-edited-1").read_text("utf-8") == edited


def test_an_endless_loop_offers_ways_out_and_no_reload(browser, address, home):
    name, looping = "ucr/07-rot13.ipynb", home / "looping"
    notebook = nbformat.read(home / "course" / name, as_version=4)
    loop = f"while True: open({str(looping)!r}, 'w').close(); __import__('time').sleep(0.1)"
    notebook.cells.insert(1, nbformat.v4.new_code_cell(loop))
    nbformat.write(notebook, home / "course" / name)
    with browser.new_page() as page:
        page.clock.install()
        page.goto(f"{address}/voila/render/{name}?token={lab.TOKEN}", wait_until="commit")
        while not (looping.exists() and page.locator("#jupyter-config-data").count()):
            expect(page.get_by_text("Opening the page")).to_be_visible()
        page.clock.fast_forward(20_000)
        expect(page.get_by_role("link", name="mend it in JupyterLab")).to_be_visible()

        kernel = page.evaluate(_KERNEL_ID)
        lab.api(address, f"kernels/{kernel}/interrupt", "POST")  # The server would, in time.
        expect(page.get_by_role("alert")).to_contain_text("did not finish")
        lab.api(address, f"kernels/{kernel}", "DELETE")
        page.clock.fast_forward(20_000)
        page.wait_for_timeout(500)
        expect(page.get_by_role("button", name="Reload the page")).to_have_count(0)
        page.get_by_role("button", name="Get a fresh copy").click()
        expect(page.get_by_role("link", name="Continue to")).to_be_visible()


def test_an_unknown_lesson_leads_home(browser, address):
    with lab.lesson(browser, address, "ucr/deep/99-enigma.ipynb") as page:
        expect(page.locator("h1")).to_have_text("There is no such page")
        page.get_by_role("link", name="Go to the start page").click()
        expect(page).to_have_url(f"{address}/voila/render/00-start-here.ipynb")


def test_jupyterlab_has_a_button_that_leads_back(browser, address):
    with lab.notebook(browser, address, "ucr/09-affine.ipynb", run=False) as page:
        with page.expect_popup() as opened:
            page.get_by_text("Back to the reading view").click()
        with opened.value as reading:
            expect(reading).to_have_url(f"{address}/voila/render/ucr/09-affine.ipynb")
            expect(reading.get_by_role("link", name="Continue to")).to_be_visible()
        # Someone else's notebook, which the reading view would run.
        theirs = {"Referer": f"{address}/lab/tree/handed-in.ipynb"}
        reply = page.request.get(f"{address}/ktane-lab/read", headers=theirs, max_redirects=0)
        assert reply.headers["location"] == "/voila/render/00-start-here.ipynb"
