"""Search for the one misreading that would explain a stage that fits no figure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from string import digits
from typing import Any

from ..bomb import Bomb
from ..bomb.miscounts import miscounts
from ..errors import InputError, check_kind
from ..searching import Searching, finish
from .methods import PLACES
from .phrase import COLOURS
from .solver import StageSolution, solve
from .stage import Stage

_LOOK_ALIKES = [
    {"Cyan", "Blue"},
    {"Blue", "Purple"},
    {"Orange", "Yellow"},
    {"Red", "Orange"},
    {"Green", "Cyan"},
    {"Yellow", "White"},
    *map(set, ("08", "17", "38", "56", "68", "89")),
]

# How unlikely a change is (lowest first), what to say, and the Stage fields that it alters.
_Change = tuple[int, str, dict[str, Any]]


@dataclass(frozen=True)
class Repair:
    bomb: Bomb
    stage: Stage
    solution: StageSolution
    sentence: str

    def __str__(self) -> str:
        return self.sentence


def repair(bomb: Bomb, stage: Stage, rule_seed: int | None = None, **options: Any) -> list[Repair]:
    """Find the single changes after which exactly one figure fits a stage, likeliest first.

    `options` are those of `solve`. A stage that needs no repair gives an empty list.

    >>> misread = Stage("983033", "Purple Red Blue", "Green", 4, "22")
    >>> print(repair(BOMB, misread)[0])
    the right cylinder may be Cyan, not Blue
    """
    return finish(repairing(bomb, stage, rule_seed, **options))


def repairing(
    bomb: Bomb, stage: Stage, rule_seed: int | None, **options: Any
) -> Searching[list[Repair]]:
    check_kind("stage", stage, Stage, "a Stage, such as Stage.parse(phrase)")
    if len(solve(bomb, [stage], rule_seed, **options)[0].fits) == 1:
        return []
    changes = sorted(_changes(stage), key=lambda change: change[0])
    guesses = [(said, bomb, replace(stage, **fields)) for _, said, fields in changes]
    guesses += [(said, other_bomb, stage) for said, other_bomb in miscounts(bomb)]
    candidates = []
    for said, its_bomb, its_stage in guesses:
        yield
        try:
            [solution] = solve(its_bomb, [its_stage], rule_seed, **options)
        except InputError:  # Another gear colour may ask for a count that was never given.
            continue
        if len(solution.fits) == 1:
            candidates.append(Repair(its_bomb, its_stage, solution, said))
    return candidates


def _one_misread(what: str, seen: str, options: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    for meant in options:
        if meant != seen:
            yield (
                0 if {seen, meant} in _LOOK_ALIKES else 2,
                f"{what} may be {meant}, not {seen}",
                meant,
            )


def _changes(stage: Stage) -> Iterator[_Change]:
    def as_target(target: str) -> dict[str, Any]:
        return {"nixies": target[:2], "gear_digit": target[2]}

    for rank, said, colour in _one_misread("the gear's colour", stage.gear_color, COLOURS):
        yield rank, said, {"gear_color": colour}
    for at, seen in enumerate(stage.cylinders):
        for rank, said, colour in _one_misread(f"the {PLACES[at]} cylinder", seen, COLOURS):
            yield (
                rank,
                said,
                {"cylinders": [*stage.cylinders[:at], colour, *stage.cylinders[at + 1 :]]},
            )
    yield (
        1,
        "the cylinders may have been read from right to left",
        {"cylinders": stage.cylinders[::-1]},
    )

    display, target = stage.display, stage.target
    for at, seen in enumerate(display):
        for rank, said, digit in _one_misread(f"digit {at + 1} of the display", seen, digits):
            yield rank, said, {"display": display[:at] + digit + display[at + 1 :]}
    for at in range(5):
        swapped = display[:at] + display[at + 1] + display[at] + display[at + 2 :]
        yield 1, f"digits {at + 1} and {at + 2} of the display may be swapped", {"display": swapped}

    names = ("the left nixie", "the right nixie", "the gear's digit")
    for at, seen in enumerate(target):
        for rank, said, digit in _one_misread(names[at], seen, digits):
            yield rank, said, as_target(target[:at] + digit + target[at + 1 :])
    for a, b in combinations(range(3), 2):
        exchanged = list(target)
        exchanged[a], exchanged[b] = target[b], target[a]
        yield 1, f"{names[a]} and {names[b]} may be swapped", as_target("".join(exchanged))
