"""What a bomb has, in the few words that the working of a key or a value puts beside a rule."""

from collections.abc import Sequence

from .. import parsing
from ..bomb import Bomb
from ..bomb.modules import UCR

VOWELS = "AEIOU"


def counted(number: int, one: str, many: str = "") -> str:
    return parsing.counted(number, one, many) if number else f"no {many or one + 's'}"


def listed(things: Sequence[object], kind: str) -> str:
    """Count some things and name them, as in "2 vowels: A, E"."""
    names = ", ".join(map(str, things))
    return counted(len(things), kind) + (f": {names}" if things else "")


def indicators(bomb: Bomb, labels: str) -> str:
    found = [f"lit {label}" for label in bomb.lit if label in labels]
    found += [f"unlit {label}" for label in bomb.unlit if label in labels]
    return ", ".join(found) or "none"


def batteries(bomb: Bomb) -> str:
    return counted(bomb.batteries, "battery", "batteries")


def ports(bomb: Bomb) -> str:
    return counted(len(bomb.ports), "port")


def plates(bomb: Bomb) -> str:
    return counted(len(bomb.plates), "plate")


def vowels(bomb: Bomb) -> str:
    return listed([letter for letter in bomb.serial_letters if letter in VOWELS], "vowel")


def consonants(bomb: Bomb) -> str:
    return listed([letter for letter in bomb.serial_letters if letter not in VOWELS], "consonant")


def modules(bomb: Bomb) -> str:
    total = bomb.total_modules(UCR) or len(bomb.modules or ())
    return counted(total, "module") if total else "not given, so taken as 30 or fewer"
