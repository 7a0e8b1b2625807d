"""Pigpen flashcards: type the glyph's letter, and the next card comes."""

from ...errors import InputError
from ...exercises.asking import Asking, Clock
from ...exercises.questions import FIELD
from ...my_work.record import learners_record, utc_now
from ...ucr.pigpen import GLYPHS
from ...ucr.ui.glyphs import described, pigpen_chart, svg_glyph
from ...ui.drawing import Drawing
from ...ui.markup import NOTHING, View, aside, callout, stack, tag
from ...ui.panel import MAX_TYPED, THEN_REPLY, Panel, ViewBox, button, row, short_text
from ...ui.reply_box import ReplyBox
from ..mastery import due_at
from ..review import card_question, deck, next_card


def _face(letter: str) -> Drawing:
    alt = f"A Pigpen glyph: {described(letter, GLYPHS)}"
    return Drawing(110, 110, svg_glyph(GLYPHS[letter], 25, 25, 3), alt)


class Flashcards(Panel):
    def __init__(self, clock: Clock = utc_now) -> None:
        super().__init__()
        self._clock, self._said = clock, NOTHING
        self._card, self._notice = ViewBox(name="prompt"), ViewBox(name="notice", announced=True)
        self.reply = ReplyBox(FIELD, "Its letter", short_text, "Its letter", on_typing=self._keep)
        self.reply.widget.add_class("ktane-reply").remove_class("ktane-labelled")
        self.result.widget.add_class("ktane-room")
        check = button("Check", self.reply.submit, look="primary").add_class(THEN_REPLY)
        show = button("Show the letter", self._show_the_letter, look="quiet").add_class(THEN_REPLY)
        self._deal()
        if self.asking.typed != self.asking.reply:
            self.reply.show(self.asking.typed)
        learners_record().watchers.append(self._start_again)
        self.start(
            [self.reply],
            self._card.widget,
            row(row(self.reply.widget, check).add_class("ktane-replying"), show),
            self.result.widget,
            self._notice.widget,
        )

    def _deal(self, last_step: str = "") -> None:
        now = self._clock()
        cards = deck(learners_record(), now)
        card = next_card(cards, now, last_step)
        question = card_question(card)
        self.asking = Asking(question, "flashcard", f"flashcard:{card.mark}", clock=self._clock)
        due, new = len(due_at(now, cards)), sum(card.mastery == "new" for card in cards)
        mastered = sum(card.mastery == "mastered" for card in cards)
        left = f"{due} due, {new} new" if due or new else "Nothing is due, so you can stop here"
        self._card.show(
            stack(
                tag("b", "", question.prompt),
                _face(question.written_answer),
                aside(f"{left}. You have mastered {mastered} of the {len(cards)} letters."),
            )
        )

    def _start_again(self) -> None:
        self._deal()
        self._clear()

    def _keep(self, typed: str) -> None:
        self.asking.keep(typed[:MAX_TYPED])

    def _show_the_letter(self) -> None:
        self.asking.use_help("working")
        self._clear()

    def _clear(self) -> None:
        with self.changing():  # A reply that could not be read is still in the box.
            self.reply.show("")
            self._said = NOTHING

    def _judge(self, reply: str) -> View:
        verdict, letter = self.asking.answer(reply), self.asking.question.written_answer
        self.reply.show("")
        if not verdict:
            return callout(verdict.message, tone="bad")
        self._deal(self.asking.step)
        return callout(f"Right: that was {letter}. The next card is above.", tone="good")

    def render(self) -> View:
        try:
            if self.reply.is_submitted and (reply := self.reply.read()):
                self._said = self._judge(reply)
            said = self._said
        except InputError as error:  # Under the box, this would move the buttons.
            self._said = NOTHING
            said = callout(f"That cannot be checked: {error.cause.rstrip('.')}.", tone="note")
        if notice := self.asking.record.take_notice():
            self._notice.show(callout(notice, tone="note"))
        if "working" not in self.asking.help:
            return said
        letter = self.asking.question.written_answer
        shown = callout(f"This card is {letter}. Type it to go on, and it will come back soon.")
        return stack(said, shown, pigpen_chart(lit=letter))


def pigpen_flashcards() -> Panel:
    """Show the module's Pigpen glyphs one at a time, each when it is due."""
    return Flashcards()
