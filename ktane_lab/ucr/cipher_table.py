"""The manual's table of sixteen ciphers: how the module names and keys each."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from .. import ciphers
from ..both_modules import Recipe
from ..errors import required
from . import cipher_setup as setup
from . import recipes
from .module_keys import ModuleKeys
from .reading import Reading
from .screen import EMPTY_SLOT, read_arabic_pages, read_code

# A puzzle has two letter maps, two transpositions, and one cipher of the other two families.
Family = Literal["letter map", "transposition", "squares", "running key"]
Fact = Literal[
    "edgework", "modules", "date", "module_id", "strikes", "buttons", "base24", "digits", "word",
    "word_search", "page_3_layout", "pigpen12", "substitution", "alphabet",
]  # fmt: skip
Table = Literal[
    "colours", "figures", "ciphers", "Key B", "Alphabetize", "Value X", "Value A", "conditions",
    "Pigpen", "Affine", "Myszkowski", "anagrams", "Word Search", "Tabula Recta", "passage",
    "instructions",
]  # fmt: skip


class ModuleCipher(NamedTuple):
    """One row of the manual's cipher table."""

    marks: str  # its character in the code when 0, 1 or 2 pages show Arabic numerals
    family: Family
    recipe: Recipe
    keyed: Callable[[ModuleKeys], ciphers.Cipher]
    on_paper: tuple[str, ...]  # what a player has written down, by the time that they undo it
    needs: tuple[Fact, ...]  # what has to be known to undo it
    tables: tuple[Table, ...] = ()  # what has to be looked up to find its key


_EDGEWORK: tuple[Fact, ...] = ("edgework", "modules")
_SQUARE: tuple[Fact, ...] = ("substitution", "alphabet")

MODULE_CIPHERS = {
    "Playfair A": ModuleCipher(
        "04F", "squares", recipes.PLAYFAIR,
        lambda keys: ciphers.Playfair(keys.key_a, keys.alphabet),
        ("alphabet", "key", "substitutions"),
        ("edgework", "base24", "module_id", *_SQUARE),
    ),
    "Playfair B": ModuleCipher(
        "1AE", "squares", recipes.PLAYFAIR,
        lambda keys: ciphers.Playfair(keys.key_b, keys.alphabet),
        ("alphabet", "key", "substitutions"),
        ("date", *_SQUARE), ("Key B",),
    ),
    "Playfair C": ModuleCipher(
        "29D", "squares", recipes.PLAYFAIR,
        lambda keys: ciphers.Playfair(keys.key_c, keys.alphabet),
        ("alphabet", "key", "substitutions"),
        (*_EDGEWORK, *_SQUARE), ("Alphabetize",),
    ),
    "Caesar": ModuleCipher(
        "38C", "letter map", recipes.CAESAR,
        lambda keys: ciphers.Caesar(keys.value_a, keys.alphabet),
        ("alphabet", "value_a"),
        (*_EDGEWORK, "alphabet"), ("Value A",),
    ),
    "ROT13": ModuleCipher(
        "41B", "letter map", recipes.ROT13,
        lambda keys: ciphers.ROT13(keys.alphabet),
        ("alphabet",),
        ("alphabet",),
    ),
    "Affine": ModuleCipher(
        "5DA", "letter map", recipes.AFFINE,
        lambda keys: setup.affine(keys.value_x, keys.alphabet),
        ("alphabet", "value_x"),
        (*_EDGEWORK, "alphabet"), ("Value X",),
    ),
    "Atbash": ModuleCipher(
        "639", "letter map", recipes.ATBASH,
        lambda keys: ciphers.Atbash(keys.alphabet),
        ("alphabet",),
        ("alphabet",),
    ),
    "Columnar": ModuleCipher(
        "728", "transposition", recipes.COLUMNAR,
        lambda keys: ciphers.Columnar(required(keys.reading.digits, "digits", "Columnar")),
        ("digits",),
        ("digits",),
    ),
    "Myszkowski": ModuleCipher(
        "857", "transposition", recipes.MYSZKOWSKI,
        setup.myszkowski,
        ("alphabet", "serial"),
        (*_EDGEWORK, "alphabet"), ("Myszkowski",),
    ),
    "Anagram Shuffler": ModuleCipher(
        "9E6", "transposition", recipes.ANAGRAM_SHUFFLER,
        setup.anagram_shuffler,
        ("pigpen_on_top", "digits_left_of_word", "serial", "holders", "buttons"),
        ("edgework", "page_3_layout", "buttons"), ("anagrams",),
    ),
    "Scytale": ModuleCipher(
        "A65", "transposition", recipes.SCYTALE,
        lambda keys: ciphers.Scytale(len(keys.bomb.ports) % 4 + 2),
        ("ports",),
        _EDGEWORK,
    ),
    "Autokey": ModuleCipher(
        "BC4", "running key", recipes.AUTOKEY,
        setup.autokey,
        ("alphabet", "word_search"),
        ("word_search", "alphabet"), ("Tabula Recta",),
    ),
    "Four Square": ModuleCipher(
        "C73", "squares", recipes.FOUR_SQUARE,
        setup.four_square,
        ("alphabet", "key_a", "key_b", "key_c", "pigpen12", "substitutions"),
        (*_EDGEWORK, "base24", "module_id", "date", "pigpen12", *_SQUARE),
        ("Key B", "Alphabetize", "Pigpen"),
    ),
    "Redefence": ModuleCipher(
        "DF2", "transposition", recipes.REDEFENCE,
        lambda keys: ciphers.Redefence(required(keys.reading.digits, "digits", "Redefence")),
        ("digits",),
        ("digits",),
    ),
    "Monoalphabetic": ModuleCipher(
        "EB1", "letter map", recipes.MONOALPHABETIC,
        setup.monoalphabetic,
        ("alphabet", "word", "buttons"),
        ("word", "buttons", "alphabet"),
    ),
    "Alberti": ModuleCipher(
        "F00", "running key", recipes.ALBERTI,
        setup.alberti,
        ("alphabet", "pigpen_first_two", "serial", "buttons"),
        ("edgework", "buttons", "pigpen12", "alphabet"), ("Pigpen", "passage"),
    ),
}  # fmt: skip

CIPHER_TABLE = {name: cipher.marks for name, cipher in MODULE_CIPHERS.items()}
_COLUMNS = [{marks[column]: name for name, marks in CIPHER_TABLE.items()} for column in range(3)]


def ciphers_of(*families: Family) -> list[str]:
    """Name the ciphers of these families, in the table's order."""
    return [name for name, cipher in MODULE_CIPHERS.items() if cipher.family in families]


def slots(reading: Reading) -> list[tuple[int, str]]:
    """Give each cipher's place in the code, from 0 at the left, and its name, in undoing order."""
    code = required(reading.cipher_code, "cipher_code", "finding the ciphers")
    column = _COLUMNS[required(reading.arabic_pages, "arabic_pages", "finding the ciphers")]
    return [(at, column[code[at]]) for at in range(4, -1, -1) if code[at] != EMPTY_SLOT]


def ciphers_in(cipher_code: str, arabic_pages: int) -> list[str]:
    """Name the ciphers of a code, in the order in which they are undone.

    >>> ciphers_in("=573A1=", arabic_pages=0)
    ['Playfair B', 'Scytale', 'Caesar', 'Columnar', 'Affine']
    """
    code = read_code("cipher_code", cipher_code)
    pages = read_arabic_pages("arabic_pages", arabic_pages)
    return [name for _, name in slots(Reading(cipher_code=code, arabic_pages=pages))]
