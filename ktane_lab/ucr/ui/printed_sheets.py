"""Unfair's Cruel Revenge on two sides of paper, with keys, tables and the call on five more.

The printed words call a side a "sheet", because the module's extra screen has pages of its own.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby

from ...both_modules import Recipe
from ...ciphers import ALPHABET
from ...ui.markup import Tabular, View, tag
from ...ui.paper import (
    bold,
    in_columns,
    listed,
    note,
    numbered_steps,
    printed,
    ruled,
    section,
    side,
    side_by_side,
    steps,
    to_fill,
)
from .. import recipes
from ..cipher_table import MODULE_CIPHERS, ModuleCipher, Table
from ..ring import COMPLEMENT, PRIMARY, SECONDARY
from ..screen import roman
from ..values import VALUE_A, VALUE_X, Row
from . import manual_tables as manual
from .glyphs import glyphs
from .printed_call import call_sections, page_4_seconds

_PLACES = range(1, 27)
_SIDE_OF: dict[Table, int] = {
    "Key B": 3, "Alphabetize": 3, "Value X": 3, "Value A": 3,
    "Myszkowski": 4, "anagrams": 4, "passage": 4, "Tabula Recta": 5,
}  # fmt: skip
_AFFINE_SIDE = 4  # The record does not list this table, since the key is found without it.


def _side(number: int, subject: str, *parts: View, points: float = 7.5) -> View:
    return side(f"Unfair's Cruel Revenge, sheet {number}: {subject}", *parts, points=points)


def _pigpen() -> View:
    plain, dotted = (glyphs(ALPHABET[start::2], labels=True) for start in (0, 1))
    return tag("div", "width:92mm;line-height:0", plain, dotted)


def _cipher_names() -> View:
    thirds = (
        ruled(["Count:", 0, 1, 2], manual.ciphers(slice(at, at + 6)).rows) for at in (0, 6, 12)
    )
    return side_by_side(*thirds, widths="auto auto auto", gap_mm=1.5)


def _instructions() -> View:
    hanging = "padding-left:1em;text-indent:-1em;break-inside:avoid"
    lines = []
    for codes, _, wording in manual.instructions().rows:
        # The shortest rules share a line.
        style = "display:inline-block;width:33%" if len(str(wording)) < 16 else hanging
        lines.append(tag("div", style, bold(codes), " ", wording))
    pairs = ", ".join(f"{colour} and {COMPLEMENT[colour]}" for colour in PRIMARY)
    colours = note(
        bold("Primary: "), ", ".join(PRIMARY), bold(". Secondary: "), ", ".join(SECONDARY),
        bold(". Complements: "), pairs, ".",
    )  # fmt: skip
    return tag("div", "", colours, in_columns(2, lines))


def _outline() -> View:
    rows = [[bold(n), "", *words] for n, *words in manual.conditions(with_opening=False).rows]
    conditions = ruled(["", "Met", "Condition", "Action"], rows, widths=["4.5mm", "6mm", "38%"])
    tick = "Before you move any letters, tick every condition in the table that is met."
    return _side(
        1,
        "from the screens to the presses",
        note(
            bold("New to the module? Begin with “Reading the module” on sheet 3. "),
            "A “page” is always a page of the module's extra screen. Places count from 1 at the "
            "left. “Mod 6” means the remainder after dividing by 6. The vowels are A, E, I, O and U. ",
            bold("What to ask the defuser is on sheet 6."),
        ),
        side_by_side(
            section("A. Read the top screen's Pigpen", steps(recipes.PIGPEN), _pigpen()),
            section("B. Name the five ciphers", steps(recipes.CIPHER_ORDER), _cipher_names()),
            widths="92mm 1fr",
        ),
        section(
            "C. Make the modified alphabet",
            numbered_steps([tick, *recipes.ALPHABET.steps], recipes.ALPHABET.trap),
            conditions,
        ),
        section(
            "D. Undo the five ciphers with sheet 2, then come back and press the buttons",
            steps(recipes.PRESSES),
            _instructions(),
        ),
    )


def _heading(names: list[str], cipher: ModuleCipher) -> str:
    """Name a recipe, and the sides on which its keys and tables are."""
    found = {_SIDE_OF[table] for table in cipher.tables if table in _SIDE_OF}
    numbers = sorted(found | {_AFFINE_SIDE} if cipher.recipe is recipes.AFFINE else found)
    name = names[0].split()[0] if names[1:] else names[0]
    if not numbers:
        return name
    return f"{name} (sheet{'s' * (len(numbers) > 1)} {' and '.join(map(str, numbers))})"


def _playfair() -> View:
    """Give one list from the key to the result, with the two recipes that Playfair's points to."""
    find, choose_string, replace, put_back = recipes.TENTH_LETTER.steps
    skip = "If there is no such place, skip to step 7. "
    one_by_one = " Ask for one glyph at a time, and only at the noted places."
    cases = tag(
        "ul",
        "margin:0;padding-left:1em;list-style:disc",
        *(tag("li", "", case) for case in recipes.PLAYFAIR.steps[1:-1]),
    )
    lines = [
        "Take the key that the cipher names: A, B or C.",
        *recipes.SQUARE.steps,
        find,
        tag("div", "", skip, choose_string, one_by_one, page_4_seconds()),
        replace,
        "Split the text into pairs.",
        tag("div", "", "Undo each pair by the one rule that fits it.", cases),
        put_back,
    ]
    traps = (recipe.trap for recipe in (recipes.SQUARE, recipes.TENTH_LETTER, recipes.PLAYFAIR))
    return numbered_steps(lines, " ".join(traps))


