"""What a release saved opens whole: today's panels show all that its own panels bring back."""

import csv
import re
import shutil
from importlib import import_module
from pathlib import Path

import ipywidgets as ipw
import nbformat
import pytest

import desk
import releases
from ktane_lab import SavedBomb, course, handouts, views
from ktane_lab.cli import main
from ktane_lab.coach.missions import MISSIONS
from learners import tiles
from panels import (
    cell_values,
    click,
    download,
    entry,
    in_sight,
    inside,
    named,
    panels_of,
    text,
    typed,
    upload,
)
from practising import opened
from releases import BOTH, FIRST, SECOND
from workbench import choose, do, state

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """A `my-work` and a `handed-in` folder. The first release kept neither."""
    folder = tmp_path_factory.mktemp("written")
    releases.run(SECOND, Path(__file__).with_name("learner.py"), "work", folder)
    return folder


def held(panel, regions):
    """All that is typed or chosen in a panel, and the text of some of its named regions."""
    found = {region: text(named(panel, region)[0]) for region in regions}
    for widget in inside(panel):
        for name in (name for name in widget._dom_classes if name.startswith("ktane-box-")):
            box = widget.children[0]
            shown = box.label if isinstance(box, ipw.Dropdown) else box.value
            found.setdefault(name, []).append(shown)
        if isinstance(widget, ipw.IntSlider | ipw.SelectionSlider | ipw.ToggleButtons):
            found.setdefault("sliders and tools", []).append(widget.value)
        if widget.has_trait("guesses"):
            found["guesses"] = widget.guesses
    return found


def choosing(panel, box, index):
    entry(panel, box).index = index
    return panel


def with_tool(bench, tool):
    inside(bench, ipw.ToggleButtons)[0].value = tool
    return bench


# How to open each page, the regions that show its progress, and one thing that the learner left.
PAGES = {
    "drill": (lambda v, c: v.drills("Caesar", "easy"), ["help"], "ALPHA"),
    "textbook drill": (lambda v, c: v.drills("Affine", "textbook"), ["result"], "Right"),
    "exercise": (
        lambda v, c: v.ask("What is six times seven?", 42, "Count in sevens."),
        ["help", "result"],
        "Count in sevens",
    ),
    "flashcards": (lambda v, c: v.pigpen_flashcards(), ["prompt"], "20 new"),
    "homework": (lambda v, c: v.homework(), ["title", "progress"], "Question 3 of 8"),
    "story": (lambda v, c: v.intercepts(), ["progress"], "the door"),
    "bench": (lambda v, c: v.bench("Wkh glh lv fdvw"), ["partial"], "{'W': 'T', 'K': 'H'}"),
    "bench's columns": (
        lambda v, c: with_tool(v.bench("Wkh glh lv fdvw"), "Reorder columns"),
        [],
        "Wkh ihuub",
    ),
}


@pytest.fixture
def open_both(written, tmp_path, monkeypatch):
    """Open a page with the release and with today's code, each in a copy of the learner's work."""

    def open_page(page):
        for package in (releases.package(SECOND).__name__, "ktane_lab"):
            copy = shutil.copytree(written / "my-work", tmp_path / package)
            monkeypatch.setenv("KTANE_LAB_WORK", str(copy))
            yield page(import_module(f"{package}.views"), import_module(f"{package}.course"))

    return open_page


@pytest.mark.parametrize("name", PAGES)
def test_a_page_comes_back_as_it_was_left(name, open_both):
    page, regions, left = PAGES[name]
    then, now = (held(panel, regions) for panel in open_both(page))
    assert left in str(then)
    assert {part: now.get(part) for part in then} == then


def test_the_ladder_shows_the_mission_that_was_won(open_both):
    for ladder in open_both(lambda v, c: v.mission_ladder()):
        assert ladder._repr_html_().count("✓ Disarmed") == 1


# Each sheet's function, its arguments, the mission's place in the menu, and one thing left in it.
SHEETS = {
    "mission": ("missions", (), None, "QWERTYUIOPASDFGHJK"),
    "won mission": ("missions", (), 0, ""),
    "timed mission": ("missions", (), 16, "12345"),
    "sheet": ("guided_solve", (), None, "PART"),
    "fac sheet": ("guided_solve", ("fac", 4, "checked at the end"), None, "C"),
}


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_comes_back_on_the_workbench(name, open_both):
    function, arguments, place, left = SHEETS[name]
    pages = open_both(lambda v, c: getattr(v, function)(*arguments))
    then = next(pages) if place is None else choosing(next(pages), "mission", place)
    now = next(pages) if place is None else choose(next(pages), mission=MISSIONS[place].id)
    if function == "missions":
        attempt = now.sitting.attempt
        for part in ("moves", "seconds", "page", "spent", "help", "ending"):
            assert getattr(attempt, part) == getattr(then.attempt, part)
    if place == 16:
        assert state(now)["module"]["seconds_left"] == 20 * 60 - 95
        do(now, "go on")
    in_view = {}
    for step in state(now)["steps"]:
        do(now, "go to", step["name"])
        in_view |= {x["name"]: (x["text"], x["state"]) for x in state(now)["work"].get("lines", ())}
    sections = then.sheet.grid.sheet["sections"]
    lines = [x for each in sections for x in each["lines"] if "(given)" not in x["label"]]
    written = {line["name"]: (line["text"], line["state"]) for line in lines if line["text"]}
    assert not left or left in [text for text, _ in written.values()]
    assert written.items() <= in_view.items()


