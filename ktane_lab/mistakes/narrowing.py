"""Which items may still hold the first slip, and the question that halves them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise

from ..errors import InputError
from ..ucr import Solution
from ..ucr.chain import build_layer, undo
from ..ucr.module_keys import ModuleKeys
from .attempts import Attempt
from .items import CIPHERS, KEY_KINDS, TOP_SCREEN, Item, Items
from .tracing import Cells, Feeders, line, lines_of, upstream
from .work import agrees

Suspects = Mapping[Item, float]  # each with its weight: 1, or less if it is unlikely

_VALUES = (Item("value_x"), Item("value_a"))
_UNLIKELY = 0.3


def halving(suspects: Suspects, given: Collection[Item], feeders: Feeders) -> Item | None:
    """Choose the suspect that is as likely to be wrong as right. A slip spoils all that it feeds."""

    def imbalance(item: Item) -> float:
        spoiling = sum(suspects.get(feeder, 0) for feeder in upstream(item, feeders))
        return round(abs(2 * spoiling - sum(suspects.values())), 6)

    return min((item for item in suspects if item not in given), key=imbalance, default=None)


def first_spoilt(items: Items, right: Items, among: Collection[Item]) -> Item | None:
    """Give the first of some items that differs from the right one."""
    wrong = (item for item in right if items.get(item, right[item]) != right[item])
    return next((item for item in wrong if item in among), None)


def stage_suspects(step: Item, given: Items, right: Items, feeders: Feeders) -> Suspects:
    """A right item before the wrong one clears all that feeds it."""
    before = list(given)[: list(given).index(step)]
    open_items = upstream(step, feeders).difference(*(upstream(i, feeders) for i in before))
    return {item: 1 for item in right if item in open_items}


def named_suspects(
    step: Item, fitting: Sequence[Attempt], right: Items, feeders: Feeders
) -> Suspects:
    """A slip that gives the learner's very text shows that all before it is right."""
    feeding = upstream(step, feeders) - {CIPHERS}  # A wrong list shows in the line that it spoils.
    firsts = [first_spoilt(attempt.items, right, feeding) or step for attempt in fitting]
    # There are so few values that a wrong one may give the same text as a slip in its cipher.
    values = [value for first in firsts for value in feeders.get(first, ()) if value in _VALUES]
    return dict.fromkeys(firsts, 1) | {value: _UNLIKELY for value in values if value not in firsts}


def solve_suspects(
    step: Item,
    given: Items,
    right: Items,
    feeders: Feeders,
    cells: Sequence[Cells],
    shown_right: Collection[Item],
) -> Suspects:
    """Give the lines since the last right one, and those of their keys that may be wrong."""
    suspects: dict[Item, float] = {}
    fewest = min((len(each.places) for each in cells), default=0)
    likeliest = [each.item for each in cells if len(each.places) == fewest]
    waiting = [step]
    while waiting:
        item = waiting.pop()
        if item in shown_right or (item in given and agrees(given[item], right[item])):
            continue
        # A wrong value spoils nearly every letter. Each wrong list of ciphers was tried already.
        if item == CIPHERS or (cells and item in _VALUES):
            continue
        likely = item != TOP_SCREEN and (item in likeliest or not cells)
        suspects[item] = 1 if likely else _UNLIKELY
        waiting += feeders.get(item, ())
    return {item: suspects[item] for item in right if item in suspects}


def keys_shown_right(
    keys: ModuleKeys,
    solution: Solution,
    given: Items,
    feeders: Feeders,
    attempts: Sequence[Attempt],
) -> Iterator[Item]:
    """Give the keys with which the learner got rightly from one of their lines to another.

    That counts even after the slip, but not if a known wrong key would have done as well, as an
    alphabet that is only rotated does in Caesar.
    """
    steps = solution.steps
    lines = {-1: steps[0].text} | lines_of(given, len(steps))

    def leads_on(tried: ModuleKeys, start: int, end: int) -> bool:
        with suppress(InputError):
            span = [step.layer for step in steps[start + 1 : end + 1]]
            layers = [build_layer(tried, layer.name, layer.slot) for layer in span]
            return list(undo(layers, lines[start]))[-1].output == lines[end]
        return False

    sound = [span for span in pairwise(lines) if leads_on(keys, *span)]
    used = {key for a, b in sound for at in range(a + 1, b + 1) for key in feeders[line(at)]}
    for key in (key for key in used if key.kind in KEY_KINDS):
        rivals = {attempt.items[key] for attempt in attempts if key in attempt.items}
        if key in _VALUES or not any(
            all(leads_on(keys.assuming(**{key.kind: rival}), *span) for span in sound)
            for rival in rivals - {getattr(keys, key.kind)}
        ):
            yield key
