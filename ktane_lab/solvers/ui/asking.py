"""The question that a desk is asking, as data for its script."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from ...bomb.modules import UCR
from ...ucr.pigpen import GLYPHS, SHAPE_NAMES
from ...ucr.ui.glyphs import svg_glyph
from ..bomb_topics import MODULES_THAT_MATTER, MOST_OTHER_COPIES, ModulesThatMatter
from ..drafts import Role
from ..reading_topics import Glyphs
from ..topics import Decision, Topic
from ..work import TYPING, Work

# The keys lie as the shapes do in the chart's grid. An arrow key gives the wedge that points its way.
_KEYS = (*"qweasdzxc", "ArrowDown", "ArrowRight", "ArrowLeft", "ArrowUp")
_SHAPE_KEYS = dict(zip(SHAPE_NAMES, _KEYS, strict=True))
_CHART = {
    letter: {
        "name": SHAPE_NAMES[glyph.shape],
        "key": _SHAPE_KEYS[glyph.shape],
        "dotted": glyph.dotted,
        "drawing": svg_glyph(glyph, 2, 2, colour="currentColor"),
    }
    for letter, glyph in GLYPHS.items()
}
_TOGGLES = [
    {"name": f"Another {name}", "most": MOST_OTHER_COPIES}
    if name == UCR
    else {"name": name, "most": 1}
    for name in MODULES_THAT_MATTER
]


class Question(NamedTuple):
    topic: str
    kind: Literal["line", "glyphs", "toggles"]
    caption: str
    say: str
    label: str
    example: str
    text: str
    is_a_correction: bool  # Then the text is selected, to be typed over.
    reason: str
    fault: str
    choices: Sequence[str]
    way_out: str  # what its second button says, if it has one
    pad: Any  # the glyphs' places and chart, or the toggles


def question(topic: Topic, work: Work, fault: str, way_out: str, role: Role) -> Question:
    kind: Literal["line", "glyphs", "toggles"] = "line"
    pad: object = None
    if isinstance(topic, Glyphs):
        kind, pad = "glyphs", {"places": topic.places, "chart": _CHART}
    elif isinstance(topic, ModulesThatMatter):
        kind, pad = "toggles", _TOGGLES
    is_said = role == "solver" and topic.form.kind != "options" and bool(topic.say)
    typing = work[TYPING].get(topic.id)
    return Question(
        topic=topic.id,
        kind=kind,
        caption="Say" if is_said else topic.title,
        say=f"“{topic.say}”" if is_said else topic.say,
        label=topic.title,
        example=topic.example,
        text=typing or topic.text(work),
        is_a_correction=way_out == "Cancel" and not typing,
        reason=topic.reason if isinstance(topic, Decision) else "",
        fault=fault,
        choices=topic.choices,
        way_out=way_out,
        pad=pad,
    )
