"""The modified alphabet: an opening shuffle, then a table of fourteen conditions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..bomb import Bomb
from ..bomb.edgework import check_bomb
from ..bomb.modules import UCR
from ..ciphers import ALPHABET, ROT13
from ..ciphers.text import rotated, without
from ..parsing import follows_game
from .like_a_tuple import LikeATuple

# The action that condition 14 borrows, for each first digit of the serial. The game passes over
# the actions that discard or undo; the manual does not say so.
BORROWED_BY_GAME = (2, 3, 4, 5, 6, 7, 8, 9, 11, 12)
BORROWED_BY_MANUAL = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)


@dataclass(frozen=True, eq=False)
class Change(LikeATuple):
    """One row of the working. `number` is None for the two opening moves.

    `action` says what happened to these letters or, if the condition was not met, gives the rule.
    `moved` has the letters that the action took hold of.
    """

    number: int | None
    condition: str
    action: str
    met: bool
    letters: str
    moved: str = field(default="", repr=False, compare=False)


class ModifiedAlphabet(NamedTuple):
    changes: tuple[Change, ...]

    @property
    def value(self) -> str:
        return self.changes[-1].letters

    @property
    def conditions_met(self) -> list[int]:
        return [change.number for change in self.changes if change.number and change.met]

    def __str__(self) -> str:
        return self.value


@dataclass
class AlphabetState:
    """What a condition or an action can see on the way down the table."""

    bomb: Bomb
    table: Mapping[int, "Condition"]
    borrowed: Sequence[int]
    letters: str
    before_last_action: str
    met: list[int] = field(default_factory=list)

    def act(self, number: int) -> None:
        self.before_last_action, self.letters = self.letters, self.table[number].act(self)


class Condition(NamedTuple):
    """One row of the table. `tell` says what `act` is about to do to these letters."""

    name: str
    wording: str
    steps: tuple[str, ...]
    holds: Callable[[AlphabetState], bool]
    act: Callable[[AlphabetState], str]
    tell: Callable[[AlphabetState], str]
    moves: Callable[[AlphabetState], str] = lambda p: ""  # the letters that it takes hold of
    deciding_number: Callable[[AlphabetState], int] | None = None

    @property
    def action(self) -> str:
        return " ".join(self.steps)


class OpeningMove(NamedTuple):
    name: str
    steps: tuple[str, ...]


def to_front(letters: str, word: str) -> str:
    return word + without(letters, word)


def to_back(letters: str, word: str) -> str:
    return without(letters, word) + word


def composites(letters: str) -> str:
    return "".join([letters[place - 1] for place in (4, 6, 8, 9, 10, 14, 15, 21, 22, 25, 26)])


def second_half_reversed(letters: str) -> str:
    return letters[:13] + letters[:12:-1]


def vowels(p: AlphabetState) -> str:
    return "AEIOUW" if "W" in p.bomb.serial else "AEIOU"


def u_to_h(letters: str) -> str:
    """From whichever of U and H comes first to the other, both included."""
    start, end = sorted((letters.index("U"), letters.index("H")))
    return letters[start : end + 1]


def _lone_lit_bob(p: AlphabetState) -> bool:
    bomb = p.bomb
    bare = not (bomb.batteries or bomb.plates or bomb.unlit)
    return "BOB" in bomb.lit and bare and bomb.serial_vowels > 0


def _sixths_to_front(p: AlphabetState) -> str:
    sixths = p.letters[5::6]
    return sixths + rotated(without(p.letters, sixths), -6)


def _vowels_in_line(p: AlphabetState) -> str:
    return "".join(sorted(vowels(p), key=p.letters.index))


def _between_u_and_h(p: AlphabetState) -> str:
    span = u_to_h(p.letters)
    return span[1:-1] or span


def _other_copies(p: AlphabetState) -> int:
    return max(p.bomb.copies(UCR) - 1, 0)


def _rot13_and_borrow(p: AlphabetState) -> str:
    p.before_last_action, p.letters = p.letters, ROT13().encrypt(p.letters)
    return p.table[p.borrowed[p.bomb.serial_digits[0]]].act(p)


def _shifted_round(letters: str, places: int) -> str:
    """Give the letters that a shift to the right brings from the end to the front."""
    return letters[len(letters) - places % len(letters) :]


def _tell_shift(letters: str, places: int) -> str:
    if not (moved := _shifted_round(letters, places)):
        return f"A shift of {places} changed nothing."
    return f"A shift of {places} brought {moved} from the end to the front."


def _tell_places(p: AlphabetState) -> str:
    taken = composites(p.letters)
    return f"Those places held {taken}, which went to the end as {taken[::-1]}."


def _tell_undo(p: AlphabetState) -> str:
    return f"Action {max(p.met, default=0)} was undone, so the line before it came back."


def _tell_sixths(p: AlphabetState) -> str:
    sixths = p.letters[5::6]
    last_six = without(p.letters, sixths)[-6:]
    return f"{sixths} came out. {last_six} went to the front of the rest, and {sixths} before that."


def _tell_u_and_h(p: AlphabetState) -> str:
    span = u_to_h(p.letters)
    if len(span) == 2:
        return f"U and H were neighbours, so {span} went to the front."
    return f"{span[1:-1]} lay between {span[0]} and {span[-1]}, and went to the front."


def _tell_blue_arrows(p: AlphabetState) -> str:
    if p.met[-1:] == [10]:
        return f"The last condition met was 10, so action 12 was done. {_tell_u_and_h(p)}"
    return _tell_undo(p)


def _tell_rot13_and_borrow(p: AlphabetState) -> str:
    digit, swapped = p.bomb.serial_digits[0], ROT13().encrypt(p.letters)
    number = p.borrowed[digit]
    borrowed = p.table[number].tell(replace(p, letters=swapped))
    return f"ROT13 gave {swapped}. The first digit, {digit}, picked action {number}. {borrowed}"


OPENING_MOVES = (
    OpeningMove(
        "Shift right",
        (
            "Write A to Z, and add 1 to the serial's last digit.",
            "Move that many letters, as a block, from the end to the front.",
        ),
    ),
    OpeningMove(
        "Move the serial's last letter",
        (
            "Find the serial's last letter in the line.",
            "Move it to the front or, if it is there already, to the end.",
        ),
    ),
)

CONDITIONS = {
    1: Condition(
        "Plain alphabet",
        "BOB is lit, the serial has a vowel, and there is no battery, port plate or unlit indicator",
        ("Use plain A to Z, and stop here.",),
        _lone_lit_bob,
        lambda p: ALPHABET,
        lambda p: "Plain A to Z replaced the line, and the table ended here.",
    ),
    2: Condition(
        "Reverse",
        "BOB is lit",
        ("Write the whole line backwards.",),
        lambda p: "BOB" in p.bomb.lit,
        lambda p: p.letters[::-1],
        lambda p: f"The line was reversed, so it now runs from {p.letters[-1]} to {p.letters[0]}.",
        lambda p: p.letters,
    ),
    3: Condition(
        "Vowels to the end",
        "The number of battery holders is odd",
        (
            "Take out A, E, I, O and U, and W too if the serial has a W.",
            "Write them at the end, in the order that they had in the line.",
        ),
        lambda p: p.bomb.holders % 2 == 1,
        lambda p: to_back(p.letters, _vowels_in_line(p)),
        lambda p: (
            f"The vowels stood in the order {_vowels_in_line(p)}, and went to the end like that."
        ),
        moves=_vowels_in_line,
        deciding_number=lambda p: p.bomb.holders,
    ),
    4: Condition(
        "Eleven places to the end",
        "The number of batteries is 0, 3, 6, 9 and so on",
        (
            "Take out the letters at places 4, 6, 8, 9, 10, 14, 15, 21, 22, 25 and 26.",
            "Write just those, backwards, at the end.",
        ),
        lambda p: p.bomb.batteries % 3 == 0,
        lambda p: to_back(p.letters, composites(p.letters)[::-1]),
        _tell_places,
        moves=lambda p: composites(p.letters),
        deciding_number=lambda p: p.bomb.batteries,
    ),
    5: Condition(
        "LAZYDOG to the front",
        "The bomb has Green Arrows, Yellow Arrows or The Sphere",
        ("Cross out the letters of LAZYDOG, and write LAZYDOG at the front.",),
        lambda p: p.bomb.copies("Green Arrows", "Yellow Arrows", "The Sphere") > 0,
        lambda p: to_front(p.letters, "LAZYDOG"),
        lambda p: f"Crossing out left {without(p.letters, 'LAZYDOG')}, and LAZYDOG went before it.",
        moves=lambda p: "LAZYDOG",
    ),
    6: Condition(
        "THEQUICK to the end",
        "The bomb has Unfair's Revenge",
        (
            "Reverse the last 13 letters.",
            "Cross out the letters of THEQUICK, and write THEQUICK at the end.",
        ),
        lambda p: p.bomb.copies("Unfair's Revenge") > 0,
        lambda p: to_back(second_half_reversed(p.letters), "THEQUICK"),
        lambda p: f"{p.letters[13:]} became {p.letters[:12:-1]}. Then THEQUICK went to the end.",
        moves=lambda p: "THEQUICK",
    ),
    7: Condition(
        "Reverse the first half",
        "There is a DVI-D port",
        ("Reverse the first 13 letters.",),
        lambda p: "DVI-D" in p.bomb.ports,
        lambda p: p.letters[12::-1] + p.letters[13:],
        lambda p: f"The first half, {p.letters[:13]}, became {p.letters[12::-1]}.",
        moves=lambda p: p.letters[:13],
    ),
    8: Condition(
        "RCA to the end",
        "There is no Stereo RCA port",
        ("Cross out R, C and A, and write RCA at the end.",),
        lambda p: "Stereo RCA" not in p.bomb.ports,
        lambda p: to_back(p.letters, "RCA"),
        lambda p: (
            f"R, C and A left places {p.letters.index('R') + 1}, {p.letters.index('C') + 1} and "
            f"{p.letters.index('A') + 1}, and RCA went to the end."
        ),
        moves=lambda p: "RCA",
    ),
    9: Condition(
        "Shift by ten",
        "The bomb has another Unfair's Cruel Revenge",
        ("For each other copy, move the last 10 letters to the front.",),
        lambda p: _other_copies(p) > 0,
        lambda p: rotated(p.letters, -10 * _other_copies(p)),
        lambda p: _tell_shift(p.letters, 10 * _other_copies(p)),
        moves=lambda p: _shifted_round(p.letters, 10 * _other_copies(p)),
    ),
    10: Condition(
        "Undo",
        "An odd number of conditions 2 to 9 were met",
        ("Go back to the line that you had before the last action that you did.",),
        lambda p: len(p.met) % 2 == 1,
        lambda p: p.before_last_action,
        _tell_undo,
        deciding_number=lambda p: len(p.met),
    ),
    11: Condition(
        "Every sixth letter",
        "There is an empty port plate",
        (
            "Take out the letters at places 6, 12, 18 and 24.",
            "Move the last 6 of the rest to the front.",
            "Write the four in front of all that.",
        ),
        lambda p: () in p.bomb.plates,
        _sixths_to_front,
        _tell_sixths,
        moves=lambda p: p.letters[5::6],
    ),
    12: Condition(
        "Between U and H",
        "The bomb has Who's on First or What's on Second, and 11 was not met",
        (
            "If U and H are apart, move the letters between them to the front.",
            "If they are neighbours, move those two to the front, as they stand.",
        ),
        lambda p: p.bomb.copies("Who's on First", "What's on Second") > 0 and 11 not in p.met,
        lambda p: to_front(p.letters, _between_u_and_h(p)),
        _tell_u_and_h,
        moves=_between_u_and_h,
    ),
    13: Condition(
        "Undo, or U and H",
        "The bomb has Blue Arrows, and an earlier condition was met",
        (
            "If the last condition met was 10, do row 12's action.",
            "Otherwise go back to the line before the last action.",
        ),
        lambda p: p.bomb.copies("Blue Arrows") > 0 and bool(p.met),
        lambda p: p.table[12].act(p) if p.met[-1:] == [10] else p.before_last_action,
        _tell_blue_arrows,
        moves=lambda p: _between_u_and_h(p) if p.met[-1:] == [10] else "",
    ),
    14: Condition(
        "ROT13, then borrow an action",
        "No condition was met",
        (
            "Replace each letter by the one 13 away in plain A to Z (A↔N, B↔O).",
            "Do the action that the serial's first digit picks: digits 0 to 9 pick "
            f"{', '.join(map(str, BORROWED_BY_GAME))}.",
        ),
        lambda p: not p.met,
        _rot13_and_borrow,
        _tell_rot13_and_borrow,
    ),
}


def opening(shift: int, letter: str) -> tuple[Change, Change]:
    """Make the two opening moves."""
    shifted = rotated(ALPHABET, -shift)
    if shifted[0] == letter:
        moved, told = (
            to_back(shifted, letter),
            f"{letter} was in front already, so it went to the end.",
        )
    else:
        moved, told = to_front(shifted, letter), f"{letter} went to the front."
    return (
        Change(
            None,
            f"The serial's last digit + 1 is {shift}",
            _tell_shift(ALPHABET, shift),
            True,
            shifted,
            _shifted_round(ALPHABET, shift),
        ),
        Change(None, f"The serial's last letter is {letter}", told, True, moved, letter),
    )


def run_table(
    bomb: Bomb,
    start: Sequence[Change],
    table: Mapping[int, Condition] = CONDITIONS,
    borrowed: Sequence[int] = BORROWED_BY_GAME,
) -> ModifiedAlphabet:
    changes = list(start)
    progress = AlphabetState(bomb, table, borrowed, start[-1].letters, start[-1].letters)
    for number, condition in table.items():
        met, wording = condition.holds(progress), condition.wording
        if condition.deciding_number:
            wording += f" (here it is {condition.deciding_number(progress)})"
        action, moved = condition.action, ""
        if met:
            action, moved = condition.tell(progress), condition.moves(progress)
            progress.act(number)
            progress.met.append(number)
        changes.append(Change(number, wording, action, met, progress.letters, moved))
        if met and number == 1:
            break
    return ModifiedAlphabet(tuple(changes))


def modified_alphabet(bomb: Bomb, rules: str = "game") -> ModifiedAlphabet:
    """Work out the order of A-Z that this bomb's ciphers use, with each change on the way.

    >>> modified_alphabet(BOMB).conditions_met, modified_alphabet(BOMB).value
    ([3, 7], 'MLKJHGFDCBYXZNPQRSTVWAEIOU')
    """
    check_bomb(bomb)
    start = opening(bomb.serial_digits[-1] + 1, bomb.serial_letters[-1])
    borrowed = BORROWED_BY_GAME if follows_game(rules) else BORROWED_BY_MANUAL
    return run_table(bomb, start, CONDITIONS, borrowed)
