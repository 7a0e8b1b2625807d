"""Slips in the modified alphabet."""

from collections.abc import Callable
from typing import Any

from ...bomb import Bomb
from ...bomb.modules import UCR
from ...ciphers import ALPHABET
from ...ciphers.text import rotated, without
from .. import alphabet as right
from ..alphabet import CONDITIONS, AlphabetState, ModifiedAlphabet, to_back, to_front

Slip = Callable[[Bomb], ModifiedAlphabet]


def _opening(
    shift: Callable[[int], int] = lambda digit: digit + 1, letter: int = -1, steps: int = 2
) -> Slip:
    return lambda bomb: right.run_table(
        bomb, right.opening(shift(bomb.serial_digits[-1]), bomb.serial_letters[letter])[:steps]
    )


def _row(number: int, **altered: Any) -> Slip:
    table = CONDITIONS | {number: CONDITIONS[number]._replace(**altered)}
    return lambda bomb: right.run_table(bomb, right.modified_alphabet(bomb).changes[:2], table)


def _misjudged(number: int) -> Slip:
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


ALPHABET_SLIPS: dict[str, Slip] = {
    "You shifted the alphabet left; shifting right brings letters from the end to the front.": _opening(
        lambda digit: -digit - 1
    ),
    "You forgot the +1 in the alphabet's opening shift.": _opening(lambda digit: digit),
    "You moved the serial's first letter; it is the last letter that moves.": _opening(letter=0),
    "You did not move the serial's last letter (to the end, if it is in front already).": _opening(
        steps=1
    ),
    **{
        f"You judged condition {number} the wrong way; it reads “{row.wording}”.": _misjudged(
            number
        )
        for number, row in CONDITIONS.items()
    },
    "You took an unlit BOB for condition 2; it must be lit.": _row(
        2, holds=lambda p: "BOB" in p.bomb.indicators
    ),
    "You counted batteries in condition 3; it counts holders.": _row(
        3, holds=lambda p: p.bomb.batteries % 2
    ),
    "You put the vowels in AEIOU order; they keep the order that they have in the string.": _row(
        3, act=lambda p: to_back(p.letters, right.vowels(p))
    ),
    "You left W behind; it moves with the vowels when the serial has one.": _row(
        3, act=lambda p: to_back(p.letters, _as_they_stand(p, "AEIOU"))
    ),
    "You put W after the vowels; it keeps its place among them.": _row(
        3, act=lambda p: to_back(p.letters, _as_they_stand(p, "AEIOU") + right.vowels(p)[5:])
    ),
    "You did not reverse the letters that condition 4 takes out.": _row(
        4, act=lambda p: to_back(p.letters, right.composites(p.letters))
    ),
    "You kept last occurrences after LAZYDOG; keep the first.": _row(5, act=lambda p: p.letters),
    "You kept first occurrences after THEQUICK; keep the last.": _row(
        6, act=lambda p: right.second_half_reversed(p.letters)
    ),
    "You kept first occurrences after RCA; keep the last.": _row(8, act=lambda p: p.letters),
    "You counted this module as its own duplicate in condition 9.": _row(
        9, holds=lambda p: True, act=lambda p: rotated(p.letters, -10 * max(p.bomb.copies(UCR), 1))
    ),
    "You moved U and H as well; when they are apart, only the letters between them move.": _row(
        12, act=lambda p: to_front(p.letters, right.u_to_h(p.letters))
    ),
    "You undid an earlier action in condition 13; only the latest one is undone.": _row(
        13, act=_undo_an_earlier_action
    ),
    "You undid the undo; straight after condition 10, condition 13 does action 12.": _row(
        13, act=lambda p: p.before_last_action
    ),
}
