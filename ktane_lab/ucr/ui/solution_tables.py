"""The working of Unfair's Cruel Revenge as tables."""

from collections.abc import Sequence

from ...ciphers import Explanation
from ...ciphers.ui.tables import explanation_view, grid_tables
from ...ui.markup import (
    NOTHING,
    View,
    aside,
    beside,
    callout,
    chip,
    folded,
    heading,
    mono,
    stack,
    tag,
)
from ...ui.style import COLOURS, Mark
from ...ui.tables import letter_rows, letter_rows_round, table
from .. import Solution
from ..chain import Layer, Step
from ..instructions import Turn
from .key_tables import alphabet_table, key_a_table, key_b_view, key_c_table, tally_table


def step_view(step: Step) -> View:
    """One cipher undone, with the substitution letters if a 10th letter called for them."""
    working = step.explain()
    if working.text == step.text:
        return explanation_view(working)
    return beside(grid_tables(working.grids), stand_in_rows(step.layer, step.text, working))


def chain_table(solution: Solution) -> View:
    if not solution.steps:
        return NOTHING
    rows = {"top screen": solution.steps[0].text}
    rows |= {
        f"{turn}. {step.layer.name}": step.output for turn, step in enumerate(solution.steps, 1)
    }
    return letter_rows(rows, "The text after undoing each cipher")


def verdict_view(solution: Solution) -> View:
    notes = [callout(note, tone="note") for note in solution.notes]
    problem = callout(solution.problem, tone="bad") if solution.problem else NOTHING
    codes = (
        callout("Instructions: ", mono(" ".join(solution.instructions)))
        if solution.instructions and not solution.presses
        else NOTHING
    )
    return stack(problem, codes, turns_table(solution.turns) if solution.turns else NOTHING, *notes)


def working_view(solution: Solution) -> View:
    keys = [
        key_a_table(solution.key_a)
        if solution.key_a
        else aside("Key A needs the base-24 number and the module ID."),
        key_b_view(solution.key_b)
        if solution.key_b
        else aside("Key B needs the month and weekday."),
        key_c_table(solution.key_c),
        beside(tally_table(solution.value_x, "Value X"), tally_table(solution.value_a, "Value A")),
    ]
    parts = [
        chain_table(solution),
        heading("The modified alphabet"),
        alphabet_table(solution.alphabet, only_met=True),
    ]
    parts.append(folded("Keys A, B and C; Values X and A", stack(*keys)))
    for turn, step in enumerate(solution.steps, 1):
        parts.append(folded(f"{turn}. Undoing {step.layer.name}", step_view(step)))
    return stack(*parts)


def solution_view(solution: Solution) -> View:
    return stack(chain_table(solution), verdict_view(solution))


def stand_in_rows(layer: Layer, text: str, working: Explanation, near: int = 0) -> View:
    """Show how page 4's letters stand in for each 10th letter of `text`, if it has any.

    Of a long text, only the part `near` that place is shown.
    """
    tenth = layer.omitted
    places = [at for at, letter in enumerate(text) if letter == tenth]
    if not places:
        return NOTHING
    stand_ins = [new if new != old else "" for old, new in zip(text, working.text, strict=True)]
    rows: dict[str, Sequence[str]] = {
        "your text": text,
        "stand-in from page 4": stand_ins,
        "with the stand-in": working.text,
        "encrypted" if working.encrypting else "decrypted": working.result,
        f"with {tenth} put back": layer.restored(working.result, text),
    }
    by_row: dict[int, Mark] = {0: "found", 1: "taken", 2: "taken", 4: "found"}
    marks = {(row, at): mark for at in places for row, mark in by_row.items()}
    caption = f"{tenth}, the alphabet's 10th letter, has no cell, so another letter stands in"
    return letter_rows_round([near], rows, caption, marks)


def _press(turn: Turn) -> View:
    return chip(turn.press.button) if str(turn.press) in COLOURS else tag("span", "", turn.press)


def turns_table(turns: Sequence[Turn], lit: int = 0) -> View:
    """Each slot's press, why, and the state that it leaves; slot `lit` is marked."""
    rows = [
        {
            "slot": slot,
            "code": turn.code,
            "press": tag("b", "", _press(turn)),
            "why": turn.why,
            "switches": ", ".join(
                flag for flag in ("swap", "invert", "skip") if getattr(turn.state, flag)
            ),
        }
        for slot, turn in enumerate(turns, 1)
    ]
    return table(rows, marks={(lit - 1, 2): "taken"})
