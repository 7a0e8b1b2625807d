"""The text in each form's boxes, and the bomb, reading or stage that it stands for."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from .. import fac, parsing, ucr
from ..bomb import Bomb, edgework
from ..bomb.modules import is_needy, write_modules
from ..bomb.parts import write_plates
from ..bomb.reading.line import read_line
from ..errors import EmptyBox, InputError, WrongBoxes
from ..fac import stage as fac_stage
from ..fac.figures import read_press
from ..fac.phrase import COLOURS
from ..ucr import reading as ucr_reading

Texts = Mapping[str, str]  # by box; an empty box is left out

LINE = "edgework"
ON_THE_LINE = ("serial", "batteries", "holders", "lit", "unlit", "plates")
STRINGS = tuple(f"string_{number}" for number in range(1, 6))
PHRASE = "display"  # A whole stage may be typed into its first box.
MISSED, KNOWN_PRESS, PRESSED = "missed", "press", "pressed"  # what else a stage's form may say
SOLVED_COUNTS = ("solved", "solved_ignored")  # at a stage, for some rule seeds
WHEN = ("weekday", "month")
BY_THE_CLOCK = "dated"  # This box says that the bomb's date is the browser's, and was not typed.

READING_READERS = {
    **{name: read for name, read in ucr_reading.READERS.items() if name != "substitutions"},
    **dict.fromkeys(STRINGS, ucr_reading.read_substitution),
}
START_READERS: dict[str, parsing.Reader] = {
    "first_stage": parsing.optional(lambda field, value: parsing.whole_number(field, value, 1)),
    "last_press": parsing.optional(read_press),
}


def read_boxes(
    texts: Texts, readers: Mapping[str, parsing.Reader]
) -> tuple[dict[str, Any], list[InputError]]:
    """Give the value of each box that can be read, and an error for each of the others."""
    values, errors = {}, []
    for name, read in readers.items():
        try:
            values[name] = read(name, texts.get(name, ""))
        except InputError as error:
            empty = parsing.is_blank(texts.get(name))
            errors.append(EmptyBox(name, "fill this in") if empty else error)
    return values, errors


def read_form(texts: Texts, readers: Mapping[str, parsing.Reader]) -> dict[str, Any]:
    values, errors = read_boxes(texts, readers)
    if errors:
        raise WrongBoxes(errors)
    return values


def written(fields: Mapping[str, Any]) -> Texts:
    """Write values as they would be typed."""
    return filled({name: as_text(name, value) for name, value in fields.items()})


def filled(texts: Texts) -> dict[str, str]:
    return {name: text for name, text in texts.items() if text}


def as_text(name: str, value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if name == "plates":
        return write_plates(value)
    if name == "modules":
        return write_modules(value) or "none"
    if isinstance(value, Mapping | list | tuple):
        return " ".join(map(str, value.values() if isinstance(value, Mapping) else value))
    return str(value)


def needy_named(modules: Sequence[str] | None) -> int:
    return sum(map(is_needy, modules or ()))


def bomb_texts(bomb: Bomb | None) -> Texts:
    if bomb is None:
        return {}
    # A count that follows from the names is not written, or it would outlive them.
    named_needy = needy_named(bomb.modules)
    fields = bomb.to_dict() | {"needy": bomb.needy if bomb.needy > named_needy else None}
    return {LINE: str(replace(bomb, rule_seed=None)), **written(fields)}


def line_fields(texts: Texts) -> dict[str, Any]:
    line = texts.get(LINE)
    return {} if parsing.is_blank(line) else {"batteries": 0, "holders": 0} | read_line(line)


def _spelt_out(fields: Mapping[str, Any]) -> Texts:
    return written({name: fields.get(name) for name in ON_THE_LINE})


def type_in_bomb(texts: Texts, box: str, text: str) -> Texts:
    """Type in one box. The edgework line and the six boxes that spell it out follow each other."""
    with suppress(InputError):  # A count that the line gave would contradict this one.
        if box not in ON_THE_LINE and box in line_fields(texts):
            texts = with_line_rewritten(texts)
    texts = filled({**texts, box: text})
    # A line that cannot be read is still being typed, so nothing follows it or is written over it.
    with suppress(InputError):
        if box == LINE:
            rest = {name: kept for name, kept in texts.items() if name not in ON_THE_LINE}
            return {**rest, **_spelt_out(line_fields(texts))}
        if box in ON_THE_LINE:
            return with_line_rewritten(texts)
    return texts


def with_line_rewritten(texts: Texts) -> Texts:
    """Write the line from the six boxes. Any count that it also gave moves to its own box."""
    counts = {name: n for name, n in line_fields(texts).items() if name not in ON_THE_LINE}
    bomb = Bomb(**read_form(texts, {name: edgework.READERS[name] for name in ON_THE_LINE}))
    return {**written(counts), **texts, LINE: str(bomb)}


def read_bomb(texts: Texts) -> Bomb:
    if all(parsing.is_blank(texts.get(name)) for name in (LINE, *ON_THE_LINE)):
        raise EmptyBox(LINE, "fill this in")
    try:
        on_the_line = line_fields(texts)
    except InputError as error:
        raise InputError(LINE, error.cause) from error
    try:
        return Bomb(**_with_counts(read_form(texts, edgework.READERS), texts, on_the_line))
    except InputError as error:
        in_step = all(texts.get(n) == _spelt_out(on_the_line).get(n) for n in ON_THE_LINE)
        if in_step and error.field in ON_THE_LINE:  # The fault was typed on the line.
            raise InputError(LINE, error.cause) from error
        raise


def _with_counts(fields: dict[str, Any], texts: Texts, line: Mapping[str, Any]) -> dict[str, Any]:
    """Add what else the line says, such as "4 solved", which its own box must not contradict."""
    counts = {name: count for name, count in line.items() if name not in ON_THE_LINE}
    for name, count in counts.items():
        if not parsing.is_blank(texts.get(name)) and fields[name] != count:
            raise InputError(name, f"the edgework line says {count}; give it in one place only")
    # A date in one of these two boxes also fills the other, so Bomb is given it as typed.
    return fields | counts | {name: texts.get(name) for name in WHEN}


def reading_texts(reading: ucr.Reading) -> Texts:
    fields = reading.to_dict()
    strings = dict(zip(STRINGS, fields.pop("substitutions", ()), strict=False))
    return written({"strike_counter": "?", **fields, **strings})


def read_reading(texts: Texts) -> tuple[ucr.Reading, list[InputError]]:
    """Give the reading without the boxes that are wrong, and an error for each of those."""
    values, errors = read_boxes(texts, READING_READERS)
    strings = [values.pop(name, None) for name in STRINGS]
    return ucr.Reading(**values, substitutions=strings), errors


def numeral_notes(texts: Texts) -> list[str]:
    """Point out Roman numerals on a page that is also counted as Arabic."""
    roman = [
        texts[box].strip()
        for box in ("module_id", "strike_counter")
        if re.fullmatch(r"(?i)[IVXLCDM][IVXLCDM ]*", texts.get(box, "").strip())
    ]
    arabic = read_reading(texts)[0].arabic_pages or 0
    if arabic + len(roman) <= 2:
        return []
    return [f"Arabic pages is {arabic}, but you typed {' and '.join(roman)} in Roman numerals."]


def stage_texts(stage: fac.Stage | None) -> Texts:
    return written(stage.to_dict()) if stage else {}


def is_unread(texts: Texts) -> bool:
    """Say whether a stage was missed, or has not been typed yet."""
    return texts.keys() <= {MISSED, KNOWN_PRESS, PRESSED, *SOLVED_COUNTS}


def _sounds_like_a_stage(text: str) -> bool:
    """Say whether a text is more than a display, even one that is being said in words."""
    beyond_six_digits = r"(\D*\d){6}[^a-z]*[a-z]"
    named = rf".*\b({'|'.join(COLOURS)}|stage|display)\b"
    return bool(re.match(f"(?i){beyond_six_digits}|{named}", parsing.in_figures(text[:400])))


def is_a_phrase(texts: Texts) -> bool:
    """Say whether a stage is being typed whole in its first box, as a defuser says it."""
    others = ("cylinders", "gear_color", "gear_digit", "nixies")
    return _sounds_like_a_stage(texts.get(PHRASE, "")) and texts.keys().isdisjoint(others)


def stage_named(texts: Texts) -> int | None:
    """Give the number that a phrase such as "stage 3: 482650 …" gives itself."""
    said = re.search(r"(?i)stage\W*(\d{1,3})\b", parsing.in_figures(texts.get(PHRASE, "")[:400]))
    return int(said[1]) if said else None


def check_stage_number(texts: Texts, number: int) -> None:
    """Question a phrase that calls itself another stage than the one whose row it is in."""
    if (said := stage_named(texts)) not in (None, number):
        raise InputError(
            PHRASE,
            f"this says stage {said}, but it is stage {number} here. Type “missed” for each "
            "stage that you missed, or give First stage under Options",
        )


def read_stage(texts: Texts) -> fac.Stage:
    if not is_a_phrase(texts):
        if _sounds_like_a_stage(texts.get(PHRASE, "")):
            raise InputError(PHRASE, "to give the whole stage here, first empty its other boxes")
        return fac.Stage(**read_form(texts, fac_stage.READERS))
    counts = read_form(texts, {n: fac_stage.READERS[n] for n in SOLVED_COUNTS})
    try:
        return replace(fac.Stage.parse(texts[PHRASE]), **counts)
    except InputError as error:
        raise InputError(PHRASE, error.cause) from error
