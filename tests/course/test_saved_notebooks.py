"""The notebooks as they are saved: what a static viewer shows, and what nbval has to go on."""

import ast
import re
import shutil
import subprocess
import sys

import nbformat
import pytest

from cases import ROOT
from ktane_lab.catalogue.lessons import LESSONS
from ktane_lab.lessons.copying import COURSE
from ktane_lab.ui.panel import button
from panels import FROM_ANOTHER_SERVER, NOTEBOOKS, ONE_OF_EACH_KIND, panel_cells, saved


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_it_reads_well_unrun(name):
    notebook = saved(name)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert "widgets" not in notebook.metadata
    assert "nbval" not in nbformat.writes(notebook).lower()
    for output in (output for cell in code for output in cell.outputs):
        assert output.output_type != "error"
        assert output.get("name") != "stderr"
        assert set(output.get("data", ())) <= {"text/plain", "text/html"}
        html = output.get("data", {}).get("text/html", "")
        assert not re.search(r"Box\(children|<style|<svg|<img(?![^>]* alt=\"[^\"])", html)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_it_asks_nothing_of_another_server(name):
    for cell in saved(name).cells:
        shown = [out.get("data", {}).get("text/html", "") for out in cell.get("outputs", ())]
        assert not re.search(FROM_ANOTHER_SERVER, "\n".join([cell.source, *shown]))


def kind_of(name):
    """Give the functions that make a notebook's panels. All that ask a question count as one."""
    calls = [ast.parse(cell.source).body[-1].value for cell in panel_cells(name)]
    makers = [ast.unparse(getattr(call, "func", call)) for call in calls]
    return {"ask" if maker.startswith("ask") else maker for maker in makers}


def test_every_notebook_is_of_a_kind_that_is_opened_in_a_browser():
    """If this fails, add the notebook to one_of_each_kind.txt."""
    kinds = [kind_of(name) for name in ONE_OF_EACH_KIND]
    assert [name for name in NOTEBOOKS if not any(kind_of(name) <= kind for kind in kinds)] == []


def test_every_link_resolves_and_the_contents_list_everything():
    for name in NOTEBOOKS:
        prose = "\n".join(cell.source for cell in saved(name).cells if cell.cell_type == "markdown")
        links = re.findall(r"\]\((?!https:)([^)#?]+)", prose)
        assert [link for link in links if not ((COURSE / name).parent / link).is_file()] == []
        if name == NOTEBOOKS[0]:
            assert set(links) == set(NOTEBOOKS[1:])
    assert {lesson.path for lesson in LESSONS.values()} == set(NOTEBOOKS)


def test_a_link_to_a_heading_finds_it():
    anchors = [
        (((COURSE / name).parent / page).resolve().relative_to(COURSE).as_posix(), anchor)
        for name in NOTEBOOKS
        for cell in saved(name).cells
        for page, anchor in re.findall(r"\]\(([^)#:]+)#([^)]+)\)", cell.source)
    ]
    assert anchors
    for name, anchor in anchors:
        heading = f"## {anchor.replace('-', ' ')}\n"
        assert any(heading in cell.source for cell in saved(name).cells), (name, anchor)


def test_no_paragraph_is_shared_between_lessons():
    """A whole screen is no lesson: pages that open the same one have the same help."""
    prose = [
        cell.source
        for name in NOTEBOOKS
        if not any("screen" in cell.metadata.get("tags", ()) for cell in saved(name).cells)
        for cell in saved(name).cells
        if cell.cell_type == "markdown" and "lab-only" not in cell.metadata.get("tags", ())
    ]
    paragraphs = [
        p
        for text in prose
        for p in text.split("\n\n")
        if len(p) > 40 and "[Contents]" not in p and "→](" not in p
    ]
    assert len(set(paragraphs)) == len(paragraphs)


def nbval(folder, notebook):
    nbformat.write(notebook, folder / "changed.ipynb")
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-c",
        "pyproject.toml",
        "-q",
        str(folder / "changed.ipynb"),
    ]
    return subprocess.run(
        command, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace"
    )


def fresh(name="ucr/06-caesar.ipynb"):
    return nbformat.read(COURSE / name, as_version=4)


@pytest.mark.slow
@pytest.mark.parametrize(
    "source", ["step=1", "cipher_lab("], ids=["26-column table", "inside a widget"]
)
def test_nbval_fails_on_one_changed_table_cell(tmp_path, source):
    notebook = fresh()
    [data] = [cell.outputs[0].data for cell in notebook.cells if source in cell.source]
    assert ">M</td>" in data["text/html"]
    data["text/html"] = data["text/html"].replace(">M</td>", ">N</td>", 1)
    result = nbval(tmp_path, notebook)
    assert "1 failed" in result.stdout
    assert "mismatch 'text/html'" in result.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    "callback",
    [
        "cipher_lab(lambda shift: 1 / 0, 'A', shift=3)",
        f"from {button.__module__} import button\nbutton('x', lambda: 1 / 0).click()",
    ],
    ids=["redraw", "button"],
)
def test_nbval_fails_on_an_exception_in_a_callback(tmp_path, callback):
    notebook = fresh()
    next(cell for cell in notebook.cells if cell.cell_type == "code").source += f"\n{callback};"
    said = nbval(tmp_path, notebook).stdout
    assert "1 failed" in said
    assert "ZeroDivisionError" in said


@pytest.mark.slow
def test_refreshing_changes_nothing_the_second_time(tmp_path):
    copy, contents = shutil.copy(COURSE / "ucr/06-caesar.ipynb", tmp_path), set()
    for _ in range(2):
        subprocess.run([sys.executable, ROOT / "tools/refresh_notebooks.py", copy], check=True)
        contents.add((tmp_path / "06-caesar.ipynb").read_bytes())
    assert len(contents) == 1
