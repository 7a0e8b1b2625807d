"""The ciphers that the playground offers, and one line of its menus and key boxes."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ... import ciphers, parsing
from ...errors import InputError
from ...ui.panel import choice_box, row, set_visible, short_text, text_box

NONE = "(none)"


class Option(NamedTuple):
    """A cipher's further argument, which may be left empty."""

    argument: str
    label: str
    hint: str


class Kind(NamedTuple):
    """A cipher's sample key, and how to build it from a typed key, an alphabet and its option."""

    sample: str
    build: Callable[..., ciphers.Cipher]
    option: Option | None = None


def _two_keys(key: str) -> tuple[Any, Any]:
    if len(parts := parsing.items("key", key)) != 2:
        raise InputError("key", "this cipher takes two keys, with a comma between")
    return parts[0], parts[1]


_OFFSET, _OMIT = Option("offset", "Offset", "0"), Option("omit", "Left out", "10th letter")

KINDS = {
    "Caesar": Kind("3", ciphers.Caesar),
    "ROT13": Kind("", lambda key, alphabet: ciphers.ROT13(alphabet)),
    "Atbash": Kind("", lambda key, alphabet: ciphers.Atbash(alphabet)),
    "Affine": Kind("5, 8", lambda key, alphabet: ciphers.Affine(*_two_keys(key), alphabet)),
    "Monoalphabetic": Kind("ZEBRAS", ciphers.Monoalphabetic),
    "Columnar": Kind("3142", ciphers.Columnar),
    "Myszkowski": Kind("BANANA", ciphers.Myszkowski),
    "Scytale": Kind("3", lambda key, alphabet: ciphers.Scytale(key)),
    "Rail fence": Kind(
        "3", lambda key, alphabet, offset=0: ciphers.RailFence(key, offset), _OFFSET
    ),
    "Redefence": Kind("213", ciphers.Redefence, _OFFSET),
    "Anagram Shuffler": Kind(
        "STREAM, MASTER", lambda key, alphabet: ciphers.AnagramShuffler(*_two_keys(key))
    ),
    "Playfair": Kind("MONARCHY", ciphers.Playfair, _OMIT),
    "Four Square": Kind(
        "EXAMPLE, KEYWORD",
        lambda key, alphabet, omit=None: ciphers.FourSquare(*_two_keys(key), alphabet, omit),
        _OMIT,
    ),
    "Vigenère": Kind("LEMON", ciphers.Vigenere),
    "Autokey": Kind("QUEEN", ciphers.Autokey),
    "Alberti": Kind("DISC", ciphers.Alberti),
}


class Slot:
    """One cipher of the stack. The menu has the `given` ciphers too, which need no key."""

    def __init__(self, number: int, given: Mapping[str, ciphers.Cipher]) -> None:
        self._given = given
        self.menu = choice_box(f"cipher_{number}", f"Cipher {number}", [NONE, *given, *KINDS], 320)
        self._key = text_box(f"key_{number}", "Key", "", short_text, width=300)
        self._option = text_box(f"option_{number}", "Option", "", short_text, width=190)
        self._key.entry.style.description_width = "50px"
        self._option.entry.style.description_width = "70px"
        self._typed_options: dict[Option | None, str] = {}
        self.boxes = self.menu, self._key, self._option
        self.widget = row(*(box.widget for box in self.boxes))
        self.menu.entry.observe(lambda change: self._follow(change["old"], change["new"]), "value")
        self._follow(NONE, NONE)

    def _follow(self, old_name: str, new_name: str) -> None:
        """A sample key follows the cipher; one that the user typed stays."""
        keyless = KINDS["Atbash"]
        old, new = KINDS.get(old_name, keyless), KINDS.get(new_name, keyless)
        if self._key.entry.value in ("", old.sample):
            self._key.entry.value = new.sample
        option = self._option.entry
        self._typed_options[old.option] = option.value
        option.value = self._typed_options.get(new.option, "")
        if new.option:
            option.description, option.placeholder = new.option.label, new.option.hint
        set_visible(self._key.widget, bool(new.sample))
        set_visible(self._option.widget, bool(new.option))

    def cipher(self, alphabet: str) -> ciphers.Cipher:
        if (name := self.menu.read()) in self._given:
            return self._given[name]
        kind = KINDS[name]
        key = self._key.read() if kind.sample else ""
        options = {}
        if kind.option and self._option.read():
            options[kind.option.argument] = self._option.read()
        try:
            return kind.build(key, alphabet, **options)
        except InputError as error:
            box = self._option if error.field in options else self._key
            raise InputError(box.name, error.cause) from error
