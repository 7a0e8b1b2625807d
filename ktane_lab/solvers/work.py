"""All that a tool's boxes hold, and the plain functions that change it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import TYPE_CHECKING, Literal, NamedTuple

from .. import fac, ucr
from ..bomb import Bomb
from ..bomb.dates import read_month, read_weekday
from .boxes import (
    BY_THE_CLOCK,
    LINE,
    WHEN,
    Texts,
    bomb_texts,
    filled,
    is_a_phrase,
    reading_texts,
    stage_texts,
    type_in_bomb,
)

if TYPE_CHECKING:
    from .log_merging import OpenLog

FormKind = Literal[
    "bomb", "reading", "start", "stage", "options", "ucr working", "fac working",
    "typing", "ticked", "ruled out",
]  # fmt: skip
PUZZLE: tuple[FormKind, ...] = ("bomb", "reading", "start", "stage")


class Form(NamedTuple):
    """Which form: a bomb has several stages, and may have several modules to read."""

    kind: FormKind
    number: int = 1


BOMB, READING, START, OPTIONS = Form("bomb"), Form("reading"), Form("start"), Form("options")
UCR_WORKING, FAC_WORKING = Form("ucr working"), Form("fac working")
TYPING = Form("typing")  # the answers that were begun and not entered, by their topics' ids
TICKED, RULED_OUT = Form("ticked"), Form("ruled out")  # the presses made; the repairs turned down
UNREAD = reading_texts(ucr.Reading())


@dataclass(frozen=True)
class Work:
    """The text of every form that has any. `sample` are the forms that still hold the sample."""

    forms: Mapping[Form, Texts] = field(default_factory=lambda: {READING: UNREAD})
    sample: frozenset[Form] = frozenset()
    log: "OpenLog | None" = None
    foreign: Mapping[str, Texts] = field(default_factory=dict)  # a file's forms that no tool has

    def __getitem__(self, form: Form) -> Texts:
        return self.forms.get(form, {})

    def count(self, kind: FormKind) -> int:
        """Count the stages or readings, up to the last that has any text."""
        return max((form.number for form in self.forms if form.kind == kind), default=0)

    def with_forms(self, changed: Mapping[Form, Texts]) -> "Work":
        forms = {**self.forms, **{form: filled(texts) for form, texts in changed.items()}}
        return replace(self, forms={form: texts for form, texts in forms.items() if texts})

    @property
    def shows_the_sample(self) -> bool:
        return any(form.kind in PUZZLE for form in self.sample)


def sample(
    bomb: Bomb | None,
    reading: ucr.Reading | None = None,
    stages: Iterable[fac.Stage | None] = (),
    working: Mapping[Form, Texts] = {},
) -> Work:
    """Make the work with which a tool starts."""
    forms = {BOMB: bomb_texts(bomb), **working}
    forms |= {READING: reading_texts(reading)} if reading else {}
    forms |= {Form("stage", n): stage_texts(stage) for n, stage in enumerate(stages, 1)}
    return replace(Work().with_forms(forms), sample=frozenset(forms) if bomb else frozenset())


def without_the_sample(work: Work) -> Work:
    emptied = work.with_forms({form: Work()[form] for form in work.sample})
    return replace(emptied, sample=frozenset())


def with_boxes(work: Work, form: Form, texts: Texts) -> Work:
    """Change some boxes of a form. A sample is one until its edgework is changed."""
    sample = work.sample - ({form} - {BOMB})
    if form == BOMB and texts.get(LINE, work[BOMB].get(LINE)) != work[BOMB].get(LINE):
        sample = frozenset()
    return replace(work.with_forms({form: {**work[form], **texts}}), sample=sample)


def type_in(work: Work, form: Form, box: str, text: str) -> Work:
    if form != BOMB:
        return with_boxes(work, form, {box: text})
    return with_boxes(
        work, BOMB, dict.fromkeys(work[BOMB], "") | dict(type_in_bomb(work[BOMB], box, text))
    )


def dated(work: Work, today: date) -> Work:
    """Give the bomb the browser's date. The game goes by the day on which a bomb was started."""
    told = {"month": read_month("month", today), "weekday": read_weekday("weekday", today)}
    return work.with_forms({BOMB: {**work[BOMB], **told, BY_THE_CLOCK: "yes"}})


def undated(work: Work) -> Work:
    """Take away the date, unless it was typed."""
    if BY_THE_CLOCK not in work[BOMB]:
        return work
    return work.with_forms({BOMB: {**work[BOMB], **dict.fromkeys((*WHEN, BY_THE_CLOCK), "")}})


def is_blank(work: Work) -> bool:
    return undated(work) == Work()


def next_module(work: Work) -> Work:
    """Bring the bomb's next reading to the front, and put the present one at the back."""
    count = work.count("reading")
    turned = {Form("reading", n): work[Form("reading", n % count + 1)] for n in range(1, count + 1)}
    return work.with_forms({**turned, RULED_OUT: {}, TYPING: {}})


def another_module(work: Work) -> Work:
    """Begin another copy of the module on the same bomb, and keep the present one at the back."""
    back = Form("reading", work.count("reading") + 1)
    return work.with_forms({back: work[READING], READING: UNREAD, RULED_OUT: {}, TYPING: {}})


def use_repair(work: Work, changes: Mapping[Form, tuple[Texts, Texts]]) -> Work:
    """Apply a repair, given as each form's writing before and after it. Other boxes stay as typed."""
    for form, (before, after) in changes.items():
        changed = [box for box in {**before, **after} if before.get(box) != after.get(box)]
        texts = {**work[form], **{box: after.get(box, "") for box in changed}}
        if changed and form.kind == "stage" and is_a_phrase(work[form]):
            texts |= after
        if changed and form == BOMB:  # Counts that were typed on the line need boxes of their own.
            texts = {**after, **texts, LINE: after[LINE]}
        if {*WHEN} & {*changed}:
            texts[BY_THE_CLOCK] = ""
        work = with_boxes(work, form, texts)
    return work
