"""The textbook ciphers' keys: how each is written, and a choice of ones that take like effort."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .. import ciphers, parsing
from ..ciphers import ALPHABET
from ..ciphers.text import keyed, read_keyword
from ..errors import InputError, quoted
from ..seeded import SeededRandom
from .break_this import BREAKING_STEPS

MAX_KEY_LENGTH = 26
MAX_RAILS = 5  # More do not fit a page.

# Five different letters, with no A (a shift of 0) and no J (which a square lacks). None is in
# alphabetical order, and each has a W or a Y, so that it moves nearly all of a keyed alphabet.
_KEYWORDS = (
    "BROWN CLOWN CROWD CROWN FLOWN HONEY LUCKY MONEY NYMPH POWER RUGBY STORY STYLE SWORD "
    "SYRUP THYME TOWEL TOWER TWINE VOWEL WHITE WIDTH WORLD WRIST YIELD YOUNG YOUTH"
).split()
_WITH_ONE_TIE = "DRIED FENCE LEVER METRE NERVE PAPER PIPER RIVER SEVEN TOAST TRUTH".split()


class TextbookKey(NamedTuple):
    """A key has one or more parts, each with a label and the values from which it is drawn."""

    make: Callable[..., ciphers.Cipher]  # from the parts, as texts
    parts: dict[str, Sequence[object]]
    rule: str = ""  # what a pupil must be told, because books differ

    def drawn(self, chance: SeededRandom) -> dict[str, str]:
        """Draw a key in which no two parts are the same."""
        key: dict[str, str] = {}
        for label, values in self.parts.items():
            key[label] = chance.pick([v for v in map(str, values) if v not in key.values()])
        return key


def _alberti(keyword: str, ring: str, anchor: str) -> ciphers.Alberti:
    return ciphers.Alberti(keyword, keyed(read_keyword("ring", ring), ALPHABET), anchor)


_NO_J = "A square has no J: write I for it."

TEXTBOOK_KEYS = {
    "Caesar": TextbookKey(
        ciphers.Caesar,
        {"Shift": range(3, 8)},
        "Encrypting moves each letter forward by the shift.",
    ),
    "ROT13": TextbookKey(ciphers.ROT13, {}),
    "Atbash": TextbookKey(ciphers.Atbash, {}),
    "Affine": TextbookKey(
        ciphers.Affine,
        {"Multiplier": (3, 5, 7), "Shift": range(1, 10)},
        "Count from A = 0. Encrypting turns x into multiplier × x + shift, mod 26.",
    ),
    "Monoalphabetic": TextbookKey(
        ciphers.Monoalphabetic,
        {"Keyword": _KEYWORDS},
        "The cipher row is the keyword, and then the rest of the alphabet.",
    ),
    "Vigenere": TextbookKey(ciphers.Vigenere, {"Keyword": _KEYWORDS}),
    "Autokey": TextbookKey(
        ciphers.Autokey, {"Keyword": _KEYWORDS}, "The key is the keyword, and then the plaintext."
    ),
    "Alberti": TextbookKey(
        _alberti,
        {"Keyword": _KEYWORDS, "Mobilis keyword": _KEYWORDS, "Anchor": ALPHABET[1:]},
        "The Mobilis is its keyword, and then the rest of the alphabet. "
        "For each letter, rotate it until the anchor is under the next letter of the keyword.",
    ),
    "Scytale": TextbookKey(ciphers.Scytale, {"Rows": (3, 4)}),
    "Rail fence": TextbookKey(
        ciphers.RailFence, {"Rails": (3,)}, "The zig-zag starts on the top rail."
    ),
    "Redefence": TextbookKey(
        ciphers.Redefence,
        {"Key": ("132", "213", "231", "312")},
        "The zig-zag starts on the top rail. The key gives each rail its turn to be read.",
    ),
    "Columnar": TextbookKey(
        ciphers.Columnar,
        {"Key": _KEYWORDS},
        "The last row is not padded.",
    ),
    "Myszkowski": TextbookKey(
        ciphers.Myszkowski,
        {"Key": _WITH_ONE_TIE},
        "Columns with the same number are read together, row by row. The last row is not padded.",
    ),
    "Playfair": TextbookKey(
        ciphers.Playfair,
        {"Keyword": _KEYWORDS},
        f"{_NO_J} An X splits a doubled pair, and fills the last pair.",
    ),
    "Four Square": TextbookKey(
        ciphers.FourSquare,
        {"Top right keyword": _KEYWORDS, "Bottom left keyword": _KEYWORDS},
        f"{_NO_J} An X fills the last pair.",
    ),
}


def rule_of(step: str, key: dict[str, str]) -> str:
    """Give what a pupil must be told. How columns are ordered depends on the kind of key."""
    rule = TEXTBOOK_KEYS[step].rule
    if step not in ("Columnar", "Myszkowski"):
        return rule
    if not (word := ciphers.letters_only(key["Key"])):
        return f"Read the columns in the order of the key's numbers, lowest first. {rule}"
    order = "Number the key's letters in alphabetical order, and read the columns in that order."
    if len(set(word)) == len(word):
        return f"{order} {rule}"
    ties = "share a number" if step == "Myszkowski" else "are numbered from left to right"
    return f"{order} Equal letters {ties}. {rule}"


def read_key(step: str, key: str) -> dict[str, str]:
    """Read a key that is written out, such as "5, 8" for Affine, into its labelled parts."""
    if step in BREAKING_STEPS:
        raise InputError("keys", f"{step} draws a secret key for each pupil, so give it none")
    labels = list(TEXTBOOK_KEYS[step].parts) if step in TEXTBOOK_KEYS else []
    if not labels:
        raise InputError("keys", f"{step} has no key")
    parts = parsing.items("keys", key, "[\n]" if len(labels) == 1 else r"[\s,]+")
    if len(parts) != len(labels):
        wanted = ", ".join(labels).lower()
        raise InputError("keys", f"{quoted(key)} is no key for {step}; write its {wanted}")
    try:
        cipher = TEXTBOOK_KEYS[step].make(*parts)
    except InputError as error:
        raise InputError("keys", f"for {step}, {error.cause}") from error
    if max(map(len, parts)) > MAX_KEY_LENGTH:
        raise InputError("keys", f"for {step}, use at most {MAX_KEY_LENGTH} characters")
    on_rails = isinstance(cipher, ciphers.Scytale | ciphers.RailFence | ciphers.Redefence)
    if on_rails and len(cipher.explain("A").grids[0].rows) > MAX_RAILS:
        raise InputError("keys", f"for {step}, use at most {MAX_RAILS} rows")
    return {label: part.upper() for label, part in zip(labels, parts, strict=True)}
