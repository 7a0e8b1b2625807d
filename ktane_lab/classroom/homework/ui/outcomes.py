"""How each outcome of a homework question looks, to the pupil and to whoever marks it."""

from typing import NamedTuple

from ....ui.markup import View, beside, tag
from ....ui.style import AMBER, BLUE, GREEN, GREY, RED
from ..marking import Outcome


class Look(NamedTuple):
    sign: str
    colour: str
    meaning: str


LOOKS: dict[Outcome, Look] = {
    "right": Look("✓", GREEN, "right at once"),
    "right later": Look("(✓)", BLUE, "right after a hint or another try"),
    "shown": Look("S", AMBER, "right after the answer was shown"),
    "wrong": Look("✗", RED, "wrong"),
    "blank": Look("–", GREY, "not answered"),
}


def outcome_sign(outcome: Outcome) -> View:
    return tag("b", f"color:{LOOKS[outcome].colour}", LOOKS[outcome].sign)


def outcome_legend() -> View:
    entries = (tag("span", "", outcome_sign(o), f" {look.meaning}") for o, look in LOOKS.items())
    return tag("div", "font-size:90%", beside(*entries))
