"""The steps and the level of a worksheet or a homework, which are chosen alike."""

from collections.abc import Sequence

from .. import parsing
from ..catalogue.names import look_up
from ..catalogue.steps import IN_THE_TEXTBOOK, Level, read_step
from ..errors import InputError
from ..whereabouts import without_the_game


def read_steps(steps: str | Sequence[str], level: Level) -> list[str]:
    names = [parsing.text("steps", step) for step in parsing.items("steps", steps, "[,;\n]")]
    if level == "textbook" and without_the_game():  # No message may offer the game's levels.
        return [look_up("steps", name, IN_THE_TEXTBOOK) for name in names]
    if level != "textbook":  # Of the game's three, Key B makes the shortest keyword.
        names = ["Playfair B" if parsing.bare_name(n) == "playfair" else n for n in names]
    return [read_step("steps", name, level) for name in names]


def has_steps(level: Level, steps: str | Sequence[str]) -> bool:
    try:
        read_steps(steps, level)
    except InputError:
        return False
    return True


def level_for(steps: Sequence[str], usual: Level) -> Level:
    """Give the usual level, unless a step has questions only under the other rules."""
    other: Level = "easy" if usual == "textbook" else "textbook"
    lacking = [step for step in steps if not has_steps(usual, step) and has_steps(other, step)]
    clash = [step for step in steps if has_steps(usual, step) and not has_steps(other, step)]
    if lacking and clash:
        textbook, game = (clash, lacking) if usual == "textbook" else (lacking, clash)
        cause = f"{textbook[0]} has only the textbook's rules, and {game[0]} only the game's"
        raise InputError("steps", f"{cause}; set them separately")
    return other if lacking else usual


def usual_homework(level: Level) -> str:
    return "Caesar, Vigenère, Columnar" if level == "textbook" else "Pigpen, Caesar, Columnar"


def rules_of(level: Level) -> str:
    return "the textbook's rules" if level == "textbook" else f"the game's rules ({level} level)"
