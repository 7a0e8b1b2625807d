"""Tell JupyterLab's options from our own on one command line."""

from collections.abc import Collection, Sequence
from difflib import get_close_matches

from ..errors import InputError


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
