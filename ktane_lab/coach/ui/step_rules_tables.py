"""The manuals' tables, laid out to fit the workbench. Their values come from the printed ones."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate

from ...ciphers import ALPHABET, Caesar
from ...fac.ui import manual_tables as fac_manual
from ...ucr.pigpen import GLYPHS
from ...ucr.ui import manual_tables as manual
from ...ucr.ui.glyphs import described, svg_glyph
from ...ucr.values import VALUE_A, VALUE_X
from ...ui.markup import Tabular, View
from .step_rules_markup import element, headings, remark, strip, table

_KEY_LENGTH = 18


@cache
def ciphers() -> View:
    halves = (manual.ciphers(part) for part in (slice(0, 8), slice(8, 16)))
    return element(
        "div",
        "",
        remark("The columns 0, 1 and 2 are for the number of pages in Arabic numerals."),
        element("div", "halves", *(table("The ciphers", "codes", half) for half in halves)),
    )


@cache
def letter_values() -> View:
    base_24 = ALPHABET[: 24 - 10]
    values = [int(letter, 24) for letter in base_24]
    return element(
        "div",
        "",
        remark("For steps 1 and 2: the letters of base 24. Hexadecimal stops at F."),
        strip("Letters as digits", {"letter": base_24, "value": values}, 7),
        remark("For step 4: the letter for each number."),
        strip("Numbers as letters", {"number": range(1, 27), "letter": ALPHABET}),
    )


@cache
def key_b() -> View:
    """Give each month a row, since twelve columns are too wide for a phone."""
    by_day = manual.key_b()
    by_month = Tabular(list(zip(*by_day.rows, strict=True)), by_day.index, by_day.columns)
    return table("Key B", "codes", by_month)


@cache
def alphabetize() -> View:
    content = manual.alphabetize()
    rows = [
        [number, rule, element("code", "", str(key)[:13], View("<wbr>"), str(key)[13:])]
        for number, rule, key in content.rows
    ]
    return table("Alphabetize", "close", Tabular(rows, content.columns))


@cache
def value(name: str) -> View:
    content = manual.value(name, {"Value X": VALUE_X, "Value A": VALUE_A}[name])
    rows = [[number, *wording] for number, wording in enumerate(content.rows, 1)]
    return table(name, "sentences", Tabular(rows, ["#", *(content.columns or ())]))


def caesar(shift: int) -> View:
    rows = {"disguised": ALPHABET, "undone": Caesar(shift).decrypt(ALPHABET)}
    return strip("Each letter, moved back", rows)


def _symbol(letter: str) -> View:
    drawn = View(svg_glyph(GLYPHS[letter], 2, 2, colour="currentColor"))
    spoken = described(letter, GLYPHS)
    picture = element("svg", "", drawn, viewBox="0 0 24 24", role="img", aria_label=spoken)
    return element("span", "", picture, letter)


@cache
def pigpen(small: bool = False) -> View:
    """Pair each shape with its dotted twin. At full size, the pairs stand as in the chart's grid."""
    pairs = (element("li", "", *map(_symbol, ALPHABET[at : at + 2])) for at in range(0, 26, 2))
    look = "pigpen small" if small else "pigpen"
    return element("ul", look, *pairs, aria_label="The Pigpen chart")


def affine_row(value_x: str) -> View | None:
    """Give the row that bears this very number. Taking it mod 13 is left to the learner."""
    content, label = manual.affine_places(), f"X = {value_x}"
    places = dict(zip(content.index or (), content.rows, strict=True)).get(label)
    if places is None:
        return None
    return strip("Your row of the Affine table", {"heading": content.columns or (), label: places})


@cache
def affine() -> View:
    content = manual.affine_places()
    values = [str(label).removeprefix("X = ") for label in content.index or ()]
    halves = (
        Tabular([places[part] for places in content.rows], (content.columns or ())[part], values)
        for part in (slice(0, 13), slice(13, 26))
    )
    return element("div", "", *(table("The Affine table", "dense", half, "X") for half in halves))


def _look_up(name: str, look: str, pairs: Iterable[Sequence[object]]) -> View:
    entries = (
        element("div", "", element("dt", "", key), element("dd", "", found)) for key, found in pairs
    )
    return element("div", "", remark(name), element("dl", f"look-up {look}", *entries))


@cache
def myszkowski() -> View:
    name = "The keyword for each sum. If the sum is 28 or more, subtract 28 first."
    return _look_up(name, "numbered", manual.myszkowski(first=0).rows)


@cache
def word_search() -> View:
    return _look_up("Each word, and then its partner:", "partners", manual.word_search().rows)


@cache
def anagrams() -> View:
    """Put each row's heading above it, to leave the whole width for the words."""
    content = manual.anagrams()
    positions = (content.columns or ())[2:]
    layouts = []
    for line, side, *words in content.rows:
        layout = f"Pigpen on the {line} line, digits {side} of the word"
        heading = element("th", "", layout, scope="rowgroup", colspan=len(positions))
        cells = (element("td", "", word) for word in words)
        layouts.append(element("tbody", "", element("tr", "", heading), element("tr", "", *cells)))
    return element(
        "table", "table anagrams", headings(positions), *layouts, aria_label="The anagram table"
    )


@cache
def tabula_recta() -> View:
    return table("The Tabula Recta", "dense tabula", manual.tabula_recta())


def _enough_for_a_key(words: Sequence[object]) -> str:
    lengths = accumulate(len(str(word)) for word in words)
    count = next(count for count, length in enumerate(lengths, 1) if length >= _KEY_LENGTH)
    return " ".join(map(str, words[:count]))


@cache
def passage() -> View:
    """Show one paragraph at a time, of the learner's choosing, and how the next one begins."""
    rows = manual.passage().rows
    parts = [element("legend", "remark", "Choose a paragraph of the passage:")]
    for (numbers, *words), (_, *following) in zip(rows, [*rows[1:], rows[0]], strict=True):
        choice = View('<input type="radio" name="paragraph">')
        listed = element("ol", "", *(element("li", "", word) for word in words))
        going_on = remark(f"It goes on: {_enough_for_a_key(following)} …")
        parts += [element("label", "", choice, numbers), element("div", "", listed, going_on)]
    credit = remark("The passage is from the manual by VFlyer and Tachatat18.")
    # The form keeps two workbenches' choices apart, and this method sends nothing anywhere.
    return element("form", "", element("fieldset", "passage", *parts), credit, method="dialog")


@lru_cache(maxsize=8)
def gear_counts(rule_seed: int) -> View:
    rows = [cells[:2] for cells in fac_manual.colours(rule_seed).rows]
    return table("The colour table", "close", Tabular(rows, ["gear", "what to count"]))


@lru_cache(maxsize=8)
def modifiers(rule_seed: int) -> View:
    rows = [[colour, *numbers] for colour, _, *numbers in fac_manual.colours(rule_seed).rows]
    content = Tabular(rows, ["cylinder", "Left", "Middle", "Right"])
    return table("The colour table", "codes", content)


@cache
def figures(only_stage: bool) -> View:
    content = fac_manual.figures(as_dots=True)
    presses = ["nixie to press"] if only_stage else (content.columns or ())[2:]
    columns = ["figure", "groups", *presses]
    rows = [cells[: len(columns)] for cells in content.rows]
    return table("The figure table", "figures", Tabular(rows, columns))
