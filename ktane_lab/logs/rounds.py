"""One round of the game: its bombs, its modules, and which module is on which bomb."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ..bomb import Bomb
from ..bomb.dates import MONTHS, WEEKDAYS
from ..bomb.modules import FAC, UCR
from ..errors import InputError
from ..ucr import modified_alphabet
from ..ucr.tables import KEY_B
from .bomb_lines import BombLines
from .fac_lines import FacLines, LoggedFac
from .ucr_lines import LoggedUcr, UcrLines

_DATES = {
    key: {"month": month, "weekday": weekday}
    for weekday, row in zip(WEEKDAYS, KEY_B, strict=True)
    for month, key in zip(MONTHS, row, strict=True)
}

ModuleLines = FacLines | UcrLines

NO_EDGEWORK = "The log does not hold this bomb's edgework; it has to be entered."


@dataclass(frozen=True)
class LoggedBomb:
    """`bomb` is None if the log lacks its edgework; `known` holds the Bomb fields that it has.

    `refused` names each module that was played under rules that this package does not follow.
    """

    bomb: Bomb | None
    fac: tuple[LoggedFac, ...]
    ucr: tuple[LoggedUcr, ...]
    known: Mapping[str, Any] = field(repr=False)
    notes: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()


class Round:
    def __init__(self) -> None:
        self.bombs: list[BombLines] = []
        self._modules: list[tuple[str, ModuleLines]] = []
        self._by_tag: dict[tuple[str, int], ModuleLines] = {}

    def latest_bomb(self) -> BombLines:
        if not self.bombs:
            self.bombs.append(BombLines(from_the_start=False))
        return self.bombs[-1]

    def give_serial(self, serial: str) -> None:
        """With several bombs, the serial numbers come last, in bomb order."""
        waiting = [bomb for bomb in self.bombs if not bomb.serial]
        if not waiting:
            self.bombs.append(BombLines(from_the_start=False))
        (waiting or self.bombs[-1:])[0].serial = serial

    def describe(self, info: dict[str, Any]) -> None:
        serial = str(info.get("serial"))
        if not any(bomb.serial == serial for bomb in self.bombs):
            if not re.fullmatch("[A-Z0-9]{6}", serial):
                return
            self.give_serial(serial)
        next(bomb for bomb in self.bombs if bomb.serial == serial).describe(info)

    def read_module(self, name: str, number: int, message: str) -> None:
        lines = self._by_tag.get((name, number))
        if lines is None or lines.is_restarted_by(message):
            lines = self._by_tag[name, number] = (FacLines if name == FAC else UcrLines)(number)
            self._modules.append((name, lines))
        lines.read(message)

    def finish(self, rule_seed: int | None) -> Iterator[LoggedBomb]:
        owned: dict[BombLines | None, list[ModuleLines]] = {bomb: [] for bomb in self.bombs}
        for name, lines in self._modules:
            owned.setdefault(self._owner(name, lines), []).append(lines)
        for bomb, modules in owned.items():
            if bomb is None:
                bomb = BombLines(from_the_start=False)
                if self.bombs:
                    bomb.note(
                        "The log does not say which of the round's bombs these modules were on."
                    )
            yield _assemble(bomb, modules, rule_seed)

    def _owner(self, name: str, lines: ModuleLines) -> BombLines | None:
        if len(self.bombs) == 1:
            return self.bombs[0]
        possible = [bomb for bomb in self.bombs if bomb.claims(name, lines.number)]
        possible = possible or [bomb for bomb in self.bombs if bomb.may_hold(name)]
        if len(possible) > 1 and isinstance(lines, UcrLines):
            possible = [
                bomb for bomb in possible if _alphabet(bomb) == lines.facts.get("alphabet", "")
            ]
        return possible[0] if len(possible) == 1 else None


def _alphabet(lines: BombLines) -> str | None:
    with suppress(InputError):
        if "batteries" in (fields := lines.fields()):
            return modified_alphabet(Bomb(**fields)).value
    return None


def _agreed_value(values: list[Any]) -> Any:
    given = [value for value in values if value is not None]
    return given[0] if given and given.count(given[0]) == len(given) else None


def _assemble(lines: BombLines, modules: list[ModuleLines], rule_seed: int | None) -> LoggedBomb:
    known, notes = lines.fields(), list(lines.notes)
    solvable = len(known["modules"]) - known["needy"] if "modules" in known else None
    followed = [module for module in modules if not module.other_rules]
    ucr_lines = [module for module in followed if isinstance(module, UcrLines)]
    fac = tuple(module.finish() for module in followed if isinstance(module, FacLines))
    ucr = tuple(module.finish(solvable) for module in ucr_lines)

    # The module's own Key B is the date that it went by, even on a bomb begun at midnight.
    known |= _DATES.get(_agreed_value([entry.logged.get("key_b") for entry in ucr]), {})
    from_modules = {
        "batteries": _agreed_value([module.facts.get("batteries") for module in ucr_lines]),
        "solved": _agreed_value([entry.solved for entry in ucr]),
        "rule_seed": _agreed_value([entry.rule_seed for entry in fac]) or rule_seed,
    }
    known = {name: int(value) for name, value in from_modules.items() if value is not None} | known

    bomb = None
    if "holders" not in known:
        notes.append(NO_EDGEWORK)
    else:
        try:
            bomb = Bomb(**known)
        except InputError as error:
            notes.append(f"The logged {error.field} could not be used; check the edgework.")
    refused = tuple(
        f"{FAC if isinstance(module, FacLines) else UCR} #{module.number} was played under "
        f"{module.other_rules}, which this kit does not solve."
        for module in modules
        if module.other_rules
    )
    return LoggedBomb(bomb, fac, ucr, known, (*notes, *refused), refused)
