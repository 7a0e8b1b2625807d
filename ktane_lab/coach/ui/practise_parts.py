"""The parts of Practise that the browser draws: its rail, its steps and its tables."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from ...exercises.asking import instructions_in
from ...exercises.questions import Drill
from ...exercises.ui.drill_view import tables_of
from ...ucr.ui.manual_tables_on_screen import instructions_table
from ...ui.markup import View, beside, stack, tag
from ...ui.scripts import script, style_sheet
from . import step_rules_tables

_HERE = Path(__file__).parent


class _Part(anywidget.AnyWidget):
    """It gives `chosen` each choice that is made in it, by name."""

    def __init__(self, chosen: Callable[..., None], *classes: str) -> None:
        super().__init__(_dom_classes=classes)
        self.on_msg(lambda _, choice, __: chosen(**choice))


class Rail(_Part):
    parts = traitlets.List[dict[str, Any]]().tag(sync=True)
    links = traitlets.List[dict[str, str]]().tag(sync=True)
    part = traitlets.Unicode().tag(sync=True)
    knows_the_path = traitlets.Bool(False).tag(sync=True)
    focus = traitlets.Int(0).tag(sync=True)
    _esm = script(_HERE / "practise_rail.js")
    _css = style_sheet(_HERE / "step_rules.css", _HERE / "practise.css")

    @property
    def still(self) -> View:
        return beside(
            *(tag("b" if p["id"] == self.part else "span", "", p["label"]) for p in self.parts)
        )


class Steps(_Part):
    groups = traitlets.List[dict[str, Any]]().tag(sync=True)
    step = traitlets.Unicode().tag(sync=True)
    levels = traitlets.List[str]().tag(sync=True)
    level = traitlets.Unicode().tag(sync=True)
    number = traitlets.Unicode().tag(sync=True)
    _esm = script(_HERE / "practise_steps.js")

    @property
    def still(self) -> View:
        return stack(
            *(
                stack(
                    tag("b", "", f"{group['title']}: {group['counts']}"),
                    beside(*(f"{step['sign']} {step['title']}" for step in group["steps"])),
                )
                for group in self.groups
            )
        )


def _tables_that_fit(made: Drill) -> Mapping[str, View]:
    """Two of the manual's tables are taller than a screen, so only the part in use is shown."""
    tables = tables_of(made)
    if "instructions" in tables:
        tables["instructions"] = instructions_table(instructions_in(made.question))
    if "passage" in tables:
        tables["passage"] = View(
            f'<div class="kl-rule-page">{step_rules_tables.passage().html}</div>'
        )
    return tables


class LookUp(_Part):
    tables = traitlets.List[dict[str, str]]().tag(sync=True)
    _esm = script(_HERE / "practise_look_up.js")

    def show_tables_of(self, made: Drill) -> None:
        self.tables = [
            {"name": name, "html": table.html} for name, table in _tables_that_fit(made).items()
        ]

    @property
    def still(self) -> View:
        return stack(*(View(table["html"]) for table in self.tables))
