"""The call for Unfair's Cruel Revenge: what was heard, what is still to ask, and what it gives."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from .. import ucr
from ..bomb import Bomb
from ..errors import InputError, MissingInput
from ..searching import Searching
from ..ucr.asking import Question, question_about, question_for_need
from ..ucr.instructions import could_be_the_games
from ..ucr.needs import Need
from ..ucr.pigpen import GLYPHS, UNREAD, spoken
from ..ucr.repairing import Repair, repairing
from ..ucr.solver import assumed_of_the_modules, solve_so_far
from . import boxes
from .bomb_topics import (
    BOMB_TOPICS,
    DATE,
    EDGEWORK,
    MODULE_COUNT,
    PARTLY_LISTED,
    TOGGLES,
    bomb_on,
)
from .boxes import STRINGS
from .labels import as_sentence, with_its_label
from .reading_topics import (
    ARABIC_PAGES,
    PAGES,
    READING_TOPICS,
    Glyphs,
    glyphs_asked,
    pages_tell_the_column,
)
from .searches import Searches
from .topics import Agenda, Decision, Topic
from .work import BOMB, READING, RULED_OUT, Work, use_repair, with_boxes

_TOPICS = {**BOMB_TOPICS, **READING_TOPICS, "modules": TOGGLES}
_LOGGED_AS = {"word": "word_letters", "pigpen12": "pigpen_first_two"}
_NO_REPAIR = (
    "No {}single misreading would explain it. "
    "Have pages 1 and 2 and the code read to you again, and then the edgework and the rest."
)
_ARE_THEY_ARABIC = {
    "0": "Are pages 1 and 2 both in Roman numerals?",
    "1": "Is just one of pages 1 and 2 in Arabic numerals?",
    "2": "Are pages 1 and 2 both in Arabic numerals?",
}


class Call(Agenda):
    """`solution` goes as far as the work allows. `problem` says why it cannot be the game's."""

    def __init__(self, work: Work, searches: Searches, rules: str = "game") -> None:
        super().__init__(work)
        self._searches = searches
        self.rules, self.problem = rules, ""
        self.know(*READING_TOPICS.values())
        self.reading, mistyped = boxes.read_reading(work[READING])
        for error in mistyped:
            self.ask(READING_TOPICS[error.field], as_sentence(error.cause))
        self.bomb = bomb_on(self)
        self.solution = solve_so_far(self.bomb, self.reading, rules) if self.bomb else None
        self._narrow_the_glyphs()
        for question in ucr.questions(self.bomb, self.reading, rules):
            for topic in self._topics_for(question):
                self.ask(topic)
        if PARTLY_LISTED in work[BOMB] and self.bomb and self.bomb.module_count is None:
            self.ask(MODULE_COUNT)  # With a second copy in it, the list would be taken as whole.
        if self.bomb and self.solution:
            self._judge(self.bomb, self.solution)

    @property
    def is_solved(self) -> bool:
        return bool(self.solution and self.solution.presses and not self.to_ask)

    def count_of(self, topic: Topic) -> int | None:
        """Give the bomb's solved modules or strikes, which may be known before the edgework is."""
        typed = boxes.read_boxes(self.work[BOMB], {topic.box: topic.reader})[0]
        return (self.bomb.to_dict() if self.bomb else typed).get(topic.box)

    @property
    def heard(self) -> list[Topic]:
        """Give the topics that have an answer, apart from those in the bar at the top."""
        readings = [self.topics[topic.id] for topic in READING_TOPICS.values()]
        if pages_tell_the_column(self.work):
            readings.remove(self.topics[ARABIC_PAGES.id])
        spare = {_LOGGED_AS[box] for box in _LOGGED_AS if box in self.work[READING]}
        readings = [topic for topic in readings if topic.box not in spare]
        listed = [topic for topic in readings if not isinstance(topic, Glyphs) or topic.places]
        return [
            topic
            for topic in (*listed, MODULE_COUNT, TOGGLES)
            if topic.is_heard(self.work) and topic.id not in self.to_ask
        ]

    def _narrow_the_glyphs(self) -> None:
        """Of page 3's and page 4's glyphs, keep to those that were asked for or are used."""
        used = {
            STRINGS[step.layer.slot]: [
                place for place, letter in enumerate(step.text, 1) if letter == step.layer.omitted
            ]
            for step in (self.solution.steps if self.solution else ())
            if step.layer.slot is not None
        }
        for box in ("pigpen12", *STRINGS):
            topic = READING_TOPICS[box]
            assert isinstance(topic, Glyphs)
            letters = topic.letters(self.work)
            read = [place for place, letter in enumerate(letters, 1) if letter != UNREAD]
            places = tuple(used.get(box, ()) if box in STRINGS and UNREAD not in letters else read)
            if topic.id not in self.faults:
                position = STRINGS.index(box) if box in STRINGS else None
                field = "substitutions" if box in STRINGS else box
                again = question_for_need(Need(field, places, position))
                self.know(replace(topic, say=again.say, places=places))

    def _topics_for(self, question: Question) -> list[Topic]:
        if question.places:
            topic = glyphs_asked(question)
            return [] if topic.id in self.faults else [topic]
        if question.field == "arabic_pages":
            return [page for page in PAGES if not page.is_heard(self.work)] or [ARABIC_PAGES]
        # With no edgework there is no Bomb, so `questions` has not seen the bomb's other answers.
        return [topic for topic in [_TOPICS[question.field]] if not topic.is_heard(self.work)]

    def _judge(self, bomb: Bomb, solution: ucr.Solution) -> None:
        if self.to_ask:
            return
        # All that matters about the modules has been asked, so what is assumed of them does not.
        moot = [*self.notes, *assumed_of_the_modules(bomb)]
        self.notes += [note for note in solution.notes if note not in moot]
        self.notes += boxes.numeral_notes(self.work[READING])
        if solution.error and solution.instructions:
            self.ask(_TOPICS[solution.error.field], with_its_label(solution.error))
        elif not could_be_the_games(solution.instructions):
            self.problem = (
                with_its_label(solution.error)
                if solution.error
                else "What you heard does not give six different instructions."
            )
            self._ask_for_a_repair(bomb, solution)

    def _ask_for_a_repair(self, bomb: Bomb, solution: ucr.Solution) -> None:
        if (found := self._searches.result_of(_repairs, bomb, self.reading, self.rules)) is None:
            return
        if isinstance(found, Question):
            for topic in self._topics_for(found):
                self.ask(topic)
            self.problem += " One more reading is needed to try a repair."
            return
        for repair in found:
            mend = partial(_mended, bomb, self.reading, repair)
            say = _as_a_question(self.work, mend(self.work), repair)
            if say not in self.work[RULED_OUT]:
                outcomes = {
                    "Yes": mend,
                    "No": partial(with_boxes, form=RULED_OUT, texts={say: "no"}),
                }
                why = as_sentence(repair.sentence)
                self.ask(
                    Decision(
                        RULED_OUT, say, "A repair", say, "y or n", outcomes=outcomes, reason=why
                    )
                )
                return
        self.problem += " " + _NO_REPAIR.format("other " * bool(found))


