"""Things to print and keep beside a bomb."""

from ..classroom.homework.ui.for_the_teacher import assignment_maker, homework_marker
from ..classroom.slides.ui.decks import deck_button
from ..solvers.ui.sheets import sheet_maker

__all__ = ["assignment_maker", "deck_button", "homework_marker", "sheet_maker"]
