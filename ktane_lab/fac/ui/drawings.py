"""One stage of Forget Any Color, drawn from its display down to its target."""

from ... import parsing
from ...errors import InputError, check_kind
from ...ucr.ui.face import Drawing, _box, _text
from ...ui.style import COLOURS, GREY, INK, PALE_AMBER, PALE_BLUE, RED
from .. import FIGURES, StageSolution
from ..figures import groups, shifted

_COLUMNS = (300, 440, 580)  # the left, middle and right groups
_PITCH = 38  # from one digit to the next
_SOURCES = ("left nixie", "right nixie", "gear")


def _row(number: int) -> int:
    return 32 if number == 0 else 56 + 52 * number


def _line(x1: float, y1: float, x2: float, y2: float, colour: str = GREY) -> str:
    return f'<path d="M{x1:.0f} {y1:.0f}L{x2:.0f} {y2:.0f}" stroke="{colour}" stroke-width="2"/>'


def _tile(x: float, row: int, words: object, fill: str, width: int = 34, size: int = 18) -> str:
    return _box(x - width / 2, _row(row) - 16, width, 32, fill) + _text(x, _row(row), words, size)


def _places(centre: int, count: int) -> list[float]:
    return [centre + _PITCH * (at - (count - 1) / 2) for at in range(count)]


def _display(display: str, omitted: int, parts: tuple[str, ...]) -> str:
    """Draw the six digits, with a line from each one that is kept to its place in a group."""
    below = iter(
        x for centre, part in zip(_COLUMNS, parts, strict=True) for x in _places(centre, len(part))
    )
    body, y = "", _row(0)
    for position, (x, digit) in enumerate(zip(_places(_COLUMNS[1], 6), display, strict=True), 1):
        if position == omitted:
            body += _tile(x, 0, digit, "#e7e5dc") + _line(x - 14, y + 13, x + 14, y - 13, RED)
        else:
            body += _tile(x, 0, digit, PALE_BLUE) + _line(x, y + 16, next(below), _row(1) - 16)
    return body


def _group(x: int, part: str, colour: str, modifier: int, result: str) -> str:
    """Draw one group's way from its digits to the last digit of its sum."""
    moved, body = shifted(part, modifier), ""
    for at, digit, new in zip(_places(x, len(part)), part, moved, strict=True):
        body += _line(at, _row(1), at, _row(3)) + _line(at, _row(3) + 16, x, _row(4) - 16)
        body += _tile(at, 1, digit, PALE_BLUE) + _tile(at, 3, new, PALE_BLUE)
    return (
        body
        + _tile(x, 2, f"{colour} +{modifier}", COLOURS[colour], 116, 15)
        + _line(x, _row(4), x, _row(5))
        + _tile(x, 4, sum(moved), PALE_BLUE)
        + _tile(x, 5, result, PALE_BLUE)
    )


def fac_flow(solution: StageSolution, figure: str | None = None) -> Drawing:
    """Draw how a figure makes three digits from a stage. By default it is the figure that fits."""
    check_kind("solution", solution, StageSolution, "one of the stages that fac.solve gives")
    stage, five, omitted = solution.stage, solution.five_digits, solution.omitted
    if not stage or not five or not omitted:
        raise InputError("solution", "it is not known which digit this stage leaves out")
    if figure is None and solution.figure is None:
        raise InputError("figure", "no single figure fits this stage, so name the one to draw")
    figure = parsing.choice("figure", solution.figure if figure is None else figure, tuple(FIGURES))
    parts, result = groups(five, figure), solution.results[figure]
    verdict = f"Figure {figure} {'fits' if result == stage.target else 'does not fit'}"
    labels = (
        f"cross out position {omitted}",
        f"cut as figure {figure}",
        "add to every digit",
        "drop any tens",
        "add up each group",
        "keep the last digit",
        "compare with the target",
    )
    body = "".join(_text(118, _row(row), label, 14) for row, label in enumerate(labels))
    body += _display(stage.display, omitted, parts)
    for at, x in enumerate(_COLUMNS):
        body += _group(x, parts[at], stage.cylinders[at], solution.modifiers[at], result[at])
        body += _text(x, _row(5) + 26, "=" if result[at] == stage.target[at] else "≠", 20)
        body += _tile(x, 6, stage.target[at], PALE_AMBER) + _text(x, _row(6) + 28, _SOURCES[at])
    body += _text(_COLUMNS[1], _row(7) + 6, verdict, 17, INK)
    alt = (
        f"Display {stage.display} loses position {omitted} and is cut into {', '.join(parts)}. "
        f"With modifiers {', '.join(map(str, solution.modifiers))}, the groups give {result}. "
        f"The target is {stage.target}. {verdict}."
    )
    return Drawing(660, 450, body, alt)
