"""What the solver asks about Unfair's Cruel Revenge itself: its screens and its buttons."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from .. import parsing
from ..bomb.reading.spoken import spelt
from ..ciphers import ALPHABET
from ..errors import InputError, quoted
from ..ucr.asking import SAY, Question
from ..ucr.pigpen import UNREAD
from ..ucr.reading import GLYPHS_IN
from ..ucr.screen import EMPTY_SLOT, read_numeral, roman
from . import boxes
from .boxes import STRINGS
from .labels import READING_LABELS
from .topics import Heard, Topic
from .work import READING, Work, type_in

_TOO_MANY = "Click the glyph that does not belong, and press Delete"
_BLANK = "blank"  # A page that shows nothing is the Roman zero.
_KIND_OF_NUMERALS = r"(?i)(?:\bin )?(roman|arabic)(?: numerals?)?"
_NOT_READ = {"module_id": "", "strike_counter": UNREAD}  # An empty box for page 2 is a blank page.


def _is_arabic(text: str) -> bool:
    return any(map(str.isdecimal, parsing.in_figures(text)))


class Page(Topic):
    """Page 1 or 2, as it is written. Together they say how many pages are Arabic."""

    def text(self, work: Work) -> str:
        text = super().text(work)
        return "" if text == _NOT_READ[self.box] else text or _BLANK

    def answered(self, work: Work, text: str) -> Work:
        written = _NOT_READ[self.box] if text.strip() in ("", UNREAD) else self._as_written(text)
        after = type_in(work, READING, self.box, written)
        if not pages_tell_the_column(work):
            return after
        return type_in(after, READING, "arabic_pages", _arabic_pages(after))

    def _as_written(self, text: str) -> str:
        named = re.search(_KIND_OF_NUMERALS, text)
        said, numeral = (named[1].lower(), text.replace(named[0], " ")) if named else ("", text)
        numeral = numeral.strip(" ,:()") if named else numeral
        parsing.check_given(self.box, numeral, "the number, or a dash if the page is blank")
        number = read_numeral(self.box, numeral, 1 if self.box == "module_id" else 0)
        if said == "arabic" and not _is_arabic(numeral):
            raise InputError(self.box, f"{quoted(text)} is not in Arabic numerals, such as 27")
        if said != "roman" and _is_arabic(numeral):
            return str(number)
        broken = roman(number, broken=True)
        is_broken = parsing.bare_name(numeral).upper() == broken
        return (broken if is_broken else roman(number)) or _BLANK

    def read_back(self, work: Work, text: str) -> list[Heard]:
        written = self._as_written(text)
        kind = "Arabic" if _is_arabic(written) else "Roman"
        return [Heard(f"{read_numeral(self.box, written)}, in {kind} numerals")]

    def counted_on(self, work: Work, number: int) -> Work:
        """Give the work with another number on this page, in the numerals that it had."""
        is_roman = self.is_heard(work) and not _is_arabic(self.text(work))
        return type_in(
            work, READING, self.box, (roman(number) or _BLANK) if is_roman else str(number)
        )


def _arabic_pages(work: Work) -> str:
    texts = [page.text(work) for page in PAGES]
    return str(sum(map(_is_arabic, texts))) if all(texts) else ""


def pages_tell_the_column(work: Work) -> bool:
    """Say whether the pages are as they were written. A file or a log gives only their numbers."""
    return work[READING].get("arabic_pages", "") == _arabic_pages(work)


class Code(Topic):
    def text(self, work: Work) -> str:
        code = super().text(work)
        return f"={code.rstrip(EMPTY_SLOT)}=" if code.endswith(EMPTY_SLOT) else code


class Buttons(Topic):
    def shown(self, work: Work) -> str:
        with suppress(InputError):
            return " ".join(colour[0] for colour in self.reader(self.box, self.text(work)).values())
        return self.text(work)

    def read_back(self, work: Work, text: str) -> list[Heard]:
        return [Heard(", ".join(self.reader(self.box, text).values()))]


@dataclass(frozen=True)
class Glyphs(Topic):
    """Some places, from 1, of a box of `length` Pigpen letters. The text has a letter for each."""

    length: int = 0
    places: tuple[int, ...] = ()

    @property
    def is_whole(self) -> bool:
        return len(self.places) == self.length

    def letters(self, work: Work) -> str:
        return re.sub(r"[^A-Z?]", "", super().text(work).upper())

    def text(self, work: Work) -> str:
        letters = self.letters(work)
        if self.is_whole:
            return letters
        return "".join(letters[place - 1 : place] or UNREAD for place in self.places).rstrip(UNREAD)

    def is_heard(self, work: Work) -> bool:
        return self.box in work[READING]

    def shown(self, work: Work) -> str:
        text = self.text(work)
        if self.is_whole:
            return " ".join(re.findall("..?.?", text))
        return ", ".join(map("{} is {}".format, self.places, text))

    def answered(self, work: Work, text: str) -> Work:
        count = len(self.places)
        typed = spelt(self.box, text, count) if text.strip() else UNREAD * count
        heard = parsing.symbols(self.box, typed, ALPHABET + UNREAD, "glyphs")
        if len(heard) != count:
            mend = "Type ? for one that was not heard" if len(heard) < count else _TOO_MANY
            raise InputError(self.box, f"you have typed {len(heard)} of {count}. {mend}")
        known = dict(enumerate(self.letters(work), 1)) | dict(zip(self.places, heard, strict=True))
        letters = "".join(known.get(place, UNREAD) for place in range(1, self.length + 1))
        return type_in(work, READING, self.box, letters if letters.strip(UNREAD) else "")

    def read_back(self, work: Work, text: str) -> list[Heard]:
        return []  # Each cell shows its glyph and its letter.


def _topic(kind: type[Topic], box: str, say: str = "", *choices: str) -> Topic:
    title, example = READING_LABELS[box]
    return kind(READING, box, title, say or SAY[box], example, boxes.READING_READERS[box], choices)


def _glyphs(box: str, length: int, say: str = "") -> Glyphs:
    title, places = READING_LABELS[box][0], tuple(range(1, length + 1))
    return Glyphs(READING, box, title, say or SAY[box], length=length, places=places)


PAGES = _, PAGE_2 = tuple(
    Page(READING, box, title, f"Read me {title.lower()}, as it is written.", example)
    for box, (title, example) in READING_LABELS.items()
    if box in _NOT_READ
)
ARABIC_PAGES = _topic(Topic, "arabic_pages", "How many of pages 1 and 2 are Arabic?", *"012")
_ROWS = (
    *PAGES,
    ARABIC_PAGES,
    _topic(Code, "cipher_code"),
    _glyphs("ciphertext", GLYPHS_IN["ciphertext"]),
    _topic(Buttons, "buttons"),
    _topic(Topic, "digits"),
    _topic(Topic, "word"),
    _topic(Topic, "pigpen_on_top", "", "Yes", "No"),
    _topic(Topic, "digits_left_of_word", "", "Yes", "No"),
    _topic(Topic, "base24"),
    _glyphs("pigpen12", GLYPHS_IN["pigpen12"]),
    _topic(Topic, "word_search"),
    *(_glyphs(box, GLYPHS_IN["substitutions"], SAY["substitutions"]) for box in STRINGS),
    # A log gives these three in place of what page 3 shows.
    _topic(Topic, "word_letters", SAY["word"]),
    _glyphs("pigpen_first_two", 2, "Page 3: read me the first two glyphs."),
    _topic(Topic, "square_d", "What is Key D's square?"),
)
READING_TOPICS = {topic.box: topic for topic in _ROWS}


def glyphs_asked(question: Question) -> Topic:
    """Give the cells for a question about glyphs. The top screen always shows all of its own."""
    topic = READING_TOPICS[STRINGS[question.position - 1] if question.position else question.field]
    assert isinstance(topic, Glyphs)
    places = topic.places if question.field == "ciphertext" else question.places
    return replace(topic, say=question.say, places=places)
