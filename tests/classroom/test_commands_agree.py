"""The worksheets and homework commands read steps and levels alike, and say what they did."""

import re
import shlex
from pathlib import Path

import pytest

from ktane_lab.app.words import keys_in
from ktane_lab.catalogue.steps import LEVELS, steps_at
from ktane_lab.classroom.homework.assignment import Assignment
from ktane_lab.classroom.worksheets.class_lists import read_keys
from ktane_lab.classroom.worksheets.class_sets import class_set
from ktane_lab.cli import main
from ktane_lab.handouts import assignment_maker
from ktane_lab.views import homework
from panels import entry, submit, text


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("three.txt").write_text("Ann\nBo\nCy")

    def run_line(line, status=0):
        assert main(shlex.split(line)) == status
        return "".join(capsys.readouterr())

    return run_line


def key_of_the_set():
    return Path("worksheets/answers.html").read_text("utf-8")


@pytest.mark.parametrize(
    "options, of_worksheets, of_homework",
    [
        ("", "game's", "textbook's"),
        ("--steps Affine", "game's", "textbook's"),
        ("--steps Affine Vigenere", "textbook's", "textbook's"),
        ("--steps rail fence", "textbook's", "textbook's"),
        ("--steps Affine Key A", "game's", "game's"),
        ("--level textbook", "textbook's", "textbook's"),
        ("--level easy", "game's", "game's"),
        ("--difficulty hard --steps Playfair", "game's", "game's"),
    ],
)
def test_each_command_says_which_rules_it_used(run, options, of_worksheets, of_homework):
    assert f"with the {of_worksheets} rules" in run(f"worksheets --pupils 1 {options}")
    assert f"uses the {of_homework} rules" in run(f"homework {options}")


@pytest.mark.parametrize("command", ["worksheets", "homework"])
def test_a_step_is_refused_only_if_no_level_fits(run, command):
    said = run(f"{command} --steps Vigenere Key A", 2)
    assert "Vigenere has only the textbook's rules, and Key A only the game's" in said
    assert "only difficulty is textbook" in run(f"{command} --steps Vigenere --level easy", 2)


@pytest.mark.parametrize("level", LEVELS[:2])
def test_no_step_needs_quotes(run, level):
    steps = list(steps_at(level))
    for some in (steps[at : at + 10] for at in range(0, len(steps), 10)):
        said = run(f"homework --level {level} --steps {' '.join(some)}")
        assert Assignment(some, level).code in said


def test_a_second_steps_adds_to_the_first(run):
    options = "--steps Four Square --steps Atbash"
    assert "Four Square, Atbash" in run(f"homework {options}")
    run(f"worksheets --pupils 1 {options}")
    assert re.findall(r">\d\. ([\w ]+)<", key_of_the_set()) == ["Four Square", "Atbash"]


@pytest.mark.parametrize(
    "typed, keys",
    [
        ("Vigenere=LEMON,LIME", {"Vigenere": ["LEMON", "LIME"]}),
        ("Vigenere=LEMON, LIME", {"Vigenere": ["LEMON", "LIME"]}),
        ("Vigenere = LEMON LIME", {"Vigenere": ["LEMON", "LIME"]}),
        ("'Vigenere=LEMON TREE'", {"Vigenere": ["LEMON TREE"]}),
        ("Caesar=3,12", {"Caesar": ["3", "12"]}),
        ("Columnar=3,1,2", {"Columnar": ["3,1,2"]}),
        ("Columnar=312,231", {"Columnar": ["312", "231"]}),
        ("Affine=5,8,7,3", {"Affine": ["5, 8", "7, 3"]}),
        ("Affine=5 8 Caesar=3", {"Affine": ["5,8"], "Caesar": ["3"]}),
        ("Affine=5,8,Caesar=3", {"Affine": ["5,8"], "Caesar": ["3"]}),
        ("Rail fence=3 Four Square=CAT,DOG", {"Rail fence": ["3"], "Four Square": ["CAT,DOG"]}),
    ],
)
def test_keys_as_they_are_typed(typed, keys):
    assert read_keys(keys_in(shlex.split(typed))) == keys


@pytest.mark.parametrize("key", ["CAB", "ABCDEFGHIJKLMNOPQRSTUVWY"])
def test_a_sentence_of_the_kits_that_a_key_would_not_change_is_replaced(key):
    sheets = class_set("Monoalphabetic", "textbook", 28, 1, keys=f"Monoalphabetic={key}")
    assert len({one.question.answer for [one] in sheets}) == 28
    assert all(one.working.text != one.question.answer for [one] in sheets)


def test_names_are_shown_and_a_different_number_of_pupils_is_explained(run):
    said = run("worksheets --pupils 2 --names three.txt")
    assert "Read 3 names: Ann; Bo; Cy." in said
    assert "--pupils is 2, but there are 3 names" in said
    assert "after number 3 have no name" in run("worksheets --pupils 4 --names three.txt")


def test_sheets_that_are_the_same_are_named(run):
    said = run("worksheets --steps Caesar --keys Caesar=3 --sentences three.txt --pupils 6")
    assert "1 = 4; 2 = 5; 3 = 6" in said
    assert "1 = 4; 2 = 5; 3 = 6" in key_of_the_set()
    assert "same questions" in run("worksheets --steps Key B --pupils 100")
    assert "same questions" not in run("worksheets --steps Caesar --keys Caesar=3 --pupils 6")


def test_unclear_columns_are_shown_and_only_the_chosen_is_printed(run):
    Path("class.csv").write_text("Ann Green,Dyslexia\nBo Li,Asthma")
    said = run("worksheets --names class.csv", 2)
    assert "1: Ann Green / Bo Li" in said
    assert "--columns" in said
    assert not Path("worksheets").exists()
    said = run("worksheets --names class.csv --columns 1 --working")
    said += "".join(page.read_text("utf-8") for page in Path("worksheets").iterdir())
    assert "Name: Ann Green<" in said
    assert "Dyslexia" not in said


def test_a_code_that_lacks_a_character_shows_what_it_opened():
    panel = homework()
    entry(panel, "code").value = "A81401KX"
    submit(panel, "Ann", "name")
    assert "The code A814-01KX opens the homework below, for Ann." in text(panel)
    assert str(Assignment.from_code("A81401KX")) in text(panel)


def test_the_page_sets_a_homework_at_any_level_with_its_own_steps():
    panel = assignment_maker()
    entry(panel, "level").value = "easy"
    assert "uses the game's rules" in text(panel)
