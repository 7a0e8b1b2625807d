"""Which browser tab a panel is in. A reload makes a new kernel, so only the browser can say."""

import re
from collections.abc import Callable
from pathlib import Path

import anywidget
import traitlets


class BrowserTab(anywidget.AnyWidget):
    """Shows nothing. It calls `known` with the tab's id, which is `new_id` if the tab had none."""

    new_id = traitlets.Unicode().tag(sync=True)
    _esm = Path(__file__).with_suffix(".js").read_text("utf-8")

    def __init__(self, new_id: str, known: Callable[[str], None]) -> None:
        super().__init__(new_id=new_id, layout={"display": "none"})

        def receive(_: object, sent: dict[str, str], __: object) -> None:
            if re.fullmatch(r"[0-9a-f]{8}", sent["id"]):  # It becomes part of a file's name.
                known(sent["id"])

        self.on_msg(receive)
