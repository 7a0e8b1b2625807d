"""Numbers and letters as they are said aloud. The patterns are for text in capitals."""

import re

from ... import parsing

_UNITS = "ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE".split()
_TEENS = "TEN ELEVEN TWELVE THIRTEEN FOURTEEN FIFTEEN SIXTEEN SEVENTEEN EIGHTEEN NINETEEN".split()
_TENS = "TWENTY THIRTY FORTY FIFTY SIXTY SEVENTY EIGHTY NINETY".split()
_NUMBERS = (
    {word: value for value, word in enumerate(_UNITS + _TEENS)}
    | {word: 10 * value for value, word in enumerate(_TENS, 2)}
    | {"NO": 0, "NONE": 0, "A": 1, "AN": 1}
)
_DIGITS = {word: str(value) for value, word in enumerate(_UNITS)} | {
    "OH": "0",
    "TREE": "3",
    "FOWER": "4",
    "FIFE": "5",
    "NINER": "9",
}
_NATO = (
    r"ALFA|ALPHA|BRAVO|CHARLIE|DELTA|ECHO|FOX ?TROT|GOLF|HOTEL|INDIA|JULIETT?E?|KILO|LIMA|MIKE"
    r"|NOVEMBER|OSCAR|PAPA|QUEBEC|ROMEO|SIERRA|TANGO|UNIFORM|VICTOR|WHISKE?Y|X[- ]?RAY|YANKEE"
    r"|ZULU|ZED|ZEE"
)

NUMBER = (
    rf"(?:\d{{1,4}}|(?:(?:{'|'.join(_TENS)})[- ](?:{'|'.join(_UNITS[1:])})|{'|'.join(_NUMBERS)})\b)"
)
DIGIT = rf"(?:\d|\b(?:{'|'.join(_DIGITS)})\b)"


def number(said: str) -> int:
    """Give the value of text that fits NUMBER."""
    return int(said) if said.isdigit() else sum(_NUMBERS[word] for word in re.split("[- ]", said))


def with_letters(said: str) -> str:
    """Put letters for the words of the NATO alphabet: "KILO DOUBLE ECHO" becomes "K EE"."""
    said = re.sub(r"\b([A-Z]) (?:AS IN|FOR|LIKE) \1[-A-Z]+", r"\1", said)
    said = re.sub(rf"(?<![A-Z])(?:{_NATO})(?![A-Z])", lambda word: word[0][0], said)
    return re.sub(rf"\bDOUBLE[- ]({DIGIT}|[A-Z])(?=S?\b)", lambda x: with_digits(x[1]) * 2, said)


def with_digits(said: str) -> str:
    """Put digits for their names: "A ONE NINER" becomes "A 1 9"."""
    return re.sub(DIGIT, lambda word: _DIGITS.get(word[0], word[0]), said)


def spelt(field: str, value: object, length: int | None = None, digits: bool = False) -> object:
    """Put characters for their spoken names, unless the text is meant as it stands.

    One word alone, such as HOTEL, is itself. So are groups that have the expected `length`.
    """
    if isinstance(value, list | tuple):
        value = ", ".join(parsing.text(field, item) for item in value)
    if not isinstance(value, str):
        return value
    typed = parsing.text(field, value).upper()
    if len(re.findall(r"\w+", typed)) < 2:
        return value
    said = with_letters(parsing.in_figures(typed).upper() if digits else typed)
    has_groups = re.search("[A-Z]{2}", said)
    if said == typed or (has_groups and len(parsing.bare_name(typed)) == length):
        return value
    return said


def joined(said: str, *words: str) -> str:
    """Close up any of these words that was spelt out: "N S A" and "N.S.A" become "NSA"."""
    forms = "|".join("[-. ]?".join(word) for word in words)
    return re.sub(rf"\b(?:{forms})\b", lambda word: re.sub("[-. ]", "", word[0]), said)
