"""run.py, with stand-ins for the slow installer."""

import ast
import importlib.util
import os
import subprocess
import sys

import pytest

from cases import ROOT

SOURCE = (ROOT / "run.py").read_text("utf-8")


@pytest.fixture
def script(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("run", ROOT / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.VENV, module.PYTHON = tmp_path / ".venv", str(tmp_path / ".venv/python")
    monkeypatch.chdir(tmp_path)
    return module


@pytest.fixture
def installs(script, monkeypatch):
    """The pip commands run. The .venv's Python is a shell script that succeeds."""
    if os.name == "nt":
        pytest.skip("the stand-in is a shell script")

    def create(folder, clear, **_):
        folder.mkdir(exist_ok=True)
        for path in folder.iterdir() if clear else ():
            path.unlink()
        (folder / "python").write_text("#!/bin/sh\n")
        (folder / "python").chmod(0o755)

    commands = []
    monkeypatch.setattr(script.venv, "create", create)
    script.run = lambda command, folder=None: commands.append(command)
    return commands


def test_it_installs_once_and_prefers_wheels(script, installs):
    script.install("")
    script.install("")
    (command,) = installs
    assert "--prefer-binary" in command


def test_one_install_serves_every_task_and_the_course(script, installs):
    for task in ("lint", "test", "quick", "diff", "refresh", "benchmark"):
        script.main([task])
    script.install("")
    (command,) = [command for command in installs if "pip" in command]
    assert ".[test,dev]" in command


@pytest.mark.parametrize("fault", ["its link dangles", "it finds no packages"])
def test_a_venv_broken_by_an_upgrade_of_python_is_made_again(script, installs, fault):
    script.install("")
    script.install(script.TOOLS)
    python = script.VENV / "python"
    python.write_text("#!/bin/sh\nexit 1\n")
    if fault == "its link dangles":
        python.unlink()
        python.symlink_to(script.VENV / "gone")
    script.install("")
    script.install(script.TOOLS)
    assert len(installs) == 4
    assert script.venv_works()


def test_debians_missing_package_is_named(script, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match="python3-venv"):
        script.install("")


def test_an_old_python_gets_as_far_as_the_message(monkeypatch):
    tree = ast.parse(SOURCE, feature_version=(3, 6))
    monkeypatch.setattr(sys, "version_info", (3, 8, 0))
    with pytest.raises(SystemExit, match=r"3\.11 or later"):
        # Before 3.9, list[str] is an error.
        exec(compile(tree, "run.py", "exec"), {"__file__": "run.py", "list": None})


def test_after_ctrl_c_the_child_is_left_to_shut_down(script, monkeypatch):
    wait, presses = subprocess.Popen.wait, [KeyboardInterrupt, KeyboardInterrupt]

    def interrupted(child, timeout=None):
        if presses:
            raise presses.pop()
        return wait(child, timeout)

    monkeypatch.setattr(subprocess.Popen, "wait", interrupted)
    with pytest.raises(SystemExit) as ended:
        script.run([sys.executable, "-c", "import time; time.sleep(0.4); raise SystemExit(7)"])
    assert ended.value.code == 7


@pytest.mark.parametrize("word, task", [("tests", "test"), ("lnit", "lint"), ("Quick", "quick")])
def test_a_mistyped_task_is_not_taken_for_a_folder(script, tmp_path, word, task):
    script.install = pytest.fail
    with pytest.raises(SystemExit, match=f"run.py {task}"):
        script.main([word])
    script.refuse_a_mistyped_task(f"./{word}")
    (tmp_path / word).mkdir()
    (tmp_path / word / "00-start-here.ipynb").touch()
    script.refuse_a_mistyped_task(word)
