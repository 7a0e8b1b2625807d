"""Search for the one misreading that would turn gibberish into six instructions."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ..bomb import Bomb
from ..bomb.miscounts import miscounts
from ..ciphers import ALPHABET
from ..errors import InputError, MissingInput
from ..searching import Searching, finish
from . import misreadings
from .chain import Layer, layers_of, undo
from .columnar_fault import workings_with_the_fault
from .instructions import (
    FINAL_CODES,
    ORDINARY_CODES,
    SLOTS,
    as_instructions,
    could_be_the_games,
    misplaced_codes,
    triplets,
)
from .misreadings import Guess
from .module_keys import Given, ModuleKeys
from .pigpen import UNREAD, glyphs_at, unread_places
from .reading import Reading
from .solver import Solution, solve, solve_so_far


@dataclass(frozen=True)
class Repair:
    """A bomb and a reading that do solve. `check` is the thing to look at again."""

    bomb: Bomb
    reading: Reading
    solution: Solution
    sentence: str
    check: str

    def __str__(self) -> str:
        return self.sentence


def repair(bomb: Bomb, reading: Reading, rules: str = "game") -> list[Repair]:
    """Find the single changes that give six instructions, likeliest first.

    A reading that needs no repair gives an empty list. If the only change that could work needs a
    string from page 4 that was not given, an InputError asks for it.

    >>> misread = replace(READING, ciphertext="XBYACVWJQQEVKBLMCB")
    >>> print(repair(BOMB, misread)[0])
    glyph 1 is probably W, not X...
    """
    return finish(repairing(bomb, reading, rules))


def repairing(bomb: Bomb, reading: Reading, rules: str) -> Searching[list[Repair]]:
    unsolved = solve_so_far(bomb, reading, rules)
    if could_be_the_games(unsolved.instructions):
        return []
    if places := unread_places(reading.ciphertext or ""):
        # With a glyph free to be anything, too many wrong guesses would give instructions.
        if isinstance(unsolved.error, MissingInput):
            raise unsolved.error
        cause = f"missing {glyphs_at(places)}, needed to look for a misreading"
        raise MissingInput("ciphertext", cause, places=places)
    candidates: list[Repair] = []
    wanted: list[MissingInput] = []
    for keys, layers, guess in trials(ModuleKeys(bomb, reading, rules)):
        yield
        text = guess.fields.get("ciphertext", reading.ciphertext) or ""
        try:
            if _gives_instructions(layers, text):
                mended = replace(reading, **guess.fields)
                solution = solve(keys.bomb, mended, rules)
                if could_be_the_games(solution.instructions):
                    candidates.append(Repair(keys.bomb, mended, solution, guess.said, guess.check))
        except MissingInput as unread:
            if unread.entry is not None and _some_string_would_do(layers, text):
                cause = (
                    f"string {unread.entry + 1} of page 4 is needed at {glyphs_at(unread.places)}, "
                    f"to try a repair ({guess.said})"
                )
                wanted.append(
                    MissingInput(unread.field, cause, entry=unread.entry, places=unread.places)
                )
    if not candidates:
        if isinstance(unsolved.error, MissingInput) and not unsolved.plaintext:
            raise unsolved.error  # No misreading made the ciphers ask for it.
        if wanted:
            raise wanted[0]
    return _with_what_settles_it(candidates, wanted)


def trials(keys: ModuleKeys) -> Iterator[tuple[ModuleKeys, list[Layer], Guess]]:
    """Each guess with which the ciphers can be keyed, and those ciphers."""
    reading = keys.reading
    if not reading.ciphertext:
        return
    with suppress(InputError):
        layers = list(layers_of(keys))  # The same ciphers serve every guess at the glyphs.
        yield from ((keys, layers, guess) for guess in misreadings.of_glyphs(reading.ciphertext))
    for guess in _in_use(keys, list(misreadings.of_pages(reading))):
        with suppress(InputError):
            # The alphabet comes from the bomb alone, so every reading can share it.
            trial = replace(
                keys, reading=replace(reading, **guess.fields), given=Given(keys.alphabet)
            )
            yield trial, list(layers_of(trial)), guess
    for said, other_bomb in miscounts(keys.bomb):
        with suppress(InputError):
            trial = ModuleKeys(other_bomb, reading, keys.rules)
            yield trial, list(layers_of(trial)), Guess(said, "the edgework", {})


def _in_use(keys: ModuleKeys, guesses: list[Guess]) -> list[Guess]:
    """A reading that the five ciphers can do without cannot be the wrong one."""
    unused = set()
    for field in {field for guess in guesses for field in guess.fields}:
        blank: dict[str, Any] = {field: None}
        if solve_so_far(keys.bomb, replace(keys.reading, **blank), keys.rules).plaintext:
            unused.add(field)
    return [guess for guess in guesses if unused.isdisjoint(guess.fields)]


def _gives_instructions(layers: Sequence[Layer], ciphertext: str) -> bool:
    steps = list(undo(layers, ciphertext))
    return bool(as_instructions(steps[-1].output) or workings_with_the_fault(steps))


def _some_string_would_do(layers: Sequence[Layer], ciphertext: str) -> bool:
    """Say whether the right letters in page 4's unread strings could give six instructions."""

    def plaintext(letter: str) -> str:
        strings = [layer.substitution or UNREAD * len(ciphertext) for layer in layers]
        filled = [
            layer._replace(substitution=string.replace(UNREAD, letter))
            for layer, string in zip(layers, strings, strict=True)
        ]
        return list(undo(filled, ciphertext))[-1].output

    # A wrong stand-in spoils only its own pair, so a true repair shows through any of them.
    if len(misplaced_codes(triplets(plaintext("A")))) > SLOTS - 2:
        return False
    possible = [set(letters) for letters in zip(*map(plaintext, ALPHABET), strict=True)]
    return all(
        any(
            all(letter in possible[3 * slot + at] for at, letter in enumerate(code))
            for code in (ORDINARY_CODES if slot < SLOTS - 1 else FINAL_CODES)
        )
        for slot in range(SLOTS)
    )


def _with_what_settles_it(candidates: list[Repair], wanted: list[MissingInput]) -> list[Repair]:
    rivals = len({c.solution.presses or c.solution.instructions for c in candidates}) > 1
    finished = []
    for candidate in candidates:
        sentence = candidate.sentence
        if rivals:
            sentence += f". Other repairs give other presses: {candidate.check} would settle it"
        if wanted:
            sentence += f". There may be another answer, since {wanted[0].cause}"
        finished.append(replace(candidate, sentence=sentence))
    return finished
