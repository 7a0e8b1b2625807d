"""Forget Any Color's face, and one stage drawn from its display down to its target."""

from ... import parsing
from ...errors import InputError, check_kind
from ...ui.drawing import CASE, GLOW, SCREEN, Drawing, svg_box, svg_button, svg_disc, svg_text
from ...ui.style import COLOURS, GREY, INK, PALE_AMBER, PALE_BLUE, RED
from .. import FIGURES, Stage, StageSolution
from ..figures import groups, shifted

_COLUMNS = (300, 440, 580)  # the left, middle and right groups
_PITCH = 38  # from one digit to the next
_SOURCES = ("left nixie", "right nixie", "gear")


def _row(number: int) -> int:
    return 32 if number == 0 else 56 + 52 * number


def _line(x1: float, y1: float, x2: float, y2: float, colour: str = GREY) -> str:
    return f'<path d="M{x1:.0f} {y1:.0f}L{x2:.0f} {y2:.0f}" stroke="{colour}" stroke-width="2"/>'


def _tile(x: float, row: int, words: object, fill: str, width: int = 34, size: int = 18) -> str:
    return svg_box(x - width / 2, _row(row) - 16, width, 32, fill) + svg_text(
        x, _row(row), words, size
    )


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
    body = "".join(svg_text(118, _row(row), label, 14) for row, label in enumerate(labels))
    body += _display(stage.display, omitted, parts)
    for at, x in enumerate(_COLUMNS):
        body += _group(x, parts[at], stage.cylinders[at], solution.modifiers[at], result[at])
        body += svg_text(x, _row(5) + 26, "=" if result[at] == stage.target[at] else "≠", 20)
        body += _tile(x, 6, stage.target[at], PALE_AMBER) + svg_text(x, _row(6) + 28, _SOURCES[at])
    body += svg_text(_COLUMNS[1], _row(7) + 6, verdict, 17, INK)
    alt = (
        f"Display {stage.display} loses position {omitted} and is cut into {', '.join(parts)}. "
        f"With modifiers {', '.join(map(str, solution.modifiers))}, the groups give {result}. "
        f"The target is {stage.target}. {verdict}."
    )
    return Drawing(660, 450, body, alt)


def fac_face(stage: Stage | None, owed: int = 0) -> Drawing:
    """Forget Any Color showing a stage; with None it is blank, and the nixies count what is owed."""
    if stage is not None:
        check_kind("stage", stage, Stage, "a fac.Stage, or None")
    owed = parsing.whole_number("owed", owed)
    body = svg_box(20, 18, 250, 60, SCREEN) + svg_text(
        145, 48, stage.display if stage else "", 44, GLOW
    )
    gear = COLOURS[stage.gear_color] if stage else GREY
    body += f'<circle cx="335" cy="58" r="38" fill="{gear}" stroke="{gear}" stroke-width="16" stroke-dasharray="13.5 10.4"/>'
    body += (
        svg_text(335, 52, stage.gear_digit, 30) + svg_text(335, 76, stage.gear_color, 12)
        if stage
        else ""
    )
    for at in range(3):
        colour = stage.cylinders[at] if stage else ""
        body += svg_box(20 + 62 * at, 120, 54, 110, COLOURS.get(colour, GREY), 20)
        body += svg_text(47 + 62 * at, 175, colour, 13) + svg_text(
            47 + 62 * at, 244, "LMR"[at], 13, GLOW
        )
    for at, (side, digit) in enumerate(
        zip(("Left", "Right"), stage.nixies if stage else divmod(owed % 100, 10), strict=True)
    ):
        x = 220 + 66 * at
        body += svg_button(
            side,
            svg_box(x, 120, 58, 110, SCREEN, 26)
            + svg_text(x + 29, 175, digit, 52, "#ffab4a")
            + svg_text(x + 29, 244, side, 13, GLOW),
        )
    body += svg_button(
        "Key",
        svg_disc(376, 190, 18, "#d9b95b", INK)
        + svg_box(373, 178, 6, 24, INK, 2)
        + svg_text(376, 244, "Key", 13, GLOW),
    )
    alt = "Forget Any Color, blank"
    if stage:
        alt = (
            f"Forget Any Color: display {stage.display}, cylinders {', '.join(stage.cylinders)}, "
            f"{stage.gear_color} gear with {stage.gear_digit}, nixies {stage.nixies[0]} and {stage.nixies[1]}"
        )
    return Drawing(408, 262, body, alt, CASE)
