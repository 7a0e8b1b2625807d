"""The bar that downloads, uploads and resets the learner's record."""

from collections.abc import Callable

from ...errors import InputError
from ...files import opened
from ...ui.custom_widgets import MAX_UPLOAD_BYTES, Upload
from ...ui.markup import NOTHING, callout, data_uri, link
from ...ui.panel import ViewBox, button, column, fold, row, set_visible, text_box
from ..record import FIELD, MAX_RECORD_BYTES, Record

_TOO_BIG = (
    f"it is over the {MAX_UPLOAD_BYTES >> 20} MB that this button can carry. Give its path below "
    "instead; on Binder, first drag it into JupyterLab's list of files"
)


class RecordBar:
    def __init__(self, record: Record, changed: Callable[[], None]) -> None:
        self._record, self._changed = record, changed
        self._message = ViewBox(name="record-message")
        self._path = text_box("record_path", "Path of the file", width=520)
        self._path.entry.continuous_update = False
        self._path.watch(self._read_path)
        self._answers = row(button("No, keep it", self.clear), button("Yes, reset it", self._reset))
        self.widget = column(
            row(
                button("Download my record", self._offer),
                Upload("Upload a record", self._receive),
                button("Reset my record", self._ask_to_reset),
            ),
            self._message.widget,
            self._answers,
            fold(
                f"If your record is over {MAX_UPLOAD_BYTES >> 20} MB",
                row(self._path.widget, button("Read", self._read_path)),
            ),
        )
        self.clear()

    def clear(self) -> None:
        self._message.show(NOTHING)
        self._set_asking(False)

    def _set_asking(self, asking: bool) -> None:
        self._asking = asking
        set_visible(self._answers, asking)

    def _offer(self) -> None:
        self.clear()
        if self._record.is_empty():
            self._message.show(callout("There is nothing in your record yet."))
            return
        address = data_uri(self._record.packed(), "application/gzip")
        file = link("Save it as a file", address, "ktane-lab-record.jsonl.gz")
        self._message.show(callout("Your record is ready, as it stands now. ", file, "."))

    def _receive(self, size: int, content: bytes) -> None:
        def read() -> bytes:
            if size > MAX_UPLOAD_BYTES:
                raise InputError(FIELD, _TOO_BIG)
            return content

        self._merge(read)

    def _read_path(self) -> None:
        def read() -> bytes:
            with opened(FIELD, self._path.read(), MAX_RECORD_BYTES) as file:
                return file.read()

        self.clear()
        if self._path.entry.value.strip():
            self._merge(read)

    def _merge(self, read: Callable[[], bytes]) -> None:
        self.clear()
        try:
            added = self._record.merge(read())
        except InputError as error:
            self._message.show(callout(f"Nothing was added: {error.cause}.", tone="bad"))
            return
        self._changed()
        news = f"New entries: {added:,}." if added else "There was nothing more to add."
        self._message.show(callout(f"All of that file is in your record. {news}", tone="good"))

    def _ask_to_reset(self) -> None:
        question = "Reset your record? Every exercise, step and mission will be new again."
        self._message.show(callout(question, tone="note"))
        self._set_asking(True)

    def _reset(self) -> None:
        if not self._asking:  # This is the second half of a double click.
            return
        self.clear()
        try:
            old = self._record.reset()
        except InputError as error:
            self._message.show(callout(f"Your record is unchanged: {error.cause}.", tone="bad"))
            return
        self._changed()
        undo = f" To undo this, upload {old.name} from the folder {old.parent.name}." if old else ""
        self._message.show(callout(f"Your record is now empty.{undo}", tone="good"))
