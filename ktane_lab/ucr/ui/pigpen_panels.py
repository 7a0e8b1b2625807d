"""Typing Pigpen glyphs by clicking them, and stepping through a text in Pigpen."""

import ipywidgets as ipw

from ... import parsing
from ...ciphers import ALPHABET
from ...ciphers.text import letters_only, read_alphabet, read_letters
from ...ciphers.ui.message_box import message, message_box
from ...ciphers.ui.stepper import DeckStepper
from ...ui.clickable import Clickable
from ...ui.markup import NOTHING, View, aside, callout, stack
from ...ui.panel import (
    Box,
    Panel,
    ViewBox,
    choice_box,
    offer_the_game,
    options,
    row,
    short_text,
    text_box,
)
from ...ui.tables import excerpt
from .glyphs import dealt, glyphs, glyphs_with_one_lit, keypad, pigpen_chart


class Keypad:
    """Types Pigpen glyphs into a box, and draws what the box holds."""

    def __init__(self, box: Box) -> None:
        self._entry, self._drawn = box.entry, ViewBox()
        box.watch(self._draw)
        # The glyphs grow below the keys, so that no key moves from under the mouse.
        self.widget = ipw.VBox([Clickable(keypad(), self._press), self._drawn.widget])
        self._draw()

    def _press(self, key: str) -> None:
        entry = self._entry
        entry.value = entry.value[:-1] if key == "Delete" else entry.value + key

    def _draw(self) -> None:
        letters = letters_only(self._entry.value[:200])[:72]
        self._drawn.show(glyphs(letters, labels=True) if letters else NOTHING)


def glyph_box(text: str) -> Box:
    """A text input for `live` that can also be typed on the glyph keypad."""
    box = text_box(
        "text", "Text", text, lambda field, value: read_letters(field, short_text(field, value))
    )
    box.widget = ipw.VBox([box.widget, Keypad(box).widget])
    return box


_GLYPHS_IN_SIGHT = 36
_PENS = {
    "RB": "the top left pen of a grid",
    "LRB": "the top middle pen of a grid",
    "LB": "the top right pen of a grid",
    "TRB": "the middle left pen of a grid",
    "LTRB": "the centre pen of a grid",
    "LTB": "the middle right pen of a grid",
    "TR": "the bottom left pen of a grid",
    "LTR": "the bottom middle pen of a grid",
    "LT": "the bottom right pen of a grid",
    "v": "the top pen of an X",
    ">": "the left pen of an X",
    "<": "the right pen of an X",
    "^": "the bottom pen of an X",
}


class PigpenLab(Panel):
    def __init__(self, text: str, alphabet: str, textbook: bool) -> None:
        super().__init__()
        self._text = message_box(
            text, lambda field, value: read_letters(field, message(field, value))
        )
        self._alphabet = text_box(
            "alphabet",
            "Alphabet",
            alphabet,
            lambda field, value: read_alphabet(field, short_text(field, value)),
            width=310,
        )
        self._text.widget.layout.flex = "1 1 300px"
        self._form = choice_box("form", "Form", [("the textbook's", True), ("the module's", False)])
        self._form.entry.value = textbook
        self._step = DeckStepper()
        self._step.presenter.observe(lambda _: self.refresh(), "presenting")
        self._step.widget.children += (options(self._alphabet.widget),)
        self._keypad = Clickable(keypad(), self._press)
        self.start(
            [self._text, self._alphabet, self._form, self._step],
            self._keypad,  # It comes first, so that no message can move it from under the mouse.
            row(self._text.widget, self._form.widget),
            self._step.widget,
            self.result.widget,
        )

    def _press(self, key: str) -> None:
        text = self._text.entry
        text.value = text.value[:-1] if key == "Delete" else text.value + key
        self._step.entry.value = self._step.entry.max

    def render(self) -> View:
        alphabet, textbook = self._alphabet.read(), self._form.read()
        self._keypad.draw(keypad(alphabet, textbook))
        offer_the_game(self._form.widget, is_chosen=not textbook)
        text = self._text.read()
        self._step.step_through((text, alphabet, textbook), len(text))
        if not text:
            return callout("Type a letter, or click a glyph.")
        step = self._step.read()
        letter = text[step - 1]
        chart = dealt(alphabet, textbook)
        shape, dotted = chart[letter]
        why = f"{letter} is in {_PENS[shape]}, {'with' if dotted else 'without'} a dot."
        part = excerpt(len(text), step - 1, _GLYPHS_IN_SIGHT)
        # A class is shown each glyph only when it is reached.
        last = step if self._step.presenter.presenting else part.stop
        return stack(
            glyphs_with_one_lit(text[part.start : last], chart, True, step - 1 - part.start),
            callout(aside(f"Step {step} of {len(text)}: "), why),
            pigpen_chart(textbook, lit=letter, alphabet=alphabet),
        )


def pigpen_lab(text: str, alphabet: str = ALPHABET, textbook: bool = False) -> Panel:
    """Step through a text in Pigpen, starting with the module's chart or the `textbook`'s."""
    return PigpenLab(text, alphabet, parsing.yes_or_no("textbook", textbook))
