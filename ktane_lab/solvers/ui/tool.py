"""What the solvers and mistake finders share. The work is one value, and the boxes only show it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

import ipywidgets as ipw

from ...both_modules import Module
from ...catalogue.lessons import LESSONS
from ...coach.sheet_choice import own_task
from ...coach.sheet_filling import Filling
from ...errors import InputError, T
from ...my_work.drafts import History
from ...my_work.ui.browser_tab import BrowserTab
from ...searching import Searching
from ...ui.markup import NOTHING, View, aside, callout, link
from ...ui.panel import LIVE_ONLY, Panel, ViewBox, button, row, set_visible, tick_box
from .. import work as actions
from ..as_file import to_saved
from ..boxes import Texts
from ..drafts import Drafts, Receiver, Role
from ..work import BOMB, Form, Work
from .file_bar import FileBar
from .findings import Offer, Offers
from .forms import BOMB_LABELS, READING_LABELS, BombForm, BoxGroup
from .log_bar import LogBar

_SAMPLE = (
    "This is a sample. Type in any box of the puzzle and the whole sample goes, "
    "so that none of it is mixed up with yours."
)


def why_no_sheet(error: InputError) -> str:
    label, _ = {**BOMB_LABELS, **READING_LABELS}.get(error.field, ("", ""))
    cause = f"{label or error.field}: {error.cause}" if error.field != "puzzle" else error.cause
    return f"This puzzle cannot be guided yet. {cause[0].upper()}{cause[1:]}."


class Tool(Panel):
    MODULE: ClassVar[Module]
    ROLE: ClassVar[Role]

    def __init__(self, sample: Work, *bomb_boxes_in_view: str) -> None:
        super().__init__()
        self._drafts = Drafts(self.MODULE, self.ROLE, sample)
        self.history = History(sample)
        self._groups: dict[Form, BoxGroup] = {}
        self.bomb = self.bind(BOMB, BombForm(None, *bomb_boxes_in_view))
        self.reveal = tick_box("reveal", "Show the answer")
        self.add(self.reveal)
        self.offers = Offers(self._use_repair)

        self._notice, self._handed = ViewBox(name="notice"), ViewBox(name="handed")
        self._undo = button("Undo", lambda: self._go_to(self.history.undo()), repeats=True)
        self._redo = button("Redo", lambda: self._go_to(self.history.redo()), repeats=True)
        clear = button("Clear", lambda: self.replace_with(actions.clear))
        self._files = FileBar(self._drafts, self.replace_with, clear, self._undo, self._redo)
        self._log = LogBar(self.MODULE, self.replace_with)
        keep = button("Keep it, to change it", lambda: self.do(actions.keep_the_sample))
        self._sample = ipw.HBox([ViewBox(callout(_SAMPLE, tone="note"), "sample").widget, keep])
        tab = BrowserTab(self._drafts.tab, partial(self._in_tab, sample))
        self.top = ipw.VBox(
            [tab, self._files.widget, self._log.widget, self._notice.widget, self._sample]
        )

        for part in (self._sample, self._notice.widget):
            part.add_class(LIVE_ONLY)

        self._brought_back = self._bring_back(sample)

    def _bring_back(self, sample: Work) -> History[Work]:
        if draft := self._drafts.latest():
            self.history = History(sample).then(draft.work)
            said = f"Your work of {draft.file.written:%d %B, %H:%M} has been brought back."
            self._notice.show(callout(f"{said} Press Clear to begin another bomb."))
        return self.history

    def _in_tab(self, sample: Work, tab: str) -> None:
        """Go on from this browser tab's own work, unless something has been done already."""
        self._drafts.tab = tab
        if self.history is self._brought_back:
            shown, self._brought_back = self.work, self._bring_back(sample)
            if self.work != shown:  # Otherwise a finished search would be run again.
                self.refresh()

    @property
    def work(self) -> Work:
        return self.history.now

    def verdict(self) -> View:
        """Work out what the boxes hold, and give the result to show."""
        raise NotImplementedError

    def bind(self, form: Form, group: Any) -> Any:
        """Make a group of boxes the view of one form of the work."""
        group.on_typing = partial(self._type_in, form)
        self._groups[form] = group
        return group

    def _type_in(self, form: Form, box: str, text: str) -> None:
        self._go_to(self.history.then(actions.type_in(self.work, form, box, text), (form, box)))

    def do(self, action: Callable[[Work], Work]) -> None:
        self._go_to(self.history.then(action(self.work)))

    def replace_with(self, action: Callable[[Work], Work]) -> None:
        """Do something that may put another puzzle in the boxes, whose answer is then hidden."""
        with self.changing():
            self.reveal.entry.value = False
            self.do(action)

    def _use_repair(self, changes: Mapping[Form, tuple[Texts, Texts]]) -> None:
        self.do(lambda work: actions.use_repair(work, changes))

    def _go_to(self, history: History[Work]) -> None:
        changed, self.history = history.now != self.work, history
        self._files.clear_messages()
        self._log.clear_messages()
        self._handed.show(NOTHING)
        keep = partial(self._drafts.keep, typed=history.typing_in is not None)
        self._notice.show(self._keep(keep) if changed else NOTHING)
        self.refresh()

    def _keep(self, write: Callable[[Work], None]) -> View:
        try:
            write(self.work)
        except InputError as error:
            said = f"Your work is not being kept for next time, because {error.cause}."
            return callout(f"{said} Download it to keep it.", tone="note")
        return NOTHING

    def hand_over_button(self) -> Any:
        buttons = row(
            button("Check my own working on this puzzle", self._hand_to_the_finder),
            button("Solve it by hand, with a guide", self._hand_to_the_sheet),
        )
        return ipw.VBox([buttons, self._handed.widget])

    def _hand_to(self, receiver: Receiver, page: View, if_open: str) -> None:
        failure = self._keep(partial(self._drafts.hand_to, receiver))
        said = f" will open with this puzzle. If it is open already, press {if_open}."
        self._handed.show(callout(page, said, tone="good") if failure is NOTHING else failure)

    def _hand_to_the_finder(self) -> None:
        if_open = "Earlier work there, and choose the one that was handed over"
        self._hand_to("finder", link("Find my mistake", f"../{LESSONS['finder'].path}"), if_open)

    def _hand_to_the_sheet(self) -> None:
        try:
            Filling(own_task(self.work, self.MODULE), "checked each line").sections  # noqa: B018
        except InputError as error:
            self._handed.show(callout(why_no_sheet(error), tone="note"))
        else:
            page = link("The guided solve", f"../{LESSONS['guided-solve'].path}")
            self._hand_to("sheet", page, "“Take the solver's puzzle” there")

    def offer_repairs(
        self, search: Searching[list[T]], offer: Callable[[T], Offer], quietly: bool = False
    ) -> None:
        """Search without holding up the typing. `quietly` says nothing unless a repair is found."""

        def search_and_show() -> Searching[None]:
            try:
                found = yield from search
            except InputError as question:
                if not quietly:
                    self.show_error(question)
                    said = f"One more reading would help: {question.cause}."
                    self.offers.say(callout(said, tone="note"))
            else:
                if found or not quietly:
                    self.offers.show(list(map(offer, found)))

        if not quietly:
            self.offers.say(aside("Looking for a misreading that would explain it…"))
        self.after_the_typing(search_and_show())

    def show_error(self, error: InputError) -> bool:
        shared = (group for form, group in self._groups.items() if form.kind != "stage")
        return any(group.show_error(error) for group in shared)

    def render(self) -> View:
        for form, group in self._groups.items():
            group.show(self.work[form])
            group.show_error(None)
        self._undo.disabled, self._redo.disabled = not self.history.past, not self.history.future
        set_visible(self._sample, self.work.shows_the_sample)
        self._files.offer(to_saved(replace(self.work, sample=frozenset())))
        self._log.show(self.work)
        self.offers.say(NOTHING)
        return self.verdict()
