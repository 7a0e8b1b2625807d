"""`ktane-lab homework` and `ktane-lab mark`."""

from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

from ..files import read_path, write_whole
from .steps import joined_steps


def homework(arguments: Sequence[str]) -> int:
    from ..classroom.homework.assignment import (
        Assignment,  # Opening the course need not load the drills.
    )
    from ..exercises.drills import LEVELS, steps_at

    parser = ArgumentParser(
        prog="ktane-lab homework",
        description="Set a homework: print its code for the board, and write the same as a file.",
    )
    parser.add_argument(
        "--steps",
        nargs="+",
        default=["Caesar, Vigenere, Columnar"],
        help=f"with commas between; at the textbook level, any of: {', '.join(steps_at('textbook'))}",
    )
    parser.add_argument(
        "--level",
        "--difficulty",
        default="textbook",
        help=f"{', '.join(LEVELS)}; default: %(default)s",
    )
    parser.add_argument("--each", default=2, help="questions on each step; default: %(default)s")
    parser.add_argument(
        "--number", default=1, help="another number gives other questions; default: %(default)s"
    )
    parser.add_argument("--out", default=".", metavar="DIR", help="default: this folder")
    options = parser.parse_args(arguments)
    assignment = Assignment(
        joined_steps(options.steps), options.level, options.each, options.number
    )
    print(f"{assignment}.\nThe code is {assignment.code}")
    _write_beside_earlier(options.out, {assignment.file_name: assignment.to_file()})
    return 0


def mark(arguments: Sequence[str]) -> int:
    from ..classroom.homework.assignment import Assignment
    from ..classroom.homework.markbook import mark_class
    from ..classroom.homework.pile import read_folder
    from ..classroom.homework.ui.marks_report import NO_PROOF, report, report_files, summary

    parser = ArgumentParser(
        prog="ktane-lab mark",
        description="Mark the homework in a folder and its subfolders, and write a report and a CSV.",
        epilog=NO_PROOF,
    )
    parser.add_argument("folder", metavar="DIR", help="the files that the pupils handed in")
    parser.add_argument(
        "--code", help="the homework to mark; default: the one that most pupils did"
    )
    parser.add_argument("--out", metavar="DIR", help="default: the same folder")
    options = parser.parse_args(arguments)
    assignment = None if options.code is None else Assignment.from_code(options.code)
    book = mark_class(read_folder(options.folder), assignment)
    print(f"{book.assignment}, code {book.assignment.code}.\n{summary(book)}")
    for step, slip in book.commonest_slips():
        print(f"  {step}: {slip}")
    for file, said in book.notes:
        print(f"{file}: {said}")
    print(NO_PROOF)
    _write_beside_earlier(options.out or options.folder, report_files(book, report(book)))
    return 0


def _write_beside_earlier(out: str, files: Mapping[str, bytes]) -> None:
    """Number the files if their names hold something else, such as marks that were since edited."""
    folder = read_path("out", out)
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        ending = f"_{number}" if number > 1 else ""
        placed = {folder / name.replace(".", f"{ending}."): files[name] for name in files}
        if not any(_holds_another(path, content) for path, content in placed.items()):
            break
    for path, content in placed.items():
        if not path.exists():
            write_whole("out", path, content)
        print(f"Saved as {path}")


def _holds_another(path: Path, content: bytes) -> bool:
    return path.exists() and not (path.is_file() and path.read_bytes() == content)
