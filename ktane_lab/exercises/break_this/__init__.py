"""Questions that give a ciphertext and no key, to be broken by hand in a few minutes."""

from collections.abc import Iterator
from itertools import cycle

from ...seeded import SeededRandom, read_seed
from ..questions import Drill
from . import sentences
from .caesar import caesar_puzzle
from .columnar import columnar_puzzle
from .substitution import substitution_puzzle
from .vigenere import vigenere_puzzle

_MAKERS = {
    "Break Caesar": (caesar_puzzle, sentences.FOR_CAESAR),
    "Break substitution": (substitution_puzzle, sentences.FOR_SUBSTITUTION),
    "Break Vigenere": (vigenere_puzzle, sentences.FOR_VIGENERE),
    "Break Columnar": (columnar_puzzle, sentences.FOR_COLUMNAR),
}


def breaking_drill(step: str, seed: int) -> Drill:
    """Make a question on one of BREAKING_STEPS. Numbers in a row take the messages in turn."""
    make, messages = _MAKERS[step]
    message = messages[(read_seed(seed) - 1) % len(messages)]
    return make(message, SeededRandom(seed, step)).as_drill(step)


def dealt_to_a_class(step: str, seed: int) -> Iterator[Drill]:
    """Deal endless questions on one of BREAKING_STEPS. No message returns until all are used."""
    make, messages = _MAKERS[step]
    chance = SeededRandom(seed, f"worksheet {step}")
    for message in cycle(chance.shuffled(messages)):
        yield make(message, chance).as_drill(step)
