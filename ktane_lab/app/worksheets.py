"""`ktane-lab worksheets`: printable sheets for a class, and their key."""

from argparse import SUPPRESS, ArgumentParser
from collections.abc import Sequence

from ..errors import InputError, quoted
from ..files import opened
from .steps import joined_steps
from .writing import write_pages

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


def _parser() -> ArgumentParser:
    from ..exercises.drills import DRILLS, steps_at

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
        worksheets,  # Brings in pandas, which other commands need not.
    )

    options = _parser().parse_args(arguments)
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
    return write_pages(pages, options.out)
