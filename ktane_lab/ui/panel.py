"""What every widget cell is built from: a panel, its boxes, and a still view for saving."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import inf
from time import monotonic
from typing import Any

import ipywidgets as ipw

from .. import parsing
from ..errors import EmptyBox, InputError, MissingInput, each_error
from ..searching import Searching, finish
from .jobs import Job, in_an_event_loop
from .markup import NOTHING, View, aside, callout, folded, mono, tag
from .style import AMBER, RED, RULE, WASH

LABEL = {"description_width": "140px"}
MAX_TYPED = 400
_DOUBLE_CLICK = 0.3  # seconds
PAUSE = 0.6  # long enough for the next key, or the second half of a double click, to come first
# ipywidgets' own colour for a fold's title is faint in the dark theme. And a panel whose kernel has
# gone must not take typing that it would lose.
_STYLE = """<style>
.ktane-panel.ktane-plain { padding: 10px; border: 1px solid rgba(128,128,128,0.35) }
.ktane-panel.ktane-bare, .ktane-panel.ktane-bare > * { margin: 0; overflow: visible }
.ktane-panel .jupyter-widget-Collapse-header { color: var(--jp-ui-font-color0) }
.ktane-panel.jupyter-widgets-disconnected > * { pointer-events: none; opacity: 0.4 }
.ktane-panel.jupyter-widgets-disconnected::after {
  content: "This panel has lost its kernel. Run all cells again, or reload the page."; order: -1
}
</style>"""
LIVE_ONLY = "ktane-live-only"  # A widget of this class is left out of the still view.


def short_text(field: str, value: object) -> str:
    if len(text := parsing.text(field, value)) > MAX_TYPED:
        raise InputError(
            field, f"{len(text):,} characters is over this panel's limit of {MAX_TYPED}"
        )
    return text


def row(*children: Any) -> Any:
    return ipw.Box(children, layout={"flex_flow": "row wrap", "align_items": "flex-start"})


def column(*children: Any) -> Any:
    return ipw.VBox(children)


def fold(title: str, *children: Any) -> Any:
    return ipw.Accordion([ipw.VBox(children)], titles=[title])


def button(label: str, action: Callable[[], object], *, repeats: bool = False) -> Any:
    """Make a button on which a double click acts once, unless it `repeats`, as Undo does."""
    finished = -inf

    def press(_: object) -> None:
        nonlocal finished
        # With no kernel it is a program that presses, and that means every press.
        if repeats or monotonic() - finished > _DOUBLE_CLICK or not in_an_event_loop():
            action()
            finished = monotonic()

    widget = ipw.Button(description=label, layout={"width": "auto", "flex": "none"})
    widget.on_click(press)
    return widget


def set_visible(widget: Any, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


class ViewBox:
    """A place for a View. It takes no room while it is empty."""

    def __init__(self, view: View = NOTHING, name: str = "") -> None:
        self.widget = ipw.HTML(layout={"max_width": "100%", "min_width": "0"})
        self.widget.add_class(f"ktane-{name or 'text'}")
        self.show(view)

    def show(self, view: View) -> None:
        self.widget.value = view._repr_html_() if view.html else ""
        set_visible(self.widget, bool(view.html))


def box_message(said: str, wrong: bool, indent: str) -> View:
    """Make the line under a box: red for a mistake, and amber if the box only waits to be filled."""
    style = f"color:{RED if wrong else AMBER};margin-left:{indent};overflow-wrap:anywhere"
    return tag("div", style, f"{'✗' if wrong else '↑'} {said}")


def is_a_mistake(error: InputError) -> bool:
    return not isinstance(error, EmptyBox | MissingInput)


class Control:
    """An input with a name. `read` gives its value or raises InputError."""

    widget: Any

    def read(self) -> Any:
        raise NotImplementedError

    def watch(self, changed: Callable[[], None]) -> None:
        raise NotImplementedError

    def show_error(self, error: InputError | None) -> bool:
        """Show an error beside the box that it is about, if that is here; None clears it."""
        raise NotImplementedError


class Box(Control):
    """One labelled input, with room beside it for a message."""

    def __init__(
        self, name: str, entry: Any, reader: parsing.Reader = lambda field, value: value
    ) -> None:
        self.name, self.entry, self._reader = name, entry, reader
        self._message = ViewBox(name="message")
        self.widget = ipw.VBox(
            [entry, self._message.widget], layout={"width": entry.layout.width, "max_width": "100%"}
        )
        self.widget.add_class(f"ktane-box-{name}")
        entry.layout.width = "auto"

    def read(self) -> Any:
        try:
            return self._reader(self.name, self.entry.value)
        except InputError as error:
            if parsing.is_blank(self.entry.value):
                raise EmptyBox(self.name, "fill this in") from error
            raise

    def watch(self, changed: Callable[[], None]) -> None:
        self.entry.observe(lambda _: changed(), "value")

    def show(self, text: str) -> None:
        """Put a text in the box. A menu that does not have it shows its first choice."""
        options = getattr(self.entry, "options", None)
        self.entry.value = options[0] if options and text not in options else text

    def show_error(self, error: InputError | None) -> bool:
        if error is None:
            self._message.show(NOTHING)
        elif error.field == self.name and not self._message.widget.value:  # The first is the cause.
            indent = "148px" if self.entry.description else "0"
            self._message.show(box_message(error.cause, is_a_mistake(error), indent))
        return error is not None and error.field == self.name


def text_box(
    name: str,
    label: str,
    value: object = "",
    reader: parsing.Reader = parsing.text,
    hint: str = "",
    width: int = 420,
) -> Box:
    entry = ipw.Text(
        str(value),
        description=label,
        placeholder=hint or "\u200b",
        style=LABEL,
        layout={"width": f"{width}px"},
    )
    return Box(name, entry, reader)


def choice_box(name: str, label: str, options: Sequence[Any], width: int = 420) -> Box:
    return Box(
        name,
        ipw.Dropdown(
            options=options, description=label, style=LABEL, layout={"width": f"{width}px"}
        ),
    )


def tick_box(name: str, label: str, value: bool = False) -> Box:
    return Box(name, ipw.Checkbox(value, description=label, style=LABEL, layout={"width": "420px"}))


class Stepper(Box):
    """A slider with a play button."""

    def __init__(
        self, name: str, label: str, first: int = 1, last: int = 1, interval: int = 1200
    ) -> None:
        slider = ipw.IntSlider(
            first, min=first, max=last, description=label, style=LABEL, layout={"width": "520px"}
        )
        super().__init__(name, slider)
        self._play = ipw.Play(
            value=first, min=first, max=last, interval=interval, show_repeat=False
        )
        ipw.jslink((self._play, "value"), (slider, "value"))
        self.widget = row(self.widget, self._play)

    def set_last(self, last: int) -> None:
        self.entry.max = self._play.max = max(last, self.entry.min)


class Panel:
    """A widget cell. Any change to a control redraws the result through `render`."""

    is_screen = False  # A whole screen draws itself, so it gets no card and none of our rules.

    def __init__(self) -> None:
        self.result = ViewBox(name="result")
        self.widget = ipw.VBox()
        self.widget.add_class("ktane-panel")
        self.widget.add_class("ktane-bare" if self.is_screen else "ktane-plain")
        self._controls: list[Control] = []
        self._quiet = False
        self.job = Job()  # Any redraw abandons it.
        # A notebook saves the first view, so that must be whole. The reading view saves nothing.
        self._may_wait = "VOILA_KERNEL_ID" in os.environ

    def render(self) -> View:
        raise NotImplementedError

    def start(self, controls: Sequence[Control], *children: Any) -> None:
        self.add(*controls)
        self.widget.children = [*children, ipw.HTML(_STYLE, layout={"display": "none"})]
        self.refresh()
        self._may_wait = True

    def add(self, *controls: Control) -> None:
        self._controls += controls
        for control in controls:
            control.watch(self.refresh)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Set several controls, and redraw once at the end."""
        was_quiet, self._quiet = self._quiet, True
        try:
            yield
        finally:
            self._quiet = was_quiet
        self.refresh()

    def after_the_typing(self, search: Searching[None]) -> None:
        """Run a search, which shows what it finds, once the typing has paused."""
        if self._may_wait:
            self.job.start(search, PAUSE)
        else:
            finish(search)

    def request_button(self, label: str, render: Callable[[], View]) -> Any:
        """Make the button for a result that is too slow to make on every keystroke."""
        return button(label, lambda: self.request(render))

    def request(self, render: Callable[[], View]) -> None:
        def work() -> Searching[None]:
            yield
            self.refresh(render)

        self.result.show(aside("Working on it…"))
        self.job.start(work())

    def refresh(self, render: Callable[[], View] | None = None) -> None:
        if self._quiet:
            return
        self._quiet = True
        self.job.abandon()
        try:
            for control in self._controls:
                control.show_error(None)
            self.result.show((render or self.render)())
        except InputError as error:
            self.result.show(self.reported(error))
        finally:
            self._quiet = False

    def reported(self, error: InputError) -> View:
        """Put each error beside its box, and give what to show in place of the result."""
        marked = [self.show_error(each) for each in each_error(error)]
        if not marked[0]:
            return callout(error, tone="bad")
        mistaken = any(map(is_a_mistake, each_error(error)))
        return aside(f"{'Mend' if mistaken else 'Fill in'} the marked box to go on.")

    def show_error(self, error: InputError) -> bool:
        return any(control.show_error(error) for control in self._controls)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The live widget, and a still for nbval to check and for a saved notebook to show."""
        card = "" if self.is_screen else f"border:1px solid {RULE};padding:10px"
        still = tag("div", card, _still_view(self.widget))
        hint = aside("This is only a picture of the panel. To use it, choose Run ▸ Run All Cells.")
        live = {"version_major": 2, "version_minor": 0, "model_id": self.widget.model_id}
        return {
            # The widget's own bundle would first write out every widget in it, as text.
            "application/vnd.jupyter.widget-view+json": live,
            "text/plain": "(an interactive panel)",
            "text/html": tag("div", "", hint, still)._repr_html_(),
        }


def read_all(controls: Mapping[str, Control]) -> dict[str, Any]:
    """Every control's value. All that are wrong get their message before the first is raised."""
    values, errors = {}, []
    for name, control in controls.items():
        try:
            values[name] = control.read()
        except InputError as error:
            control.show_error(error)
            errors.append(error)
    if errors:
        raise errors[0]
    return values


