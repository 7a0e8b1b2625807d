"""A tool's work as a saved bomb, and back again, with every box as it was typed."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from ..errors import InputError
from ..my_work.saved_bomb import SavedBomb
from ..parsing import MAX_COUNT, T
from . import boxes
from .boxes import Texts
from .work import BOMB, READING, START, UNREAD, Form, FormKind, Work

_SAMPLE = "sample"


def _title(form: Form) -> str:
    return form.kind if form.number == 1 and form.kind != "stage" else f"{form.kind} {form.number}"


_EVERY_FORM = [
    *map(Form, get_args(FormKind)),
    *(Form(kind, n) for kind in ("stage", "reading") for n in range(2, MAX_COUNT + 1)),
]
_FORMS = {_title(form): form for form in _EVERY_FORM}


def _if_whole(read: Callable[[Texts], T], texts: Texts) -> T | None:
    try:
        return read(texts)
    except InputError:
        return None


def _plainly_written(saved: SavedBomb) -> Work:
    start = {"first_stage": saved.first_stage, "last_press": saved.last_press}
    return Work().with_forms({
        BOMB: boxes.bomb_texts(saved.bomb),
        START: boxes.written(start),
        **{Form("reading", n): boxes.reading_texts(r) for n, r in enumerate(saved.readings, 1)},
        **{Form("stage", n): boxes.stage_texts(s) for n, s in enumerate(saved.stages, 1)},
    })  # fmt: skip


def to_saved(work: Work) -> SavedBomb:
    """Give the values that can be read, and the text of each form that they would not bring back."""
    readings = [work[Form("reading", n)] for n in range(1, work.count("reading") + 1)]
    stages = [work[Form("stage", n)] for n in range(1, work.count("stage") + 1)]
    values = SavedBomb(
        _if_whole(boxes.read_bomb, work[BOMB]),
        [] if readings == [UNREAD] else [boxes.read_reading(texts)[0] for texts in readings],
        [_if_whole(boxes.read_stage, texts) for texts in stages],
        **boxes.read_boxes(work[START], boxes.START_READERS)[0],
    )
    plain = _plainly_written(values)
    forms = dict.fromkeys([*work.forms, *plain.forms, READING])
    texts = {_title(form): work[form] for form in forms if work[form] != plain[form]}
    if work.sample:
        texts[_SAMPLE] = dict.fromkeys(sorted(map(_title, work.sample)), "yes")
    return replace(values, unfinished={**work.foreign, **texts})


def from_saved(saved: SavedBomb) -> Work:
    texts = dict(saved.unfinished)
    sample = frozenset(_FORMS[title] for title in texts.pop(_SAMPLE, ()) if title in _FORMS)
    known = {_FORMS[title]: texts.pop(title) for title in list(texts) if title in _FORMS}
    return replace(_plainly_written(saved).with_forms(known), sample=sample, foreign=texts)
