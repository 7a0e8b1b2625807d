"""Step through one cipher, in the textbook's form or the module's."""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import Any

from ... import ciphers
from ...catalogue.names import look_up
from ...ciphers.squares import as_in_textbook
from ...ciphers.ui.message_box import shortened
from ...ciphers.ui.stepper import CipherPanel
from ...ciphers.ui.tables import explanation_view
from ...errors import InputError, quoted
from ...ucr.ui.solution_tables import stand_in_rows
from ...ui.markup import NOTHING, View, stack
from ...ui.panel import Panel, choice_box, offer_the_game, read_all, row, set_visible
from .live import arrange_controls, control_for
from .module_boxes import STEP_OF_CIPHER, ModuleBoxes

_TEXTBOOK, _MODULE = "the textbook's", "the module's"


class CipherLab(CipherPanel):
    def __init__(
        self,
        make: Callable[..., ciphers.Cipher],
        text: str,
        direction: str,
        starts: Mapping[str, object],
    ) -> None:
        super().__init__(text, direction)
        self._make = make
        self._keys = {name: control_for(name, start) for name, start in starts.items()}
        self._lay_out()

    def _lay_out(self) -> None:
        self.start(
            [*self.shared_controls, *self._keys.values()],
            *self.lay_out(arrange_controls(self._keys)),
        )

    def render(self) -> View:
        letters = self.letters()
        working = self._make(**read_all(self._keys)).explain(letters, encrypt=self.encrypting)
        return self._with_the_outcome(working.result, self._at_step(working))

    def _with_the_outcome(self, letters: str, *working: View) -> View:
        """The outcome comes first, so that it is next to the text however tall the working is."""
        return stack(self.outcome(letters), *working)

    def _at_step(self, working: ciphers.Explanation) -> View:
        self.step.step_through(working, len(working.moves))
        return explanation_view(working, self.step.read())


class TwoFormLab(CipherLab):
    """A cipher panel with a switch. Each form has key boxes of its own, which keep their values."""

    def __init__(
        self,
        make: Callable[..., ciphers.Cipher],
        text: str,
        direction: str,
        starts: Mapping[str, object],
        module: str,
    ) -> None:
        self._module = ModuleBoxes(module)
        self._form = choice_box("form", "Form", (_TEXTBOOK, _MODULE))
        self._stand_ins_back = ""
        super().__init__(make, text, direction, starts)

    def _lay_out(self) -> None:
        self._samples = {
            _TEXTBOOK: (self.text.entry.value, self.direction.read()),
            _MODULE: (self._module.sample_text, "decrypt"),
        }
        self._form.entry.observe(self._offer_text, "value")
        keys = *self._keys.values(), *self._module.boxes.values()
        self.start(
            [self._form, *self.shared_controls, *keys],
            *self.lay_out([row(self._form.widget, *(key.widget for key in keys))]),
        )

    def _offer_text(self, change: Any) -> None:
        """A sample text follows the form; one that the user typed stays."""
        if self.text.entry.value == self._samples[change["old"]][0]:
            with self.changing():
                self.text.entry.value, self.direction.entry.value = self._samples[change["new"]]

    def render(self) -> View:
        on_module = self._form.read() == _MODULE
        offer_the_game(self._form.widget, is_chosen=on_module)
        for key in self._keys.values():
            set_visible(key.widget, not on_module)
        for box in self._module.boxes.values():
            set_visible(box.widget, on_module)
        self._stand_ins_back = ""
        return self._module_form() if on_module else self._textbook_form()

    def _textbook_form(self) -> View:
        letters = self.letters()
        cipher = self._make(**read_all(self._keys))
        cipher, prepared = as_in_textbook(cipher, letters, self.encrypting)
        working = cipher.explain(prepared, encrypt=self.encrypting)
        pairs = " ".join(move.before for move in working.moves)
        note = shortened("The text, made ready for the square: ", pairs)
        return self._with_the_outcome(
            working.result, note if prepared != letters else NOTHING, self._at_step(working)
        )

    def _module_form(self) -> View:
        letters = self.letters()
        layer = self._module.layer(letters)
        working = layer.cipher.explain(layer.substituted(letters), encrypt=self.encrypting)
        if working.text != letters and layer.substitution:
            self._stand_ins_back = "".join(
                working.result[at] if letters[at : at + 1] == layer.omitted else letter
                for at, letter in enumerate(layer.substitution)
            )
        at_step = self._at_step(working)
        place = 2 * (self.step.read() - 1)  # Only squares have stand-ins, and they step by pairs.
        return self._with_the_outcome(
            layer.restored(working.result, letters),
            at_step,
            NOTHING if self.result_is_hidden else stand_in_rows(layer, letters, working, place),
        )

    def _turn_round(self) -> None:
        """The way back needs the stand-ins as the square left them."""
        with self.changing():
            if self._stand_ins_back:
                self._module.boxes["substitutions"].show(self._stand_ins_back)
            super()._turn_round()


def cipher_lab(
    make: Callable[..., ciphers.Cipher],
    text: str,
    /,
    direction: str = "decrypt",
    *,
    module: str | None = None,
    **starts: object,
) -> Panel:
    """Step through the cipher that `make` builds; each keyword becomes an input, as in `live`.

    `module` names the same cipher in Unfair's Cruel Revenge, such as "Affine" or "Playfair". The
    panel then has a switch between the textbook's form and the module's.
    """
    if not callable(make):
        raise InputError(
            "make", f"expected a kind of cipher, such as ciphers.Caesar, not {quoted(make)}"
        )
    if (
        module is not None and "module" in signature(make).parameters
    ):  # Then it is a key of its own.
        return CipherLab(make, text, direction, {"module": module, **starts})
    if module is None:
        return CipherLab(make, text, direction, starts)
    name = look_up("module", module, STEP_OF_CIPHER)
    return TwoFormLab(make, text, direction, starts, name)
