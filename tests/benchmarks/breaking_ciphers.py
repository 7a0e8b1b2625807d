"""Code-breaking, beside subbreaker, on English that the model was not built from."""

import os
import random
import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from statistics import fmean
from time import process_time

from ktane_lab import breaking, ciphers
from ktane_lab.ciphers import ALPHABET

# Quotations from novels and plays, from Debian's package fortunes-min. KTANE_PROSE names any other.
PROSE = Path(os.environ.get("KTANE_PROSE", "/usr/share/games/fortunes/literature"))


def slices(length, count):
    prose = re.sub(r"(?ms)^\s+--.*?^%", "", PROSE.read_text("utf-8"))  # Without the attributions.
    letters, chance = ciphers.letters_only(prose), random.Random(length)
    starts = [chance.randrange(len(letters) - length) for _ in range(count)]
    return [(letters[at : at + length], random.Random(at)) for at in starts]


def timed(function, *arguments, **options):
    start = process_time()
    return function(*arguments, **options), process_time() - start


def share_right(found, plain):
    return fmean(a == b for a, b in zip(found, plain, strict=True))


def keyword(chance):
    return "".join(chance.choices(ALPHABET, k=chance.randint(2, 15)))


MAKERS = {
    "caesar": lambda c: ciphers.Caesar(c.randint(1, 25)),
    "affine": lambda c: ciphers.Affine(
        c.choice([3, 5, 7, 9, 11, 15, 17, 19, 21, 23, 25]), c.randrange(26)
    ),
    "substitution": lambda c: ciphers.Monoalphabetic("".join(c.sample(ALPHABET, 26))),
    "vigenere": lambda c: ciphers.Vigenere(keyword(c)),
    "autokey": lambda c: ciphers.Autokey(keyword(c)),
    "columnar": lambda c: ciphers.Columnar(c.sample(range(1, (n := c.randint(3, 9)) + 1), n)),
    "rail fence": lambda c: ciphers.RailFence(n := c.randint(2, 10), c.randrange(2 * n - 2)),
    "scytale": lambda c: ciphers.Scytale(c.randint(2, 20)),
}


def substitutions(length, count=100, peer=True):
    from subbreaker.breaker import Breaker

    with (files("subbreaker") / "quadgram/EN.json").open() as quadgrams:
        breaker = Breaker(quadgrams)
    random.seed(length)  # subbreaker draws from the shared generator.
    ours, theirs = [], []
    for plain, chance in slices(length, count):
        text = MAKERS["substitution"](chance).encrypt(plain)
        found, seconds = timed(breaking.crack, text, "substitution")
        ours.append((share_right(found[0].plaintext, plain), seconds))
        if peer:
            result, seconds = timed(breaker.break_cipher, text, max_rounds=200)
            theirs.append((share_right(result.plaintext.upper(), plain), seconds))
    for name, results in (("ours", ours), ("subbreaker", theirs))[: 1 + peer]:
        right, seconds = map(fmean, zip(*results, strict=True))
        print(
            f"Substitution, {length} letters, {name}: {right:.1%} of letters, {seconds:.2f} s",
            flush=True,
        )


def kind_unknown(length=200, count=104):
    solved, exact, times = [], [], []
    for number, (plain, chance) in enumerate(slices(length, count)):
        kind = list(MAKERS)[number % len(MAKERS)]
        found, seconds = timed(breaking.crack, MAKERS[kind](chance).encrypt(plain))
        solved.append(share_right(found[0].plaintext, plain) >= 0.98)
        exact.append(found[0].plaintext == plain)
        times.append(seconds)
        if not solved[-1]:
            print(f"  missed: {kind}, {found[0].plaintext[:50]}")
    print(
        f"Kind unknown, {length} letters: {fmean(solved):.1%} with 98% of letters right, "
        f"{fmean(exact):.1%} exact; mean {fmean(times):.1f} s, slowest {max(times):.1f} s"
    )


def short_caesars(count=100):
    found = [
        breaking.crack(MAKERS["caesar"](chance).encrypt(plain))[0].plaintext == plain
        for plain, chance in slices(10, count)
    ]
    print(f"Caesar, 10 letters, kind unknown: {fmean(found):.0%}")


_FIRST_USE = """
import resource, time, ipykernel.kernelapp
from ktane_lab.views import bench
start = time.process_time()
from ktane_lab import breaking
breaking.crack("WKHGLHLVFDVW", "caesar")
print(f"The model is ready in {time.process_time() - start:.1f} s")
breaking.crack("WKHGLHLVFDVW" * 17)[0].spaced
print(f"Peak memory, with the bench loaded: {resource.getrusage(0).ru_maxrss / 1024:.0f} MB")
"""


def breaking_ciphers():
    subprocess.run([sys.executable, "-c", _FIRST_USE], check=True)
    breaking.crack("A", "caesar")
    for length in (50, 100, 200):
        substitutions(length)
    kind_unknown()
    short_caesars()
