"""The workbench's middle and right cards: the work of the present step, its buttons, and its rule."""

from collections.abc import Sequence
from functools import cache
from html import escape
from typing import Any

from ....ciphers import ALPHABET
from ....fac.procedure import RUN
from ....lessons.ui.show import show
from ....my_work.record import learners_record
from ....ucr.instructions import ORDINARY_CODES
from ....ucr.pigpen import GLYPHS
from ....ucr.puzzles import UcrScope
from ....ucr.ui.glyphs import described, svg_letter
from ....ui.controls import Button
from ... import debrief, rail
from ...attempts import MAX_STRIKES, Ending
from ...missions import MISSIONS, Mission, done_missions
from ...playing import KEY, NEXT_STAGE
from ...press_cards import press_cards
from ...sheet import Line, Section
from ...sheet_filling import MAX_LINE, Filling
from ...sitting import Sitting
from ..step_rules import Rule, rules_for
from .controls import lesson_link, minutes

NO_PUZZLE: dict[str, Any] = {"key": "", "kind": "words", "title": "This puzzle cannot be opened"}

_ENDINGS: dict[Ending, str] = {
    "disarmed": "Disarmed!",
    "exploded": "The bomb has exploded",
    "out of time": "The time has run out",
    "given up": "You gave up",
}
_ON_PAPER = {
    "ucr": (
        "Turn the extra screen's four pages, and solve the module on paper.",
        "Press the six buttons in order. The timer stands still until you move it or let it run.",
        "A wrong press is a strike. It is explained here, and you start again from the first press.",
    ),
    "fac": (*RUN.steps[:2], "Press Next stage in place of solving other modules.", RUN.steps[3]),
}


