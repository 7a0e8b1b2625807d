"""Two ciphers drawn: a Scytale's strip on its rod, and Affine's strides along the alphabet."""

from itertools import pairwise

from ...errors import InputError, check_kind
from ...ui.drawing import Drawing, svg_box, svg_disc, svg_text
from ...ui.style import BLUE, GREY, INK, PALE_AMBER, PALE_BLUE
from .. import Affine, Scytale

MAX_LETTERS = 24

_WOOD, _WOOD_END = "#a9784a", "#cfa573"
_CELL, _WRAP, _TOP = 30, 44, 76  # a letter's width, a wrap's height, and where the wraps begin
_IN_VIEW = 3  # letters on the near side of each wrap
_ROD_X, _FLAT_X = 50, 290


def _letters(wrap: str, x: float, y: float) -> str:
    """Lay out one wrap. Its first letter is boxed, because the message starts with those."""
    first = (
        f'<rect x="{x + 2}" y="{y - 13}" width="{_CELL - 4}" height="26" rx="4" '
        f'fill="{PALE_BLUE}" stroke="{BLUE}" stroke-width="2"/>'
    )
    return first + "".join(
        svg_text(x + (at + 0.5) * _CELL, y, letter, 19) for at, letter in enumerate(wrap)
    )


def _flat(wrap: str, x: float, y: float) -> str:
    paper = svg_box(x, y - 17, len(wrap) * _CELL - 1, 34, PALE_AMBER, 0)
    return paper + _letters(wrap, x, y)


def _wound(wraps: list[str]) -> str:
    width = _IN_VIEW * _CELL + 16
    body = svg_box(_ROD_X, _TOP - 26, width, len(wraps) * _WRAP + 62, _WOOD, 12)
    body += (
        f'<ellipse cx="{_ROD_X + width / 2}" cy="{_TOP - 20}" rx="{width / 2}" ry="11" '
        f'fill="{_WOOD_END}" stroke="{_WOOD}"/>'
    )
    for at, wrap in enumerate(wraps):
        curve = f"M-2 0q{width / 2} 12 {width + 4} 0v{_WRAP - 3}q{-width / 2} 12 {-width - 4} 0z"
        body += (
            f'<g transform="translate({_ROD_X} {_TOP + at * _WRAP - 6}) skewY(7)">'
            f'<path d="{curve}" fill="{PALE_AMBER}" stroke="{INK}" stroke-width="0.7"/>'
            f"{_letters(wrap[:_IN_VIEW], 8, 25)}</g>"
        )
    return body


def rod(cipher: Scytale, plaintext: str) -> Drawing:
    """Draw a message written down an upright rod, and the strip that comes off it."""
    check_kind("cipher", cipher, Scytale, "a Scytale, such as ciphers.Scytale(3)")
    working = cipher.explain(plaintext, encrypt=True)
    if not 0 < len(working.text) <= MAX_LETTERS:
        raise InputError(
            "plaintext", f"the rod holds 1 to {MAX_LETTERS} letters, not {len(working.text):,}"
        )
    wraps = ["".join(row) for row in working.grids[0].rows if any(row)]
    width = max(_FLAT_X + len(wraps[0]) * _CELL + 90, len(working.text) * _CELL + 60, 500)
    bottom = _TOP + len(wraps) * _WRAP + 66
    body = svg_text(_ROD_X + 53, 22, "1. Write downwards", 14) + _wound(wraps)
    body += svg_text(_FLAT_X + 60, 22, "2. Each wrap, laid flat", 14)
    body += svg_text(width / 2, bottom, "3. The unwound strip is the ciphertext", 14)
    x = (width - len(working.text) * _CELL) / 2
    for number, wrap in enumerate(wraps, 1):
        y = _TOP + number * _WRAP - 18
        body += svg_text(_FLAT_X - 66, y, f"wrap {number} →", 14, GREY) + _flat(wrap, _FLAT_X, y)
        body += _flat(wrap, x, bottom + 36)
        body += svg_text(x + len(wrap) * _CELL / 2, bottom + 66, number, 13, GREY)
        x += len(wrap) * _CELL
    alt = (
        f"{working.text} written down a rod, on a strip whose wraps read {', '.join(wraps)}. "
        f"Unwound, the strip reads {working.result}"
    )
    return Drawing(width, bottom + 84, body, alt)


_LETTERS_SHOWN = 4


def _x(place: int) -> int:
    return 76 + 25 * place


def strides(cipher: Affine) -> Drawing:
    """Draw where an Affine cipher sends its first four letters, with places counted from 0."""
    check_kind("cipher", cipher, Affine, "an Affine cipher, such as ciphers.Affine(5, 8)")
    plain, secret = (row[:_LETTERS_SHOWN] for row in cipher.rows())
    landings = [cipher.alphabet.index(letter) for letter in secret]
    body = (
        svg_text(32, 72, "cipher", 12)
        + svg_text(32, 96, "number", 12)
        + svg_text(32, 122, "plain", 12)
    )
    for start, end in pairwise(landings):
        middle = (_x(start) + _x(end)) / 2
        arc = f"M{_x(start)} 58Q{middle} 10 {_x(end)} 58"
        body += f'<path d="{arc}" fill="none" stroke="{BLUE}" stroke-width="2"/>'
        body += svg_text(middle, 22, f"{cipher.multiplier:+}", 14, BLUE)
    for place, letter in zip(landings, plain, strict=True):
        body += svg_disc(_x(place), 72, 12, PALE_BLUE, BLUE, 2) + svg_text(
            _x(place), 122, letter, 17, BLUE
        )
    for place, letter in enumerate(cipher.alphabet):
        body += svg_text(_x(place), 72, letter, 17) + svg_text(_x(place), 96, place, 12, GREY)
    sent = ", ".join(f"{a} to {b}" for a, b in zip(plain, secret, strict=True))
    return Drawing(724, 142, body, f"Strides of {cipher.multiplier} along the alphabet send {sent}")
