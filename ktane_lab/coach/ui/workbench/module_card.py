"""The workbench's left card: the module, the bomb, and what the present step takes from earlier ones."""

from dataclasses import replace
from typing import Any

from ....bomb import Bomb
from ....bomb.parts import write_plates
from ....fac.ui.drawings import fac_face
from ....parsing import counted
from ....ucr.facts import facts
from ....ucr.puzzles import UcrPuzzle
from ....ucr.reading import Reading
from ....ucr.ring import COLOURS, read_ring
from ....ucr.ui.face import ucr_face
from ....ui.drawing import Drawing
from ... import rail
from ...attempts import MAX_STRIKES
from ...playing import after_strikes
from ...sitting import Sitting

_PLACES_UNKNOWN = "You gave no places for them, so they are drawn in any order."


def _edgework(bomb: Bomb) -> list[str]:
    batteries = counted(bomb.batteries, "battery", "batteries")
    return [
        f"Serial {bomb.serial}",
        f"{batteries} in {counted(bomb.holders, 'holder')}" if bomb.batteries else "No batteries",
        *(f"Lit {label}" for label in bomb.lit),
        *(f"Unlit {label}" for label in bomb.unlit),
        *(write_plates([plate]) if plate else "Empty plate" for plate in bomb.plates),
    ]


def _ucr_face(sitting: Sitting, reading: Reading) -> Drawing:
    attempt, task = sitting.attempt, sitting.filling.task
    buttons = reading.buttons or read_ring("buttons", COLOURS)
    reading = replace(after_strikes(task.bomb, reading, attempt.replay.strikes), buttons=buttons)
    numerals = task.numerals or ()
    return ucr_face(reading, attempt.page, attempt.seconds, attempt.replay.done, numerals)


def face_of(sitting: Sitting) -> Drawing:
    task, replay = sitting.filling.task, sitting.attempt.replay
    if task.reading is not None:
        return _ucr_face(sitting, task.reading)
    if sitting.section:
        return fac_face(sitting.section.stage)
    if sitting.attempt.ending and not replay.stage and replay.done < len(task.stages):
        return fac_face(task.stages[replay.done])  # A press leaves the module's own face blank.
    is_covered = sitting.step == rail.BRIEFING and not sitting.clock_runs
    return fac_face(None if is_covered else replay.stage, replay.owed)


def _bomb_facts(sitting: Sitting) -> dict[str, str]:
    task, replay = sitting.filling.task, sitting.attempt.replay
    if task.reading is not None:
        known = facts(UcrPuzzle(task.bomb, task.reading, ("", ""), ()), "modules", "date")
        return known | ({} if task.reading.buttons else {"Buttons": _PLACES_UNKNOWN})
    if sitting.step != rail.MODULE:
        return {}
    seen = replay.done + replay.owed
    stage = task.stages[seen - 1]
    return {
        "Rule seed": str(task.bomb.rule_seed) if task.bomb.rule_seed not in (None, 1) else "",
        "Modules": f"{len(task.bomb.modules)}; {stage.solved} solved"
        if task.bomb.modules and stage and stage.solved is not None
        else "",
        "Stage": f"{seen} of {len(task.stages)}",
        "Presses owed": str(replay.owed),
    }


def _results(sitting: Sitting) -> dict[str, str]:
    filling, section = sitting.filling, sitting.section
    ciphers = filling.lines.get("ciphers")
    if not section:
        return {}
    if ciphers and section.name == "pigpen" and filling.is_settled(ciphers):
        return {"Ciphers": ciphers.answer}
    return dict(section.results)


def without_the_module(sitting: Sitting) -> dict[str, Any]:
    """Give the part of the card that tells nothing of the module or the bomb."""
    attempt, section = sitting.attempt, sitting.section
    strikes = attempt.replay.strikes
    is_timed = attempt.time_limit and not attempt.ending
    return {
        "kind": sitting.filling.task.module,
        "face": "",
        "page": attempt.page,
        "seconds": attempt.seconds,
        "takes_presses": sitting.takes_presses,
        "has_timer": False,
        "can_run": not attempt.puzzle.mission,
        "strikes": f"{strikes} of {MAX_STRIKES}" if attempt.puzzle.mission else str(strikes),
        "seconds_left": attempt.seconds_left if is_timed else None,
        "clock_runs": sitting.clock_runs,
        "edgework": [],
        "bomb": [],
        "results": list(_results(sitting).items()),
        "alphabet": section.alphabet if section else "",
    }


def drawn(sitting: Sitting) -> dict[str, Any]:
    return without_the_module(sitting) | {
        "face": face_of(sitting).svg,
        "has_timer": sitting.filling.task.module == "ucr" and sitting.takes_presses,
        "edgework": _edgework(sitting.filling.task.bomb),
        "bomb": [fact for fact in _bomb_facts(sitting).items() if fact[1]],
    }
