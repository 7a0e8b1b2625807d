"""The `ktane-lab` command."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from .errors import InputError
from .files import read_path, write_whole
from .launcher import copy_course, open_lab


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        return (
            _worksheets(arguments[1:])
            if arguments and arguments[0] == "worksheets"
            else _course(arguments)
        )
    except (InputError, OSError) as error:
        print(f"ktane-lab: {error}", file=sys.stderr)
        return 2


def _course(arguments: Sequence[str]) -> int:
    parser = ArgumentParser(
        prog="ktane-lab",
        description="Copy the course to a folder of your own and open it in JupyterLab.",
        epilog="Other options go to JupyterLab, written as --name=value. See also: ktane-lab worksheets --help",
        allow_abbrev=False,
    )
    parser.add_argument(
        "folder",
        nargs="?",
        default="~/ktane-lab-course",
        metavar="DIR",
        help="default: %(default)s",
    )
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.add_argument("--port", type=int, help="the port for JupyterLab")
    options, for_jupyter = parser.parse_known_args(arguments)
    folder = read_path("folder", options.folder)
    written, kept = copy_course(folder)
    print(f"The course is in {folder}: {len(written)} notebooks copied.", flush=True)
    if kept:
        print(
            "You have changed these, so they were left; delete one to get it afresh:",
            *kept,
            sep="\n  ",
            flush=True,
        )
    port = [f"--port={options.port}"] if options.port else []
    if not options.copy_only:
        open_lab(folder, [*port, *for_jupyter])
    return 0


def _worksheets(arguments: Sequence[str]) -> int:
    from .practice import DRILLS
    from .views.worksheets import worksheets  # Brings in pandas, which opening the course need not.

    parser = ArgumentParser(
        prog="ktane-lab worksheets", description="Write printable worksheets and their answer key."
    )
    parser.add_argument(
        "--steps",
        nargs="+",
        default=["Pigpen, Caesar, Columnar"],
        help=f"any of: {', '.join(DRILLS)}",
    )
    parser.add_argument("--difficulty", default="easy", help="easy (the default), medium or hard")
    parser.add_argument("--pupils", default=24, help="default: %(default)s")
    parser.add_argument(
        "--seed", default=1, help="the same seed gives the same sheets; default: %(default)s"
    )
    parser.add_argument("--out", default="worksheets", metavar="DIR", help="default: %(default)s")
    options = parser.parse_args(arguments)
    pages = worksheets(",".join(options.steps), options.difficulty, options.pupils, options.seed)
    folder = read_path("out", options.out)
    contents = {Path(folder, name): page.encode() for name, page in pages.items()}
    for path, content in contents.items():
        if path.exists() and path.read_bytes() != content:
            raise InputError(
                "out", f"{path} holds another set; move it, or choose another folder with --out"
            )
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in contents.items():
        write_whole("out", path, content)
        print(path)
    return 0


if __name__ == "__main__":
    sys.exit(main())
