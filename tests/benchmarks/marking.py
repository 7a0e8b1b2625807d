"""The time that `ktane-lab mark` takes over a made-up class, from starting Python to the report."""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from ktane_lab.classroom.homework.assignment import Assignment
from ktane_lab.classroom.homework.hand_in import HandIn, Reply

CLASSES = [
    (300, Assignment("Caesar, Affine, Vigenere, Columnar, Playfair")),
    (300, Assignment("Caesar, Affine, Autokey, Columnar, Playfair A", "easy")),
    (28, Assignment("Key A, Alphabet, Playfair A, Columnar, Figure", "hard")),
]


def made_up_class(folder, assignment, pupils):
    """Half of the questions are right at once, a quarter after a wrong reply, and a quarter wrong."""
    chance = Random(1)
    for number in range(pupils):
        name, replies = f"Pupil {number}", []
        for made in assignment.questions_for(name):
            right = made.question.written_answer
            wrong = right[:-1] + ("A" if right[-1] != "A" else "B")
            tries = chance.choice([[right], [right], [wrong, right], [wrong]])
            replies.append(list(map(Reply, tries)))
        hand_in = HandIn(assignment, name, replies)
        Path(folder, hand_in.file_name).write_bytes(hand_in.to_file())


def whole_classes():
    for pupils, assignment in CLASSES:
        with TemporaryDirectory() as folder:
            made_up_class(folder, assignment, pupils)
            before, start = os.times(), time.perf_counter()
            command = [sys.executable, "-m", "ktane_lab.cli", "mark", folder]
            said = subprocess.run(command, check=True, capture_output=True, text=True).stdout
            elapsed, after = time.perf_counter() - start, os.times()
        assert f"{pupils} pupils marked" in said
        used = sum(after[2:4]) - sum(before[2:4])
        print(
            f"{pupils} pupils, {assignment}: {used:.1f} s of processor time, {elapsed:.1f} s elapsed",
            flush=True,
        )
