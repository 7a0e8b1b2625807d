"""Printable worksheets: a different sheet for each pupil, the tables to look up, and a key."""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from .... import parsing
from ....catalogue.names import title_of
from ....catalogue.steps import LEVELS
from ....errors import InputError
from ....exercises.questions import Drill
from ....exercises.ui.drill_view import tables_of
from ....seeded import read_seed
from ....ui.markup import View, tag
from ....ui.paper import printable
from ...lists.class_list import ClassList, read_class_list
from ...lists.rows import MAX_LINE, Lines
from ...lists.sentences import SentenceList
from ...progress import Progress, at_once, one_by_one
from ..class_sets import MAX_PUPILS, each_sheet, same_sheets
from .questions import answer_of, room_to_work, section, worked_answer

MARGIN_MM = 11  # Any more, and a zig-zag of 26 letters takes two lines.
_ANSWERS_ON_A_LINE = 4
_KEY_CELL = "text-align:left;border-bottom:1px solid;padding:1px 4px;overflow-wrap:anywhere"


class Sheet(NamedTuple):
    number: int
    name: str  # empty if the pupil is to write it
    exercises: Sequence[Drill]

    def sections(self, below: Callable[[Drill], View] = room_to_work) -> list[View]:
        return [
            section(self.number, number, exercise, below(exercise))
            for number, exercise in enumerate(self.exercises, 1)
        ]

    def view(self, title: str, of_set: str, below: Callable[[Drill], View] = room_to_work) -> View:
        own = f"Sheet {self.number} ({of_set}). Name: {self.name}"
        heading = tag("h1", "", *([tag("div", "", title)] if title else []), own)
        return tag("article", "", heading, *self.sections(below))


def _key_table(sheets: Sequence[Sheet], start: int) -> View:
    """Give a line for each sheet, with its answers to a few questions."""
    part = slice(start, start + _ANSWERS_ON_A_LINE)
    headings = [
        tag("th", _KEY_CELL, f"{number}. {title_of(one.step)}{', encrypting' * one.encrypting}")
        for number, one in enumerate(sheets[0].exercises[part], start + 1)
    ]
    width = "20%" if sheets[0].name else "3.5em"
    head = tag(
        "thead", "", tag("tr", "", tag("th", f"{_KEY_CELL};width:{width}", "Sheet"), *headings)
    )
    lines = [
        tag(
            "tr",
            "break-inside:avoid",
            tag("td", _KEY_CELL, tag("b", "", sheet.number), f" {sheet.name}"),
            *(tag("td", _KEY_CELL, answer_of(one)) for one in sheet.exercises[part]),
        )
        for sheet in sheets
    ]
    look = "width:100%;table-layout:fixed;border-collapse:collapse;margin-bottom:14px"
    return tag("table", look, head, *lines)


def _key(heading: str, warning: str, sheets: Sequence[Sheet]) -> View:
    starts = range(0, len(sheets[0].exercises), _ANSWERS_ON_A_LINE)
    above = [tag("h1", "", heading), *([tag("p", "", warning)] if warning else [])]
    return tag("article", "", *above, *(_key_table(sheets, at) for at in starts))


def read_title(field: str, title: object) -> str:
    if len(title := parsing.text(field, title)) > MAX_LINE:
        raise InputError(field, f"{len(title):,} characters is over the limit of {MAX_LINE}")
    return title


class Pages(dict[str, str]):
    """HTML pages by file name. The `warning` is for the teacher, and is on the key too."""

    warning = ""


def worksheets(
    steps: str | Sequence[str],
    difficulty: str = "easy",
    pupils: int = 1,
    seed: int = 1,
    *,
    ask: str = "undo",
    sentences: Lines | SentenceList = "",
    keys: Lines = "",
    title: str = "",
    names: Lines | ClassList = "",
    working: bool = False,
) -> Pages:
    """Make the HTML pages to print, by file name.

    Each of the `names` gets a sheet. If `pupils` is more, the further sheets have no name.
    """
    own = ask, sentences, keys, title, names, working
    return at_once(making_worksheets(steps, difficulty, pupils, seed, *own))


def making_worksheets(
    steps: str | Sequence[str],
    difficulty: str,
    pupils: int,
    seed: int,
    ask: str,
    sentences: Lines | SentenceList,
    keys: Lines,
    title: str,
    names: Lines | ClassList,
    working: bool,
) -> Progress[Pages]:
    level, seed = parsing.choice("difficulty", difficulty, LEVELS), read_seed(seed)
    title, named = read_title("title", title), read_class_list(names).names
    if len(named) > MAX_PUPILS:
        raise InputError("names", f"{len(named):,} names is over the limit of {MAX_PUPILS}")
    pupils = max(parsing.whole_number("pupils", pupils, 1, MAX_PUPILS), len(named))
    made = each_sheet(steps, level, pupils, seed, ask, sentences, keys)
    questions = yield from one_by_one("Making the questions", pupils, made)
    sheets = [
        Sheet(number, name or "", exercises)
        for number, (name, exercises) in enumerate(zip_longest(named, questions), 1)
    ]
    of_set, working = f"set {seed}, {level}", parsing.yes_or_no("working", working)
    return (yield from pages_of(sheets, title, of_set, same_sheets(questions), working))


def _used_up(articles: list[View]) -> Iterator[View]:
    """Let each go once it is read, since a big class's working is over 100 MB until it is printed."""
    while articles:
        yield articles.pop(0)


def pages_of(
    sheets: Sequence[Sheet], title: str, of_set: str, warning: str = "", working: bool = False
) -> Progress[Pages]:
    to_title, pages = f" to {title}" if title else "", Pages()
    pages.warning = warning
    blank = one_by_one("Drawing the sheets", len(sheets), (s.view(title, of_set) for s in sheets))
    pages["worksheets.html"] = printable(
        title or "Worksheets", _used_up((yield from blank)), MARGIN_MM
    )
    key = _key(f"Answers{to_title} ({of_set})", warning, sheets)
    pages["answers.html"] = printable("Answers", [key], tight=True)
    if working:
        worked = (s.view(f"Worked answers{to_title}", of_set, worked_answer) for s in sheets)
        articles = yield from one_by_one("Writing the working", len(sheets), worked)
        pages["working.html"] = printable("Worked answers", _used_up(articles), tight=True)
    questions = sheets[0].exercises
    if tables := {name: view for one in questions for name, view in tables_of(one).items()}:
        sections = [tag("section", "", view) for view in tables.values()]
        article = tag("article", "", tag("h1", "", "Tables to look up"), *sections)
        pages["tables.html"] = printable("Tables", [article], tight=True)
    return pages
