"""Likely mistakes with a cipher whose key is known, and the shape of every table of slips."""

from typing import Generic, NamedTuple

from ...errors import T


class Slip(NamedTuple, Generic[T]):
    """A likely mistake, and how to `make` it.

    The `sentence` says what was done and what the rule is, and never gives the answer away.
    """

    sentence: str
    make: T


# A table is keyed by id. Learners' records hold the ids, so only a sentence may be changed.
Slips = dict[str, Slip[T]]
