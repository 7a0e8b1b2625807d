"""Open a learner's copy of the course in JupyterLab's server, with the options that are meant for it."""

import os
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from pathlib import Path

from ..catalogue.lessons import FIRST_NOTEBOOK
from ..errors import InputError
from ..server import READING_VIEW, add_to


def _course_options(folder: Path, jupyter_options: Sequence[str], view: str) -> list[str]:
    """Options that point JupyterLab at the course, whatever the user's own Jupyter settings say."""
    settings = {
        "ServerApp.root_dir": folder,
        "FileContentsManager.root_dir": folder,
        "ServerApp.preferred_dir": folder,
        "FileContentsManager.preferred_dir": "/",
        "LabApp.default_url": view + FIRST_NOTEBOOK,
    }
    # Jupyter refuses a setting that is given twice, so the command line's own come first.
    given = {_trait(option.partition("=")[0]) for option in jupyter_options}
    as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    ours = [f"--{name}={value}" for name, value in settings.items() if _trait(name) not in given]
    return [*ours, *as_root]


def _trait(option: str) -> str:
    """Both --preferred-dir and --ServerApp.preferred_dir set preferred_dir."""
    return option.lstrip("-").rpartition(".")[2].replace("-", "_")


def open_lab(folder: Path, jupyter_options: Sequence[str], view: str = READING_VIEW) -> None:
    """Start JupyterLab's server in the course, and open the first page in one of its two views."""
    from jupyterlab.labapp import LabApp

    options = [*_course_options(folder.resolve(), jupyter_options, view), *jupyter_options]
    if {"-V", "--help-all", "--generate-config"}.intersection(options):
        # JupyterLab answers these itself, and starts no server.
        LabApp.launch_instance(options)  # type: ignore[no-untyped-call]
        return
    server = LabApp.initialize_server(options)  # type: ignore[no-untyped-call]
    add_to(server)
    server.start()


def split_options(arguments: Sequence[str], own: Collection[str]) -> tuple[list[str], list[str]]:
    """Return our arguments and JupyterLab's options, each of those joined to its value.

    argparse cannot: it would take the address in `--ip 127.0.0.1` for our folder.
    """
    ours: list[str] = []
    theirs: list[str] = []
    words = iter(arguments)
    for word in words:
        if word == "--":
            ours += [word, *words]
        elif not word.startswith("-") or word.partition("=")[0] in own:
            ours.append(word)
        elif "=" in word or not _takes_a_value(word, own):
            theirs.append(word)
        elif (value := next(words, "--")).startswith("--"):
            raise InputError(word, f"it needs a value, as in {word}=VALUE")
        else:
            theirs.append(f"{word}={value}")
    return ours, theirs


def _takes_a_value(option: str, own: Collection[str]) -> bool:
    from jupyter_server import serverapp
    from jupyterlab.labapp import LabApp

    name = option.lstrip("-")
    flags = ["help-all", "V", *LabApp.flags, *serverapp.flags]
    aliases = [*LabApp.aliases, *serverapp.aliases]
    if name in flags:
        return False
    if name in aliases or "." in name:
        return True
    near = get_close_matches(option, [*own, *(f"--{known}" for known in flags + aliases)], 1, 0.75)
    advice = f"did you mean {near[0]}?" if near else "see ktane-lab --help"
    raise InputError(option, f"there is no such option; {advice}")
