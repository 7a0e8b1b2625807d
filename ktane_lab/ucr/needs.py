"""What a solve is already known to need, and has not been given.

Each cipher and instruction says what it lacks by raising MissingInput, one item at a time. To hear
of them all, it is tried again with a stand-in for each. No stand-in changes what else is lacking.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ..bomb import Bomb
from ..bomb.modules import UCR
from ..errors import InputError, MissingInput
from .alphabet import modified_alphabet
from .chain import places_needed
from .cipher_table import MODULE_CIPHERS, slots
from .instructions import INSTRUCTIONS, Turn, turns
from .keys import is_large
from .module_keys import ModuleKeys
from .pigpen import UNREAD, unread_places
from .reading import GLYPHS_IN, READERS, Reading
from .solver import Solution, facts, solve_so_far

EDGEWORK = ("serial", "batteries", "holders", "lit", "unlit", "plates")

_ANY_BOMB = Bomb("AB3DE4")
_STAND_INS: dict[str, Any] = {
    "module_id": 1,
    "module_count": 999,
    "buttons": "Red Yellow Green Cyan Blue Magenta",
    "digits": "12",
    "word": "ABCDEF",
    "pigpen_on_top": True,
    "digits_left_of_word": True,
    "base24": "1234567",
    "pigpen12": "ABCDEFGHIJKL",
    "word_search": "MODULE",
    "weekday": "Monday",
    "month": "January",
    "strike_counter": 0,
    "solved": 0,
}


class Need(NamedTuple):
    """A field of Bomb or Reading. `places` and `entry` are as in an InputError."""

    field: str
    places: tuple[int, ...] = ()
    entry: int | None = None


def need_of(error: InputError) -> Need:
    return Need(error.field, error.places, error.entry)


def needs(bomb: Bomb | None, reading: Reading, rules: str) -> list[Need]:
    """Give all that is known to be needed, in no order, and perhaps with repeats."""
    keys = ModuleKeys(bomb or _ANY_BOMB, reading, rules)
    found = [Need(field) for field in EDGEWORK if bomb is None]
    found += [Need(f) for f in ("arabic_pages", "cipher_code") if getattr(reading, f) is None]
    if reading.arabic_pages is None or reading.cipher_code is None:
        by_cipher = {}
        found += _for_the_alphabet(keys)  # Every puzzle of the game's has a cipher that uses it.
    else:
        by_cipher = {slot: list(_for_cipher(name, keys)) for slot, name in slots(reading)}
        found += [need for lacking in by_cipher.values() for need in lacking]
    # One unread glyph may yet be filled in, so it is for the solve to ask for that.
    unread = unread_places(reading.ciphertext or UNREAD * GLYPHS_IN["ciphertext"])
    if len(unread) > 1:
        found.append(Need("ciphertext", unread))

    if bomb is not None:
        solution = solve_so_far(bomb, reading, rules)
        if found:
            found += _from_page_4(solution, keys, by_cipher)
        elif solution.instructions:
            return list(_for_presses(solution.instructions, keys))
        elif isinstance(solution.error, MissingInput):
            found.append(need_of(solution.error))
    if found and keys.bomb.solved is None:
        found.append(Need("solved"))  # Each of the three last instructions uses it.
    return found


def ciphers_needing(field: str) -> dict[str, tuple[int, ...]]:
    """Name the ciphers whose keys use a field, each with the places that it uses, if glyphs."""
    keys = ModuleKeys(_ANY_BOMB, Reading())
    return {
        name: need.places
        for name in MODULE_CIPHERS
        for need in _for_cipher(name, keys)
        if need.field == field
    }


def instructions_needing(field: str) -> list[str]:
    """Name the instructions that use a field, whatever was pressed before them."""
    keys = ModuleKeys(_ANY_BOMB, Reading())
    return [
        code
        for code, rule in INSTRUCTIONS.items()
        if rule.press and Need(field) in _for_presses([code], keys)
    ]


def _lacking(work: Callable[[ModuleKeys], object], keys: ModuleKeys) -> Iterator[Need]:
    with suppress(InputError):  # Something is misread, and the solve will say what.
        while True:
            try:
                work(keys)
                return
            except MissingInput as error:
                yield need_of(error)
                stand_in = {error.field: _STAND_INS[error.field]}
            if stand_in.keys() <= READERS.keys():
                keys = replace(keys, reading=replace(keys.reading, **stand_in))
            else:
                keys = replace(keys, bomb=replace(keys.bomb, **stand_in))


def _for_the_alphabet(keys: ModuleKeys) -> list[Need]:
    bomb = keys.bomb
    # Condition 1 ends the table before any row has asked about modules.
    if bomb.modules is not None or 1 in modified_alphabet(bomb, keys.rules).conditions_met:
        return []
    return [Need("modules")]


def _for_cipher(name: str, keys: ModuleKeys) -> Iterator[Need]:
    """Give what a cipher's key lacks. A solve assumes the modules, so it never asks for those."""
    cipher = MODULE_CIPHERS[name]
    if "alphabet" in cipher.needs:
        yield from _for_the_alphabet(keys)
    asks_if_large = "Value A" in cipher.tables or "Alphabetize" in cipher.tables
    if asks_if_large and not (keys.bomb.total_modules(UCR) or is_large(keys.bomb)):
        yield Need("module_count")
    yield from _lacking(cipher.keyed, keys)


def _from_page_4(
    solution: Solution, keys: ModuleKeys, by_cipher: dict[int, list[Need]]
) -> list[Need]:
    """Give the glyphs that a square will need, if its text is known before all the keys are."""
    reading, text = keys.reading, keys.reading.ciphertext
    if not (text and by_cipher) or UNREAD in text or _for_the_alphabet(keys):
        return []
    for done, (slot, name) in enumerate(slots(reading)):
        if "substitution" in MODULE_CIPHERS[name].needs:
            string = (reading.substitutions and reading.substitutions[slot]) or UNREAD * len(text)
            places = [p for p in places_needed(text, keys.alphabet[9]) if string[p - 1] == UNREAD]
            if places:
                return [Need("substitutions", tuple(places), slot)]
        if by_cipher[slot] or done == len(solution.steps):
            break
        text = solution.steps[done].output
    return []


def _for_presses(codes: Sequence[str], keys: ModuleKeys) -> Iterator[Need]:
    if keys.bomb.module_count is None:
        try:
            facts(keys)
        except InputError:  # More are solved than were listed, so the list is only a part.
            yield Need("module_count")

    taken: list[Turn] = []
    yield from _lacking(lambda keys: taken.extend(turns(codes, facts(keys))), keys)
    if any(turn.press.page for turn in taken):  # SCN finds its page with the alphabet.
        yield from _for_the_alphabet(keys)
