"""On "Just the ciphers", no page that the path or its bar leads to shows anything of the game."""

import posixpath
import re

import ipywidgets as ipw
import pytest

from ktane_lab.catalogue.lessons import LESSONS, lesson_at
from ktane_lab.catalogue.paths import PATHS
from ktane_lab.catalogue.sections import SECTIONS, about_the_game
from panels import panel_cells, panels_of, saved
from words import GAME_WORDS, words_of

# The start page is where a path is chosen, and Practise is told its path by the browser.
SCREENS = LESSONS["start"], LESSONS["what-next"]
PAGES = [
    page.path
    for each in SECTIONS.values()
    for page in each.pages_on("ciphers")
    if page not in SCREENS
]


def is_shown(cell):
    return {"game", "lab-only"}.isdisjoint(cell.metadata.get("tags", ()))


def words_in(widget):
    if "kl-game" in widget._dom_classes or widget.layout.display == "none":
        return
    if isinstance(widget, ipw.HTML):
        yield words_of(widget.value)
    for trait in ("description", "placeholder", "titles", "options"):
        yield str(getattr(widget, trait, ""))
    for child in getattr(widget, "children", ()):
        yield from words_in(child)


def test_the_pages_include_every_stop_and_the_glossary():
    assert {*(stop.path for stop in PATHS["ciphers"].stops), "glossary.ipynb"} <= set(PAGES)


@pytest.mark.parametrize("name", PAGES)
def test_no_word_link_or_drill_of_the_game_is_in_a_cell_that_shows(name):
    for cell in filter(is_shown, saved(name).cells):
        if "remove-input" not in cell.metadata.get("tags", ()):
            assert GAME_WORDS.findall(cell.source) == [], cell.source
        for link in re.findall(r"\]\(([^)#]+)", cell.source) * (cell.cell_type == "markdown"):
            page = posixpath.normpath(posixpath.join(posixpath.dirname(name), link))
            assert not about_the_game(lesson_at(page)), link
        assert set(re.findall(r'drills\(".*", "(.*)"\)', cell.source)) <= {"textbook"}
        for output in cell.get("outputs", ()) * (cell not in panel_cells(name)):
            data = output.get("data", {"text/plain": output.get("text")})
            shown = words_of(data.get("text/html", data["text/plain"]))
            assert GAME_WORDS.findall(shown) == [], cell.source


@pytest.mark.slow
@pytest.mark.parametrize("name", PAGES)
def test_nor_is_one_in_a_panel(name):
    for cell, panel in zip(panel_cells(name), panels_of(name), strict=True):
        if is_shown(cell):
            assert GAME_WORDS.findall(" ".join(words_in(panel.widget))) == [], cell.source
