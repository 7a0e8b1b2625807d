"""What the two mistake finders share: reading the learner's working, and saying what was found."""

from collections.abc import Iterable

from ...errors import MissingInput
from ...lessons.ui.show import show
from ...mistakes.diagnosis import Diagnosis
from ...mistakes.ui.diagnosis_view import question
from ...ui.markup import NOTHING, View, callout, mono, stack
from ...ui.panel import short_text
from ..boxes import Texts, filled, read_form
from .forms import BoxGroup

NO_WORKING = callout("Enter any part of your working.")


def read_working(texts: Texts, names: Iterable[str]) -> Texts:
    return filled(read_form(texts, dict.fromkeys(names, short_text)))


def ask_beside(working: BoxGroup, box: str, diagnosis: Diagnosis) -> None:
    """Put the next question, if there is one, under the box that takes its answer."""
    if diagnosis.wanted:
        working.show_error(MissingInput(box, question(diagnosis.wanted)))


def finding(diagnosis: Diagnosis, reveal: bool) -> View:
    answer = callout("It should be ", mono(diagnosis.reveal()))
    return stack(show(diagnosis), answer if reveal and diagnosis.step else NOTHING)
