"""Forget Any Color stages, made as the game makes them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from string import digits

from .. import parsing
from ..bomb import Bomb
from ..bomb.modules import FAC
from ..seeded import ORDINARY_MODULES, SeededRandom
from . import FIGURES, Stage, schedule, tables
from .gear import GEAR_RULES, GearContext, gear_value
from .phrase import COLOURS
from .procedure import Procedure


@dataclass(frozen=True)
class FacPuzzle:
    """`figures` is what was hidden. The bomb carries the rule seed."""

    bomb: Bomb
    stages: tuple[Stage, ...]
    figures: tuple[str, ...] = field(repr=False)


def fac_puzzle(
    seed: int,
    figures: str | Sequence[str] | None = None,
    count: int | None = None,
    rule_seed: int = 1,
) -> FacPuzzle:
    """Make a run of `count` stages that use only `figures`; by default, as many as its bomb gives.

    >>> fac_puzzle(1, figures="D", count=3).figures
    ('D', 'D', 'D')
    """
    chance = SeededRandom(seed, "fac")
    allowed = parsing.symbols(
        "figures", figures or "", "".join(FIGURES), "the letters A-F"
    ) or "".join(FIGURES)
    if count is None:
        others = 4 + chance.below(28)
        solves = schedule(others)
    else:
        others = parsing.whole_number("count", count, 1, parsing.MAX_COUNT - 1)
        solves = schedule(others, key_turns=3)
    modules = [FAC, *(chance.pick(ORDINARY_MODULES) for _ in range(others))]
    bomb = chance.bomb(modules=modules, ignored=1, rule_seed=rule_seed)
    drawn = [
        _stage(chance, bomb, number, solved, allowed) for number, solved in enumerate(solves, 1)
    ]
    return FacPuzzle(bomb, *zip(*drawn, strict=True))


def _stage(
    chance: SeededRandom, bomb: Bomb, number: int, solved: int, allowed: str
) -> tuple[Stage, str]:
    colour_tables = tables(bomb.rule_seed or 0)
    while True:
        cylinders = [chance.pick(COLOURS) for _ in range(3)]
        stage = Stage(chance.string(digits, 6), cylinders, chance.pick(COLOURS), 0, (0, 0), solved)
        value = gear_value(
            GEAR_RULES[colour_tables.gear[stage.gear_color]], GearContext(bomb, stage, number)
        )
        if value is None:  # A gear that reads a hidden digit can leave a stage with two answers.
            continue
        results = Procedure().work(stage, value, colour_tables).results
        unique = [
            f for f in results if f in allowed and list(results.values()).count(results[f]) == 1
        ]
        if unique:
            figure = chance.pick(unique)
            left, right, gear = map(int, results[figure])
            return replace(stage, nixies=(left, right), gear_digit=gear), figure
