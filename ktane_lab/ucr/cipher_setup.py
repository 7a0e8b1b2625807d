"""How the ciphers that take more than one look-up get their keys from the bomb and the screens."""

from .. import ciphers, parsing
from ..errors import InputError, MissingInput, required
from . import tables
from .module_keys import ModuleKeys
from .pigpen import UNREAD, glyphs_at, unread_places
from .reading import GLYPHS_IN, Reading

WORDS_PER_PARAGRAPH = 26
# The game's copy of the passage has one word misspelt.
GAME_PASSAGE = tuple("COCATENATE" if word == "CONCATENATE" else word for word in tables.PASSAGE)


def affine(x: int, alphabet: str) -> ciphers.Affine:
    """Row X of the manual's table. Counting positions from 1 is what the shift stands for."""
    x %= 13  # The printed table stops at 12; the game goes round again.
    if x == 6:
        raise InputError(
            "cipher_code",
            "the game never uses Affine when X mod 13 is 6; check the code, its column and Value X",
        )
    return ciphers.Affine(2 * x + 1, 2 * x, alphabet)


def myszkowski_word(number: int) -> str:
    return tables.MYSZKOWSKI_WORDS[number % len(tables.MYSZKOWSKI_WORDS)]


def myszkowski(keys: ModuleKeys) -> ciphers.Cipher:
    return ciphers.Myszkowski(myszkowski_word(sum(keys.bomb.serial_digits)), keys.alphabet)


def anagram_row(keys: ModuleKeys) -> int:
    on_top = required(keys.reading.pigpen_on_top, "pigpen_on_top", "Anagram Shuffler")
    digits_left = required(
        keys.reading.digits_left_of_word, "digits_left_of_word", "Anagram Shuffler"
    )
    return row_for_layout(on_top, digits_left)


def row_for_layout(pigpen_on_top: bool, digits_left: bool) -> int:
    return (1 if pigpen_on_top else 0) + (0 if digits_left else 2)


def anagram_word(row: int, column: int, swap: bool) -> str:
    words = tables.ANAGRAMS[row][column % 6].split()
    return "".join(words[::-1] if swap else words)


def anagram_choices(keys: ModuleKeys) -> list[tuple[int, int, bool]]:
    """The row, the column and whether to swap: for the base key, then the encryption key."""
    row, ring = anagram_row(keys), keys.ring("Anagram Shuffler")
    return [
        (row, ring.place("Green"), not keys.bomb.serial_vowels),
        (row, ring.place("Magenta"), keys.bomb.holders % 2 == 1),
    ]


def anagram_shuffler(keys: ModuleKeys) -> ciphers.Cipher:
    return ciphers.AnagramShuffler(*(anagram_word(*choice) for choice in anagram_choices(keys)))


def mobilis(alphabet: str, red_faces_cyan: bool) -> str:
    odd, even = alphabet[0::2], alphabet[1::2]
    return even + odd[::-1] if red_faces_cyan else odd + even[::-1]


def red_faces_cyan(keys: ModuleKeys) -> bool:
    return keys.ring("Alberti").step("Red", 3) == "Cyan"


def page_3_letters(reading: Reading, count: int, cipher: str) -> str:
    """The first `count` of page 3's Pigpen letters. A log's first two fill any gap in those."""
    read, logged = (
        (letters or "").ljust(count, UNREAD)[:count]
        for letters in (reading.pigpen12, reading.pigpen_first_two)
    )
    letters = "".join([b if a == UNREAD else a for a, b in zip(read, logged, strict=True)])
    if places := unread_places(letters):
        is_begun = reading.pigpen12 or UNREAD in (reading.pigpen_first_two or "")
        lack = f"missing {glyphs_at(places)}," if is_begun else "missing, and"
        raise MissingInput("pigpen12", f"{lack} needed for {cipher}", places=places)
    return letters


def key_d(reading: Reading) -> str:
    """Page 3's 12 Pigpen letters or, unless all were read, the square that a log gives for them."""
    if reading.square_d and UNREAD in (reading.pigpen12 or UNREAD):
        return reading.square_d
    return page_3_letters(reading, GLYPHS_IN["pigpen12"], "Four Square")


def passage_start(keys: ModuleKeys) -> int:
    """The running key's first word, counted from 0 through the whole passage."""
    letters = page_3_letters(keys.reading, 2, "Alberti")
    return (
        (keys.position(letters[0]) - 1) % 13 * WORDS_PER_PARAGRAPH + keys.position(letters[1]) - 1
    )


def running_key(start: int, rules: str) -> str:
    passage = GAME_PASSAGE if parsing.follows_game(rules) else tables.PASSAGE
    return "".join([passage[(start + word) % len(passage)] for word in range(18)])[:18]


def four_square(keys: ModuleKeys) -> ciphers.Cipher:
    corner = key_d(keys.reading)
    return ciphers.FourSquare(
        keys.key_b, keys.key_c, keys.alphabet, top_left=keys.key_a, bottom_right=corner
    )


def monoalphabetic(keys: ModuleKeys) -> ciphers.Cipher:
    word = required(keys.reading.word or keys.reading.word_letters, "word", "Monoalphabetic")
    return ciphers.Monoalphabetic(
        word, keys.alphabet, keys.ring("Monoalphabetic")["NE"] == "Yellow"
    )


def autokey(keys: ModuleKeys) -> ciphers.Cipher:
    word = required(keys.reading.word_search, "word_search", "Autokey")
    return ciphers.Autokey(tables.WORD_PARTNERS[word], keys.alphabet, tables.TABULA_RECTA)


def alberti(keys: ModuleKeys) -> ciphers.Cipher:
    key = running_key(passage_start(keys), keys.rules)
    return ciphers.Alberti(
        key, mobilis(keys.alphabet, red_faces_cyan(keys)), keys.bomb.serial_letters[0]
    )
