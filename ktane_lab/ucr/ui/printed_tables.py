"""The tables of Unfair's Cruel Revenge, set for paper from the data that the solver uses."""

from itertools import groupby

from ... import ucr
from ...bomb.dates import MONTHS, WEEKDAYS
from ...ciphers import ALPHABET
from ...ui.markup import View, tag
from ...ui.paper import bold, in_columns, note, ruled, side_by_side
from ...ui.style import MONO
from .. import look_ups, tables
from ..alphabet import CONDITIONS
from ..cipher_setup import GAME_PASSAGE, WORDS_PER_PARAGRAPH, myszkowski_word
from ..keys import ALPHABETIZE
from ..ring import COMPLEMENT, POSITIONS, PRIMARY, SECONDARY
from ..values import Row
from .glyphs import glyphs

_PLACES = range(1, 27)


def pigpen() -> View:
    plain, dotted = (glyphs(ALPHABET[start::2], labels=True) for start in (0, 1))
    return tag("div", "width:92mm;line-height:0", plain, dotted)


def ciphers() -> View:
    rows = [[name, *marks] for name, marks in ucr.CIPHER_TABLE.items()]
    thirds = (ruled(["Count:", 0, 1, 2], rows[at : at + 6]) for at in (0, 6, 12))
    return side_by_side(*thirds, widths="auto auto auto", gap_mm=1.5)


def conditions() -> View:
    rows = [[bold(number), row.wording, row.action] for number, row in CONDITIONS.items()]
    return ruled(["", "Condition", "Action"], rows, widths=["4.5mm", "38.5%"])


def instructions() -> View:
    by_rule = groupby(ucr.INSTRUCTIONS, key=ucr.INSTRUCTIONS.__getitem__)
    hanging = "padding-left:1em;text-indent:-1em;break-inside:avoid"
    lines = []
    for rule, group in by_rule:
        codes = ", ".join(group)
        # The shortest rules share a line.
        style = "display:inline-block;width:33%" if len(rule.wording) < 16 else hanging
        lines.append(tag("div", style, bold(codes), " ", rule.wording))
    pairs = ", ".join(f"{colour} and {COMPLEMENT[colour]}" for colour in PRIMARY)
    colours = note(
        bold("Primary: "), ", ".join(PRIMARY), bold(". Secondary: "), ", ".join(SECONDARY),
        bold(". Complements: "), pairs, ".",
    )  # fmt: skip
    return tag("div", "", colours, in_columns(2, lines))


def letter_numbers() -> View:
    base_24 = [int(letter, 24) if letter <= "N" else "" for letter in ALPHABET]
    return ruled(["", *ALPHABET], [["Plain place", *_PLACES], ["In base 24", *base_24]], "center")


def roman_letters() -> View:
    worths = (1, 5, 10, 50, 100, 500, 1000)
    return note(bold("Roman letters: "), ", ".join(f"{ucr.roman(n)} = {n}" for n in worths), ".")


def key_b() -> View:
    rows = [[bold(day[:3]), *words] for day, words in zip(WEEKDAYS, tables.KEY_B, strict=True)]
    return ruled(["", *(month[:3] for month in MONTHS)], rows, "center")


def _typewritten(letters: str) -> View:
    return tag("span", f"font-family:{MONO}", letters)


def alphabetize() -> View:
    rows = [
        [bold(n), rule.wording, _typewritten(rule.string)] for n, rule in enumerate(ALPHABETIZE, 1)
    ]
    return ruled(["", "Alphabetize rule", "String"], rows)


def value(name: str, rows: dict[str, Row]) -> View:
    lines = [[row.wording, ""] for row in rows.values()]
    return ruled([f"{name} table", "Total"], lines, widths=["88%"])


def affine_places() -> View:
    rows = [[bold(x), *places] for x, places in look_ups.affine_places().items()]
    return ruled(["New place", *_PLACES], rows, "center", widths=["17mm"])


def myszkowski() -> View:
    sums = range(len(tables.MYSZKOWSKI_WORDS))
    return in_columns(7, (tag("div", "", bold(n), " ", myszkowski_word(n)) for n in sums))


def anagrams() -> View:
    rows = []
    for (on_top, left), words in look_ups.anagrams_by_layout().items():
        where = [
            "top line" if on_top else "middle line",
            "left of their word" if left else "right of their word",
        ]
        rows.append([*where, *words])
    return ruled(["The 12 Pigpen letters", "The digits", *POSITIONS], rows, "center")


def word_search() -> View:
    pairs = sorted(tables.WORD_PARTNERS.items())
    return in_columns(6, (tag("div", "", bold(word), " ", partner) for word, partner in pairs))


def passage() -> View:
    rows = []
    for number, start in enumerate(range(0, len(GAME_PASSAGE), WORDS_PER_PARAGRAPH), 1):
        words = [word.lower() for word in GAME_PASSAGE[start : start + WORDS_PER_PARAGRAPH]]
        fives = [
            tag("span", "", bold(at + 1), "\N{NO-BREAK SPACE}", " ".join(words[at : at + 5]), " ")
            for at in range(0, len(words), 5)
        ]
        rows.append([bold(f"{number} or {number + 13}"), tag("span", "", *fives)])
    return ruled(["Paragraph", "Words, numbered at every fifth"], rows, widths=["17mm"])


def tabula_recta() -> View:
    rows = [[bold(n), *row, bold(n)] for n, row in enumerate(tables.TABULA_RECTA, 1)]
    return ruled(["", *ALPHABET, ""], rows, "center", widths=["7mm"])
