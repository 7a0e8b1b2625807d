"""The drawing of a Scytale's rod."""

from xml.etree import ElementTree

import pytest

from ktane_lab import ciphers
from ktane_lab.errors import InputError
from ktane_lab.views import rod


def letters_drawn(drawing):
    texts = ElementTree.fromstring(drawing.svg).findall("{*}text")
    placed = sorted((int(text.get("y")), int(text.get("x")), text.text) for text in texts)
    return "".join(words for _, _, words in placed if words.isupper())


@pytest.mark.parametrize(
    ("height", "plaintext", "wraps"),
    [(3, "abc def g", ["ADG", "BE", "CF"]), (5, "AB", ["A", "B"]), (1, "ABCD", ["ABCD"])],
)
def test_the_wraps_and_then_the_strip_spell_the_ciphertext(height, plaintext, wraps):
    drawing = rod(ciphers.Scytale(height), plaintext)
    assert letters_drawn(drawing) == "".join(wraps) * 2
    assert f"wraps read {', '.join(wraps)}." in drawing.html


@pytest.mark.parametrize(
    ("cipher", "plaintext", "cause"),
    [
        (ciphers.Scytale(3), " ", "1 to 24 letters, not 0"),
        (ciphers.Scytale(3), "A" * 25, "1 to 24 letters, not 25"),
        (ciphers.Redefence("21"), "ABC", "a Scytale"),
    ],
)
def test_what_cannot_be_drawn_is_refused(cipher, plaintext, cause):
    with pytest.raises(InputError, match=cause):
        rod(cipher, plaintext)
