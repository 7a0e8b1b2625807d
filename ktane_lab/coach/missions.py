"""The ladder of modules to disarm. Each mission uses only what it, or one below it, has taught."""

from functools import lru_cache
from typing import NamedTuple

from ..both_modules import Module
from ..catalogue.missions import MISSION_ROWS
from ..fac.puzzles import FacPuzzle, fac_puzzle
from ..my_work.record import Record
from ..seeded import SeededRandom
from ..ucr.puzzles import UcrPuzzle, UcrScope, ucr_puzzle_within
from .sheet import Help, SheetPart, Task


class FacScope(NamedTuple):
    stages: int


class Mission(NamedTuple):
    """Its `id` names its row in the catalogue; `given` are parts of the guided sheet."""

    id: str
    briefing: str
    scope: UcrScope | FacScope
    given: frozenset[SheetPart] = frozenset()
    help: Help = "checked each line"
    time_limit: int | None = None  # in seconds
    by_ear: bool = False  # The module is hidden, and a defuser is asked about it.
    see_also: tuple[str, ...] = ()  # lessons that its briefing links to, besides those on its path

    @property
    def title(self) -> str:
        return MISSION_ROWS[self.id].title

    @property
    def lessons(self) -> tuple[str, ...]:
        return MISSION_ROWS[self.id].lessons

    @property
    def module(self) -> Module:
        return "ucr" if isinstance(self.scope, UcrScope) else "fac"


_SIMPLE = UcrScope(codes=("PCR", "PCG", "PCB", "SCC", "SCM", "SCY"), final_codes=("FIN",))
_PLAIN = _SIMPLE._replace(plain_alphabet=True)
_NO_SCREEN = _PLAIN._replace(numerals=("Arabic",))
# A bomb that leaves the alphabet plain has a large Value A. These come to a shift of 1 to 5.
_ONE_CAESAR = _NO_SCREEN._replace(ciphers=(("Caesar",),), value_a=range(27, 32))
_NO_KEY = ("ROT13", "Atbash")

