"""A homework on paper, for pupils with no computer: the questions that their names give online."""

from collections.abc import Sequence

from .... import parsing
from ....errors import InputError
from ....ui.files import downloads_to_print
from ....ui.markup import View, aside, callout, stack
from ....ui.panel import read_all, row, text_box
from ...lists.ui.list_box import names_box
from ...progress import Progress, one_by_one
from ...ui.class_panel import ClassPanel
from ...worksheets.class_sets import MAX_PUPILS, MAX_QUESTIONS
from ...worksheets.ui.pages import Sheet, pages_of
from ..assignment import Assignment, read_name


def _read_names(assignment: Assignment, names: Sequence[str]) -> list[str]:
    most = min(MAX_PUPILS, MAX_QUESTIONS // assignment.count)
    if not names:
        raise InputError("names", "give at least one name, since the questions are made from it")
    if len(names) > most:
        raise InputError("names", f"{len(names):,} names is over this homework's limit of {most}")
    return [read_name("names", name) for name in names]


def printing(assignment: Assignment, names: Sequence[str]) -> Progress[dict[str, str]]:
    """Make the pupils' sheets, the teacher's answers and any tables, by file name."""
    names, code = _read_names(assignment, names), assignment.code
    made = (Sheet(n, name, assignment.questions_for(name)) for n, name in enumerate(names, 1))
    sheets = yield from one_by_one("Making the questions", len(names), made)
    pages = yield from pages_of(sheets, f"Homework {assignment.number}", f"code {code}")
    own = {"worksheets.html": f"homework-{code}.html", "answers.html": f"answers-{code}.html"}
    return {own.get(name, name): page for name, page in pages.items()}


class HomeworkPrinter(ClassPanel):
    def __init__(self) -> None:
        super().__init__("Make the sheets")
        self._inputs = {
            "code": text_box(
                "code", "Homework code or link", "", lambda _, code: Assignment.from_code(code)
            ),
            "names": names_box("Pupils who need it on paper"),
        }
        boxes = list(self._inputs.values())
        buttons = row(self.go, self.progress)
        self.start(boxes, *(box.widget for box in boxes), buttons, self.result.widget)

    def render(self) -> View:
        return aside(read_all(self._inputs)["code"], ".")

    def work(self) -> Progress[View]:
        chosen = read_all(self._inputs)
        assignment, names = chosen["code"], chosen["names"].names
        pages = yield from printing(assignment, names)
        return stack(
            aside(f"{assignment}, for {parsing.counted(len(names), 'pupil')}."),
            downloads_to_print(pages, f"homework-{assignment.code}.zip"),
            callout(f"Keep answers-{assignment.code}.html for yourself, to mark the sheets by."),
        )


def homework_printer() -> ClassPanel:
    """Show a form that makes a homework's sheets to print for some pupils, and their answers."""
    return HomeworkPrinter()
