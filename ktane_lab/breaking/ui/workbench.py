"""The bench: a ciphertext's counts, a guess at its family, and the tools for breaking it."""

from collections.abc import Iterator
from dataclasses import replace

import ipywidgets as ipw

from ...ciphers.ui.message_box import scrolling
from ...my_work.kept import Kept
from ...my_work.record import learners_record
from ...ui.jobs import Job
from ...ui.markup import NOTHING, aside, callout, mono, stack, tag
from ...ui.panel import ViewBox, button, column, row, set_visible
from ..bench_work import BenchWork, Result, ToolId, kept_work, key_for
from ..ciphertext import read_ciphertext
from ..cracking import Attack
from ..disguises import turned_round
from ..family import Family, guess_family
from .bench_tool import BenchTool
from .charts import counts_chart
from .guessing import Guessing
from .hints import hint_for
from .machine import Machine
from .reordering import Reordering, ZigZags
from .sliding import Sliding
from .texts import guess_view

TOOLS = (Guessing, Sliding, Reordering, ZigZags, Machine)
TITLES = [tool.title for tool in TOOLS]
_TOOL_FOR: dict[Family, type[BenchTool]] = {
    "plain": Machine,
    "caesar": Sliding,
    "substitution": Guessing,
    "repeating key": Sliding,
    "transposition": Reordering,
    "other": Machine,
}
_ASK_FOR_A_HINT = "Give me a hint"
_ALIKE = 12  # Texts with this many letters in common at either end are one text, edited.


