"""A stage's picture and its workings, against the manual's second example."""

import re

import pytest

from ktane_lab import fac
from ktane_lab.course import BOMB
from ktane_lab.errors import InputError
from ktane_lab.views import fac_flow

# The bomb's two plates are the example's gear value.
[EXAMPLE] = fac.solve(BOMB, [fac.Stage("952043", "Orange Purple Purple", "Yellow", 0, "36")])


def test_each_group_flows_from_its_digits_to_the_target():
    drawn = re.findall(r">([^<]+)</text>", fac_flow(EXAMPLE).svg)
    assert drawn[7:13] == list("952043")
    assert " | ".join(drawn[13:]) == (
        "9 | 5 | 2 | 8 | Orange +6 | 13 | 3 | = | 3 | left nixie | "
        "0 | 1 | 4 | 5 | Purple +1 | 6 | 6 | = | 6 | right nixie | "
        "3 | 0 | Purple +7 | 0 | 0 | = | 0 | gear | Figure F fits"
    )


def test_a_wrong_figure_shows_which_groups_fail():
    drawing = fac_flow(EXAMPLE, "c")
    assert drawing.text.endswith("give 538. The target is 360. Figure C does not fit.")
    assert drawing.svg.count("≠") == 3


@pytest.mark.parametrize(
    ("stage", "cause"),
    [(None, "which digit"), (fac.Stage("952043", "O P P", "Yellow", 1, "36"), "name the one")],
)
def test_a_stage_that_cannot_be_drawn_is_refused(stage, cause):
    with pytest.raises(InputError, match=cause):
        fac_flow(fac.solve(BOMB, [stage])[0])


@pytest.mark.parametrize(
    ("method", "working"),
    [
        (fac.typical, "adding 7 to each digit gives 7 1 0, whose sum ends in 8"),
        (fac.meet_in_the_middle, "0 - 7×3 is -21, and adding 30 makes 9; 0 + 4 + 3 ends in 7"),
        (
            fac.parity_first,
            "the count is 2 (1 odd digit and the odd modifier 7), "
            "which needs an even target; 0 is even",
        ),
    ],
)
def test_a_working_says_what_happened_to_the_group(method, working):
    assert method("92043", "617", "360", "Right").trials[0].checks[2].working == working
