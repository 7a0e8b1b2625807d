"""The one bomb that the two solvers share, so that its edgework is typed once."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..both_modules import Module
from ..my_work.kept import Kept
from .boxes import BY_THE_CLOCK, LINE, ON_THE_LINE, WHEN, Texts
from .work import BOMB, OPTIONS, Work


@dataclass(frozen=True)
class _Latest:
    """The bomb as a solver last changed it. `serials` are those that it has had, as misheard too."""

    texts: Mapping[str, str] = field(default_factory=dict)  # An emptied box is there, as "".
    by: str = ""
    serials: tuple[str, ...] = ()
    order: int = 0  # as the drafts have it


def _serial(work: Work) -> str:
    return "" if work.shows_the_sample else work[BOMB].get("serial", "")


def _changes(before: Texts, after: Texts) -> Texts:
    """Give the boxes that differ. The edgework goes as a whole, and so does the date."""
    changed = {box for box in {**before, **after} if before.get(box) != after.get(box)}
    for whole in ({LINE, *ON_THE_LINE}, {*WHEN, BY_THE_CLOCK}):
        changed |= whole if changed & whole else set()
    return {box: after.get(box, "") for box in sorted(changed)}


def _with(texts: Texts, changes: Texts) -> Texts:
    """A date that was typed does not give way to a clock's."""
    is_typed = any(map(texts.get, WHEN)) and not texts.get(BY_THE_CLOCK)
    left_out = (*WHEN, BY_THE_CLOCK) if is_typed and changes.get(BY_THE_CLOCK) else ()
    return {**texts, **{box: text for box, text in changes.items() if box not in left_out}}


class SharedBomb:
    """One solver's side of it. Another bomb never takes the place of a solver's own unasked."""

    def __init__(self, module: Module) -> None:
        self._module, self._kept = module, Kept("solvers:bomb", _Latest())

    def tell(self, before: Work, after: Work, is_corrected: bool, order: int) -> None:
        """Let the other solver know of a change, which is a correction or else another bomb."""
        old, new = _serial(before), _serial(after)
        if (old, before[BOMB]) == (new, after[BOMB]):
            return
        latest = self._kept.load()
        was_shared = old in latest.serials
        if not new:
            if was_shared and latest.by == self._module:  # That bomb is over.
                self._kept.save(_Latest(by=self._module))
            return
        if new in latest.serials or (was_shared and is_corrected):
            changes = _changes(before[BOMB] if was_shared else {}, after[BOMB])
            texts, serials = _with(latest.texts, changes), latest.serials
        else:
            texts, serials = _changes({}, after[BOMB]), (old,) if old and is_corrected else ()
        self._kept.save(_Latest(texts, self._module, tuple(dict.fromkeys([*serials, new])), order))

    def _others(self) -> _Latest | None:
        latest = self._kept.load()
        return latest if latest.by != self._module and latest.texts else None

    def followed(self, work: Work, order: int) -> Work:
        """Take in what the other solver has heard since `order`, of this bomb or in place of none."""
        latest = self._others()
        if not latest or latest.order < order or work.shows_the_sample:
            return work
        if _serial(work) and _serial(work) not in latest.serials:
            return work
        return work.with_forms({BOMB: _with(work[BOMB], latest.texts)})

    def on_offer(self, work: Work) -> str:
        """Give the serial number of the other solver's bomb, if that is not this one."""
        latest = self._others()
        return (
            latest.texts.get("serial", "") if latest and _serial(work) not in latest.serials else ""
        )

    def taken(self, work: Work) -> Work:
        """Go on with the other solver's bomb. What was read of another bomb's module is left."""
        if not (latest := self._others()):
            return work
        if _serial(work) or work.shows_the_sample:
            work = Work().with_forms({OPTIONS: work[OPTIONS]})
        return work.with_forms({BOMB: _with(work[BOMB], latest.texts)})
