"""The boxes for a bomb, a reading and a stage. They show text; `workspace.boxes` reads it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets as ipw

from ... import fac
from ...bomb import Bomb
from ...bomb.dates import read_date
from ...errors import InputError, MissingInput
from ...ucr.ui.pigpen_panels import Keypad
from ...ui.markup import NOTHING, View, aside, callout, stack
from ...ui.panel import (
    WIDE,
    Box,
    Control,
    ViewBox,
    box_message,
    fold,
    is_a_mistake,
    row,
    set_visible,
    text_box,
)
from .. import boxes
from ..boxes import LINE, ON_THE_LINE, PHRASE, STRINGS, Texts

Labels = Mapping[str, tuple[str, str]]  # each box's label, and what it shows while empty


def labelled(labels: Labels) -> list[Box]:
    return [text_box(name, label, hint=hint) for name, (label, hint) in labels.items()]


class BoxGroup(Control):
    """Boxes that show a form's texts, and tell `on_typing` of each change that the user makes."""

    def __init__(self, members: Sequence[Box]) -> None:
        self.boxes = {box.name: box for box in members}
        self.on_typing: Callable[[str, str], None] = lambda box, text: None
        self.texts: Texts = {}
        self._showing = False
        for box in members:
            box.watch(partial(self._changed, box))

    def _changed(self, box: Box) -> None:
        if not self._showing:
            self.on_typing(box.name, box.entry.value)

    def show(self, texts: Texts) -> None:
        self.texts, self._showing = texts, True
        for name, box in self.boxes.items():
            box.show(texts.get(name, ""))
        self._showing = False

    def after_typing(self, box: str, text: str) -> Texts:
        return boxes.filled({**self.texts, box: text})

    def watch(self, changed: Callable[[], None]) -> None:
        """Keep the texts here. A tool keeps them itself, and sets `on_typing` instead."""

        def on_typing(box: str, text: str) -> None:
            self.show(self.after_typing(box, text))
            changed()

        self.on_typing = on_typing

    def show_error(self, error: InputError | None) -> bool:
        return any(box.show_error(error) for box in self.boxes.values())

    def row(self, *names: str) -> Any:
        return row(*(self.boxes[name].widget for name in names))


BOMB_LABELS: Labels = {
    "serial": ("Serial number", "AB3DE4"),
    "batteries": ("Batteries", ""),
    "holders": ("Holders", ""),
    "lit": ("Lit indicators", "BOB FRK"),
    "unlit": ("Unlit indicators", "CAR"),
    "plates": ("Port plates", "[DVI, RCA] [Empty]"),
    "modules": ("Modules", "all of them, or those that the rules name"),
    "module_count": ("Modules in all", "if not all are named"),
    "needy": ("Needy modules", ""),
    "ignored": ("Ignored modules", ""),
    "solved": ("Solved modules", ""),
    "strikes": ("Bomb's strikes", ""),
    "month": ("Month", "May, or a date"),
    "weekday": ("Weekday", "Friday, or a date"),
    "rule_seed": ("Rule seed", "1, unless you have set another"),
}


class BombForm(BoxGroup):
    """An edgework line, and the single fields. What the fold hides is written out below the line."""

    def __init__(self, bomb: Bomb | None, *in_view: str) -> None:
        line = ipw.Textarea(description="Edgework", rows=1, layout={"width": f"{WIDE}px"})
        line.placeholder = "3B 2H *BOB CAR [Parallel, Serial] AB3DE4"
        super().__init__([Box(LINE, line), *labelled(BOMB_LABELS)])
        self.boxes["modules"].widget.layout.width = f"{WIDE}px"
        self._folded = [name for name in BOMB_LABELS if name not in in_view]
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


_FIRST_LOOK: Labels = {
    "ciphertext": ("Top screen", "18 letters, or use the keypad"),
    "buttons": ("Buttons from NW", "clockwise, as G Y R M B C"),
    "module_id": ("Page 1: module ID", "XXVII or 27"),
    "strike_counter": ("Page 2: strikes", "blank is zero; ? if not read"),
    "arabic_pages": ("Arabic pages", "0, 1 or 2"),
    "cipher_code": ("Page 4: code", "=573A1="),
}
_PAGE_3: Labels = {
    "base24": ("Base-24 number", "bottom left"),
    "word": ("Six-letter word", "bottom right"),
    "digits": ("Digits", "3142"),
    "word_search": ("Word Search word", "as shown"),
    "pigpen12": ("12 Pigpen letters", ""),
    "pigpen_on_top": ("Pigpen on top?", "yes or no"),
    "digits_left_of_word": ("Digits on the left?", "yes or no"),
}
_PAGE_4: Labels = {
    name: (f"Page 4: string {at + 1}", f"at seconds mod 6 = {at}")
    for at, name in enumerate(STRINGS)
}
_FROM_A_LOG: Labels = {
    "word_letters": ("Word, no repeats", ""),
    "pigpen_first_two": ("First 2 of the 12", ""),
    "square_d": ("Key D's square", ""),
}
READING_LABELS: Labels = {**_FIRST_LOOK, **_PAGE_3, **_PAGE_4, **_FROM_A_LOG}


