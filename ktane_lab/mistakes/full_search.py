"""The full search: one miscopied key, or one of the misreadings that repair tries."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from ..errors import InputError
from ..searching import Searching
from ..ucr import Solution
from ..ucr.chain import Layer, build_layer, undo
from ..ucr.module_keys import ModuleKeys
from ..ucr.pigpen import resemblance
from ..ucr.repairing import trials
from ..ucr.slips.keys_and_values import MISCOPIES
from .attempts import Attempt, carried_on, items_of
from .items import CIPHERS, KEY_KINDS, TOP_SCREEN, Item, Items
from .narrowing import first_spoilt
from .tracing import FEW, Cells, line, lines_of

_EDGEWORK = {
    "serial": "serial number",
    "batteries": "batteries",
    "holders": "battery holders",
    "lit": "indicators",
    "unlit": "indicators",
    "plates": "port plates",
    "modules": "modules",
    "module_count": "number of modules",
    "month": "month",
    "weekday": "weekday",
}

_OWN_LESSON = {"ciphertext": "pigpen", "cipher_code": "screen", "arabic_pages": "screen"}


class _Trial(NamedTuple):
    sentence: str
    topic: str | None  # None if it has the lesson of whatever it spoils first
    keys: ModuleKeys
    layers: Sequence[Layer]
    top_screen: str


def _miscopied(keys: ModuleKeys, right: Solution, feeding: Collection[Item]) -> Iterator[_Trial]:
    known = {item.kind: value for item, value in items_of(right).items() if item.kind in KEY_KINDS}
    del known["conditions_met"]
    for sentence, (kind, wrong_keys) in MISCOPIES.items():
        for wrong in dict.fromkeys(wrong_keys(keys)) if Item(kind) in feeding else ():
            with suppress(InputError):
                tried = keys.assuming(**{**known, kind: wrong})
                layers = [build_layer(tried, s.layer.name, s.layer.slot) for s in right.steps]
                yield _Trial(sentence, kind, tried, layers, keys.reading.ciphertext or "")


def _misread(keys: ModuleKeys) -> Iterator[_Trial]:
    for tried, layers, guess in trials(keys):
        top_screen = guess.fields.get("ciphertext", keys.reading.ciphertext) or ""
        if guess.fields:
            part, topic = guess.check, next(map(_OWN_LESSON.get, guess.fields))
        else:
            differing = (f for f in _EDGEWORK if getattr(keys.bomb, f) != getattr(tried.bomb, f))
            part, topic = f"the {_EDGEWORK[next(differing)]}", None
        yield _Trial(f"You misread {part}.", topic, tried, layers, top_screen)


def _believable(trial: _Trial, top_screen: str, cells: Sequence[Cells]) -> bool:
    """Among so many trials, one would change any letter, so a slip of the pen is likelier."""
    if not cells:
        return True
    counts = [len(each.places) for each in cells]
    if trial.top_screen == top_screen:
        return counts[-1] > FEW
    if cells[0].item == TOP_SCREEN and all(counts[0] < count for count in counts[1:]):
        return True
    misread = [
        pair for pair in zip(trial.top_screen, top_screen, strict=True) if len(set(pair)) > 1
    ]
    return len(misread) == 1 and resemblance(*misread[0])[0] < 1


def misread_attempts(
    keys: ModuleKeys,
    solution: Solution,
    step: Item,
    given: Items,
    feeding: Collection[Item],
    cells: Sequence[Cells],
) -> Searching[list[Attempt]]:
    """Give the trials that would make the learner's wrong `step`, which `feeding` feeds."""
    right, lines = items_of(solution), lines_of(given, len(solution.steps))
    at = next((at for at in lines if line(at) == step), None)
    if at is not None and len(lines[at]) != len(keys.reading.ciphertext or ""):
        return []  # No trial changes the length, and the line may be only half typed.

    def makes_it(trial: _Trial) -> bool:
        if at is not None:
            steps = undo(trial.layers[: at + 1], trial.top_screen)
            return [trial.top_screen, *(done.output for done in steps)][-1] == lines[at]
        if step == CIPHERS:
            return bool([layer.name for layer in trial.layers] == given[step])
        return step.kind not in KEY_KINDS or getattr(trial.keys, step.kind, None) == given[step]

    # That a key is wrong says nothing to a learner who has just given that key.
    miscopied = _miscopied(keys, solution, feeding) if step.kind == "steps" else ()
    found = []
    for trial in chain(miscopied, _misread(keys)):
        yield
        with suppress(InputError):
            if _believable(trial, keys.reading.ciphertext or "", cells) and makes_it(trial):
                reading = replace(trial.keys.reading, ciphertext=trial.top_screen)
                items = carried_on(replace(trial.keys, reading=reading))
                if first := first_spoilt(items, right, feeding):
                    spoilt = right[first]["cipher"] if first.kind == "steps" else first.kind
                    found.append(Attempt(trial.sentence, trial.topic or spoilt, items))
    return found
