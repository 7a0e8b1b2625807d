"""An instructor's own names, sentences and keys, as typed or pasted from a spreadsheet."""

import re
from collections.abc import Iterable

from ... import parsing
from ...catalogue.names import look_up
from ...catalogue.steps import IN_THE_TEXTBOOK
from ...ciphers.text import read_keyword
from ...errors import InputError, quoted
from ...exercises.textbook_keys import read_key

MAX_SENTENCE = 60  # letters; the working of a longer one does not fit a page
MAX_LINE = 200
MAX_LINES = 2000

Lines = str | Iterable[str]

_NAME_HEADING = re.compile(
    r"((first|last|given|family|full|pupil|student)s?)?(sur|fore)?names?|(pupil|student)s?"
)


def _numbered_lines(field: str, given: Lines) -> list[tuple[int, str]]:
    """Give the lines that are not empty, without the quotes and commas that a spreadsheet adds."""
    lines = given.splitlines() if isinstance(given, str) else parsing.items(field, given)
    found = []
    for number, line in enumerate(lines, 1):
        if line := parsing.text(field, line).strip(",;\t "):
            if len(line) > MAX_LINE:
                cause = f"line {number} has over {MAX_LINE} characters; put each on its own line"
                raise InputError(field, cause)
            found.append((number, re.sub(r'^"([^"]*)"$', r"\1", line)))
    if len(found) > MAX_LINES:
        raise InputError(field, f"{len(found):,} lines is over the limit of {MAX_LINES:,}")
    return found


def read_names(given: Lines) -> list[str]:
    """Read one name from each line. A heading such as "Surname" is left out, with all above it.

    >>> read_names(["Name", "Ada\\tLovelace", "", '"Turing, Alan"'])
    ['Ada Lovelace', 'Turing Alan']
    """
    rows = [re.findall(r'[^\t,;"]+', line) for _, line in _numbered_lines("names", given)]
    for at, cells in enumerate(rows):
        if any(_NAME_HEADING.fullmatch(parsing.bare_name(cell)) for cell in cells):
            if not (rows := rows[at + 1 :]):
                raise InputError("names", "there is a heading, but no name below it")
            break
    return [" ".join(" ".join(cells).split()) for cells in rows if cells]


def read_sentences(given: Lines) -> list[str]:
    """Read one sentence from each line."""
    sentences = []
    for number, line in _numbered_lines("sentences", given):
        try:
            letters = len(read_keyword("sentences", line))
        except InputError as error:
            raise InputError("sentences", f"on line {number}, {error.cause}") from error
        if letters > MAX_SENTENCE:
            cause = f"line {number} has {letters} letters, and a question holds {MAX_SENTENCE}"
            raise InputError("sentences", cause)
        sentences.append(" ".join(line.split()))
    return sentences


def read_keys(given: Lines) -> dict[str, list[str]]:
    """Read entries such as "Caesar: 3" into the keys for each step.

    >>> read_keys("caesar=3; Affine: 5, 8; Caesar: 7")
    {'Caesar': ['3', '7'], 'Affine': ['5, 8']}
    """
    keys: dict[str, list[str]] = {}
    for _, line in _numbered_lines("keys", given):
        for entry in parsing.items("keys", line, ";"):
            parts = re.split(r"\s*[:=\t]\s*", entry.strip())
            if len(parts) != 2:
                cause = f"{quoted(entry)} is not one step and its key, such as Caesar: 3"
                raise InputError("keys", cause)
            step = look_up("keys", parts[0], IN_THE_TEXTBOOK)
            read_key(step, parts[1])
            keys.setdefault(step, []).append(parts[1])
    return keys
