"""A defuser who can be asked about a hidden module: each question, its answer and its cost."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ..bomb import Bomb
from ..bomb.modules import NAMED_MODULES, UCR
from ..fac.stage import Stage
from ..ucr.asking import SAY
from ..ucr.bomb_in_words import batteries, counted
from ..ucr.pigpen import spoken
from ..ucr.puzzles import numeral
from ..ucr.reading import Reading
from .sheet import Task

STRINGS, PLACES = 5, 18  # on page 4
GLYPH_SECONDS = 4  # for one glyph of page 4, besides the wait for its string


class Ask(NamedTuple):
    """`id` is in learners' records. `fields` are those of Bomb or Reading that it tells.

    Only `answer` depends on the puzzle, so the rest can be shown before it is asked.
    """

    id: str
    label: str
    say: str
    seconds: int
    answer: str
    fields: tuple[str, ...] = ()


def _spelt(text: object) -> str:
    return " ".join(str(text))


def _numeral(number: int | None, style: str) -> str:
    if style == "Arabic":
        return f"Arabic {number}"
    return f"Roman {_spelt(numeral(number, style))}" if number else "blank"


def _in_threes(letters: str | None) -> str:
    return "\n".join(spoken(str(letters)[at : at + 3]) for at in range(0, len(letters or ""), 3))


def _plates(bomb: Bomb) -> str:
    plates = "; ".join(", ".join(plate) or "an empty one" for plate in bomb.plates)
    return f"{counted(len(bomb.plates), 'plate')}: {plates}".rstrip(": ")


def named_modules(bomb: Bomb) -> list[str]:
    return [name for name in bomb.modules or () if name in NAMED_MODULES]


def _other_modules(bomb: Bomb) -> str:
    others = named_modules(bomb)
    others.remove(UCR)
    return ", ".join(f"another {name}" if name == UCR else name for name in others) or "none"


def _ask(label: str, seconds: int, **answers: object) -> Ask:
    """Ask for some fields at once. The first names the question."""
    fields, answer = tuple(answers), "; ".join(map(str, answers.values()))
    return Ask(fields[0], label, " ".join(SAY[field] for field in fields), seconds, answer, fields)


def _edgework(bomb: Bomb) -> list[Ask]:
    return [
        _ask("Serial", 6, serial=_spelt(bomb.serial)),
        _ask("Batteries", 5, batteries=batteries(bomb)),
        _ask("Holders", 5, holders=counted(bomb.holders, "holder")),
        _ask("Lit indicators", 5, lit=f"{', '.join(bomb.lit) or 'none'} lit"),
        _ask("Unlit indicators", 5, unlit=f"{', '.join(bomb.unlit) or 'none'} unlit"),
        _ask("Ports", 10, plates=_plates(bomb)),
    ]


def _together(label: str, *asks: Ask) -> Ask:
    return _ask(label, sum(ask.seconds for ask in asks), **{ask.id: ask.answer for ask in asks})


def glyph_id(position: int, place: int) -> str:
    return f"substitutions {position} {place}"


def _about_ucr(bomb: Bomb, reading: Reading, numerals: tuple[str, str]) -> Iterator[Ask]:
    strikes, twelve = reading.strike_counter or 0, str(reading.pigpen12)
    pages = f"{_numeral(reading.module_id, numerals[0])}; {_numeral(strikes, numerals[1])}"
    yield _ask("Pages 1 and 2", 8, arabic_pages=pages)._replace(
        fields=("arabic_pages", "module_id")
    )
    yield _ask("Cipher code", 6, cipher_code=_spelt(reading.cipher_code))
    serial, cells, holders, lit, unlit, plates = _edgework(bomb)
    yield from (serial, _together("Batteries", cells, holders))
    yield from (_together("Indicators", lit, unlit), plates)
    total = f"{bomb.total_modules(UCR)}, with {bomb.needy or 'none'} needy"
    yield _ask("Module count", 10, module_count=total)
    yield _ask("Named modules", 15, modules=_other_modules(bomb))
    yield _ask("Top screen", 45, ciphertext=_in_threes(reading.ciphertext))
    ring = (
        f"{position}\u00a0{colour.lower()}" for position, colour in (reading.buttons or {}).items()
    )
    yield _ask("Buttons", 10, buttons=", ".join(ring))
    yield _ask("Digits", 6, digits=_spelt(reading.digits))
    yield _ask("Six-letter word", 8, word=_spelt(reading.word))
    yield _ask(
        "Page 3's layout",
        8,
        pigpen_on_top=f"glyphs {'on top' if reading.pigpen_on_top else 'in the middle'}",
        digits_left_of_word=f"digits on the {'left' if reading.digits_left_of_word else 'right'}",
    )
    yield _ask("Base-24 number", 10, base24=_spelt(reading.base24))
    yield _ask("All 12 glyphs", 30, pigpen12=_in_threes(twelve))
    first_two = "Page 3: read me the first two glyphs."
    yield Ask("pigpen_first_two", "First 2 glyphs", first_two, 8, spoken(twelve[:2]), ("pigpen12",))
    yield _ask("Word Search word", 6, word_search=reading.word_search)
    yield _ask("Date", 6, weekday=bomb.weekday, month=bomb.month)
    for struck in range(3):  # Page 2 is a new question after each strike.
        ask = _ask("Strikes", 5, strike_counter=_numeral(strikes + struck, numerals[1]))
        yield ask._replace(id=f"strike_counter {struck}")
    yield _ask("Solved modules", 8, solved=bomb.solved)
    for position, string in enumerate(reading.substitutions or (), 1):
        for place, letter in enumerate(string or "", 1):
            label = f"String {position}, glyph {place}"
            say = f"Page 4: read me glyph {place} of string {position}."
            yield Ask(glyph_id(position, place), label, say, GLYPH_SECONDS, spoken(letter))


def _stage(number: int, stage: Stage) -> Ask:
    answer = (
        f"display {_spelt(stage.display)}; cylinders {', '.join(stage.cylinders)}; "
        f"nixies {stage.nixies[0]} and {stage.nixies[1]}; gear {stage.gear_digit}, {stage.gear_color}"
    )
    say = "Read me the display, the cylinders, the nixies and the gear."
    return Ask(f"stage {number}", f"Stage {number}", say, 12, answer.lower())


@lru_cache(maxsize=4)
def asks_about(task: Task) -> Mapping[str, Ask]:
    """Give all that can ever be asked about a mission's puzzle, by id, in the lesson's order."""
    if task.reading is not None and task.numerals:
        asks = list(_about_ucr(task.bomb, task.reading, task.numerals))
    else:
        stages = (_stage(number, stage) for number, stage in enumerate(task.stages, 1) if stage)
        asks = [*stages, *_edgework(task.bomb)]
    return {ask.id: ask for ask in asks}


def menu(task: Task, done: int, strikes: int) -> list[Ask]:
    """Give what can be asked now, besides page 4's glyphs. It is the same for every puzzle."""
    present = f"stage {done + 1}", f"strike_counter {strikes}"
    # An id with numbers in it is for one moment, or for one glyph.
    return [ask for id, ask in asks_about(task).items() if " " not in id or id in present]
