"""The words that some readers must never meet."""

import html
import re

GAME_WORDS = re.compile(
    r"\b(modules?|bombs?|edgework|defus\w+|manuals?|games?|players?|missions?|strikes?|disarm\w*"
    r"|modified alphabet|serial number|extra screen|nixies?|Value [AX]|Unfair|Forget Any"
    r"|Keep Talking|(?-i:UCR|FAC))\b",
    re.IGNORECASE,
)
INSTALLED_WORDS = re.compile(
    r"\b(folders?|terminals?|Binder|Jupyter\w*|notebooks?|kernels?|my-work|Run All|ktane-lab \w+"
    r"|(its|file's|the file) path|path of the)\b",
    re.IGNORECASE,
)


def words_of(markup, with_the_game=False):
    """Give the text and its descriptions, less what is marked as the game's unless that is wanted."""
    markup = re.sub(r"(?s)<style.*?</style>", "", markup)
    if not with_the_game:
        markup = re.sub(r'(?s)<(\w+)[^>]*class="[^"]*kl-game.*?</\1>', "", markup)
    described = re.findall(r' (?:alt|title|aria-label)="([^"]*)"', markup)
    return html.unescape(" ".join([re.sub("<[^>]*>", " ", markup), *described]))
