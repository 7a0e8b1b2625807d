"""Slips in the modified alphabet."""

from collections.abc import Callable
from typing import Any

from ...bomb import Bomb
from ...bomb.modules import UCR
from ...ciphers import ALPHABET
from ...ciphers.slips import Slip, Slips
from ...ciphers.text import rotated, without
from .. import alphabet as right
from ..alphabet import CONDITIONS, AlphabetState, ModifiedAlphabet, to_back, to_front

Miscalculating = Callable[[Bomb], ModifiedAlphabet]


def _opening(
    shift: Callable[[int], int] = lambda digit: digit + 1, letter: int = -1, steps: int = 2
) -> Miscalculating:
    return lambda bomb: right.run_table(
        bomb, right.opening(shift(bomb.serial_digits[-1]), bomb.serial_letters[letter])[:steps]
    )


def _row(number: int, **altered: Any) -> Miscalculating:
    table = CONDITIONS | {number: CONDITIONS[number]._replace(**altered)}
    return lambda bomb: right.run_table(bomb, right.modified_alphabet(bomb).changes[:2], table)


def _misjudged(number: int) -> Miscalculating:
    return _row(number, holds=lambda p: not CONDITIONS[number].holds(p))


def _as_they_stand(p: AlphabetState, letters: str) -> str:
    return without(p.letters, without(ALPHABET, letters))


def _undo_an_earlier_action(p: AlphabetState) -> str:
    if p.met[-1:] not in ([11], [12]):
        return CONDITIONS[13].act(p)
    strings = [
        c.letters
        for c in right.modified_alphabet(p.bomb).changes[1:]
        if c.met and (c.number or 0) < 13
    ]
    return strings[max(len(strings) - 3, 0)]


PLAIN_THROUGHOUT = "You used plain A-Z throughout; every cipher uses the modified alphabet."

ALPHABET_SLIPS: Slips[Miscalculating] = {
    "alphabet-shifted-left": Slip(
        "You shifted the alphabet left; shifting right brings letters from the end to the front.",
        _opening(lambda digit: -digit - 1),
    ),
    "alphabet-shift-short": Slip(
        "You forgot the +1 in the alphabet's opening shift.", _opening(lambda digit: digit)
    ),
    "alphabet-first-letter": Slip(
        "You moved the serial's first letter; it is the last letter that moves.", _opening(letter=0)
    ),
    "alphabet-no-move": Slip(
        "You did not move the serial's last letter (to the end, if it is in front already).",
        _opening(steps=1),
    ),
    **{
        f"condition-{number}-misjudged": Slip(
            f"You judged condition {number} the wrong way; it reads “{row.wording}”.",
            _misjudged(number),
        )
        for number, row in CONDITIONS.items()
    },
    "condition-2-unlit": Slip(
        "You took an unlit BOB for condition 2; it must be lit.",
        _row(2, holds=lambda p: "BOB" in p.bomb.indicators),
    ),
    "condition-3-batteries": Slip(
        "You counted batteries in condition 3; it counts holders.",
        _row(3, holds=lambda p: p.bomb.batteries % 2),
    ),
    "condition-3-aeiou": Slip(
        "You put the vowels in AEIOU order; they keep the order that they have in the string.",
        _row(3, act=lambda p: to_back(p.letters, right.vowels(p))),
    ),
    "condition-3-w-left": Slip(
        "You left W behind; it moves with the vowels when the serial has one.",
        _row(3, act=lambda p: to_back(p.letters, _as_they_stand(p, "AEIOU"))),
    ),
    "condition-3-w-last": Slip(
        "You put W after the vowels; it keeps its place among them.",
        _row(3, act=lambda p: to_back(p.letters, _as_they_stand(p, "AEIOU") + right.vowels(p)[5:])),
    ),
    "condition-4-unreversed": Slip(
        "You did not reverse the letters that condition 4 takes out.",
        _row(4, act=lambda p: to_back(p.letters, right.composites(p.letters))),
    ),
    "condition-5-last-kept": Slip(
        "You kept last occurrences after LAZYDOG; keep the first.", _row(5, act=lambda p: p.letters)
    ),
    "condition-6-first-kept": Slip(
        "You kept first occurrences after THEQUICK; keep the last.",
        _row(6, act=lambda p: right.second_half_reversed(p.letters)),
    ),
    "condition-8-first-kept": Slip(
        "You kept first occurrences after RCA; keep the last.", _row(8, act=lambda p: p.letters)
    ),
    "condition-9-itself": Slip(
        "You counted this module as its own duplicate in condition 9.",
        _row(
            9,
            holds=lambda p: True,
            act=lambda p: rotated(p.letters, -10 * max(p.bomb.copies(UCR), 1)),
        ),
    ),
    "condition-12-ends": Slip(
        "You moved U and H as well; when they are apart, only the letters between them move.",
        _row(12, act=lambda p: to_front(p.letters, right.u_to_h(p.letters))),
    ),
    "condition-13-earlier": Slip(
        "You undid an earlier action in condition 13; only the latest one is undone.",
        _row(13, act=_undo_an_earlier_action),
    ),
    "condition-13-after-10": Slip(
        "You undid the undo; straight after condition 10, condition 13 does action 12.",
        _row(13, act=lambda p: p.before_last_action),
    ),
}
