"""A learner's working, read into a flat row of named items that can be compared."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from .. import parsing
from ..ciphers import ALPHABET
from ..errors import InputError, quoted
from ..fac import FIGURES
from ..fac.stage import read_digits
from ..ucr.instructions import SLOTS, Press
from ..ucr.ring import read_button
from . import replies
from .items import Item, ItemKind, Items, StageKind


def _letters(field: str, value: object) -> str:
    return parsing.symbols(field, value, ALPHABET, "letters")


def _ciphers(field: str, value: object) -> list[str]:
    typed = ", ".join(map(str, value)) if isinstance(value, list | tuple) else value
    return replies.read_ciphers(field, typed)


def _five_digits(field: str, value: object) -> str:
    """Six are let through, because leaving nothing out is a known slip."""
    run = replies.read_digit_run(field, value) if isinstance(value, str) else value
    return read_digits(field, run, 6 if isinstance(run, str) and len(run) == 6 else 5)


def _three_digits(field: str, value: object) -> str:
    run = replies.read_digit_run(field, value) if isinstance(value, str) else value
    return read_digits(field, run, 3)


def _sums(field: str, value: object) -> object:
    """Each figure's three digits, from a dictionary or from words such as "A 694, D 023"."""
    if not isinstance(value, str):
        return value
    words = parsing.text(field, value).upper().replace("FIGURE", " ")
    before, *parts = re.split(r"([A-Z]+)", words)
    if parsing.bare_name(before):
        raise InputError(field, f"{quoted(value)}: put each figure first, as in A 694, D 023")
    pairs = [pair for pair in zip(parts[::2], parts[1::2], strict=True) if pair[0] != "AND"]
    sums = {figure: re.sub(r"[:=]", "", digits).strip(",; ") for figure, digits in pairs}
    if len(sums) < len(pairs) or not all(sums.values()):
        raise InputError(field, f"{quoted(value)}: give each figure once, as in A 694, D 023")
    return sums


_BEFORE_UNDOING: dict[ItemKind, parsing.Reader] = {
    "alphabet": _letters,
    "conditions_met": replies.read_number_set,
    "key_a": _letters,
    "key_b": _letters,
    "key_c": _letters,
    "value_x": replies.read_number,
    "value_a": replies.read_number,
    "ciphertext": _letters,
    "ciphers": _ciphers,
}
_AFTERWARDS: tuple[ItemKind, ...] = ("steps", "plaintext", "instructions", "presses")

_STEP: dict[str, parsing.Reader] = {
    "cipher": replies.read_cipher,
    "output": _letters,
}

_STAGE: dict[StageKind, parsing.Reader] = {
    "omitted": replies.read_number,
    "five_digits": _five_digits,
    "modifiers": _three_digits,
    "target": _three_digits,
    "results": _sums,
    "figure": replies.read_figure,
    "press": replies.read_nixie,
}


def _read(
    work: object,
    readers: Mapping[parsing.Word, parsing.Reader],
    field: str = "",
    also: Sequence[str] = (),
) -> dict[parsing.Word, Any]:
    if not isinstance(work, Mapping):
        raise InputError(field or "work", f"expected a dictionary, not {quoted(work)}")
    for name in work:
        if name not in (*readers, *also):
            raise InputError(
                field or "work", f"{quoted(name)} is not one of {', '.join([*readers, *also])}"
            )
    return {
        name: read(field or name, work[name])
        for name, read in readers.items()
        if not parsing.is_blank(work.get(name))
    }


def _entries(field: str, value: object, most: int) -> list[Any]:
    if value is None:
        return []
    if isinstance(value, str) or not isinstance(value, Sequence) or len(value) > most:
        raise InputError(field, f"expected a list of up to {most}, with None for any left out")
    return list(value)


def _read_press(field: str, value: object) -> dict[str, Any]:
    """From a dictionary, or from words such as "Outer on 7", "Inner matching", "Inner page 3"."""
    if isinstance(value, Press):
        value = value.to_dict()
    if isinstance(value, Mapping):
        given = _read(
            value,
            {
                "button": read_button,
                "seconds": replies.read_number_set,
                "page": parsing.whole_number,
            },
            field,
        )
        return {name: None for name in ("seconds", "page") if name in value} | given
    return replies.read_timed_press(field, value)


def read_ucr_work(work: object, names: Sequence[str]) -> list[Items]:
    """Each way to take the work, in solving order. `names` are the right ciphers.

    There are two when a short list of steps could be the first ones or later ones.
    """
    if isinstance(work, str):
        work = {"plaintext": work}
    found = _read(work, _BEFORE_UNDOING, also=_AFTERWARDS)
    keys = {Item(kind): value for kind, value in found.items()}
    assert isinstance(work, Mapping)
    steps = [
        _read(
            step if isinstance(step, Mapping) else {"output": step}, _STEP, str(Item("steps", at))
        )
        for at, step in enumerate(_entries("steps", work.get("steps"), len(names)))
    ]
    ending: Items = {
        item: text
        for item in (Item("plaintext"), Item("instructions"))
        if work.get(item.kind) is not None and (text := _letters(item.kind, work[item.kind]))
    }
    presses = work.get("presses")
    if isinstance(presses, str):
        presses = replies.split_presses("presses", presses)
    for at, press in enumerate(_entries("presses", presses, SLOTS)):
        if not parsing.is_blank(press):
            item = Item("presses", at)
            ending[item] = _read_press(str(item), press)

    placings = [list(range(len(steps)))]
    if 0 < len(steps) < len(names):
        by_name = [names.index(step["cipher"]) for step in steps if step.get("cipher") in names]
        if len(by_name) == len(steps) and by_name == sorted(set(by_name)):
            placings.insert(0, by_name)
        elif len(steps) == 1 and "cipher" not in steps[0]:
            placings.append([len(names) - 1])
    return [
        keys
        | {Item("steps", at): step for at, step in zip(places, steps, strict=True) if step}
        | ending
        for places in placings
    ]


def read_fac_work(work: object) -> Items:
    flat: Items = {}
    for name, value in _read(work, _STAGE).items():
        if name == "results":
            sums = _read(value, dict.fromkeys(FIGURES, _STAGE["target"]), name)
            flat |= {Item("results", figure): digits for figure, digits in sums.items()}
        else:
            flat[Item(name)] = value
    return flat


def agrees(given: object, known: object) -> bool:
    """Whether an item matches, as far as the learner has filled it in."""
    if isinstance(given, dict) and isinstance(known, dict):
        on_time = "second" not in given or given["second"] in (known["seconds"] or range(60))
        return on_time and all(
            known[part] == value for part, value in given.items() if part != "second"
        )
    return given in known if isinstance(known, set) else given == known
