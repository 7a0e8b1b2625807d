"""Lines of cells that are filled in by keyboard. Their behaviour is in cell_grid.js."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, NamedTuple

import anywidget
import traitlets

from ...ui import style
from ...ui.markup import NOTHING

_HERE = Path(__file__)
_PALETTE = ("INK", "GREY", "RULE", "WASH", "PALE_AMBER", "BLUE", "GREEN", "RED", "MONO")
_VARIABLES = ";".join(f"--{n.lower().replace('_', '-')}:{getattr(style, n)}" for n in _PALETTE)


class Message(NamedTuple):
    """What was done in a line. The page holds back further keys until `id` is answered."""

    action: Literal["write", "finish", "show", "look"]
    line: str
    text: str
    id: str = ""


class CellGrid(anywidget.AnyWidget):
    """`sheet` holds the sections and their marks, and `aid` what is shown under one of them."""

    still = NOTHING  # what a saved notebook shows
    sheet: Any = traitlets.Dict().tag(sync=True)
    aid: Any = traitlets.Dict().tag(sync=True)
    _esm = _HERE.with_suffix(".js").read_text("utf-8")
    _css = f".ktane-sheet {{{_VARIABLES}}}\n" + _HERE.with_suffix(".css").read_text("utf-8")

    def __init__(self, on_message: Callable[[Message], None]) -> None:
        super().__init__(sheet={"sections": []}, layout={"min_width": "0"})
        self.on_msg(lambda _, content, __: on_message(Message(**content)))
