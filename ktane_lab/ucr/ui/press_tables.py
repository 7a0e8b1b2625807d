"""The instructions as tables: their rules, and one program's presses."""

from collections.abc import Sequence
from itertools import groupby

from ...ui.markup import View, chip, tag
from ...ui.style import COLOURS
from ...ui.tables import table
from ..instructions import INSTRUCTIONS, Turn


def _press(turn: Turn) -> View:
    return chip(turn.press.button) if str(turn.press) in COLOURS else tag("span", "", turn.press)


def turns_table(turns: Sequence[Turn], lit: int = 0) -> View:
    """Each slot's press, why, and the state that it leaves; slot `lit` is marked."""
    rows = [
        {
            "slot": slot,
            "code": turn.code,
            "press": tag("b", "", _press(turn)),
            "why": turn.why,
            "switches": ", ".join(
                flag for flag in ("swap", "invert", "skip") if getattr(turn.state, flag)
            ),
        }
        for slot, turn in enumerate(turns, 1)
    ]
    return table(rows, marks={(lit - 1, 2): "taken"})


def instructions_table() -> View:
    """List every instruction with its name and steps."""
    rows = [
        {"code": "/".join(codes), "name": rule.name, "press": rule.wording}
        for rule, codes in groupby(INSTRUCTIONS, key=INSTRUCTIONS.__getitem__)
    ]
    return table(
        rows,
        "Primary: Red, Green, Blue. Their complements, the secondary colours: Cyan, Magenta, Yellow. "
        "The unsolved modules include this one.",
    )
