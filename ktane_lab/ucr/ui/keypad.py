"""Typing Pigpen glyphs by clicking them."""

from collections.abc import Sequence

import ipywidgets as ipw

from ...ciphers.text import letters_only, read_letters
from ...ui.custom_widgets import Clickable
from ...ui.markup import NOTHING
from ...ui.panel import Box, ViewBox, choice_box, short_text, text_box
from .face import glyphs, keypad


class Keypad:
    """Types Pigpen glyphs into a box, and draws what the box holds."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        self._target = choice_box(
            "keypad", "Keypad types into", [(box.entry.description, box) for box in boxes]
        )
        self._drawn = ViewBox()
        for box in (self._target, *boxes):
            box.watch(self._draw)
        chooser = [self._target.widget] if len(boxes) > 1 else []
        # The glyphs grow below the keys, so that no key moves from under the mouse.
        self.widget = ipw.VBox([Clickable(keypad(), self._press), *chooser, self._drawn.widget])
        self._draw()

    def _press(self, key: str) -> None:
        entry = self._target.read().entry
        entry.value = entry.value[:-1] if key == "Delete" else entry.value + key

    def _draw(self) -> None:
        letters = letters_only(self._target.read().entry.value[:200])[:72]
        self._drawn.show(glyphs(letters, labels=True) if letters else NOTHING)


def glyph_box(text: str) -> Box:
    """A text input for `live` that can also be typed on the glyph keypad."""
    box = text_box(
        "text", "Text", text, lambda field, value: read_letters(field, short_text(field, value))
    )
    box.widget = ipw.VBox([box.widget, Keypad([box]).widget])
    return box
