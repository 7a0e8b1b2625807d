"""The one bomb that the two solvers share, so that its edgework is typed once."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..both_modules import Module
from ..my_work.kept import Kept
from .work import BOMB, OPTIONS, Work


@dataclass(frozen=True)
class _Latest:
    """The bomb as a solver last changed it. `serials` are those that it has had, as misheard too."""

    texts: Mapping[str, str] = field(default_factory=dict)
    by: str = ""
    serials: tuple[str, ...] = ()
    order: int = 0  # as the drafts have it


def _serial(work: Work) -> str:
    return "" if work.shows_the_sample else work[BOMB].get("serial", "")


class SharedBomb:
    """One solver's side of it. Another bomb never takes the place of a solver's own unasked."""

    def __init__(self, module: Module) -> None:
        self._module, self._kept = module, Kept("solvers:bomb", _Latest())

    def tell(self, before: Work, after: Work, is_corrected: bool, order: int) -> None:
        """Let the other solver know of a change, which is a correction or else another bomb."""
        if before[BOMB] == after[BOMB]:
            return
        latest, old, new = self._kept.load(), _serial(before), _serial(after)
        if new:
            so_far = latest.serials if old in latest.serials else (old,)
            serials = tuple(filter(None, dict.fromkeys([*(so_far * is_corrected), new])))
            self._kept.save(_Latest(after[BOMB], self._module, serials, order))
        elif old in latest.serials:  # That bomb is over, so it is not offered again.
            self._kept.save(_Latest(by=self._module))

    def _others(self, work: Work) -> _Latest | None:
        latest = self._kept.load()
        return (
            latest if latest.by != self._module and latest.texts not in ({}, work[BOMB]) else None
        )

    def followed(self, work: Work, order: int) -> Work:
        """Take in what the other solver has heard since `order`, of this bomb or in place of none."""
        latest = self._others(work)
        if not latest or latest.order < order or work.shows_the_sample:
            return work
        if _serial(work) in latest.serials:
            return work.with_forms({BOMB: latest.texts})
        return work if _serial(work) else self.taken(work)

    def on_offer(self, work: Work) -> str:
        """Give the serial number of the other solver's bomb, if that is not this one."""
        latest = self._others(work)
        return (
            latest.texts.get("serial", "") if latest and _serial(work) not in latest.serials else ""
        )

    def taken(self, work: Work) -> Work:
        """Go on with the other solver's bomb. What was read of another bomb's module is left."""
        if _serial(work) or work.shows_the_sample:
            work = Work().with_forms({OPTIONS: work[OPTIONS]})
        return work.with_forms({BOMB: {**work[BOMB], **self._kept.load().texts}})
