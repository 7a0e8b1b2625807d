"""A lesson's boxes for a bomb and for a stage. They show text, which `solvers.boxes` reads."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets as ipw

from ... import fac
from ...bomb import Bomb
from ...bomb.dates import read_date
from ...errors import InputError
from ...solvers import boxes
from ...solvers.boxes import LINE, ON_THE_LINE, SOLVED_COUNTS, Texts
from ...solvers.labels import BOMB_LABELS, STAGE_LABELS, Labels
from ...ui.markup import NOTHING, View, aside, callout, stack
from ...ui.panel import (
    WIDE,
    Box,
    Control,
    ViewBox,
    fold,
    row,
    text_box,
)


def labelled(labels: Labels) -> list[Box]:
    return [text_box(name, label, hint=hint) for name, (label, hint) in labels.items()]


class BoxGroup(Control):
    """Boxes that show a form's texts. Typing in one may change the others."""

    def __init__(self, members: Sequence[Box]) -> None:
        self.boxes = {box.name: box for box in members}
        self.texts: Texts = {}
        self._showing = False

    def show(self, texts: Texts) -> None:
        self.texts, self._showing = texts, True
        for name, box in self.boxes.items():
            box.show(texts.get(name, ""))
        self._showing = False

    def after_typing(self, box: str, text: str) -> Texts:
        return boxes.filled({**self.texts, box: text})

    def watch(self, changed: Callable[[], None]) -> None:
        def typed_in(box: Box) -> None:
            if not self._showing:
                self.show(self.after_typing(box.name, box.entry.value))
                changed()

        for box in self.boxes.values():
            box.watch(partial(typed_in, box))

    def show_error(self, error: InputError | None) -> bool:
        return any(box.show_error(error) for box in self.boxes.values())

    def row(self, *names: str) -> Any:
        return row(*(self.boxes[name].widget for name in names))


class BombForm(BoxGroup):
    """An edgework line, and the single fields. What the fold hides is written out below the line."""

    def __init__(self, bomb: Bomb, *in_view: str) -> None:
        line = ipw.Textarea(description="Edgework", rows=1, layout={"width": f"{WIDE}px"})
        line.placeholder = BOMB_LABELS[LINE][1]
        single = {name: label for name, label in BOMB_LABELS.items() if name != LINE}
        super().__init__([Box(LINE, line), *labelled(single)])
        self.boxes["modules"].widget.layout.width = f"{WIDE}px"
        self._folded = [name for name in single if name not in in_view]
        self._fold = fold("The bomb, field by field", self.row(*self._folded))
        self._summary = ViewBox(name="bomb-summary")
        self.widget = ipw.VBox([self.row(LINE, *in_view), self._summary.widget, self._fold])
        self._start = boxes.bomb_texts(bomb)
        self.show(self._start)

    def after_typing(self, box: str, text: str) -> Texts:
        texts = boxes.type_in_bomb(self.texts, box, text)
        other = {"month": "weekday", "weekday": "month"}.get(box)
        with suppress(InputError):  # A whole date also replaces the half that the lesson gave.
            if other and texts.get(other) == self._start.get(other) and read_date(box, text):
                return boxes.filled({**texts, other: ""})
        return texts

    def show(self, texts: Texts) -> None:
        super().show(texts)
        self._summary.show(self._read_back())

    def _read_back(self) -> View:
        repeated = ON_THE_LINE if LINE in self.texts else ()
        said = [
            f"{BOMB_LABELS[name][0]}: {self.texts[name][:400]}."
            for name in self._folded
            if name in self.texts and name not in repeated
        ]
        notes: Sequence[str] = ()
        with suppress(InputError):  # It gets its message beside the box.
            bomb = self.read()
            notes = bomb.notes
            if count := len(bomb.modules or ()):
                plural = "s" * (count > 1)
                said.append(f"The list names {count} module{plural}, {bomb.needy or 'none'} needy.")
                said += ["If the bomb has more, give the total."] * (bomb.module_count is None)
        parts = [aside(" ".join(said))] if said else []
        parts += [callout(note, tone="note") for note in notes]
        return stack(*parts) if parts else NOTHING

    def read(self) -> Bomb:
        return boxes.read_bomb(self.texts)

    def show_error(self, error: InputError | None) -> bool:
        if error and error.field in self._folded:
            self._fold.selected_index = 0  # A message must not be hidden.
        return super().show_error(error)


def bomb_form(bomb: Bomb, *in_view: str) -> BombForm:
    """Make a bomb input for `live`, with the fields named in `in_view` outside its fold."""
    return BombForm(bomb, *in_view)


class StageForm(BoxGroup):
    """One stage, as labelled boxes."""

    def __init__(self, stage: fac.Stage) -> None:
        super().__init__(labelled(STAGE_LABELS))
        on_the_face = [name for name in STAGE_LABELS if name not in SOLVED_COUNTS]
        counts = fold("Solved counts, for some rule seeds", self.row(*SOLVED_COUNTS))
        counts.selected_index = None if stage.solved is None else 0
        self.widget = ipw.VBox([self.row(*on_the_face), counts])
        self.show(boxes.stage_texts(stage))

    def read(self) -> fac.Stage:
        return boxes.read_stage(self.texts)