def test_the_benchs_strips_stay_in_their_order(open_both):
    then, now = (
        [text(part) for part in named(bench, "reading") if part in in_sight(bench)]
        for bench in open_both(PAGES["bench's columns"][0])
    )
    assert now == then != []


def test_a_draft_that_was_cleared_away_is_still_among_the_earlier_work(open_both):
    _, solver = open_both(lambda v, c: v.ucr_solver(c.BOMB, c.READING))
    desk.click(solver, "Earlier work")
    [earlier] = [label for label, *_ in desk.buttons(solver) if "AA1BB2" in label]
    assert desk.answer_to(desk.click(solver, earlier), "Edgework") == "1B 1H FRK AA1BB2"


def test_the_unfair_solver_asks_again_for_what_was_left_half_typed(open_both):
    _, solver = open_both(lambda v, c: v.ucr_solver(c.BOMB, c.READING))
    assert (desk.asked(solver), desk.line(solver)) == ("Top screen", "DVTHEBZJ")
    assert desk.answer_to(solver, "Page 1") == "not read yet"
    assert desk.answer_to(solver, "Edgework") == "3 in 2, lit FRK, serial ab3ke4"


def test_the_stages_come_back_with_the_one_that_was_half_typed(open_both):
    _, solver = open_both(lambda v, c: v.fac_solver(c.BOMB, c.STAGES))
    assert (desk.asked(solver), desk.line(solver)[:5]) == ("Stage 2", "4826 ")
    assert desk.saved(solver).stages == (course.STAGES[0], None, *course.STAGES[2:])


def test_each_finder_comes_back_with_its_working(open_both):
    _, finder = open_both(lambda v, c: v.ucr_mistake_finder(c.BOMB, c.READING))
    assert desk.answer_to(finder, "Final text") == "YVO BMU VWX"
    assert desk.saved(finder).readings == (course.READING,)
    finder = views.fac_mistake_finder(course.BOMB, course.STAGES[0])
    assert desk.answer_to(finder, "Five digits") == "98033"
    assert desk.saved(finder).stages == course.STAGES[:1]


def panel_on(commit, notebook, at):
    """Run a release's page with that release's code, and give one of its panels."""
    cells = nbformat.read(releases.tree(commit) / "notebooks" / notebook, as_version=4)
    for cell in cells.cells:
        cell.source = cell.source.replace("ktane_lab", releases.package(commit).__name__)
    return [value for value in cell_values(cells, notebook) if hasattr(value, "widget")][at]


# Each tool's page in the releases, its place there, and its page today.
TOOL_PAGES = [
    ("ucr/22-solver.ipynb", 0, "ucr/22-solver.ipynb"),
    ("fac/06-solver.ipynb", 0, "fac/06-solver.ipynb"),
    ("practice/03-find-my-mistake.ipynb", 0, "practice/03-find-my-mistake.ipynb"),
    ("practice/03-find-my-mistake.ipynb", 1, "fac/07-find-my-mistake.ipynb"),
]


@pytest.mark.parametrize(("notebook", "at", "todays"), TOOL_PAGES)
def test_work_kept_on_a_tools_page_comes_back_on_todays(notebook, at, todays):
    then = panel_on(SECOND, notebook, at)
    click(then, "Keep it")
    entry(then, "edgework").value = "2 in 1, lit BOB, serial zz9zz9"
    now = desk.page(lambda: panels_of(todays)[0])
    assert "has been brought back" in desk.text(now)
    assert desk.answer_to(now, "Edgework") == "2 in 1, lit BOB, serial zz9zz9"
    assert desk.saved(now) == SavedBomb.from_json(download(then))


@pytest.mark.parametrize(("notebook", "at", "todays"), TOOL_PAGES[:2])
def test_the_first_release_kept_only_downloads_and_they_open_on_todays_pages(notebook, at, todays):
    content = download(panel_on(FIRST, notebook, at))
    now = desk.page(lambda: panels_of(todays)[0])
    assert desk.open_saved(now, content) == ""
    assert desk.saved(now) == SavedBomb.from_json(content)
    assert len(desk.presses(now)) in (5, 6) and "not known" not in desk.presses(now)


def test_a_wrong_reply_in_a_homework_comes_back_with_its_verdict(open_both):
    for homework in open_both(PAGES["homework"][0]):
        assert "Not yet. It first goes wrong at letter 1." in text(homework.result)


