"""The modified alphabet as tables: its rules, and one bomb's working."""

from ...ui.markup import Tabular, View, stack, tag
from ...ui.style import BLUE, INK, MONO, PALE_BLUE, Mark
from ...ui.tables import letter_rows, table
from ..alphabet import CONDITIONS, OPENING_MOVES, ModifiedAlphabet


def lit_letters(line: str, moved: str) -> View:
    lit = (
        f"background-color:{PALE_BLUE};color:{INK};font-weight:bold;border-bottom:2px solid {BLUE}"
    )
    letters = [tag("span", lit, letter) if letter in moved else letter for letter in line]
    halves = (tag("span", "display:inline-block", *letters[at : at + 13]) for at in (0, 13))
    return tag("span", f"font-family:{MONO};font-size:clamp(12px,1.5vw,115%)", *halves)


def alphabet_table(alphabet: ModifiedAlphabet, only_met: bool = False) -> View:
    """Show each condition, what it did to the line, and the numbered result."""
    rows: list[list[object]] = []
    marks: dict[tuple[int, int], Mark] = {}
    for change in alphabet.changes:
        if change.met:
            line = lit_letters(change.letters, change.moved)
            rows.append([change.number, change.condition, change.action, line])
        elif not only_met:
            marks |= {(len(rows), column): "dim" for column in range(4)}
            rows.append([change.number, change.condition, "not met", ""])
    content = Tabular(rows, ["#", "condition", "action", "alphabet (moved letters lit)"])
    return stack(
        table(content, marks=marks),
        letter_rows({"alphabet": alphabet.value}, marks={(0, 9): "found"}),
    )


def conditions_table() -> View:
    """List the two opening moves and the fourteen conditions, each with its steps."""
    rows = [
        ["", f"Always, {order}", " ".join(move.steps)]
        for order, move in zip(("first", "second"), OPENING_MOVES, strict=True)
    ]
    numbered = [[number, row.wording, row.action] for number, row in CONDITIONS.items()]
    content = Tabular([*rows, *numbered], ["#", "condition", "action"])
    return table(
        content, "Go from top to bottom. Each action changes the line that the last one left."
    )
