"""What a solve looks like when it is done rightly, and when it is done with each known slip."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

from .. import fac, ucr
from ..bomb import Bomb
from ..ciphers import ALPHABET
from ..errors import InputError
from ..fac.gear import five_digits
from ..fac.slips import BY_THE_MANUAL, DIGIT_ITSELF, STAGE_SLIPS, StageContext, StageSlip
from ..fac.solver import seeded_tables
from ..ucr import Reading, Solution, modified_alphabet
from ..ucr.chain import layers_of, undo
from ..ucr.cipher_table import slots
from ..ucr.instructions import Press, as_instructions
from ..ucr.module_keys import KeyKind, ModuleKeys
from ..ucr.slips.alphabet import ALPHABET_SLIPS, PLAIN_THROUGHOUT
from ..ucr.slips.cipher_setup import slips_in_the_cipher
from ..ucr.slips.keys_and_values import KEY_SLIPS
from ..ucr.slips.presses import PRESS_SLIPS, PressProcedure
from ..ucr.slips.screens import GLYPH_SLIPS, ORDER_SLIPS, wrong_orders
from ..ucr.solver import as_solved
from .items import CIPHERS, KEY_KINDS, TOP_SCREEN, Item, Items

_NOT_YOUR_SLIP = "You followed the manual, and the game departs from it here."


class Attempt(NamedTuple):
    sentence: str
    topic: str  # what `catalogue.steps.lesson_on` takes
    items: Items
    followed_manual: bool = False
    cause: str = ""  # for a hint, if `sentence` does not begin with "You"


def _press_items(presses: Sequence[Press]) -> Items:
    return {Item("presses", at): press.to_dict() for at, press in enumerate(presses)}


def _text_items(steps: Sequence[tuple[str, str]], finished: bool) -> Items:
    items: Items = {
        Item("steps", at): {"cipher": name, "output": text} for at, (name, text) in enumerate(steps)
    }
    return items | (
        dict.fromkeys((Item("plaintext"), Item("instructions")), steps[-1][1]) if finished else {}
    )


def _screen_items(reading: Reading) -> Items:
    items: Items = {TOP_SCREEN: reading.ciphertext} if reading.ciphertext else {}
    with suppress(InputError):
        items[CIPHERS] = [name for _, name in slots(reading)]
    return items


def items_of(solution: Solution) -> Items:
    record = solution.to_dict()
    steps = [(step.layer.name, step.output) for step in solution.steps]
    key_items = {Item(kind): record[kind] for kind in KEY_KINDS if record[kind] is not None}
    presses = _press_items([turn.press for turn in solution.turns])
    texts = _text_items(steps, solution.plaintext is not None)
    return key_items | _screen_items(as_solved(solution)) | texts | presses


def carried_on(keys: ModuleKeys, done: Sequence[tuple[str, str]] = ()) -> Items:
    """The rest of a solve, without further slips, from these keys and the steps already done."""
    items: Items = {}
    for kind in KEY_KINDS:
        if kind != "conditions_met":
            with suppress(InputError):
                items[Item(kind)] = getattr(keys, kind)
    items |= _screen_items(keys.reading)
    steps = list(done)
    with suppress(InputError):
        text = steps[-1][1] if steps else keys.reading.ciphertext or ""
        for step in undo(islice(layers_of(keys), len(done), None), text):
            steps.append((step.layer.name, step.output))
        items |= _text_items(steps, True)
        if codes := as_instructions(steps[-1][1]):
            items |= _press_items(PressProcedure().presses(keys, codes))
    return items | _text_items(steps, False)


def ucr_attempts(keys: ModuleKeys, right: Solution) -> Iterator[Attempt]:
    met = {Item("conditions_met"): right.alphabet.conditions_met}
    usual = met | carried_on(keys)  # The manual's method, which the Columnar fault defeats.
    if usual.get(Item("plaintext")) != right.plaintext:
        fault = "The game wrote two equal Columnar columns one after the other."
        yield Attempt(f"{_NOT_YOUR_SLIP} {fault}", "Columnar", usual, True)
    by_manual = met | carried_on(ModuleKeys(keys.bomb, keys.reading, "manual"))
    if by_manual != usual:
        differences = " ".join(
            d.sentence for d in right.differences if d.where in ("alphabet", "Alberti")
        )
        topic = (
            "Alberti"
            if modified_alphabet(keys.bomb, "manual").value == keys.alphabet
            else "alphabet"
        )
        yield Attempt(f"{_NOT_YOUR_SLIP} {differences}", topic, by_manual, True)

    for sentence, alphabet_slip in ALPHABET_SLIPS.values():
        wrong = alphabet_slip(keys.bomb)
        items = carried_on(keys.assuming(alphabet=wrong.value))
        yield Attempt(sentence, "alphabet", items | {Item("conditions_met"): wrong.conditions_met})
        # A learner may check the alphabet before going down the table.
        for change, true in zip(wrong.changes[:2], right.alphabet.changes, strict=False):
            if change.number is None and change.letters != true.letters:
                yield Attempt(sentence, "alphabet", {Item("alphabet"): change.letters})
    yield Attempt(PLAIN_THROUGHOUT, "alphabet", met | carried_on(keys.assuming(alphabet=ALPHABET)))
    for item, key_slips in KEY_SLIPS.items():
        for sentence, key_slip in key_slips.values():
            with suppress(InputError):
                yield Attempt(
                    sentence, item, met | carried_on(keys.assuming(**{item: key_slip(keys)}))
                )
    for sentence, order_slip in ORDER_SLIPS.values() if right.steps else ():
        misread = order_slip(keys.reading)
        yield Attempt(sentence, "screen", met | carried_on(replace(keys, reading=misread)))
    for sentence, glyph_slip in GLYPH_SLIPS.values() if right.steps else ():
        misread = replace(keys.reading, ciphertext=glyph_slip(keys.reading.ciphertext or ""))
        yield Attempt(sentence, "pigpen", met | carried_on(replace(keys, reading=misread)))
    done = [(step.layer.name, step.output) for step in right.steps]
    for at, step in enumerate(right.steps):
        name = step.layer.name
        for sentence, output in slips_in_the_cipher(step.layer, step.text, keys).items():
            yield Attempt(
                f"In {name}: {sentence}",
                name,
                met | carried_on(keys, [*done[:at], (name, output)]),
                cause=f"{sentence.removesuffix('.')} (cipher {at + 1}, {name}).",
            )
    before_presses = {
        item: value for item, value in items_of(right).items() if item.kind != "presses"
    }
    for sentence, procedure in PRESS_SLIPS.values() if right.instructions else ():
        with suppress(InputError):
            yield Attempt(
                sentence,
                "presses",
                before_presses | _press_items(procedure.presses(keys, right.instructions or ())),
            )


def key_attempts(keys: ModuleKeys, right: Solution, kind: KeyKind) -> Iterator[Attempt]:
    """Give just the slips that show in one key or value, without carrying them through the ciphers."""
    known = {item: value for item, value in items_of(right).items() if item.kind in KEY_KINDS}
    for sentence, key_slip in KEY_SLIPS[kind].values():
        with suppress(InputError):
            yield Attempt(sentence, kind, known | {Item(kind): key_slip(keys)})


def chain_attempts(right: Solution) -> Iterator[Attempt]:
    """Give the solves in which a cipher was skipped, undone twice or taken out of order."""
    layers, names = [step.layer for step in right.steps], [step.layer.name for step in right.steps]
    before = {item: value for item, value in items_of(right).items() if item.kind != "presses"}
    for sentence, order in wrong_orders(names) if right.plaintext else ():
        with suppress(InputError):
            top = right.steps[0].text
            done = [(s.layer.name, s.output) for s in undo([layers[at] for at in order], top)]
            # The lines may be numbered as they were written, or by the ciphers that they are for.
            texts = [top, *(text for _, text in done)]
            by_cipher = [
                (name, texts[sum(place <= at for place in order)]) for at, name in enumerate(names)
            ]
            as_written = [*done[: len(names) - 1], (names[-1], texts[-1])]
            listed = {CIPHERS: [names[at] for at in order]}
            if len(order) == len(names):
                yield Attempt(sentence, "screen", before | listed | _text_items(done, True))
                continue
            for lines, ciphers in product((by_cipher, as_written), (listed, {})):
                yield Attempt(sentence, "screen", before | ciphers | _text_items(lines, True))


def stage_items(slip: StageSlip, context: StageContext) -> Items:
    """Give all that a learner writes down for a stage, if they work it in this way."""
    work = slip.steps.work(context.stage, slip.value(context), context.tables)
    return {
        Item("omitted"): work.omitted,
        Item("five_digits"): work.five_digits,
        Item("modifiers"): "".join(map(str, work.modifiers)),
        Item("target"): work.target,
        **{Item("results", figure): digits for figure, digits in work.results.items()},
        Item("figure"): set(work.fits),
        Item("press"): slip.press(work.fits, context.last_press),
    }


def fac_attempts(context: StageContext) -> Iterator[Attempt]:
    difference = "For a count of 10 or more the game wraps the whole count, not its last digit."
    yield Attempt(
        f"{_NOT_YOUR_SLIP} {difference}", "gear", stage_items(BY_THE_MANUAL, context), True
    )
    right, display = stage_items(StageSlip(), context), context.stage.display
    omitted, five = Item("omitted"), Item("five_digits")
    yield Attempt(DIGIT_ITSELF, "gear", right | {omitted: int(display[right[omitted] - 1])})
    for topic, procedures in STAGE_SLIPS.items():
        for sentence, procedure in procedures.values():
            with suppress(InputError):
                items = stage_items(procedure, context)
                yield Attempt(sentence, topic, items)
                # Someone who miscounts may write down the position that they really struck out.
                if items[omitted] == right[omitted] and topic == "gear":
                    for position in range(1, 7):
                        if five_digits(display, position) == items[five] != right[five]:
                            yield Attempt(sentence, topic, items | {omitted: position})


def pitfalls_in_solve(kind: str, keys: ModuleKeys, solution: ucr.Solution) -> Iterator[str]:
    """Try just the slips of that item's own rule, without carrying on to the end of the solve."""
    for sentence, alphabet_slip in ALPHABET_SLIPS.values() if kind == "alphabet" else ():
        if alphabet_slip(keys.bomb).value != keys.alphabet:
            yield sentence
    key_slips = next((slips for key, slips in KEY_SLIPS.items() if key == kind), {})
    for sentence, key_slip in key_slips.values():
        with suppress(InputError):
            if key_slip(keys) != getattr(keys, kind):
                yield sentence
    buttons = [turn.press.button for turn in solution.turns]
    for sentence, procedure in PRESS_SLIPS.values() if kind == "presses" else ():
        with suppress(InputError):
            if [p.button for p in procedure.presses(keys, solution.instructions or ())] != buttons:
                yield sentence


def pitfalls_in_stage(
    kind: str,
    stated: Collection[str],
    bomb: Bomb,
    solution: fac.StageSolution,
    rule_seed: int | None,
) -> Iterator[str]:
    """Leave out any slip in an item that the question states, since it cannot be made."""
    if solution.gear_value is None or not (stage := solution.stage):
        return
    tables, last_press = seeded_tables(bomb, rule_seed), solution.last_press or "Left"
    context = StageContext(bomb, stage, solution.number, tables, last_press, solution.gear_value)
    right = stage_items(StageSlip(), context)
    for attempt in fac_attempts(context):
        spoilt = {
            item.kind for item, value in right.items() if attempt.items.get(item, value) != value
        }
        if kind in spoilt and spoilt.isdisjoint(stated):
            yield attempt.cause or attempt.sentence