def box_of(error: InputError) -> str:
    """Name the box that an error is about. Page 4's five strings are one field, but five boxes."""
    one_string = error.field == "substitutions" and error.entry is not None
    return STRINGS[error.entry or 0] if one_string else error.field


class ReadingForm(BoxGroup):
    def __init__(self) -> None:
        super().__init__(labelled(READING_LABELS))
        pad = Keypad([self.boxes[name] for name in ("ciphertext", "pigpen12", *STRINGS)])
        self._from_log = self.row(*_FROM_A_LOG)
        advice = aside("Of pages 3 and 4, read only what you are asked for.")
        self.widget = ipw.VBox([
            fold("Glyph keypad", pad.widget),  # Above the boxes, whose messages would move it.
            self.row(*_FIRST_LOOK),
            ViewBox(advice).widget,
            self.row(*_PAGE_3, *_PAGE_4),
            self._from_log,
        ])  # fmt: skip

    def show(self, texts: Texts) -> None:
        super().show(texts)
        set_visible(self._from_log, not texts.keys().isdisjoint(_FROM_A_LOG))

    def show_error(self, error: InputError | None) -> bool:
        if error and box_of(error) != error.field:
            error = MissingInput(box_of(error), error.cause)
        return super().show_error(error)


_ON_THE_FACE: Labels = {
    "display": ("Display", "482650"),
    "cylinders": ("Cylinders", "O G C"),
    "gear_color": ("Gear colour", "Red"),
    "gear_digit": ("Gear digit", "4"),
    "nixies": ("Nixies", "49"),
}
_SOLVED_COUNTS: Labels = {
    "solved": ("Solved", "if asked"),
    "solved_ignored": ("Ignored solved", "if asked"),
}
STAGE_LABELS: Labels = {**_ON_THE_FACE, **_SOLVED_COUNTS}


class StageForm(BoxGroup):
    """One stage, as labelled boxes."""

    def __init__(self, stage: fac.Stage) -> None:
        super().__init__(labelled(STAGE_LABELS))
        counts = fold("Solved counts, for some rule seeds", self.row(*_SOLVED_COUNTS))
        counts.selected_index = None if stage.solved is None else 0
        self.widget = ipw.VBox([self.row(*_ON_THE_FACE), counts])
        self.show(boxes.stage_texts(stage))

    def read(self) -> fac.Stage:
        return boxes.read_stage(self.texts)


def _columns(number: Any, cells: Mapping[str, Any]) -> Any:
    """Lay out a row of the table of stages. Its cells shrink together, and never wrap."""
    number.layout.flex = "0 0 44px"
    for name, cell in cells.items():
        cell.layout.flex = f"{ {'cylinders': 5, 'display': 3, 'gear_color': 3}.get(name, 2) } 1 0"
        cell.layout.width, cell.layout.min_width, cell.layout.margin = "auto", "0", "0"
    return ipw.HBox([number, *cells.values()], layout={"max_width": "900px"})


def stage_headings() -> Any:
    def heading(text: str) -> Any:
        return ViewBox(aside(text)).widget

    labels = {name: heading(label) for name, (label, _) in STAGE_LABELS.items()}
    return _columns(heading("Stage"), labels)


class StageRow(BoxGroup):
    """One stage, as a row of the table, with its messages below it."""

    def __init__(self) -> None:
        super().__init__(
            [text_box(name, "", hint=hint) for name, (_, hint) in STAGE_LABELS.items()]
        )
        self.number, self._message = ipw.Label(), ViewBox(name="message")
        cells = _columns(self.number, {name: box.widget for name, box in self.boxes.items()})
        self.widget = ipw.VBox([cells, self._message.widget])

    def show(self, texts: Texts) -> None:
        super().show(texts)
        for name in _ON_THE_FACE:
            set_visible(self.boxes[name].widget, name == PHRASE or not boxes.is_a_phrase(texts))
        self.boxes[PHRASE].widget.layout.flex = f"{15 if boxes.is_a_phrase(texts) else 3} 1 0"

    def show_error(self, error: InputError | None) -> bool:
        if error is None:
            self._message.show(NOTHING)
        elif not self._message.widget.value:  # The first is the cause.
            said = f"{STAGE_LABELS[error.field][0]}: {error.cause}"
            self._message.show(box_message(said, is_a_mistake(error), "48px"))
        return error is not None
