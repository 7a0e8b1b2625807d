"""The cells tagged saved-output are just those that need pandas or matplotlib.

The reading view does not run them, so nothing else may depend on them. Run as a program, this
file goes through the course without those libraries, and prints what is wrong with each notebook.
"""

import ast
import json
import os
import subprocess
import symtable
import sys

import ipywidgets as ipw
import pytest
from IPython.core.formatters import DisplayFormatter

from cases import ROOT
from panels import NOTEBOOKS, inside, saved

CODE_BREAKING = ("breaking/", "practice/05-breaking")
# Notebooks with one fault each, which must be found. A cell is its source, and whether it is tagged.
FAULTY = {
    "no tag": [("import pandas", False)],
    "a needless tag": [("1 + 1", True)],
    "a name from a tagged cell": [("import pandas\nx = 1", True), ("x", False)],
    "numpy": [("import numpy", False)],
    "a button that draws": [
        ("from ipywidgets import Button\nb = Button()", False),
        ("b.on_click(lambda _: __import__('matplotlib'))\nb", False),
    ],
}


def code_cells(name):
    cells = [cell for cell in saved(name).cells if cell.cell_type == "code"]
    return [(cell.source, "saved-output" in cell.metadata.get("tags", ())) for cell in cells]


def symbols(source):
    return symtable.symtable(source, "cell", "exec").get_symbols()


def globals_read(scope):
    here = {s.get_name() for s in scope.get_symbols() if s.is_global() and s.is_referenced()}
    return here.union(*map(globals_read, scope.get_children()))


class Refusal:
    """Makes libraries unimportable, and notes each attempt, since a panel may hide the error."""

    def __init__(self):
        self.libraries, self.asked_for = {"pandas", "matplotlib", "numpy"}, set()

    def find_spec(self, name, *_):
        if name in self.libraries:
            self.asked_for.add(name)
            raise ModuleNotFoundError(f"{name} is refused", name=name)


def run(source, scope):
    """Run a cell and display its value. If that is a panel, press its buttons."""
    cell = ast.parse(source)
    last = cell.body.pop() if isinstance(cell.body[-1], ast.Expr) else None
    exec(compile(cell, "cell", "exec"), scope)
    if last:
        value = eval(ast.unparse(last), scope)
        DisplayFormatter().format(value)
        for button in inside(value, ipw.Button):
            button.click()


def faults_of(cells, refusal):
    scope, left_out = {}, set()
    for source, tagged in cells:
        refusal.asked_for.clear()
        error = None
        try:
            run(source, dict(scope) if tagged else scope)
        except Exception as raised:
            error = raised
        if tagged:
            follows_another = isinstance(error, NameError) and error.name in left_out
            if not follows_another and not refusal.asked_for & {"pandas", "matplotlib"}:
                yield f"needs no tag: {source}"
            left_out |= {symbol.get_name() for symbol in symbols(source) if symbol.is_local()}
        elif error or refusal.asked_for:
            yield f"fails with {error or refusal.asked_for!r}: {source}"


def go_through_the_course():
    refusal = Refusal()
    assert refusal.libraries.isdisjoint(sys.modules)
    sys.meta_path.insert(0, refusal)
    faults = {name: list(faults_of(cells, refusal)) for name, cells in FAULTY.items()}
    # numpy cannot be unloaded, so the pages that may use it come last.
    for name in sorted(NOTEBOOKS, key=lambda name: name.startswith(CODE_BREAKING)):
        if name.startswith(CODE_BREAKING):
            refusal.libraries.discard("numpy")
        faults[name] = list(faults_of(code_cells(name), refusal))
    return faults


@pytest.mark.slow
def test_the_course_runs_without_its_tagged_cells_and_each_tag_is_needed():
    path = os.pathsep.join([str(ROOT), str(ROOT / "tests")])
    finished = subprocess.run(
        [sys.executable, __file__], env=os.environ | {"PYTHONPATH": path}, capture_output=True
    )
    assert finished.returncode == 0, finished.stderr.decode()
    faults = json.loads(finished.stdout.splitlines()[-1])
    assert {name: len(faults.pop(name)) for name in FAULTY} == dict.fromkeys(FAULTY, 1)
    assert faults == {name: [] for name in NOTEBOOKS}


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_tagged_cell_changes_no_name_that_the_other_cells_use(name):
    """Such a page would run in both views, but its panels would differ between them."""
    changed, used = set(), set()
    for source, tagged in code_cells(name):
        if tagged:
            changed |= {symbol.get_name() for symbol in symbols(source) if symbol.is_assigned()}
        else:
            used |= globals_read(symtable.symtable(source, "cell", "exec"))
    assert changed & used == set()


if __name__ == "__main__":
    print(json.dumps(go_through_the_course()))
