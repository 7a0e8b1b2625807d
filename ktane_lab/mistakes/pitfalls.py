"""Which of the known slips would change one item of a solution."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from .. import fac, ucr
from ..bomb import Bomb
from ..errors import InputError
from ..fac.slips import StageContext, StageSlip
from ..fac.solver import seeded_tables
from ..ucr.module_keys import ModuleKeys
from ..ucr.slips.alphabet import ALPHABET_SLIPS
from ..ucr.slips.keys_and_values import KEY_SLIPS
from ..ucr.slips.presses import PRESS_SLIPS
from .attempts import fac_attempts


def pitfalls_in_solve(kind: str, keys: ModuleKeys, solution: ucr.Solution) -> Iterator[str]:
    """Try just the slips of that item's own rule, without carrying on to the end of the solve."""
    for sentence, alphabet_slip in ALPHABET_SLIPS.items() if kind == "alphabet" else ():
        if alphabet_slip(keys.bomb).value != keys.alphabet:
            yield sentence
    key_slips = next((slips for key, slips in KEY_SLIPS.items() if key == kind), {})
    for sentence, key_slip in key_slips.items():
        with suppress(InputError):
            if key_slip(keys) != getattr(keys, kind):
                yield sentence
    buttons = [turn.press.button for turn in solution.turns]
    for sentence, procedure in PRESS_SLIPS.items() if kind == "presses" else ():
        with suppress(InputError):
            if [p.button for p in procedure.presses(keys, solution.instructions or ())] != buttons:
                yield sentence


def pitfalls_in_stage(
    kind: str,
    stated: Collection[str],
    bomb: Bomb,
    stage: fac.Stage,
    solution: fac.StageSolution,
    rule_seed: int | None,
) -> Iterator[str]:
    """Leave out any slip in an item that the question states, since it cannot be made."""
    if solution.gear_value is None:
        return
    tables, last_press = seeded_tables(bomb, rule_seed), solution.last_press or "Left"
    context = StageContext(bomb, stage, solution.number, tables, last_press, solution.gear_value)
    right = StageSlip().items(context)
    for attempt in fac_attempts(context):
        spoilt = {
            item.kind for item, value in right.items() if attempt.items.get(item, value) != value
        }
        if kind in spoilt and spoilt.isdisjoint(stated):
            yield attempt.cause or attempt.sentence
