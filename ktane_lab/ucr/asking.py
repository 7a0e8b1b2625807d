"""The questions that an expert puts to the defuser, in the order of the lesson "Being quick"."""

from dataclasses import dataclass

from .. import parsing
from ..bomb import Bomb
from ..bomb.edgework import check_bomb
from ..errors import MissingInput
from .needs import Need, need_of, needs
from .pigpen import glyphs_at
from .reading import GLYPHS_IN, Reading, check_reading
from .screen import seconds_showing

SAY = {
    "arabic_pages": "Read me pages 1 and 2, as they are written.",
    "module_id": "What is the number on page 1?",
    "cipher_code": "Read me the code on page 4.",
    "serial": "What is the serial number?",
    "batteries": "How many batteries are there?",
    "holders": "How many battery holders are there?",
    "lit": "Which indicators are lit?",
    "unlit": "Which indicators are unlit?",
    "plates": "Read me the ports, plate by plate.",
    "module_count": "How many modules are there, and how many are needy?",
    "modules": "Any Arrows, Sphere, Who's on First, What's on Second or other Unfair's?",
    "ciphertext": "Read me the top screen, in threes.",
    "buttons": "Read me the six colours, clockwise from the top left.",
    "digits": "Page 3: read me the digits.",
    "word": "Page 3: spell the word at the bottom right.",
    "pigpen_on_top": "Page 3: are the glyphs in the top row?",
    "digits_left_of_word": "Page 3: are the digits left of the word beside them?",
    "base24": "Page 3: read me the seven characters at the bottom left.",
    "pigpen12": "Page 3: read me the 12 glyphs, in threes.",
    "word_search": "Page 3: what is the word beside the digits?",
    "weekday": "On which weekday was the bomb started?",
    "month": "In which month was the bomb started?",
    "substitutions": "Page 4: read me the string of glyphs.",
    "strike_counter": "What is the number on page 2 now?",
    "solved": "How many modules are solved now?",
}


@dataclass(frozen=True)
class Question:
    """One thing to ask. `say` is the sentence, and the answer goes in `field` of Bomb or Reading.

    For a field of Pigpen letters, `places` has the glyphs that are wanted, from 1. For page 4,
    `position` says which string, from 1 at the left of the code.
    """

    field: str
    say: str
    places: tuple[int, ...] = ()
    position: int | None = None

    def __str__(self) -> str:
        return self.say


def questions(bomb: Bomb | None, reading: Reading, rules: str = "game") -> list[Question]:
    """List what is still to ask the defuser, in order. `bomb` is None until its edgework is known.

    The list has all that is known to be needed so far. The answers may show that more is, so ask
    again until it is empty.

    >>> [question] = questions(BOMB, Reading(**READING.to_dict() | {"ciphertext": None}))
    >>> question.field, question.say
    ('ciphertext', 'Read me the top screen, in threes.')
    """
    if bomb is not None:
        check_bomb(bomb)
    check_reading(reading)
    parsing.follows_game(rules)
    wanted: dict[str, Need] = {}
    for need in needs(bomb, reading, rules):
        places = {*need.places, *wanted.get(need.field, need).places}
        wanted[need.field] = need._replace(places=tuple(sorted(places)))
    return [question_for_need(wanted[field]) for field in SAY if field in wanted]


def question_about(error: MissingInput) -> Question:
    """Ask for just what a solve or a repair stopped for."""
    return question_for_need(need_of(error))


def question_for_need(need: Need) -> Question:
    field = need.field
    whole = tuple(range(1, GLYPHS_IN.get(field, 0) + 1))
    places = need.places or whole
    if field == "substitutions" and need.entry is not None:
        *seconds, last = (f"{second:02}" for second in seconds_showing(need.entry + 1))
        say = f"Page 4: read me {glyphs_at(places)}, at {', '.join(seconds)} or {last} seconds."
        return Question(field, say, places, need.entry + 1)
    if places == whole:
        return Question(field, SAY[field], places)
    if field == "ciphertext":
        return Question(field, f"Read me {glyphs_at(places)} of the top screen.", places)
    return Question(field, f"Page 3: read me {glyphs_at(places)}.", places)
