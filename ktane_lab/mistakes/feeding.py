"""What feeds what: the items that each item of a working is made from."""

from collections.abc import Mapping, Sequence

from ..ucr import Solution
from ..ucr.chain import build_layer
from ..ucr.module_keys import ModuleKeys
from .items import CIPHERS, KEY_KINDS, Item, Items
from .tracing import line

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
