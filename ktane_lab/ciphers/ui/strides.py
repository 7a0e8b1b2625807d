"""The Affine cipher, drawn as equal strides along the alphabet."""

from itertools import pairwise

from ...errors import check_kind
from ...ucr.ui.face import Drawing, _disc, _text
from ...ui.style import BLUE, GREY, PALE_BLUE
from .. import Affine

_LETTERS_SHOWN = 4


def _x(place: int) -> int:
    return 76 + 25 * place


def strides(cipher: Affine) -> Drawing:
    """Draw where an Affine cipher sends its first four letters, with places counted from 0."""
    check_kind("cipher", cipher, Affine, "an Affine cipher, such as ciphers.Affine(5, 8)")
    plain, secret = (row[:_LETTERS_SHOWN] for row in cipher.rows())
    landings = [cipher.alphabet.index(letter) for letter in secret]
    body = _text(32, 72, "cipher", 12) + _text(32, 96, "number", 12) + _text(32, 122, "plain", 12)
    for start, end in pairwise(landings):
        middle = (_x(start) + _x(end)) / 2
        arc = f"M{_x(start)} 58Q{middle} 10 {_x(end)} 58"
        body += f'<path d="{arc}" fill="none" stroke="{BLUE}" stroke-width="2"/>'
        body += _text(middle, 22, f"{cipher.multiplier:+}", 14, BLUE)
    for place, letter in zip(landings, plain, strict=True):
        body += _disc(_x(place), 72, 12, PALE_BLUE, BLUE, 2) + _text(
            _x(place), 122, letter, 17, BLUE
        )
    for place, letter in enumerate(cipher.alphabet):
        body += _text(_x(place), 72, letter, 17) + _text(_x(place), 96, place, 12, GREY)
    sent = ", ".join(f"{a} to {b}" for a, b in zip(plain, secret, strict=True))
    return Drawing(724, 142, body, f"Strides of {cipher.multiplier} along the alphabet send {sent}")
