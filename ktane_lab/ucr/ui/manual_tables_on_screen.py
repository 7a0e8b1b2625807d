"""The manual's tables, laid out for the screen."""

from collections.abc import Callable, Collection, Sequence

from ...ciphers import ALPHABET
from ...ui.markup import Tabular, View, aside, beside, stack, tag
from ...ui.tables import letter_rows, table
from ..cipher_setup import affine
from ..cipher_table import Table
from ..instructions import INSTRUCTIONS
from ..ring import POSITIONS
from ..tables import ANAGRAMS
from ..values import VALUE_A, VALUE_X
from . import manual_tables as manual
from .glyphs import pigpen_chart


def _ciphers() -> View:
    return stack(
        aside(
            "Count how many of pages 1 and 2 show Arabic numerals: 0, 1 or 2. "
            "Find each character of the code in that column, from right to left."
        ),
        beside(table(manual.ciphers(slice(0, 8))), table(manual.ciphers(slice(8, 16)))),
    )


def _affine(alphabet: str = ALPHABET) -> View:
    rows = {f"X = {x}": "?" * 26 if x == 6 else affine(x, alphabet).rows()[1] for x in range(13)}
    return letter_rows(
        rows,
        "Find a letter in the row for your X, and go up to the top row. X = 6 is never used",
        {(6, at): "dim" for at in range(26)},
    )


def _listed(content: Tabular, entry: str, width: int, band: int, caption: str) -> View:
    """Write each row as one entry, and set `width` entries side by side."""
    entries = [entry.format(*row) for row in content.rows]
    rows = [[*entries[at:], *[""] * width][:width] for at in range(0, len(entries), width)]
    return table(rows, caption, header=False, band=band)


def _anagrams() -> View:
    layouts = {
        tuple(words): f"Pigpen {'on top' if line == 'top' else 'in the middle'}, digits {side}"
        for line, side, *words in manual.anagrams().rows
    }
    # A wide gap tells the end of an entry from the space inside a two-word one.
    look = "white-space:nowrap;margin-right:1.2em"
    spaced = [[tag("span", look, entry) for entry in row] for row in ANAGRAMS]
    content = Tabular(spaced, POSITIONS, [layouts[tuple(row)] for row in ANAGRAMS])
    caption = "The layout of page 3 picks the row, and a button's position picks the column"
    numbered = Tabular(ANAGRAMS, POSITIONS, list("1234"))
    return View(table(content, caption, band=3).html, caption, [numbered])


def _anagrams_by_layout() -> View:
    rows = {f"glyphs {line}, digits {side}": words for line, side, *words in manual.anagrams().rows}
    content = Tabular(list(rows.values()), POSITIONS, list(rows))
    return table(content, "The row is page 3's layout", band=3)


def _numbered(words: Sequence[object]) -> View:
    look = "display:inline-block;margin-right:0.6em"
    each = (tag("span", look, tag("sup", "", at), f" {word}") for at, word in enumerate(words, 1))
    return tag("span", "", *each)


def _passage() -> View:
    rows = [[paragraph, _numbered(words)] for paragraph, *words in manual.passage().rows]
    return table(
        Tabular(rows, ["paragraph", "words, each after its number"]),
        "The passage for Alberti's key, from the manual by VFlyer and Tachatat18. "
        "Word 23 of paragraph 4 is spelt as the game has it.",
    )


def instructions_table(codes: Collection[str]) -> View:
    whole = manual.instructions()
    rows = [row for row in whole.rows if any(code in str(row[0]) for code in codes)]
    return table(
        Tabular(rows, whole.columns),
        "Primary: Red, Green, Blue. Their complements, the secondary colours: Cyan, Magenta, Yellow. "
        "The unsolved modules include this one.",
    )


AS_IN_THE_MANUAL: dict[Table, Callable[..., View]] = {
    "ciphers": _ciphers,
    "Key B": lambda: table(manual.key_b(), "Key B", band=3),
    "Alphabetize": lambda: table(
        manual.alphabetize(),
        "Key C: average the numbers of the false rules. If the average is whole, take that "
        "row's string; otherwise take row 15's",
    ),
    "Value X": lambda: table(manual.value("Value X", VALUE_X)),
    "Value A": lambda: table(manual.value("Value A", VALUE_A)),
    "conditions": lambda: table(
        manual.conditions(with_opening=True),
        "Go from top to bottom. Each action changes the line that the last one left.",
    ),
    "Pigpen": pigpen_chart,
    "Affine": _affine,
    "Myszkowski": lambda: _listed(
        manual.myszkowski(first=1), "{}. {}", width=7, band=4,
        caption="Myszkowski's keywords. Add the serial's digits, take the remainder by 28, and add 1",
    ),
    "anagrams": _anagrams,
    "Word Search": lambda: _listed(
        manual.word_search(), "{} → {}\u2003\u2003", width=4, band=2,
        caption="The word on page 3 → its partner, which is Autokey's keyword",
    ),
    "Tabula Recta": lambda: table(
        manual.tabula_recta(),
        "The module's Tabula Recta. Find the ciphertext letter in the numbered row, "
        "and read the plaintext letter at the top.",
        letters=True,
    ),
    "passage": _passage,
    "instructions": lambda: instructions_table(INSTRUCTIONS),
}  # fmt: skip

# The recipes look these three up directly, where the manual's tables have to be counted along.
FOR_THE_RECIPES: dict[Table, Callable[..., View]] = AS_IN_THE_MANUAL | {
    "Affine": lambda: table(
        manual.affine_places(), "The Affine table, in places of the modified alphabet",
        letters=True, band=9,
    ),
    "Myszkowski": lambda: _listed(
        manual.myszkowski(first=0), "{}: {}", width=7, band=4,
        caption="The keyword for each sum. If the sum is 28 or more, subtract 28 first.",
    ),
    "anagrams": _anagrams_by_layout,
}  # fmt: skip
