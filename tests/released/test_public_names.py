"""What was written against the first release keeps working."""

import doctest
import inspect
import pickle
from importlib import import_module

import nbformat
import pytest

import releases
from ktane_lab import course, practice, ucr
from panels import NOTEBOOKS, run_cells


@pytest.fixture(scope="module")
def released():
    return releases.package(releases.FIRST)


def parameters(function):
    return [(p.name, p.kind) for p in inspect.signature(function).parameters.values()]


@pytest.mark.parametrize(
    "module", ["", ".ciphers", ".fac", ".ucr", ".practice", ".views", ".views.pictures", ".course"]
)
def test_every_name_still_takes_its_arguments(released, module):
    then, now = import_module(released.__name__ + module), import_module(f"ktane_lab{module}")
    for name in then.__all__:
        old, new = getattr(then, name), getattr(now, name)
        if callable(old):
            assert [p for p in parameters(new) if p in parameters(old)] == parameters(old), name
        if isinstance(old, type):
            assert {part for part in dir(old) if part[0] != "_"} <= set(dir(new)), name


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_its_examples_still_run(page, tmp_path, monkeypatch):
    text = (releases.tree(releases.FIRST) / page).read_text("utf-8").replace("```", "")
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(text, {}, page, None, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


@pytest.mark.slow
def test_its_notebooks_keep_their_paths_and_still_run():
    folder = releases.tree(releases.FIRST) / "notebooks"
    paths = sorted(folder.rglob("*.ipynb"))
    assert len(paths) == 36
    for path in paths:
        assert path.relative_to(folder).as_posix() in NOTEBOOKS
        assert run_cells(nbformat.read(path, as_version=4))


def test_a_number_gives_the_puzzle_that_it_gave(released):
    for seed in range(30):
        for kind in ("ucr_puzzle", "fac_puzzle"):
            then, now = (getattr(p, kind)(seed) for p in (released.practice, practice))
            assert repr(now) == repr(then)


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_number_gives_the_drill_that_it_gave(released, difficulty):
    for step in released.practice.DRILLS:
        for seed in range(4):
            then, now = (p.drill(step, seed, difficulty) for p in (released.practice, practice))
            assert now.question.answer == then.question.answer
            assert now.glyphs == then.glyphs
            assert then.given.items() <= now.given.items()


def test_a_working_unpacks_and_pickles_as_it_did(released):
    then = released.ucr.solve(
        *(getattr(import_module(f"{released.__name__}.course"), n) for n in ("BOMB", "READING"))
    )
    now = pickle.loads(pickle.dumps(ucr.solve(course.BOMB, course.READING)))
    for part in ("alphabet", "key_a", "key_b", "key_c", "value_x"):
        assert len(getattr(now, part)) == len(getattr(then, part)), part
    for rows in (lambda s: s.alphabet.changes, lambda s: s.turns, lambda s: s.steps):
        assert list(map(len, rows(now))) == list(map(len, rows(then)))
