"""Breaking transpositions by hand: reorder a Columnar's columns, or look through the zig-zags."""

from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets as ipw

from ...ciphers import Cipher, Columnar, RailFence, Scytale
from ...ui.clickable import Clickable
from ...ui.markup import aside, mono, stack
from ...ui.panel import LABEL, ViewBox, column, row
from ...ui.tables import table
from .. import Candidate
from .bench_tool import BenchTool, reading_view
from .charts import columns_drawing
from .texts import key_in_words

_MOST_COLUMNS = 9
_MOST_ROWS = 7


class Reordering(BenchTool):
    title = "Reorder columns"
    kinds = ("columnar",)

    def __init__(self, changed: Callable[[], None]) -> None:
        super().__init__(changed)
        self._width = ipw.IntSlider(2, 2, _MOST_COLUMNS, description="Columns", style=LABEL)
        self._width.layout.width = "520px"
        self._width.observe(lambda _: self._hold(None), "value")
        self._keys: dict[str, list[int]] = {}  # The order that was reached, for each width.
        self._held: int | None = None
        ranks = [str(rank) for rank in range(1, _MOST_COLUMNS + 1)]
        self._grid = Clickable(columns_drawing("", [1], None), self._press, once=ranks)
        self._reading = ViewBox(name="reading")
        self._reading.widget.layout.flex = "1 1 280px"
        advice = aside(
            "The ciphertext is cut into numbered strips, which stand side by side. Choose how many, "
            "and then click two of them to exchange them, until the rows read as English."
        )
        self.widget = column(
            ViewBox(advice).widget, self._width, row(self._grid, self._reading.widget)
        )

    def _key(self) -> list[int]:
        return self._keys.get(str(self._width.value), list(range(1, self._width.value + 1)))

    def _hold(self, rank: int | None) -> None:
        self._held = rank
        self.changed()

    def _press(self, pressed: str) -> None:
        rank, key = int(pressed), self._key()
        if rank not in key:  # The slider has moved since the click.
            return
        if self._held:
            exchange = {rank: self._held, self._held: rank}
            self._keys = self._keys | {str(len(key)): [exchange.get(r, r) for r in key]}
        self._hold(None if self._held else rank)

    def load(self, text: str, work: Mapping[str, Any]) -> None:
        super().load(text, work)
        self._keys, self._held = work.get("orders", {}), None
        self._width.value = work.get("width", 2)

    def work(self) -> dict[str, Any]:
        return {"width": self._width.value, "orders": self._keys}

    def draw(self) -> None:
        key, plaintext = self._key(), self.result()
        self._grid.draw(columns_drawing(plaintext, key, self._held))
        spare = len(plaintext) % len(key)
        last_row = f"has only {spare} of its {len(key)} letters" if spare else "is full"
        reading = reading_view(f"With the key {''.join(map(str, key))}, the text reads:", plaintext)
        self._reading.show(stack(reading, aside(f"The grid's last row {last_row}.")))

    def result(self) -> str:
        return Columnar(self._key()).decrypt(self.letters)

    def hint(self, solution: Candidate) -> str:
        key = vars(solution.cipher)["key"]
        if len(key) != self._width.value:
            return f"There are {len(key)} columns."
        for place, (ours, right) in enumerate(zip(self._key(), key, strict=True), 1):
            if ours != right:
                return f"Move strip {right} to place {place}, counting from the left."
        return "Every strip is in its place."


class ZigZags(BenchTool):
    title = "Try rows"
    kinds = ("rail fence", "scytale")

    def __init__(self, changed: Callable[[], None]) -> None:
        super().__init__(changed)
        self._tries = ViewBox(name="tries")
        rows = range(2, _MOST_ROWS + 1)
        tried: list[Cipher] = [*map(RailFence, rows), *map(Scytale, rows[1:])]
        self._tried = {key_in_words(cipher): cipher for cipher in tried}
        self._chosen = ipw.Dropdown(options=[*self._tried], description="Read in full", style=LABEL)
        self._chosen.layout.width = "420px"
        self._chosen.observe(lambda _: changed(), "value")
        self._reading = ViewBox(name="reading")
        self.widget = column(self._tries.widget, self._chosen, self._reading.widget)

    def load(self, text: str, work: Mapping[str, Any]) -> None:
        super().load(text, work)
        self._chosen.index = work.get("rows", 0)

    def work(self) -> dict[str, Any]:
        return {"rows": self._chosen.index}

    def draw(self) -> None:
        advice = (
            f"Rail fence and Scytale have few keys, so here is each one up to {_MOST_ROWS} rows. "
            "Look for English. The machine tries more."
        )
        rows = [
            {"cipher": name, "it begins": mono(cipher.decrypt(self.letters)[:32])}
            for name, cipher in self._tried.items()
        ]
        self._tries.show(stack(aside(advice), table(rows)))
        self._reading.show(reading_view("The text then reads:", self.result()))

    def result(self) -> str:
        return self._tried[self._chosen.value].decrypt(self.letters)

    def hint(self, solution: Candidate) -> str:
        if solution.plaintext in (cipher.decrypt(self.letters) for cipher in self._tried.values()):
            return f"The plaintext begins with {solution.plaintext[:4]}."
        return "The key is not in this list. Try “The machine”."
