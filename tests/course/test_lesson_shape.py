"""Every lesson has one shape, on which the reading view and the decks rely."""

import re

import pytest

from panels import NOTEBOOKS, saved

VIGENERE = "classroom/01-vigenere.ipynb"  # The game has no such cipher.
GAME_LESSONS = [name for name in NOTEBOOKS if re.match("(fac|ucr)/", name) and "solver" not in name]
BREAKING_LESSONS = [name for name in NOTEBOOKS if "breaking/01" <= name < "breaking/05"]
LESSONS = [*GAME_LESSONS, VIGENERE, *BREAKING_LESSONS]
CIPHER_LESSONS = [*(name for name in LESSONS if "ucr/05" <= name < "ucr/20"), VIGENERE]
FAC_LESSONS = [name for name in LESSONS if name.startswith("fac/")]
SECTIONS = ["The idea", "By hand", "Play", "Try it", "On the module", "In code", "Drill"]
GAME_WORDS = r"(?i)\b(module|bomb|edgework|defuser|manual|game|modified alphabet|strikes?)\b"


def in_sections(name):
    section = ""
    for cell in saved(name).cells:
        if cell.cell_type == "markdown" and cell.source.startswith("## "):
            section = cell.source.splitlines()[0].removeprefix("## ")
        yield section, cell


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_plumbing_is_hidden_and_folded_and_code_to_read_is_neither(name):
    for section, cell in in_sections(name):
        if cell.cell_type == "code":
            hidden = "remove-input" in cell.metadata.get("tags", ())
            assert hidden == cell.metadata.get("jupyter", {}).get("source_hidden", False)
            assert name not in LESSONS or hidden == (section != "In code"), cell.source


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_ends_with_its_drill(name):
    section, cell = [pair for pair in in_sections(name) if pair[1].cell_type == "code"][-1]
    assert section == "Drill"
    assert "drills(" in cell.source


@pytest.mark.parametrize("name", [*CIPHER_LESSONS, *FAC_LESSONS])
def test_in_code_works_on_the_steps_grid_as_a_dataframe_and_checks_the_result(name):
    code = "\n".join(
        cell.source
        for section, cell in in_sections(name)
        if section == "In code" and "saved-output" in cell.metadata.get("tags", ())
    )
    assert re.search(r"\.frames|pd\.DataFrame", code)
    assert "assert " in code


@pytest.mark.parametrize("name", CIPHER_LESSONS)
def test_a_cipher_lesson_keeps_the_game_for_its_own_section(name):
    expected = [title for title in SECTIONS if (name, title) != (VIGENERE, "On the module")]
    assert list(dict.fromkeys(section for section, _ in in_sections(name)))[1:] == expected
    for section, cell in in_sections(name):
        if section in SECTIONS[:4] and cell.cell_type == "markdown":
            assert not re.findall(GAME_WORDS, cell.source), cell.source
