"""What each item of a working is made from, and running a wrong text back up that chain."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..ucr import Solution
from ..ucr.chain import Step, build_layer
from ..ucr.module_keys import ModuleKeys
from .items import CIPHERS, KEY_KINDS, TOP_SCREEN, Item, Items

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


Feeders = Mapping[Item, Sequence[Item]]


def keys_of(name: str, keys: ModuleKeys) -> list[Item]:
    """Give the keys that a cipher uses, by keying it and seeing which were worked out."""
    fresh = keys.assuming()
    build_layer(fresh, name, None)
    return [Item(kind) for kind in KEY_KINDS if kind in vars(fresh)]


def ucr_feeders(keys: ModuleKeys, solution: Solution) -> Feeders:
    feeders = {
        line(at): [*keys_of(step.layer.name, keys), CIPHERS, line(at - 1)]
        for at, step in enumerate(solution.steps)
    }
    before = [line(len(solution.steps) - 1)]
    for at in range(len(solution.turns)):
        feeders[Item("presses", at)], before = before, [Item("presses", at)]
    return feeders


def fac_feeders(given: Items, right: Items) -> Feeders:
    to_add = [Item("five_digits"), Item("modifiers")]
    chosen = [Item("results", given[Item("figure")])] if Item("figure") in given else []
    return {
        Item("five_digits"): [Item("omitted")],
        **{item: to_add for item in right if item.kind == "results"},
        Item("figure"): [*to_add, Item("target"), *chosen],
        Item("press"): [Item("figure")],
    }


def upstream(item: Item, feeders: Feeders) -> set[Item]:
    """Give an item and all that feeds it, however indirectly."""
    return {item}.union(*(upstream(feeder, feeders) for feeder in feeders.get(item, ())))
