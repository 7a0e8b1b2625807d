"""Every kind of step that the workbench can show, with its rule."""

from dataclasses import replace
from functools import cache

from ktane_lab.coach.missions import MISSIONS, mission_task
from ktane_lab.coach.sheet_filling import Filling
from ktane_lab.coach.ui.step_rules import rules_for


@cache
def sheet(mission_id, number=1):
    task = mission_task(next(each for each in MISSIONS if each.id == mission_id), number)
    return task, Filling(task, "worked for you").sections


def every_rule():
    """Give (section, its rules) for three puzzles of each mission, and for the rarer cases."""
    for mission in MISSIONS:
        for number in (1, 2, 3):
            task, sections = sheet(mission.id, number)
            for section in sections:
                yield section, rules_for(task, section)
                yield section, rules_for(task, section, on_the_spot=True)
                yield section, rules_for(task, replace(section, results={}, alphabet=""))
    task, sections = sheet("three-stages")
    for seed in range(2, 20):
        seeded = replace(task, bomb=replace(task.bomb, rule_seed=seed))
        yield sections[0], rules_for(seeded, sections[0])
