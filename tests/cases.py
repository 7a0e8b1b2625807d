"""The recorded cases and published vectors in tests/data."""

import json
import lzma
from functools import cache
from pathlib import Path

from ktane_lab import Bomb, fac, ucr

DATA = Path(__file__).parent / "data"
ROOT = DATA.parents[1]


@cache
def load(name):
    path = DATA / name
    text = (
        lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    ).decode()
    return (
        [json.loads(line) for line in text.splitlines()] if ".jsonl" in name else json.loads(text)
    )


UCR = load("ucr.jsonl.xz")
FAULTS = load("ucr-game-faults.jsonl.xz")
FAC = load("fac.jsonl.xz")


def puzzle(case, **misread):
    return Bomb(**case["bomb"]), ucr.Reading(**case["module"] | misread)


def run(case):
    return Bomb(**case["bomb"], rule_seed=case["rule_seed"]), [
        fac.Stage(**s) for s in case["stages"]
    ]


def using(cipher):
    """The cases whose chain has this cipher."""
    return [
        case for case in UCR if any(step["cipher"] == cipher for step in case["expected"]["steps"])
    ]


# The worked puzzle on which the slips were reasoned out, with its texts.
WORKED_BOMB = Bomb.parse(
    "3B 2H // CAR *FRK // [Parallel, Serial] // AB3KE4",
    module_count=11,
    solved=4,
    month="Dec",
    weekday="Fri",
)
WORKED_READING = ucr.Reading(
    ciphertext="DVTHEBZJZJWSZTQYDZ",
    module_id="XXVII",
    strike_counter="",
    arabic_pages=0,
    cipher_code="=573A1=",
    digits="3142",
    base24="EMADEG4",
    buttons="Green, Yellow, Red, Magenta, Blue, Cyan",
)
