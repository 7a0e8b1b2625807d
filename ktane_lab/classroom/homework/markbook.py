"""A whole class's marks for one assignment, with the files that were set aside."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from io import StringIO
from typing import NamedTuple

from ...catalogue.names import title_of
from ...errors import InputError
from .assignment import Assignment, pupil_id
from .hand_in import HandIn
from .handed_in_files import File
from .marking import SCORING, Marked, mark_hand_in

SLIPS_LISTED = 8
_COPY = re.compile(r"\(\d+\)|\bcopy\b", re.IGNORECASE)  # as a browser or a file manager marks one


class Pupil(NamedTuple):
    name: str
    file: str
    marks: Sequence[Marked]

    @property
    def score(self) -> int:
        return sum(mark.outcome in SCORING for mark in self.marks)

    @property
    def right_at_once(self) -> int:
        return sum(mark.outcome == "right" for mark in self.marks)


class Note(NamedTuple):
    file: str
    said: str


class Markbook(NamedTuple):
    assignment: Assignment
    pupils: Sequence[Pupil]
    notes: Sequence[Note]

    @property
    def headings(self) -> list[str]:
        steps = self.assignment.step_of_each_question
        return [f"{n}. {title_of(step)}" for n, step in enumerate(steps, 1)]

    def commonest_slips(self) -> list[tuple[str, str]]:
        """Give each slip's step, and how many pupils did what. A pupil counts once for each."""
        steps, slips = self.assignment.step_of_each_question, Counter[tuple[str, str]]()
        for pupil in self.pupils:
            marks = zip(steps, pupil.marks, strict=True)
            slips.update(sorted({(step, _deed(s)) for step, mark in marks for s in mark.slips}))
        return [
            (title_of(step), f"{count} of {len(self.pupils)} {deed}.")
            for (step, deed), count in slips.most_common(SLIPS_LISTED)
        ]

    def to_csv(self) -> bytes:
        writer = csv.writer(sheet := StringIO(), quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["Name", "Score", "Out of", "Right at once", *self.headings, "File"])
        for pupil in self.pupils:
            totals = pupil.score, self.assignment.count, pupil.right_at_once
            outcomes = [mark.outcome for mark in pupil.marks]
            writer.writerow([_as_text(pupil.name), *totals, *outcomes, _as_text(pupil.file)])
        return sheet.getvalue().encode("utf-8-sig")  # Excel needs the mark to read accents.


def _deed(slip: str) -> str:
    """Keep what was done, without the "You" and the advice that are meant for the pupil."""
    return slip.removeprefix("You ").partition(";")[0].removesuffix(".")


def _as_text(cell: str) -> str:
    """Keep a spreadsheet from taking a cell for a formula or a number."""
    return cell if cell[:1].isalpha() else f"'{cell}"


def mark_class(files: Sequence[File], assignment: Assignment | None = None) -> Markbook:
    """Mark the files of one assignment: the one given, or else the one that most pupils did."""
    assignment = assignment or _commonest_assignment(files)
    notes: list[Note] = []
    by_pupil: dict[str, list[tuple[str, HandIn]]] = defaultdict(list)
    for name, content in files:
        if isinstance(content, InputError):
            notes.append(Note(name, f"Not marked: {content.cause}."))
        elif isinstance(content, Assignment):
            notes.append(Note(name, "Not marked: it is an assignment, and holds no answers."))
        elif content.assignment != assignment:
            other = f"another assignment, {content.assignment.code}"
            notes.append(Note(name, f"Not marked: {content.name} did {other}."))
        else:
            by_pupil[pupil_id(content.name)].append((name, content))
    pupils = []
    for _, theirs in sorted(by_pupil.items()):
        kept, doubled = _without_doubles(theirs)
        pupils += [Pupil(hand_in.name, name, mark_hand_in(hand_in)) for name, hand_in in kept]
        notes += doubled
    return Markbook(assignment, pupils, sorted(notes))


def _commonest_assignment(files: Sequence[File]) -> Assignment:
    done = {(c.assignment, pupil_id(c.name)) for _, c in files if isinstance(c, HandIn)}
    ranked = Counter(assignment for assignment, _ in done).most_common()
    if not ranked:
        causes = [f"{name}: {c.cause}" for name, c in files if isinstance(c, InputError)]
        raise InputError("folder", ". ".join(["there is no pupil's homework to mark", *causes[:5]]))
    tied = sorted(assignment.code for assignment, count in ranked if count == ranked[0][1])
    if len(tied) > 1:
        raise InputError(
            "code",
            f"as many pupils did {' as did '.join(tied[:5])}; give the code of the one to mark",
        )
    return ranked[0][0]


def _best_first(name: str, hand_in: HandIn) -> tuple[int, bool, bool, int]:
    """Put the fullest file first, and of equal ones the likeliest to be the original."""
    renamed = name.rpartition("/")[2] != hand_in.file_name
    return -sum(map(len, hand_in.replies)), renamed, bool(_COPY.search(name)), len(name)


def _without_doubles(
    files: Sequence[tuple[str, HandIn]],
) -> tuple[list[tuple[str, HandIn]], list[Note]]:
    """Of one name's files, drop those that another continues. The rest may be of two pupils."""
    kept: list[tuple[str, HandIn]] = []
    notes = []
    for name, hand_in in sorted(files, key=lambda file: _best_first(*file)):
        if fuller := next((other for other, later in kept if later.continues(hand_in)), None):
            notes.append(Note(name, f"Not marked: it is a double. All of it is also in {fuller}."))
            continue
        if kept:
            clash = f"{kept[0][0]} has the same name, {hand_in.name}, but other replies"
            notes.append(Note(name, f"Marked in a row of its own: {clash}."))
        kept.append((name, hand_in))
    return kept, notes
