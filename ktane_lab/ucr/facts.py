"""A puzzle's facts in words, each under its label, for a question or a sheet to state."""

from ..bomb import Bomb
from ..bomb.modules import NAMED_MODULES, UCR, write_modules
from .alphabet import modified_alphabet
from .cipher_table import Fact
from .puzzles import UcrPuzzle, numeral
from .tables import WORD_PARTNERS

Labelled = dict[Fact, tuple[str, object]]


def facts(puzzle: UcrPuzzle, *wanted: Fact, as_shown: bool = False) -> dict[str, str]:
    """Write out those of the wanted facts that the puzzle has.

    `as_shown` leaves the extra screen to be read: its numerals, and a word without its partner.
    """
    known = _ready_to_use(puzzle) | (_as_shown(puzzle) if as_shown else {})
    if "alphabet" in wanted:  # It alone has to be worked out.
        known["alphabet"] = "Alphabet", modified_alphabet(puzzle.bomb).value
    found = (known[fact] for fact in wanted if fact in known)
    return {label: str(value) for label, value in found if value not in (None, "")}


def _joined(between: str, *parts: object) -> str:
    return between.join(str(part) for part in parts if part)


def _modules(bomb: Bomb) -> str:
    named = write_modules([name for name in bomb.modules or () if name in NAMED_MODULES])
    return _joined(
        "; ",
        _joined(", ", bomb.total_modules(UCR), named and f"among them {named}"),
        bomb.needy and f"{bomb.needy} needy",
        bomb.solved is not None and f"{bomb.solved} solved",
    )


def _ready_to_use(puzzle: UcrPuzzle) -> Labelled:
    bomb, reading = puzzle.bomb, puzzle.reading
    word = reading.word_search
    return {
        "edgework": ("Edgework", bomb),
        "modules": ("Modules", _modules(bomb)),
        "date": ("Date", _joined(", in ", bomb.weekday, bomb.month)),
        "module_id": ("Module ID", reading.module_id),
        "strikes": ("Strikes", reading.strike_counter),
        "buttons": ("Buttons, clockwise from NW", ", ".join((reading.buttons or {}).values())),
        "base24": ("Base-24 number", reading.base24),
        "digits": ("Digits", reading.digits),
        "word": ("Six-letter word", reading.word),
        "word_search": (
            "Word Search word",
            word and f"{word} (its partner is {WORD_PARTNERS[word]})",
        ),
        "page_3_layout": (
            "Page 3",
            f"Pigpen letters {'on top' if reading.pigpen_on_top else 'in the middle'}, "
            f"digits {'left' if reading.digits_left_of_word else 'right'} of the word",
        ),
        "substitution": ("Substitution letters", (reading.substitutions or [None])[0]),
    }


def _as_shown(puzzle: UcrPuzzle) -> Labelled:
    reading = puzzle.reading
    page_1, page_2 = (
        None if number is None else numeral(number, style) or "(blank)"
        for number, style in zip(
            (reading.module_id, reading.strike_counter), puzzle.numerals, strict=True
        )
    )
    return {
        "module_id": ("Page 1, the module ID", page_1),
        "strikes": ("Page 2, the strikes", page_2 or puzzle.bomb.strikes),
        "buttons": ("Buttons", ", ".join(map(" ".join, (reading.buttons or {}).items()))),
        "base24": ("Page 3's base-24 number", reading.base24),
        "digits": ("Page 3's digits", reading.digits),
        "word": ("Page 3's six-letter word", reading.word or reading.word_letters),
        "word_search": ("Page 3's Word Search word", reading.word_search),
    }
