"""How much later a page opens with a long record than with none."""

import os
import subprocess
import sys
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from ktane_lab.ciphers import ALPHABET
from ktane_lab.coach.missions import MISSIONS
from ktane_lab.mistakes.slip_ids import id_of
from ktane_lab.my_work.folder import OVERRIDE
from ktane_lab.my_work.record import FILE_NAME, Answer, Record, timestamp, utc_now
from ktane_lab.practice import DRILLS, drill

ENTRIES, ROUNDS, ALLOWED = 50_000, 5, 0.3
PAGES = ("00-start-here.ipynb", "ucr/05-pigpen.ipynb", "coach/03-what-next.ipynb")

# A process of its own, as each page has a new kernel. Imports take the same time with any record.
_OPEN = """
import gc, sys, time
import panels, practising
from ktane_lab.views import *
notebook = panels.saved(sys.argv[1])
notebook.cells = [c for c in notebook.cells if "saved-output" not in c.metadata.get("tags", ())]
gc.collect()  # No page imports every view, so none owes the collection that this has run up.
start = time.perf_counter(), time.process_time()
for panel in panels.panels_of(sys.argv[1]):
    panel._repr_mimebundle_()
    if "what-next" in sys.argv[1]:  # It opens once the browser has named the path.
        practising.opened(path="ucr", panel=panel)
print(time.perf_counter() - start[0], time.process_time() - start[1])
"""


def write_long_record(path):
    """Two years of drills, flashcards, guided lines, half-done sheets and missions."""
    chance, record, start = Random(0), Record(path), utc_now() - timedelta(days=730)
    questions = {step: drill(step, 1).question for step in DRILLS}
    slips = {
        step: list(map(id_of, question.pitfalls())) or [""] for step, question in questions.items()
    }
    kinds = {"drill": 35, "flashcard": 25, "line": 20, "unfinished": 18, "mission": 2}
    for n, kind in enumerate(chance.choices(list(kinds), list(kinds.values()), k=ENTRIES)):
        step, right = chance.choice(DRILLS), chance.random() < 0.8
        question, slip = questions[step], "" if right else chance.choice(slips[step])
        if kind == "unfinished":
            entries = {step: [question.written_answer, "checked"]}
            record.add_change(f"guided:{n // 50}", {"changes": {"entries": entries}})
            continue
        if kind == "flashcard":
            step = f"Pigpen {chance.choice(ALPHABET)}"
        if kind == "mission":
            step = chance.choice(MISSIONS).id
        about = kind, f"{kind}:{step}:medium:{n}", step, question.prompt, question.written_answer
        seconds, hints = round(chance.uniform(20, 240), 1), ["hint"] * (chance.random() < 0.1)
        at = timestamp(start + timedelta(days=730) * n / ENTRIES)
        record.add(Answer(*about, right, seconds, slip, hints, at))


def _seconds_to_open(page, folder):
    paths = os.pathsep.join([str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH", ".")])
    settings = os.environ | {OVERRIDE: folder, "PYTHONPATH": paths}
    printed = subprocess.check_output([sys.executable, "-c", _OPEN, page], env=settings)
    return [float(seconds) for seconds in printed.split()]


def opening_pages(pages=PAGES, rounds=ROUNDS):
    with TemporaryDirectory() as empty, TemporaryDirectory() as long:
        write_long_record(file := Path(long) / FILE_NAME)
        print(f"{ENTRIES:,} entries, {file.stat().st_size / 2**20:.1f} MB")
        for page in pages:
            runs = [_seconds_to_open(page, at) for _ in range(rounds) for at in (empty, long)]
            for clock, times in zip(("elapsed", "processor"), zip(*runs, strict=True), strict=True):
                without, with_it = median(times[0::2]), median(times[1::2])
                later = with_it - without
                print(
                    f"{page}, {clock}: {without:.2f} s empty, {with_it:.2f} s long, {later:.2f} s later"
                    + (f", which is OVER the {ALLOWED} s allowed" if later > ALLOWED else ""),
                    flush=True,
                )
