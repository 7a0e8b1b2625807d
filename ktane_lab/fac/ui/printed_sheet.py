"""Forget Any Color on one side of paper."""

from ... import fac
from ...bomb import Bomb
from ...ui.markup import NOTHING, View
from ...ui.paper import bold, note, part, ruled, sheet, side_by_side, steps
from ..figures import groups
from ..gear import GEAR_RULES, GearContext, gear_value
from ..procedure import RUN, SEEDED_COUNTS, STAGE, Procedure

_LOG = (
    "Stage", "Display", "Cylinders", "Nixies", "Gear",
    "Count", "Five digits", "Target", "Modifiers", "Figure", "Press",
)  # fmt: skip


def _colours(rule_seed: int) -> View:
    tables = fac.tables(rule_seed)
    rows = [
        [bold(colour), GEAR_RULES[rule].wording, *tables.cylinders[colour]]
        for colour, rule in tables.gear.items()
    ]
    return ruled(["Colour", "The gear's count", "Left", "Middle", "Right"], rows)


def _figures() -> View:
    rows = [
        [
            bold(figure),
            " | ".join(groups("•••••", figure)),
            fac.press_for(figure),
            fac.press_for(figure, "Right"),
        ]
        for figure in fac.FIGURES
    ]
    return ruled(["Figure", "Groups", "Stage 1, or after Left", "After Right"], rows, "center")


def _example(bomb: Bomb, stage: fac.Stage) -> View:
    """Work a first stage, with the tables of rule seed 1."""
    tables = fac.tables()
    count = gear_value(GEAR_RULES[tables.gear[stage.gear_color]], GearContext(bomb, stage, 1))
    assert count is not None, "rule seed 1 hides nothing"
    work = Procedure().work(stage, count, tables)
    (figure,) = work.fits
    sums = [
        f"{' + '.join(group)} + ({len(group)}×{modifier}) ends in {digit}"
        for group, modifier, digit in zip(
            groups(work.five_digits, figure), work.modifiers, work.target, strict=True
        )
    ]
    return note(
        bold("Example. "),
        f"The display is {stage.display}. The gear is {stage.gear_color}, and on this bomb that count "
        f"is {count}, which leaves {work.five_digits}. The target is {work.target}. The cylinders "
        f"are {', '.join(stage.cylinders)}, so the modifiers are "
        f"{', '.join(map(str, work.modifiers))}. Figure {figure} fits: {'; '.join(sums)}. "
        f"At stage 1, press {fac.press_for(figure)}.",
    )


def fac_sheet(rule_seed: int, example: tuple[Bomb, fac.Stage]) -> View:
    """Lay out the rules, this rule seed's tables and a log of the stages."""
    seeded = rule_seed != 1
    log = [[stage, *[""] * (len(_LOG) - 1)] for stage in range(1, 11 if seeded else 16)]
    return sheet(
        f"Forget Any Color, rule seed {rule_seed}",
        part("For each stage", steps(STAGE), _example(*example)),
        side_by_side(
            part("Colour table", _colours(rule_seed)),
            part(
                "Figure table",
                _figures(),
                note(
                    "The five digits are written abcde. “After Left” means that the previous stage's correct press was Left."
                ),
            ),
        ),
        part("This rule seed's counts", steps(SEEDED_COUNTS)) if seeded else NOTHING,
        part("The whole module", steps(RUN)),
        part("Stage log", ruled(_LOG, log, "center", 6.5, ["10mm", "23mm", "25mm"])),
        points=8.5,
    )
