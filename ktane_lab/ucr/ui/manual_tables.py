"""The manual's tables as plain data, from what the solver uses. The screen and paper share them."""

from collections.abc import Mapping
from itertools import groupby, product

from ...bomb.dates import MONTHS, WEEKDAYS
from ...ciphers import ALPHABET
from ...ui.markup import Tabular
from .. import tables
from ..alphabet import CONDITIONS, OPENING_MOVES
from ..cipher_setup import GAME_PASSAGE, WORDS_PER_PARAGRAPH, affine, row_for_layout
from ..cipher_table import CIPHER_TABLE
from ..instructions import INSTRUCTIONS
from ..keys import ALPHABETIZE
from ..ring import POSITIONS
from ..values import Row


def ciphers(part: slice) -> Tabular:
    rows = [[name, *marks] for name, marks in CIPHER_TABLE.items()]
    return Tabular(rows[part], ["cipher", "0", "1", "2"])


def key_b() -> Tabular:
    return Tabular(tables.KEY_B, MONTHS, WEEKDAYS)


def alphabetize() -> Tabular:
    rows = [[number, rule.wording, rule.string] for number, rule in enumerate(ALPHABETIZE, 1)]
    return Tabular(rows, ["#", "rule", "string"])


def value(name: str, rows: Mapping[str, Row]) -> Tabular:
    return Tabular([[row.wording] for row in rows.values()], [f"{name}: start at 0 and go down"])


def conditions(with_opening: bool) -> Tabular:
    moves = zip(("first", "second"), OPENING_MOVES, strict=True)
    opening = [["", f"Always, {order}", " ".join(move.steps)] for order, move in moves]
    rows = [[number, row.wording, row.action] for number, row in CONDITIONS.items()]
    return Tabular([*opening, *rows] if with_opening else rows, ["#", "condition", "action"])


def affine_places() -> Tabular:
    """Give places in place of letters, so that one table serves every modified alphabet."""
    letters = {f"X = {x}": affine(x, ALPHABET).rows()[1] for x in range(13) if x != 6}
    rows = [[ALPHABET.index(letter) + 1 for letter in row] for row in letters.values()]
    return Tabular(rows, [str(place) for place in range(1, 27)], list(letters))


def myszkowski(first: int) -> Tabular:
    """Number the keywords: from 1 as the manual does, or from 0 to look up a sum directly."""
    return Tabular(list(enumerate(tables.MYSZKOWSKI_WORDS, first)), ["number", "keyword"])


def anagrams() -> Tabular:
    """Give the anagrams for each layout of page 3: where its Pigpen and its digits are."""
    rows = [
        [line, side, *tables.ANAGRAMS[row_for_layout(line == "top", side == "left")]]
        for line, side in product(("top", "middle"), ("left", "right"))
    ]
    return Tabular(rows, ["The 12 Pigpen letters", "The digits", *POSITIONS])


def word_search() -> Tabular:
    return Tabular(sorted(tables.WORD_PARTNERS.items()), ["word", "partner"])


def tabula_recta() -> Tabular:
    return Tabular(tables.TABULA_RECTA, list(ALPHABET), list(range(1, 27)))


def passage() -> Tabular:
    """Give a row of words for each paragraph, labelled with the two numbers that pick it."""
    words, starts = GAME_PASSAGE, range(0, len(GAME_PASSAGE), WORDS_PER_PARAGRAPH)
    rows = [
        [f"{number} or {number + 13}", *map(str.lower, words[at : at + WORDS_PER_PARAGRAPH])]
        for number, at in enumerate(starts, 1)
    ]
    return Tabular(rows, ["paragraph", *range(1, WORDS_PER_PARAGRAPH + 1)])


def instructions() -> Tabular:
    by_rule = groupby(INSTRUCTIONS, key=INSTRUCTIONS.__getitem__)
    rows = [["/".join(codes), rule.name, rule.wording] for rule, codes in by_rule]
    return Tabular(rows, ["code", "name", "press"])
