"""What a mistake finder asks: the puzzle, as a solver does, and then the learner's own working."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from .. import parsing, ucr
from ..bomb import Bomb
from ..ciphers import ALPHABET
from ..errors import InputError
from ..mistakes.diagnosis import Diagnosis, diagnose, diagnosing_a_solve
from ..mistakes.items import Item
from ..searching import Searching
from .boxes import Texts
from .call import Call
from .labels import as_sentence
from .run import Row, Run
from .searches import Searches
from .topics import Agenda, Topic
from .work import FAC_WORKING, UCR_WORKING, Form, Work

_TOP_SCREEN = "top_screen"  # The puzzle has the box that is named "ciphertext".
_STEPS = [Item("steps", at) for at in range(5)]


def _line(form: Form, item: Item, title: str, example: str = "") -> Topic:
    return Topic(
        form, _TOP_SCREEN if item.kind == "ciphertext" else str(item), title, item.question, example
    )


def _by_box(*topics: Topic) -> dict[str, Topic]:
    return {topic.box: topic for topic in topics}


UCR_LINES = _by_box(
    Topic(UCR_WORKING, "plaintext", "Final text", "What text did you end with?", "Gibberish is fine."),
    Topic(UCR_WORKING, "presses", "Presses", "What were your presses?", "Red, Outer on 7, Inner page 3"),
    _line(UCR_WORKING, Item("alphabet"), "Alphabet"),
    _line(UCR_WORKING, Item("conditions_met"), "Conditions met", "3, 7"),
    _line(UCR_WORKING, Item("key_a"), "Key A"),
    _line(UCR_WORKING, Item("key_b"), "Key B"),
    _line(UCR_WORKING, Item("key_c"), "Key C"),
    _line(UCR_WORKING, Item("value_x"), "Value X"),
    _line(UCR_WORKING, Item("value_a"), "Value A"),
    _line(UCR_WORKING, Item("ciphertext"), "Your 18 letters"),
    _line(UCR_WORKING, Item("ciphers"), "Ciphers", "in the order of undoing"),
    *(_line(UCR_WORKING, item, f"After cipher {number}") for number, item in enumerate(_STEPS, 1)),
)  # fmt: skip
FAC_LINES = _by_box(
    _line(FAC_WORKING, Item("press"), "Press", "Left or Right"),
    _line(FAC_WORKING, Item("omitted"), "Position left out", "1 to 6, from the left"),
    _line(FAC_WORKING, Item("five_digits"), "Five digits"),
    _line(FAC_WORKING, Item("modifiers"), "Modifiers", "6 4 4"),
    _line(FAC_WORKING, Item("target"), "Target"),
    Topic(FAC_WORKING, "results", "Sums", "What sums did you get?", "A 694, D 023"),
    _line(FAC_WORKING, Item("figure"), "Figure", "A to F"),
)
STAGE_TO_CHECK = Topic(
    FAC_WORKING, "stage", "Stage to check", "Which stage shall we check?", "the latest"
)


def _line_for(lines: Mapping[str, Topic], item: str) -> Topic | None:
    """The six presses share one line, and so do the sums of the figures."""
    return lines.get(_TOP_SCREEN if item == "ciphertext" else item) or lines.get(item.split("[")[0])


def working_in(work: Work, lines: Mapping[str, Topic]) -> Texts:
    return {box: topic.text(work) for box, topic in lines.items() if topic.is_heard(work)}


def _ask_on(agenda: Agenda, lines: Mapping[str, Topic], found: Diagnosis | InputError) -> None:
    """Ask for the line that would narrow the search, or for one that cannot be read."""
    if isinstance(found, InputError):
        first_given = lines[next(iter(working_in(agenda.work, lines)))]
        agenda.ask(_line_for(lines, found.field) or first_given, as_sentence(found.cause))
    elif found.wanted and (line := _line_for(lines, str(found.wanted))):
        agenda.ask(replace(line, say=found.wanted.question))


class CallAndWorking(Call):
    """`can_be_judged` once the puzzle gives six instructions. The presses' counts may come later."""

    def __init__(self, work: Work, searches: Searches) -> None:
        super().__init__(work, searches)
        self.know(*UCR_LINES.values())
        self.diagnosis: Diagnosis | None = None
        solution, typed = self.solution, working_in(work, UCR_LINES)
        self.can_be_judged = bool(solution and solution.instructions) and not (
            self.faults or self.problem
        )
        if not self.can_be_judged or not solution:
            return
        if "presses" not in typed:
            self.to_ask.clear()  # All that is left to ask is used by the presses alone.
        if self.to_ask:
            return
        if not typed:
            self.ask(UCR_LINES["plaintext"])
            return
        if found := searches.result_of(_diagnosing, solution.bomb, self.reading, typed):
            _ask_on(self, UCR_LINES, found)
        if isinstance(found, Diagnosis):
            self.diagnosis = found
            if not found.step and "presses" not in typed:
                self.ask(UCR_LINES["presses" if "plaintext" in typed else "plaintext"])


