"""The manuals' look-up tables, drawn from the data that the solvers use."""

from collections.abc import Callable, Sequence
from inspect import signature
from itertools import groupby

from ... import fac, parsing, ucr
from ...bomb.dates import MONTHS, WEEKDAYS
from ...ciphers import ALPHABET
from ...errors import InputError
from ...fac.gear import GEAR_RULES
from ...ui.markup import Tabular, View, aside, beside, stack, tag
from ...ui.tables import letter_rows, table
from .. import tables
from ..alphabet import CONDITIONS, OPENING_MOVES
from ..cipher_setup import GAME_PASSAGE, WORDS_PER_PARAGRAPH, affine
from ..cipher_table import Table
from ..instructions import INSTRUCTIONS
from ..keys import ALPHABETIZE
from ..ring import POSITIONS
from ..values import VALUE_A, VALUE_X
from .glyphs import pigpen_chart


def _colours(rule_seed: int = 1) -> View:
    seeded = fac.tables(rule_seed)
    rows = [
        {
            "colour": colour,
            "number for the gear": GEAR_RULES[rule].wording,
            **dict(zip(("left", "middle", "right"), seeded.cylinders[colour], strict=True)),
        }
        for colour, rule in seeded.gear.items()
    ]
    return table(
        rows,
        ("" if seeded == fac.tables() else f"For rule seed {rule_seed} only. ")
        + "Each colour's number on the gear, and its modifier on the left, middle or right cylinder",
    )


def _figures() -> View:
    rows = [
        {
            "figure": name,
            "sizes of its groups": ", ".join(map(str, sizes)),
            "on stage 1, or after Left": fac.press_for(name),
            "after Right": fac.press_for(name, "Right"),
        }
        for name, sizes in fac.FIGURES.items()
    ]
    return table(rows, "The nixie to press for each figure")


def _ciphers() -> View:
    rows = [
        {"cipher": name, **dict(zip("012", marks, strict=True))}
        for name, marks in ucr.CIPHER_TABLE.items()
    ]
    return stack(
        aside(
            "Count how many of pages 1 and 2 show Arabic numerals: 0, 1 or 2. "
            "Find each character of the code in that column, from right to left."
        ),
        beside(table(rows[:8]), table(rows[8:])),
    )


def _affine(alphabet: str = ALPHABET) -> View:
    rows = {f"X = {x}": "?" * 26 if x == 6 else affine(x, alphabet).rows()[1] for x in range(13)}
    return letter_rows(
        rows,
        "Find a letter in the row for your X, and go up to the top row. X = 6 is never used",
        {(6, at): "dim" for at in range(26)},
    )


def _in_rows(words: Sequence[str], width: int) -> list[list[str]]:
    return [[*words[at : at + width], *[""] * width][:width] for at in range(0, len(words), width)]


def _anagrams() -> View:
    # A wide gap tells the end of an entry from the space inside a two-word one.
    spaced = [
        [tag("span", "white-space:nowrap;margin-right:1.2em", entry) for entry in row]
        for row in tables.ANAGRAMS
    ]
    layouts = [
        f"Pigpen {line}, digits {side}"
        for side in ("left", "right")
        for line in ("in the middle", "on top")
    ]
    caption = "The layout of page 3 picks the row, and a button's position picks the column"
    return View(
        table(Tabular(spaced, POSITIONS, layouts), caption, band=3).html,
        caption,
        [Tabular(tables.ANAGRAMS, POSITIONS, list("1234"))],
    )


def _numbered_words(words: Sequence[str]) -> View:
    look = "display:inline-block;margin-right:0.6em"
    numbered = (
        tag("span", look, tag("sup", "", at), f" {word.lower()}")
        for at, word in enumerate(words, 1)
    )
    return tag("span", "", *numbered)


def _passage() -> View:
    paragraphs = _in_rows(GAME_PASSAGE, WORDS_PER_PARAGRAPH)
    rows = [
        {"paragraph": f"{at} or {at + 13}", "words, each after its number": _numbered_words(words)}
        for at, words in enumerate(paragraphs, 1)
    ]
    return table(
        rows,
        "The passage for Alberti's key, from the manual by VFlyer and Tachatat18. "
        "Word 23 of paragraph 4 is spelt as the game has it.",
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


_TABLES: dict[Table, Callable[..., View]] = {
    "colours": _colours,
    "figures": _figures,
    "ciphers": _ciphers,
    "Key B": lambda: table(Tabular(tables.KEY_B, MONTHS, WEEKDAYS), "Key B", band=3),
    "Alphabetize": lambda: table(
        [
            {"#": n, "rule": rule.wording, "string": rule.string}
            for n, rule in enumerate(ALPHABETIZE, 1)
        ],
        "Key C: average the numbers of the false rules. If the average is whole, take that "
        "row's string; otherwise take row 15's",
    ),
    "Value X": lambda: table(
        {"Value X: start at 0 and go down": [row.wording for row in VALUE_X.values()]}
    ),
    "Value A": lambda: table(
        {"Value A: start at 0 and go down": [row.wording for row in VALUE_A.values()]}
    ),
    "conditions": conditions_table,
    "Pigpen": pigpen_chart,
    "Affine": _affine,
    "Myszkowski": lambda: table(
        _in_rows([f"{n}. {word}" for n, word in enumerate(tables.MYSZKOWSKI_WORDS, 1)], 7),
        "Myszkowski's keywords. Add the serial's digits, take the remainder by 28, and add 1",
        band=4,
        header=False,
    ),
    "anagrams": _anagrams,
    "Word Search": lambda: table(
        _in_rows(
            [
                f"{word} → {partner}\u2003\u2003"
                for word, partner in sorted(tables.WORD_PARTNERS.items())
            ],
            4,
        ),
        "The word on page 3 → its partner, which is Autokey's keyword",
        band=2,
        header=False,
    ),
    "Tabula Recta": lambda: table(
        Tabular(tables.TABULA_RECTA, list(ALPHABET), list(range(1, 27))),
        "The module's Tabula Recta. Find the ciphertext letter in the numbered row, "
        "and read the plaintext letter at the top.",
        letters=True,
    ),
    "passage": _passage,
    "instructions": instructions_table,
}


def manual_table(name: str, *options: object) -> View:
    """One of the manuals' tables. "colours" takes a rule seed, and "Affine" an alphabet."""
    name = parsing.choice("name", name, tuple(_TABLES))
    if len(options) > (most := len(signature(draw := _TABLES[name]).parameters)):
        raise InputError(
            "options", f"the {name} table takes {most or 'none'}; you gave {len(options)}"
        )
    return draw(*options)
