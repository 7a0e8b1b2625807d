"""A tool's work over time: Undo, its drafts, and the bomb that it shares with the other solver."""

import re
from dataclasses import replace
from datetime import date

from ..both_modules import Module
from ..errors import InputError
from ..my_work.drafts import History
from .drafts import Drafts, Receiver, Role
from .examples import EXAMPLES
from .shared_bomb import SharedBomb
from .work import TYPING, Work, dated, is_blank


class Keeper:
    """`start` is the work if none was kept. `notice` is what the user should be told, if anything."""

    def __init__(self, module: Module, role: Role, start: Work) -> None:
        self.example = EXAMPLES[module, role]
        # A puzzle that other code gives has drafts of its own, and shares no bomb.
        self.is_the_courses = start in (Work(), self.example)
        self.drafts = Drafts(module, role, self.example if self.is_the_courses else start)
        self.shared = SharedBomb(module) if self.is_the_courses and role == "solver" else None
        # Only the course's example is a sample. Any other arguments are the user's own work.
        self._start = start if self.is_the_courses else replace(start, sample=frozenset())
        self._begun: dict[str, str] = {}  # what has been typed since the last answer or button
        self._as_opened = self._bring_back()

    @property
    def work(self) -> Work:
        return self.history.now

    def _bring_back(self) -> History[Work]:
        self.history, self._order, self.notice = History(self._start), 0, ""
        if draft := self.drafts.latest():
            self.history, self._order = History(draft.work), draft.file.order
            said = f"Your work of {draft.file.written:%d %B, %H:%M} has been brought back."
            said = "The solver has handed over its puzzle." if draft.handed_over else said
            self.notice = "" if is_blank(draft.work) else said
        return self.history

    def look_up(self, tab: str, today: date) -> None:
        """The user has come to this page. Catch up with its tab, the day and the other solver."""
        if tab != self.drafts.tab and re.fullmatch(r"[0-9a-f]{8}", tab):  # It goes in files' names.
            self.drafts.tab = tab
            if self.history is self._as_opened:  # Go on from this tab's own work.
                self._bring_back()
        if is_blank(self.work):
            self.history = replace(self.history, now=dated(Work(), today))
        if self.shared and (work := self.shared.followed(self.work, self._order)) != self.work:
            self.history = self.history.then(work)
            self.notice = self._written() or "The bomb is as the other solver has it."

    def _go_to(self, history: History[Work], is_corrected: bool) -> None:
        """`is_corrected` is false where the work is of another bomb, and not this one put right."""
        before, self.history = self.work, history
        if before != self.work:
            self.notice = self._written()
        if self.shared:
            self.shared.tell(before, self.work, is_corrected, self._order)

    def do(self, work: Work, is_corrected: bool = True) -> None:
        self._begun = {}
        self._go_to(self.history.then(work), is_corrected)

    def step_to(self, history: History[Work]) -> None:
        """Undo or redo. An answer that has just been begun is still there when it is next asked."""
        work = history.now.with_forms({TYPING: {**history.now[TYPING], **self._begun}})
        self._go_to(replace(history, now=work), is_corrected=False)

    def keep_typing(self, topic: str, text: str) -> None:
        """Keep an answer that has not been entered. That is no step for Undo."""
        others = {each: kept for each, kept in self.work[TYPING].items() if each != topic}
        work = self.work.with_forms({TYPING: {**others, topic: text}})  # The latest comes last.
        if work != self.work:
            self._begun[topic] = text
            self.history = replace(self.history, now=work)
            self.notice = self._written(typed=True)

    def hand_to(self, receiver: Receiver) -> None:
        self.drafts.hand_to(receiver, self.work.with_forms({TYPING: {}}))

    def _written(self, typed: bool = False) -> str:
        try:
            self._order = self.drafts.keep(self.work, typed)
        except InputError as error:
            said = f"Your work is not being kept for next time, because {error.cause}."
            return f"{said} To keep it, choose Options and then Download this bomb."
        return ""
