"""A cipher's lesson as a deck of slides: one HTML file that needs no network and no Python."""

import re
import unicodedata
from html import escape
from importlib.resources import files
from pathlib import PurePosixPath
from string import Template

from ....catalogue.lessons import LESSONS
from ....errors import InputError, quoted
from ....ucr.cipher_table import MODULE_CIPHERS
from .lesson_parts import lesson_parts
from .slides import slides

_LESSONS = {
    LESSONS["pigpen"],
    *(cipher.lesson for cipher in MODULE_CIPHERS.values()),
    "classroom/01-vigenere.ipynb",
}
# A deck is named after its lesson's file: ucr/17-four-square.ipynb gives "four-square".
DECKS = {PurePosixPath(lesson).stem.partition("-")[2]: lesson for lesson in sorted(_LESSONS)}
_MEANINGS = {
    **{name.replace("-", ""): [name] for name in DECKS},
    "railfence": ["redefence"],
    "anagram": ["anagram-shuffler"],
    "4square": ["four-square"],
    "all": list(DECKS),
    **{filler: [] for filler in ("and", "cipher", "ciphers", "transposition")},
}
_A_NAME = re.compile("|".join(sorted(_MEANINGS, key=len, reverse=True)))


def _read_names(typed: str) -> list[str]:
    """Find the decks that a text names, whatever its case, accents, spaces and hyphens."""
    rest = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", typed).casefold()))
    names: list[str] = []
    while found := _A_NAME.match(rest):
        names += _MEANINGS[found[0]]
        rest = rest[found.end() :]
    if rest or not names:
        raise InputError(
            "ciphers",
            f"no deck goes by the name {quoted(rest or typed)}; choose from {', '.join(DECKS)}, or all",
        )
    return list(dict.fromkeys(names))


def _template(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def _deck(name: str, game: bool) -> str:
    title, *parts = lesson_parts(DECKS[name], game)
    return Template(_template("deck.html")).substitute(
        title=escape(str(title).splitlines()[0].lstrip("# ")),
        style=_template("deck.css"),
        slides="\n".join(slides([title, *parts])),
        script=_template("deck.js"),
    )


def decks(ciphers: str, game: bool = False) -> dict[str, str]:
    """Make the deck of each cipher named, under its file's name. `game` adds "On the module"."""
    ending = "-with-game.html" if game else ".html"
    return {name + ending: _deck(name, game) for name in _read_names(ciphers)}
