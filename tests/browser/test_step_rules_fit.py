"""Every step's rule fits its card on a laptop, and reflows on a phone."""

from pathlib import Path

import pytest

from ktane_lab.coach.ui import step_rules
from ktane_lab.ui.scripts import style_sheet
from rule_cards import every_rule

pytestmark = pytest.mark.slow

TABLE_HEIGHTS = {"Key C": 340, "Caesar": 90}
_SPILLING = """() => [...document.querySelectorAll('.room, .room :is(td, li, label, dl > div)')]
    .filter(box => box.scrollWidth > box.clientWidth + 1
        || (box.matches('.room') && box.scrollHeight > box.clientHeight))
    .map(box => box.closest('.room').innerText.slice(0, 60))"""


@pytest.fixture(scope="module")
def rooms():
    """The width and height that each page or table has on a laptop, by its HTML."""
    found = {}
    for section, rules in every_rule():
        found |= {page.view.html: (358, 540) for page in rules.pages}
        if rules.table.html:
            found[rules.table.html] = (588, TABLE_HEIGHTS.get(section.cards[0], 400))
    return found


def laid_out(browser, sizes):
    css = style_sheet(Path(step_rules.__file__).with_suffix(".css"))
    boxes = (f'<div class="room" style="{size}">{html}</div>' for html, size in sizes.items())
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.set_content(f'<!doctype html><style>{css}</style><body class="kl-screen">{"".join(boxes)}')
    return page


@pytest.mark.parametrize("size", ["width:{}px;height:{}px", "width:326px"], ids=["laptop", "phone"])
def test_nothing_spills_out_of_its_room(browser, rooms, size):
    page = laid_out(browser, {html: size.format(*room) for html, room in rooms.items()})
    assert page.evaluate(_SPILLING) == []
    for paragraph in page.get_by_role("radio").all():
        paragraph.check()
        assert page.evaluate(_SPILLING) == []


def test_the_passage_shows_only_the_paragraph_chosen_and_wraps_round_at_its_end(browser, rooms):
    page = laid_out(browser, {html: "width:358px" for html in rooms if "paragraph" in html})
    listed = page.locator("fieldset li:visible")
    assert listed.count() == 0
    page.get_by_label("4 or 17").check()
    assert (listed.count(), listed.nth(22).inner_text()) == (26, "cocatenate")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    assert listed.first.inner_text() == "mark"
    page.get_by_label("13 or 26").check()
    assert "this cipher may be complicated" in page.locator("fieldset").inner_text()
