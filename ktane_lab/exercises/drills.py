"""One step of a solve as a question of its own, with just the facts that it needs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from .. import ciphers, fac, parsing, ucr
from ..bomb.modules import UCR
from ..catalogue.steps import BREAKING_STEPS, DIFFICULTIES, LEVELS, read_step
from ..errors import InputError
from ..fac.puzzles import fac_puzzle
from ..mistakes.items import StageKind
from ..seeded import SeededRandom
from ..ucr.cipher_table import MODULE_CIPHERS, Fact, Table
from ..ucr.keys import ALPHABETIZE
from ..ucr.module_keys import KeyKind, ModuleKeys
from ..ucr.pigpen import READ_BY_TEXTBOOK
from ..ucr.puzzles import WORDS, numeral, stated, ucr_puzzle
from ..ucr.slips.screens import TEXTBOOK_CHART
from ..ucr.solver import solve_so_far
from .break_this import breaking_drill
from .nudges import first_to_mend, key_of
from .questions import Drill, Question, item_question, undo_question
from .textbook import textbook_drill


def drill(step: str, seed: int, difficulty: str = "medium", *, encrypt: bool = False) -> Drill:
    """Make a question on one of the steps in DRILLS. The same seed gives the same question.

    For a cipher, "easy" is two words over A-Z with the key given, "medium" three words over a
    modified alphabet, and "hard" has the key to be found from the module.

    "textbook" has no rule of the game, and takes the steps in TEXTBOOK_STEPS. At that level,
    `encrypt=True` asks for a text to be encrypted. It also takes "Break Caesar",
    "Break substitution", "Break Vigenere" and "Break Columnar", which give no key.

    >>> drill("Key B", seed=1).question.prompt
    'What is Key B?'
    """
    level = parsing.choice("difficulty", difficulty, LEVELS)
    step, encrypt = read_step("step", step, level), parsing.yes_or_no("encrypt", encrypt)
    if encrypt and level != "textbook":
        raise InputError("encrypt", "only the textbook level asks for encrypting")
    if encrypt and step == "Pigpen":
        raise InputError("encrypt", "glyphs cannot be typed, so only a worksheet asks for them")
    if step in BREAKING_STEPS:
        if encrypt:
            raise InputError("encrypt", f"{step} gives no key, so there is none to encrypt with")
        return breaking_drill(step, seed)
    if level == "textbook":
        return textbook_drill(step, seed, encrypt)
    make, tables = _MAKERS[step]
    made = make(step, SeededRandom(seed, step).below(2**53), DIFFICULTIES.index(level))
    return replace(made, tables=made.tables or tables)


def _cipher_drill(name: str, seed: int, level: int) -> Drill:
    puzzle = ucr_puzzle(seed, [name], plain_alphabet=level == 0)
    layer, chance = ucr.layer(name, puzzle.bomb, puzzle.reading), SeededRandom(seed, "words")
    record = MODULE_CIPHERS[name]
    if level == 2:
        text, keys = str(puzzle.reading.ciphertext), ModuleKeys(puzzle.bomb, puzzle.reading)
        given = stated(puzzle, *(fact for fact in record.needs if fact != "pigpen12"))
        twelve = {"The 12 Pigpen letters": str(puzzle.reading.pigpen12)}
        question = undo_question(f"Undo {name} on {text}.", layer, text, keys=keys)
        glyphs = twelve if "pigpen12" in record.needs else {}
        return Drill(name, question, given, layer.step(text), glyphs, record.tables)
    cipher = layer.cipher
    if isinstance(cipher, ciphers.Autokey):  # A class learns the textbook's table.
        layer = layer._replace(cipher=replace(cipher, table=None))
    words = [word for word in WORDS if not layer.omitted or layer.omitted not in word]
    text, given = layer.cipher.encrypt("".join(chance.some(words, 2 + level))), key_of(cipher)
    # A transposition's key is given as turns, and Alberti's alphabet as its Mobilis.
    if record.family != "transposition" and not isinstance(cipher, ciphers.Alberti):
        given |= stated(puzzle, "alphabet")
    title = "Playfair" if isinstance(cipher, ciphers.Playfair) else name
    question = undo_question(f"Undo {title} on {text}.", layer, text)
    return Drill(name, question, given, layer.step(text))


def _item_drill(
    item: str, prompt: str, facts: tuple[Fact, ...], step: str, seed: int, level: int
) -> Drill:
    puzzle = ucr_puzzle(seed)
    # Key C is the last row on most bombs, so every second question looks for one where it is not.
    while item == "key_c" and seed % 2 and ucr.key_c(puzzle.bomb).row == len(ALPHABETIZE):
        seed += 2
        puzzle = ucr_puzzle(seed)
    if level == 0:  # Without the modules that the rules name, fewer conditions are met.
        others = ["Wires"] * (len(puzzle.bomb.modules or ()) - 1)
        puzzle = replace(puzzle, bomb=replace(puzzle.bomb, modules=[UCR, *others]))
    question = item_question(prompt, item, puzzle.bomb, puzzle.reading)
    return Drill(
        step,
        question,
        stated(puzzle, *facts),
        getattr(solve_so_far(puzzle.bomb, puzzle.reading), item),
    )


def _presses_drill(step: str, seed: int, level: int) -> Drill:
    puzzle = ucr_puzzle(seed)
    question = item_question(
        "Which six buttons are pressed, in order?", "presses", puzzle.bomb, puzzle.reading
    )
    given = {"Instructions": " ".join(puzzle.instructions)} | stated(
        puzzle, "buttons", "module_id", "strikes", "modules"
    )
    return Drill(step, question, given, ucr.solve(puzzle.bomb, puzzle.reading).turns)


def _code_drill(step: str, seed: int, level: int) -> Drill:
    puzzle = ucr_puzzle(seed, count=(2, 5, 5)[level])
    reading = puzzle.reading
    numbers = reading.module_id or 0, reading.strike_counter or 0
    given = {
        f"Page {at + 1}": numeral(numbers[at], puzzle.numerals[at]) or "(blank)" for at in range(2)
    }
    names = ucr.ciphers_in(str(reading.cipher_code), reading.arabic_pages or 0)
    code = str(reading.cipher_code).rstrip("_")
    hint = "Count the Arabic pages (a blank is Roman), then read the code from right to left."
    question = Question(
        "Name the ciphers in the order in which you undo them, with commas between.",
        names,
        hint,
        next_step=lambda reply: (
            f"The number of Arabic pages is {reading.arabic_pages}, so use that column of the "
            f"table. There the code's last character, {code[-1]}, is {names[0]}."
        ),
        working={
            "Arabic pages": reading.arabic_pages,
            **{
                f"{n}. character {c}": name
                for n, (c, name) in enumerate(zip(code[::-1], names, strict=True), 1)
            },
        },
    )
    return Drill(step, question, given | {"Page 4": f"={code}="}, None)


def _pigpen_drill(step: str, seed: int, level: int) -> Drill:
    chance = SeededRandom(seed, "words")
    text = (
        chance.string(ciphers.ALPHABET, 18)
        if level == 2
        else "".join(chance.some(WORDS, 1 + level))
    )
    textbook = {text.translate(READ_BY_TEXTBOOK): [TEXTBOOK_CHART]}
    question = Question(
        "Read these glyphs with the module's chart.",
        text,
        "Check the dots.",
        lambda reply: textbook.get(reply, []),
        next_step=lambda reply: f"Glyph {(at := first_to_mend(reply, text)) + 1} is {text[at]}.",
        pitfalls=lambda: () if text in textbook else [TEXTBOOK_CHART],
    )
    return Drill(step, question, {}, None, {"Glyphs": text})


def _stage_drill(item: str, prompt: str, step: str, seed: int, level: int) -> Drill:
    puzzle = fac_puzzle(seed, count=2)
    last = None if level == 0 else fac.solve(puzzle.bomb, puzzle.stages)[0].press
    stage = puzzle.stages[1]
    [solution] = fac.solve(puzzle.bomb, [stage], last_press=last)
    given = {
        "Edgework": str(puzzle.bomb),
        "Display": stage.display,
        "Cylinders": ", ".join(stage.cylinders),
        "Gear": f"{stage.gear_color}, {stage.gear_digit}",
        "Nixies": " and ".join(map(str, stage.nixies)),
        "Last press": last or "none: this is stage 1",
    }
    handed: tuple[StageKind, ...] = ()
    if level < 2 and item != "five_digits":
        handed = ("five_digits", "modifiers")
        given |= {
            "Five digits": str(solution.five_digits),
            "Modifiers": ", ".join(map(str, solution.modifiers)),
        }
    question = item_question(prompt, item, puzzle.bomb, stage, given=handed, last_press=last)
    return Drill(step, question, given, solution)


class _Maker(NamedTuple):
    make: Callable[[str, int, int], Drill]  # from the step, a seed and the level
    tables: tuple[Table, ...] = ()


def _of_stage(item: StageKind, prompt: str, *tables: Table) -> _Maker:
    return _Maker(partial(_stage_drill, item, prompt), tables)


def _of_key(item: KeyKind, name: str, facts: tuple[Fact, ...], *tables: Table) -> _Maker:
    return _Maker(partial(_item_drill, item, f"What is {name}?", facts), tables)


_MAKERS = {
    "Five digits": _of_stage("five_digits", "Which five digits are left?", "colours"),
    "Figure": _of_stage("figure", "Which figure, A to F, fits?", "colours", "figures"),
    "Nixie": _of_stage("press", "Which nixie is pressed, Left or Right?", "colours", "figures"),
    "Cipher code": _Maker(_code_drill, ("ciphers",)),
    "Key A": _of_key("key_a", "Key A", ("edgework", "base24", "module_id")),
    "Key B": _of_key("key_b", "Key B", ("date",), "Key B"),
    "Key C": _of_key("key_c", "Key C", ("edgework", "modules"), "Alphabetize"),
    "Value X": _of_key("value_x", "Value X", ("edgework",), "Value X"),
    "Value A": _of_key("value_a", "Value A", ("edgework", "modules"), "Value A"),
    "Alphabet": _of_key("alphabet", "the modified alphabet", ("edgework", "modules"), "conditions"),
    "Pigpen": _Maker(_pigpen_drill, ("Pigpen",)),
    **dict.fromkeys(MODULE_CIPHERS, _Maker(_cipher_drill)),
    "Presses": _Maker(_presses_drill, ("instructions",)),
}
