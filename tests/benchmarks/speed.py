"""Ciphers and solves beside the last release, the time of an import, and how reading a log grows."""

import subprocess
import sys
import tracemalloc
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import timeit

import ktane_lab
import releases
from cases import UCR, puzzle
from ktane_lab import read_log, ucr
from made_up_logs import as_bytes, ucr_round
from peers import best_times, message

KEYS = {
    "Caesar": [3],
    "ROT13": [],
    "Atbash": [],
    "Affine": [5, 8],
    "Monoalphabetic": ["ZEBRAS"],
    "Columnar": ["GERMAN"],
    "Myszkowski": ["TOMATO"],
    "Scytale": [4],
    "RailFence": [4, 1],
    "Redefence": ["3142"],
    "AnagramShuffler": ["MASTER", "STREAM"],
    "Playfair": ["MONARCHY"],
    "FourSquare": ["MONARCHY", "KEYWORD"],
    "Vigenere": ["LEMON"],
    "Autokey": ["QUEENLY"],
    "Alberti": ["LEMON"],
}
PROSE = (
    "It was the best of times, it was the worst of times, it was the age of wisdom, it was the age "
    "of foolishness, it was the epoch of belief, it was the epoch of incredulity, it was the season "
    "of Light, it was the season of Darkness, it was the spring of hope."
)


def solve_and_import():
    puzzles = [puzzle(case) for case in UCR]
    for what, task in (
        ("ucr.solve", lambda: [ucr.solve(*one) for one in puzzles]),
        (
            "with Bomb, Reading and to_dict",
            lambda: [ucr.solve(*puzzle(case)).to_dict() for case in UCR],
        ),
    ):
        print(
            f"{what}: {median(timeit(task, number=1) for _ in range(7)) * 1000 / len(UCR):.2f} ms"
        )
    for statement in ("import ktane_lab", "from ktane_lab import Bomb, fac, ucr"):
        code = f"import time; t = time.perf_counter(); {statement}; print(time.perf_counter() - t)"
        times = [
            float(subprocess.check_output([sys.executable, "-E", "-c", code])) for _ in range(15)
        ]
        print(f"{statement}: {median(times) * 1000:.0f} ms")


def beside_the_release():
    """Processor time as a multiple of the release's. The aim is to stay linear, and under 2."""
    print(f"| Over its time in {releases.SECOND} | 18 letters | 100,000 | Tenfold text |")
    print("|---|---|---|---|")
    short, long = message(18), message(100_000)
    for name in KEYS:
        at_18 = over_the_release(partial(round_trip, name, short), 100, 15)
        at_100_000 = over_the_release(partial(round_trip, name, long), 1, 5)
        sized = [[round_trip(name, text, ktane_lab)] for text in (long, long * 10)]
        once, tenfold = best_times(sized, 1, 2)
        print(f"| {name} | {at_18:.2f} | {at_100_000:.2f} | {tenfold / once:.1f} |", flush=True)
    print()
    for what, task in {
        "A solve": solves,
        "A repair": repairs,
        "Cracking a Scytale": partial(cracking, "scytale", "Scytale"),
        "Cracking a rail fence": partial(cracking, "rail fence", "RailFence"),
        "Cracking a Columnar": partial(cracking, "columnar", "Columnar"),
    }.items():
        print(f"{what}: {over_the_release(task, 1, 5):.2f}", flush=True)


def over_the_release(task_for, calls, rounds):
    packages = ktane_lab, releases.package(releases.SECOND)
    ours, released = best_times([[task_for(package)] for package in packages], calls, rounds)
    return ours / released


def round_trip(name, text, package):
    kind, key = getattr(package.ciphers, name), KEYS[name]
    return lambda: kind(*key).decrypt(kind(*key).encrypt(text))


def game_cases(package):
    return [(package.Bomb(**case["bomb"]), package.ucr.Reading(**case["module"])) for case in UCR]


def solves(package):
    return partial(each, package.ucr.solve, game_cases(package))


def repairs(package):
    misread = [
        (bomb, replace(reading, ciphertext="Q" + reading.ciphertext[1:]))
        for bomb, reading in game_cases(package)[:10]
    ]
    return partial(each, package.ucr.repair, misread)


def cracking(kind, name, package):
    secret = getattr(package.ciphers, name)(*KEYS[name]).encrypt(PROSE)
    return partial(import_module(f"{package.__name__}.breaking").crack, secret, kind)


def each(function, puzzles):
    for bomb, reading in puzzles:
        function(bomb, reading)


def logs():
    noise = as_bytes(
        [f"[Some Other Module #{n % 40}] A line of working, number {n:06}" for n in range(17_000)],
        "\r\n",
    )
    with TemporaryDirectory() as folder:
        path = Path(folder, "output_log.txt")
        for megabytes in (2, 20, 200):
            with path.open("wb") as file:
                for case in UCR[:2]:
                    file.write(as_bytes(ucr_round(case), "\r\n"))
                    file.writelines([noise] * (megabytes // 2))
            seconds = timeit(lambda: read_log(path), number=1)
            tracemalloc.start()
            assert len(read_log(path)) == 2
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            print(
                f"{path.stat().st_size / 2**20:.0f} MB: {seconds:.2f} s, peak {peak / 1024:.0f} KB"
            )
