"""Each cipher beside pycipher's and secretpy's, building the key every time."""

import random
from time import process_time
from timeit import Timer

import pycipher
import secretpy

from ktane_lab import ciphers

WITHOUT_J = ciphers.ALPHABET.replace("J", "")
JOINED = secretpy.alphabets.ENGLISH_SQUARE_IJ


def filled(keyword, alphabet):
    """pycipher takes only a finished square or row, so building its key is left to the caller."""
    return "".join(dict.fromkeys(keyword + alphabet))


# Ours; pycipher's; secretpy's class with its key. pycipher's Four Square crashes.
RIVALS = {
    "Caesar": (lambda: ciphers.Caesar(3), lambda: pycipher.Caesar(3), (secretpy.Caesar, 3)),
    "ROT13": (ciphers.ROT13, pycipher.Rot13, (secretpy.Rot13, None)),
    "Atbash": (ciphers.Atbash, pycipher.Atbash, (secretpy.Atbash, None)),
    "Affine": (
        lambda: ciphers.Affine(5, 8),
        lambda: pycipher.Affine(5, 8),
        (secretpy.Affine, (5, 8)),
    ),
    "Monoalphabetic": (
        lambda: ciphers.Monoalphabetic("ZEBRAS"),
        lambda: pycipher.SimpleSubstitution(filled("ZEBRAS", ciphers.ALPHABET)),
        (secretpy.Keyword, "zebras"),
    ),
    "Columnar": (
        lambda: ciphers.Columnar("GERMAN"),
        lambda: pycipher.ColTrans("GERMAN"),
        (secretpy.ColumnarTransposition, "german"),
    ),
    "Myszkowski": (
        lambda: ciphers.Myszkowski("TOMATO"),
        None,
        (secretpy.MyszkowskiTransposition, "tomato"),
    ),
    "Scytale": (lambda: ciphers.Scytale(4), None, (secretpy.Scytale, 4)),
    "Redefence, as rail fence": (
        lambda: ciphers.Redefence("1234"),
        lambda: pycipher.Railfence(4),
        (secretpy.Zigzag, 4),
    ),
    "Playfair": (
        lambda: ciphers.Playfair("MONARCHY"),
        lambda: pycipher.Playfair(filled("MONARCHY", WITHOUT_J)),
        (secretpy.Playfair, "monarchy", JOINED),
    ),
    "Four Square": (
        lambda: ciphers.FourSquare("MONARCHY", "KEYWORD"),
        None,
        (secretpy.FourSquare, ("monarchy", "keyword"), JOINED),
    ),
    "Autokey": (
        lambda: ciphers.Autokey("QUEENLY"),
        lambda: pycipher.Autokey("QUEENLY"),
        (secretpy.Autokey, "queenly"),
    ),
}


def message(length):
    """No J and no doubled pair, on which the three libraries' conventions differ."""
    chance = random.Random(length)
    return "".join(
        "".join(chance.sample(WITHOUT_J.replace("X", ""), 2)) for _ in range(length // 2)
    )


def contestants(name, plain):
    """For each library, a function that encrypts and one that decrypts; all must agree."""
    ours, theirs, (kind, *key) = RIVALS[name]
    secret, lower = ours().encrypt(plain), plain.lower()
    hidden = secret.lower()
    found = [(lambda: ours().encrypt(plain), lambda: ours().decrypt(secret))]
    found.append((lambda: kind().encrypt(lower, *key), lambda: kind().decrypt(hidden, *key)))
    if theirs:
        found.append((lambda: theirs().encipher(plain), lambda: theirs().decipher(secret)))
    for encrypt, decrypt in found:
        assert (encrypt().upper(), decrypt().upper()) == (secret, plain), name
    return found


def best_times(entries, calls, rounds):
    """The least processor time of each, the rounds interleaved so that a busy moment hits all alike."""
    times = [
        [sum(Timer(way, timer=process_time).timeit(calls) for way in ways) for ways in entries]
        for _ in range(rounds)
    ]
    return [min(column) / calls for column in zip(*times, strict=True)]


def ratio(name, text, calls, rounds):
    mine, *others = best_times(contestants(name, text), calls, rounds)
    return min(others) / mine


def ciphers_against_peers():
    print("| Cipher | 18 letters | 100,000 letters |")
    print("|---|---|---|")
    short, long = message(18), message(100_000)
    for name in RIVALS:
        print(f"| {name} | {ratio(name, short, 100, 40):.2f} | {ratio(name, long, 1, 3):.2f} |")
