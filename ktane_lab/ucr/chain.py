"""The chain of ciphers: each as the module applies it, and undoing them one after another."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .. import ciphers, parsing
from ..bomb import Bomb
from ..bomb.edgework import check_bomb
from ..catalogue.names import look_up
from ..ciphers.squares import SquareCipher
from ..ciphers.text import read_letters
from ..errors import InputError, MissingInput
from .cipher_table import MODULE_CIPHERS, slots
from .module_keys import ModuleKeys
from .pigpen import UNREAD, glyphs_at, unread_places
from .reading import GLYPHS_IN, Reading, check_reading


def places_needed(text: str, tenth: str) -> list[int]:
    """Give the places, from 1, at which page 4's letter changes what a square makes of this text.

    A 10th letter comes back as itself, so its stand-in matters only to a partner that is not one.
    """
    return [
        at + 1
        for at, letter in enumerate(text)
        if letter == tenth and text[at ^ 1 : (at ^ 1) + 1] not in (tenth, "")
    ]


def _whole(text: str) -> str:
    """Read a text's letters. In a top screen, "?" is no punctuation: to drop it would move the rest."""
    letters = read_letters("text", text)
    if UNREAD in text and len(text) == len(letters) + text.count(UNREAD) == GLYPHS_IN["ciphertext"]:
        places = unread_places(text)
        raise InputError("text", f"missing {glyphs_at(places)}; a cipher needs all", places=places)
    return letters


class Layer(NamedTuple):
    """One cipher as the module applies it. `slot` is its place in the code, from 0 at the left."""

    name: str
    cipher: ciphers.Cipher
    slot: int | None = None
    substitution: str | None = None

    @property
    def omitted(self) -> str:
        """The 10th letter, for a cipher whose squares lack it."""
        return str(self.cipher.omit) if isinstance(self.cipher, SquareCipher) else ""

    def substituted(self, text: str) -> str:
        """The text with each 10th letter replaced by page 4's letter for that place."""
        if not self.omitted or self.omitted not in text:
            return text
        letters = self.substitution or UNREAD * len(text)
        if (last := text.rindex(self.omitted)) >= len(letters):
            raise InputError(
                "substitutions",
                f"{self.omitted} is at place {last + 1}, but there are only {len(letters)}",
            )
        if places := tuple(
            [p for p in places_needed(text, self.omitted) if letters[p - 1] == UNREAD]
        ):
            raise self.lacking(places)
        return "".join(
            [
                letters[at] if letter == self.omitted and letters[at] != UNREAD else letter
                for at, letter in enumerate(text)
            ]
        )

    def lacking(self, places: tuple[int, ...]) -> MissingInput:
        """The error for these places of page 4's string, which are needed and were not read."""
        which = "" if self.slot is None else f" (string {self.slot + 1} of page 4)"
        lack = f"missing {glyphs_at(places)}," if self.substitution else "missing, and"
        cause = f"{lack} needed for the 10th letter in {self.name}{which}"
        return MissingInput("substitutions", cause, entry=self.slot, places=places)

    def restored(self, text: str, original: str) -> str:
        """The text with a 10th letter wherever the original had one."""
        if not self.omitted or self.omitted not in original:
            return text
        return "".join(
            [old if old == self.omitted else new for new, old in zip(text, original, strict=True)]
        )

    def decrypt(self, text: str) -> str:
        """Undo this cipher, with page 4's letters standing in for any 10th letter."""
        return self.step(text).output

    def step(self, text: str) -> "Step":
        """Undo this cipher as `decrypt` does, and keep what is needed to show the working."""
        text = _whole(text)
        return Step(self, text, self.restored(self.cipher.decrypt(self.substituted(text)), text))

    def encrypt(self, text: str) -> tuple[str, str | None]:
        """The ciphertext, and the substitution letters that the module would show with it."""
        text = _whole(text)
        encrypted = self.cipher.encrypt(self.substituted(text))
        letters = self.substitution and "".join(
            encrypted[at] if text[at : at + 1] == self.omitted != "" else letter
            for at, letter in enumerate(self.substitution)
        )
        return self.restored(encrypted, text), letters


def build_layer(keys: ModuleKeys, name: str, slot: int | None) -> Layer:
    strings = keys.reading.substitutions
    return Layer(
        name,
        MODULE_CIPHERS[name].keyed(keys),
        slot,
        strings[slot] if strings and slot is not None else None,
    )


def layers_of(keys: ModuleKeys) -> Iterator[Layer]:
    """Key the ciphers that the code names, one by one, in the order in which they are undone."""
    return (build_layer(keys, name, slot) for slot, name in slots(keys.reading))


def layer(name: str, bomb: Bomb, reading: Reading, rules: str = "game") -> Layer:
    """Key one of the module's ciphers for this bomb, whether or not the code names it.

    >>> layer("Scytale", BOMB, READING).cipher
    Scytale(height=3)
    """
    check_bomb(bomb)
    check_reading(reading)
    name = look_up("name", name, MODULE_CIPHERS)
    parsing.follows_game(rules)
    keys = ModuleKeys(bomb, reading, rules)
    try:
        slot = {cipher: at for at, cipher in slots(reading)}.get(name)
    except MissingInput:
        slot = None
    return build_layer(keys, name, slot)


class Step(NamedTuple):
    """One cipher undone."""

    layer: Layer
    text: str
    output: str

    def explain(self) -> ciphers.Explanation:
        """The cipher's own working, on the text with its 10th letters replaced."""
        return self.layer.cipher.explain(self.layer.substituted(self.text))


def undo(layers: Iterable[Layer], text: str) -> Iterator[Step]:
    """Undo each cipher on the output of the one before. A missing reading stops the chain there."""
    for one in layers:
        step = one.step(text)
        yield step
        text = step.output
