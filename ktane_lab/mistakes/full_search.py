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
from .items import CIPHERS, KEY_KINDS, TOP_SCREEN, VALUES, Item, Items
from .narrowing import first_spoilt
from .tracing import FEW, Cells, keys_of, line, lines_of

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
    top_screen: str
    ciphers: list[str]
    lines: list[str]  # the text after each of them


def _trial(
    sentence: str, topic: str | None, keys: ModuleKeys, layers: Sequence[Layer], top_screen: str
) -> _Trial:
    lines = []
    with suppress(InputError):
        for step in undo(layers, top_screen):
            lines.append(step.output)
    return _Trial(sentence, topic, keys, top_screen, [layer.name for layer in layers], lines)


def _miscopied(keys: ModuleKeys, right: Solution, among: Collection[Item]) -> Iterator[_Trial]:
    known = {item.kind: value for item, value in items_of(right).items() if item.kind in KEY_KINDS}
    del known["conditions_met"]
    for sentence, (kind, wrong_keys) in MISCOPIES.items():
        for wrong in dict.fromkeys(wrong_keys(keys)) if Item(kind) in among else ():
            with suppress(InputError):
                tried = keys.assuming(**{**known, kind: wrong})
                layers = [build_layer(tried, s.layer.name, s.layer.slot) for s in right.steps]
                yield _trial(sentence, kind, tried, layers, keys.reading.ciphertext or "")


def _misread(keys: ModuleKeys) -> Iterator[_Trial]:
    for tried, layers, guess in trials(keys):
        top_screen = guess.fields.get("ciphertext", keys.reading.ciphertext) or ""
        if guess.fields:
            part, topic = guess.check, next(map(_OWN_LESSON.get, guess.fields))
        else:
            differing = (f for f in _EDGEWORK if getattr(keys.bomb, f) != getattr(tried.bomb, f))
            part, topic = f"the {_EDGEWORK[next(differing)]}", None
        yield _trial(f"You misread {part}.", topic, tried, layers, top_screen)


# Those of the last puzzle, since a learner comes back to it with the answer to each question.
_kept: dict[ModuleKeys, list[_Trial]] = {}


def _all_trials(keys: ModuleKeys, right: Solution) -> Searching[list[_Trial]]:
    if keys not in _kept:
        used = {key for step in right.steps for key in keys_of(step.layer.name, keys)}
        made = []
        for trial in chain(_miscopied(keys, right, used - {*VALUES}), _misread(keys)):
            yield
            made.append(trial)
        _kept.clear()
        _kept[keys] = made
    return _kept[keys]


def is_believable(attempt: Attempt, top_screen: str, cells: Sequence[Cells]) -> bool:
    """Among so many trials, one would change any letter, so a slip of the pen is likelier."""
    if not cells:
        return True
    counts = [len(each.places) for each in cells]
    if attempt.items[TOP_SCREEN] == top_screen:
        return counts[-1] > FEW
    if cells[0].item == TOP_SCREEN and all(counts[0] < count for count in counts[1:]):
        return True
    pairs = zip(attempt.items[TOP_SCREEN], top_screen, strict=True)
    misread = [pair for pair in pairs if len(set(pair)) > 1]
    return len(misread) == 1 and resemblance(*misread[0])[0] < 1


def searched_attempts(
    keys: ModuleKeys,
    solution: Solution,
    step: Item,
    given: Items,
    feeding: Collection[Item],
    only_values: bool,
) -> Searching[list[Attempt]]:
    """Give the trials that would make the learner's wrong `step`, which `feeding` feeds."""
    right, lines = items_of(solution), lines_of(given, len(solution.steps))
    at = next((at for at in lines if line(at) == step), None)
    if at is not None and len(lines[at]) != len(keys.reading.ciphertext or ""):
        return []  # No trial changes the length, and the line may be only half typed.

    def makes_it(trial: _Trial) -> bool:
        if at is not None:
            return [trial.top_screen, *trial.lines][at + 1 : at + 2] == [lines[at]]
        if step == CIPHERS:
            return bool(trial.ciphers == given[step])
        # That a key is wrong says nothing to a learner who has just given that key.
        is_a_key = step.kind in KEY_KINDS and trial.topic not in KEY_KINDS
        return is_a_key and getattr(trial.keys, step.kind, None) == given[step]

    tried = []
    for trial in _miscopied(keys, solution, [value for value in VALUES if value in feeding]):
        yield
        tried.append(trial)
    if not only_values:
        tried += yield from _all_trials(keys, solution)
    found = []
    for trial in tried:
        with suppress(InputError):
            if makes_it(trial):
                yield
                reading = replace(trial.keys.reading, ciphertext=trial.top_screen)
                items = carried_on(replace(trial.keys, reading=reading))
                if first := first_spoilt(items, right, feeding):
                    spoilt = right[first]["cipher"] if first.kind == "steps" else first.kind
                    found.append(Attempt(trial.sentence, trial.topic or spoilt, items))
    return found
