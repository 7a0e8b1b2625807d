"""Boxes for what a player has on paper when they come to undo one of the module's ciphers."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from ... import parsing
from ...bomb import Bomb
from ...catalogue.steps import IN_THE_GAME
from ...ciphers.text import read_alphabet, read_keyword
from ...course import BOMB, READING
from ...errors import InputError
from ...ucr.chain import Layer, layers_of, undo
from ...ucr.cipher_table import MODULE_CIPHERS
from ...ucr.module_keys import ModuleKeys
from ...ucr.reading import READERS, read_substitution
from ...ui.panel import Box, choice_box, read_all, short_text, text_box, width_for

_COURSE = ModuleKeys(BOMB, READING)
_MOST_COUNTED = 99

# The three Playfairs differ only in their key. The last stays, and the course's puzzle uses it.
STEP_OF_CIPHER = {step.cipher: step.id for step in IN_THE_GAME.values() if step.cipher}

Change = Callable[[ModuleKeys, Any], ModuleKeys]


class _Item(NamedTuple):
    label: str
    start: object
    reader: parsing.Reader
    change: Change  # puts the value that was typed in place of the course's
    options: tuple[str, ...] = ()


def _given(label: str, name: str, reader: parsing.Reader) -> _Item:
    return _Item(
        label, getattr(_COURSE, name), reader, lambda keys, value: keys.assuming(**{name: value})
    )


def _read_off(label: str, name: str, start: object, *options: str) -> _Item:
    def read(field: str, typed: object) -> object:
        if (value := READERS[name](field, typed)) is None:
            raise InputError(field, "fill this in")
        return value

    def change(keys: ModuleKeys, value: object) -> ModuleKeys:
        fields: dict[str, Any] = {"pigpen12": None, name: value}
        return replace(keys, reading=replace(keys.reading, **fields))

    return _Item(label, start, read, change, options)


def _with_bomb(keys: ModuleKeys, **edgework: Any) -> ModuleKeys:
    bomb: Bomb = replace(keys.bomb, **edgework)
    return replace(keys, bomb=bomb)


def _value(field: str, typed: object) -> int:
    return parsing.whole_number(field, typed, -(10**6), 10**6)


def _count(field: str, typed: object) -> int:
    return parsing.whole_number(field, typed, 0, _MOST_COUNTED)


def _items(stand_ins: str) -> dict[str, _Item]:
    ring = ", ".join(_COURSE.ring("the course").values())
    return {
        "alphabet": _given("Modified alphabet", "alphabet", read_alphabet),
        "value_a": _given("Value A", "value_a", _value),
        "value_x": _given("Value X", "value_x", _value),
        "key": _given("Key A, B or C", "key_c", read_keyword),
        "key_a": _given("Key A", "key_a", read_keyword),
        "key_b": _given("Key B", "key_b", read_keyword),
        "key_c": _given("Key C", "key_c", read_keyword),
        "word": _read_off("Six-letter word", "word", READING.word),
        "digits": _read_off("Digits on page 3", "digits", READING.digits),
        "word_search": _read_off("Word Search word", "word_search", READING.word_search),
        "pigpen12": _read_off("12 Pigpen letters", "pigpen12", READING.pigpen12),
        "pigpen_first_two": _read_off(
            "First 2 Pigpen letters", "pigpen_first_two", str(READING.pigpen12)[:2]
        ),
        "buttons": _read_off("Clockwise from NW", "buttons", ring),
        "pigpen_on_top": _read_off(
            "Pigpen line is at the", "pigpen_on_top",
            "top" if READING.pigpen_on_top else "middle", "top", "middle",
        ),
        "digits_left_of_word": _read_off(
            "Digits are on the", "digits_left_of_word",
            "left" if READING.digits_left_of_word else "right", "left", "right",
        ),
        "serial": _Item(
            "Serial number", BOMB.serial, parsing.text,
            lambda keys, serial: _with_bomb(keys, serial=serial),
        ),
        "holders": _Item(
            "Battery holders", BOMB.holders, _count,
            lambda keys, count: _with_bomb(keys, batteries=count, holders=count),
        ),
        "ports": _Item(
            "Number of ports", len(BOMB.ports), _count,
            lambda keys, count: _with_bomb(keys, plates=[["Serial"]] * count),
        ),
        "substitutions": _Item("Page 4 string", stand_ins, read_substitution, lambda keys, _: keys),
    }  # fmt: skip


def _box(name: str, item: _Item) -> Box:
    if item.options:
        entry = choice_box(name, item.label, item.options).entry
        entry.value = item.start
        return Box(name, entry, item.reader)
    return text_box(
        name,
        item.label,
        item.start,
        lambda field, typed: item.reader(field, short_text(field, typed)),
        width=width_for(item.start),
    )


def _sample(name: str) -> tuple[str, str | None]:
    """Give a text for this cipher to undo, and its page 4 string.

    A cipher that the course's puzzle does not use gets the puzzle's instructions, encrypted.
    """
    steps = list(undo(layers_of(_COURSE), str(READING.ciphertext)))
    for step in steps:
        if step.layer.name == name:
            return step.text, step.layer.substitution
    layer = Layer(name, MODULE_CIPHERS[name].keyed(_COURSE), None, steps[0].layer.substitution)
    return layer.encrypt(steps[-1].output)


class ModuleBoxes:
    """One cipher's boxes, filled in from the course's bomb."""

    def __init__(self, cipher: str) -> None:
        self._cipher, self._name = cipher, STEP_OF_CIPHER[cipher]
        self.sample_text, stand_ins = _sample(self._name)
        self._items = _items(stand_ins or "")
        self.boxes = {
            name: _box(f"module_{name}", self._items[name])
            for name in MODULE_CIPHERS[self._name].on_paper
        }

    def layer(self, text: str) -> Layer:
        """Key the cipher from the boxes, and check that it has the stand-ins that `text` needs."""
        typed, keys = read_all(self.boxes), _COURSE
        try:
            for name, value in typed.items():
                keys = self._items[name].change(keys, value)
            cipher = MODULE_CIPHERS[self._name].keyed(keys)
            layer = Layer(self._cipher, cipher, substitution=typed.get("substitutions"))
            layer.substituted(text)
        except InputError as error:
            # Affine blames the cipher code for an impossible X, and here there is no code.
            at_fault = "value_x" if error.field == "cipher_code" else error.field
            raise InputError(f"module_{at_fault}", error.cause) from error
        return layer
