"""The bar at the top of a desk: the bomb, its date, and the counts that change."""

from collections.abc import Sequence

from ...bomb.parts import write_plates
from ...errors import InputError
from .. import boxes
from ..bomb_topics import DATE, EDGEWORK, RULE_SEED
from ..topics import Topic
from ..work import BOMB, Work
from .parts import Part, part


def _chips(topic: Topic, *words: str) -> Part:
    """Make some facts into one button, which opens their topic."""
    inside = [part("unseen", f"{topic.title}:"), *(part("chip", each) for each in words)]
    return Part("chips", inside, "open", topic.id)


def _edgework(work: Work) -> list[str]:
    try:
        bomb = boxes.read_bomb(work[BOMB])
    except InputError:
        return [EDGEWORK.text(work)[:40] or "no edgework yet"]
    plates = [write_plates([plate]) for plate in bomb.plates]
    indicators = " ".join([*(f"*{label}" for label in bomb.lit), *bomb.unlit])
    return [
        *filter(None, (bomb.serial, f"{bomb.batteries} in {bomb.holders}", indicators)),
        *plates,
    ]


def counter(topic: Topic, label: str, count: int | None) -> Part:
    """Make a count with its two steps. A click on the number opens it, to be typed."""

    def step(sign: str, said: str, to: int) -> Part:
        return Part("step", [sign, part("unseen", said)], "count", f"{topic.box} {to}")

    shown: list[Part | str] = [part("unseen", label), "?" if count is None else str(count)]
    return part(
        "counter",
        label,
        step("−", f"{label}: one fewer", max((count or 0) - 1, 0)),
        Part("step", shown, "open", topic.id),
        step("+", f"{label}: one more", (count or 0) + 1),
    )


def bar(work: Work, counters: Sequence[Part], has_a_date: bool) -> list[Part]:
    facts = [_chips(EDGEWORK, *_edgework(work))]
    if has_a_date and (day := DATE.text(work)):
        facts.append(_chips(DATE, day[:40]))
    if not has_a_date and (seed := RULE_SEED.text(work)) not in ("", "1"):
        facts.append(_chips(RULE_SEED, f"rule seed {seed[:12]}"))
    if work.log:
        facts.append(Part("chips", [part("chip", "the game's log")], "log modules"))
    return [part("facts", *facts), *counters]
