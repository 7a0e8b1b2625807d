"""Every widget of every notebook, driven through good and bad values."""

import re

import ipywidgets as ipw
import pytest

from ktane_lab.ui.custom_widgets import Clickable
from panels import NOTEBOOKS, in_sight, inside, markup, panels_of, text

pytestmark = pytest.mark.slow

MARKUP = "<b>x</b>"
TYPED = ["", "x" * 399, "-1", "998", "?% é ß 中 ٣ ²", MARKUP]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_message_and_never_a_traceback(name):
    panels = panels_of(name)
    assert panels or name == "glossary.ipynb"
    for panel in panels:
        for keep in (b for b in inside(panel, ipw.Button) if b.description.startswith("Keep it")):
            keep.click()  # Otherwise the first key would take a tool's whole sample away.
        start = text(panel)
        for box in inside(panel, (ipw.Text, ipw.Textarea)):
            valid = box.value
            for value in TYPED:
                box.value = value
                assert (
                    MARKUP not in (markup(panel) + panel._repr_mimebundle_()["text/html"]).lower()
                )
                assert box.value == value
            box.value = "9" * 30_000
            # The playground's spare keys are not read.
            assert "limit" in text(panel) or box.description == "Key" or box not in in_sight(panel)
            box.value = valid
        assert text(panel) == start
        for menu in inside(panel, ipw.Dropdown):
            for index in [*range(len(menu.options)), menu.index]:
                menu.index = index
        for slider in inside(panel, ipw.IntSlider):
            slider.value = slider.max
        for tick in inside(panel, ipw.Checkbox):
            tick.value = not tick.value
        for drawing in inside(panel, Clickable):
            for key in re.findall(r'data-key="([^"]+)"', drawing.svg):
                drawing._handle_custom_msg({"key": key}, [])
        for button in inside(panel, ipw.Button):
            button.click()
