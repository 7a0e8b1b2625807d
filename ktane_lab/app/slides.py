"""`ktane-lab slides`: a deck for each cipher named."""

from argparse import ArgumentParser
from collections.abc import Sequence

from .writing import write_pages


def slides(arguments: Sequence[str]) -> int:
    from ..classroom.slides.ui.decks import DECKS, decks  # Opening the course need not load pandas.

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
    return write_pages(decks(" ".join(options.ciphers), options.game), options.out)
