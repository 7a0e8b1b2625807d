"""Promises about the project as a whole."""

import ast
import doctest
import json
import re
import subprocess
import sys
import tomllib
from importlib import import_module
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cases import ROOT

DOCS = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def test_every_dependency_list_agrees():
    root, binder = (
        (ROOT / name).read_text() for name in ("environment.yml", "binder/environment.yml")
    )
    assert root == binder + "      - -e .\n"
    from_conda, from_pip = binder.split("  - pip:\n")
    conda = dict(re.findall(r"- ([\w-]+?)(?:-base)?=(\S+)", from_conda.replace("_", "-")))
    conda["nbconvert"] = conda["nbconvert-core"]  # The whole package would bring pandoc.
    pip = dict(line.removeprefix("      - ").split("==") for line in from_pip.splitlines())
    pins = dict(
        line.lower().replace("_", "-").split("==")
        for line in (ROOT / "constraints.txt").read_text().splitlines()
        if line[0] != "#"
    )
    extras = [line for group in PROJECT["optional-dependencies"].values() for line in group]
    for needed in map(Requirement, PROJECT["dependencies"] + extras):
        assert pins[needed.name] in needed.specifier
    for needed in map(Requirement, PROJECT["dependencies"]):
        assert (conda | pip)[needed.name] in needed.specifier
    assert pip.items() <= pins.items()
    assert not pip.keys() & conda.keys()


def _imported_in(file):
    code = file.read_text("utf-8")
    if file.suffix == ".ipynb":
        cells = json.loads(code)["cells"]
        code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


@pytest.mark.parametrize(
    "patterns, extras",
    [
        (["ktane_lab/**/*.py", "notebooks/**/*.ipynb"], []),
        (["*.py", "tests/**/*.py", "tools/*.py"], ["test", "dev"]),
    ],
    ids=["the kit", "its tests and tools"],
)
def test_every_package_that_is_imported_is_declared(patterns, extras):
    files = [file for pattern in patterns for file in ROOT.glob(pattern)]
    ours = {"ktane_lab", *(file.stem for file in files if extras)}
    imported = {name for file in files for name in _imported_in(file)}
    others = imported - ours - sys.stdlib_module_names - {"_typeshed"}
    lines = [line for extra in extras for line in PROJECT["optional-dependencies"][extra]]
    declared = {Requirement(line).name for line in PROJECT["dependencies"] + lines}
    providers = packages_distributions()
    assert "nbformat" in others
    assert {canonicalize_name(providers.get(name, [name])[0]) for name in others} <= declared


@pytest.mark.parametrize("name, version", [("mistune", "2.0.3"), ("voila", "0.6.0")])
def test_a_version_that_is_faulty_or_untried_is_not_allowed(name, version):
    [needed] = [each for each in map(Requirement, PROJECT["dependencies"]) if each.name == name]
    assert version not in needed.specifier


@pytest.mark.parametrize(
    "page", [page for page in DOCS if ">>>" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_the_docs_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(
        page.read_text("utf-8").replace("```", ""), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


@pytest.mark.parametrize(
    "module, limit, unit",
    [
        ("ciphers.text", "MAX_TEXT", " characters"),
        ("ciphers.base", "MAX_EXPLAINED", " letters"),
        ("ciphers.ranks", "MAX_KEY", " columns"),
        ("ciphers.transpositions", "MAX_CELLS", " cells"),
        ("ciphers.letter_maps", "MAX_NUMBER", ", of either sign"),
        ("parsing", "MAX_FIELD", " characters"),
        ("logs.reader", "MAX_BOMBS_IN_ROUND", " |"),
        ("classroom.worksheets.class_sets", "MAX_PUPILS", " pupils"),
        ("classroom.worksheets.class_sets", "MAX_QUESTIONS", " questions"),
    ],
)
def test_the_limits_table_gives_the_codes_limits(module, limit, unit):
    table = (ROOT / "docs/api.md").read_text("utf-8").partition("## Limits")[2]
    assert f" {getattr(import_module(f'ktane_lab.{module}'), limit):,}{unit}" in table


def test_the_docs_links_resolve():
    for page in DOCS:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), (page.name, link)


@pytest.mark.parametrize(
    "module",
    [
        "",
        ".breaking",
        ".ciphers",
        ".fac",
        ".ucr",
        ".practice",
        ".views",
        ".views.pictures",
        ".course",
    ],
)
def test_every_public_name_exists_and_is_documented(module):
    loaded, page = import_module(f"ktane_lab{module}"), (ROOT / "docs/api.md").read_text("utf-8")
    assert [
        name
        for name in loaded.__all__
        if not (hasattr(loaded, name) and re.search(rf"[`.]{name}\b", page))
    ] == []


@pytest.mark.parametrize("folder", ["views", "practice", "handouts"])
def test_the_public_folders_only_re_export(folder):
    files = (ROOT / "ktane_lab" / folder).rglob("*.py")
    code = "".join(file.read_text("utf-8") for file in files)
    assert set(re.findall(r"\b(?:def|class) (\w+)", code)) <= {"__getattr__", "__dir__"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "loaded"),
    [
        ("breaking.counts('AB'); practice.drill('Key A', 1); views.table({'a': [1]})", ""),
        ("views.table({'a': [1]}).frames", "numpy pandas"),
        ("breaking.crack('WKH', 'caesar')", "numpy"),
        ("views.pictures.zigzag(ciphers.RailFence(2), 'ABC')._repr_html_()", "matplotlib numpy"),
    ],
)
def test_a_heavy_library_is_loaded_only_by_what_uses_it(code, loaded):
    script = (
        f"import sys; from ktane_lab import breaking, ciphers, practice, views; {code}\n"
        "print(*sorted({'matplotlib', 'numpy', 'pandas'}.intersection(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == loaded
