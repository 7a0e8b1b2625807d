"""The sheet for a hidden module. It has only what the learner wrote, and is never checked.

A grid's shape, or a row for a condition, would tell something of the module. Each is drawn only
once that something has been heard.
"""

from dataclasses import dataclass, replace

from ..fac.figures import other
from ..ucr.cipher_table import MODULE_CIPHERS, ModuleCipher
from ..ucr.needs import EDGEWORK
from .sheet import Line, Look, Section, in_groups
from .sheet_filling import Filling

# The lines from which later ones are laid out, and what must be heard before that is done.
_LAID_OUT_AFTER = {
    "ciphers": {"arabic_pages", "cipher_code"},
    "conditions_met": {*EDGEWORK, "modules"},
}
# A cipher's other needs are named as their fields are.
_FIELDS_OF = {
    "edgework": EDGEWORK,
    "alphabet": EDGEWORK,
    "page_3_layout": ("pigpen_on_top",),
    "date": ("weekday",),
    "modules": (),
    "substitution": (),
}
_NO_ROWS = (
    "Each ticked condition gets a row once you have heard the edgework and the named modules."
)
_NO_GRID = "The grid is drawn once you have heard what its key is made from."


def _with_task(line: Line, task: str) -> Line:
    return line._replace(look=line.look._replace(task=task))


def _nixie_task(last: str) -> str:
    return (
        f"If either figure gives the target, have the {last} nixie pressed. "
        f"If neither does, it is the {other(last)} one."
    )


@dataclass(frozen=True)
class VeiledFilling(Filling):
    heard: frozenset[str] = frozenset()  # fields of Bomb and Reading

    def _lay_out(self) -> list[Section]:
        return [self._veiled(section) for section in super()._lay_out()]

    def _known(self, line: Line) -> str:
        return super()._known(line) if self.heard >= _LAID_OUT_AFTER.get(line.name, set()) else ""

    def _can_key(self, cipher: ModuleCipher) -> bool:
        return all(self.heard.issuperset(_FIELDS_OF.get(need, [need])) for need in cipher.needs)

    def _veiled(self, section: Section) -> Section:
        *above, last = section.lines
        pieces, cipher = section.pieces, MODULE_CIPHERS.get(next(iter(section.cards), ""))
        if section.stage:
            before = section.results.get("Last press", "Left" * (section.name == "Stage 1"))
            last = _with_task(last, _nixie_task(before)) if before else last
        elif section.name == "pigpen":
            last = last._replace(above=(), look=Look(groups=in_groups(len(last.cells), 3)))
        elif section.name == "alphabet" and not self.heard >= _LAID_OUT_AFTER["conditions_met"]:
            last = _with_task(last, _NO_ROWS)
        elif cipher and not self._can_key(cipher):
            is_grid = cipher.family == "transposition"
            above = [line for line in above if not (is_grid or line.look.passed_over)]
            pieces, last = (), _with_task(last, _NO_GRID * is_grid)
        lines = [*above, last]
        return replace(section, lines=lines, facts={}, glyphs={}, pieces=pieces, working=None)
