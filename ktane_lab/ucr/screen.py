"""The extra screen: its numerals, and the code on page 4."""

from .. import parsing
from ..bomb.reading.spoken import spelt
from ..errors import InputError, quoted, stray

MAX_NUMERAL = 9999
EMPTY_SLOT = "_"  # Stands for "no cipher" in a practice puzzle that has fewer than five.

_NUMERALS = {
    "M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40,
    "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1,
}  # fmt: skip


def roman(number: int, broken: bool = False) -> str:
    """Write a number as a fixed Roman numeral, or as a broken one, which only adds. Zero is blank.

    >>> roman(14), roman(14, broken=True)
    ('XIV', 'XIIII')
    """
    number = parsing.whole_number("number", number, 0, MAX_NUMERAL)
    written = ""
    for symbol, worth in _NUMERALS.items():
        if len(symbol) == 1 or not broken:
            times, number = divmod(number, worth)
            written += symbol * times
    return written


def read_numeral(field: str, value: object, low: int = 0) -> int:
    """A number in Arabic, fixed Roman or broken Roman numerals. Blank is zero."""
    if not isinstance(value, str):
        return parsing.whole_number(field, value, low, MAX_NUMERAL)
    typed = parsing.text(field, value).replace("|", "I")
    if any(map(str.isdecimal, parsing.in_figures(typed))):
        return parsing.whole_number(field, value, low, MAX_NUMERAL)
    if "/" in typed:
        raise stray(field, value, "/", "digits, or type each stroke as I")
    if typed.lower() in ("blank", "empty", "none"):
        typed = ""
    # A small l looks like a capital I, so it is tried as both.
    as_l, as_i = (
        _roman_value(parsing.symbols(field, written, "IVXLCDM", "digits or the letters IVXLCDM"))
        for written in (typed, typed.replace("l", "I"))
    )
    # Among other small letters it is an L, unless it would mean 40 strikes or more.
    is_l = typed.islower() and typed != "l" and (low > 0 or "i" in typed)
    if None not in (as_l, as_i) and as_l != as_i and not is_l:
        raise InputError(
            field, f"{quoted(value)} is {as_i} if the l is an I, or {as_l} if it is an L; which?"
        )
    if (number := as_i if as_l is None else as_l) is None:
        raise InputError(field, f"{quoted(value)} is neither fixed (XIV) nor broken (XIIII) Roman")
    return parsing.whole_number(field, number, low, MAX_NUMERAL)


def _roman_value(written: str) -> int | None:
    """The number that is written so, if any, in fixed or broken numerals."""
    worths = [_NUMERALS[letter] for letter in written]
    number = sum(-a if a < b else a for a, b in zip(worths, [*worths[1:], 0], strict=False))
    in_range = 0 <= number <= MAX_NUMERAL
    return number if in_range and written in (roman(number), roman(number, broken=True)) else None


def read_code(field: str, value: object) -> str:
    """Five characters, or a practice puzzle's fewer if both equals signs show where they end."""
    shown = parsing.text(field, value)
    allowed, kind = "0123456789ABCDEF" + EMPTY_SLOT, "characters 0-9, A-F"
    written = spelt(field, shown.replace("=", ""), 5, digits=True)
    code = parsing.symbols(field, written, allowed, kind)
    if shown.startswith("=") and shown.endswith("="):
        code = code.ljust(5, EMPTY_SLOT)
    if len(code) != 5:
        hint = (
            f". If a practice puzzle shows only these, type ={code}=" if 0 < len(code) < 5 else ""
        )
        found = parsing.counted(len(code), "character", kind)
        raise InputError(field, f"{quoted(value)} has {found}; expected 5{hint}")
    if not code.strip(EMPTY_SLOT):
        raise InputError(field, f"{quoted(value)} names no cipher")
    return code


def seconds_showing(position: int) -> tuple[int, ...]:
    """Give the timer's seconds at which page 4 shows a string, as the timer counts down.

    `position` is that of the string's cipher in the code, from 1 at the left.

    >>> seconds_showing(2)
    (55, 49, 43, 37, 31, 25, 19, 13, 7, 1)
    """
    return tuple([second for second in range(59, -1, -1) if second % 6 == position - 1])


def read_arabic_pages(field: str, value: object) -> int:
    if isinstance(value, str):
        value = {"none": 0, "neither": 0, "both": 2}.get(value.strip().lower(), value)
    return parsing.whole_number(field, value, 0, 2)
