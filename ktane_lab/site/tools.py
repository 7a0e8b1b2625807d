"""The third parties' packages that a site is made of, fetched once into a cache."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

from ..errors import InputError

HERE = Path(__file__).parent
PINNED = HERE / "pinned"
CACHE = "KTANE_LAB_CACHE"
_FOR_PYODIDE = [
    "--python-version=3.14",
    "--platform=pyemscripten_2026_0_wasm32",
    "--ignore-requires-python",
]


class Tools(NamedTuple):
    npm: Path  # the folder that holds `node_modules`
    kit: Path  # the wheels that every page needs, unpacked
    breaking: Path

    @property
    def pyodide(self) -> Path:
        return self.npm / "node_modules" / "pyodide"


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    advice = "Install Node.js, which comes with npm, from nodejs.org, conda-forge or your system"
    raise InputError("site", f"building it needs {name}, which was not found. {advice}")


def run(
    failure: str, *command: str | Path, folder: Path, environment: Mapping[str, str] = os.environ
) -> None:
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        last_words = (done.stderr or done.stdout).strip().splitlines()[-8:]
        raise InputError("site", "\n  ".join([f"{failure} This is what was said:", *last_words]))


def checksum(*contents: bytes) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def cached(name: str, recipe: list[Path], make: Callable[[Path], None]) -> Path:
    """Give a folder that `make` has filled. It is made anew only if the recipe's files change."""
    cache = Path(os.environ.get(CACHE) or user_cache_path("ktane-lab")).resolve()
    folder = cache / f"{name}-{checksum(*map(Path.read_bytes, recipe))}"
    if not folder.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as scratch:
            (draft := Path(scratch, name)).mkdir()
            make(draft)
            if not folder.exists():  # Another build may have got there first.
                draft.rename(folder)
    return folder


def _could_not_fetch(registry: str) -> str:
    return f"its packages could not be fetched from {registry}. The first build needs the network."


def _from_npm() -> Path:
    pins = [PINNED / "package.json", PINNED / "package-lock.json"]

    def install(folder: Path) -> None:
        for file in pins:
            shutil.copyfile(file, folder / file.name)
        options = ["--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=0"]
        run(_could_not_fetch("npm"), program("npm"), "ci", *options, folder=folder)

    return cached("npm", pins, install)


def _from_pypi(name: str) -> Path:
    pins = PINNED / f"{name}.txt"

    def install(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "install", "--target=.", "--no-compile", "--retries=1"]
        options = ["--require-hashes", "--no-deps", "--only-binary=:all:", *_FOR_PYODIDE]
        run(_could_not_fetch("PyPI"), *pip, *options, "-r", pins, folder=folder)

    return cached(name, [pins], install)


def fetch_tools() -> Tools:
    program("npm"), program("node")
    return Tools(_from_npm(), _from_pypi("kit"), _from_pypi("breaking"))
