"""The manual's two tables as plain data, and how they look on the screen."""

from collections.abc import Callable

from ...ui.markup import Tabular, View
from ...ui.tables import table
from ..figures import FIGURES, groups, press_for
from ..gear import GEAR_RULES
from ..rule_seeds import tables


def colours(rule_seed: int) -> Tabular:
    seeded = tables(rule_seed)
    rows = [
        [colour, GEAR_RULES[rule].wording, *seeded.cylinders[colour]]
        for colour, rule in seeded.gear.items()
    ]
    return Tabular(rows, ["colour", "number for the gear", "left", "middle", "right"])


def figures(as_dots: bool = False) -> Tabular:
    """Give each figure's groups, as their sizes or as a dot for each digit, and its presses."""
    rows = []
    for figure, sizes in FIGURES.items():
        cut = " | ".join(groups("•••••", figure)) if as_dots else ", ".join(map(str, sizes))
        rows.append([figure, cut, press_for(figure), press_for(figure, "Right")])
    columns = ["figure", "sizes of its groups", "on stage 1, or after Left", "after Right"]
    return Tabular(rows, columns)


def _colours_view(rule_seed: int = 1) -> View:
    return table(
        colours(rule_seed),
        ("" if tables(rule_seed) == tables() else f"For rule seed {rule_seed} only. ")
        + "Each colour's number on the gear, and its modifier on the left, middle or right cylinder",
    )


def _figures_view() -> View:
    return table(figures(), "The nixie to press for each figure")


AS_IN_THE_MANUAL: dict[str, Callable[..., View]] = {
    "colours": _colours_view,
    "figures": _figures_view,
}
