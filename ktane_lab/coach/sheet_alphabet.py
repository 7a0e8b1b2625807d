"""The alphabet's two steps on the sheet: ticking the conditions, and making each change."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..bomb import Bomb
from ..ciphers import ALPHABET
from ..ciphers.base import numbered
from ..exercises.questions import Question
from ..ucr.alphabet import BORROWED_BY_GAME, CONDITIONS, OPENING_MOVES, Change, ModifiedAlphabet
from .sheet import Line, Look, Section, in_a_row

TICKS = Look(ticks=[condition.wording for condition in CONDITIONS.values()])
_NOT_TICKED = "Tick the conditions to get a row for each change, or type the finished alphabet."


def _row(task: str) -> Look:
    return Look(task, notes=numbered(len(ALPHABET)), movable=True)


def _action(number: int, bomb: Bomb) -> str:
    """Give a condition's action, followed by any that it borrows from another row."""
    said = CONDITIONS[number].action
    if borrowed := {13: 12, 14: BORROWED_BY_GAME[bomb.serial_digits[0]]}.get(number):
        said += f" Action {borrowed} is: {CONDITIONS[borrowed].action}"
    return said


def alphabet_sections(
    bomb: Bomb,
    working: ModifiedAlphabet,
    ticks: Line,
    met: Sequence[int],
    last: Line,
    asked: Callable[[str, str], Question],
) -> list[Section]:
    """`met` are the conditions that the learner has ticked. Each but the last gets a row of its own."""

    def row(name: str, label: str, prompt: str, task: str, change: Change) -> Line:
        question = replace(asked(prompt, change.letters), next_step=lambda reply: change.action)
        cells = in_a_row(len(ALPHABET))
        line = Line(f"alphabet {name}", label, "Alphabet", question, cells, "optional")
        return line._replace(look=_row(task), on_the_way=True)

    title = "Make the modified alphabet"
    if last.role == "given":
        return [Section("alphabet", "Alphabet", title, [last])]
    met = [number for number in met if number in CONDITIONS]
    rows = [
        row(name, move.name, f"After the {nth} opening move", " ".join(move.steps), change)
        for name, nth, move, change in zip(
            ("shifted", "opened"), ("first", "second"), OPENING_MOVES, working.changes, strict=False
        )
    ]
    rows += [
        row(str(n), f"Condition {n}", f"After condition {n}", _action(n, bomb), change)
        for change in working.changes
        if (n := change.number) and n in met[:-1]
    ]
    if met:
        label = f"Condition {met[-1]}, the last"
        last = last._replace(label=label, look=_row(_action(met[-1], bomb)))
    else:
        last = last._replace(look=_row(_NOT_TICKED))
    ticks = ticks._replace(on_the_way=True)
    return [
        Section("conditions", "Conditions", "Tick the conditions that hold", [ticks]),
        Section("alphabet", "Alphabet", title, [*rows, last], working=working),
    ]
