"""The whole module: keys, five ciphers, six presses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from .. import parsing
from ..bomb import Bomb
from ..bomb.edgework import check_bomb
from ..bomb.modules import UCR
from ..ciphers import ALPHABET
from ..errors import InputError, MissingInput, quoted
from .alphabet import BORROWED_BY_GAME, BORROWED_BY_MANUAL, ModifiedAlphabet, modified_alphabet
from .chain import Step, layers_of, undo
from .cipher_setup import passage_start, running_key
from .columnar_fault import workings_with_the_fault
from .instructions import (
    SLOTS,
    Facts,
    Press,
    Turn,
    as_instructions,
    could_be_the_games,
    misplaced_codes,
    triplets,
    turns,
)
from .keys import KeyA, KeyB, KeyC, key_a, key_b, key_c
from .module_keys import Given, ModuleKeys
from .pigpen import UNREAD
from .reading import Reading, check_reading
from .screen import EMPTY_SLOT
from .top_screen import filling_note, top_screen
from .values import Tally, value_a, value_x


class Difference(NamedTuple):
    """A place where the game departs from the manual on this puzzle."""

    where: Literal["Columnar", "alphabet", "Affine", "Alberti"]
    sentence: str


_COLUMNAR_FAULT = Difference(
    "Columnar",
    "The game's Columnar fault struck: it wrote two equal columns one after the "
    "other, so the manual's method gives nonsense. This working undoes the fault.",
)


@dataclass(frozen=True)
class Solution:
    """A solve of Unfair's Cruel Revenge, with its working.

    Where it stops short of the presses, `problem` says why, `missing` names any item that it waits
    for, and `error` is the InputError that stopped it. `notes` say what was assumed, and include
    the sentence of each of the `differences` between the game and the manual. `reading` is as it
    was given; if a glyph of its top screen was filled in, the first of the `steps` has it.
    """

    bomb: Bomb
    reading: Reading
    alphabet: ModifiedAlphabet
    key_a: KeyA | None
    key_b: KeyB | None
    key_c: KeyC
    value_x: Tally
    value_a: Tally
    steps: tuple[Step, ...] = ()
    plaintext: str | None = None
    instructions: tuple[str, ...] | None = None
    turns: tuple[Turn, ...] = ()
    problem: str | None = None
    missing: str | None = None
    notes: tuple[str, ...] = ()
    error: InputError | None = field(default=None, compare=False, repr=False)
    differences: tuple[Difference, ...] = field(default=(), repr=False)

    @property
    def presses(self) -> tuple[Press, ...] | None:
        """The six presses, or None if the solve stopped short of them."""
        return tuple([turn.press for turn in self.turns]) if len(self.turns) == SLOTS else None

    def to_dict(self) -> dict[str, Any]:
        """Give the keys, the text after each cipher and the presses, as plain data."""
        presses = self.presses
        return {
            "alphabet": self.alphabet.value,
            "conditions_met": self.alphabet.conditions_met,
            "key_a": self.key_a and self.key_a.value,
            "key_b": self.key_b and self.key_b.value,
            "key_c": self.key_c.value,
            "value_x": self.value_x.value,
            "value_a": self.value_a.value,
            "steps": [{"cipher": step.layer.name, "output": step.output} for step in self.steps]
            or None,
            "instructions": self.instructions and list(self.instructions),
            "presses": presses and [press.to_dict() for press in presses],
        }

    def __str__(self) -> str:
        text = self.steps[0].text if self.steps else self.reading.ciphertext
        lines = [f"{'Alphabet':17}{self.alphabet}", f"{'Top screen':17}{text}"]
        lines += [f"{step.layer.name:17}{step.output}" for step in self.steps]
        lines += [f"{slot}. {turn.code}  {turn.press}" for slot, turn in enumerate(self.turns, 1)]
        return "\n".join(filter(None, [*lines, self.problem, *self.notes]))


def solve(bomb: Bomb, reading: Reading, rules: str = "game") -> Solution:
    """Solve Unfair's Cruel Revenge as the game does, or with rules="manual" as the manual is printed.

    A missing item that a cipher needs raises InputError. One that only the presses need does
    not: the solution then has its instructions, and names the item.

    >>> solution = solve(BOMB, READING)
    >>> print(*solution.instructions, "begins with", solution.presses[0])
    PVS SUB AGN ERT SCY FIN begins with Cyan
    """
    solution = solve_so_far(bomb, reading, rules)
    if isinstance(solution.error, MissingInput) and solution.plaintext is None:
        raise solution.error
    return solution


def solve_so_far(bomb: Bomb, reading: Reading, rules: str = "game") -> Solution:
    """Solve as `solve` does, except that a missing item only stops the working."""
    solution, keys = work_out_keys(bomb, reading, rules)
    solution = undo_ciphers(solution, keys)
    solution = press_buttons(solution, keys)
    return add_notes(solution, keys)


def as_solved(solution: Solution) -> Reading:
    """Give the reading with its top screen filled in or, if that could not be done, left out."""
    if UNREAD not in (solution.reading.ciphertext or ""):
        return solution.reading
    return replace(solution.reading, ciphertext=solution.steps[0].text if solution.steps else None)


def work_out_keys(bomb: Bomb, reading: Reading, rules: str) -> tuple[Solution, ModuleKeys]:
    """Begin a solution with the working of each key, and give the keys for the ciphers to use."""
    check_bomb(bomb)
    check_reading(reading)
    solution = Solution(
        bomb,
        reading,
        modified_alphabet(bomb, rules),
        key_a(bomb, reading) if reading.base24 and reading.module_id else None,
        key_b(bomb) if bomb.month and bomb.weekday else None,
        key_c(bomb),
        value_x(bomb),
        value_a(bomb),
    )
    worked_out = Given(
        alphabet=solution.alphabet.value,
        key_a=solution.key_a.value if solution.key_a else None,
        key_c=solution.key_c.value,
        value_x=solution.value_x.value,
        value_a=solution.value_a.value,
    )
    return solution, ModuleKeys(bomb, reading, rules, worked_out)


def undo_ciphers(solution: Solution, keys: ModuleKeys) -> Solution:
    """Undo the ciphers one after another, from the top screen's text to the plaintext."""
    steps: list[Step] = []
    try:
        text = top_screen(keys)
        for step in undo(layers_of(keys), text):
            steps.append(step)
        mended = [] if as_instructions(steps[-1].output) else workings_with_the_fault(steps)
    except InputError as error:
        return _stopped(replace(solution, steps=tuple(steps)), error)
    if len(mended) == 1:
        steps, solution = mended[0], replace(solution, differences=(_COLUMNAR_FAULT,))
    return replace(solution, steps=tuple(steps), plaintext=steps[-1].output)


