"""A list of modules as a whole: where its entries end, its numbering, and words such as "etc."."""

import re
from collections import Counter

from ... import parsing
from ...errors import InputError, quoted
from .. import names
from . import spoken


class Verbatim(str):
    """A name that was saved or put in quotes. It is one module, however it looks."""


_ENTRY = r'(?:"(?:\\.|[^"\\\n])*"|[^,;|\t\r\n])+'
_NUMBER = rf"(?!AN?\b)({spoken.NUMBER})"
_NUMBERED = rf"(?!\d+\))\(?{_NUMBER}(?:\)| ?[-–—:]| (?![X×*] |COP|OF |TIMES )).+|.+ {_NUMBER}"
_VAGUE = r"(?:a )?few|several|(?:a )?(?:lots?|loads?|bunch) of|some|many|various"
_REST = r"(?:more|others?|modules|ones|stuff|things|vanillas?)"
_FILLER = re.compile(
    r"(?i)(?:(?:^|\s)(?:and |plus |[&+] ?)?"
    rf"(?:etc|et ?cetera|so on|so forth|the rest|(?<!\S )(?:more|others|(?:more|other) modules|{_VAGUE})"
    rf"|(?:{_VAGUE}|a couple(?: of)?)(?: {_REST})+)\.*"
    r"| (?:and|plus|&) (?:more|others)\.*|\s?\.{2,})$"
)


def split_entries(field: str, typed: str) -> list[str]:
    """Part a typed list at commas and line ends, and at the numbers of "1. UCR 2. Wires"."""
    text = parsing.text(field, typed)
    if re.match(r"(?i)(modules: ?)?1[.)]", text) and '"' not in text:
        text = re.sub(r" (?=\d{1,3}[.)] ?[^\W\d])", ",", text)
    return re.findall(_ENTRY, text)


def is_numbered(name: str) -> bool:
    """Say whether a name could be taken for part of a list's numbering."""
    return bool(re.search(r"(?i)^[#(]?(1|one)\b| (\d+|one)$", name))


def refuse_counting_up(field: str, entries: list[str]) -> None:
    """Ask about numbers that may count copies, or may only number the entries."""
    found = (re.fullmatch(_NUMBERED, entry.upper(), re.A) for entry in entries)
    if [spoken.number(match[1] or match[2]) for match in found if match][:3] == [1, 2, 3]:
        raise InputError(
            field,
            "do 1, 2, 3 number the list, or count copies? "
            "Write numbering as 1. UCR, 2. Wires, and copies as Wires x2",
        )


def refuse_numbered_copies(field: str, entries: list[str]) -> None:
    """Ask about "Wires 1, Wires 2", which may be two modules or three."""
    numbered = Counter(
        match[1].lower() for entry in entries if (match := re.fullmatch(r"(.+) \(?\d+\)?", entry))
    )
    for name, times in numbered.items():
        if times > 1 and names.is_familiar(name):
            raise InputError(
                field,
                f"do the numbers after {quoted(name)} count copies? Write it once, as Wires x2",
            )


def _without_filler(entry: str) -> str:
    some = re.fullmatch(rf"(?i)(?:and )?(?:{_VAGUE}|more) (?:more )?(.+)", entry)
    # The number of a module that a rule names matters even when the total is known.
    if some and names.is_familiar(some[1]) and not names.named_module(some[1]):
        return ""
    return _FILLER.sub("", entry)


def has_filler(entry: str) -> bool:
    """Say whether an entry stands for modules that it does not count, as "etc." does."""
    return _without_filler(entry) != entry


def refuse_fillers(field: str, entries: list[str]) -> None:
    for entry in filter(has_filler, entries):
        raise InputError(
            field,
            f"{quoted(entry)} does not say how many modules there are; "
            "list only those that you can name, and give the total as module_count",
        )


def without_fillers(field: str, value: object) -> object:
    """Drop "etc." and the like, which add nothing once the total is known."""
    entries = split_entries(field, value) if isinstance(value, str) else parsing.items(field, value)
    kept = [_without_filler(e.strip()) if type(e) is str else e for e in entries]
    return ", ".join(kept) or () if isinstance(value, str) else kept
