"""The instructor's two panels: one sets a homework, and the other marks it."""

from .... import parsing
from ....catalogue.names import title_of
from ....catalogue.steps import LEVELS, steps_at
from ....errors import InputError
from ....exercises.ui.drill_view import question_view
from ....ui.files import ChosenFile, Upload, download
from ....ui.markup import View, aside, beside, callout, folded, mono, stack, tag
from ....ui.panel import (
    WIDE,
    Panel,
    button,
    choice_box,
    fold,
    offer_the_game,
    read_all,
    row,
    short_text,
    text_box,
)
from ...levels import rules_of, usual_homework
from ...lists.ui.list_box import names_box
from ..assignment import Assignment
from ..handed_in_files import MAX_FILES, MAX_ZIP_BYTES, File, Pile, legible, read_folder
from ..markbook import mark_class
from ..marks_csv import HOW_TO_IMPORT
from .marks_report import report, report_files


class AssignmentMaker(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._inputs = {
            "steps": text_box("steps", "Steps", usual_homework("textbook"), short_text, width=WIDE),
            "level": choice_box("level", "Level", LEVELS),
            "each": text_box("each", "Questions on each", 2, width=140),
            "number": text_box("number", "Homework number", 1, width=140),
        }
        boxes = list(self._inputs.values())
        self.start(boxes, row(*(box.widget for box in boxes)), self.result.widget)

    def render(self) -> View:
        steps_box, level = self._inputs["steps"], self._inputs["level"]
        offer_the_game(level.widget, is_chosen=level.read() != "textbook")
        if steps_box.entry.value in map(usual_homework, LEVELS):  # The game has no Vigenère.
            steps_box.show(usual_homework(level.read()))
        assignment = Assignment(**read_all(self._inputs))
        sample = [
            stack(tag("b", "", f"{n}. {made.question.prompt}"), question_view(made))
            for n, made in enumerate(assignment.questions_for("Sample"), 1)
        ]
        steps = map(title_of, steps_at(assignment.level))
        file = download(assignment.file_name, assignment.to_file())
        return stack(
            assignment,
            tag("b", "font-size:250%;letter-spacing:0.1em", mono(assignment.code)),
            callout(
                "Write this code on the board, with the line above it, so that pupils can see "
                "that they have opened the right homework. Or send your class the file ",
                file,
                ".",
            ),
            folded("One pupil's questions", stack(*sample)),
            aside(f"This uses {rules_of(assignment.level)}. Its steps are {', '.join(steps)}."),
        )


class HomeworkMarker(Panel):
    """A class takes a moment, so it is marked on request and not on every keystroke."""

    def __init__(self) -> None:
        super().__init__()
        self._uploads: list[File] = []
        self._folder = text_box(
            "folder",
            "Folder or zip",
            "",
            parsing.optional(_as_typed),
            "or upload the files",
            width=480,
        )
        self._code = text_box(
            "code",
            "Homework code",
            "",
            parsing.optional(lambda _, code: Assignment.from_code(code)),
            "the one that most pupils did",
        )
        self._names = names_box("Class list")
        self._inputs = {"folder": self._folder, "code": self._code, "names": self._names}
        self.start(
            list(self._inputs.values()),
            row(self._folder.widget, self._code.widget),
            fold("Your class list, to see who handed nothing in", self._names.widget),
            row(
                self.request_button("Mark", self._marked),
                Upload(
                    "Upload files or a zip",
                    self._receive,
                    MAX_ZIP_BYTES,
                    self.result,
                    lambda: self.request(self._marked),
                ),
                button("Forget the uploads", self._forget, look="quiet"),
            ),
            self.result.widget,
        )

    def _forget(self) -> None:
        self._uploads = []
        self.refresh()

    def _receive(self, chosen: ChosenFile) -> None:
        pile = Pile()
        try:
            pile.add(chosen.name, chosen.opened)
        except InputError as error:
            pile.files = [File(legible(chosen.name), error)]
        known = set(map(repr, self._uploads))
        self._uploads += [file for file in pile.files if repr(file) not in known]

    def render(self) -> View:
        read_all(self._inputs)
        uploads = f"{parsing.counted(len(self._uploads), 'file')} uploaded."
        return aside(f"Give a folder or a zip and press Mark, or upload it. {uploads}")

    def _marked(self) -> View:
        chosen = read_all(self._inputs)
        if not (chosen["folder"] or self._uploads):
            return self.render()
        files = self._uploads + (read_folder(chosen["folder"]) if chosen["folder"] else [])
        if len(files) > MAX_FILES:
            raise InputError("folder", f"{len(files):,} files is over the limit of {MAX_FILES:,}")
        book = mark_class(files, chosen["code"], chosen["names"])
        shown = report(book)
        links = [download(*file) for file in report_files(book, shown).items()]
        offer = "Download the report and the marks.", beside(*links), aside(HOW_TO_IMPORT)
        return stack(callout(*offer, tone="good"), shown)

    def reported(self, error: InputError) -> View:
        """The class list may be folded away, so say here too what is wrong."""
        shown = super().reported(error)
        return callout(error, tone="bad") if error.field == "names" else shown


def _as_typed(field: str, path: str) -> str:
    parsing.text(field, path)  # It checks the length, but would change some of a path's letters.
    return path


def assignment_maker() -> Panel:
    """Show a form that sets a homework, as a code for the board and as a file."""
    return AssignmentMaker()


def homework_marker() -> Panel:
    """Show a form that marks the pupils' files, from a folder, a zip or an upload."""
    return HomeworkMarker()
