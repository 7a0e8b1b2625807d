"""A drawing that takes clicks, which ipywidgets cannot do."""

from collections.abc import Callable, Sequence
from typing import Any

import anywidget
import traitlets

from .drawing import Drawing


class Clickable(anywidget.AnyWidget):
    """A drawing that reports the `data-key` of the part that was pressed.

    A double click on one of the keys in `once` counts as one press.
    """

    svg = traitlets.Unicode().tag(sync=True)
    once: Any = traitlets.List().tag(sync=True)
    # A redraw between press and release would swallow a click, so the press is what counts.
    _esm = """
    export default { render({ model, el }) {
      const draw = () => {
        const focused = el.contains(document.activeElement) && document.activeElement.dataset.key;
        el.innerHTML = model.get("svg");
        if (focused) el.querySelector(`[data-key="${focused}"]`)?.focus();
      };
      let last = {};
      const press = (event) => {
        const key = event.target.closest("[data-key]")?.dataset.key;
        if (!key) return;
        event.preventDefault();
        event.stopPropagation();
        // `detail` is the browser's count of clicks in a row, and `repeat` a key held down.
        const doubled = event.detail > 1 && key === last.key && event.timeStamp - last.at < 350;
        last = { key, at: event.timeStamp };
        if (!((doubled || event.repeat) && model.get("once").includes(key))) model.send({ key });
      };
      el.addEventListener("mousedown", (event) => event.button === 0 && press(event));
      const keydown = (event) => {
        const plain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
        if (plain && [" ", "Enter"].includes(event.key) && el.contains(event.target)) press(event);
      };
      // JupyterLab takes Enter for itself before it reaches the drawing.
      window.addEventListener("keydown", keydown, true);
      model.on("change:svg", draw);
      draw();
      return () => window.removeEventListener("keydown", keydown, true);
    } };
    """

    def __init__(
        self, drawing: Drawing, on_press: Callable[[str], None], once: Sequence[str] = ()
    ) -> None:
        super().__init__(once=list(once))
        self.draw(drawing)
        self.on_msg(lambda _, content, __: on_press(content["key"]))

    def draw(self, drawing: Drawing) -> None:
        self.still, self.svg = drawing, drawing.svg
