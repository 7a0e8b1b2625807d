"""The start page: each path's picture, progress and next stop, and what is due for review."""

from collections.abc import Container, Sequence
from html import escape
from pathlib import Path

import ipywidgets as ipw

from ...catalogue.lessons import LESSONS
from ...catalogue.missions import MissionRow
from ...catalogue.paths import PATHS, LearningPath, Stop
from ...ciphers import ALPHABET, Caesar
from ...course import READING, STAGES
from ...fac.ui.drawings import fac_face
from ...my_work.record import Record, learners_record, utc_now
from ...ucr.ui.face import ucr_face
from ...ui.markup import NOTHING, View
from ...ui.panel import Panel
from ...ui.scripts import style_sheet
from ...whereabouts import without_the_game
from ..attempts import forget_a_glance
from ..mastery import Standing
from ..path_progress import PathProgress, path_to_go_on_with, progress_on_paths
from ..review import due_on
from .practise_words import name_on

_STEPS_NAMED = 4  # in the row for review
_ASIDES = {
    "ucr": ("Live bomb", "ucr-solver"),
    "fac": ("Live bomb", "fac-solver"),
    "ciphers": ("For teachers", "worksheets"),
}


def _square(about: str, rows: Sequence[str], lit: Container[tuple[int, int]]) -> str:
    def cell(row: int, column: int) -> str:
        look = ' class="lit"' * ((row, column) in lit)
        return f"<span{look}>{rows[row][column]}</span>"

    lines = (f"<div>{''.join(cell(row, column) for column in range(5))}</div>" for row in range(5))
    return f'<div class="square" role="img" aria-label="{about}">{"".join(lines)}</div>'


def _picture(path: LearningPath) -> str:
    if path.id == "ciphers":
        rows = [Caesar(shift).encrypt(ALPHABET[:5]) for shift in range(5)]
        return _square("A corner of the Vigenère square", rows, {(0, 2), (3, 2)})
    return (ucr_face(READING) if path.id == "ucr" else fac_face(STAGES[0])).html


def _button(words: str, address: str, about: str, primary: bool = False) -> str:
    """A screen reader is also told what a button is `about`, since several say the same."""
    look = "kl-button kl-primary" if primary else "kl-button"
    return f'<a class="{look}" href="{escape(address)}" aria-label="{escape(f"{words}: {about}")}">{words}</a> '


def _named(stop: Stop) -> str:
    return f"mission {stop.number}, {stop.title}" if isinstance(stop, MissionRow) else stop.title


def _pips(progress: PathProgress) -> str:
    of_missions, total = bool(progress.path.missions), len(progress.states)
    words = {"new": "not begun", "begun": "begun"}
    words["done"] = "✓ Disarmed" if of_missions else "✓ Exercises answered"
    pips = "".join(
        f'<span class="{state}" title="{escape(f"{stop.title}: {words[state]}")}"></span>'
        for stop, state in progress.states.items()
    )
    count = f"{progress.done} of {total}" if progress.done else total
    return (
        f'<p class="so-far"><span class="pips" aria-hidden="true">{pips}</span>'
        f"<span>{count} {'missions' if of_missions else 'lessons'}</span></p>"
    )


def _way_on(progress: PathProgress) -> tuple[str, str, str]:
    """Give the sentence about the next stop, and the words and address of its button."""
    path, stop = progress.path, progress.next_stop
    if stop and progress.is_begun:
        return f"Next: {_named(stop)}", "Continue", path.address(stop)
    if stop:
        return f"Begin with {_named(stop)}", "Start", path.address(stop)
    said = "You have disarmed every mission." if path.missions else "You have done every exercise."
    return said, "Practise", path.address(LESSONS["what-next"])


def _card(picture: str, title: str, blurb: str, buttons: str, progress: str = "") -> str:
    return (
        f'<section class="kl-card path"><div class="picture">{picture}</div>'
        f'<h2>{escape(title)}</h2><p class="blurb">{escape(blurb)}</p>'
        f'{progress}<p class="buttons">{buttons}</p></section>'
    )


