"""Watching the search: its score is plotted as it rises, and each step can be seen again."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ...lessons.ui.show import show
from ...searching import Searching
from ...ui.jobs import Job
from ...ui.markup import NOTHING, View, aside, callout, stack, tag
from ...ui.panel import Stepper, ViewBox, button, column, fold, row, set_visible
from .. import Candidate, climb
from ..bench_work import BenchWork
from ..cracking import NOT_ENGLISH, Attack
from .bench_tool import BenchTool, reading_view
from .charts import scores_chart
from .texts import candidates_table, key_in_words, plaintext_view

_LETTERS_EXPLAINED = 1000
_CANDIDATES_LISTED = 5


@dataclass
class Findings:
    """What one search has found so far."""

    steps: list[Candidate] = field(default_factory=list)
    ranked: Callable[[], list[Candidate]] = list  # empty after a single climb
    status: str = "Getting the model of English ready…"

    def searching(self, letters: str) -> Searching[None]:
        attack = Attack(letters)
        self.ranked = attack.ranked
        for progress in attack.steps():
            if progress:
                self.status = f"Trying {progress.kind}: {progress.done:.0%} of the search is done."
                if progress.best not in self.steps[-1:]:
                    self.steps.append(progress.best)
            yield

    def climbing(self, letters: str, seed: int) -> Searching[None]:
        from ..english import getting_ready  # It loads numpy.

        yield from getting_ready()
        self.steps = climb(letters, seed)


class Machine(BenchTool):
    id = "machine"
    title = "The machine"

    def __init__(self, changed: Callable[[], None]) -> None:
        super().__init__(changed)
        self._job, self._search, self._climbs = Job(self._follow), Findings(), 0
        self._verdict, self._step_view = ViewBox(name="verdict"), ViewBox(name="step")
        self._ranked, self._move_view = ViewBox(name="ranked"), ViewBox(name="move")
        self._step = Stepper("step", "Step of the search", interval=600)
        self._move = Stepper("move", "Letter")
        self._step.watch(self._draw_the_step)
        self._move.watch(self._draw_the_move)
        self._starters = [
            button("Search every kind", self._search_every_kind),
            button("Climb once from a random key", self._climb_once),
        ]
        self._stop = button("Stop", self._job.stop)
        self._starters[0].button_style = "primary"
        self._afterwards = column(
            self._step.widget,
            self._ranked.widget,
            fold("Step through the best key", self._move.widget, self._move_view.widget),
        )
        self.widget = column(
            row(*self._starters, self._stop),
            self._verdict.widget,
            self._step_view.widget,
            self._afterwards,
        )

    def load(self, text: str, work: BenchWork) -> None:
        super().load(text, work)
        self._job.abandon()
        self._search, self._climbs = Findings(), 0

    def _search_every_kind(self) -> None:
        self._search = Findings()
        self._job.start(self._search.searching(self.letters))

    def _climb_once(self) -> None:
        self._search, self._climbs = Findings(), self._climbs + 1
        self._job.start(self._search.climbing(self.letters, seed=self._climbs - 1))

    def _follow(self) -> None:
        self._step.set_last(len(self._search.steps))
        self._step.entry.value = self._step.entry.max
        self.changed()

    def _outcome(self) -> View:
        if self._job.is_running:
            return callout(self._search.status)
        if not self._search.steps:
            return aside(
                "The machine tries keys, and scores each result by how much it looks like English. "
                "Press the first button to break the text. The second makes one climb towards the "
                "key of a substitution, so that you can see how that works."
            )
        best = self._search.steps[-1]
        doubt = best.doubt or ""
        if not self._search.ranked():
            said = f"Climb {self._climbs} has reached a summit: no exchange of two letters helps."
            stuck = " It is a false one, so climb again." if doubt else " Is every word right?"
            return callout(said, stuck, tone="note" if doubt else "plain")
        name, reading = key_in_words(best.cipher), plaintext_view(best, self.text)
        if self._job.was_stopped:
            doubt = "The search was stopped early, so a better reading may have been missed."
        elif doubt == NOT_ENGLISH:
            return callout(tag("b", "", "Even the best reading is poor. "), doubt, tone="note")
        return callout(tag("b", "", f"{name}. "), doubt, reading, tone="note" if doubt else "good")

    def _draw_the_step(self) -> None:
        if not (steps := self._search.steps):
            self._step_view.show(NOTHING)
            return
        step = min(self._step.read(), len(steps))
        chart, found = scores_chart([each.score for each in steps], step), steps[step - 1]
        label = f"Step {step}: {key_in_words(found.cipher)}"
        self._step_view.show(stack(chart, reading_view(label, found.plaintext[:240])))

    def _draw_the_move(self) -> None:
        if self._search.steps and len(self.letters) <= _LETTERS_EXPLAINED:
            working = self._search.steps[-1].cipher.explain(self.letters)
            self._move.set_last(len(working.moves))
            self._move_view.show(show(working, step=self._move.read()))
        else:
            self._move_view.show(aside(f"This takes up to {_LETTERS_EXPLAINED:,} letters."))

    def draw(self) -> None:
        is_over = bool(self._search.steps) and not self._job.is_running
        for starter in self._starters:
            starter.disabled = self._job.is_running
        self._stop.disabled = not self._job.is_running
        set_visible(self._afterwards, is_over)
        self._verdict.show(self._outcome())
        self._draw_the_step()
        if is_over:
            ranked = self._search.ranked()[:_CANDIDATES_LISTED]
            self._ranked.show(candidates_table(ranked) if ranked else NOTHING)
            self._draw_the_move()