def _steps_for(recipe: Recipe) -> View:
    if recipe is recipes.FOUR_SQUARE:
        return tag(
            "div", "", note("Make squares and replace letters as in Playfair."), steps(recipe)
        )
    return _playfair() if recipe is recipes.PLAYFAIR else steps(recipe)


def _ciphers() -> View:
    def order(name: str) -> tuple[str, bool, str]:
        return MODULE_CIPHERS[name].family, name == "Four Square", name  # It builds on Playfair.

    parts = []
    by_family = sorted(MODULE_CIPHERS, key=order)
    for recipe, group in groupby(by_family, key=lambda name: MODULE_CIPHERS[name].recipe):
        names = list(group)
        parts.append(section(_heading(names, MODULE_CIPHERS[names[-1]]), _steps_for(recipe)))
    lines = ["Top screen", *(f"{turn}. ____________" for turn in range(1, 6)), "Key letters"]
    return _side(
        2,
        "undoing the ciphers",
        note(
            "Each cipher changes “the text”: the top screen's 18 letters at first, and then the "
            "result of the cipher before. A heading says where its keys and tables are."
        ),
        in_columns(3, parts),
        section(
            "Working grid (more grids are on sheets 5 and 7; if you end with nonsense, see sheet 4)",
            to_fill(["Modified alphabet"], 26, 5.5),
            to_fill(lines, 18, 5.5),
        ),
    )


def _value(name: str, rows: Mapping[str, Row]) -> View:
    lines = [[*row, ""] for row in manual.value(name, rows).rows]
    return ruled([f"{name} table", "Total"], lines, widths=["88%"])


def _keys() -> View:
    worths = ", ".join(f"{roman(worth)} = {worth}" for worth in (1, 5, 10, 50, 100, 500, 1000))
    base_24 = [int(letter, 24) if letter <= "N" else "" for letter in ALPHABET]
    letters = ruled(
        ["", *ALPHABET], [["Plain place", *_PLACES], ["In base 24", *base_24]], "center"
    )
    alphabetize = printed(manual.alphabetize(), ["", "Alphabetize rule", "String"])
    return _side(
        3,
        "the screens, keys and values",
        section(
            "Reading the module", steps(recipes.SCREENS), note(bold("Roman letters: "), worths, ".")
        ),
        note(bold("Work out a key or a value only when one of your five ciphers asks for it.")),
        section("Key A (there is room to work it out on sheet 7)", steps(recipes.KEY_A), letters),
        section("Key B", steps(recipes.KEY_B), printed(manual.key_b(), align="center")),
        side_by_side(section("Key C", steps(recipes.KEY_C)), alphabetize, widths="1fr 3fr"),
        side_by_side(
            section("Value X", steps(recipes.VALUE_X), _value("Value X", VALUE_X)),
            section("Value A", steps(recipes.VALUE_A), _value("Value A", VALUE_A)),
        ),
    )


