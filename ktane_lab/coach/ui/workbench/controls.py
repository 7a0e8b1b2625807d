"""The buttons and options that missions and other puzzles share."""

from ....catalogue.lessons import LESSONS
from ....ui.controls import Button, Option
from ...sheet import HELPS, Help


def help_option(help: Help) -> Option:
    return Option("help", "Help", help, [(each.capitalize(), each) for each in HELPS])


def lesson_link(lesson: str, page: str) -> Button:
    """Link to a lesson, whose last button then leads back to this page."""
    return Button(LESSONS[lesson].title, address=f"../{LESSONS[lesson].path}?from={page}")


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
