"""Every kind of panel, and how to work it, for the tests of the rules that all screens follow."""

from typing import NamedTuple

import nbformat


class Question(NamedTuple):
    """What a panel needs to be asked and answered. Each selector is within the panel."""

    wrong: str
    right: str
    box: str = ".ktane-box-answer input"
    verdict: str = ".ktane-result"
    hint: str = "Hint"  # a button that gives help
    onward: str = ""  # the button that leads on, and has the focus after a right reply
    # What it shows after `onward` is pressed once, and not after it is pressed twice.
    next_shows: str = ""


class Entry(NamedTuple):
    """A notebook cell that shows a panel or, for a whole screen, the `page` that is that screen."""

    code: str
    work: str = ".ktane-result"  # the last part that must be in view with the top of the panel
    question: Question | None = None
    first: tuple[tuple[str, str], ...] = ()  # boxes to fill before it asks, each followed by Enter
    rare: tuple[str, ...] = ()  # the labels of the choices that belong under Options
    page: str = ""


IMPORTS = """\
from ktane_lab import ciphers, course, ucr
from ktane_lab.handouts import *
from ktane_lab.views import *
"""
_IN_A_CIPHER = ("Result", "Hide until reached")
# A report or a preview may run on for pages. It is enough that it begins in view.
_ITS_FIRST_LINE = ".ktane-result :is(span, b, h1) >> nth=0"

PANELS = {
    "exercise": Entry(
        'ask_to_undo("Undo a shift of 3.", ciphers.Caesar(3), "KHOOR")',
        question=Question("NKRRU", "HELLO"),
    ),
    "drills": Entry(
        'drills("Caesar", "textbook")',
        work=".ktane-result",
        question=Question("WRONG", "", onward="Next question", next_shows=""),
        rare=("Number",),
    ),
    "homework": Entry(
        "homework()",
        question=Question(
            "walnut donkey", "walnut monkey", onward="Next question", next_shows="Question 2 of 3"
        ),
        first=((".ktane-box-code input", "prmo 16c7"), (".ktane-box-name input", "Zoë Green")),
    ),
    "story": Entry("intercepts()", question=Question("door", "", onward="Open the next message")),
    "Vigenère": Entry(
        'cipher_lab(ciphers.Vigenere, "Attack at dawn", keyword="LEMON")', rare=_IN_A_CIPHER
    ),
    "Four Square": Entry(
        'cipher_lab(ciphers.FourSquare, "Tall masts at sea", "encrypt", module="Four Square", '
        'top_right="NORTH", bottom_left="SOUTH", omit="J")',
        rare=_IN_A_CIPHER,
    ),
    "playground": Entry("playground()", rare=("Alphabet", *_IN_A_CIPHER)),
    "Pigpen": Entry('pigpen_lab("A secret society met", textbook=True)', rare=("Alphabet",)),
    "live": Entry(
        "live(lambda bomb, rules, page: ucr.value_a(bomb), "
        'bomb=course.BOMB, rules=["game", "manual"], page=range(1, 5))'
    ),
    "sweep": Entry('success_sweep("It was the best of times, and the worst of times. " * 5)'),
    "homework maker": Entry("assignment_maker()"),
    "homework marker": Entry("homework_marker()"),
    "worksheet maker": Entry(
        'worksheet_maker("Caesar", "textbook")',
        work=_ITS_FIRST_LINE,
        rare=("Seed", "Add the working"),
    ),
    "sheet maker": Entry("sheet_maker()", work=_ITS_FIRST_LINE, rare=("Rule seed",)),
    "slides": Entry('deck_button("caesar")', work="button"),
}


def write_notebook(file, codes):
    """Write a notebook with a panel in each cell, so that one kernel serves for them all."""
    cells = [nbformat.v4.new_markdown_cell("# Every panel")]
    for code in (IMPORTS, *codes):
        cells.append(nbformat.v4.new_code_cell(code, metadata={"tags": ["remove-input"]}))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), file)
