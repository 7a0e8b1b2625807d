"""The tools that make things to hand out, and mark them. Each lives with its feature."""

from typing import TYPE_CHECKING

from ..lazy import load

if TYPE_CHECKING:
    from ..classroom.homework.markbook import mark_homework
    from ..classroom.homework.ui.for_the_teacher import assignment_maker, homework_marker
    from ..classroom.homework.ui.on_paper import homework_printer
    from ..classroom.slides.ui.decks import deck_button
    from ..solvers.ui.sheet_maker import sheet_maker

__all__ = [
    "assignment_maker",
    "deck_button",
    "homework_marker",
    "homework_printer",
    "mark_homework",
    "sheet_maker",
]

_HOMES = {
    "classroom.homework.markbook": "mark_homework",
    "classroom.homework.ui.for_the_teacher": "assignment_maker homework_marker",
    "classroom.homework.ui.on_paper": "homework_printer",
    "classroom.slides.ui.decks": "deck_button",
    "solvers.ui.sheet_maker": "sheet_maker",
}


def __getattr__(name: str) -> object:
    return load(name, _HOMES, __name__)


def __dir__() -> list[str]:
    return __all__
