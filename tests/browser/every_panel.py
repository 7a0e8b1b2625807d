"""Every kind of panel, and how to work it, for the tests of the rules that all screens follow."""

from typing import NamedTuple

import nbformat


class Question(NamedTuple):
    """How a panel's first question is answered. Each selector is looked for within the panel."""

    wrong: str
    right: str
    onward: str = ""  # the button that leads on, and has the focus after a right reply
    second: str = ""  # some words of the next question; with no `onward`, it comes by itself
    box: str = ".ktane-reply input"
    verdict: str = ".ktane-result"
    says: tuple[str, str] = "Not yet", "Right"  # in the verdicts on those two replies
    hint: str = "Hint"  # a button that gives help


class Entry(NamedTuple):
    """`code` shows the panel. The reading view shows a whole screen as its own `page` instead."""

    code: str
    question: Question | None = None
    work: str = ".ktane-result"  # the last part that must be in view with the top of the panel
    first: tuple[tuple[str, str], ...] = ()  # boxes to fill before it asks, and then Enter
    part: str = ""  # the button that opens the part of a screen which asks
    rare: tuple[str, ...] = ()  # the labels of the choices that belong under Options
    page: str = ""


# The bench is not held to the rules, by itself or in the story.
EXCEPTIONS = {"Bench"}
EXCEPTED_PART = ".ktane-secondary"

IMPORTS = """\
from ktane_lab import ciphers, course, ucr
from ktane_lab.handouts import *
from ktane_lab.views import *
"""
_IN_A_CIPHER = ("Result", "Hide until reached")
# A report or a preview may run on for pages. It is enough that it begins in view.
_ITS_FIRST_LINE = ".ktane-result :is(span, b, h1) >> nth=0"


def _desk(code, page, rare):
    """A desk has no right answer to check. test_the_call.py holds its questions to the rules."""
    return Entry(code, work=".dk-side", rare=(rare,), page=page)


PANELS = {
    "exercise": Entry(
        'ask_to_undo("Undo a shift of 3.", ciphers.Caesar(3), "KHOOR")',
        Question("NKRRU", "HELLO"),
    ),
    "drills": Entry(
        'drills("Atbash", "textbook")',
        Question("WRONG", "circus violin", "Next question", "YIRWT VXSVI IB"),
        rare=("Number",),
    ),
    "homework": Entry(
        "homework()",
        Question("walnut donkey", "walnut monkey", "Next question", "Question 2 of 3"),
        first=((".ktane-box-code input", "prmo 16c7"), (".ktane-box-name input", "Zoë Green")),
    ),
    "story": Entry(
        "intercepts()", Question("gold", "astrolabe", "Open the next message", "Two days later")
    ),
    "Vigenère": Entry(
        'cipher_lab(ciphers.Vigenere, "Attack at dawn", "encrypt", keyword="LEMON")',
        rare=_IN_A_CIPHER,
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
    "homework printer": Entry("homework_printer()"),
    "homework marker": Entry("homework_marker()"),
    "worksheet maker": Entry(
        'worksheet_maker("Caesar", "textbook")',
        work=_ITS_FIRST_LINE,
        rare=("Seed", "Add the working"),
    ),
    "sheet maker": Entry("sheet_maker()", work=_ITS_FIRST_LINE, rare=("Rule seed",)),
    "slides": Entry('deck_button("caesar")', work="button"),
    "flashcards": Entry("pigpen_flashcards()"),
    "start": Entry("mission_ladder()", work=".kl-primary", page="00-start-here.ipynb"),
    "missions": Entry("missions()", work=".wb-verdict", page="coach/01-missions.ipynb"),
    "guided solve": Entry(
        "guided_solve()",
        Question(
            "Caesar",
            "Monoalphabetic, Columnar, ROT13, Four Square, Anagram Shuffler",
            second="Tick the conditions that hold",
            box=".wb-line input",
            verdict=".wb-verdict",
            says=("Not yet", "Ciphers: correct"),
        ),
        work=".wb-verdict",
        rare=("Puzzle number",),
        page="coach/02-guided-solve.ipynb",
    ),
    "play": Entry("play_ucr(seed=1)", work=".wb-module", page="practice/02-play.ipynb"),
    "ucr solver": _desk("ucr_solver()", "ucr/22-solver.ipynb", "Modules"),
    "fac solver": _desk("fac_solver()", "fac/06-solver.ipynb", "Rule seed"),
    "ucr finder": _desk("ucr_mistake_finder()", "practice/03-find-my-mistake.ipynb", "Modules"),
    "fac finder": _desk("fac_mistake_finder()", "fac/07-find-my-mistake.ipynb", "First stage"),
    "practise": Entry(
        "what_next()",
        Question("WRONG", "forest bottle", "Next question", "NJYLCRUYJLSR"),
        part="Drills",
        page="coach/03-what-next.ipynb?path=ucr",
    ),
}


def write_notebook(file, codes):
    """Write a notebook with a panel in each cell, so that one kernel serves for them all."""
    cells = [nbformat.v4.new_markdown_cell("# Every panel")]
    hidden = {"tags": ["remove-input"]}
    cells += [nbformat.v4.new_code_cell(code, metadata=hidden) for code in (IMPORTS, *codes)]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), file)
