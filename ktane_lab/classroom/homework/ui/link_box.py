"""A homework's link, ready to copy."""

from pathlib import Path

import anywidget
import traitlets

from ....ui.markup import NOTHING, mono, tag
from ....ui.panel import LIVE_ONLY, ViewBox, column, set_visible
from ....ui.scripts import script


class _Copy(anywidget.AnyWidget):
    link = traitlets.Unicode().tag(sync=True)
    _esm = script(Path(__file__).with_suffix(".js"))


class LinkBox:
    """It takes no room while there is no link."""

    def __init__(self) -> None:
        self._link, self._copy = ViewBox(name="link"), _Copy()
        said = ViewBox(tag("b", "", "Send your class this link. It opens the homework."))
        self.widget = column(said.widget, self._link.widget, self._copy).add_class(LIVE_ONLY)

    def show(self, link: str) -> None:
        self._link.show(tag("span", "overflow-wrap:anywhere", mono(link)) if link else NOTHING)
        self._copy.link = link
        set_visible(self.widget, bool(link))
