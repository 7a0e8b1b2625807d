"""Run a learner's wrong text back up the chain, to find the few cells where it left the right one."""

from collections.abc import Sequence
from typing import NamedTuple

from ..ucr.chain import Step
from .items import TOP_SCREEN, Item, Items

FEW = 2  # One wrong look-up spoils a letter, or in a square a pair.


class Cells(NamedTuple):
    """A line as it would have to be to lead to the learner's text, and its wrong places, from 1."""

    item: Item
    text: str
    places: tuple[int, ...]


def line(at: int) -> Item:
    """Give the line that cipher `at` makes, from 0. The one before the first is the top screen."""
    return Item("steps", at) if at >= 0 else TOP_SCREEN


def lines_of(items: Items, ciphers: int) -> dict[int, str]:
    """Give the texts among some items, numbered as by `line`. The final text is the last."""
    texts = {at: items.get(line(at), {}).get("output") for at in range(ciphers)}
    final = texts.get(ciphers - 1) or items.get(Item("plaintext"), items.get(Item("instructions")))
    texts = {-1: items.get(TOP_SCREEN), **texts, ciphers - 1: final}
    return {at: text for at, text in texts.items() if text}


def wrong_places(text: str, right: str) -> tuple[int, ...]:
    pairs = enumerate(zip(text, right, strict=True), 1)
    return tuple([place for place, (mine, true) in pairs if mine != true])


def _redone(step: Step, text: str) -> str:
    """Give the text that this step would turn into `text`."""
    # A 10th letter in the output hides the letter that its square really gave.
    hidden = step.layer.cipher.decrypt(step.layer.substituted(step.text))
    return step.layer._replace(substitution=hidden).encrypt(text)[0]


def trace(steps: Sequence[Step], lines: dict[int, str]) -> tuple[Cells, ...]:
    """Give the cells to check from the last right line down to the first wrong one.

    There are none unless, on one of those lines, only a letter or two are wrong.
    """
    right = dict(enumerate([steps[0].text, *(step.output for step in steps)], -1))
    at = next((at for at in lines if lines[at] != right[at]), None)
    if at is None or len(text := lines[at]) != len(right[at]):
        return ()
    found = [Cells(line(at), text, wrong_places(text, right[at]))]
    while at >= 0:
        text, at = _redone(steps[at], text), at - 1
        found.insert(0, Cells(line(at), text, wrong_places(text, right[at])))
        if at in lines:
            break
    if not any(0 < len(cells.places) <= FEW for cells in found):
        return ()
    return tuple([cells for cells in found[at in lines and len(found) > 1 :] if cells.places])
