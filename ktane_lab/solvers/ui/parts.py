"""The pieces that a desk's cards are made of, as data for its script. parts.js draws them."""

from collections.abc import Sequence
from typing import NamedTuple

from ...ui.markup import NOTHING, View, stack, tag
from ...ui.style import COLOURS, Tone
from ..topics import Topic
from ..work import Work


class Part(NamedTuple):
    """`look` names its rules in desk.css. With an `action` it is a button, which sends its `value`."""

    look: str
    inside: Sequence["Part | str"] = ()
    action: str = ""
    value: str = ""
    address: str = ""
    markup: str = ""
    colour: str = ""  # of a dot before its text
    is_on: bool | None = None  # if it is a tick box


def part(look: str, *inside: Part | str | None) -> Part:
    return Part(look, [each for each in inside if each])


def caption(words: str) -> Part:
    return part("caption", words)


def aside(words: str) -> Part:
    return part("aside", words)


def note(words: str, tone: Tone = "note") -> Part:
    return part(f"callout {tone}", words)


def drawn(view: View) -> Part | None:
    return None if view is NOTHING else Part("markup", markup=view._repr_html_())


def in_colour(colour: str, words: str = "") -> Part:
    return Part("colour", [words or colour], colour=COLOURS.get(colour, ""))


def button(label: str, action: str, value: object = "", look: str = "") -> Part:
    return Part(f"button {look}", [label], action, str(value))


def link(label: str, address: str) -> Part:
    return Part("link", [label], address=address)


def buttons(*each: Part | None) -> Part:
    return part("buttons", *each)


def row(title: str, value: str, action: str, sends: object, look: str = "") -> Part:
    """Make a line of a list, which can be clicked anywhere."""
    inside = [part("title", title), part("value", value)]
    return Part(f"row {look}", inside, action, str(sends))


def rows_of(work: Work, topics: Sequence[Topic], open_now: Topic | None = None) -> Part:
    """List topics with their answers. A click on one opens it."""
    return part(
        "rows",
        *(
            row(topic.title, topic.shown(work), "open", topic.id, "now" * (topic == open_now))
            for topic in topics
        ),
    )


def still_of(piece: Part | str) -> View:
    """Give a part as plain HTML, for a saved notebook to show and for nbval to check."""
    if isinstance(piece, str):
        return tag("span", "", f"{piece} ")
    if piece.markup:
        return View(piece.markup)
    inside = list(map(still_of, piece.inside))
    if piece.look == "card":
        return stack(*inside)
    is_a_line = piece.look.partition(" ")[0] in ("row", "press", "stage")
    return tag("div" if is_a_line else "b" if piece.look == "caption" else "span", "", *inside)
