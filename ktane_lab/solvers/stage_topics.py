"""What the solver asks about Forget Any Color itself: each stage, in one line."""

import re
from contextlib import suppress
from dataclasses import dataclass

from .. import fac, parsing
from ..errors import InputError
from ..fac import stage as fac_stage
from ..fac.figures import read_press
from ..fac.methods import METHODS
from ..fac.phrase import parts_so_far
from . import boxes
from .boxes import KNOWN_PRESS, MISSED, PHRASE
from .labels import START_LABELS
from .topics import Heard, Setting, Topic
from .work import OPTIONS, START, Form, Work, with_boxes

_ON_THE_FACE = ("display", "cylinders", "nixies", "gear_digit", "gear_color")  # as they are said
_MISSED = r"(?i)\s*(?:miss(?:ed)?|skip(?:ped)?|[-?]|(?=(?:left|right)\W*$))\W*(?:([a-z]+)\W*)?"
_EXAMPLE = "482650 ogc 49 4 red"


@dataclass(frozen=True)
class StageLine(Topic):
    """A whole stage, or "missed" with its press if that is known. `number` is the module's."""

    number: int = 1

    def text(self, work: Work) -> str:
        texts = work[self.form]
        if boxes.is_unread(texts):
            return f"{MISSED} {texts.get(KNOWN_PRESS, '')}".strip() if texts else ""
        with suppress(InputError):
            stage = boxes.read_stage(texts)
            cylinders = "".join(colour[0] for colour in stage.cylinders)
            gear = f"{stage.gear_digit} {stage.gear_color}"
            return f"{stage.display} {cylinders} {stage.target[:2]} {gear}"
        return " ".join(filter(None, map(texts.get, _ON_THE_FACE)))

    def answered(self, work: Work, text: str) -> Work:
        nothing = dict.fromkeys((*_ON_THE_FACE, MISSED, KNOWN_PRESS), "")
        if parsing.is_blank(text):
            return work.with_forms({self.form: {}})
        if missed := re.fullmatch(_MISSED, text):
            press = read_press("press", missed[1]) if missed[1] else ""
            return with_boxes(work, self.form, nothing | {MISSED: "yes", KNOWN_PRESS: press})
        boxes.check_stage_number({PHRASE: text}, self.number)
        if boxes.stage_named({PHRASE: text}) and work[START].keys() == {"last_press"}:
            work = FIRST_STAGE.answered(work, "1")  # The line has vouched for its row's number.
        return with_boxes(work, self.form, nothing | dict(boxes.stage_texts(fac.Stage.parse(text))))

    def read_back(self, work: Work, text: str) -> list[Heard]:
        if missed := re.fullmatch(_MISSED, text):
            press = f", and its press was {read_press('press', missed[1])}" if missed[1] else ""
            return [Heard(f"this stage was missed{press}")]
        parts = parts_so_far(text)
        first_open = next((name for name, read in parts.items() if not read), None)
        return [
            Heard(f"{name} {read}")
            if read
            else Heard(name, "now" if name == first_open else "to come")
            for name, read in parts.items()
        ]


def stage_line(row: int, number: int) -> StageLine:
    """Give the line for a row of the log, counted from 1."""
    title = f"Stage {number}"
    return StageLine(Form("stage", row), PHRASE, title, "", _EXAMPLE, number=number)


def count_at_a_stage(box: str, line: StageLine) -> Topic:
    """Ask for one of the solved counts, which some rule seeds read."""
    kind = "modules" if box == "solved" else "ignored modules"
    say = f"How many {kind} were solved when stage {line.number} appeared?"
    return Topic(line.form, box, f"Solved {kind}", say, "", fac_stage.READERS[box])


def _start(box: str, say: str) -> Topic:
    return Topic(
        START, box, START_LABELS[box][0], say, START_LABELS[box][1], boxes.START_READERS[box]
    )


FIRST_STAGE = _start("first_stage", "Which stage did we start from?")
LAST_PRESS = _start("last_press", "What was pressed before that stage?")
METHOD = Setting(OPTIONS, "method", "Method in the working", "", choices=tuple(METHODS))
