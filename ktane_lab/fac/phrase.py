"""A whole stage in one phrase, as a defuser says it."""

import re
from collections.abc import Iterable
from itertools import pairwise, permutations
from typing import Any

from .. import parsing
from ..errors import InputError, quoted

COLOURS = ("Red", "Orange", "Yellow", "Green", "Cyan", "Blue", "Purple", "White")

_FIELD = "stage"
_HOW = (
    "say the display, the cylinders, the nixies and the gear, "
    "as in '482650 orange green cyan 4 9 4 red'"
)
_INITIALS = {colour[0] for colour in COLOURS}
_LABELS = {
    "display": "displays?|screen",
    "cylinders": "cylinders?|cyls?",
    "nixies": "nixies?|nixy|nix|tubes?",
    "gear": "gears?|cog|led",
    "target": "target",
    "left": "left",
    "middle": "middle|cent(re|er)",
    "right": "right",
}
_FILLER = re.compile(
    "a|an|and|are|is|it|its|s|the|then|with|on|shows?|reads?|colou?rs?|digits?|numbers?"
)

# The parts in their usual order, as patterns for a phrase that `_tidied` has been through.
_PARTS = {
    "display": r"(display )?(?P<display>\d( ?\d){5}) (display )?",
    "cylinders": r"(cylinders |left )*(?P<cylinders>[A-Z] ?(middle (cylinders )?)?[A-Z] ?"
    r"(right (cylinders )?)?[A-Z]) (cylinders )?",
    "nixies": r"(nixies |left |target )*(?P<nixies>\d (right (nixies )?)?\d |\d\d |\d\d(?=\d ))"
    r"(nixies )?",
    "gear_digit": r"(gear )?(?P<gear_digit>\d) (gear )?",
    "gear_color": r"(gear )?(?P<gear_color>[A-Z]) (gear )?",
}

_RIGHT_NIXIE_FIRST = r"(?:nixies )?right (?:nixies )?(\d) (?:, )?(?:nixies )?left (?:nixies )?(\d) "

_BEGUN = r"\d{0,6}|\d{6}[A-Z]{1,3}|\d{6}[A-Z]{3}\d{1,3}"

_Fields = dict[str, Any]


def read_phrase(phrase: object) -> _Fields:
    """Give the fields of the stage that a phrase describes, or ask if it could be two."""
    with_pauses = _tidied(phrase)
    digits, colours = (len(re.findall(kind, with_pauses)) for kind in (r"\d", "[A-Z]"))
    if (digits, colours) != (9, 4):
        raise InputError(
            _FIELD, f"a stage has 9 digits and 4 colours, not {digits} and {colours}; {_HOW}"
        )
    run_on = with_pauses.replace(", ", "")
    usual, every = [tuple(_PARTS)], list(permutations(_PARTS))
    # A comma usually ends a part, but some people put one after every word.
    found = (
        _readings(with_pauses, usual)
        or _distinct(_readings(run_on, usual) + _readings(with_pauses, every))
        or _readings(run_on, every)
    )
    if not found:
        raise InputError(_FIELD, f"the parts of {quoted(phrase)} cannot be told apart; {_HOW}")
    if len(found) > 1:
        either = "' or '".join(map(_labelled, found[:2]))
        raise InputError(_FIELD, f"this could be '{either}'; label the parts in that way")
    return found[0]


def parts_so_far(phrase: str) -> dict[str, str]:
    """Name each part of a phrase that is still being typed, with its value once it is whole.

    >>> parts_so_far("482650 og")
    {'display': '482650', 'cylinders': '', 'nixies': '', 'gear digit': '', 'gear colour': ''}
    """
    try:
        fields = read_phrase(phrase)
    except InputError:
        fields = _in_the_usual_order(phrase)
    colours = {colour[0]: colour for colour in COLOURS}
    return {
        part.replace("_color", " colour").replace("_", " "): (
            " ".join(map(colours.__getitem__, value)) if value.isalpha() else value
        )
        for part, value in fields.items()
    }


def _in_the_usual_order(phrase: str) -> _Fields:
    try:
        tidy = _tidied(phrase)
    except InputError:  # Its last word may be half typed.
        tidy = _tidied(re.sub(r"[^\W\d_]+$", "", phrase))
    signs = re.sub("[a-z ,]", "", tidy)
    # Labels may give the parts in any order, so then nothing is known until the end.
    if re.search("[a-z]", tidy) or not re.fullmatch(_BEGUN, signs):
        raise InputError(_FIELD, f"the parts of {quoted(phrase)} cannot be told apart yet")
    spans = zip(_PARTS, pairwise((0, 6, 9, 11, 12, 13)), strict=True)
    return {part: signs[start:end] if len(signs) >= end else "" for part, (start, end) in spans}


def _tidied(phrase: object) -> str:
    """Digits, colours as capital initials, labels and commas, each followed by a space."""
    said = parsing.in_figures(parsing.text(_FIELD, phrase))
    said = re.sub(r"^stage \d{1,3}\s*[:,.]", "", said)
    said = parsing.with_repeats(said, 3)
    words = re.findall(r"\d+|[^\W\d_]+|[,;/|\n]", said)
    tidied = [_tidy_word(word) for word in words if not _FILLER.fullmatch(word)]
    # "Cog" is the gear, unless the cylinders' colours are lacking: then it is their initials.
    if "cog" in words and len(re.findall("[A-Z]", "".join(tidied))) < 3:
        return _tidied(re.sub(r"(?<![a-z])cog(?![a-z])", " c o g ", said, count=1))
    tidy = "".join(f"{word} " for word in tidied)
    tidy = re.sub("(, )+", ", ", tidy).removeprefix(", ")
    return re.sub(_RIGHT_NIXIE_FIRST, r"nixies \2 \1 ", tidy)


def _tidy_word(word: str) -> str:
    if not word.isalpha():
        return word if word.isdecimal() else ","
    for label, spellings in _LABELS.items():
        if re.fullmatch(spellings, word):
            return label
    if set(word.upper()) <= _INITIALS and len(word) in (1, 3):
        return word.upper()
    if set(word.upper()) <= _INITIALS and not any(c.lower().startswith(word) for c in COLOURS):
        raise InputError(_FIELD, f"{quoted(word)} is {len(word)} colours' initials; expected 3")
    return parsing.choice(_FIELD, word, COLOURS)[0]


def _readings(tidy: str, orders: Iterable[tuple[str, ...]]) -> list[_Fields]:
    patterns = ("".join(f"{_PARTS[part]}(, )?" for part in order) for order in orders)
    return _distinct(
        {part: re.sub("[a-z ]", "", match[part]) for part in _PARTS}
        for pattern in patterns
        if (match := re.fullmatch(pattern, tidy))
    )


def _distinct(readings: Iterable[_Fields]) -> list[_Fields]:
    return list({_labelled(fields): fields for fields in readings}.values())


def _labelled(fields: _Fields) -> str:
    return (
        "{display}, cylinders {cylinders}, nixies {nixies}, gear {gear_digit} {gear_color}".format(
            **fields
        )
    )
