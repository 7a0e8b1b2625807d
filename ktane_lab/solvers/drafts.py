"""Which work a solver or finder goes on from, and which it lists as earlier work."""

import hashlib
from typing import Literal, NamedTuple, get_args

from ..both_modules import Module
from ..my_work.drafts import DraftFile, DraftFiles, new_tab_id
from ..whereabouts import on_the_site
from .kept_log import from_draft, to_draft
from .work import TICKED, TYPING, Work, is_blank, undated

Role = Literal["solver", "finder"]
Receiver = Literal["finder", "sheet"]

_HANDED_OVER = "handed"
_NO_TAB = "0" * 8  # What is handed over is for whichever tab takes it.
# Run All makes a new panel, which should go on from this kernel's work and not another window's.
_written_here: set[str] = set()


class Draft(NamedTuple):
    file: DraftFile
    work: Work

    @property
    def handed_over(self) -> bool:
        return _HANDED_OVER in self.file.name


def _entered(work: Work) -> Work:
    """Keep only the answers. A date, a tick or half a line is not worth a draft of its own."""
    return undated(work).with_forms({TYPING: {}, TICKED: {}})


def _includes(later: Work, earlier: Work) -> bool:
    """Say whether each box that had been typed in still begins with the same text."""
    untyped, earlier = Work(), _entered(earlier)
    return earlier.foreign.items() <= later.foreign.items() and all(
        form not in later.sample and later[form].get(box, "").startswith(text)
        for form, texts in earlier.forms.items()
        for box, text in texts.items()
        if form not in earlier.sample and text != untyped[form].get(box)
    )


class Drafts:
    """One panel's drafts. They are named after its sample, so other code's puzzles stay apart."""

    def __init__(self, module: Module, role: Role, sample: Work) -> None:
        self._files, self._module, self._role = DraftFiles(from_draft, _includes), module, role
        digest = hashlib.sha256(repr(sample.forms).encode()).hexdigest()[:6]
        self._series = f"{module}-{role}-{digest}"
        self.tab = new_tab_id()  # until the browser says which tab this is
        self._being_typed = ""

    def keep(self, work: Work, typed: bool = False) -> int:
        """Write a draft, and give its order. One that was only `typed` gives way to the next."""
        replaced = self._being_typed if typed else ""
        file = self._files.write(self._series, self.tab, to_draft(work), replaced)
        _written_here.discard(replaced)
        _written_here.add(file.name)
        self._being_typed = file.name if typed else ""
        if not typed:
            self._files.prune(self._series, finished=file.name)
        return file.order

    def hand_to(self, receiver: Receiver, work: Work) -> None:
        series = f"{self._module}-{receiver}-{_HANDED_OVER}"
        self._files.prune(series, self._files.write(series, _NO_TAB, to_draft(work)).name)

    def latest(self) -> Draft | None:
        """Give the work to go on from: this kernel's, or else this tab's, or else the newest.

        A puzzle that was handed over since then comes first.
        """
        files = self._files.newest_first(self._series)
        # The website has no Run All, and its one Python serves every tab.
        own = [] if on_the_site() else [file for file in files if file.name in _written_here]
        own += [file for file in files if file.tab == self.tab]
        handed = self._files.newest_first(f"{self._module}-{self._role}-{_HANDED_OVER}")
        found = [next(self._files.opened(each), None) for each in (own + files, handed)]
        return max((Draft(*each) for each in found if each), key=_order, default=None)

    def earlier(self, most: int) -> list[Draft]:
        """Give this module's work from the solver and the finder, newest first.

        A draft is left out if a newer one has all of its answers.
        """
        found: list[Draft] = []
        for file, work in self._files.opened(self._files.newest_first(self._module)):
            if not is_blank(work) and not any(_includes(each.work, work) for each in found):
                found.append(Draft(file, work))
            if len(found) == most:
                break
        return found


def _order(draft: Draft) -> int:
    return draft.file.order


def handed_to_the_sheet() -> tuple[Module, Draft] | None:
    """Give the puzzle that a solver last handed to the guided solve."""
    files = DraftFiles(from_draft, _includes)
    handed = [
        (module, Draft(*found))
        for module in get_args(Module)
        if (found := next(files.opened(files.newest_first(f"{module}-sheet-{_HANDED_OVER}")), None))
    ]
    return max(handed, key=lambda each: _order(each[1]), default=None)
