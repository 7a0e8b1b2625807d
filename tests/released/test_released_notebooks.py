"""A release's notebooks keep their paths, old copies run, and exercises keep their answers."""

import json
import lzma

import nbformat
import pytest

import releases
from cases import DATA
from panels import NOTEBOOKS, entry, named, run_cells, saved, text
from releases import BOTH, FIRST, SECOND

# The second release wrote this, on being given the answer to every exercise of its lessons.
RECORD = lzma.decompress((DATA / "lesson-answers-v1.jsonl.xz").read_bytes())
REPLIES = {line["asked"]: line["reply"] for line in map(json.loads, RECORD.split(b"\n")[1:])}


@pytest.fixture(autouse=True)
def with_every_exercise_answered(my_work):
    my_work.mkdir()
    (my_work / "record.jsonl").write_bytes(RECORD)


def notebooks_of(commit):
    folder = releases.tree(commit) / "notebooks"
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.ipynb")}


def code_of(notebook):
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


def exercises_in(panels):
    """Give each panel that takes an answer, under its prompt."""
    answering = [panel for panel in panels if named(panel, "box-answer")]
    return {text(named(panel, "prompt")[0]): panel for panel in answering}


def assert_answers_come_back(panels):
    """Give the prompts that were answered. A reworded exercise is rightly asked afresh."""
    exercises = exercises_in(panels)
    for prompt in exercises.keys() & REPLIES.keys():
        assert entry(exercises[prompt], "answer").value == REPLIES[prompt], prompt
        assert "Right" in text(named(exercises[prompt], "result")[0]), prompt
    return exercises.keys() & REPLIES.keys()


@pytest.mark.parametrize("commit, count", [(FIRST, 36), (SECOND, 52)])
def test_its_notebooks_keep_their_paths(commit, count):
    assert len(notebooks_of(commit)) == count
    assert notebooks_of(commit).keys() <= set(NOTEBOOKS)


def test_an_exercise_has_the_record_key_that_it_had():
    lesson = nbformat.read(notebooks_of(SECOND)["ucr/13-scytale.ipynb"], as_version=4)
    assert len(assert_answers_come_back(run_cells(lesson))) == 4


@pytest.mark.slow
def test_old_copies_run_and_each_exercise_has_its_answer_there_and_in_todays_lesson():
    already_run, answered = [], set()
    for commit in reversed(BOTH):
        for name, path in sorted(notebooks_of(commit).items()):
            old = nbformat.read(path, as_version=4)
            if code_of(old) not in already_run:
                already_run.append(code_of(old))
                panels = run_cells(old, f"{name} of {commit}")
                if commit == FIRST:  # It kept no record.
                    assert panels, name
                else:
                    answered |= assert_answers_come_back(panels)
    assert answered == REPLIES.keys()
    for name in notebooks_of(SECOND):
        if code_of(saved(name)) not in already_run:
            assert_answers_come_back(run_cells(saved(name), name))
