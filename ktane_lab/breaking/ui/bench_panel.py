"""The bench under a box, into which any ciphertext can be pasted."""

from ... import parsing
from ...ciphers.ui.message_box import message, message_box
from ...errors import check_kind
from ...my_work.record import learners_record
from ...ui.markup import NOTHING, View, aside
from ...ui.panel import Panel, button, row, set_visible
from ..cracking import read_ciphertext
from .workbench import TITLES, Workbench, key_for


class Bench(Panel):
    """The learner's own text is kept, even while they go back to the example."""

    def __init__(self, example: str, tool: str | None) -> None:
        super().__init__()
        self._example, self._place = example, key_for("bench-text", f"{tool}:{example}")
        self._record, self._workbench = learners_record(), Workbench(tool)
        self._texts = {"shown": example, "own": ""} | self._record.kept(self._place)
        self._box = message_box(self._texts["shown"])
        self._box.entry.description, self._box.entry.rows = "Ciphertext", 4
        self._box.entry.style.description_width = "80px"
        self._switch = button("", lambda: self._box.show(self._other_text()))
        layout = self._box.widget, row(self._switch), self.result.widget, self._workbench.widget
        self.start([self._box], *layout)

    def _other_text(self) -> str:
        return self._texts["own"] if self._box.entry.value == self._example else self._example

    def _keep(self, text: str) -> None:
        is_own = text.strip() and text != self._example
        if text != self._texts["shown"]:
            self._texts |= {"shown": text, "own": text if is_own else self._texts["own"]}
            self._record.keep(self._place, self._texts)

    def render(self) -> View:
        whose = "my own text" if self._box.entry.value == self._example else "the example"
        self._switch.description = f"Go back to {whose}"
        set_visible(self._switch, bool(self._other_text()))
        is_usable = False
        try:
            self._keep(text := self._box.read())
            if not text.strip():
                return aside("Paste or type a ciphertext to begin.")
            read_ciphertext("text", text)
            self._workbench.put(text)
            is_usable = True
            return NOTHING
        finally:
            set_visible(self._workbench.widget, is_usable)


def bench(text: str = "", tool: str | None = None) -> Panel:
    """Show a bench on which any ciphertext can be counted, and broken by hand or by machine.

    It opens with `text`, and with the tool that suits it. `tool` names another: "Guess letters",
    "Slide columns", "Reorder columns", "Try rows" or "The machine".
    """
    check_kind("text", text, str, "a ciphertext")
    return Bench(message("text", text), parsing.choice("tool", tool, TITLES) if tool else None)
