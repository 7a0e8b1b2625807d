"""The sheets for a live bomb, as files to print."""

from ...bomb.edgework import read_rule_seed
from ...fac.ui.printed_sheet import fac_sheet
from ...ucr.ui.printed_sheets import ucr_sheets
from ...ui.printing import printable

MARGIN_MM = 10


def sheets(rule_seed: int = 1) -> dict[str, str]:
    """Give one HTML file for each module, by file name. Only Forget Any Color has rule seeds."""
    rule_seed = read_rule_seed("rule_seed", rule_seed)
    fac_name = "fac.html" if rule_seed == 1 else f"fac-seed-{rule_seed}.html"
    return {
        fac_name: printable("Forget Any Color", [fac_sheet(rule_seed)], MARGIN_MM),
        "ucr.html": printable("Unfair's Cruel Revenge", ucr_sheets(), MARGIN_MM),
    }