@cache
def _glyphs(letters: str) -> str:
    """Draw some glyphs in the text's own colour, in pairs, as a text for the squares is cut."""
    places = [3 + 28 * at + 12 * (at // 2) for at in range(len(letters))]
    body = "".join(
        svg_letter(letter, GLYPHS, x, 3, colour="currentColor")
        for letter, x in zip(letters, places, strict=True)
    )
    said = escape(described(letters, GLYPHS))
    return f'<svg viewBox="0 0 {places[-1] + 23} 26" role="img" aria-label="{said}">{body}</svg>'


def _above(filling: Filling, line: Line, before: Line | None) -> Sequence[str]:
    if line.look.movable:
        return filling.entry(before).text if before else ALPHABET
    # Rows that line up under one text have it only over the first of them.
    return () if before and len(line.cells) > 3 and before.above == line.above else line.above


def _line(filling: Filling, line: Line, before: Line | None) -> dict[str, Any]:
    mark, above = filling.mark(line), _above(filling, line, before)
    return {
        "name": line.name,
        "label": line.label,
        "role": line.role,
        "cells": list(line.cells),
        "above": [] if line.look.in_pigpen else list(above),
        "glyphs": [_glyphs(letter) for letter in above] if line.look.in_pigpen else [],
        "beside": list(line.beside),
        "look": line.look._replace(notes=list(line.look.notes)),
        "most": MAX_LINE,
        "in_digits": bool(line.cells) and line.answer.isdigit(),
        "text": filling.entry(line).text,
        "state": mark.state,
        "locked": filling.is_settled(line),
    }


def _lines(filling: Filling, section: Section, on_the_spot: bool) -> list[dict[str, Any]]:
    lines = rail.shown_lines(filling, section)
    if on_the_spot:  # Its row is then handed over as a table.
        lines = [x for x in lines if not x.look.passed_over or x.name in filling.entries]
    return [_line(filling, *pair) for pair in zip(lines, [None, *lines], strict=False)]


def _is_taught_on_the_spot(mission: Mission | None, section: Section) -> bool:
    """The first missions use Caesar and the presses before their lessons."""
    if not (mission and isinstance(mission.scope, UcrScope)):
        return False
    if section.name == "presses":
        return mission.scope.codes != ORDINARY_CODES
    return bool(mission.scope.value_a)


def rule_pages(pages: Sequence[Rule]) -> list[dict[str, Any]]:
    return [{"title": rule.title, "html": rule.view.html, "lines": rule.lines} for rule in pages]


def _on_the_sheet(sitting: Sitting, section: Section, page: str) -> dict[str, Any]:
    filling, attempt = sitting.filling, sitting.attempt
    on_the_spot = _is_taught_on_the_spot(attempt.puzzle.mission, section)
    rules = rules_for(filling.task, section, on_the_spot)
    work: dict[str, Any] = {
        "kind": "stage" if section.stage else "lines",
        "title": section.title,
        "lines": _lines(filling, section, on_the_spot),
        "facts": list(section.facts.items()),
        "pieces": section.pieces,
        "glyphs": [(label, _glyphs(letters)) for label, letters in section.glyphs.items()],
        "table": rules.table.html,
        "rules": rule_pages(rules.pages),
        "links": [lesson_link(rules.lesson, page)] if rules.lesson else [],
    }
    if not section.lines:
        return work
    last = section.lines[-1]
    if section.stage:
        told = filling.entry(last).text if not sitting.press_due or not attempt.moves else ""
        is_told = filling.entry(last).status == "shown" or not sitting.press_due
        work["words"] = [
            last.look.task,
            told and f"{'Its press' if is_told else 'You wrote'}: {told}.",
        ]
    elif last.pressed:
        work |= {"kind": "presses", "cards": press_cards(filling, attempt, section)}
        if problem := attempt.replay.problem:
            work["words"] = [f"This module takes no presses, as {problem}"]
        elif on_the_spot:
            solved, modules = filling.task.bomb.solved or 0, len(filling.task.bomb.modules or ())
            work["facts"] = [("Solved modules", f"{solved}"), ("Unsolved", f"{modules - solved}")]
    # The working names the answers above it, so it waits until they are in.
    is_known = filling.is_settled(last) and not filling.first_finish(last)
    if (
        section.working is not None
        and is_known
        and not (last.instructions and attempt.replay.strikes)
    ):
        work["working"] = show(section.working).html
    return work


def _briefing(sitting: Sitting, mission: Mission, page: str) -> dict[str, Any]:
    strikes = f"A wrong press is a strike, and {MAX_STRIKES} strikes explode the bomb."
    kept = "Your work is saved as you go."
    if sitting.attempt.spent and not (sitting.clock_runs or sitting.attempt.ending):
        kept = f"You have {minutes(sitting.attempt.seconds_left)} left, and the clock goes on from there."
    elif mission.time_limit:
        kept += " The clock stops when you leave this page."
    on_a_call = (
        "Press ? at any time to ask a question. The sheet is only for your notes: nothing on it is "
        "checked, and you may leave it blank and work on paper. If you are stuck, give up under "
        "Options, to see the module and have your sheet checked."
    )
    return {
        "kind": "briefing",
        "title": mission.title,
        "words": [mission.briefing, *[on_a_call] * mission.by_ear, f"{strikes} {kept}"],
        "links": [lesson_link(lesson, page) for lesson in (*mission.lessons, *mission.see_also)],
    }


def _ending(sitting: Sitting, ending: Ending) -> dict[str, Any]:
    attempt, strikes = sitting.attempt, sitting.attempt.replay.strikes
    struck = {0: "no strike", 1: "one strike"}.get(strikes, f"{strikes} strikes")
    parts = "stages" if sitting.filling.task.module == "fac" else "presses"
    so_far = f"You finished {attempt.replay.done} of the {len(sitting.filling.presses)} {parts}."
    words = {
        "disarmed": [f"You took {minutes(attempt.spent)}, with {struck}."],
        "exploded": [*attempt.replay.faults[-1:], "That was the third strike."],
        "out of time": [so_far],
        "given up": [so_far],
    }[ending]
    if ending == "disarmed" and "worked for you" in sitting.sheet.help_used:
        words.append("It was worked for you, so try a new puzzle to see if you know its steps.")
    elif ending == "disarmed" and (shown := debrief.lines_shown(sitting)):
        answers = "One answer was" if shown == 1 else f"{shown} answers were"
        words.append(f"{answers} shown to you. Try another puzzle to see if you can do without.")
    ladder = []
    if ending == "disarmed" and (mission := attempt.puzzle.mission):
        done = done_missions(learners_record())
        ladder = [each.id in done for each in MISSIONS if each.module == mission.module]
        words[0] += f" That makes {sum(ladder)} of this module's {len(ladder)} missions."
    return {
        "ladder": ladder,
        "kind": "won" if ending == "disarmed" else "lost",
        "title": _ENDINGS[ending],
        "words": words,
        "times": [(label, s, minutes(s)) for label, s in debrief.time_by_step(sitting)],
        "slips": debrief.slips_made(sitting),
    }


def drawn(sitting: Sitting, page: str) -> dict[str, Any]:
    attempt, filling = sitting.attempt, sitting.filling
    if section := sitting.section:
        work = _on_the_sheet(sitting, section, page)
    elif sitting.step == rail.BRIEFING and attempt.puzzle.mission:
        work = _briefing(sitting, attempt.puzzle.mission, page)
    elif sitting.step == rail.ENDING and attempt.ending:
        work = _ending(sitting, attempt.ending)
    elif sitting.step == rail.KEY:
        said = "When every stage has had its press, turn the brass key on the module."
        work = {"kind": "words", "title": "Turn the key", "words": [said]}
    else:
        words = (
            [attempt.replay.problem] if attempt.replay.problem else _ON_PAPER[filling.task.module]
        )
        work = {"kind": "module", "title": "Solve it on paper", "words": words}
    # The script keeps what is being typed for as long as this stays the same.
    return work | {"key": f"{sitting.sheet.key} {sitting.step} {filling.help} {sitting.overtaken}"}


def buttons(sitting: Sitting) -> list[Button]:
    """Give the buttons under the work. Where the module is to be pressed, none is primary."""
    filling, attempt, section = sitting.filling, sitting.attempt, sitting.section
    if sitting.step == rail.BRIEFING:
        label = "Start" if sitting.clock_runs else "Start the clock"
        return [Button(label, "go on", primary=True)]
    take_back = [Button("Take back", "take back")] * (not attempt.puzzle.mission)
    if sitting.step == rail.MODULE:
        is_fac = filling.task.module == "fac"
        return [Button(NEXT_STAGE, "press", NEXT_STAGE)] * is_fac + take_back
    if not section:
        return [Button("Turn the key", "press", KEY, primary=True)]
    find = [Button("Find my mistake", "find")] * (filling.help != "worked for you")
    is_open = any(not filling.is_settled(line) for line in rail.shown_lines(filling, section))
    if section.name == "presses" and sitting.press_due:
        return [Button("Show this press", "show"), *find, *take_back] if find else take_back
    if not sitting.press_due and (not is_open or filling.is_settled(section.lines[-1])):
        return [Button("Continue ⏎", "go on", primary=True)]
    if not find:
        return [Button("Next stage", "go on")]
    check = "Next ⏎" if filling.help == "checked at the end" else "Check ⏎"
    first = Button(check, "finish", primary=True)
    return [first, Button("Hint", "hint"), Button("Show this line", "show"), *find]
