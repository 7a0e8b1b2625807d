"""The working of what keys the ciphers, as tables: Keys A to C, Values X and A, the alphabet."""

from itertools import pairwise

from ...ui.markup import Tabular, View, callout, mono, stack, tag
from ...ui.style import BLUE, INK, MONO, PALE_BLUE, Mark
from ...ui.tables import Marks, letter_rows, table
from ..alphabet import ModifiedAlphabet
from ..keys import ALPHABETIZE, KeyA, KeyB, KeyC
from ..values import Tally


def _to_decimal(key: KeyA) -> View:
    totals = [int(key.base24[:end] or "0", 24) for end in range(len(key.base24) + 1)]
    rows = [
        {
            "digit": digit,
            "worth": int(digit, 24),
            "sum": f"{before:,} × 24 + {int(digit, 24)}",
            "total": f"{after:,}",
        }
        for digit, (before, after) in zip(key.base24, pairwise(totals), strict=True)
    ]
    return table(rows, f"Base-24 {key.base24} is {key.decimal:,} in decimal")


def _to_hexadecimal(key: KeyA) -> View:
    rows = [
        {
            "number": f"{number:,}",
            "÷ 16, whole part": f"{quotient:,}",
            "remainder": remainder,
            "as a digit": f"{remainder:X}",
        }
        for number, quotient, remainder in key.divisions
    ]
    return table(rows, f"Read from the bottom up, the digits are {key.parts[0].written}")


def key_a_table(key: KeyA) -> View:
    rows = [
        {
            "number": part.name,
            "written": mono(part.written),
            "cut into": mono(" ".join(part.pieces)),
            "letters": mono(part.letters),
        }
        for part in key.parts
    ]
    pieces = " + ".join(part.letters for part in key.parts if part.letters)
    return stack(
        _to_decimal(key),
        _to_hexadecimal(key),
        table(rows, "Each number is spelt on its own"),
        callout(f"Join {pieces}. Key A is ", mono(key.value)),
    )


def key_b_view(key: KeyB) -> View:
    return callout(f"Row {key.weekday}, column {key.month}: Key B is ", mono(key.value))


def key_c_table(key: KeyC) -> View:
    rows = [
        {
            "#": number,
            "rule": rule.wording,
            "this bomb": seen,
            "so it is": "false" if number in key.false_rules else "true",
        }
        for number, (rule, seen) in enumerate(zip(ALPHABETIZE, key.seen, strict=True), 1)
    ]
    marks: Marks = {
        (number - 1, column): "found" for number in key.false_rules for column in (0, 3)
    }
    total, count = sum(key.false_rules), len(key.false_rules)
    outcome = "not a whole number, so take the last row," if total % count else "whole, so take row"
    said = callout(
        f"The {count} false rules add up to {' + '.join(map(str, key.false_rules))} = {total}. "
        f"{total} ÷ {count} is {outcome} {key.row}. Key C is ",
        mono(key.value),
    )
    return stack(table(rows, marks=marks), said)


def tally_table(tally: Tally, caption: str = "") -> View:
    changes = pairwise([0, *(total for _, total in tally.totals)])
    rows = [
        {
            "row": wording,
            "this bomb": seen,
            "change": f"{after - before:+}" if after != before else "",
            "total": after,
        }
        for (wording, _), seen, (before, after) in zip(
            tally.totals, tally.seen, changes, strict=True
        )
    ]
    return table(rows, caption, marks={(len(rows) - 1, 3): "taken"})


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
