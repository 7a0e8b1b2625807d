"""All that a tool's boxes hold, and the plain functions that change it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from .. import fac, ucr
from ..bomb import Bomb
from .boxes import (
    LINE,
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

FormKind = Literal["bomb", "reading", "start", "stage", "options", "ucr working", "fac working"]
PUZZLE: tuple[FormKind, ...] = ("bomb", "reading", "start", "stage")


class Form(NamedTuple):
    """Which form: a bomb has several stages, and may have several modules to read."""

    kind: FormKind
    number: int = 1


BOMB, READING, START, OPTIONS = Form("bomb"), Form("reading"), Form("start"), Form("options")
UCR_WORKING, FAC_WORKING = Form("ucr working"), Form("fac working")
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
    bomb: Bomb,
    reading: ucr.Reading | None = None,
    stages: Iterable[fac.Stage | None] = (),
    working: Mapping[Form, Texts] = {},
) -> Work:
    """Make the work with which a tool starts."""
    forms = {BOMB: bomb_texts(bomb), **working}
    forms |= {READING: reading_texts(reading)} if reading else {}
    forms |= {Form("stage", n): stage_texts(stage) for n, stage in enumerate(stages, 1)}
    return replace(Work().with_forms(forms), sample=frozenset(forms))


def _without(work: Work, forms: frozenset[Form]) -> Work:
    emptied = work.with_forms({form: Work()[form] for form in forms})
    return replace(emptied, sample=work.sample - forms)


def without_the_sample(work: Work) -> Work:
    return _without(work, work.sample)


def keep_the_sample(work: Work) -> Work:
    """Make the sample the user's own, so that it can be changed a box at a time."""
    return replace(work, sample=frozenset())


def type_in(work: Work, form: Form, box: str, text: str) -> Work:
    """Type in one box. The first key typed in the puzzle takes the whole sample away."""
    work = _without(work, work.sample if form.kind in PUZZLE else work.sample & {form})
    texts = type_in_bomb(work[BOMB], box, text) if form == BOMB else {**work[form], box: text}
    return work.with_forms({form: texts})


def clear(work: Work) -> Work:
    return Work()


def next_module(work: Work) -> Work:
    """Bring the bomb's next reading to the front, and put the present one at the back."""
    count = work.count("reading")
    turned = {Form("reading", n): work[Form("reading", n % count + 1)] for n in range(1, count + 1)}
    return work.with_forms(turned)


def use_repair(work: Work, changes: Mapping[Form, tuple[Texts, Texts]]) -> Work:
    """Apply a repair, given as each form's writing before and after it. Other boxes stay as typed."""
    for form, (before, after) in changes.items():
        changed = [box for box in {**before, **after} if before.get(box) != after.get(box)]
        texts = {**work[form], **{box: after.get(box, "") for box in changed}}
        if changed and form.kind == "stage" and is_a_phrase(work[form]):
            texts = dict(after)
        if changed and form == BOMB:  # Counts that were typed on the line need boxes of their own.
            texts = {**after, **texts, LINE: after[LINE]}
        work = work.with_forms({form: texts})
    return work