def _path_card(progress: PathProgress, primary: bool, for_a_school: bool) -> str:
    path = progress.path
    said, words, address = _way_on(progress)
    aside, page = ("My homework", "homework") if for_a_school else _ASIDES[path.id]
    buttons = _button(words, address, path.title, primary)
    buttons += _button(aside, path.address(LESSONS[page]), path.title)
    if path.missions:
        buttons += _button("By ear", path.address(path.missions[-1]), path.title)
    so_far = f'{_pips(progress)}<p class="next">{escape(said)}</p>'
    return _card(_picture(path), path.title, path.blurb, buttons, so_far)


def _school_cards() -> str:
    """Give what stands in place of the modules' paths, on a school's website."""

    def card(picture: str, title: str, blurb: str, pages: dict[str, str]) -> str:
        links = (
            _button(pages[page], PATHS["ciphers"].address(LESSONS[page]), title) for page in pages
        )
        return _card(picture, title, blurb, "".join(links))

    tries = [Caesar(shift).decrypt("KHOOR") for shift in range(5)]
    sheet = [Caesar(3).encrypt("BREAK"), "BREAK", " " * 5, Caesar(3).encrypt("CODES"), "CO   "]
    return card(
        _square("Five shifts of KHOOR, of which one is HELLO", tries, {(3, at) for at in range(5)}),
        "Break a cipher",
        "Read a message without its key. Paste in any ciphertext, and work on it by hand or watch "
        "the machine search. Or follow a story, through six intercepted messages.",
        {"bench": "Open the bench", "story": "Six messages"},
    ) + card(
        _square("A worksheet, half filled in", sheet, {(4, 2)}),
        "Teach",
        "Print a different worksheet for each pupil, with its answers, or make slides of a lesson. "
        "Set homework with a link, and have it marked.",
        {"worksheets": "Worksheets", "set-and-mark": "Set homework"},
    )


def _review_row(due: Sequence[Standing], path: LearningPath) -> str:
    count = "1 step is" if len(due) == 1 else f"{len(due)} steps are"
    names = ", ".join(name_on(path.id, each.step) for each in due[:_STEPS_NAMED])
    names += f" and {len(due) - _STEPS_NAMED} more" if len(due) > _STEPS_NAMED else ""
    return (
        f'<section class="kl-card review"><p><b>{count} due for review</b> '
        f"<span>{escape(names)}</span></p>"
        f"{_button('Review', path.address(LESSONS['what-next']), 'what is due')}</section>"
    )


def _home(record: Record, for_a_school: bool) -> str:
    forget_a_glance(record)
    paths = [p for p in progress_on_paths(record) if not (p.path.missions and for_a_school)]
    chosen = path_to_go_on_with(paths)
    to_review, now = chosen.path, utc_now()
    due = due_on(to_review.id, record, now)
    if not (due or to_review.missions):  # The game's steps are not on the ciphers' path.
        to_review = paths[0].path
        due = due_on(to_review.id, record, now)
    cards = "".join(_path_card(path, path is chosen, for_a_school) for path in paths)
    if for_a_school:
        subject, lead = "the classical ciphers", "Each lesson takes ten to fifteen minutes."
        cards += _school_cards()
    else:
        subject = "the classical ciphers and two hard modules"
        lead = "The modules are puzzles from the game <i>Keep Talking and Nobody Explodes</i>."
    return (
        f'<div class="kl-screen kl-home"><div><h1>Learn {subject}, by solving them</h1>'
        f'<p class="lead">{lead} Your working is checked, and a slip is named.</p>'
        f'<div class="paths">{cards}</div>'
        f"{_review_row(due, to_review) if due else ''}</div></div>"
    )


def _with_its_style(html: str) -> str:
    return f"<style>{style_sheet(Path(__file__).with_suffix('.css'))}</style>{html}"


def newcomers_home(for_a_school: bool) -> str:
    """Give the page with nothing done yet, for the website to show while Python starts."""
    return _with_its_style(_home(Record(None), for_a_school))


class Home(Panel, View):
    """It is a widget only to bring its style sheet, which a saved notebook may not hold."""

    is_screen = True

    def __init__(self) -> None:
        Panel.__init__(self)
        View.__init__(self, _home(learners_record(), without_the_game()))
        page = ipw.HTML(_with_its_style(self.html), layout={"margin": "0"})
        page.still = View(self.html)
        self.start([], page)

    def render(self) -> View:
        return NOTHING


def mission_ladder() -> View:
    """Show the three paths, with the learner's progress on each. It links from the start page."""
    return Home()
