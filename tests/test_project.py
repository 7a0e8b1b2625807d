"""Promises about the project as a whole."""

import ast
import doctest
import re
import subprocess
import sys
import tomllib
from importlib import import_module

import pytest
from packaging.requirements import Requirement

from cases import ROOT

DOCS = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def test_every_dependency_list_agrees():
    root, binder = (
        (ROOT / name).read_text() for name in ("environment.yml", "binder/environment.yml")
    )
    assert root == binder + "  - pip:\n      - -e .\n"
    conda = dict(re.findall(r"- ([\w-]+?)(?:-base)?=(\S+)", binder))
    pins = dict(
        line.lower().split("==")
        for line in (ROOT / "constraints.txt").read_text().splitlines()
        if line[0] != "#"
    )
    extras = [line for group in PROJECT["optional-dependencies"].values() for line in group]
    for needed in map(Requirement, PROJECT["dependencies"] + extras):
        assert pins[needed.name] in needed.specifier
    for needed in map(Requirement, PROJECT["dependencies"]):
        assert conda[needed.name] in needed.specifier


def test_imports_run_one_way():
    layers = {"bomb": 0, "ciphers": 0, "fac": 1, "ucr": 1, "practice": 2, "logs": 2, "views": 3}
    for name, layer in layers.items():
        for path in (ROOT / "ktane_lab" / name).rglob("*.py"):
            depth = len(path.relative_to(ROOT / "ktane_lab").parts)
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.ImportFrom) and node.level == depth:
                    used = (
                        [node.module.split(".")[0]]
                        if node.module
                        else [alias.name for alias in node.names]
                    )
                    assert all(layers.get(other, -1) < layer for other in used), path


def test_nothing_below_the_views_loads_a_heavy_library():
    code = "import sys; from ktane_lab import *; print({'pandas', 'matplotlib', 'ipywidgets'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(
    "page", [page for page in DOCS if ">>>" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_the_docs_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(
        page.read_text("utf-8").replace("```", ""), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


def test_the_docs_links_resolve():
    for page in DOCS:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), (page.name, link)


@pytest.mark.parametrize(
    "module", ["", ".ciphers", ".fac", ".ucr", ".practice", ".views", ".views.pictures", ".course"]
)
def test_every_public_name_exists_and_is_documented(module):
    loaded, page = import_module(f"ktane_lab{module}"), (ROOT / "docs/api.md").read_text("utf-8")
    assert [
        name
        for name in loaded.__all__
        if not (hasattr(loaded, name) and re.search(rf"[`.]{name}\b", page))
    ] == []
