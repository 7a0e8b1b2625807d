import io
import re
import shlex
import sys
from importlib.metadata import version

import pytest

from ktane_lab import InputError, practice
from ktane_lab.app import main as cli
from ktane_lab.classroom.worksheets.ui.pages import worksheets
from ktane_lab.cli import main
from ktane_lab.lessons import copying


def test_the_copy_is_updated_but_a_changed_notebook_is_never_overwritten(
    tmp_path, monkeypatch, capsys
):
    course, mine = tmp_path / "course", tmp_path / "my földer"
    (course / "ucr").mkdir(parents=True)
    monkeypatch.setattr(copying, "COURSE", course)
    names = ["ucr/edited.ipynb", "untouched.ipynb", "deleted.ipynb"]

    def release(content):
        for name in names:
            (course / name).write_text(content)
        assert main([str(mine), "--copy-only"]) == 0

    release("first")
    (mine / names[0]).write_text("my work")
    (mine / names[2]).unlink()
    release("second")
    assert [(mine / name).read_text() for name in names] == ["my work", "second", "second"]
    assert "edited.ipynb" in capsys.readouterr().out


@pytest.mark.parametrize("folder", [copying.COURSE, copying.COURSE / "ucr", __file__])
def test_an_unusable_folder_gets_a_message(folder, capsys):
    assert main([str(folder), "--copy-only"]) == 2
    assert capsys.readouterr().err.startswith("ktane-lab: ")


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """The folder and options of each JupyterLab that would have been started."""
    calls = []
    monkeypatch.chdir(tmp_path)
    for home in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(home, str(tmp_path))
    monkeypatch.setattr(
        cli, "open_lab", lambda folder, rest, view: calls.append((folder.name, rest))
    )
    return calls


@pytest.mark.parametrize(
    "line, folder, options",
    [
        ("--ip 127.0.0.1", "ktane-lab-course", ["--ip=127.0.0.1"]),
        ("--ip 127.0.0.1 mine", "mine", ["--ip=127.0.0.1"]),
        ("--no-browser mine", "mine", ["--no-browser"]),
        ("mine --port 8890 --ip=127.0.0.1", "mine", ["--port=8890", "--ip=127.0.0.1"]),
        ("--port=0 -y mine", "mine", ["--port=0", "-y"]),
        ("--ServerApp.base_url /a", "ktane-lab-course", ["--ServerApp.base_url=/a"]),
        ("--browser='open -a Safari %s'", "ktane-lab-course", ["--browser=open -a Safari %s"]),
        ("mine --debug mine/00-start-here.ipynb", "mine", ["--debug", "mine/00-start-here.ipynb"]),
        ("'my course'", "my course", []),
        ("./worksheet", "worksheet", []),
        ("workshop", "workshop", []),
    ],
)
def test_an_options_value_is_not_taken_for_the_folder(opened, tmp_path, line, folder, options):
    assert main(shlex.split(line)) == 0
    assert opened == [(folder, options)]
    assert [path.name for path in tmp_path.iterdir()] == [folder]


@pytest.mark.parametrize(
    "line, advice",
    [
        ("worksheet", "ktane-lab worksheets"),
        ("Worksheets", "ktane-lab worksheets"),
        ("worksheet --steps Caesar", "ktane-lab --help"),
        ("help", "ktane-lab --help"),
        ("my course", '"my course"'),
        ("lesson.ipynb", "the course's folder"),
        ("--copyonly mine", "--copy-only"),
        ("--nobrowser", "--no-browser"),
        ("--ip", "--ip=VALUE"),
        ("--ip --no-browser", "--ip=VALUE"),
    ],
)
def test_a_slip_makes_no_folder(opened, tmp_path, capsys, line, advice):
    assert main(shlex.split(line)) == 2
    assert advice in capsys.readouterr().err
    assert not opened
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("line", ["--version", "mine --version", "--version --no-browser"])
def test_the_version_is_printed_and_nothing_is_copied(opened, tmp_path, capsys, line):
    assert main(shlex.split(line)) == 0
    assert capsys.readouterr().out == f"ktane-lab {version('ktane-lab')}\n"
    assert not opened
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("flag", ["-h", "--help"])
def test_the_help_names_the_usual_folder_and_copies_nothing(opened, tmp_path, capsys, flag):
    with pytest.raises(SystemExit, match="0"):
        main([flag])
    assert "default: ~/ktane-lab-course" in capsys.readouterr().out
    assert not list(tmp_path.iterdir())


def test_a_folder_that_exists_opens_whatever_its_name(opened, tmp_path):
    (tmp_path / "worksheet").mkdir()
    assert main(["worksheet"]) == 0
    assert opened == [("worksheet", [])]


@pytest.mark.parametrize("command", [["--copy-only"], ["worksheets", "--pupils=1", "--out"]])
def test_any_path_can_be_printed_to_a_windows_file(tmp_path, monkeypatch, command):
    redirected = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", redirected)
    assert main([*command, str(tmp_path / "Łukasz")]) == 0
    assert b"ukasz" in redirected.buffer.getvalue()


def test_a_worksheet_writes_each_style_once():
    """Repeating them in every cell is what would take a large class past a hub's memory."""
    for page in worksheets("Alberti, Pigpen", pupils=2).values():
        head, body = page.split("<body>")
        assert ' style="' not in body
        used = set(re.findall(r'data-s="\d+"', body))
        assert used
        assert sorted(re.findall(r'data-s="\d+"', head)) == sorted(used)


def test_each_pupil_gets_a_different_sheet_and_only_the_key_has_answers(tmp_path):
    command = [
        "worksheets",
        "--steps",
        "playfair",
        "Key B, pigpen",
        "--pupils",
        "30",
        "--working",
        "--out",
        str(tmp_path),
    ]
    assert main(command) == main(command) == 0
    sheets, key = (
        (tmp_path / name).read_text("utf-8") for name in ("worksheets.html", "working.html")
    )
    assert len(set(re.sub(r"Sheet \d+|</body>.*\n", "", sheets).split("<article>")[1:])) == 30
    answers = re.findall(r"Answer: <span[^>]*>(\w{6,})<", key)
    assert len(answers) == 60
    assert not [answer for answer in answers if answer in sheets]
    assert main([*command, "--seed", "2"]) == 0
    assert (tmp_path / "worksheets_2.html").read_text("utf-8") != sheets
    assert (tmp_path / "worksheets.html").read_text("utf-8") == sheets


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_every_step_makes_a_worksheet(difficulty):
    pages = worksheets(practice.DRILLS, difficulty, working=True)
    assert [pages[name].count("<section>") for name in ("worksheets.html", "working.html")] == [
        len(practice.DRILLS)
    ] * 2


@pytest.mark.parametrize(
    "options", [{"steps": "Enigma"}, {"steps": ""}, {"pupils": 201}, {"difficulty": "cruel"}]
)
def test_bad_worksheet_choices(options):
    with pytest.raises(InputError, match=next(iter(options))):
        worksheets(**{"steps": "Caesar"} | options)
