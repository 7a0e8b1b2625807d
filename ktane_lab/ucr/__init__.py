"""Unfair's Cruel Revenge: from the module's screens to its six presses."""

from .alphabet import modified_alphabet
from .asking import questions
from .chain import layer
from .cipher_table import CIPHER_TABLE, ciphers_in
from .instructions import INSTRUCTIONS
from .keys import key_a, key_b, key_c
from .reading import Reading
from .repairing import repair
from .screen import roman
from .solver import Solution, presses_for, solve
from .values import value_a, value_x

__all__ = [
    "CIPHER_TABLE",
    "INSTRUCTIONS",
    "Reading",
    "Solution",
    "ciphers_in",
    "key_a",
    "key_b",
    "key_c",
    "layer",
    "modified_alphabet",
    "presses_for",
    "questions",
    "repair",
    "roman",
    "solve",
    "value_a",
    "value_x",
]
