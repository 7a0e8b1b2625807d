"""Set everything up in .venv, and then do one thing. It needs only Python 3.11 or later.

python run.py [DIR]       open the course (ktane-lab's options, such as --lab, work too)
python run.py test        run every test
python run.py quick       run the tests that need no notebook, browser, installer or long search
python run.py lint        run ruff, mypy and the check that imports run one way
python run.py diff        show how the notebooks' text and code differ from the last commit
python run.py refresh     re-run the notebooks and save their outputs
python run.py benchmark   measure speed and accuracy
"""

import difflib
import hashlib
import importlib.util
import os
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

# This comes first, and the file keeps to old syntax, so that an old Python gets this far.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("ktane_lab needs Python 3.11 or later.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))

LINT_IMPORTS = str(
    Path(PYTHON).with_name("lint-imports.exe" if os.name == "nt" else "lint-imports")
)
PYTEST = ["-m", "pytest", "-n", "auto", "--maxprocesses=4", "--dist", "loadscope"]
TOOLS = "test,dev"  # The extras that the tasks need. One install serves them all.
TASKS = {
    "test": [PYTEST],
    "quick": [[*PYTEST, "-m", "not slow", "--ignore-glob=*.ipynb"]],
    "lint": [
        ["-m", "ruff", "check"],
        ["-m", "ruff", "format", "--check"],
        ["-m", "mypy"],
        [LINT_IMPORTS],
    ],
    "diff": [["-m", "nbdime", "diff", "--sources"]],
    "refresh": [["tools/refresh_notebooks.py"]],
    "benchmark": [["tests/benchmarks/measure.py"]],
}


def run(command: list[str], folder: Path | None = None) -> None:
    """Run a command to its end. It gets Ctrl-C too, and is given time to shut down by itself."""
    child = subprocess.Popen(command, cwd=folder)
    while child.poll() is None:
        with suppress(KeyboardInterrupt):
            child.wait()
    if child.returncode:
        sys.exit(child.returncode)


def venv_works() -> bool:
    """After an upgrade of Python, .venv's own is gone, or no longer finds its packages."""
    try:
        return subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0
    except OSError:
        return False


def make_venv() -> None:
    if not importlib.util.find_spec("ensurepip"):
        sys.exit(
            "This Python cannot make a .venv. On Debian or Ubuntu: sudo apt install python3-venv"
        )
    # A .venv that has a Python but none of our markers may be the user's own, so it is added to.
    stale = any(VENV.glob("installed-*")) or not Path(PYTHON).exists()
    venv.create(VENV, clear=stale, with_pip=True, symlinks=os.name != "nt")


def install(extras: str) -> None:
    """The pins are for comparing saved outputs. A learner takes whatever suits their Python."""
    wanted = ["-e", f".[{extras}]", "-c", "constraints.txt"] if extras else ["-e", "."]
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(recipe + bytes(ROOT)).hexdigest()[:12]
    done, with_tools = (VENV / f"installed-{these}-{digest}" for these in (extras, TOOLS))
    works = venv_works()
    if works and (done.exists() or with_tools.exists()):
        return
    print("Setting up in .venv; the first time takes a few minutes.", flush=True)
    if not works:
        make_venv()
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # The newest release of a package may have no wheel for this machine, where an older one has.
    run([*pip, "--prefer-binary", *wanted], ROOT)
    done.touch()


def refuse_a_mistyped_task(word: str) -> None:
    """Otherwise the course would be copied to a folder called "tests" or "lnit"."""
    near = difflib.get_close_matches(word.lower(), TASKS, 1, 0.75)
    if near and Path(word).name == word and not Path(word, "00-start-here.ipynb").exists():
        sys.exit(f"Did you mean run.py {near[0]}? For a folder of that name, write ./{word}")


def main(arguments: list[str]) -> None:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
    elif arguments and arguments[0] in TASKS:
        install(TOOLS)
        for command in TASKS[arguments[0]]:
            run([PYTHON, *command, *arguments[1:]], ROOT)
    else:
        if arguments and not arguments[0].startswith("-"):
            refuse_a_mistyped_task(arguments[0])
        install("")
        command = [PYTHON, "-m", "ktane_lab.cli", *arguments]
        if os.name != "nt":
            os.execv(PYTHON, command)  # JupyterLab then gets Ctrl-C and other signals itself.
        run(command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
