"""A panel that measures how the search's success depends on the length of the ciphertext."""

from collections.abc import Callable

from ...catalogue.names import title_of
from ...ciphers.ui.message_box import message, message_box
from ...errors import InputError
from ...ui.job import Job
from ...ui.markup import View, aside, stack
from ...ui.panel import Panel, button, choice_box, read_all, row
from ..cracking import read_ciphertext
from ..sweeping import LENGTHS, RANDOM_KEYS, ROUNDS, trials
from .charts import success_chart


def _enough_english(field: str, text: object) -> str:
    letters = read_ciphertext(field, message(field, text))
    if len(letters) < max(LENGTHS):
        raise InputError(field, f"it has {len(letters)} letters, and {max(LENGTHS)} are needed")
    return letters


def _title(kind: str) -> str:
    return title_of(kind.capitalize())


class Sweep(Panel):
    def __init__(self, text: str) -> None:
        super().__init__()
        self._boxes = {
            "letters": message_box(text, _enough_english),
            "kind": choice_box("kind", "Cipher", [(_title(kind), kind) for kind in RANDOM_KEYS]),
        }
        self._boxes["letters"].entry.description = "Plain English"
        self._job, self._done = Job(self.refresh), list[tuple[int, float]]()
        self._run = button("Run the sweep", self._start)
        self._run.button_style = "primary"
        for box in self._boxes.values():
            box.watch(self._forget)
        self.start(
            list(self._boxes.values()),
            self._boxes["letters"].widget,
            row(self._boxes["kind"].widget, self._run, self._job.stop_button),
            self.result.widget,
        )

    def _forget(self) -> None:
        self._job.abandon()
        self._done = []

    def _start(self) -> None:
        if self._run.disabled:
            return
        asked, done = read_all(self._boxes), list[tuple[int, float]]()

        def work(stop: Callable[[], bool]) -> None:
            for trial in trials(**asked):
                done.append(trial)
                if stop():
                    break

        self._done = done
        self._job.start(work)

    def render(self) -> View:
        self._run.disabled = True  # It stays so if a box cannot be read.
        read_all(self._boxes)
        self._run.disabled, done = self._job.is_running, list(self._done)
        results = {n: [share for length, share in done if length == n] for n in LENGTHS}
        said = (
            f"{len(done)} of {ROUNDS * len(LENGTHS)} trials are done. Each ring is one trial, and "
            "the line joins their averages."
        )
        return stack(success_chart(results), aside(said))


def success_sweep(text: str) -> Panel:
    """Encrypt slices of an English text, break them, and plot the success against their length."""
    return Sweep(text)
