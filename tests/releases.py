"""Earlier releases, taken from the repository's history, to compare today's code with."""

import importlib.util
import os
import subprocess
import sys
import zipfile
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from cases import ROOT

FIRST = "80de338"
SECOND = "1065493"
BOTH = (FIRST, SECOND)
_UNPACKED = TemporaryDirectory()


@cache
def tree(commit):
    archive = subprocess.run(
        ["git", "archive", "--format=zip", commit], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        pytest.skip("comparing with a release needs a clone with its history")
    folder = Path(_UNPACKED.name, commit)
    zipfile.ZipFile(BytesIO(archive.stdout)).extractall(folder)
    return folder


@cache
def package(commit):
    """That release's `ktane_lab`, under another name."""
    name = f"ktane_lab_{commit}"
    spec = importlib.util.spec_from_file_location(name, tree(commit) / "ktane_lab/__init__.py")
    sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]


def module(commit, name):
    """One of that release's modules, such as "coach.missions"."""
    return importlib.import_module(f"{package(commit).__name__}.{name}".rstrip("."))


def run(commit, script, *arguments):
    """Run a script in a process where `ktane_lab` and the tests' helpers are that release's."""
    path = os.pathsep.join(map(str, [tree(commit), tree(commit) / "tests"]))
    command = [sys.executable, script, *arguments]
    subprocess.run(command, cwd=tree(commit), env=os.environ | {"PYTHONPATH": path}, check=True)
