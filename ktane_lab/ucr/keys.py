"""Keys A, B and C."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..bomb import Bomb
from ..bomb.dates import MONTHS, WEEKDAYS
from ..bomb.edgework import check_bomb
from ..bomb.modules import UCR
from ..ciphers import ALPHABET
from ..errors import required
from . import bomb_in_words as seen
from .like_a_tuple import LikeATuple
from .reading import Reading, check_reading
from .tables import KEY_B

_PIECES = re.compile(r"1\d|2[0-6]|.")  # Two digits go together if they make 10 to 26.


class Part(NamedTuple):
    """One of the four numbers of Key A, cut into the pieces that become letters."""

    name: str
    written: str
    pieces: tuple[str, ...]
    letters: str


class KeyA(NamedTuple):
    base24: str
    decimal: int
    parts: tuple[Part, ...]

    @property
    def divisions(self) -> list[tuple[int, int, int]]:
        """Each division by 16 on the way to hexadecimal: the number, its quotient and remainder."""
        places = range(len(self.parts[0].written))
        numbers = [self.decimal // 16**place for place in places]
        return [(number, *divmod(number, 16)) for number in numbers]

    @property
    def value(self) -> str:
        return "".join([part.letters for part in self.parts])

    def __str__(self) -> str:
        return self.value


def spell(name: str, written: str) -> Part:
    """Numbers become letters of plain A-Z, a lone zero goes, and hexadecimal letters stay."""
    pieces = tuple(_PIECES.findall(written))
    letters = [
        ALPHABET[int(piece) - 1] if piece.isdigit() else piece for piece in pieces if piece != "0"
    ]
    return Part(name, written, pieces, "".join(letters))


def key_a(bomb: Bomb, reading: Reading) -> KeyA:
    """Work out Key A from page 3's base-24 number, the module ID, the plates and the holders.

    >>> [part.written for part in key_a(BOMB, READING).parts], key_a(BOMB, READING).value
    (['E3C4F0AF', '120', '3', '3'], 'ECCDFAFLCC')
    """
    check_bomb(bomb)
    check_reading(reading)
    base24 = required(reading.base24, "base24", "Key A")
    decimal = int(base24, 24)
    parts = (
        spell("hexadecimal", f"{decimal:X}"),
        spell("module ID", str(required(reading.module_id, "module_id", "Key A"))),
        spell("port plates + 1", str(len(bomb.plates) + 1)),
        spell("battery holders + 2", str(bomb.holders + 2)),
    )
    return KeyA(base24, decimal, parts)


class KeyB(NamedTuple):
    month: str
    weekday: str
    value: str

    def __str__(self) -> str:
        return self.value


def key_b(bomb: Bomb) -> KeyB:
    """Look up Key B by the month and the weekday on which the bomb was started.

    >>> key_b(Bomb("AB3DE4", month="February", weekday="Thursday")).value
    'FOUR'
    """
    check_bomb(bomb)
    month, weekday = (
        required(bomb.month, "month", "Key B"),
        required(bomb.weekday, "weekday", "Key B"),
    )
    return KeyB(month, weekday, KEY_B[WEEKDAYS.index(weekday)][MONTHS.index(month)])


def is_large(bomb: Bomb) -> bool:
    """Whether the bomb is known to have 31 modules or more."""
    return (bomb.total_modules(UCR) or len(bomb.modules or ())) > 30


class AlphabetizeRule(NamedTuple):
    wording: str
    holds: Callable[[Bomb], bool]
    string: str
    seen: Callable[[Bomb], str]  # what the bomb has that the rule asks about


def _indicator_count(bomb: Bomb) -> str:
    return seen.counted(len(bomb.indicators), "indicator")


# The rules of the Alphabetize module, read as if there were no strikes and nothing solved.
# That settles rule 4 (an even number of strikes) and rule 12 (more than three modules solved).
ALPHABETIZE = tuple(
    AlphabetizeRule(*row)
    for row in (
        ("There are exactly two indicators", lambda b: len(b.indicators) == 2,
         "WLUAZVHEJDNQSYFPGMBOIRCXTK", _indicator_count),
        ("There are exactly three ports", lambda b: len(b.ports) == 3,
         "MVFBXJQNHWZTAKPEOCURISDYLG", seen.ports),
        ("There is a CAR indicator, lit or unlit", lambda b: "CAR" in b.indicators,
         "DEYQLFZOURNPHVKIMSJACGXTWB", lambda b: seen.indicators(b, "CAR")),
        ("Always true", lambda b: True,
         "LBMCHNAKVFJOSGDQEPUXRWIZTY", lambda b: ""),
        ("The number of batteries is even (0 is even)", lambda b: b.batteries % 2 == 0,
         "BVUHFMALPINYSGJTRQKEOXWDCZ", seen.batteries),
        ("There is an MSA indicator, lit or unlit", lambda b: "MSA" in b.indicators,
         "OXFGNSKUVPHQJIZWCTRYALEMDB", lambda b: seen.indicators(b, "MSA")),
        ("The serial number's first letter is a consonant", lambda b: b.serial_letters[0] not in seen.VOWELS,
         "ESFKUYZOPAWVRJBMIXGDQNTHCL", lambda b: f"it is {b.serial_letters[0]}"),
        ("There are exactly two port plates", lambda b: len(b.plates) == 2,
         "KHLCISQNPOMBGJZWRAYVXTFDEU", seen.plates),
        ("The number of batteries is odd", lambda b: b.batteries % 2 == 1,
         "GWYUSDNZQFVALREPKMTOHXBCIJ", seen.batteries),
        ("The serial number has three or more digits", lambda b: len(b.serial_digits) >= 3,
         "JEXUSLCQYNOHKZADFWPRBITMVG", lambda b: seen.listed(b.serial_digits, "digit")),
        ("There are three or more indicators", lambda b: len(b.indicators) > 2,
         "IGYXKZMEULPNAQOVBJTWDSHFCR", _indicator_count),
        ("Always false", lambda b: False,
         "RZLAJBFVXTKYNODGWEHCQMPUIS", lambda b: ""),
        ("The serial number has no vowel", lambda b: not b.serial_vowels,
         "HTGMSNPXCVYRWQZJFUODEIAKBL", seen.vowels),
        ("There are 31 or more modules", is_large,
         "ZFXBJKRNOQCPUTVEHSMIADLYWG", seen.modules),
        ("There are three indicators or fewer", lambda b: len(b.indicators) < 4,
         "XSCOVHZQPYFABIETGKDJURMLWN", _indicator_count),
    )
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class KeyC(LikeATuple):
    """The numbers of the Alphabetize rules that are false, and the row that they pick."""

    false_rules: tuple[int, ...]
    bomb: Bomb = field(repr=False, compare=False)

    @property
    def seen(self) -> tuple[str, ...]:
        """What each rule found on the bomb."""
        return tuple(rule.seen(self.bomb) for rule in ALPHABETIZE)

    @property
    def row(self) -> int:
        average, remainder = divmod(sum(self.false_rules), len(self.false_rules))
        return len(ALPHABETIZE) if remainder else average

    @property
    def value(self) -> str:
        return ALPHABETIZE[self.row - 1].string

    def __str__(self) -> str:
        return self.value


def key_c(bomb: Bomb) -> KeyC:
    """Work out Key C from the numbers of the Alphabetize rules that are false for this bomb.

    Their average picks a row, or the last row if it is not whole.

    >>> key_c(BOMB).false_rules, key_c(BOMB).row
    ((2, 3, 5, 6, 11, 12, 14), 15)
    """
    check_bomb(bomb)
    false = [number for number, rule in enumerate(ALPHABETIZE, 1) if not rule.holds(bomb)]
    return KeyC(tuple(false), bomb)
