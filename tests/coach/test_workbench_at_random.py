"""The workbench, worked at random in two tabs."""

from random import Random

import pytest

from ktane_lab import views
from ktane_lab.coach.sheet import HELPS
from ktane_lab.ucr.ring import BUTTONS
from workbench import choose, do, lines, make, mission, press, presses_of, state

PAGES = {
    "mission 8": lambda: mission("keys"),
    "mission 15": lambda: mission("three-stages"),
    "mission 18": lambda: mission("ucr-by-ear"),
    "mission 19": lambda: mission("fac-by-ear"),
    "whole puzzle": lambda: views.guided_solve(seed=3, help="checked at the end"),
    "play": lambda: views.play_fac(2),
}


def act(panel, chance):
    now = state(panel)
    typed = now["work"].get("lines") or [{"name": ""}]
    name = chance.choice([now["line"], chance.choice(typed)["name"]])
    right = lines(panel)[name].answer if name else ""
    text = chance.choice([right, right, right, right[:3], right[::-1], "", "<b>7"])
    due = presses_of(panel)[panel.sitting.attempt.replay.done :][:1]
    keys = BUTTONS if now["module"]["kind"] == "ucr" else ("Left", "Right", "Key")
    match chance.randrange(12):
        case 0:
            do(panel, "go to", chance.choice(now["steps"])["name"])
        case 1:
            choose(panel, help=chance.choice(HELPS))
        case 2:
            press(panel, chance.choice(keys))
        case 3 | 4:
            make(panel, due)
        case 5 | 6 if usable := [each for each in now["buttons"] if each["action"]]:
            button = chance.choice(usable)
            do(panel, button["action"], button["value"], name, text)
        case 7 if items := now["work"].get("questions", {}).get("items"):
            do(panel, "ask", chance.choice(items)["id"])
        case _ if name:
            do(panel, chance.choice(["write", "finish", "finish"]), line=name, text=text)


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES)
def test_it_always_shows_one_of_its_steps_and_a_reload_loses_nothing(page):
    chance, tabs = Random(page), [PAGES[page](), PAGES[page]()]
    for _ in range(250):
        panel = tabs[chance.random() < 0.15]
        entries, moves = panel.sitting.filling.entries, panel.sitting.attempt.moves
        act(panel, chance)
        now, sitting = state(panel), panel.sitting
        assert now["step"] in [step["name"] for step in now["steps"]]
        assert sum(button["primary"] for button in now["buttons"]) <= 1
        assert now["buttons"] or now["module"]["takes_presses"]
        assert not now["options"]["refused"]
        again = type(sitting)(sitting.attempt)
        if sitting.filling.entries != entries:
            assert again.filling.entries == sitting.filling.entries
        if sitting.attempt.moves != moves:
            do(reloaded := PAGES[page](), "reopen", now["place"])
            assert reloaded.sitting.attempt.moves == sitting.attempt.moves
