"""A panel that measures how the search's success depends on the length of the ciphertext."""

from collections.abc import Iterator
from random import Random

from ...catalogue.names import title_of
from ...ciphers.ui.message_box import message, message_box
from ...errors import InputError
from ...ui.jobs import Job
from ...ui.markup import View, aside, stack
from ...ui.panel import Panel, button, choice_box, read_all, row
from ..ciphertext import read_ciphertext
from ..cracking import Attack
from ..searches import METHODS
from .charts import success_chart

LENGTHS = (3, 5, 10, 20, 30, 50, 75, 100, 150)
ROUNDS = 5
_SWEPT = {kind: m.random_cipher for kind, m in METHODS.items() if m.random_cipher}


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
            "kind": choice_box("kind", "Cipher", [(_title(kind), kind) for kind in _SWEPT]),
        }
        self._boxes["letters"].entry.description = "Plain English"
        self._job, self._done = Job(self.refresh), list[tuple[int, float]]()
        self._run = button("Run the sweep", self._start, look="primary")
        self._stop = button("Stop", self._job.stop)
        for box in self._boxes.values():
            box.watch(self._forget)
        self.start(
            list(self._boxes.values()),
            self._boxes["letters"].widget,
            row(self._boxes["kind"].widget, self._run, self._stop),
            self.result.widget,
        )

    def _forget(self) -> None:
        self._job.abandon()
        self._done = []

    def _trials(self, letters: str, kind: str) -> Iterator[object]:
        """Encrypt slices of a text and break them. Note each one's length and share of letters right."""
        chance, self._done = Random(0), []
        for length in LENGTHS * ROUNDS:
            start = chance.randint(0, len(letters) - length)
            plaintext = letters[start : start + length]
            attack = Attack(_SWEPT[kind](chance).encrypt(plaintext), kind)
            yield from attack.steps()
            right = sum(map(str.__eq__, attack.ranked()[0].plaintext, plaintext))
            self._done.append((length, right / length))

    def _start(self) -> None:
        if not self._run.disabled:
            self._job.start(self._trials(**read_all(self._boxes)))

    def render(self) -> View:
        self._run.disabled = True  # It stays so if a box cannot be read.
        self._stop.disabled = not self._job.is_running
        read_all(self._boxes)
        self._run.disabled, done = self._job.is_running, self._done
        results = {n: [share for length, share in done if length == n] for n in LENGTHS}
        said = (
            f"{len(done)} of {ROUNDS * len(LENGTHS)} trials are done. Each ring is one trial, and "
            "the line joins their averages."
        )
        return stack(success_chart(results), aside(said))


def success_sweep(text: str) -> Panel:
    """Encrypt slices of an English text, break them, and plot the success against their length."""
    return Sweep(text)
