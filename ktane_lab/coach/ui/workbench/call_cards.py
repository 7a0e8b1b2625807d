"""The workbench's cards on a call: what was heard, what can be asked, the presses and the debrief."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import Any, NamedTuple

from ....ciphers import ALPHABET
from ....fac.figures import PRESSES
from ....parsing import counted
from ....ucr.pigpen import spoken
from ....ucr.ring import BUTTONS
from ....ui.controls import Button
from ....ui.markup import Tabular, View
from ....ui.style import COLOURS
from ... import debrief, rail
from ...by_ear import ANY_TIME, SittingByEar, heard
from ...call_needs import needed_asks
from ...defuser import GLYPH_SECONDS, Ask, asks_about
from ...playing import KEY, WAIT_KEYS
from ..step_rules import THE_RULE, Rule, rules_for
from ..step_rules_markup import element, led, points, remark, steps, table
from . import module_card, work_card
from .controls import lesson_link, minutes

_ASK = Button("Ask the defuser (?)", "questions")
_WITH_GLYPHS = {"Playfair", "Four Square", "Alberti"}
_MOST_ROWS = 8  # in a list of the debrief
_ON_PAPER = "Tell the defuser the press that you worked out."
_THE_CALL = (
    "Ask for pages 1 and 2, and the cipher code. Go back to the sheet, and list the five ciphers.",
    "Ask for the edgework, the named modules and the top screen.",
    "Ask for page 3, the date, the module count and the buttons only if a cipher or an instruction uses them.",
    "Page 4 is needed only if a Playfair or Four Square text has the 10th letter. Its string is that "
    "cipher's position in the code, from the left. Its place is where the 10th letter stands.",
    "Just before the presses, ask how many modules are solved. For STR or IKE, add your own strikes to page 2.",
)
_KEYS_TOLD = {
    "ucr": "By keyboard: any digit, or = for matching ones; P for the page; then the button's first letter.",
    "fac": "By keyboard: L or R.",
}


class Key(NamedTuple):
    """One of the things that the defuser can be told. `chosen` is None for a press."""

    label: str
    key: str
    chosen: bool | None = None
    colour: str = ""


def _label(ask: Ask, strikes: int) -> str:
    """Mark an answer whose count of strikes is no longer that on page 2."""
    has_a_count = ask.id == "arabic_pages" or "strike_counter" in ask.fields
    is_old = has_a_count and strikes > 0 and ask.id != f"strike_counter {strikes}"
    return ask.label + " (before a strike)" * is_old


def _module(call: SittingByEar) -> dict[str, Any]:
    """Give the left card, which has what was heard in place of the module and the bomb."""
    strikes = call.attempt.replay.strikes
    notes = [(_label(ask, strikes), ask.answer.split("\n")) for ask in heard(call.attempt)]
    return module_card.without_the_module(call) | {"heard": notes}


def _glyph_names(title: str) -> Rule:
    rows = [[spoken(ALPHABET[at]), *ALPHABET[at : at + 2]] for at in range(0, len(ALPHABET), 2)]
    names = table("The glyphs' names", "codes", Tabular(rows, ["you hear", "letter", "with “dot”"]))
    return Rule(title, element("div", "page", steps("Write a letter for each glyph."), names))


def _rules(call: SittingByEar) -> Sequence[Rule]:
    if not (section := call.section):
        return []
    if section.name == "ciphers" and call.is_asking:
        return [Rule("The call", element("div", "page", steps(*_THE_CALL)))]
    if section.name == "pigpen":
        return [_glyph_names(THE_RULE)]
    # Otherwise Roman numerals would be explained only if this module has some.
    pages = rules_for(replace(call.filling.task, numerals=("fixed", "fixed")), section).pages
    return [*pages, _glyph_names("Glyphs")] if _WITH_GLYPHS & {*section.cards} else pages


def _questions(call: SittingByEar) -> dict[str, Any]:
    is_ucr = call.filling.task.module == "ucr"
    items = [
        {
            "key": key,
            "id": ask.id,
            "label": ask.label,
            "say": ask.say,
            "cost": "heard" if ask.id in call.attempt.asked else f"{ask.seconds} s",
        }
        for key, ask in zip(ascii_uppercase, call.menu, strict=False)
    ]
    return {"items": items, "glyph_cost": f"{GLYPH_SECONDS}–{GLYPH_SECONDS + 5} s" * is_ucr}


def _telling(call: SittingByEar) -> dict[str, Any]:
    kind = call.filling.task.module
    rows = {"Say: press the": [Key(f"{n} nixie", n) for n in PRESSES]}
    if kind == "ucr":
        labels = {ANY_TIME: "Any time", "Matching digits": "00, 11…"}
        waits = [Key(labels.get(key, key), key, key == call.when) for key in (ANY_TIME, *WAIT_KEYS)]
        rows = {
            "Tell the defuser to wait until the timer ends in": waits,
            "to show page": [Key(f"{n}", f"Page {n}", n == call.attempt.page) for n in range(1, 5)],
            "and to press": [Key(name, name, colour=COLOURS.get(name, "")) for name in BUTTONS],
        }
    return {"rows": list(rows.items()), "keys_told": _KEYS_TOLD[kind]}


def _work(call: SittingByEar, page: str) -> dict[str, Any]:
    card, section = work_card.drawn(call, page), call.section
    card["rules"] = work_card.rule_pages(_rules(call))
    if call.is_asking:
        is_ucr = call.filling.task.module == "ucr"
        return {
            "kind": "call",
            "key": f"{card['key']} asking",
            "title": "What do you ask?",
            "questions": _questions(call),
            "rules": card["rules"],
            "links": [lesson_link("being-quick", page)] if is_ucr else card.get("links", []),
        }
    answers = {ask.id: ask.answer for ask in heard(call.attempt)}
    if call.step == rail.KEY:
        card["words"] = ["When every stage has had its press, tell the defuser to turn the key."]
    elif section and section.name == "ciphers":  # A phone has no room for all that was heard.
        labels = {"arabic_pages": "Pages 1 and 2", "cipher_code": "Code"}
        card["facts"] = [(label, answers[id]) for id, label in labels.items() if id in answers]
    elif section and section.name == "pigpen":
        card["glyphs_heard"] = answers.get("ciphertext", "").splitlines()
    elif section and (stage := answers.get(section.name.lower())) and section.stage:
        card["facts"] = [part.capitalize().split(" ", 1) for part in stage.split("; ")]
    if "cards" in card:  # The switches are those of the true instructions.
        card["cards"] = [
            each._replace(
                switches=(),
                rule=each.rule if each.code.strip() else _ON_PAPER * (each.standing == "due"),
            )
            for each in card["cards"]
        ]
    return card | {"telling": _telling(call) if call.press_due else None}


def _buttons(call: SittingByEar) -> list[Button]:
    if call.is_asking:
        return [Button("Back to the sheet ⏎", "sheet", primary=True)]
    if call.step == rail.BRIEFING:
        return work_card.buttons(call)
    if call.step == rail.KEY:
        return [Button("Turn the key", "press", KEY, primary=True), _ASK]
    if not (call.section and rail.shown_lines(call.filling, call.section)):
        return [_ASK]
    return [Button("Next ⏎", "finish", primary=True), _ASK]


def while_hidden(call: SittingByEar, page: str) -> dict[str, Any]:
    """Give the cards. The rail has no briefing once the clock runs, which leaves room for that."""
    return {
        "module": _module(call),
        "work": _work(call, page),
        "buttons": _buttons(call),
        "steps": [step for step in call.steps if step.name != rail.BRIEFING or not call.clock_runs],
    }


def _listed(title: str, asks: Sequence[Ask], notes: dict[str, str]) -> Iterator[View]:
    rows = [[ask.label + notes.get(ask.id, ""), f"{ask.seconds}\u00a0s"] for ask in asks]
    if rest := asks[_MOST_ROWS:]:
        rows[_MOST_ROWS:] = [[f"{len(rest)} more", f"{sum(ask.seconds for ask in rest)}\u00a0s"]]
    if rows:
        yield table(title, "costs", Tabular(rows, [title, "cost"]))


def _verdict_on_the_questions(call: SittingByEar) -> Iterator[View]:
    attempt, task = call.attempt, call.filling.task
    asked, needed = heard(attempt), needed_asks(attempt)
    spare = [ask for ask in asked if ask.id not in needed]
    took = f"The {'answer' if len(asked) == 1 else 'answers'} took {minutes(sum(ask.seconds for ask in asked))}."
    yield steps(
        f"You asked {counted(len(asked), 'question')}. {took}" if asked else "You asked nothing."
    )
    if spare:
        lost, were = minutes(sum(ask.seconds for ask in spare)), "were" if spare[1:] else "was"
        yield steps(led(f"{len(spare)} {were} not needed,", f"which cost you {lost}."))
        notes = {"pigpen12": " (the first 2 would do)"} if "pigpen_first_two" in needed else {}
        notes |= {
            ask.id: " (add yours to page 2)" for ask in spare if "strike_counter" in ask.fields
        }
        yield from _listed("Not needed", spare, notes)
        why = "this puzzle's ciphers and instructions use" if task.reading else "these gears count"
        yield remark(f"Ask only for what {why}.")
    elif asked:
        yield steps(led("Every one was needed." if asked[1:] else "It was needed.", ""))
    if useful := [ask.label for ask in asked if ask.id in needed]:
        yield steps(led("Needed:", f"{' · '.join(useful)}."))
    # The 12 glyphs include the first two.
    told = {field for ask in asked if ask.id != "pigpen_first_two" for field in ask.fields}
    missed = [
        ask.label
        for ask in asks_about(task).values()
        if ask.id in needed - attempt.asked.keys() and not told.intersection(ask.fields)
    ]
    if missed:
        is_cut_short = task.reading and attempt.ending != "disarmed"
        title = "Still to ask:" if is_cut_short else "Needed, but never asked:"
        yield steps(led(title, f"{' · '.join(missed)}."))


def debrief_pages(call: SittingByEar) -> dict[str, Any]:
    """Give the right card's pages at the end, in place of the list of slips."""
    pages = [Rule("Your questions", element("div", "page", *_verdict_on_the_questions(call)))]
    slips = [led(f"{slip.step}.", slip.cause) for slip in debrief.slips_made(call)[-5:]]
    if slips:
        pages.append(Rule("Your slips", element("div", "page", points(*slips))))
    return {"rules": work_card.rule_pages(pages), "slips": None}
