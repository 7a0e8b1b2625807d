"""The bar that opens, downloads and brings back a tool's work."""

from collections.abc import Callable
from typing import Any

import ipywidgets as ipw

from ...errors import InputError
from ...my_work.saved_bomb import MAX_SAVED_BYTES, SavedBomb
from ...ui.files import ChosenFile, Upload, download
from ...ui.markup import NOTHING, callout, tag
from ...ui.panel import ViewBox, button, row
from ..as_file import from_saved
from ..drafts import Draft, Drafts
from ..work import BOMB, READING, Form, Work

MAX_LISTED = 12


class FileBar:
    def __init__(
        self, drafts: Drafts, do: Callable[[Callable[[Work], Work]], None], *buttons: Any
    ) -> None:
        self._drafts, self._do = drafts, do
        self._link, self._message = ViewBox(name="download"), ViewBox(name="file-message")
        self._earlier = ipw.VBox(layout={"align_items": "flex-start"})
        files = (
            button("Earlier work", self._list),
            Upload("Open a saved bomb", self._receive, MAX_SAVED_BYTES, self._message),
        )
        self.widget = ipw.VBox(
            [row(*buttons, *files, self._link.widget), self._message.widget, self._earlier]
        )

    def clear_messages(self) -> None:
        self._message.show(NOTHING)
        self._earlier.children = ()

    def offer(self, saved: SavedBomb) -> None:
        name = f"bomb-{saved.bomb.serial}.json" if saved.bomb else "bomb.json"
        try:
            file = download(name, saved.to_json(), "Download this bomb")
        except InputError as error:
            self._link.show(callout(f"This cannot be saved: {error.cause}", tone="bad"))
        else:
            self._link.show(tag("div", "padding:5px 10px", file))

    def _receive(self, file: ChosenFile) -> None:
        work = from_saved(SavedBomb.from_json(file.read()))
        self._do(lambda _: work)

    def _list(self) -> None:
        drafts = self._drafts.earlier(MAX_LISTED)
        self._earlier.children = [self._button_for(draft) for draft in drafts]
        said = "Choose one to open it." if drafts else "Nothing has been typed here yet."
        self._message.show(callout(said))

    def _button_for(self, draft: Draft) -> Any:
        work, stages = draft.work, draft.work.count("stage")
        parts = [
            work[BOMB].get("edgework", "no edgework")[:60],
            work[READING].get("ciphertext", "")[:24],
            " ".join(work[Form("stage", n)].get("display", "?")[:6] for n in range(1, stages + 1))[
                -48:
            ],
            "handed over by the solver" if draft.handed_over else "",
        ]
        label = f"{draft.file.written:%d %b %H:%M:%S}: {', '.join(filter(None, parts))}"
        return button(label, lambda: self._do(lambda _: work))
