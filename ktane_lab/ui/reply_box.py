"""A text box whose text counts only once it is submitted, by Enter or by a button.

ipywidgets' own box sends its value in the same way whether Enter was pressed or the box was left.
"""

from collections.abc import Callable
from pathlib import Path

import anywidget
import ipywidgets as ipw

from .. import parsing
from .panel import Box


class _Keys(anywidget.AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text("utf-8")


class ReplyBox(Box):
    """Its watchers hear of each submission. `on_typing` is given any text that is not yet one."""

    def __init__(
        self,
        name: str,
        label: str,
        reader: parsing.Reader = parsing.text,
        hint: str = "",
        width: int = 380,
        on_typing: Callable[[str], None] = lambda text: None,
    ) -> None:
        entry = ipw.Text(
            description=label,
            placeholder=hint or "\u200b",
            continuous_update=False,
            layout={"width": f"{width}px"},
        )
        super().__init__(name, entry, reader)
        self.is_submitted = False
        self._on_typing, self._watchers = on_typing, list[Callable[[], None]]()
        self.text = ""  # as last heard of; while it is being typed, the entry's value lags
        keys = _Keys(layout={"display": "none"})
        keys.on_msg(lambda _, sent, __: self._receive(**sent))
        entry.observe(lambda change: self._type(change["new"]), "value")
        self.widget.children += (keys,)

    def watch(self, changed: Callable[[], None]) -> None:
        self._watchers.append(changed)

    def show(self, text: str, submitted: bool = False) -> None:
        self.text, self.is_submitted = text, submitted
        self.entry.value = text

    def submit(self) -> None:
        self.is_submitted = True
        for watcher in self._watchers:
            watcher()

    def _receive(self, action: str, text: str) -> None:
        if action == "entered":
            self.show(text)
            self.submit()
        else:
            self._type(text)

    def _type(self, text: str) -> None:
        if text != self.text:
            self.text, self.is_submitted = text, False
            self._on_typing(text)