def _still_view(widget: Any) -> View:
    inline = "display:inline-block;margin:2px 16px 2px 0"
    if widget.layout.display == "none" or isinstance(widget, ipw.Play):
        return NOTHING
    if LIVE_ONLY in widget._dom_classes:
        return NOTHING
    if hasattr(widget, "still"):
        return tag("div", "", widget.still)
    if isinstance(widget, ipw.HTML):
        return View(widget.value)
    if isinstance(widget, ipw.Label):
        return tag("span", inline, widget.value)
    if isinstance(widget, ipw.Accordion):
        return folded(widget.titles[0], _still_view(widget.children[0]))
    if isinstance(widget, ipw.Box):
        parts = [_still_view(child) for child in widget.children]
        if isinstance(widget, ipw.HBox):
            parts = [tag("div", inline, part) for part in parts]
        return tag(
            "div", "display:inline-block;vertical-align:top" if widget.layout.width else "", *parts
        )
    if not hasattr(widget, "value"):  # It is a button, of one kind or another.
        return tag("span", f"{inline};background-color:{WASH};padding:2px 10px", widget.description)
    value = widget.label if isinstance(widget, ipw.Dropdown) else widget.value
    written = (
        ("yes" if value else "no")
        if isinstance(value, bool)
        else ""
        if value is None
        else str(value)
    )
    box = tag("span", f"border:1px solid {RULE};padding:1px 8px", mono(written or "\u00a0" * 6))
    return tag("span", inline, aside(f"{widget.description} " if widget.description else ""), box)
