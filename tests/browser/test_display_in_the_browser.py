"""What only a browser can tell: whether a table fits, and where a key or a verdict goes."""

import pytest
from playwright.sync_api import expect

import lab
from ktane_lab import ciphers, views
from panels import NOTEBOOKS, panel_cells, saved

pytestmark = pytest.mark.slow

# The room in a panel, in a window of 800 px with the file browser open.
NARROW = '<body style="width:342px;font:14px system-ui,sans-serif">'
# These three folds are no part of a result, and scroll sideways by up to 30 px.
CUT_OFF = """[...document.querySelectorAll("div[style*=overflow-x]")]
    .filter(box => !["Look up: Tabula Recta", "Look up: Letter frequencies", "From the game's log"]
        .includes(box.closest("details")?.firstChild.textContent))
    .filter(box => box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().right > 352)
    .map(box => `${box.scrollWidth} px: ${box.textContent.slice(0, 50)}`)"""


def outputs(name):
    """Give the HTML of a notebook's views and panels, which nbval holds to what the code gives."""
    for cell in saved(name).cells:
        for output in cell.get("outputs", ()):
            html = output.get("data", {}).get("text/html", "")
            # NARROW is the room inside a panel's border and padding.
            yield f'<div style="margin:0 -11px">{html}</div>' if cell in panel_cells(name) else html


@pytest.fixture(scope="module")
def page(browser):
    return browser.new_page(viewport={"width": 800, "height": 1000})


# The sheets' preview is a page of paper, which scrolls sideways rather than wrap.
@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if "08-sheets" not in name])
def test_no_table_is_cut_off_in_a_narrow_window(page, name):
    page.set_content(NARROW + "".join(outputs(name)))
    assert page.evaluate(CUT_OFF) == []


def test_a_long_redefence_fits(page):
    page.set_content(NARROW + views.show(ciphers.Redefence("231").explain("A" * 59))._repr_html_())
    assert page.evaluate(CUT_OFF) == []


def test_four_squares_stay_two_by_two(page):
    page.set_content(NARROW + views.show(ciphers.FourSquare("NORTH", "SOUTH"))._repr_html_())
    corners = [table.bounding_box() for table in page.locator("table").all()]
    assert [len({corner[axis] for corner in corners}) for axis in "xy"] == [2, 2]


def test_enter_presses_a_focused_key_and_the_verdict_is_beside_the_face(browser, address):
    with lab.notebook(browser, address, "practice/02-play.ipynb") as page:
        page.locator('[data-key="Inner"]').press("Enter")
        expect(verdict := page.locator(".wb-verdict")).to_contain_text("You pressed Inner")
        face = page.locator(".wb-face").bounding_box()
        assert verdict.bounding_box()["y"] < face["y"] + face["height"]