def _repairs(bomb: Bomb, reading: ucr.Reading, rules: str) -> Searching[list[Repair] | Question]:
    try:
        return (yield from repairing(bomb, reading, rules))
    except MissingInput as unread:
        return question_about(unread)
    except InputError:
        return []


def _mended(bomb: Bomb, reading: ucr.Reading, repair: Repair, work: Work) -> Work:
    changes = {
        BOMB: (boxes.bomb_texts(bomb), boxes.bomb_texts(repair.bomb)),
        READING: (boxes.reading_texts(reading), boxes.reading_texts(repair.reading)),
    }
    return use_repair(work, changes)


def _as_a_question(before: Work, after: Work, repair: Repair) -> str:
    """Ask the defuser whether the module shows what the repair would have it show."""
    return next(
        _questions_on_changes(before, after), f"Check {repair.check} again. Was it misread?"
    )


def _with_its_dot(letter: str) -> str:
    return spoken(letter) + ", no dot" * (letter in GLYPHS and not GLYPHS[letter].dotted)


def _questions_on_changes(before: Work, after: Work) -> Iterator[str]:
    for topic in (EDGEWORK, DATE, MODULE_COUNT, TOGGLES, *READING_TOPICS.values()):
        if (shown := topic.shown(after)) == topic.shown(before):
            continue
        if topic == ARABIC_PAGES:
            yield _ARE_THEY_ARABIC[shown]
        if isinstance(topic, Glyphs):
            pairs = enumerate(zip(topic.text(before), topic.text(after), strict=False), 1)
            changed = {place: new for place, (old, new) in pairs if old != new}
            if len(changed) <= 2:
                each = (f"glyph {place} ‘{_with_its_dot(new)}’" for place, new in changed.items())
                yield f"{topic.title}: is {' and '.join(each)}?"
        yield f"{topic.title}: should that be {shown}?"
