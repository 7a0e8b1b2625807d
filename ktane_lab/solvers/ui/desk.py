"""The desk that the solvers and finders share. It asks one thing at a time, on one line."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import anywidget
import traitlets

from ... import parsing
from ...both_modules import Module
from ...catalogue.lessons import LESSONS
from ...errors import InputError
from ...my_work.drafts import History
from ...searching import Searching, finish
from ...ui.controls import as_data
from ...ui.jobs import Job
from ...ui.markup import NOTHING, View, heading, stack
from ...ui.panel import Panel
from ...ui.scripts import script, style_sheet
from ..drafts import Role
from ..keeper import Keeper
from ..labels import as_sentence
from ..log_merging import module_in_use
from ..searches import Searches
from ..topics import Agenda, Heard, Topic
from ..work import TYPING, Work, dated, is_blank
from . import asking, bar, logs, options
from .parts import Part, button, link, note, part, still_of

_HERE = Path(__file__).parent
PAGES: dict[tuple[Module, Role], str] = {
    ("ucr", "solver"): "ucr-solver",
    ("fac", "solver"): "fac-solver",
    ("ucr", "finder"): "finder",
    ("fac", "finder"): "fac-finder",
}

_STOPPED = "The search was stopped before its end, so it may have missed what went wrong."

AgendaT = TypeVar("AgendaT", bound=Agenda)
Actions = Mapping[str, Callable[[], object]]


class Message(NamedTuple):
    """What was done. The script holds back further keys until `id` is answered."""

    action: str
    value: Any = None
    topic: str = ""  # the one that is being asked, and the text on its line
    text: str = ""
    today: str = ""  # by the browser's clock
    id: str = ""


class Screen(anywidget.AnyWidget):
    """`state` is what is drawn; see state.js. `read_back` follows the keys, and `tries` a search."""

    still = NOTHING  # what a saved notebook shows
    state: Any = traitlets.Dict().tag(sync=True)
    read_back: Any = traitlets.List().tag(sync=True)
    tries = traitlets.Int(0).tag(sync=True)
    _esm = script(_HERE / "desk.js")
    _css = style_sheet(_HERE / "desk.css")


class Desk(Panel, Generic[AgendaT]):
    """A kind of desk says how to read its work, and what its two cards show."""

    is_screen = True
    MODULE: ClassVar[Module]
    ROLE: ClassVar[Role]

    def __init__(self, start: Work) -> None:
        super().__init__()
        self.keeper = Keeper(self.MODULE, self.ROLE, start)
        # An answer that a log or a finder knows is hidden until asked for.
        self.is_revealed = False
        self.dialog: Callable[[], Part] | None = None
        self._read: tuple[Work, AgendaT] | None = None
        self.searches, self.searching = Searches(), Job(self._follow_the_search)
        self._searched: Work | None = None  # the work on which a search was last begun
        self._tries = 0
        self._opened = self._half_typed()  # a topic that the user chose, in place of the next
        self._put_off: list[str] = []
        self._answered, self._refused, self._turn = "", "", 0
        self.screen = Screen(layout={"min_width": "0", "margin": "0"})
        self.screen.on_msg(lambda _, sent, buffers: self.receive(Message(**sent), buffers))
        self.start([], self.screen)

    def read(self, work: Work) -> AgendaT:
        raise NotImplementedError

    def main_card(self) -> list[Part | None]:
        """Give what goes under the question."""
        raise NotImplementedError

    def side_card(self) -> list[Part | None]:
        raise NotImplementedError

    def option_topics(self) -> list[Topic]:
        raise NotImplementedError

    def own_actions(self, message: Message) -> Actions:
        return {}

    def counters(self) -> list[Part]:
        return []

    def when_all_is_asked(self) -> Topic | None:
        return None

    @property
    def work(self) -> Work:
        return self.keeper.work

    @property
    def agenda(self) -> AgendaT:
        return self.agenda_of(self.work)

    def agenda_of(self, work: Work) -> AgendaT:
        """It is worked out once for each entered answer, and again after each search."""
        entered = work.with_forms({TYPING: {}})
        if not self._read or self._read[0] != entered:
            self.searches.wanted = None
            self._read = entered, self.read(entered)
            self._read[1].know(logs.PATH)
        return self._read[1]

    @property
    def is_hidden(self) -> bool:
        """With a log open, the answer waits until it is asked for."""
        return bool(module_in_use(self.work)) and not self.is_revealed

    @property
    def to_ask(self) -> list[Topic]:
        topics = self.agenda.to_ask
        waiting = [topics[each] for each in self._put_off if each in topics]
        return [topic for topic in topics.values() if topic not in waiting] + waiting

    @property
    def topic(self) -> Topic | None:
        """The one that is being asked."""
        chosen = self.agenda.topics.get(self._opened) or logs.question_on(self.work)
        return chosen or next(iter(self.to_ask), None) or self.when_all_is_asked()

    def do(self, work: Work) -> None:
        """Change the work. The answers that were begun and not entered are carried over."""
        self._opened = ""
        self.keeper.do(work.with_forms({TYPING: self.work[TYPING]}))

    def begin(self, work: Work) -> None:
        """Go over to work that may be of another puzzle."""
        self._opened, self._put_off, self.is_revealed, self.dialog = "", [], False, None
        self.keeper.do(work, is_corrected=False)

    def open(self, topic: str) -> None:
        self._opened, self.dialog = topic, None

    def show(self, dialog: Callable[[], Part] | None) -> None:
        self.dialog = dialog

    def receive(self, message: Message, buffers: Sequence[memoryview] = ()) -> None:
        if message.action == "type":
            self._follow_the_typing(message)
            return
        if message.action == "stop":
            self.searching.stop()
            return
        today = date.fromisoformat(message.today) if message.today else date.today()
        actions: Actions = {
            "look up": partial(self._look_up, message.value, today),
            "answer": partial(self._answer, message.topic, message.text),
            "choice": partial(self._answer, message.topic, message.value),
            "open": partial(self.open, message.value),
            "leave": self._leave,
            "close": partial(self.show, None),
            "undo": lambda: self._go_to(self.keeper.history.undo()),
            "redo": lambda: self._go_to(self.keeper.history.redo()),
            "new bomb": partial(self.begin, dated(Work(), today)),
            "example": partial(self.begin, self.keeper.example),
            "shared bomb": self._take_the_shared_bomb,
            "search on": lambda: setattr(self, "_searched", None),
            "reveal": lambda: setattr(self, "is_revealed", not self.is_revealed),
            **options.actions(self, message, buffers),
            **logs.actions(self, message, buffers),
            **self.own_actions(message),
        }
        before = self.topic, self.work
        if message.id:
            self._answered, self._refused = message.id, ""
        try:
            actions.get(message.action, lambda: None)()
        except InputError as error:
            self._refused = as_sentence(error.cause)
        self._turn += before != (self.topic, self.work)
        self.refresh()

    def _wanted_search(self) -> Searching[None] | None:
        self.agenda_of(self.work)
        return self.searches.wanted

    def _search(self) -> Searching[None]:
        """Run the searches that the work calls for. One that was stopped goes on where it was."""
        while wanted := self._wanted_search():
            for _ in wanted:
                self._tries += 1
                yield
            self._read = None

    def _begin_any_search(self) -> None:
        if self._wanted_search() and self.agenda.work != self._searched:
            self._searched, self._tries = self.agenda.work, 1
            (self.searching.start if self._may_wait else finish)(self._search())

    def _follow_the_search(self) -> None:
        if self.searching.is_running:
            self.screen.tries = self._tries
        else:
            self.refresh()

    def _stopped_search(self) -> Part | None:
        is_stopped = self._wanted_search() and not self.searching.is_running
        go_on = button("Go on searching", "search on")
        return part("callout note", _STOPPED, go_on) if is_stopped else None

    def _half_typed(self) -> str:
        return next(reversed([*self.work[TYPING]]), "")

    def _look_up(self, tab: str, today: date) -> None:
        before = self.work[TYPING]
        self.keeper.look_up(tab, today)
        if self.work[TYPING] != before:
            self._opened = self._half_typed()

    def _take_the_shared_bomb(self) -> None:
        if self.keeper.shared:
            self.begin(self.keeper.shared.taken(self.work))

    def _go_to(self, history: History[Work]) -> None:
        self._opened = ""
        self.keeper.step_to(history)

    def _follow_the_typing(self, message: Message) -> None:
        if (topic := self.topic) and topic.id == message.topic:
            text = message.text[: parsing.MAX_FIELD + 1]
            self.keeper.keep_typing(topic.id, "" if text == topic.text(self.work) else text)
            self.screen.read_back = as_data(self._read_back(topic, text))

    def _read_back(self, topic: Topic, text: str) -> list[Heard]:
        with suppress(InputError):  # It is still being typed.
            if text.strip() or not topic.say:
                return topic.read_back(self.work, text)
        return []

    def _answer(self, topic_id: str, text: str) -> None:
        if not (topic := self.topic) or topic.id != topic_id:
            return
        if parsing.is_blank(text) and not topic.takes_an_empty_line(self.work):
            self.on_an_empty_line(topic)
        elif topic is logs.PATH:
            logs.read_from_its_path(self, text)
        else:
            self._enter(topic, text)

    def _enter(self, topic: Topic, text: str) -> None:
        work = topic.answered(self.work, parsing.text(topic.box, text))
        self.keeper.keep_typing(topic.id, "")  # So Undo brings back the answer before this one.
        if topic == logs.question_on(self.work):  # The log may be of another bomb.
            self.begin(work.with_forms({TYPING: {**work[TYPING], topic.id: ""}}))
        else:
            self.do(work)
        self._turn += 1
        # A glyph that still cannot be read is left until last.
        self._put_off = [each for each in self._put_off if each != topic.id]
        if topic.id in self.agenda.to_ask and topic.id not in self.agenda.faults:
            self._put_off.append(topic.id)

    def on_an_empty_line(self, topic: Topic) -> None:
        raise InputError(topic.box, "type the answer, and then press Enter")

    def _leave(self) -> None:
        """Put a question off, or leave an answer as it was."""
        if (topic := self.topic) and topic.id in self.agenda.to_ask:
            self._put_off = [*(each for each in self._put_off if each != topic.id), topic.id]
        elif topic and topic != self.when_all_is_asked():
            self.keeper.keep_typing(topic.id, "")
        self._opened = ""

    def _way_out(self, topic: Topic) -> str:
        if topic.id in self.agenda.to_ask:
            return "Later" if len(self.to_ask) > 1 else ""
        return "Cancel" if topic.id == self._opened and topic != self.when_all_is_asked() else ""

    def _notices(self) -> list[Part]:
        said = [note(self.keeper.notice, "plain")] if self.keeper.notice else []
        if self.work.shows_the_sample and self.keeper.is_the_courses:
            said = [note("This is an example. Press New bomb to begin your own.", "plain")]
        if serial := self.keeper.shared and self.keeper.shared.on_offer(self.work):
            offer = f"The other solver has the bomb {serial}."
            said.append(part("callout plain", offer, button("Use that bomb", "shared bomb")))
        if self.MODULE == "ucr" and (count := self.work.count("reading")) > 1:
            several = f"You have read {count} modules of this bomb."
            said.append(
                part(
                    "callout plain",
                    several,
                    button("Show the next one", "next module", look="small"),
                )
            )
        if is_blank(self.work):
            said.append(part("buttons", button("Show me an example", "example")))
        return said

    def render(self) -> View:
        self._begin_any_search()
        if self.searching.is_running and self.screen.state:
            return NOTHING  # The last question stays, and the script holds the keys back.
        self.screen.tries = self._tries * self.searching.is_running
        topic, title = self.topic, LESSONS[PAGES[self.MODULE, self.ROLE]].title
        other = LESSONS[PAGES["fac" if self.MODULE == "ucr" else "ucr", self.ROLE]]
        question = topic and asking.question(
            topic, self.work, self.agenda.faults.get(topic.id, ""), self._way_out(topic), self.ROLE
        )
        under = logs.under_its_path() if topic is logs.PATH else self.main_card()
        footer = part("footer", *self._notices(), link(other.title, f"../{other.path}"))
        main = part("card", self._stopped_search(), *under, *logs.notes(self.work), footer)
        side = part("card", *self.side_card())
        top = bar.bar(self.work, self.counters(), self.MODULE == "ucr")
        self.screen.read_back = as_data(
            self._read_back(topic, question.text) if topic and question else []
        )
        self.screen.state = as_data({
            "title": title,
            "tab": self.keeper.drafts.tab,
            "answered": self._answered,
            "refused": self._refused,
            "turn": self._turn,
            "can_undo": bool(self.keeper.history.past),
            "bar": top,
            "question": question,
            "main": main.inside,
            "side": side.inside,
            "dialog": self.dialog and self.dialog(),
            "options": {**options.offered(self), "refused": self._refused},
        })  # fmt: skip
        asked = [heading(question.say or question.label)] if question else []
        self.screen.still = stack(
            heading(title), *map(still_of, top), *asked, still_of(main), still_of(side)
        )
        return NOTHING
