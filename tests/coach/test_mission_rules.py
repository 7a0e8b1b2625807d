"""The rule that a mission shows beside a line agrees with what stands on its sheet."""

import re

import pytest

from ktane_lab.ciphers import ALPHABET
from ktane_lab.coach.missions import MISSIONS, mission_task
from ktane_lab.coach.sheet_filling import Filling
from ktane_lab.coach.ui.step_rules import rules_for


def cards_of(mission):
    """Give each section's rule in words, with the section."""
    for number in range(1, 5):
        task = mission_task(mission, number)
        for section in Filling(task, "worked for you").sections:
            for page in rules_for(task, section).pages:
                yield re.sub("<[^>]*>", " ", page.view.html), section


@pytest.mark.parametrize("mission", MISSIONS[:4], ids=lambda mission: mission.id)
def test_no_rule_warns_against_a_to_z_where_that_is_the_alphabet(mission):
    under_a_to_z = [rule for rule, section in cards_of(mission) if section.alphabet == ALPHABET]
    assert under_a_to_z
    assert not [rule for rule in under_a_to_z if re.search(r"(?i)\bnot\b[^.]*A.Z", rule)]


def test_the_rule_for_a_keyed_row_does_not_put_a_to_z_below_it_when_the_sheet_has_it_above():
    [mission] = (mission for mission in MISSIONS if mission.id == "keywords")
    rule, section = next(each for each in cards_of(mission) if "Mono" in each[1].title)
    assert section.lines[0].above == ALPHABET
    assert "keyed row" in rule
    assert not re.search("underneath|upper row|below", rule)