def press_buttons(solution: Solution, keys: ModuleKeys) -> Solution:
    """Read the plaintext as six instructions, and work out the press for each."""
    if not solution.plaintext:
        return solution
    codes = as_instructions(solution.plaintext)
    if not codes:
        return replace(solution, problem=_not_instructions(solution.plaintext))
    taken: list[Turn] = []
    try:
        for turn in turns(codes, facts(keys)):
            taken.append(turn)
    except InputError as error:
        solution = _stopped(solution, error)
    return replace(solution, instructions=codes, turns=tuple(taken))


def add_notes(solution: Solution, keys: ModuleKeys) -> Solution:
    """Say what was assumed, what looks misread, and where the game departs from the manual."""
    notes, codes = _assumptions(keys.bomb, keys.reading), solution.instructions
    if solution.steps and UNREAD in (heard := keys.reading.ciphertext or ""):
        notes.append(filling_note(heard, solution.steps[0].text))
    if solution.plaintext and not codes and EMPTY_SLOT in (keys.reading.cipher_code or ""):
        notes.append("The cipher code is short. Outside practice puzzles it has five characters.")
    if codes and not could_be_the_games(codes):
        notes.append("The game never repeats an instruction, so check the reading first.")
    differences = (*solution.differences, *_differences(solution, keys))
    notes += [difference.sentence for difference in differences]
    return replace(solution, notes=tuple(notes), differences=differences)


def _stopped(solution: Solution, error: InputError) -> Solution:
    missing = error.field if isinstance(error, MissingInput) else None
    return replace(solution, error=error, problem=str(error), missing=missing)


