"""The bench: a ciphertext's counts, a guess at its family, and the tools for breaking it."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Any

import ipywidgets as ipw

from ...ciphers import ALPHABET
from ...ciphers.ui.message_box import scrolling
from ...my_work.record import learners_record
from ...ui.jobs import Job
from ...ui.markup import NOTHING, aside, callout, mono, stack, tag
from ...ui.panel import ViewBox, button, column, row, set_visible
from .. import Candidate
from ..cracking import NOT_ENGLISH, Attack, read_ciphertext
from ..family import Family, best_shift, guess_family
from .bench_tool import BenchTool
from .charts import counts_chart
from .guessing import Guessing
from .machine import Machine
from .reordering import Reordering, ZigZags
from .sliding import Sliding
from .texts import guess_view

TOOLS = (Guessing, Sliding, Reordering, ZigZags, Machine)
TITLES = [tool.title for tool in TOOLS]
_TOOL_FOR: dict[Family, type[BenchTool]] = {
    "caesar": Sliding,
    "substitution": Guessing,
    "repeating key": Sliding,
    "transposition": Reordering,
    "other": Machine,
}
_ALIKE = 12  # Texts with this many letters in common at either end are one text, edited.


def key_for(kind: str, text: str) -> str:
    return f"{kind}:{sha256(text.encode(errors='replace')).hexdigest()[:16]}"


class Workbench:
    """The work on each ciphertext is kept in the learner's record, and comes back with that text."""

    def __init__(self, first_tool: str | None = None) -> None:
        self._first_tool, self._record = first_tool, learners_record()
        self._given, self._letters, self._is_loading = "", "", False
        self._kept: dict[str, Any] = {}  # the work as the record last had it
        self._is_worked_on = False
        self._tools = {tool.title: tool(self._changed) for tool in TOOLS}
        self._menu = ipw.ToggleButtons(options=TITLES, style={"button_width": "auto"})
        self._menu.layout.margin = "4px 0 10px"
        self._menu.observe(lambda _: self._choose(), "value")
        self._counts, self._hint = ViewBox(name="counts"), ViewBox(name="hint")
        self._notice, self._stage = ViewBox(name="notice"), ViewBox(name="stage")
        self._hinting, self._solutions = Job(), dict[str, Candidate]()
        self._hint_button = button("Give me a hint", self._ask_for_a_hint)
        self._on = button(
            "Put this result on the bench", lambda: self._work_on(self._tool.result())
        )
        self._back = button("Go back to the first text", lambda: self._work_on(""))
        self._wiped: dict[str, Any] = {}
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
        )

    @property
    def _tool(self) -> BenchTool:
        return self._tools[self._menu.value]

    def put(self, text: str) -> None:
        """Lay a ciphertext on the bench, or the result that the learner went on to from it."""
        if text != self._given:
            self._given = text
            self._load(self._record.kept(key_for("bench-result", text)).get("text", ""))

    def _start_again(self) -> None:
        work = self._work()
        self._lay_out(self._tool.text, {"tool": self._menu.value})
        self._wiped = self._wiped if work == self._work() else work
        self._choose()

    def _undo_starting_again(self) -> None:
        if self._wiped:
            self._lay_out(self._tool.text, self._wiped)
            self._wiped = {}
            self._choose()

    def _can_go_on(self) -> bool:
        is_new = self._tool.result() not in ("", self._given, self._letters)
        return is_new and self._is_worked_on and self._tool.text == self._given

    def _work_on(self, result: str) -> None:
        self._record.keep(key_for("bench-result", self._given), {"text": result})
        self._load(result, may_be_an_edit=False)

    def _load(self, result: str, may_be_an_edit: bool = True) -> None:
        text, before = result or self._given, self._letters
        letters = self._letters = read_ciphertext("text", text)
        work = self._record.kept(key_for("bench", letters))
        is_alike = before[:_ALIKE] == letters[:_ALIKE] or before[-_ALIKE:] == letters[-_ALIKE:]
        is_carried_over = may_be_an_edit and is_alike and not work and self._is_worked_on
        guess, self._wiped = guess_family(letters), {}
        work = self._work() if is_carried_over else work
        self._lay_out(text, {"tool": self._first_tool or _TOOL_FOR[guess.family].title} | work)
        self._kept = {} if is_carried_over else self._work()
        self._is_worked_on = bool(work)
        self._counts.show(stack(counts_chart(letters), guess_view(guess, len(letters))))
        stage = callout("You are now working on this result:", scrolling(mono(result)))
        self._stage.show(stage if result else NOTHING)
        set_visible(self._back, bool(result))
        self._choose()

    def _lay_out(self, text: str, work: dict[str, Any]) -> None:
        self._is_loading = True
        for tool in self._tools.values():
            tool.load(text, work)
        self._menu.value = work["tool"]
        self._is_loading = False

    def _work(self) -> dict[str, Any]:
        parts = [tool.work() for tool in self._tools.values()]
        return {"tool": self._menu.value} | {k: v for part in parts for k, v in part.items()}

    def _choose(self) -> None:
        self._hinting.abandon()
        self._hint.show(NOTHING)
        for tool in self._tools.values():
            set_visible(tool.widget, tool is self._tool)
        for for_hand_tools in (self._hint_button, self._wipe):
            set_visible(for_hand_tools, bool(self._tool.kinds))
        set_visible(self._put_back, bool(self._wiped))
        self._changed()

    def _changed(self) -> None:
        if self._is_loading or not self._letters:
            return
        if (work := self._work()) != self._kept:
            self._record.keep(key_for("bench", self._letters), work)
            self._kept, self._is_worked_on = work, True
            self._hint.show(NOTHING)
        if notice := self._record.take_notice():
            self._notice.show(callout(notice, tone="note"))
        self._tool.draw()
        set_visible(self._on, self._can_go_on())

    def _ask_for_a_hint(self) -> None:
        self._hint.show(aside("The machine is breaking the text, to find a hint…"))
        self._hinting.start(self._find_a_hint(self._letters))

    def _find_a_hint(self, letters: str) -> Iterator[object]:
        if letters not in self._solutions:
            yield from (attack := Attack(letters)).steps()
            self._solutions[letters] = attack.ranked()[0]
        self._show_hint(self._solutions[letters])

    def _show_hint(self, solution: Candidate) -> None:
        suited = [tool.title for tool in TOOLS if solution.kind in tool.kinds] + [Machine.title]
        if solution.doubt == NOT_ENGLISH and guess_family(self._letters).family == "caesar":
            said = (
                f"In “{Sliding.title}”, the key letter {ALPHABET[best_shift(self._letters)]} makes "
                "the counts fit English, but gives no words. There may be a second cipher, so put "
                "that result on the bench."
            )
        elif solution.doubt == NOT_ENGLISH:
            said = "There is none, because the machine finds no reading that looks like English."
        elif solution.plaintext == self._letters:
            said = "This text seems to be plain English already."
        elif self._tool.title in suited[:-1]:
            said = f"{self._tool.hint(solution)} {solution.doubt or ''}"
        else:
            said = f"This tool will not break it. Try “{suited[0]}”. {solution.doubt or ''}"
        self._hint.show(callout(tag("b", "", "Hint. "), said))
