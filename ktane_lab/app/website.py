"""The command that writes the course as a website."""

from argparse import ArgumentParser
from collections.abc import Sequence

from ..files import read_path


def site(arguments: Sequence[str]) -> int:
    parser = ArgumentParser(
        prog="ktane-lab site",
        description="Write the course as a website that runs in a browser, with nothing to install. "
        "Any web host can serve it.",
        epilog="It needs Node.js and npm and, the first time, the network.",
    )
    parser.add_argument(
        "--out",
        required=True,
        metavar="DIR",
        help="a new or empty folder, or that of an earlier build",
    )
    parser.add_argument(
        "--ciphers-only",
        action="store_true",
        help='only "Just the ciphers" and the teacher\'s pages, with no word of the game',
    )
    options = parser.parse_args(arguments)
    out = read_path("out", options.out)

    from ..site.building import build_site  # It is slow to load.

    print("Building the site. The first time, this can take a few minutes.", flush=True)
    build_site(out, options.ciphers_only)
    print(f"The site is in {out}. Upload all that is in that folder to a web host.")
    print("To try it first, run this command, and open http://localhost:8000 in your browser:")
    print(f'  python -m http.server --bind localhost --directory "{out}"')
    return 0
