"""The bar that downloads, uploads and resets the learner's record."""

from collections.abc import Callable

from ...errors import InputError
from ...ui.files import MAX_UPLOAD_BYTES, ChosenFile, Upload, download
from ...ui.markup import NOTHING, View, callout
from ...ui.panel import LIVE_ONLY, ViewBox, button, column, row, set_visible
from ..record import MAX_RECORD_BYTES, Merged, Record


def _outcome_of(merged: Merged, source: str) -> View:
    news = f"New entries: {merged.saved:,}."
    left_out = {
        "Entries that could not be saved, and will be forgotten if you leave": merged.unsaved,
        "Damaged lines, which were passed over": merged.damaged,
        "Lines from a newer ktane_lab, which were passed over": merged.too_new,
    }
    if said := [f" {what}: {count:,}." for what, count in left_out.items() if count]:
        return callout(f"Not all of {source} is in your record. {news}", *said, tone="note")
    news = news if merged.saved else "There was nothing more to add."
    return callout(f"All of {source} is in your record. {news}", tone="good")


class RecordBar:
    def __init__(self, record: Record, changed: Callable[[], None]) -> None:
        self._record, self._changed = record, changed
        self._message = ViewBox(name="record-message")
        upload = Upload("Upload a record", self._merge, MAX_RECORD_BYTES, self._message)
        self._answers = row(button("No, keep it", self.clear), button("Yes, reset it", self._reset))
        self._undo = button("Undo the last reset", self._undo_the_reset).add_class(LIVE_ONLY)
        self.widget = column(
            row(
                button("Download my record", self._offer),
                upload,
                button("Reset my record", self._ask_to_reset),
                self._undo,
            ),
            self._message.widget,
            self._answers,
            upload.by_path("record_path", f"If your record is over {MAX_UPLOAD_BYTES >> 20} MB"),
        )
        self.clear()
        self._offer_to_undo()
        record.on_entry.append(self.clear)  # A download that was made ready is then out of date.

    def clear(self) -> None:
        self._message.show(NOTHING)
        set_visible(self._answers, False)

    def _offer_to_undo(self) -> None:
        set_visible(self._undo, self._record.was_reset())

    def _offer(self) -> None:
        self.clear()
        if self._record.is_empty():
            self._message.show(callout("There is nothing in your record yet."))
            return
        file = download("ktane-lab-record.jsonl.gz", self._record.packed(), "Save it as a file")
        self._message.show(callout("Your record is ready, as it stands now. ", file, "."))

    def _merge(self, file: ChosenFile) -> None:
        self.clear()
        merged = self._record.merge(file.read())
        self._changed()
        self._message.show(_outcome_of(merged, "that file"))

    def _ask_to_reset(self) -> None:
        question = (
            "Reset your record? All that you have done will be new again, and all half-done work, "
            "such as homework answers and work on the bench, will be put away."
        )
        self._message.show(callout(question, tone="note"))
        set_visible(self._answers, True)

    def _reset(self) -> None:
        if self._answers.layout.display == "none":  # The question has been answered already.
            return
        self.clear()
        try:
            old = self._record.reset()
        except InputError as error:
            self._message.show(callout(f"Your record is unchanged: {error.cause}.", tone="bad"))
            return
        self._changed()
        self._offer_to_undo()
        undo = " To undo this, now or on a later visit, press Undo the last reset." if old else ""
        self._message.show(callout(f"Your record is now empty.{undo}", tone="good"))

    def _undo_the_reset(self) -> None:
        self.clear()
        try:
            said = _outcome_of(self._record.undo_a_reset(), "what the reset put away")
        except InputError as error:
            said = callout(f"Your record is unchanged: {error.cause}.", tone="bad")
        self._changed()
        self._offer_to_undo()
        self._message.show(said)
