"""The next thing to do, and the question with which a step is reviewed."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from ..exercises.drills import Difficulty, Drill, drill
from ..seeded import SeededRandom
from .mastery import Standing, due_at

CANDIDATES = 12  # questions looked at, at each difficulty, for one that shows a past slip
SLIPS_SOUGHT = 3


class NextThing(NamedTuple):
    """What to do. `standing` is the step to be asked about, unless it is a mission."""

    kind: Literal["review", "mission", "practice"]
    standing: Standing | None = None


def next_thing(steps: Sequence[Standing], missions_left: bool, now: datetime) -> NextThing:
    """Review what is due; or else go on with the missions; or else practise the weakest step."""
    if due := due_at(now, steps):
        return NextThing("review", due[0])
    if missions_left:
        return NextThing("mission")
    unmastered = [step for step in steps if step.mastery != "mastered"]
    waited_longest = min(unmastered or steps, key=lambda s: s.tries[-1].at if s.tries else now)
    return NextThing("practice", waited_longest)


def review_drill(standing: Standing) -> Drill:
    """Make a fresh question, if possible one that the learner's commonest slip would get wrong.

    It stays the same until another question on its step has been answered.
    """
    chance = SeededRandom(0, f"review {standing.mark}")
    seeds = [chance.below(10**9) for _ in range(CANDIDATES)]
    # Some slips, such as those in finding a key, can be made only at a greater difficulty.
    levels: tuple[Difficulty, ...] = (
        ("medium", "hard", "easy") if standing.mastery == "mastered" else ("easy", "medium", "hard")
    )
    best = drill(standing.step, seeds[0], levels[0])
    sought = [slip for slip, _ in standing.slips.most_common(SLIPS_SOUGHT)]
    for made in (drill(standing.step, seed, level) for level in levels for seed in seeds):
        if not sought:
            break
        pitfalls = set(made.question.pitfalls())
        if shown := [slip for slip in sought if slip in pitfalls]:
            best, sought = made, sought[: sought.index(shown[0])]  # Only a commoner slip is better.
    return best
