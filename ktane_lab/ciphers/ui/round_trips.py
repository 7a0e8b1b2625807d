"""Try a cipher on awkward texts, to see whether decrypting always undoes encrypting."""

from itertools import product, zip_longest

from ...errors import InputError, check_kind, quoted
from ...ui.markup import View, callout, stack
from ...ui.tables import Marks, letter_rows
from .. import ALPHABET, Cipher

_EVERY_LETTER = "THEQUICKBROWNFOXJUMPSOVERTHELAZYDOG"
_LETTERS_SHOWN = 26


def _awkward_texts() -> list[str]:
    """Give the texts to try, shortest first."""
    long = _EVERY_LETTER * 30
    texts = [long[:length] for length in (*range(61), 1000, 1001)]
    texts += [letter * times for letter in ALPHABET for times in (1, 3, 4)]
    texts += [first + second for first, second in product(ALPHABET, repeat=2)]
    texts += ["BOOKKEEPER", "MISSISSIPPI"]
    return sorted(dict.fromkeys(texts), key=len)


def _named(text: str) -> str:
    if not text:
        return "the empty text"
    return text if len(text) <= _LETTERS_SHOWN else f"{text[:12]}… ({len(text):,} letters)"


def _difference(text: str, encrypted: str, back: str) -> tuple[str, View]:
    """Say where `back` first differs from `text`, and light that place in a table."""
    place = next(at for at, (sent, got) in enumerate(zip_longest(text, back)) if sent != got)
    sent, got = text[place : place + 1] or "nothing", back[place : place + 1] or "nothing"
    sentence = f"At place {place + 1:,}, {sent} went in and {got} came back."
    start = place - place % _LETTERS_SHOWN
    shown = slice(start, start + _LETTERS_SHOWN)
    width = max(len(row[shown]) for row in (text, encrypted, back))
    rows = {"text": text, "encrypted": encrypted, "decrypted": back}
    marks: Marks = {(0, place - start): "found", (2, place - start): "taken"}
    caption = f"Counting on from place {start:,}" if start else ""
    padded = {name: row[shown].ljust(width) for name, row in rows.items()}
    return sentence, letter_rows(padded, caption, marks)


def _failure(cipher: Cipher, text: str) -> View | None:
    """Show what goes wrong with this text, if anything does."""
    opening = f"The shortest failure found is {_named(text)}. "
    doing = "Encrypting it"
    try:
        encrypted = cipher.encrypt(text)
        doing = f"It encrypts to {quoted(encrypted)}, but decrypting that"
        back = cipher.decrypt(encrypted)
    except InputError as error:
        return callout(opening, f"{doing} failed: {error.cause}", tone="bad")
    if back == text:
        return None
    sentence, letters = _difference(text, encrypted, back)
    return stack(callout(opening, sentence, tone="bad"), letters)


def round_trip(cipher: Cipher) -> View:
    """Encrypt and decrypt awkward texts, and show the shortest that does not come back unchanged."""
    check_kind("cipher", cipher, Cipher, "a cipher, such as from_functions(encrypt, decrypt)")
    texts = _awkward_texts()
    for text in texts:
        if failure := _failure(cipher, text):
            return failure
    return callout(
        f"All {len(texts)} texts came back unchanged: the empty text, every letter, every pair, "
        f"repeated letters, and odd and even lengths up to {len(texts[-1]):,}.",
        tone="good",
    )
