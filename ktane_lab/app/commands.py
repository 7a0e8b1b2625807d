"""The teacher's commands. Each imports what it needs itself, so that opening the course loads none."""

import re
from argparse import SUPPRESS, ArgumentParser
from collections.abc import Sequence

from ..errors import InputError, quoted
from ..files import opened, write_beside_earlier

MAX_LIST_BYTES = 2**20
USUAL_CLASS = 24


def _read_list(field: str, path: str | None) -> str:
    if path is None:
        return ""
    with opened(field, path, MAX_LIST_BYTES) as file:
        try:
            text = file.read().decode("utf-8-sig")
        except UnicodeDecodeError as error:
            cause = f"{quoted(path)} is not UTF-8 text; save it as UTF-8 text or as CSV UTF-8"
            raise InputError(field, cause) from error
    if not text.strip():
        raise InputError(field, f"{quoted(path)} is empty")
    return text


def _worksheets_parser() -> ArgumentParser:
    from ..catalogue.steps import DRILLS, steps_at

    parser = ArgumentParser(
        prog="ktane-lab worksheets", description="Write printable worksheets and their answer key."
    )
    add = parser.add_argument
    add(
        "--steps",
        nargs="+",
        default=["Pigpen, Caesar, Columnar"],
        help=f"at the textbook level, any of: {', '.join(steps_at('textbook'))}. "
        f"At the others, any of: {', '.join(DRILLS)}",
    )
    add(
        "--difficulty",
        help="textbook, which has no rule of the game, or easy, medium or hard. "
        "The default is easy, or textbook if you give a step to break, --ask, --sentences or --keys",
    )
    add("--pupils", help=f"default: one for each name, or else {USUAL_CLASS}")
    add("--seed", default=1, help="the same seed gives the same sheets; default: %(default)s")
    add("--ask", help="undo (the default), encrypt, or both for one question of each kind")
    add("--sentences", metavar="FILE", help="your own messages, one on each line")
    add(
        "--keys",
        nargs="+",
        action="extend",
        metavar="STEP=KEY",
        help='such as Caesar=3 "Affine=5,8"',
    )
    add("--title", default="", help="printed at the top of each sheet")
    add("--names", metavar="FILE", help="the pupils' names, one on each line")
    add("--working", action="store_true", help="also write every answer with its working")
    add("--out", default="worksheets", metavar="DIR", help="default: %(default)s")
    # Without this, --sentences would make the short form of --seed ambiguous.
    add("--se", dest="seed", default=SUPPRESS, help=SUPPRESS)
    return parser


def worksheets_command(arguments: Sequence[str]) -> int:
    from ..classroom.worksheets.ui.pages import (
        worksheets,
    )

    options = _worksheets_parser().parse_args(arguments)
    steps = joined_steps(options.steps)
    own = options.ask or options.sentences or options.keys or "break" in steps.lower()
    pages = worksheets(
        steps,
        options.difficulty or ("textbook" if own else "easy"),
        options.pupils or (1 if options.names else USUAL_CLASS),
        options.seed,
        ask=options.ask or "undo",
        sentences=_read_list("sentences", options.sentences),
        keys=options.keys or "",
        title=options.title,
        names=_read_list("names", options.names),
        working=options.working,
    )
    print(*write_beside_earlier(options.out, pages), sep="\n")
    return 0


def homework(arguments: Sequence[str]) -> int:
    from ..catalogue.steps import LEVELS, steps_at
    from ..classroom.homework.assignment import (
        Assignment,
    )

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
    for path in write_beside_earlier(options.out, {assignment.file_name: assignment.to_file()}):
        print(f"Saved as {path}")
    return 0


def mark(arguments: Sequence[str]) -> int:
    from ..classroom.homework.assignment import Assignment
    from ..classroom.homework.handed_in_files import read_folder
    from ..classroom.homework.markbook import mark_class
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
    for path in write_beside_earlier(
        options.out or options.folder, report_files(book, report(book))
    ):
        print(f"Saved as {path}")
    return 0


def slides(arguments: Sequence[str]) -> int:
    from ..catalogue.lessons import DECKS
    from ..classroom.slides.ui.decks import decks

    parser = ArgumentParser(
        prog="ktane-lab slides",
        description="Write each cipher's lesson as slides, in one HTML file that needs no network.",
    )
    parser.add_argument(
        "ciphers", nargs="+", metavar="CIPHER", help=f"all, or any of: {', '.join(DECKS)}"
    )
    parser.add_argument("--game", action="store_true", help='add the section "On the module"')
    parser.add_argument("--out", default="slides", metavar="DIR", help="default: %(default)s")
    options = parser.parse_intermixed_args(arguments)
    print(
        *write_beside_earlier(options.out, decks(" ".join(options.ciphers), options.game)), sep="\n"
    )
    return 0


def joined_steps(words: Sequence[str]) -> str:
    """Put commas between the steps. Without quotes, a shell splits "Break Caesar" in two.

    >>> joined_steps(["Caesar", "break", "Caesar"])
    'Caesar,break Caesar'
    """
    return re.sub(r"(?i)\b(break|breaking),", r"\1 ", ",".join(words))


def sheets_command(arguments: Sequence[str]) -> int:
    from ..solvers.ui.sheet_maker import sheets

    parser = ArgumentParser(
        prog="ktane-lab sheets",
        description="Write the sheets for a live bomb: one HTML file to print for each module.",
    )
    parser.add_argument(
        "--rule-seed", default=1, metavar="N", help="for Forget Any Color; default: %(default)s"
    )
    parser.add_argument("--out", default="sheets", metavar="DIR", help="default: %(default)s")
    options = parser.parse_args(arguments)
    print(*write_beside_earlier(options.out, sheets(options.rule_seed)), sep="\n")
    return 0
