"""Every cipher, as a textbook has it. One row is all that the rest of the kit knows of it.

Homework is marked by making its questions again. So a released row's `id` and `symbol`, and the
values from which its key is drawn, must stay just as they are, and in the same order.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from .. import ciphers
from ..ciphers import ALPHABET
from ..ciphers.text import keyed, read_keyword


class Lesson(NamedTuple):
    """A notebook. `path` is from the course's folder, and `title` is what a link calls it."""

    id: str
    path: str
    title: str


class Textbook(NamedTuple):
    """How a cipher is set as a question at the textbook level."""

    symbol: str  # its character in a homework's code
    key: Mapping[str, Sequence[object]] = {}  # each part's label, and the values to draw from
    rule: str = ""  # what a pupil must be told, because books differ
    tabula_recta: bool = False  # whether the pupil is given that table
    make: Callable[..., ciphers.Cipher] | None = None  # if the parts are not the class's arguments


class CipherRow(NamedTuple):
    id: str
    type: type[ciphers.Cipher]
    lesson: Lesson
    sample_key: str  # as the playground offers it, with a comma between its parts
    textbook: Textbook | None = None
    other_names: tuple[str, ...] = ()
    spelt: str = ""  # how it is written, if that is not its id

    @property
    def title(self) -> str:
        return self.spelt or self.id


# Five different letters, with no A (a shift of 0) and no J (which a square lacks). None is in
# alphabetical order, and each has a W or a Y, so that it moves nearly all of a keyed alphabet.
_KEYWORDS = (
    "BROWN CLOWN CROWD CROWN FLOWN HONEY LUCKY MONEY NYMPH POWER RUGBY STORY STYLE SWORD "
    "SYRUP THYME TOWEL TOWER TWINE VOWEL WHITE WIDTH WORLD WRIST YIELD YOUNG YOUTH"
).split()
_WITH_ONE_TIE = "DRIED FENCE LEVER METRE NERVE PAPER PIPER RIVER SEVEN TOAST TRUTH".split()
_NO_J = "A square has no J: write I for it."
_ZIG_ZAGS = Lesson("redefence", "ucr/14-redefence.ipynb", "Redefence")


def _alberti(keyword: str, ring: str, anchor: str) -> ciphers.Alberti:
    return ciphers.Alberti(keyword, keyed(read_keyword("ring", ring), ALPHABET), anchor)


_ROWS = (
    CipherRow(
        "Caesar", ciphers.Caesar, Lesson("caesar", "ucr/06-caesar.ipynb", "Caesar"), "3",
        Textbook("1", {"Shift": range(3, 8)}, "Encrypting moves each letter forward by the shift."),
    ),
    CipherRow(
        "ROT13", ciphers.ROT13, Lesson("rot13", "ucr/07-rot13.ipynb", "ROT13"), "",
        Textbook("2"),
    ),
    CipherRow(
        "Atbash", ciphers.Atbash, Lesson("atbash", "ucr/08-atbash.ipynb", "Atbash"), "",
        Textbook("3"),
    ),
    CipherRow(
        "Affine", ciphers.Affine, Lesson("affine", "ucr/09-affine.ipynb", "Affine"), "5, 8",
        Textbook(
            "4", {"Multiplier": (3, 5, 7), "Shift": range(1, 10)},
            "Count from A = 0. Encrypting turns x into multiplier × x + shift, mod 26.",
        ),
    ),
    CipherRow(
        "Monoalphabetic", ciphers.Monoalphabetic,
        Lesson("monoalphabetic", "ucr/10-monoalphabetic.ipynb", "Monoalphabetic"), "ZEBRAS",
        Textbook(
            "5", {"Keyword": _KEYWORDS},
            "The cipher row is the keyword, and then the rest of the alphabet.",
        ),
        other_names=("Substitution",),
    ),
    CipherRow(
        "Columnar", ciphers.Columnar,
        Lesson("columnar", "ucr/11-columnar.ipynb", "Columnar"), "3142",
        Textbook("C", {"Key": _KEYWORDS}, "The last row is not padded."),
    ),
    CipherRow(
        "Myszkowski", ciphers.Myszkowski,
        Lesson("myszkowski", "ucr/12-myszkowski.ipynb", "Myszkowski"), "BANANA",
        Textbook(
            "D", {"Key": _WITH_ONE_TIE},
            "Columns with the same number are read together, row by row. The last row is not padded.",
        ),
    ),
    CipherRow(
        "Scytale", ciphers.Scytale, Lesson("scytale", "ucr/13-scytale.ipynb", "Scytale"), "3",
        Textbook("9", {"Rows": (3, 4)}),
    ),
    CipherRow(
        "Rail fence", ciphers.RailFence, _ZIG_ZAGS, "3",
        Textbook("A", {"Rails": (3,)}, "The zig-zag starts on the top rail."),
    ),
    CipherRow(
        "Redefence", ciphers.Redefence, _ZIG_ZAGS, "213",
        Textbook(
            "B", {"Key": ("132", "213", "231", "312")},
            "The zig-zag starts on the top rail. The key gives each rail its turn to be read.",
        ),
    ),
    CipherRow(
        "Anagram Shuffler", ciphers.AnagramShuffler,
        Lesson("anagram-shuffler", "ucr/15-anagram-shuffler.ipynb", "Anagram Shuffler"),
        "STREAM, MASTER",
        other_names=("Anagram",),
    ),
    CipherRow(
        "Playfair", ciphers.Playfair,
        Lesson("playfair", "ucr/16-playfair.ipynb", "Playfair"), "MONARCHY",
        Textbook(
            "E", {"Keyword": _KEYWORDS},
            f"{_NO_J} An X splits a doubled pair, and fills the last pair.",
        ),
    ),
    CipherRow(
        "Four Square", ciphers.FourSquare,
        Lesson("four-square", "ucr/17-four-square.ipynb", "Four Square"), "EXAMPLE, KEYWORD",
        Textbook(
            "F", {"Top right keyword": _KEYWORDS, "Bottom left keyword": _KEYWORDS},
            f"{_NO_J} An X fills the last pair.",
        ),
        other_names=("4 Square",),
    ),
    CipherRow(
        "Vigenere", ciphers.Vigenere,
        Lesson("vigenere", "classroom/01-vigenere.ipynb", "Vigenère"), "LEMON",
        Textbook("6", {"Keyword": _KEYWORDS}, tabula_recta=True),
        spelt="Vigenère",
    ),
    CipherRow(
        "Autokey", ciphers.Autokey, Lesson("autokey", "ucr/18-autokey.ipynb", "Autokey"), "QUEEN",
        Textbook(
            "7", {"Keyword": _KEYWORDS}, "The key is the keyword, and then the plaintext.",
            tabula_recta=True,
        ),
    ),
    CipherRow(
        "Alberti", ciphers.Alberti, Lesson("alberti", "ucr/19-alberti.ipynb", "Alberti"), "DISC",
        Textbook(
            "8", {"Keyword": _KEYWORDS, "Mobilis keyword": _KEYWORDS, "Anchor": ALPHABET[1:]},
            "The Mobilis is its keyword, and then the rest of the alphabet. "
            "For each letter, rotate it until the anchor is under the next letter of the keyword.",
            make=_alberti,
        ),
    ),
)  # fmt: skip
CIPHERS = {row.id: row for row in _ROWS}
