"""The one black-and-white style of all that is printed, for A4 and Letter."""

import re
from collections.abc import Iterable
from html import escape, unescape

from .markup import View

_PRINT_STYLE = """
body { font: 12px/1.4 sans-serif; margin: auto }
* { color: black !important; background: none !important; border-color: black !important;
    text-shadow: none !important }
div { overflow: visible !important }
img { filter: grayscale(1) contrast(2) }
article + article { break-before: page }
section { break-inside: avoid; margin-bottom: 14px }
h1 { font-size: 18px; border-bottom: 2px solid }
"""
# For pages that are only read, whose cells need no room for a pencil.
_TIGHT = """
body { font-size: 11px; line-height: 1.25 }
tr { height: auto !important }
td, th { padding-top: 1px !important; padding-bottom: 1px !important }
"""


def printable(
    title: str, articles: Iterable[View], margin_mm: int = 14, tight: bool = False
) -> str:
    """Write a whole HTML file, in which each article starts a new sheet of paper.

    Every cell's style is repeated thousands of times, so each is written once.
    """
    styles: dict[str, int] = {}

    def numbered(found: re.Match[str]) -> str:
        return f' data-s="{styles.setdefault(found[1], len(styles))}"'

    body = "".join(re.sub(r' style="([^"]*)"', numbered, article.html) for article in articles)
    rules = "".join(f'[data-s="{n}"] {{ {unescape(style)} }}\n' for style, n in styles.items())
    # A4 is 210 mm wide, and Letter is wider.
    paper = f"@page {{ margin: {margin_mm}mm }} body {{ max-width: {208 - 2 * margin_mm}mm }}"
    style = paper + _PRINT_STYLE + (_TIGHT if tight else "") + rules
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><style>{style}</style>'
    return f'<!doctype html>\n<html lang="en"><head>{head}</head><body>{body}</body></html>\n'
