"""`ktane-lab site`: what it writes, and what it leaves alone."""

import gzip
import json
import re
import socket
from io import BytesIO
from zipfile import ZipFile

import pytest

import websites
from cases import ROOT
from ktane_lab.app.main import main
from ktane_lab.catalogue.lessons import LESSONS
from ktane_lab.site import building, tools
from ktane_lab.site.building import WRITTEN, write_site
from panels import FROM_ANOTHER_SERVER, NOTEBOOKS
from words import GAME_WORDS, words_of


def contents(folder):
    files = filter(lambda each: each.is_file() and each.name != WRITTEN, folder.rglob("*"))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def test_a_new_build_removes_only_what_the_last_one_wrote(tmp_path):
    write_site(tmp_path, {"index.html": b"old", "kit/old/a.js": b"a"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "kit/notes.txt").write_bytes(b"mine too")
    write_site(tmp_path, {"index.html": b"new"})
    assert contents(tmp_path) == {
        "index.html": b"new",
        "CNAME": b"mine",
        "kit/notes.txt": b"mine too",
    }
    assert not (tmp_path / "kit/old").exists()


def test_a_spoilt_list_removes_nothing_outside_the_site(tmp_path):
    write_site(tmp_path / "site", {"index.html": b""})
    (tmp_path / "essay.txt").write_text("mine")
    (tmp_path / "site" / WRITTEN).write_text(f"../essay.txt\n\n{tmp_path / 'essay.txt'}\n")
    write_site(tmp_path / "site", {"index.html": b""})
    assert (tmp_path / "essay.txt").read_text() == "mine"


@pytest.mark.parametrize(
    "out, said", [(".", "is not a site"), ("essay.txt", "a file where a folder")]
)
def test_a_place_that_holds_something_else_is_refused_before_the_wait(
    tmp_path, monkeypatch, capsys, out, said
):
    monkeypatch.setattr(building, "site_files", lambda _: pytest.fail("it began to build"))
    (tmp_path / "essay.txt").write_text("mine")
    assert main(["site", "--out", str(tmp_path / out)]) == 2
    assert said in capsys.readouterr().err
    assert [file.name for file in tmp_path.iterdir()] == ["essay.txt"]


def test_without_npm_it_says_so_and_makes_no_folder(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["site", "--out", str(tmp_path / "site")]) == 2
    assert "needs npm" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_without_a_network_it_says_so_and_leaves_the_last_build(tmp_path, monkeypatch, capsys):
    websites.needs("node", "npm")
    write_site(tmp_path / "site", {"index.html": b"old"})
    monkeypatch.setenv(tools.CACHE, str(tmp_path / "cache"))
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert main(["site", "--out", str(tmp_path / "site")]) == 2
    assert "needs the network" in capsys.readouterr().err
    assert contents(tmp_path / "site") == {"index.html": b"old"}
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_course_in_a_folder_named_site_is_still_made(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "site", "sites":
        assert main([name, "--copy-only"]) == 0
        assert (tmp_path / name / LESSONS["start"].path).exists()


def test_every_package_is_pinned_by_its_hash_and_no_registry_is_named():
    lock = (tools.PINNED / "package-lock.json").read_text()
    packages = json.loads(lock)["packages"]
    wanted = json.loads((tools.PINNED / "package.json").read_text())["dependencies"]
    assert packages.pop("")["dependencies"] == wanted
    assert all(each["integrity"].startswith("sha512-") for each in packages.values())
    assert '"resolved"' not in lock
    for name in "kit.txt", "breaking.txt":
        for line in (tools.PINNED / name).read_text().splitlines()[1:]:
            assert re.fullmatch(r"\w+==[\d.]+ --hash=sha256:[0-9a-f]{64}", line)


def test_the_site_has_the_versions_that_the_notebooks_are_tested_with():
    tested = (ROOT / "constraints.txt").read_text().replace("-", "_").splitlines()
    pins = [line.split()[0] for line in (tools.PINNED / "kit.txt").read_text().splitlines()[1:]]
    assert set(pins) <= set(tested)


@pytest.mark.slow
class TestABuild:
    def test_the_command_writes_the_same_files_each_time(self, tmp_path, capsys):
        earlier = websites.built()
        assert main(["site", "--out", str(tmp_path)]) == 0
        assert str(tmp_path) in capsys.readouterr().out
        written = contents(tmp_path)
        assert [name for name in written | earlier if written.get(name) != earlier.get(name)] == []

    def test_each_notebook_has_a_page_that_needs_no_other_host(self):
        pages = {name: html.decode() for name, html in websites.built().items() if ".html" in name}
        assert set(pages) == {
            "index.html",
            *(name.replace(".ipynb", ".html") for name in NOTEBOOKS),
        }
        for name, html in pages.items():
            assert not re.search(FROM_ANOTHER_SERVER, html), name
            assert "Run All Cells" not in html, name

    def test_a_lesson_needs_under_ten_megabytes(self):
        def is_needed(name):
            return name.startswith(("kit/", "ucr/16")) and "kit/breaking-" not in name

        needed = [content for name, content in websites.built().items() if is_needed(name)]
        assert sum(len(gzip.compress(content, 6)) for content in needed) < 10_000_000

    def test_all_that_is_shipped_has_its_licence(self):
        files = websites.built()
        licences = files["licences.txt"].decode()
        [wheels] = [gzip.decompress(files[name]) for name in files if name.startswith("kit/wheels")]
        shipped = re.findall(
            r"(\w+)-([\d.]+)\.dist-info", " ".join(ZipFile(BytesIO(wheels)).namelist())
        )
        assert len(shipped) > 10
        for name in [
            *map(" ".join, shipped),
            "numpy",
            "symspellpy",
            "Pyodide",
            "backbone",
            "jquery",
        ]:
            assert re.search(rf"=\n{name}.*\n=+\n\n\s*\S", licences), name
        # Jupyter's packages come with no licence of their own, so the site has one for them all.
        without = re.findall(r"=\n(\S+).*\n=+\n\nIts licence is", licences)
        assert {name.partition("/")[0] for name in without} == {"@jupyter-widgets", "@lumino"}

    def test_a_school_has_none_of_the_games_pages(self):
        names = websites.built(ciphers_only=True).keys()
        front = words_of(
            websites.built(ciphers_only=True)["index.html"].decode().partition("<main")[2]
        )
        assert "Learn the classical ciphers, by solving them" in front
        assert not GAME_WORDS.search(front)
        assert {"ucr/06-caesar.html", "classroom/04-set-and-mark.html", "index.html"} <= names
        assert not {"ucr/22-solver.html", "coach/01-missions.html", "fac/02-figures.html"} & names
