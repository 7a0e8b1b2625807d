"""What a sheet leaves in the learner's record: its text, and each line as a question of its own."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..catalogue.steps import IN_THE_GAME
from ..exercises.asking import Stopwatch
from ..mistakes.slip_ids import id_of
from ..my_work import version_1
from ..my_work.kept import Kept
from ..my_work.record import Answer, learners_record
from ..my_work.repeats import add_reply, fingerprint
from .sheet import Line
from .sheet_filling import Filling, Written

SHOWN = "line"  # the id of the help "Show this line"
_HINTED = "next-step"
_ON_THE_LINES_ABOVE = {row.id for row in IN_THE_GAME.values() if row.cipher} | {"Presses"}


class SheetRecord:
    def __init__(self, key: str) -> None:
        self.key, self.record = key, learners_record()
        self.kept = Kept(key, Written(), version_1.sheet)
        self._on_a_line = Stopwatch(resumed=bool(self.kept.value.entries))
        self._on_the_sheet = Stopwatch()

    @property
    def help_used(self) -> list[str]:
        """Each kind of help that was used on this puzzle, and "line" if one was shown."""
        written = self.kept.value
        shown = any(entry.status == "shown" for entry in written.entries.values())
        return [*written.helps, *[_HINTED] * bool(written.hinted), *[SHOWN] * shown]

    def note_a_hint(self, line: Line) -> None:
        self.kept.save(replace(self.kept.value, hinted={**self.kept.value.hinted, line.name: True}))

    def give_away(self, filling: Filling, lines: Iterable[Line]) -> None:
        """Note that the learner has been told these lines, so that they no longer count."""
        self.kept.save(self._with_help(filling, lines))

    def note_the_help(self, filling: Filling) -> None:
        """Being shown the answers is help at once; being checked is help only once it happens."""
        if filling.help == "worked for you":
            self.give_away(filling, filling.lines.values())

    def note(self, before: Filling, filling: Filling) -> None:
        """Keep the lines that have changed, and record those that were checked or shown."""
        changed = [n for n, entry in filling.entries.items() if entry != before.entries.get(n)]
        lines = [line for line in filling.lines.values() if line.name in changed]
        checked = [line for line in lines if filling.entry(line).status != "typed"]
        written = self._with_help(filling, _built_on_a_slip(filling) if checked else ())
        seconds = round(written.seconds + self._on_the_sheet.split(), 1)
        self.kept.save(replace(written, entries=filling.entries, seconds=seconds))
        for line in checked:
            self._record_line(filling, line)
        if filling.finished and not before.finished:
            self._record_solve(filling)

    def _with_help(self, filling: Filling, uncounted: Iterable[Line]) -> Written:
        written, prints = self.kept.value, _fingerprints(filling, uncounted)
        return replace(
            written,
            helps={**written.helps, filling.help: True},
            uncounted={**written.uncounted, **dict.fromkeys(prints, True)},
        )

    def _record_line(self, filling: Filling, line: Line) -> None:
        state = filling.mark(line).state
        if state == "unreadable" or (line.role == "working" and state != "wrong"):
            return
        if line.role == "working" or (state == "right" and line.on_the_way):
            self._add(filling, line._replace(step=""))
            return
        is_first = all(a.asked != line.question.prompt for a in self.record.answers_to(self.key))
        # Lines that are checked together have no time of their own.
        self._add(
            filling, line, self._on_a_line.lap() if filling.help == "checked each line" else 0
        )
        if state == "right" and is_first:
            for earlier in _borne_out_by(filling, line):
                self._add(filling, earlier)

    def _add(self, filling: Filling, line: Line, seconds: float = 0) -> None:
        mark, written, prints = filling.mark(line), self.kept.value, _fingerprints(filling, [line])
        step = line.step if prints[0] not in written.uncounted else ""
        seen = mark.state == "shown" or "worked for you" in written.helps
        about = self.key, step, line.question.prompt, filling.entries[line.name].text
        used = [_HINTED] * (line.name in written.hinted) + [SHOWN] * seen
        how = mark.state == "right", seconds, id_of(mark.slip), used
        answer = Answer("line", *about, *how, fingerprints=prints, instructions=line.instructions)
        add_reply(self.record, answer)

    def _record_solve(self, filling: Filling) -> None:
        task, used = filling.task, self.help_used
        about = self.key, task.module.upper(), task.bomb.serial
        unaided = not {SHOWN, _HINTED, "worked for you"} & set(used)
        self.record.add(Answer("solve", *about, "", unaided, self.kept.value.seconds, "", used))


def _fingerprints(filling: Filling, lines: Iterable[Line]) -> list[str]:
    """A line is the same question after a fresh start, or in a copy of its puzzle from a solver."""
    stages = {line.name: part.stage for part in filling.sections for line in part.lines}
    serial = filling.task.bomb.serial
    return [
        fingerprint(serial, line.name, line.answer, line.instructions, stages[line.name])
        for line in lines
    ]


def _borne_out_by(filling: Filling, line: Line) -> Iterator[Line]:
    """Give the modifiers above a right nixie: it shows that a figure was found with them."""
    for *above, last in (section.lines for section in filling.sections):
        for earlier in above if last.name == line.name else ():
            is_right = filling.mark(earlier).state == "right"
            if earlier.on_the_way and earlier.step != line.step and is_right:
                yield earlier


def _built_on_a_slip(filling: Filling) -> Iterator[Line]:
    """Give the lines that were worked from a wrong or missing one. They show nothing of their step."""
    if due := filling.due:
        lines, is_wrong = list(filling.lines.values()), filling.mark(due).state == "wrong"
        for line in lines[list(filling.lines).index(due.name) + 1 :]:
            leans = line.step in _ON_THE_LINES_ABOVE and line.step != due.step
            if (
                leans
                and filling.entry(line).text
                and (is_wrong or filling.own_mark(line).state == "wrong")
            ):
                yield line
