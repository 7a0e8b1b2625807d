"""Forget Any Color on one side of paper."""

from ... import fac
from ...bomb import Bomb
from ...ui.markup import NOTHING, View
from ...ui.paper import bold, note, printed, ruled, section, side, side_by_side, steps
from ..figures import groups
from ..gear import GEAR_RULES, GearContext, gear_value
from ..procedure import RUN, SEEDED_COUNTS, STAGE, Procedure
from .manual_tables import colours, figures

_COLOURS = ("Colour", "The gear's count", "Left", "Middle", "Right")
_FIGURES = ("Figure", "Groups", "Stage 1, or after Left", "After Right")
_LOG = (
    "Stage", "Display", "Cylinders", "Nixies", "Gear",
    "Count", "Five digits", "Target", "Modifiers", "Figure", "Press",
)  # fmt: skip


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
    return side(
        f"Forget Any Color, rule seed {rule_seed}",
        section("For each stage", steps(STAGE), _example(*example)),
        side_by_side(
            section("Colour table", printed(colours(rule_seed), _COLOURS)),
            section(
                "Figure table",
                printed(figures(as_dots=True), _FIGURES, "center"),
                note(
                    "The five digits are written abcde. “After Left” means that the previous stage's correct press was Left."
                ),
            ),
        ),
        section("This rule seed's counts", steps(SEEDED_COUNTS)) if seeded else NOTHING,
        section("The whole module", steps(RUN)),
        section("Stage log", ruled(_LOG, log, "center", 6.5, ["10mm", "23mm", "25mm"])),
        points=8.5,
    )
