"""Running a lesson's cell with no Jupyter, as the slides and the website do."""

import ast
from collections.abc import Mapping
from typing import Any


def last_value(
    source: str, names: dict[str, Any], stand_ins: Mapping[str, Any] | None = None
) -> object:
    """Run a cell, and give the value of its last line, as Jupyter would show it.

    `stand_ins` take the place of any names that the lines before the last have set.

    >>> last_value("shift = 3; shift + 1", {})
    4
    """
    lines = ast.parse(source).body
    last = lines.pop() if lines and isinstance(lines[-1], ast.Expr) else None
    exec(compile(ast.Module(lines, []), "a cell", "exec"), names)
    names.update(stand_ins or {})
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), "a cell", "eval"), names)
    return None
