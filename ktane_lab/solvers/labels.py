"""What each box is called, and an example of what goes in it."""

from collections.abc import Mapping

from ..errors import InputError
from .boxes import LINE, STRINGS

Labels = Mapping[str, tuple[str, str]]

BOMB_LABELS: Labels = {
    LINE: ("Edgework", "3B 2H *BOB CAR [Parallel, Serial] AB3DE4"),
    "serial": ("Serial number", "AB3DE4"),
    "batteries": ("Batteries", ""),
    "holders": ("Holders", ""),
    "lit": ("Lit indicators", "BOB FRK"),
    "unlit": ("Unlit indicators", "CAR"),
    "plates": ("Port plates", "[DVI, RCA] [Empty]"),
    "modules": ("Modules", "all of them, or those that the rules name"),
    "module_count": ("Modules in all", "if not all are named"),
    "needy": ("Needy modules", ""),
    "ignored": ("Ignored modules", ""),
    "solved": ("Solved modules", ""),
    "strikes": ("Bomb's strikes", ""),
    "month": ("Month", "May, or a date"),
    "weekday": ("Weekday", "Friday, or a date"),
    "rule_seed": ("Rule seed", "1, unless you have set another"),
}
READING_LABELS: Labels = {
    "module_id": ("Page 1", "XXVII if it is Roman, or 27 if it is Arabic"),
    "strike_counter": ("Page 2", "II if it is Roman, 2 if it is Arabic, or a dash if it is blank"),
    "arabic_pages": ("Arabic pages", "0, 1 or 2"),
    "cipher_code": ("Page 4: code", "573A1"),
    "ciphertext": ("Top screen", ""),
    "buttons": ("Buttons", "GYRMBC"),
    "digits": ("Page 3: digits", "3142"),
    "word": ("Page 3: six-letter word", "ZINGED"),
    "pigpen_on_top": ("Page 3: glyphs on top", "y or n"),
    "digits_left_of_word": ("Page 3: digits on the left", "y or n"),
    "base24": ("Page 3: base-24 number", "EMADEG4"),
    "pigpen12": ("Page 3: glyphs", ""),
    "word_search": ("Page 3: Word Search word", "LOOK"),
    **{name: (f"Page 4: string {number}", "") for number, name in enumerate(STRINGS, 1)},
    "word_letters": ("Word, no repeats", ""),
    "pigpen_first_two": ("First 2 of the 12 glyphs", ""),
    "square_d": ("Key D's square", ""),
}
STAGE_LABELS: Labels = {
    "display": ("Display", "482650"),
    "cylinders": ("Cylinders", "O G C"),
    "gear_color": ("Gear colour", "Red"),
    "gear_digit": ("Gear digit", "4"),
    "nixies": ("Nixies", "49"),
    "solved": ("Solved", "if asked"),
    "solved_ignored": ("Ignored solved", "if asked"),
}
START_LABELS: Labels = {
    "first_stage": ("First stage", "1, unless you start part-way"),
    "last_press": ("Press before it", "Left or Right; none for stage 1"),
}


def as_sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}{'' if words[-1] in '.?' else '.'}"


def with_its_label(error: InputError) -> str:
    """Give an error as a sentence that begins with the name of its box, if it has one."""
    labels = {**STAGE_LABELS, **START_LABELS, **BOMB_LABELS, **READING_LABELS}
    label = f"{labels[error.field][0]}: " if error.field in labels else ""
    return as_sentence(label + error.cause)


def why_no_sheet(error: InputError) -> str:
    return f"This puzzle cannot be guided yet. {with_its_label(error)}"
