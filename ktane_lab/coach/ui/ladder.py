"""The briefing with which each mission begins."""

from ...catalogue.lessons import LESSONS
from ...ciphers import ALPHABET, Caesar
from ...ucr import value_a
from ...ucr.instructions import INSTRUCTIONS, ORDINARY_CODES
from ...ucr.puzzles import UcrPuzzle, UcrScope
from ...ui.markup import NOTHING, View, callout, heading, link, stack, tag
from ...ui.tables import letter_rows, table
from ..missions import MISSIONS, Mission


def numbered(mission: Mission) -> str:
    return f"{MISSIONS.index(mission) + 1}. {mission.title}"


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _lessons(mission: Mission, course: str) -> View:
    links = [link(LESSONS[each].title, course + LESSONS[each].path) for each in mission.lessons]
    return tag("span", "", *[part for one in links for part in (" · ", one)][1:])


def briefing(mission: Mission) -> View:
    """Say what a mission asks, and what to read for it. It links from the missions' page."""
    reading = ("Read first: ", _lessons(mission, "../")) if mission.lessons else ()
    return stack(
        heading(f"Mission {numbered(mission)}"),
        mission.briefing,
        callout(*reading) if reading else NOTHING,
    )


def _caesar_on_the_spot(puzzle: UcrPuzzle) -> View:
    value = value_a(puzzle.bomb).value
    shift = value % len(ALPHABET)
    return stack(
        f"The letters were moved {value} places to the right; the module calls this number Value "
        f"A. A whole lap of the alphabet is 26 places, so {value} places come to the same as "
        f"{shift}. To undo that, move each letter {shift} places to the left: {ALPHABET[shift]} "
        "becomes A. Or find each letter in the upper row of this table, and take the one below it. "
        "Type each result in the cell under its letter.",
        letter_rows({"disguised": ALPHABET, "undone": Caesar(shift).decrypt(ALPHABET)}),
    )


def _instructions_on_the_spot(scope: UcrScope, puzzle: UcrPuzzle) -> View:
    rows = [
        {"Instruction": code, "What to do": INSTRUCTIONS[code].wording}
        for code in (*scope.codes, *scope.final_codes)
    ]
    solved = f"{puzzle.bomb.solved} {'is' if puzzle.bomb.solved == 1 else 'are'} solved"
    return stack(
        "The message is six instructions of three letters, in slots 1 to 6. In each slot, type the "
        "button that its instruction names, and press Enter.",
        table(rows),
        f"This bomb has {len(puzzle.bomb.modules or ())} modules, of which {solved}; "
        "the rest are unsolved. Inner is the white button in the centre, and Outer is "
        "the grey frame. For Outer when the timer ends in 7, you would type “Outer on 7”.",
    )


def taught_on_the_spot(mission: Mission, puzzle: object) -> dict[str, View]:
    """Teach what the early missions use before its lesson, by the section of the sheet."""
    scope, taught = mission.scope, {}
    if isinstance(scope, UcrScope) and isinstance(puzzle, UcrPuzzle):
        if scope.value_a:
            taught["cipher 1"] = _caesar_on_the_spot(puzzle)
        if scope.codes != ORDINARY_CODES:
            taught["presses"] = _instructions_on_the_spot(scope, puzzle)
    return taught
