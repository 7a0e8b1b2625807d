"""Every row of the slip tables does what its sentence says, and matters in some game."""

import re
from collections import defaultdict
from contextlib import suppress
from functools import cache

import pytest
import slip_examples as examples

from cases import FAC, UCR, puzzle, run
from ktane_lab import Bomb, InputError, ciphers, fac, ucr
from ktane_lab.ciphers.slips.undoing import UNDOING_SLIPS
from ktane_lab.fac.slips import STAGE_SLIPS, StageContext, StageSlip
from ktane_lab.fac.solver import seeded_tables
from ktane_lab.mistakes.attempts import stage_items
from ktane_lab.ucr.chain import build_layer
from ktane_lab.ucr.cipher_table import ciphers_in
from ktane_lab.ucr.module_keys import ModuleKeys
from ktane_lab.ucr.slips.alphabet import ALPHABET_SLIPS
from ktane_lab.ucr.slips.cipher_setup import SETUP_SLIPS
from ktane_lab.ucr.slips.keys_and_values import KEY_SLIPS
from ktane_lab.ucr.slips.presses import PRESS_SLIPS, PressProcedure
from ktane_lab.ucr.slips.screens import GLYPH_SLIPS, ORDER_SLIPS

TABLES = {
    "alphabet": ALPHABET_SLIPS,
    **KEY_SLIPS,
    "order": ORDER_SLIPS,
    "glyphs": GLYPH_SLIPS,
    **{f"undoing {kind.__name__}": rows for kind, rows in UNDOING_SLIPS.items()},
    **{f"setup {kind.__name__}": rows for kind, rows in SETUP_SLIPS.items()},
    "presses": PRESS_SLIPS,
    "stage": {id: slip for rows in STAGE_SLIPS.values() for id, slip in rows.items()},
}
TABLES = {name: dict(rows.values()) for name, rows in TABLES.items()}  # by their sentences

# A trial is a function that is given a slip, and returns what that slip makes of one input.


def alphabet_trial(bomb):
    return lambda slip: slip(bomb).value


def call_trial(*arguments):
    return lambda slip: slip(*arguments)


def order_trial(reading):
    return lambda slip: ciphers_in(slip(reading).cipher_code, slip(reading).arabic_pages)


def press_trial(keys, codes):
    return lambda slip: " ".join(
        press.button
        + (f"@{press.seconds[0]}" if press.seconds else "")
        + (f"#{press.page}" if press.page else "")
        for press in slip.presses(keys, codes)
    )


def stage_trial(context, item):
    return lambda slip: {str(name): value for name, value in stage_items(slip, context).items()}[
        item
    ]


def example_stage(gear="Red", count=3, target="494", last_press="Left"):
    bomb = Bomb(**examples.STAGE_BOMB)
    stage = fac.Stage("482650", "O G C", gear, target[2], target[:2])
    return StageContext(bomb, stage, 2, seeded_tables(bomb, 1), last_press, count)


def all_examples():
    """Give each example's table, the fragment of its sentence, its trial and its wrong result."""
    for fragment, changes, wrong in examples.ALPHABETS:
        yield "alphabet", fragment, alphabet_trial(Bomb(**examples.BOMB | changes)), wrong
    for fragment, base24, module_id, wrong in examples.KEYS_A:
        keys = ModuleKeys(Bomb(**examples.BOMB), ucr.Reading(base24=base24, module_id=module_id))
        yield "key_a", fragment, call_trial(keys.assuming(alphabet=examples.QWERTY)), wrong
    for table, fragment, changes, wrong in examples.KEYS_AND_VALUES:
        keys = ModuleKeys(Bomb(**examples.BOMB | changes), ucr.Reading())
        yield table, fragment, call_trial(keys), wrong
    for fragment, code, wrong in examples.ORDERS:
        yield "order", fragment, order_trial(ucr.Reading(cipher_code=code, arabic_pages=0)), wrong
    for fragment, text, wrong in examples.GLYPHS:
        yield "glyphs", fragment, call_trial(text), wrong
    for cipher, text, results in examples.UNDOINGS:
        for fragment, wrong in results.items():
            yield f"undoing {type(cipher).__name__}", fragment, call_trial(cipher, text), wrong

    keys = ModuleKeys(Bomb(**examples.SETUP_BOMB), ucr.Reading(**examples.SETUP_READING))
    keys = keys.assuming(**examples.SETUP_KEYS)
    for name, text, results in examples.SETUPS:
        layer = build_layer(keys, name, 1)
        table = f"setup {type(layer.cipher).__name__}"
        for fragment, wrong in results.items():
            yield table, fragment, call_trial(keys, layer, text), wrong

    keys = ModuleKeys(Bomb(**examples.PRESS_BOMB), ucr.Reading(**examples.PRESS_READING))
    keys = keys.assuming(alphabet=examples.QWERTY)
    for fragment, codes, wrong in examples.PRESSES:
        yield "presses", fragment, press_trial(keys, codes.split()), wrong
    for fragment, changes, item, wrong in examples.STAGES:
        yield "stage", fragment, stage_trial(example_stage(**changes), item), wrong


