"""A list of modules as people write it, with counts, nicknames and "and"."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from .. import parsing
from ..errors import InputError, quoted
from . import names
from .names import FAC, NAMED_MODULES, UCR, is_familiar, is_needy
from .reading import listing, spoken
from .reading.listing import Verbatim

__all__ = ["FAC", "NAMED_MODULES", "UCR", "is_needy", "read_modules", "resembles", "write_modules"]

_FIELD = "modules"
_MAX_NAME = 200  # No count is looked for in a longer entry.
_COUNT = rf"(?P<count>{spoken.NUMBER})"
# These are counts whatever the name: Wires x3, Wires (3), 3x Wires, 3xWires, 3 copies of Wires.
_MARKED_COUNTS = [
    rf"(?P<name>.+?)(?: X| ?[×*]| TIMES) ?{_COUNT}",
    rf"(?P<name>.+?) ?[(\[][X×]? ?{_COUNT} ?(?:[X×]|COPIES)?[)\]]",
    rf"(?P<name>.+?) {_COUNT}(?: ?[X×]| TIMES| COPIES)",
    rf"{_COUNT}(?: ?X | ?[×*] ?|X(?=[A-Z])| COP(?:Y|IES) OF | TIMES )(?P<name>.+)",
    rf"(?:[X×]|\([X×]?){_COUNT}[X×]?\)? (?P<name>.+)",
]
# These are counts only with a familiar name, since 101 Dalmatians is one module.
_BARE_COUNTS = [
    rf"{_COUNT}(?: ?X| OF | MORE | )?(?P<name>[A-Z].+)",
    rf"(?P<name>.+?)(?:X| ?[:=] ?| [-–—] | ){_COUNT}",
]
_IN_FIGURES = {
    r"^(?:A PAIR OF|(?:A )?COUPLE(?: OF)?|BOTH) ": "2 x ",
    r"^ANOTHER ": "1 x ",
    r" TWICE$": " x2",
    r" THRICE$": " x3",
}
_JOINER = r"(?i) (?:AND|PLUS|THEN) | ?[&+/] ?|\. | [-–—] "
_BULLET = r"(?i)^(?:(?:[-*•–]|\d{1,3}[.)]|#\d{1,3}|AND|&|MODULES:) |\d{1,3}[.)](?=[A-Z]))+"
_QUOTE_IT = "Put double quotes round a name that is really one other module"


def read_modules(field: str, value: object) -> tuple[str, ...]:
    """Read names from a list, or from text split at commas. "3 Wires" is three copies."""
    if isinstance(value, str):
        entries = listing.split_entries(field, value)
        if any(re.fullmatch(r"(?i)\s*\d+( modules?| (in )?total)?\s*", e) for e in entries):
            raise InputError(
                field,
                f"{quoted(value)} has a bare number; the total is module_count, "
                'and a module whose name is a number goes in double quotes, as "64"',
            )
        entries = [_tidy(field, entry) for entry in parsing.items(field, entries)]
        listing.refuse_counting_up(field, entries)
        listing.refuse_numbered_copies(field, entries)
        listing.refuse_fillers(field, entries)
        found = [_unquoted(name) for entry in entries for name in _read_entry(field, entry)]
    else:
        items = parsing.items(field, value)
        typed = [_tidy(field, item) for item in items if not isinstance(item, Verbatim)]
        listing.refuse_counting_up(field, typed)
        listing.refuse_fillers(field, typed)
        found = [name for item in items for name in _read_item(field, item)]
    if (
        len(found) == 1
        and not isinstance(found[0], Verbatim)
        and parsing.bare_name(found[0]) == "none"
    ):
        return ()
    return tuple(sorted(parsing.items(field, found)))


def _tidy(field: str, value: object) -> str:
    return " ".join(parsing.text(field, value).split())


def _read_item(field: str, item: object) -> Sequence[str]:
    name = _tidy(field, item)
    if isinstance(item, Verbatim):
        return [names.SPELLINGS.get(parsing.bare_name(name)) or Verbatim(name)]
    return _read_entry(field, name)


def _unquoted(name: str) -> str:
    """A near miss keeps its quotes, to show that it is not the module that it looks like."""
    if re.fullmatch(r'".+"', name) and ("\\" in name or not names.mistyped(name)):
        return Verbatim(re.sub(r'\\(["\\])', r"\1", name[1:-1]))
    return name


@lru_cache(maxsize=1024)
def _read_entry(field: str, entry: str) -> tuple[str, ...]:
    entry = re.sub(_BULLET, "", entry)
    if named := names.SPELLINGS.get(parsing.bare_name(entry)):
        return (named,)
    if len(entry) > _MAX_NAME or re.fullmatch(r'".*"', entry) or names.is_lookalike(entry):
        if entry[0] == '"' or not names.hinted_at(entry):
            return (entry,)
    elif several := _joined(field, entry):
        return several
    elif counted := _counted(entry):
        copies, name = counted
        # In "3 Wires x2" or "2 x 3 LEDs", what is left is read afresh.
        return tuple(parsing.items(field, _read_entry(field, name) * min(copies, 1000)))
    elif named := names.named_module(entry):
        return (named,)
    if entry[0] != '"' and (doubt := _doubt(entry)):
        raise InputError(field, f"{quoted(entry)}: {doubt} {_QUOTE_IT}")
    return (entry,)


def _joined(field: str, entry: str) -> tuple[str, ...]:
    """The modules in "2 Wires and UCR". Nothing if a part is strange, as in Black and White."""
    parts = re.split(_JOINER, entry)
    if (
        '"' not in entry
        and len(parts) > 1
        and all(is_familiar(part) or _counted(part) for part in parts)
    ):
        return tuple(name for part in parts for name in _read_entry(field, part))
    return ()


def _counted(entry: str) -> tuple[int, str] | None:
    for words, figures in _IN_FIGURES.items():
        entry = re.sub(words, figures, entry, flags=re.I)
    for pattern in _MARKED_COUNTS + _BARE_COUNTS:
        match = re.fullmatch(pattern, entry, re.I | re.A)
        if match and (pattern in _MARKED_COUNTS or is_familiar(match["name"])):
            return spoken.number(match["count"].upper()), match["name"].strip()
    return None


def _doubt(name: str) -> str | None:
    """The question to ask about a name that reads two ways."""
    if names.is_lookalike(name):
        return None
    if meant := names.hinted_at(name):
        return f"did you mean {' or '.join(meant)}? Write each name in full, with commas between."
    if count := re.fullmatch(r"(\d\d?) ([^\W\d].*)", name):
        return f"is {count[1]} a count? If so, put it last, as Wires x{count[1]}."
    if re.fullmatch(r"(?i)[x×] ?[1-9]\d?|\d\d? ?[x×]", name):
        return "what does this count? Put it after a name with no comma, as Wires x2."
    # Needy Wires, Module Maze and Simon's Maze each read as one name.
    if _familiar_names_in(re.sub(r"(?i)^(needy|module|other|\w+['’]s) ", "", name)) > 1:
        return "is this several modules? If so, put commas between them."
    return None


def _familiar_names_in(name: str) -> int:
    """Count the names in "Wires Morse Code Maze". Give 0 if any word belongs to none."""
    words = [word for word in name.split() if not re.fullmatch(r"(?i)x?\d+x?|and", word)]
    count = 0
    while words:
        size = next((n for n in (4, 3, 2, 1) if is_familiar(" ".join(words[:n]))), 0)
        if not size:
            return 0
        words, count = words[size:], count + 1
    return count


def resembles(name: str) -> bool:
    """Say whether this name would be questioned, or taken for something other than itself."""
    with suppress(InputError):
        return (
            name in NAMED_MODULES
            or listing.has_filler(name)
            or _read_entry(_FIELD, _tidy(_FIELD, name) or "?") != (name,)
        )
    return True


@lru_cache(maxsize=1024)
def name_note(name: str) -> str | None:
    """Warn of a name that was kept as one module but may mean something else."""
    if name in NAMED_MODULES or name[0] == '"' or names.is_lookalike(name):
        return None
    kept = f"{quoted(str(name))} was taken to be one module"
    if meant := names.hinted_at(name):
        return f"{kept} that no rule names. If you meant {' or '.join(meant)}, write that in full."
    parts = re.split(rf"{_JOINER}|, ", name)
    if (
        resembles(name)
        or (len(parts) > 1 and any(map(is_familiar, parts)))
        or re.fullmatch(rf"(?i)(?!AN? |NO |ONE ){spoken.NUMBER}(?<!\d) .+|.+ \(?\d\d?\b.*", name)
    ):
        return f"{kept}. If it is several, write them as Wires x2, Maze."
    return None


def write_modules(modules: Sequence[str]) -> str:
    """Write the text that `read_modules` reads back."""
    return ", ".join(_written(name, copies) for name, copies in Counter(modules).items())


def _written(name: str, copies: int) -> str:
    count = f" x{copies}" if copies > 1 else ""
    # Alone these would read back, but a number or a stray quote may pair with another name's.
    is_risky = listing.is_numbered(name) or not re.fullmatch(r'[^"]*|"[^"\\]*"', name)
    with suppress(InputError):
        if not is_risky and read_modules(_FIELD, name + count) == (name,) * copies:
            return name + count
    escaped = re.sub(r'["\\]', r"\\\g<0>", name)
    return f'"{escaped}"{count}'
