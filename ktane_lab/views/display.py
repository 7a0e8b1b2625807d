"""`show`: one call that turns any of the package's results into its table."""

from collections.abc import Callable, Sequence
from typing import Any

import pandas as pd

from .. import ciphers, fac, practice, ucr
from ..bomb import Bomb
from ..bomb.modules import write_modules
from ..bomb.parts import write_plates
from ..ciphers.base import Grid, Move
from ..fac.methods import Working
from ..fac.repairing import Candidate as StageCandidate
from ..ucr.alphabet import ModifiedAlphabet
from ..ucr.chain import Step
from ..ucr.instructions import Turn
from ..ucr.keys import KeyA, KeyB, KeyC
from ..ucr.repairing import Candidate
from ..ucr.values import Tally
from . import cipher_tables, fac_tables, ucr_tables
from .drawings import fac_face, ucr_face
from .markup import NOTHING, View, callout, facts_table, link, stack, table, tag

_ITEMS = {
    "plaintext": "your final text",
    "omitted": "the digit left out",
    **{f"key_{name}": f"Key {name.upper()}" for name in "abc"},
    **{f"value_{name}": f"Value {name.upper()}" for name in "xa"},
}


def _bomb(bomb: Bomb) -> View:
    facts = {
        "serial number": bomb.serial,
        "batteries, holders": f"{bomb.batteries} in {bomb.holders}",
        "lit indicators": " ".join(bomb.lit) or "none",
        "unlit indicators": " ".join(bomb.unlit) or "none",
        "port plates": write_plates(bomb.plates) or "none",
        "modules": write_modules(bomb.modules or ()),
        "date": " in ".join(filter(None, (bomb.weekday, bomb.month))),
    }
    return facts_table({name: fact for name, fact in facts.items() if fact})


def _diagnosis(diagnosis: practice.Diagnosis) -> View:
    if not diagnosis.step or not diagnosis.lesson:
        return callout(diagnosis, tone="good")
    kind, _, index = diagnosis.step.rstrip("]").partition("[")
    names = {"steps": "the text after cipher", "presses": "press", "results": "the sums of figure"}
    item = (
        f"{names[kind]} {int(index) + 1 if index.isdigit() else index}"
        if index
        else _ITEMS.get(kind, kind.replace("_", " "))
    )
    where = f" It first differs at place {diagnosis.place}." if diagnosis.place else ""
    causes = [callout(slip, tone="note") for slip in diagnosis.slips] or [
        callout(f"No known slip gives it.{where}")
    ]
    several = "Each of these would give what you have:" if len(causes) > 1 else NOTHING
    lesson = tag("span", "", "The lesson: ", link(diagnosis.lesson, f"../{diagnosis.lesson}"))
    return stack(
        callout("The first wrong item is ", tag("b", "", item), ".", tone="bad"),
        several,
        *causes,
        lesson,
    )


def _repairs(candidates: Sequence[Candidate]) -> View:
    return table(
        [
            {"repair": c.sentence, "instructions": " ".join(c.solution.instructions or ())}
            for c in candidates
        ]
    )


def _stage_repairs(candidates: Sequence[StageCandidate]) -> View:
    return table(
        [
            {"repair": c.sentence, "figure": c.solution.figure, "press": c.solution.press}
            for c in candidates
        ]
    )


_ONE: dict[type, Callable[..., View]] = {
    View: lambda view: view,
    str: lambda text: tag("span", "", text),
    dict: facts_table,
    pd.DataFrame: table,
    Bomb: _bomb,
    ciphers.Cipher: lambda cipher: cipher_tables.grid_tables(cipher.explain("").grids),
    ciphers.Explanation: cipher_tables.explanation_view,
    Grid: cipher_tables.grid_table,
    fac.Stage: fac_face,
    fac.StageSolution: fac_tables.stage_view,
    Working: fac_tables.method_table,
    ucr.Reading: ucr_face,
    ucr.Solution: ucr_tables.solution_view,
    ModifiedAlphabet: ucr_tables.alphabet_table,
    KeyA: ucr_tables.key_a_table,
    KeyB: ucr_tables.key_b_view,
    KeyC: ucr_tables.key_c_table,
    Tally: ucr_tables.tally_table,
    Step: ucr_tables.step_view,
    practice.Diagnosis: _diagnosis,
}
_SEVERAL: dict[type, Callable[..., View]] = {
    Grid: cipher_tables.grid_tables,
    Move: cipher_tables.moves_table,
    Turn: ucr_tables.turns_table,
    fac.StageSolution: fac_tables.stages_table,
    Candidate: _repairs,
    StageCandidate: _stage_repairs,
}


def show(*values: Any, **options: Any) -> View:
    """Results, one below another. `step=n` shows a cipher's explanation at its nth move."""
    return stack(*(_view(value, options) for value in values))


def _view(value: Any, options: dict[str, Any]) -> View:
    for kind, view in _ONE.items():
        if isinstance(value, kind):
            return view(value, **options)
    if not isinstance(value, list | tuple):
        return tag("span", "", value)
    kinds = set(map(type, value))
    if len(kinds) == 1 and (several := _SEVERAL.get(kinds.pop())):
        return several(value, **options)
    return show(*value, **options)
