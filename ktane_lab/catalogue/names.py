"""The one look-up for the name of a cipher or a step, however it was typed."""

import re
import unicodedata
from collections.abc import Iterable

from .. import parsing
from ..errors import InputError
from .ciphers import CIPHERS


def plain_name(name: str) -> str:
    """Give what is left of a name when case, accents, spaces and punctuation do not count.

    >>> plain_name("Breaking Vigenère")
    'breakvigenere'
    """
    letters = filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold())
    return re.sub("^breaking", "break", "".join(letters))


def spellings(name: str) -> set[str]:
    """Give a name plainly, and again with each other name of the cipher in it.

    >>> sorted(spellings("Break substitution"))
    ['breakmonoalphabetic', 'breaksubstitution']
    """
    found = {plain := plain_name(name)}
    for cipher in CIPHERS.values():
        names = [plain_name(each) for each in (cipher.id, *cipher.other_names)]
        for own in filter(plain.endswith, names):
            found |= {plain.removesuffix(own) + other for other in names}
    return found


def look_up(field: str, typed: object, among: Iterable[str]) -> str:
    """Give the name that was meant: whole, by its beginning, or by another name of its cipher.

    >>> look_up("step", "breaking mono", ["Break Caesar", "Break substitution"])
    'Break substitution'
    """
    names = tuple(among)
    try:
        return parsing.choice(field, typed, names)
    except InputError:
        said = plain_name(parsing.text(field, typed))
        fits = [name for name in names if any(s.startswith(said) for s in spellings(name))]
        if not said or len(fits) != 1:
            raise
        return fits[0]


def title_of(name: str) -> str:
    """Write the id of a cipher or a step as people read it.

    >>> title_of("Break Vigenere")
    'Break Vigenère'
    """
    for cipher in CIPHERS.values():
        name = name.replace(cipher.id, cipher.title)
    return name
