"""Work kept on disk as it is typed. Each panel writes only files that it began itself."""

import hashlib
import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from ..both_modules import Module
from ..errors import InputError
from ..my_work.folder import work_folder
from ..my_work.saved_bomb import SavedBomb
from .as_file import from_saved, to_saved
from .work import Work

Role = Literal["solver", "finder"]
Receiver = Literal["finder", "sheet"]

_HANDED_OVER = "handed"
# Run All makes a new panel, which should go on from this kernel's work and not another window's.
_written_here: set[Path] = set()


class Draft(NamedTuple):
    path: Path
    written: datetime
    work: Work

    @property
    def handed_over(self) -> bool:
        return _HANDED_OVER in self.path.name


class Drafts:
    """One panel's files. They are named after its sample, so other code's puzzles stay apart."""

    def __init__(self, module: Module, role: Role, sample: Work) -> None:
        self._folder, self._module, self._role = work_folder(), module, role
        self._sample = hashlib.sha256(repr(sample.forms).encode()).hexdigest()[:6]
        self.begin_another()

    def begin_another(self) -> None:
        """Leave the present file as it is, to be found among the earlier work."""
        self._name = f"{self._module}-{self._role}-{self._sample}-{secrets.token_hex(4)}.json"

    def keep(self, work: Work) -> None:
        _written_here.add(self._write(self._name, work))

    def hand_to(self, receiver: Receiver, work: Work) -> None:
        self._write(f"{self._module}-{receiver}-{_HANDED_OVER}-{secrets.token_hex(4)}.json", work)

    def _write(self, name: str, work: Work) -> Path:
        if self._folder is None:
            raise InputError("folder", "this notebook is not in a copy of the course")
        with suppress(OSError):  # Saving then says what is wrong.
            self._folder.mkdir(exist_ok=True)
        to_saved(work).save(self._folder / name)
        return self._folder / name

    def latest(self) -> Draft | None:
        """Give the work that a new panel goes on from."""
        kinds = (self._sample, _HANDED_OVER)
        paths = _newest_first(
            self._folder, *(f"{self._module}-{self._role}-{k}-*.json" for k in kinds)
        )
        if self._role == "solver":
            paths.sort(key=lambda path: path not in _written_here)
        return next(filter(None, map(_read, paths)), None)

    def earlier(self, most: int) -> list[Draft]:
        """Give this module's work from the solver and the finder, newest first, each only once."""
        found: list[Draft] = []
        for draft in filter(
            None, map(_read, _newest_first(self._folder, f"{self._module}-*.json"))
        ):
            if draft.work not in (Work(), *(other.work for other in found)):
                found.append(draft)
            if len(found) == most:
                break
        return found


def handed_to_the_sheet() -> tuple[Module, Draft] | None:
    """Give the puzzle that a solver last handed to the guided solve."""
    patterns: dict[str, Module] = {f"{m}-sheet-{_HANDED_OVER}-*.json": m for m in get_args(Module)}
    for draft in filter(None, map(_read, _newest_first(work_folder(), *patterns))):
        return next(m for pattern, m in patterns.items() if draft.path.match(pattern)), draft
    return None


def _newest_first(folder: Path | None, *patterns: str) -> list[Path]:
    found = [path for pattern in patterns for path in folder.glob(pattern)] if folder else []
    return sorted(found, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def _read(path: Path) -> Draft | None:
    with suppress(InputError):  # A damaged file is left where it is.
        written = datetime.fromtimestamp(path.stat().st_mtime)
        return Draft(path, written, from_saved(SavedBomb.load(path)))
    return None