def what_next(views, course):
    return views.what_next()


def test_practise_gives_the_mission_that_it_gave(open_both):
    then, now = (text(named(page, "advice")[0]) for page in open_both(what_next))
    assert re.search("Next: the mission “.*”", then)[0] in now


def test_practise_lists_a_slip_that_a_release_recorded(open_both):
    released = next(open_both(lambda v, c: v))
    caesar = import_module(f"{releases.package(SECOND).__name__}.ciphers").Caesar(3)
    entry(released.ask_to_undo("?", caesar, "CHEUD"), "answer").value = "FKHXG"
    assert "Caesar, likely on 1 question. You shifted the wrong way" in text(opened("progress"))


def test_a_half_done_drill_comes_back_in_practise(open_both):
    pages = open_both(lambda v, c: v)
    then = held(next(pages).drills("Caesar", "easy"), ["prompt", "help"])
    now = held(opened("drills", panel=next(pages).what_next()), ["prompt", "help"])
    assert now["ktane-box-answer"] == then["ktane-box-answer"] == ["ALPHA"]
    assert (now["prompt"], now["help"]) == (then["prompt"], then["help"])


def test_the_steps_stand_as_they_did_but_for_what_was_miscounted(open_both):
    then, now = map(tiles, open_both(what_next))
    assert then["Caesar"] == "mastered"
    corrected = {
        "Cipher code": "learning, 1 of 3",  # One line was answered again after a fresh start.
        "Affine": "new",  # Only the textbook's form was tried.
        "Pigpen": "learning, 1 of 3",  # Its misses were in the textbook's form.
    }
    assert {step: now[step] for step in then} == then | corrected
    textbooks = {"Pigpen (textbook)", "Affine (textbook)", "Vigenère", "Break Caesar"}
    assert set(now) - set(then) == textbooks


def test_its_record_can_be_uploaded(written, open_both, my_work, monkeypatch):
    _, then = map(tiles, open_both(what_next))
    monkeypatch.setenv("KTANE_LAB_WORK", str(my_work))
    progress = views.what_next()
    upload(progress, "record", (written / "my-work/record.jsonl").read_bytes())
    assert tiles(progress) == then


def test_a_hand_in_folder_gets_the_marks_that_it_got(written, tmp_path):
    marks = []
    for at, command in enumerate([releases.module(SECOND, "cli").main, main]):
        assert command(["mark", str(written / "handed-in"), "--out", str(tmp_path / str(at))]) == 0
        [file] = (tmp_path / str(at)).glob("*.csv")
        marks.append(list(csv.DictReader(file.read_text("utf-8-sig").splitlines())))
    for then, now in zip(*marks, strict=True):
        assert then.items() <= now.items()
    marker = handouts.homework_marker()
    entry(marker, "folder").value = str(written / "handed-in")
    click(marker, "Mark")
    assert "3 pupils marked. The mean score is 5.0 out of 8." in text(marker)  # 8, 5 and 2


def test_a_pupils_file_opens_on_another_computer(written, tmp_path, monkeypatch):
    [file] = (written / "handed-in").glob("*Sam*")
    monkeypatch.setenv("KTANE_LAB_WORK", str(tmp_path / "then"))
    then = releases.module(SECOND, "views").homework()
    then._receive(file.stat().st_size, file.read_bytes())  # `upload` knows only today's button.
    monkeypatch.setenv("KTANE_LAB_WORK", str(tmp_path / "now"))
    now = views.homework()
    upload(now, "Open a file", file.read_bytes())
    assert "Sam Green" in typed(now)
    assert held(now, ["progress"]) == held(then, ["progress"])


@pytest.mark.parametrize("commit", BOTH)
def test_a_saved_bomb_opens(commit, tmp_path):
    old = releases.module(commit, "course")
    saved = releases.package(commit).SavedBomb(old.BOMB, [old.READING], [*old.STAGES, None])
    saved.save(tmp_path / "bomb.json")
    expected = SavedBomb(course.BOMB, [course.READING], [*course.STAGES, None])
    assert SavedBomb.load(tmp_path / "bomb.json") == expected


@pytest.mark.parametrize("commit", BOTH)
def test_a_half_typed_solver_opens_from_its_download(commit, tmp_path, monkeypatch):
    old = releases.module(commit, "course")
    then = releases.module(commit, "views").ucr_solver(old.BOMB, old.READING)
    boxes = {"edgework": "3 in 2, lit", "ciphertext": "dvt heb", "module_id": "not read yet"}
    for box in boxes:
        entry(then, box).value = boxes[box]
    monkeypatch.setenv("KTANE_LAB_WORK", str(tmp_path / "another computer"))
    now = views.ucr_solver()
    assert desk.open_saved(now, download(then)) == ""
    lines = [desk.answer_to(now, label) for label in ("Edgework", "Top screen", "Page 1")]
    assert lines == ["3 in 2, lit", "DVTHEB", "not read yet"]