EXAMPLES = list(all_examples())


@pytest.mark.parametrize(
    ("table", "fragment", "trial", "wrong"), EXAMPLES, ids=[": ".join(e[:2]) for e in EXAMPLES]
)
def test_a_slip_gives_the_result_that_its_sentence_describes(table, fragment, trial, wrong):
    [slip] = [slip for sentence, slip in TABLES[table].items() if fragment in sentence]
    assert trial(slip) == wrong


def family_of(sentence):
    return next((family for family in examples.FAMILIES if re.match(family, sentence)), sentence)


@pytest.mark.parametrize("table", TABLES)
def test_every_slip_has_an_example(table):
    fragments = [fragment for name, fragment, _, _ in EXAMPLES if name == table]
    shown = [said for said in TABLES[table] if any(fragment in said for fragment in fragments)]
    assert set(map(family_of, TABLES[table])) - set(map(family_of, shown)) == set()


def ucr_trials(case):
    bomb, reading = puzzle(case)
    keys, solution = ModuleKeys(bomb, reading), ucr.solve(bomb, reading)
    yield "alphabet", alphabet_trial(bomb), keys.alphabet
    for table in KEY_SLIPS:
        yield table, call_trial(keys), getattr(keys, table)
    yield "order", order_trial(reading), [step.layer.name for step in solution.steps]
    yield "glyphs", call_trial(reading.ciphertext), reading.ciphertext
    for layer, text, output in solution.steps:
        kind, plain = type(layer.cipher).__name__, layer.substituted(text)
        yield f"undoing {kind}", call_trial(layer.cipher, plain), layer.cipher.decrypt(plain)
        yield f"setup {kind}", call_trial(keys, layer, text), output
    presses = press_trial(keys, solution.instructions)
    yield "presses", presses, presses(PressProcedure())


def fac_trials(case):
    bomb, stages = run(case)
    tables, last_press = seeded_tables(bomb, case["rule_seed"]), "Left"
    for number, stage in enumerate(stages, 1):
        context = StageContext(bomb, stage, number, tables, last_press, 0)
        context = context._replace(value=context.by_rule(tables.gear[stage.gear_color]))
        yield (
            "stage",
            lambda slip, context=context: stage_items(slip, context),
            stage_items(StageSlip(), context),
        )
        last_press = stage_trial(context, "press")(StageSlip())


@cache
def game_trials():
    """Give each table's trials on cases from the game, each with its right result."""
    # The two later cases have the rarest conditions of the alphabet.
    games = [ucr_trials(case) for case in [*UCR[:110], UCR[185], UCR[528]]]
    games += [fac_trials(case) for case in FAC[:40] if case["rule_seed"] == 1]
    trials = defaultdict(list)
    for cipher in (ciphers.Vigenere("LEMON"), ciphers.RailFence(3)):  # The game has neither.
        trial = call_trial(cipher, cipher.encrypt("ATTACKATDAWN"))
        trials[f"undoing {type(cipher).__name__}"].append((trial, "ATTACKATDAWN"))
    for game in games:
        for table, trial, right in game:
            trials[table].append((trial, right))
    return trials


def changes_a_result(slip, trials):
    for trial, right in trials:
        with suppress(InputError):  # A slip that leads nowhere gives no result to recognise.
            if trial(slip) != right:
                return True
    return False


@pytest.mark.parametrize("table", TABLES)
def test_no_slip_is_idle(table):
    trials = game_trials()[table]
    idle = [said for said, slip in TABLES[table].items() if not changes_a_result(slip, trials)]
    assert idle == []
