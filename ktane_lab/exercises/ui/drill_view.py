"""What a drill shows beside its prompt: the facts that it gives, and the tables to look up."""

from collections.abc import Callable

from ...ciphers import ALPHABET, Vigenere
from ...ciphers.text import PER_THOUSAND
from ...lessons.ui.show import manual_table
from ...ucr.ui.glyphs import glyphs, pigpen_chart
from ...ui.markup import NOTHING, Tabular, View, stack
from ...ui.tables import facts_table, table
from ..questions import Drill


def question_view(exercise: Drill) -> View:
    drawn = {
        label: glyphs(letters, textbook=exercise.textbook)
        for label, letters in exercise.glyphs.items()
    }
    return facts_table(facts) if (facts := exercise.given | drawn) else NOTHING


def _tabula_recta() -> View:
    header, rows = Vigenere(ALPHABET).rows()
    content = Tabular(list(rows.values()), list(header), list(rows))
    caption = "The key letter picks the row, and the plain letter the column. They meet at the cipher letter."
    return table(content, caption, letters=True, band=26)


def _letter_frequencies() -> View:
    content = Tabular([list(PER_THOUSAND), list(PER_THOUSAND.values())], index=["letter", "times"])
    caption = "How often each letter comes in 1,000 letters of English. A short message may differ."
    words = "Common short words: A, I, OF, TO, IN, IS, IT, AT, ON, WE, THE, AND, FOR, ARE, WAS."
    return stack(table(content, caption, header=False, letters=True), words)


_TEXTBOOK_TABLES: dict[str, Callable[[], View]] = {
    "Pigpen": lambda: pigpen_chart(textbook=True),
    "Tabula Recta": _tabula_recta,
    "Letter frequencies": _letter_frequencies,
}


def tables_of(exercise: Drill) -> dict[str, View]:
    """Give each table that a drill needs, by its name."""
    if not exercise.textbook:
        return {name: manual_table(name) for name in exercise.tables}
    return {name: _TEXTBOOK_TABLES[name]() for name in exercise.tables}
