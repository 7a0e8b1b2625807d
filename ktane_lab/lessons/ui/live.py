"""`live`: a function of your own, with an input for each of its parameters."""

from collections.abc import Callable, Generator, Iterator, Mapping
from typing import Any

from ... import fac, parsing
from ...bomb import Bomb
from ...errors import InputError
from ...searching import Searching
from ...solvers.ui.forms import BombForm, BoxGroup, StageForm
from ...ui.markup import NOTHING, View, aside, callout
from ...ui.panel import (
    Control,
    Panel,
    Stepper,
    ViewBox,
    choice_box,
    read_all,
    row,
    short_text,
    text_box,
    tick_box,
)
from .show import show


def _number(field: str, value: object) -> int:
    return parsing.whole_number(field, value, -(2**31), 2**31)


def control_for(name: str, start: object) -> Control:
    label = name.replace("_", " ").capitalize().replace(" id", " ID")
    match start:
        case Control():
            return start
        case Bomb():
            return BombForm(start)
        case fac.Stage():
            return StageForm(start)
        case bool():
            return tick_box(name, label, start)
        case int():
            return text_box(name, label, start, _number)
        case range():
            return Stepper(name, label, start[0], start[-1])
        case list():
            return choice_box(name, label, start)
    return text_box(name, label, start, short_text, width=420 if len(str(start)) <= 28 else 840)


def arrange_controls(controls: Mapping[str, Control]) -> list[Any]:
    """Forms take a line each, and single boxes share lines."""
    forms = [control.widget for control in controls.values() if isinstance(control, BoxGroup)]
    return [
        *forms,
        row(
            *(control.widget for control in controls.values() if not isinstance(control, BoxGroup))
        ),
    ]


class Live(Panel):
    def __init__(self, function: Callable[..., object], starts: Mapping[str, object]) -> None:
        super().__init__()
        self._function = function
        self._inputs = {name: control_for(name, start) for name, start in starts.items()}
        self._later = ViewBox(name="later")
        layout = *arrange_controls(self._inputs), self.result.widget, self._later.widget
        self.start(list(self._inputs.values()), *layout)

    def render(self) -> View:
        self._later.show(NOTHING)
        result = self._function(**read_all(self._inputs))
        if not isinstance(result, Generator):
            return show(result)
        first = show(next(result, NOTHING))
        self._later.show(aside("Working on the rest…"))
        self.after_the_typing(self._show_the_rest(result))
        return first

    def _show_the_rest(self, results: Iterator[object]) -> Searching[None]:
        found = []
        try:
            for result in results:
                found.append(result)
                yield
            self._later.show(show(*found))
        except InputError as error:
            self._later.show(callout(error, tone="bad"))


def live(function: Callable[..., object], /, **starts: object) -> Panel:
    """Show `function`'s result, and again whenever an input changes.

    A text or number gives a box, a bool a tick box, a list a menu, a range a slider with a play
    button, and a Bomb or Stage its form. If `function` yields its results, the first is shown at
    once, and the others when the typing has paused.
    """
    return Live(function, starts)