MISSIONS = (
    Mission(
        "first",
        "This module has six slots, and each hides an instruction of three letters. They were "
        "disguised with a Caesar cipher: every letter was moved a few places along the alphabet. "
        "Move the letters back, find out which six buttons they name, and press those buttons. "
        "You will not need the module's smaller screen yet.",
        _ONE_CAESAR, frozenset({"ciphers", "pigpen", "alphabet", "keys"}),
    ),
    Mission(
        "pigpen",
        "This time nobody reads the top screen for you. Turn its 18 Pigpen symbols into letters, "
        "and then undo the Caesar cipher as before.",
        _ONE_CAESAR, frozenset({"ciphers", "alphabet", "keys"}),
    ),
    Mission(
        "two-ciphers",
        "The message was disguised twice. Undo the first cipher on your list, and then undo the "
        "second on the line that comes out. Only the last line will make sense.",
        _NO_SCREEN._replace(ciphers=(("ROT13",), ("Atbash",))),
        frozenset({"ciphers", "alphabet", "keys"}),
    ),
    Mission(
        "extra-screen",
        "From now on, you find out for yourself which ciphers were used. Turn the pages of the "
        "extra screen to see. One of the two is Columnar, whose digits are on page 3.",
        _PLAIN._replace(ciphers=(("Columnar",), _NO_KEY)),
        frozenset({"alphabet", "keys"}),
    ),
    Mission(
        "alphabet",
        "So far, every bomb has left the alphabet as A to Z. From now on, nearly every bomb "
        "reorders it. Work out the modified alphabet from the edgework, and use it to undo one cipher.",
        _SIMPLE._replace(ciphers=(_NO_KEY,)), frozenset({"keys"}),
    ),
    Mission(
        "values",
        "Caesar is back, but you are no longer told how far it moves the letters: that is Value A. "
        "The other cipher is Affine, which needs Value X.",
        _SIMPLE._replace(ciphers=(("Caesar",), ("Affine",))),
    ),
    Mission(
        "instructions",
        "There is only one cipher here, and the alphabet is given, because the work is in the "
        "presses. From now on, any of the 28 instructions may turn up. If you get a strike, "
        "work out STR and IKE again, because they count the strikes.",
        UcrScope((_NO_KEY,)), frozenset({"alphabet"}),
    ),
    Mission(
        "keys",
        "The cipher is Playfair, with Key A, B or C. Work out the one key that you need, and make "
        "its square. If the text has the alphabet's 10th letter, you also need a string from page 4.",
        UcrScope((("Playfair A", "Playfair B", "Playfair C"),)),
    ),
    Mission(
        "rod-and-fence",
        "Scytale and Redefence both move the letters without changing them. A third cipher, which "
        "you already know, does change them.",
        UcrScope((("Scytale",), ("Redefence",), _NO_KEY)),
    ),
    Mission(
        "keywords",
        "Each of these three ciphers starts from a word. One word is on page 3, and the others "
        "have to be looked up in tables.",
        UcrScope((("Monoalphabetic",), ("Myszkowski",), ("Anagram Shuffler",))),
    ),
    Mission(
        "four-square",
        "Four Square needs all three keys, and the 12 symbols on page 3 as well. A cipher that "
        "moves the letters comes before or after it.",
        UcrScope((("Four Square",), ("Columnar", "Scytale", "Redefence"))),
    ),
    Mission(
        "running-keys",
        "Autokey and Alberti are the last two of the sixteen ciphers. In both, the key changes "
        "with every letter, so keep each key letter under its own letter of the text.",
        UcrScope((("Autokey",), ("Alberti",))),
    ),
    Mission(
        "five-ciphers",
        "This is the module as the game makes it, with five ciphers. What you write is checked "
        "only when all five are undone. You can stop at any line and come back to it another day.",
        UcrScope(), help="checked at the end",
    ),
    Mission(
        "one-stage",
        "This Forget Any Color has a single stage. You are given its five digits and its three "
        "modifiers. Try two figures on them, and press the nixie that they point to.",
        FacScope(1), frozenset({"five_digits", "modifiers"}),
    ),
    Mission(
        "three-stages",
        "Now you cross out the digit and look up the modifiers yourself. After the first stage, "
        "a press can depend on the one before it.",
        FacScope(3),
    ),
    Mission(
        "whole-run",
        "There are six stages, and nothing that you write is checked until you press the stage's "
        "nixie. A wrong press is a strike, so test all three groups of a figure before you trust it.",
        FacScope(6), help="checked at the end",
    ),
    Mission(
        "against-the-clock",
        "The limit is twenty minutes for twelve stages. Use parity to rule figures out before you add "
        "anything up.",
        FacScope(12), help="checked at the end", time_limit=20 * 60,
    ),
    Mission(
        "ucr-by-ear",
        "You are the expert, and you cannot see the module. Choose what to ask, and the defuser "
        "answers in words. The limit is 45 minutes, and each question costs some seconds, so find your "
        "five ciphers first and let them choose your questions. At the end, tell the defuser "
        "which buttons to press, and when. The lesson “Being quick” shows how to run this call.",
        UcrScope(), help="checked at the end", time_limit=45 * 60, by_ear=True,
        see_also=("being-quick",),
    ),
    Mission(
        "fac-by-ear",
        "You are the expert, and you cannot see the module. The limit is ten minutes for five stages, "
        "and each question costs some seconds. Have a stage read to you, ask only for the edgework "
        "that its gear counts, and tell the defuser which nixie to press.",
        FacScope(5), help="checked at the end", time_limit=10 * 60, by_ear=True,
    ),
)  # fmt: skip


@lru_cache(maxsize=8)
def mission_puzzle(mission: Mission, number: int) -> UcrPuzzle | FacPuzzle:
    """Make one of a mission's puzzles. The same number always gives the same puzzle."""
    chance = SeededRandom(number, f"mission {mission.id}")
    if isinstance(mission.scope, UcrScope):
        return ucr_puzzle_within(mission.scope, chance)
    return fac_puzzle(chance.below(2**53), count=mission.scope.stages)


def mission_task(mission: Mission, number: int) -> Task:
    """Hand one of a mission's puzzles to the guided sheet."""
    puzzle = mission_puzzle(mission, number)
    if isinstance(puzzle, UcrPuzzle):
        return Task(puzzle.bomb, puzzle.reading, numerals=puzzle.numerals, given=mission.given)
    return Task(puzzle.bomb, stages=puzzle.stages, given=mission.given)


def done_missions(record: Record) -> list[str]:
    """Give the ids of the missions that were disarmed, in the order of their first disarming."""
    ids = {mission.id for mission in MISSIONS}
    disarmed = [answer.step for answer in record.answers_of("mission") if answer.right]
    return [step for step in dict.fromkeys(disarmed) if step in ids]


def next_mission(record: Record) -> Mission | None:
    """Give the lowest mission still to do, keeping to the module last disarmed while it has one."""
    done = done_missions(record)
    left = [mission for mission in MISSIONS if mission.id not in done]
    module = next((mission.module for mission in MISSIONS if [mission.id] == done[-1:]), None)
    return min(left, key=lambda mission: mission.module != module, default=None)