def _anagrams() -> View:
    content = manual.anagrams()
    rows = [[f"{line} line", f"{way} of their word", *words] for line, way, *words in content.rows]
    return ruled(content.columns or [], rows, "center")


def _in_fives(words: Sequence[object]) -> View:
    fives = {at + 1: " ".join(map(str, words[at : at + 5])) for at in range(0, len(words), 5)}
    each = (
        tag("span", "", bold(at), "\N{NO-BREAK SPACE}", five, " ") for at, five in fives.items()
    )
    return tag("span", "", *each)


def _passage() -> View:
    rows = [[paragraph, _in_fives(words)] for paragraph, *words in manual.passage().rows]
    return printed(Tabular(rows), ["Paragraph", "Words, numbered at every fifth"], widths=["17mm"])


def _look_ups() -> View:
    return _side(
        4,
        "tables to look up",
        section(
            "Affine table",
            note("Row 6 is never used. If you get it, check Value X and the cipher's name."),
            printed(manual.affine_places(), ["New place", *_PLACES], "center", ["17mm"]),
        ),
        section(
            "Myszkowski table",
            note("Take the sum of the serial's digits mod 28. The keyword is beside that number."),
            listed(manual.myszkowski(first=0), columns=7),
        ),
        section("Anagram table", _anagrams()),
        section(
            "The passage, for Alberti",
            note(
                "Run on into the next paragraph, and from the last into the first. The passage is "
                "from the manual by VFlyer and Tachatat18; “cocatenate” is how the game spells it."
            ),
            _passage(),
        ),
        section("If the final text is nonsense", steps(recipes.CHECK)),
        points=8,
    )


def _tabula_recta() -> View:
    # A row's number is at both its ends.
    rows = [[bold(n), *row, bold(n)] for n, row in enumerate(manual.tabula_recta().rows, 1)]
    square = ruled([], [[""] * 5] * 5, row_mm=7)
    squares = (
        side_by_side(section("Key A, or Playfair", square), section("Key B", square)),
        side_by_side(section("Key C", square), section("12 Pigpen letters", square)),
    )
    return _side(
        5,
        "Autokey's tables, and squares to fill",
        section(
            "Word Search words (in bold) and their partners",
            listed(manual.word_search(), columns=6),
        ),
        section("Tabula Recta", ruled(["", *ALPHABET, ""], rows, "center", widths=["7mm"])),
        tag("div", "width:78mm;margin:auto", *squares),
        points=8,
    )


def _call() -> View:
    return _side(6, "asking the defuser", *call_sections(), points=8)


def _key_a_room() -> View:
    parts = ["Hexadecimal", "Module ID", "Port plates + 1", "Battery holders + 2"]

    def lines(count: int, headings: list[str], widths: list[str]) -> View:
        rows = [[n, *[""] * (len(headings) - 1)] for n in range(1, count + 1)]
        return ruled(headings, rows, "center", 6, widths)

    return section(
        "Key A (its rule is on sheet 3)",
        side_by_side(
            lines(
                7,
                ["Place", "Base-24 character", "Its value", "Total × 24 + value"],
                ["10mm", "27mm", "15mm"],
            ),
            # The largest base-24 number has nine hexadecimal digits.
            lines(9, ["Division by 16", "Quotient", "Remainder"], ["22mm", "50mm"]),
        ),
        ruled(
            ["Part", *parts],
            [[label, *[""] * len(parts)] for label in ("Written out", "In letters")],
            "center",
            6.5,
            ["28mm", "65mm"],
        ),
        ruled([], [[tag("div", "width:26.8mm;text-align:center", "Joined: Key A")]], row_mm=6.5),
    )


def _notes() -> View:
    return _side(
        7,
        "room to work",
        _key_a_room(),
        section("The alphabet, line by line", to_fill([""] * 10, 26, 6, 12)),
        section("For transpositions", to_fill([""] * 9, 18, 6, 12)),
        section("The presses", to_fill(["Instruction", "Button, time", "Swap, invert"], 6, 6.5, corner="Slot")),
        points=8,
    )  # fmt: skip


def ucr_sheets() -> list[View]:
    """Lay out every side, in the order of their numbers."""
    return [_outline(), _ciphers(), _keys(), _look_ups(), _tabula_recta(), _call(), _notes()]
