"""Unfair's Cruel Revenge on two sides of paper, with its keys and long tables behind.

They are called sheets throughout, because the module's extra screen has pages of its own.
"""

from itertools import groupby

from ...ui.markup import View, tag
from ...ui.paper import (
    blanks,
    bold,
    in_columns,
    note,
    part,
    ruled,
    sheet,
    side_by_side,
    steps,
    to_fill,
)
from .. import recipes
from ..cipher_table import MODULE_CIPHERS, ModuleCipher, Table
from ..values import VALUE_A, VALUE_X
from . import printed_tables as tables

_SHEET_OF: dict[Table, int] = {
    "Key B": 3, "Alphabetize": 3, "Value X": 3, "Value A": 3,
    "Myszkowski": 4, "anagrams": 4, "passage": 4, "Tabula Recta": 5,
}  # fmt: skip


_AFFINE_SHEET = 4  # The record does not list this table, since the key is found without it.


def _sheet(number: int, subject: str, *parts: View, points: float = 7.5) -> View:
    return sheet(f"Unfair's Cruel Revenge, sheet {number}: {subject}", *parts, points=points)


def _outline() -> View:
    return _sheet(
        1,
        "from the screens to the presses",
        note(
            bold("New to the module? Begin with “Reading the module” on sheet 3. "),
            "A “page” is always a page of the module's extra screen. Places count from 1 at the "
            "left. “Mod 6” means the remainder after dividing by 6. The vowels are A, E, I, O and U.",
        ),
        side_by_side(
            part("A. Read the top screen's Pigpen", steps(recipes.PIGPEN), tables.pigpen()),
            part("B. Name the five ciphers", steps(recipes.CIPHER_ORDER), tables.ciphers()),
            widths="92mm 1fr",
        ),
        part("C. Make the modified alphabet", steps(recipes.ALPHABET), tables.conditions()),
        part(
            "D. Undo the five ciphers with sheet 2, then come back and press the buttons",
            steps(recipes.PRESSES),
            tables.instructions(),
        ),
    )


def _heading(names: list[str], cipher: ModuleCipher) -> str:
    """Name a recipe, and the sheets on which its keys and tables are."""
    found = {_SHEET_OF[table] for table in cipher.tables if table in _SHEET_OF}
    numbers = sorted(found | {_AFFINE_SHEET} if cipher.recipe is recipes.AFFINE else found)
    name = names[0].split()[0] if names[1:] else names[0]
    if not numbers:
        return name
    return f"{name} (sheet{'s' * (len(numbers) > 1)} {' and '.join(map(str, numbers))})"


def _ciphers() -> View:
    parts = []
    by_family = sorted(MODULE_CIPHERS, key=lambda name: (MODULE_CIPHERS[name].family, name))
    for recipe, group in groupby(by_family, key=lambda name: MODULE_CIPHERS[name].recipe):
        names = list(group)
        if recipe is recipes.FOUR_SQUARE:
            parts.append(part("To make a square", steps(recipes.SQUARE)))
            parts.append(part("To replace the 10th letter", steps(recipes.TENTH_LETTER)))
        parts.append(part(_heading(names, MODULE_CIPHERS[names[-1]]), steps(recipe)))
    lines = ["Top screen", *(f"{turn}. ____________" for turn in range(1, 6)), "Key letters"]
    return _sheet(
        2,
        "undoing the ciphers",
        note(
            "Each cipher changes “the text”: the top screen's 18 letters at first, and then the "
            "result of the cipher before. A heading says where its keys and tables are."
        ),
        in_columns(3, parts),
        part(
            "Working grid (more grids are on sheets 5 and 6; if you end with nonsense, see sheet 4)",
            to_fill(["Modified alphabet"], 26, 6),
            to_fill(lines, 18, 6),
        ),
    )


def _keys() -> View:
    return _sheet(
        3,
        "the screens, keys and values",
        part("Reading the module", steps(recipes.SCREENS), tables.roman_letters()),
        note(bold("Work out a key or a value only when one of your five ciphers asks for it.")),
        part("Key A", steps(recipes.KEY_A), tables.letter_numbers()),
        part("Key B", steps(recipes.KEY_B), tables.key_b()),
        side_by_side(part("Key C", steps(recipes.KEY_C)), tables.alphabetize(), widths="1fr 3fr"),
        side_by_side(
            part("Value X", steps(recipes.VALUE_X), tables.value("Value X", VALUE_X)),
            part("Value A", steps(recipes.VALUE_A), tables.value("Value A", VALUE_A)),
        ),
    )


def _look_ups() -> View:
    return _sheet(
        4,
        "tables to look up",
        part(
            "Affine table",
            note("Row 6 is never used. If you get it, check Value X and the cipher's name."),
            tables.affine_places(),
        ),
        part(
            "Myszkowski table",
            note("Take the sum of the serial's digits mod 28. The keyword is beside that number."),
            tables.myszkowski(),
        ),
        part("Anagram table", tables.anagrams()),
        part(
            "The passage, for Alberti",
            note(
                "Run on into the next paragraph, and from the last into the first. The passage is "
                "from the manual by VFlyer and Tachatat18; “cocatenate” is how the game spells it."
            ),
            tables.passage(),
        ),
        part("If the final text is nonsense", steps(recipes.CHECK)),
        points=8,
    )


def _tabula_recta() -> View:
    square = ruled([], [[""] * 5] * 5, row_mm=7)
    squares = (
        side_by_side(part("Key A, or Playfair", square), part("Key B", square)),
        side_by_side(part("Key C", square), part("12 Pigpen letters", square)),
    )
    return _sheet(
        5,
        "Autokey's tables, and squares to fill",
        part("Word Search words (in bold) and their partners", tables.word_search()),
        part("Tabula Recta", tables.tabula_recta()),
        tag("div", "width:78mm;margin:auto", *squares),
        points=8,
    )


def _notes() -> View:
    return _sheet(
        6,
        "room to work",
        part(
            "The bomb and the module",
            blanks("Serial", "Batteries, holders", "Lit indicators", "Unlit indicators"),
            blanks("Ports, plate by plate", "Modules, solved", "Weekday, month"),
            blanks("Module ID", "Strikes", "Arabic pages", "Page 4's code", "Buttons, clockwise from NW"),
            blanks("Digits", "Word Search word", "Base-24 number", "Six-letter word", "12 Pigpen letters"),
        ),
        part("The alphabet, line by line", to_fill([""] * 10, 26, 6.5, 12)),
        part("For transpositions and page 4's string", to_fill([""] * 12, 18, 6.5, 12)),
        part("The presses", to_fill(["Instruction", "Button, time", "Swap, invert"], 6, 7, corner="Slot")),
        points=8,
    )  # fmt: skip


def ucr_sheets() -> list[View]:
    """Lay out every sheet, in the order of their numbers."""
    return [_outline(), _ciphers(), _keys(), _look_ups(), _tabula_recta(), _notes()]
