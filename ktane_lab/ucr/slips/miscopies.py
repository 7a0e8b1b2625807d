"""Keys that are wrong in no particular way. There are so many that only a full search tries them."""

from collections.abc import Callable, Iterator

from ...ciphers import ALPHABET
from ...mistakes.items import KeyKind
from ..keys import ALPHABETIZE
from ..module_keys import ModuleKeys

_FURTHEST = 3  # A letter that is written in the wrong place is seldom further out than this.


def one_letter_moved(text: str) -> Iterator[str]:
    for at, letter in enumerate(text):
        rest = text[:at] + text[at + 1 :]
        for place in range(max(at - _FURTHEST, 0), min(at + _FURTHEST + 1, len(text))):
            yield rest[:place] + letter + rest[place:]


def one_letter_changed(text: str) -> Iterator[str]:
    """Give the text with one letter dropped, or written as another."""
    for at in range(len(text)):
        yield from (text[:at] + letter + text[at + 1 :] for letter in ("", *ALPHABET))


# Each row gives all the wrong keys that its sentence covers.
MISCOPIES: dict[str, tuple[KeyKind, Callable[[ModuleKeys], Iterator[str | int]]]] = {
    "You had another number for Value A; add it up again.": (
        "value_a",
        lambda keys: iter(range(keys.value_a - 12, keys.value_a + 14)),
    ),
    "You had another number for Value X; add it up again.": (
        "value_x",
        lambda keys: iter(range(13)),
    ),
    "You took another row of Alphabetize's table for Key C.": (
        "key_c",
        lambda keys: (row.string for row in ALPHABETIZE),
    ),
    "You lost or miscopied one letter of Key A.": (
        "key_a",
        lambda keys: one_letter_changed(keys.key_a),
    ),
    "You lost or miscopied one letter of Key B.": (
        "key_b",
        lambda keys: one_letter_changed(keys.key_b),
    ),
    "You wrote one letter of the alphabet in the wrong place.": (
        "alphabet",
        lambda keys: one_letter_moved(keys.alphabet),
    ),
}
