"""The glossary's words, read from its notebook's tables, so that a page can explain one in place."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import mistune

from .cells import Cell

_ROW = re.compile(r"^\| \*\*(.+?)\*\* \| (.+) \|$", re.MULTILINE)


class Word(NamedTuple):
    term: str
    meaning: str  # HTML, whose links are from the course's folder
    is_game: bool


def words_in(glossary: Iterable[Cell]) -> list[Word]:
    words = [
        Word(term, str(mistune.html(meaning)).strip(), "game" in cell.tags)
        for cell in glossary
        for term, meaning in _ROW.findall(cell.source)
    ]
    return sorted(words, key=lambda word: word.term.casefold())
