"""The sheets for a live bomb: their files, and the panel that shows and offers them."""

from ...bomb.edgework import read_rule_seed
from ...course import BOMB, STAGES
from ...fac.ui.printed_sheet import fac_sheet
from ...ucr.ui.printed_sheets import ucr_sheets
from ...ui.files import downloads_to_print
from ...ui.markup import View, stack, tag
from ...ui.panel import Panel, choice_box, options, read_all, row, text_box
from ...ui.paper import printable

MARGIN_MM = 10
_EXAMPLE = BOMB, STAGES[0]


def sheets(rule_seed: int = 1) -> dict[str, str]:
    """Give one HTML file for each module, by file name. Only Forget Any Color has rule seeds."""
    rule_seed = read_rule_seed("rule_seed", rule_seed)
    fac_name = "fac.html" if rule_seed == 1 else f"fac-seed-{rule_seed}.html"
    return {
        fac_name: printable("Forget Any Color", [fac_sheet(rule_seed, _EXAMPLE)], MARGIN_MM),
        "ucr.html": printable("Unfair's Cruel Revenge", ucr_sheets(), MARGIN_MM),
    }


_FAC = "Forget Any Color"
_PAPER = "background-color:white;color:black;width:188mm;padding:4mm;border:1px solid grey"


class SheetMaker(Panel):
    """A link holds its whole file, so the links are made on request."""

    def __init__(self) -> None:
        super().__init__()
        self._ucr = {f"Unfair's Cruel Revenge, sheet {n}": s for n, s in enumerate(ucr_sheets(), 1)}
        self._inputs = {
            "preview": choice_box("preview", "Preview", [_FAC, *self._ucr]),
            "rule_seed": text_box("rule_seed", "Rule seed", 1, read_rule_seed, width=130),
        }
        boxes = list(self._inputs.values())
        self.start(
            boxes,
            row(
                self._inputs["preview"].widget,
                self.request_button("Make the files", self._made),
                options(self._inputs["rule_seed"].widget),
            ),
            self.result.widget,
        )

    def render(self) -> View:
        choices = read_all(self._inputs)
        preview, rule_seed = choices["preview"], choices["rule_seed"]
        shown = fac_sheet(rule_seed, _EXAMPLE) if preview == _FAC else self._ucr[preview]
        paper = View(f'<div class="ktane-paper" style="{_PAPER}">{shown.html}</div>', shown.text)
        return stack(tag("div", "overflow-x:auto", paper))

    def _made(self) -> View:
        pages = sheets(read_all(self._inputs)["rule_seed"])
        return stack(downloads_to_print(pages, "sheets.zip"), self.render())


def sheet_maker() -> Panel:
    """Show the printable sheets for a live bomb, with a button that makes their files."""
    return SheetMaker()
