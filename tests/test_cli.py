import re

import pytest

from ktane_lab import InputError, launcher, practice
from ktane_lab.cli import main
from ktane_lab.views.worksheets import worksheets


def test_the_copy_is_updated_but_a_changed_notebook_is_never_overwritten(
    tmp_path, monkeypatch, capsys
):
    course, mine = tmp_path / "course", tmp_path / "my földer"
    (course / "ucr").mkdir(parents=True)
    monkeypatch.setattr(launcher, "COURSE", course)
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


@pytest.mark.parametrize("folder", [launcher.COURSE, launcher.COURSE / "ucr", __file__])
def test_an_unusable_folder_gets_a_message(folder, capsys):
    assert main([str(folder), "--copy-only"]) == 2
    assert capsys.readouterr().err.startswith("ktane-lab: ")


def test_each_pupil_gets_a_different_sheet_and_only_the_key_has_answers(tmp_path):
    command = [
        "worksheets",
        "--steps",
        "playfair",
        "Key B, pigpen",
        "--pupils",
        "30",
        "--out",
        str(tmp_path),
    ]
    assert main(command) == main(command) == 0
    sheets, key = (
        (tmp_path / name).read_text("utf-8") for name in ("worksheets.html", "answers.html")
    )
    assert len({sheet.partition("</h1>")[2] for sheet in sheets.split("<article>")[1:]}) == 30
    answers = re.findall(r"Answer: <span[^>]*>(\w{6,})<", key)
    assert len(answers) == 60
    assert not [answer for answer in answers if answer in sheets]
    assert main([*command, "--seed", "2"]) == 2
    assert (tmp_path / "worksheets.html").read_text("utf-8") == sheets


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_every_step_makes_a_worksheet(difficulty):
    pages = worksheets(practice.DRILLS, difficulty)
    assert [pages[name].count("<section>") for name in ("worksheets.html", "answers.html")] == [
        len(practice.DRILLS)
    ] * 2


@pytest.mark.parametrize(
    "options", [{"steps": "Enigma"}, {"steps": ""}, {"pupils": 201}, {"difficulty": "cruel"}]
)
def test_bad_worksheet_choices(options):
    with pytest.raises(InputError, match=next(iter(options))):
        worksheets(**{"steps": "Caesar"} | options)
