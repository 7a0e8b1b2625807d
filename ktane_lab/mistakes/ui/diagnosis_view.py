"""What the mistake finder found: the wrong item, the likely slip, the cells to check, a question."""

from collections.abc import Sequence

from ...catalogue.lessons import lesson_at
from ...ui.markup import NOTHING, View, callout, link, stack, tag
from ...ui.tables import Marks, letter_rows
from ..diagnosis import Diagnosis
from ..tracing import Cells

_TRACED = (
    "A wrong letter or two would explain it, and so might a small slip in a key or the alphabet. "
    "Here is your text, run back up the chain. Compare the outlined cells with your own sheet."
)
_TO_CHECK = "Check the outlined cells."
_PINNED = "That is where it went wrong: none of the items before it could have caused this."


def cells_table(cells: Sequence[Cells], caption: str) -> View:
    """Show each line of a traced text, with the places to check lit and listed."""
    labels = [
        f"after cipher {each.item.at + 1}" if isinstance(each.item.at, int) else "top screen"
        for each in cells
    ]
    marks: Marks = {
        (row, place - 1): "found" for row, each in enumerate(cells) for place in each.places
    }
    rows = {label: each.text for label, each in zip(labels, cells, strict=True)}
    return stack(callout(caption), letter_rows(rows, marks=marks))


def diagnosis_view(diagnosis: Diagnosis, with_its_question: bool = True) -> View:
    if not diagnosis.item:
        return callout(diagnosis, tone="bad" if diagnosis.step else "good")
    name = tag("b", "", diagnosis.item.in_words)
    if diagnosis.wanted:
        caption = _TRACED
        question = tag("b", "", diagnosis.wanted.question) if with_its_question else ""
        ending = callout("The slip itself may be earlier. ", question)
    else:
        caption = _TO_CHECK
        lesson = link(lesson_at(str(diagnosis.lesson)).title, f"../{diagnosis.lesson}")
        ending = stack(callout(_PINNED), tag("span", "", "The lesson: ", lesson))
    return stack(
        callout("The first wrong item that you gave is ", name, ".", tone="bad"),
        callout(diagnosis.hint, tone="note"),
        cells_table(diagnosis.cells, caption) if diagnosis.cells else NOTHING,
        ending,
    )
