"""What the mistake finder found: the wrong item, the likely slip, the cells to check, a question."""

from collections.abc import Sequence

from ...catalogue.lessons import lesson_at
from ...ui.markup import NOTHING, View, callout, link, stack, tag
from ...ui.tables import Marks, letter_rows
from ..diagnosis import Diagnosis
from ..items import Item
from ..tracing import Cells

_TRACED = (
    "Only a letter or two went wrong. Here is your text, run back up the chain. Look at the "
    "outlined cells on your own sheet: the slip is on the first line where you have such a letter."
)


def question(wanted: Item) -> str:
    """Ask for an item as the learner had it, right or wrong."""
    return f"What did you have for {wanted.in_words}?"


def cells_table(cells: Sequence[Cells]) -> View:
    """Show each line of a traced text, with the places to check lit and listed."""
    labels = [
        f"after cipher {each.item.at + 1}" if isinstance(each.item.at, int) else "top screen"
        for each in cells
    ]
    marks: Marks = {
        (row, place - 1): "found" for row, each in enumerate(cells) for place in each.places
    }
    rows = {label: each.text for label, each in zip(labels, cells, strict=True)}
    return stack(callout(_TRACED), letter_rows(rows, marks=marks))


def diagnosis_view(diagnosis: Diagnosis) -> View:
    if not diagnosis.item:
        return callout(diagnosis, tone="bad" if diagnosis.step else "good")
    name = tag("b", "", diagnosis.item.in_words)
    lesson = tag(
        "span",
        "",
        "The lesson: ",
        link(lesson_at(str(diagnosis.lesson)).title, f"../{diagnosis.lesson}"),
    )
    if diagnosis.wanted:
        asked = tag("b", "", question(diagnosis.wanted))
        progress = callout("The slip itself may be earlier. ", asked)
    else:
        progress = callout("That is where it went wrong: all that leads up to it is right.")
    return stack(
        callout("The first wrong item is ", name, ".", tone="bad"),
        callout(diagnosis.hint, tone="note"),
        cells_table(diagnosis.cells) if diagnosis.cells else NOTHING,
        progress,
        # With no slip named, the item's lesson is the right one only once the step is pinned.
        lesson if diagnosis.slips or not diagnosis.wanted else NOTHING,
    )
