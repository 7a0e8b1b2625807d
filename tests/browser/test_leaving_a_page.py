"""What was typed just before a page is left is there at the next visit."""

import pytest
from playwright.sync_api import expect

import lab
from at_the_workbench import cells, go_to, opened, text_in
from test_guided_solve import PAGE

pytestmark = pytest.mark.slow

# The page's own pause before it saves never ends, so only leaving can save.
_NO_PAUSE_ENDS = """() => {
    const later = setTimeout;
    window.setTimeout = (act, ms, ...rest) => (ms === 1000 ? -1 : later(act, ms, ...rest));
}"""
# A comm's messages wait behind this, as they do behind a slow drawing.
_KEEP_THE_KERNEL_BUSY = """() => {
    jupyterapp.widgetManager.kernel.requestExecute({ code: "import time; time.sleep(2.5)", stop_on_error: false });
}"""
_HIDE = 'document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))'


def wait_until_saved(page, home, letters):
    record = home / "course/my-work/record.jsonl"
    for _ in range(100):
        if record.exists() and letters in record.read_text():
            return
        page.wait_for_timeout(200)
    pytest.fail(f"{letters} was not saved")


def type_on(page, letters):
    page.evaluate(_NO_PAUSE_ENDS)
    page.keyboard.type(letters)


def test_half_a_line_is_kept_however_the_page_is_left(browser, address, home):
    with opened(browser, address, PAGE) as page:
        go_to(page, "Glyphs")
        type_on(page, "QJZ")
        page.reload()
        expect(cells(page, "pigpen").nth(3)).to_be_focused()

        type_on(page, "XKV")
        page.evaluate(_HIDE)  # A phone ends a hidden page without another word.
        wait_until_saved(page, home, "XKV")

        page.evaluate(_KEEP_THE_KERNEL_BUSY)
        type_on(page, "WQX")
        page.get_by_role("link", name="The lesson").click()
        wait_until_saved(page, home, "WQX")

        page.go_back()
        expect(cells(page, "pigpen").nth(9)).to_be_focused()
        assert text_in(page, "pigpen") == "QJZXKVWQX"


def test_half_a_reply_is_kept_over_a_reload(browser, address):
    with lab.lesson(browser, address, "ucr/06-caesar.ipynb") as page:
        (reply := page.get_by_label("Your answer").first).click()
        page.evaluate(_NO_PAUSE_ENDS)
        page.keyboard.type("JQV")
        page.reload()
        expect(reply).to_have_value("JQV")
