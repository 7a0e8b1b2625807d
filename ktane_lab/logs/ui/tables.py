"""A working set beside the one in the game's log."""

from collections.abc import Mapping
from typing import Any

from ...ui.markup import NOTHING, View, aside, callout, stack
from ...ui.tables import Marks, table
from ..fac_lines import LoggedFac
from ..ucr_lines import LoggedUcr


def _compared(rows: Mapping[str, tuple[object, object]], whose: str, reveal: bool) -> View:
    def cell(value: object) -> object:
        return aside("hidden") if value is not None and not reveal else value

    verdicts = {
        name: "not known" if None in pair else "✓ same" if pair[0] == pair[1] else "✗ differs"
        for name, pair in rows.items()
    }
    listed = [
        {"item": name, whose: cell(ours), "the game": cell(logged), "": verdicts[name]}
        for name, (ours, logged) in rows.items()
    ]
    marks: Marks = {
        (at, 3): "found"
        for at, (ours, logged) in enumerate(rows.values())
        if None not in (ours, logged) and ours != logged
    }
    return (
        table(listed, "Beside the game's log", marks=marks)
        if rows
        else callout("The log has no working for this module.")
    )


def _flat(working: Mapping[str, Any]) -> dict[str, object]:
    flat: dict[str, object] = {}
    for name, value in working.items():
        if name == "steps":
            flat |= {f"after {step['cipher']}": step["output"] for step in value or ()}
        elif name != "presses" and value is not None:
            flat[name.replace("_", " ")] = (
                " ".join(map(str, value)) if isinstance(value, list) else value
            )
    return flat


def beside_ucr_log(working: Mapping[str, Any], entry: LoggedUcr, reveal: bool) -> View:
    ours = _flat(working)
    rows = {name: (ours.get(name), value) for name, value in _flat(entry.logged).items()}
    pressed = [
        {"pressed": name, "at": time, "": "✓ right" if right else "✗ strike"}
        for name, time, right in entry.pressed
    ]
    return stack(
        _compared(rows, "this kit", reveal),
        table(pressed, "The presses in the log") if reveal and pressed else NOTHING,
    )


def beside_fac_log(
    solved: Mapping[int, Mapping[str, Any]], entry: LoggedFac, reveal: bool, whose: str = "this kit"
) -> View:
    rows = {}
    for stage in entry.stages:
        given = {
            name: value
            for name, value in solved.get(stage.number, {}).items()
            if value is not None and name in stage._fields
        }
        logged = [value for name, value in stage.to_dict().items() if name in given or not given]
        struck = " (struck)" if stage.number in entry.struck else ""
        rows[f"stage {stage.number}{struck}"] = (" ".join(given.values()) or None, " ".join(logged))
    return _compared(rows, whose, reveal)
