"""Present a panel as a deck: Back and Next, a clicker's keys, and the whole window."""

from pathlib import Path

import anywidget
import traitlets

from ...ui.panel import LIVE_ONLY, Stepper, button, row

_HERE = Path(__file__)


class Presenter(anywidget.AnyWidget):
    """The Present button, which also listens for the keys. Its behaviour is in presenter.js."""

    presenting = traitlets.Bool(False).tag(sync=True)
    # Whether the result shrinks to keep the panel on one screen even when it is not presented.
    always_fits = traitlets.Bool(False).tag(sync=True)
    _esm = _HERE.with_suffix(".js").read_text("utf-8")
    _css = _HERE.with_suffix(".css").read_text("utf-8")


class DeckStepper(Stepper):
    """A step slider with Back, Next and Present beside it."""

    def __init__(self) -> None:
        super().__init__("step", "Step")
        self.presenter = Presenter()
        self.presenter.on_msg(lambda _, content, __: self._move(content["by"]))
        self.presenter.observe(lambda _: self._rewind_if_presenting(), "presenting")
        self._subject: object = None
        back, forward = (
            button("Back", lambda: self._move(-1)),
            button("Next", lambda: self._move(1)),
        )
        buttons = row(back, forward, self.presenter)
        buttons.add_class(LIVE_ONLY)
        self.widget.children = [*self.widget.children, buttons]

    def step_through(self, subject: object, steps: int) -> None:
        """Say what the steps are of. A class sees each new subject from its first step."""
        self.set_last(steps)
        if subject != self._subject:
            self._subject = subject
            self._rewind_if_presenting()

    def _rewind_if_presenting(self) -> None:
        if self.presenter.presenting:
            self.entry.value = self.entry.min

    def _move(self, steps: int) -> None:
        self.entry.value += steps  # The slider stops at its ends.

    @property
    def at_the_end(self) -> bool:
        return bool(self.entry.value == self.entry.max)
