"""The two things that ipywidgets cannot do: take clicks on a drawing, and refuse a big upload."""

from collections.abc import Callable, Sequence
from typing import Any

import anywidget
import traitlets

from .drawing import Drawing

# The server drops the connection, without a word, on any message of over 10 MB.
MAX_UPLOAD_BYTES = 9 * 2**20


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


class Upload(anywidget.AnyWidget):
    """A file chooser that sends a file's size, and its bytes only if they can be carried."""

    description = traitlets.Unicode().tag(sync=True)
    limit = traitlets.Int(MAX_UPLOAD_BYTES).tag(sync=True)
    multiple = traitlets.Bool(False).tag(sync=True)
    _esm = """
    export default { render({ model, el }) {
      const button = document.createElement("button"), input = document.createElement("input");
      button.className = "jupyter-widgets jupyter-button widget-button";
      button.style.width = "auto";
      button.textContent = model.get("description");
      button.onclick = () => input.click();
      input.type = "file";
      input.hidden = true;
      input.multiple = model.get("multiple");
      input.onchange = async () => {
        const files = [...input.files];
        for (const file of files) {
          const bytes = file.size <= model.get("limit") ? [await file.arrayBuffer()] : [];
          model.send({ name: file.name, size: file.size, last: file === files.at(-1) }, undefined, bytes);
        }
        input.value = "";
      };
      el.append(button, input);
    } };
    """

    def __init__(self, description: str, on_file: Callable[[int, bytes], None]) -> None:
        super().__init__(description=description)

        def receive(_: object, content: dict[str, Any], buffers: list[memoryview]) -> None:
            on_file(content["size"], b"".join(buffers))

        self.on_msg(receive)