def facts(keys: ModuleKeys) -> Facts:
    bomb, reading = keys.bomb, keys.reading
    total = bomb.total_modules(UCR)
    solvable = None if total is None else total - bomb.needy
    if solvable is not None and (bomb.solved or 0) >= solvable:
        raise InputError(
            "solved", f"{bomb.solved or 0} of {solvable} solvable modules leaves none for this one"
        )
    strikes = bomb.strikes if reading.strike_counter is None else reading.strike_counter
    serial_sum = sum(map(keys.position, bomb.serial_letters))
    return Facts(reading.ring, reading.module_id, strikes, bomb.solved, solvable, serial_sum)


def presses_for(instructions: str | Sequence[str], bomb: Bomb, reading: Reading) -> list[Turn]:
    """Work out the presses for six instructions of your own choosing.

    >>> [turn.press.button for turn in presses_for("PCR REP PCG SUB OPP FIN", BOMB, READING)]
    ['Red', 'Red', 'Green', 'Inner', 'Outer', 'Inner']
    """
    check_bomb(bomb)
    check_reading(reading)
    plaintext = parsing.symbols("instructions", instructions, ALPHABET, "letters", 3 * SLOTS)
    if not (codes := as_instructions(plaintext)):
        raise InputError("instructions", _not_instructions(plaintext))
    return list(turns(codes, facts(ModuleKeys(bomb, reading))))


def _not_instructions(plaintext: str) -> str:
    codes = triplets(plaintext)
    wrong = ", ".join(f"{codes[at]} in slot {at + 1}" for at in misplaced_codes(codes))
    return f"The plaintext {quoted(' '.join(codes))} is not six instructions; these cannot be: {wrong}."


def assumed_of_the_modules(bomb: Bomb) -> list[str]:
    notes = []
    if not bomb.modules:
        notes.append(
            "No modules were listed, so none of those that the rules name was taken to be present."
        )
    if bomb.total_modules(UCR) is None and len(bomb.modules or ()) <= 30:
        notes.append("The number of modules was not given, and was taken to be under 31.")
    return notes


def _assumptions(bomb: Bomb, reading: Reading) -> list[str]:
    notes = [*assumed_of_the_modules(bomb), *bomb.notes, *bomb.total_notes(UCR)]
    if (
        None not in (bomb.strikes, reading.strike_counter)
        and bomb.strikes != reading.strike_counter
    ):
        notes.append(
            "The bomb's strikes and the module's counter differ; the counter is what counts."
        )
    return notes + list(_overruled(reading))


def _overruled(reading: Reading) -> Iterator[str]:
    """Say where page 3 as it was read is not what a log gave in its place."""
    word, pigpen = reading.word or "", reading.pigpen12 or ""
    if word and reading.word_letters not in (None, "".join(dict.fromkeys(word))):
        yield f"The word {word} was used, but without repeats it is not {reading.word_letters}."
    first_two = zip(pigpen, reading.pigpen_first_two or "", strict=False)
    if any(read != logged and UNREAD not in (read, logged) for read, logged in first_two):
        yield f"The letters {pigpen} were used, but they do not begin {reading.pigpen_first_two}."
    square = reading.square_d or ""  # It lacks one letter.
    if UNREAD not in pigpen and not square.startswith(
        "".join(letter for letter in dict.fromkeys(pigpen) if letter in square)
    ):
        yield f"The letters {pigpen} were used, but Key D's square does not begin with them."


def _differences(solution: Solution, keys: ModuleKeys) -> Iterator[Difference]:
    names = [step.layer.name for step in solution.steps]
    if 14 in solution.alphabet.conditions_met:
        digit = keys.bomb.serial_digits[0]
        yield Difference(
            "alphabet",
            f"Alphabet condition 14: the game borrows action {BORROWED_BY_GAME[digit]}, "
            f"but the manual says action {BORROWED_BY_MANUAL[digit]}.",
        )
    if "Affine" in names and keys.value_x > 12:
        yield Difference(
            "Affine",
            f"The manual's Affine table stops at X = 12; the game uses X mod 13 = {keys.value_x % 13}.",
        )
    if "Alberti" in names:
        start = passage_start(keys)
        if running_key(start, "game") != running_key(start, "manual"):
            yield Difference(
                "Alberti",
                "Alberti's key: the game spells COCATENATE where the manual has CONCATENATE.",
            )
