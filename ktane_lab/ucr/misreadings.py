"""The ways in which one thing on the module may have been misread."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import Any, NamedTuple

from ..ciphers import ALPHABET
from .cipher_table import MODULE_CIPHERS, slots
from .pigpen import READ_BY_TEXTBOOK, UNREAD, resemblance
from .reading import BASE_24, Reading
from .ring import POSITIONS
from .screen import EMPTY_SLOT
from .tables import WORD_PARTNERS

_FROM_TEXTBOOK = {ord(wrong): chr(right) for right, wrong in READ_BY_TEXTBOOK.items()}
_HEXADECIMAL = "0123456789ABCDEF"


class Guess(NamedTuple):
    """A sentence, the thing to look at again, and the fields of the reading that would change."""

    said: str
    check: str
    fields: dict[str, Any]


def of_glyphs(text: str) -> list[Guess]:
    """Give the misreadings of the top screen, likeliest first."""
    said = "the glyphs seem to have been read with the textbook Pigpen chart"
    ranked = [(0, Guess(said, "the chart", {"ciphertext": text.translate(_FROM_TEXTBOOK)}))]
    for at, seen in enumerate(text):
        for meant in ALPHABET.replace(seen, ""):
            unlike, tip = resemblance(seen, meant)
            said = f"glyph {at + 1} is probably {meant}, not {seen}: {tip}"
            fields = {"ciphertext": _overwritten(text, at, meant)}
            ranked.append((unlike, Guess(said, f"glyph {at + 1}", fields)))
    for at, swapped in _neighbours_swapped(text):
        said = f"glyphs {at + 1} and {at + 2} are probably swapped"
        ranked.append((3, Guess(said, f"glyph {at + 1}", {"ciphertext": swapped})))
    return [guess for _, guess in sorted(ranked, key=lambda entry: entry[0])]


def of_pages(reading: Reading) -> Iterator[Guess]:
    """Give the misreadings of the extra screen and the buttons."""
    for pages in range(3):
        if reading.arabic_pages not in (None, pages):
            said = (
                f"the number of Arabic pages is probably {pages}, not {reading.arabic_pages}: "
                "a blank page is Roman"
            )
            yield Guess(said, "pages 1 and 2", {"arabic_pages": pages})
    for field, what, allowed in (
        ("cipher_code", "the cipher code", _HEXADECIMAL),
        ("base24", "the base-24 number", BASE_24),
        ("word", "the six-letter word", ALPHABET),
        ("pigpen12", "the 12 Pigpen letters", ALPHABET),
    ):
        for said, value in _miscopied(what, getattr(reading, field) or "", allowed):
            yield Guess(said, what, {field: value})
    for code in _reordered_codes(reading.cipher_code or ""):
        yield Guess(
            f"the cipher code is probably {code.rstrip(EMPTY_SLOT)}",
            "the cipher code",
            {"cipher_code": code},
        )
    yield from _substitutions(reading)
    yield from _page_3(reading)
    yield from _buttons(list((reading.buttons or {}).values()))
    if given := reading.module_id:
        near = {given + sign * step for step in (1, 2, 5, 10, 20, 50) for sign in (1, -1)}
        near |= {int(swapped) for _, swapped in _neighbours_swapped(str(given))}
        for module_id in sorted(near):
            yield Guess(
                f"the module ID is probably {module_id}", "page 1", {"module_id": module_id}
            )


def _overwritten(text: str, at: int, new: str) -> str:
    return text[:at] + new + text[at + len(new) :]


def _neighbours_swapped(text: str) -> Iterator[tuple[int, str]]:
    for at, (first, second) in enumerate(pairwise(text)):
        if first != second and UNREAD not in (first, second):
            yield at, _overwritten(text, at, second + first)


def _exchanges(things: Sequence[str]) -> Iterator[tuple[int, int, list[str]]]:
    for a, b in combinations(range(len(things)), 2):
        exchanged = list(things)
        exchanged[a], exchanged[b] = things[b], things[a]
        yield a, b, exchanged


def _miscopied(what: str, text: str, allowed: str) -> Iterator[tuple[str, str]]:
    for at, seen in enumerate(text):
        for meant in allowed.replace(seen, "") if seen != UNREAD else "":
            said = f"character {at + 1} of {what} is probably {meant}, not {seen}"
            yield said, _overwritten(text, at, meant)
    for at, swapped in _neighbours_swapped(text):
        yield f"characters {at + 1} and {at + 2} of {what} are probably swapped", swapped


def _reordered_codes(code: str) -> list[str]:
    """The code with two characters exchanged that are not neighbours, backwards, or with one more."""
    shown = code.rstrip(EMPTY_SLOT)
    codes = ["".join(exchanged) for a, b, exchanged in _exchanges(shown) if b > a + 1]
    if len(shown) > 3:
        codes.append(shown[::-1])
    if len(shown) == 4:
        codes += [shown[:at] + missed + shown[at:] for at in range(4) for missed in _HEXADECIMAL]
    return [other.ljust(len(code), EMPTY_SLOT) for other in codes]


def _substitutions(reading: Reading) -> Iterator[Guess]:
    strings = list(reading.substitutions or ())
    known = strings and reading.cipher_code and reading.arabic_pages is not None
    for slot, name in slots(reading) if known else ():
        if "substitution" in MODULE_CIPHERS[name].needs:
            what = f"page 4's string {slot + 1}"
            for said, letters in _miscopied(what, strings[slot] or "", ALPHABET):
                changed = [*strings[:slot], letters, *strings[slot + 1 :]]
                yield Guess(said, what, {"substitutions": changed})
            for other in range(len(strings)):
                changed = list(strings)
                changed[slot], changed[other] = strings[other], strings[slot]
                if strings[other]:
                    said = f"{what} is probably the one given as string {other + 1}"
                    yield Guess(said, what, {"substitutions": changed})


def _page_3(reading: Reading) -> Iterator[Guess]:
    # One wrong digit is no key at all, and Reading refuses it; two exchanged digits are a key.
    for _, _, digits in _exchanges(reading.digits or ""):
        said = f"the digits on page 3 are probably {''.join(digits)}"
        yield Guess(said, "page 3", {"digits": digits})
    for word in WORD_PARTNERS if reading.word_search else ():
        yield Guess(f"the Word Search word is probably {word}", "page 3", {"word_search": word})
    for field, what in (
        ("pigpen_on_top", "top two rows"),
        ("digits_left_of_word", "digits and word"),
    ):
        if (given := getattr(reading, field)) is not None:
            said = f"page 3's {what} are probably the other way round"
            yield Guess(said, "page 3", {field: not given})


def _buttons(colours: list[str]) -> Iterator[Guess]:
    if not colours:
        return

    def read_from(start: int, step: int) -> Guess:
        way = "clockwise" if step == 1 else "counter-clockwise"
        said = (
            f"the buttons were probably read {way} from {POSITIONS[start]}, not clockwise from NW"
        )
        ring = [colours[(place - start) * step % 6] for place in range(6)]
        return Guess(said, "the buttons", {"buttons": ring})

    yield read_from(POSITIONS.index("N"), 1)  # The top is the likeliest place to start by mistake.
    for a, b, exchanged in _exchanges(colours):
        said = f"the {POSITIONS[a]} and {POSITIONS[b]} buttons are probably the other way round"
        yield Guess(said, "the buttons", {"buttons": exchanged})
    yield from (read_from(start, 1) for start in range(2, 6))
    yield from (read_from(start, -1) for start in range(6))
