"""What is shown beside a section of a guided solve: its facts, its rule and its tables."""

from functools import cache

from ...lessons.ui.recipe_cards import open_card, stage_card
from ...lessons.ui.show import show
from ...ucr.cipher_table import Table
from ...ucr.ui.face import fac_face, glyphs, pigpen_chart
from ...ui.markup import View, aside, beside, facts_table, folded, letter_rows, stack, tag
from ..sheet import Section, Task

_stage_card = cache(stage_card)


@cache
def _card(name: str) -> View:
    # A value has a section of its own, so the cipher that uses it does without that table.
    values: tuple[Table, ...] = ("Value X", "Value A")
    return open_card(name, without=[table for table in values if table != name])


@cache
def glyph(letter: str) -> View:
    return glyphs(letter)


def aid(task: Task, section: Section, worked: bool) -> View:
    """Show all that a section needs and, if it is `worked`, how its answers come about."""
    parts = [facts_table(section.facts)] if section.facts else []
    if section.stage:
        parts = [beside(fac_face(section.stage), *parts)]
    if section.alphabet:
        parts.append(letter_rows({"alphabet": section.alphabet}))
    parts += [
        tag("div", "", tag("div", "", aside(label)), glyphs(letters))
        for label, letters in section.glyphs.items()
    ]
    if section.glyphs:
        parts.append(folded("The Pigpen chart", pigpen_chart()))
    if worked and section.working is not None:
        parts.append(show(section.working))
    parts += map(_card, section.cards)
    if section.stage:
        parts.append(_stage_card(task.bomb.rule_seed or 1))
    return stack(*parts or [aside("Its rule will appear here once you have listed the ciphers.")])