class Workbench:
    """The work on each ciphertext is kept in the learner's record, and comes back with that text.

    Work also follows a text that is being edited. It is not written again for each key that is
    typed: `work_from` names where it is kept, until it is changed or the text is left.
    """

    def __init__(self, first_tool: str | None = None) -> None:
        self._first_tool, self._record = first_tool, learners_record()
        self._given, self._letters, self._is_loading = "", "", False
        self._kept, self.work_from = kept_work(key_for("bench", "")), ""
        self._laid_out = BenchWork()  # what the tools showed when the work was last kept
        self._tools = {tool.title: tool(self._changed) for tool in TOOLS}
        self._menu = ipw.ToggleButtons(options=TITLES, style={"button_width": "auto"})
        self._menu.layout.margin = "4px 0 10px"
        self._menu.observe(lambda _: self._choose(), "value")
        self._counts, self._hint = ViewBox(name="counts"), ViewBox(name="hint")
        self._notice, self._stage = ViewBox(name="notice"), ViewBox(name="stage")
        self._hinting, self._solutions = Job(self._follow_the_hint), dict[str, Attack]()
        self._share_searched = 0.0
        self._hint_button = button(_ASK_FOR_A_HINT, self._ask_for_a_hint)
        self._on = button(
            "Put this result on the bench", lambda: self._work_on(self._tool.result())
        )
        self._turn = button(
            "Turn the text round", lambda: self._work_on(turned_round(self._tool.text))
        )
        self._back = button("Go back to the first text", lambda: self._work_on(""))
        self._wiped: dict[ToolId, BenchWork] = {}
        self._wipe = button("Start again", self._start_again)
        self._put_back = button("Put my work back", self._undo_starting_again)
        self.widget = column(
            self._notice.widget,
            self._stage.widget,
            row(self._back),
            self._counts.widget,
            self._menu,
            *(tool.widget for tool in self._tools.values()),
            row(self._hint_button, self._wipe, self._put_back, self._on),
            self._hint.widget,
            row(self._turn),
        )

    @property
    def _tool(self) -> BenchTool:
        return self._tools[self._menu.value]

    @property
    def _is_worked_on(self) -> bool:
        return self._kept.is_begun or bool(self.work_from)

    def put(self, text: str, work_from: str = "") -> None:
        """Lay a ciphertext on the bench, or the result that the learner went on to from it."""
        if text != self._given:
            self._given = text
            self._load(self._result().value.text, work_from)

    def _result(self) -> Kept[Result]:
        return Kept(key_for("bench-result", self._given), Result())

    def _start_again(self) -> None:
        """Wipe the work in this tool alone."""
        work = self._work()
        self._set_the_tool(BenchWork())
        if work != self._work():
            self._wiped[self._tool.id] = work
        self._choose()

    def _undo_starting_again(self) -> None:
        if work := self._wiped.pop(self._tool.id, None):
            self._set_the_tool(work)
            self._choose()

    def _set_the_tool(self, work: BenchWork) -> None:
        self._is_loading = True
        self._tool.load(self._tool.text, work)
        self._is_loading = False

    def _can_go_on(self) -> bool:
        is_new = self._tool.result() not in ("", self._given, self._letters)
        return is_new and self._is_worked_on and self._tool.text == self._given

    def _work_on(self, result: str) -> None:
        self._result().save(Result(result))
        self._load(result, may_be_an_edit=False)

    def _load(self, result: str, work_from: str = "", may_be_an_edit: bool = True) -> None:
        text, before = result or self._given, self._letters
        letters = self._letters = read_ciphertext("text", text)
        kept = kept_work(key_for("bench", letters))
        is_alike = before[:_ALIKE] == letters[:_ALIKE] or before[-_ALIKE:] == letters[-_ALIKE:]
        if may_be_an_edit and is_alike and self._is_worked_on and not kept.is_begun:
            work_from = self.work_from or self._kept.key
        elif self.work_from:
            self._keep(self._laid_out)
        self._kept, self.work_from, self._wiped = kept, "" if kept.is_begun else work_from, {}
        work = kept_work(self.work_from).value if self.work_from else kept.value
        guess = guess_family(letters)
        first = self._tools[self._first_tool] if self._first_tool else _TOOL_FOR[guess.family]
        self._lay_out(text, replace(work, tool=work.tool or first.id))
        self._laid_out = self._work()
        self._counts.show(stack(counts_chart(letters), guess_view(guess, len(letters))))
        stage = callout("You are now working on this result:", scrolling(mono(result)))
        self._stage.show(stage if result else NOTHING)
        set_visible(self._back, bool(result))
        self._choose()

    def _lay_out(self, text: str, work: BenchWork) -> None:
        self._is_loading = True
        for tool in self._tools.values():
            tool.load(text, work)
        self._menu.value = next(tool.title for tool in TOOLS if tool.id == work.tool)
        self._is_loading = False

    def _work(self) -> BenchWork:
        work = BenchWork(self._tool.id)
        for tool in self._tools.values():
            work = tool.added_to(work)
        return work

    def _choose(self) -> None:
        self._put_the_hint_away()
        for tool in self._tools.values():
            set_visible(tool.widget, tool is self._tool)
        for for_hand_tools in (self._hint_button, self._wipe):
            set_visible(for_hand_tools, bool(self._tool.kinds))
        set_visible(self._put_back, self._tool.id in self._wiped)
        self._changed()

    def _put_the_hint_away(self) -> None:
        self._hinting.abandon()
        self._hint_button.description = _ASK_FOR_A_HINT
        self._hint.show(NOTHING)
        set_visible(self._turn, False)

    def _keep(self, work: BenchWork) -> None:
        if self.work_from and kept_work(self._kept.key).is_begun:
            self._kept.value = self._laid_out  # Another tab has written the work that followed.
        self._kept.save(work)
        self._laid_out, self.work_from = work, ""

    def _changed(self) -> None:
        if self._is_loading or not self._letters:
            return
        if (work := self._work()) != self._laid_out:
            self._keep(work)
            self._hint.show(NOTHING)
        if notice := self._record.take_notice():
            self._notice.show(callout(notice, tone="note"))
        self._tool.draw()
        set_visible(self._on, self._can_go_on())

    def _ask_for_a_hint(self) -> None:
        """The same button stops the search, so that it keeps the focus."""
        if self._hinting.is_running:
            self._hinting.stop()
        else:
            self._share_searched = 0
            self._hinting.start(self._find_a_hint(self._tool.text))

    def _follow_the_hint(self) -> None:
        self._hint_button.description = "Stop" if self._hinting.is_running else _ASK_FOR_A_HINT
        if self._hinting.is_running:
            said = "The machine is breaking the text, to find a hint"
            self._hint.show(aside(f"{said}: {self._share_searched:.0%} of the search is done."))
        elif self._hinting.was_stopped:
            self._hint.show(aside("The search was stopped, so there is no hint."))

    def _find_a_hint(self, text: str) -> Iterator[object]:
        if text not in self._solutions:
            for progress in (attack := Attack(text)).steps():
                self._share_searched = progress.done if progress else 0
                yield progress
            self._solutions[text] = attack
        said, needs_turning = hint_for(self._tool, self._solutions[text], TOOLS)
        self._hint.show(callout(tag("b", "", "Hint. "), said))
        set_visible(self._turn, needs_turning)