def _diagnosing(
    bomb: Bomb, reading: ucr.Reading, typed: Texts
) -> Searching[Diagnosis | InputError]:
    try:
        return (yield from diagnosing_a_solve(bomb, reading, _as_work(reading, typed), "full"))
    except InputError as error:
        return error


def _as_work(reading: ucr.Reading, typed: Texts) -> dict[str, Any]:
    work: dict[str, Any] = dict(typed)
    if _TOP_SCREEN in work:
        work["ciphertext"] = parsing.symbols(
            _TOP_SCREEN, work.pop(_TOP_SCREEN), ALPHABET, "letters"
        )
    steps = [work.pop(str(item), None) for item in _STEPS]
    if any(steps):  # A place for every cipher, so that each text is taken as its own cipher's.
        ciphers = len((reading.cipher_code or "").strip("_")) or 5
        work["steps"] = steps if any(steps[ciphers:]) else steps[:ciphers]
    return work


class RunAndWorking(Run):
    """`checked` is the stage whose working is given: the one that was named, or the latest."""

    def __init__(self, work: Work, searches: Searches) -> None:
        super().__init__(work, searches)
        self.know(STAGE_TO_CHECK, *FAC_LINES.values())
        self.diagnosis: Diagnosis | None = None
        self.checked = self._stage_to_check()
        row, typed = self.checked, working_in(work, FAC_LINES)
        if self.to_ask or not self.bomb:
            return None
        if not row or not row.solution.stage:
            return self.ask(row.line if row else self.next_line)
        if not row.solution.press:
            return None
        if not typed:
            return self.ask(FAC_LINES["press"])
        try:
            self.diagnosis = diagnose(self.bomb, row.solution.stage, typed, **self.place_of(row))
            _ask_on(self, FAC_LINES, self.diagnosis)
        except InputError as error:
            _ask_on(self, FAC_LINES, error)

    def _stage_to_check(self) -> Row | None:
        if not self.rows or not (named := STAGE_TO_CHECK.text(self.work)):
            return next((row for row in reversed(self.rows) if row.solution.stage), None)
        try:
            last = self.rows[-1].line.number
            number = parsing.whole_number("stage", named, self.first_stage, last)
        except InputError as error:
            self.ask(STAGE_TO_CHECK, as_sentence(error.cause))
            return None
        return self.rows[number - self.first_stage]


def with_the_working_of(work: Work, row: Row, in_place_of: Row) -> Work:
    """Put one stage's working aside, and bring out any that was given for another."""
    old, new = (each.line.form.number for each in (in_place_of, row))
    texts = dict(work[FAC_WORKING])
    for box in FAC_LINES:
        texts[f"{box} of row {old}"] = texts.get(box, "")
        texts[box] = texts.pop(f"{box} of row {new}", "")
    return work.with_forms({FAC_WORKING: texts})
