"""The workbench as plain HTML, for a saved notebook to show and for nbval to check."""

from collections.abc import Mapping
from typing import Any

from ....ui.markup import View, aside, heading, image, mono, stack, tag


def still_of(state: Mapping[str, Any]) -> View:
    module, work = state["module"], state["work"]
    is_shown = module and module["face"]
    face = [image(module["face"].encode(), "svg+xml", "The module", 300)] if is_shown else []
    lines = [
        tag("div", "", f"{line['label']}: ", mono(line["text"] or "□" * len(line["cells"]) or "…"))
        for line in work.get("lines", ())
    ]
    return stack(
        heading(state["title"]),
        aside(" · ".join(step["label"] for step in state["steps"])),
        *face,
        *([" · ".join(module["edgework"])] if is_shown else []),
        heading(work["title"]),
        *work.get("words", ()),
        *lines,
    )
