"""Run one of the package's own lessons, and give its prose, pictures and exercises in order."""

import json
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ....ciphers import ALPHABET, Cipher, letters_only
from ....ciphers.squares import as_in_textbook
from ....ciphers.ui.tables import explanation_view
from ....exercises.questions import Question
from ....exercises.ui.panels import Exercise
from ....lessons.copying import COURSE
from ....lessons.running import last_value
from ....lessons.ui.show import show
from ....ucr.ui.glyphs import glyphs, pigpen_chart
from ....ui.markup import View, aside, callout, stack

_SECTIONS = ("The idea", "By hand", "Play", "Try it")
_GAME_SECTION = "On the module"
_ENDS_WITH_THE_PANEL = "ends-with-the-panel"  # A cell's tag: its last paragraph needs a live panel.
_SAVED_OUTPUT = "saved-output"  # A cell's tag: to run it would load pandas or matplotlib.


class Walk(NamedTuple):
    """What a panel shows at each of its steps."""

    title: str
    steps: list[View]


LessonPart = str | View | Walk | Question  # A text is Markdown.


def _cipher_walk(
    make: Callable[..., Cipher], text: str, direction: str = "decrypt", **keys: Any
) -> Walk:
    encrypting = direction == "encrypt"
    keys.pop("module", None)
    cipher, prepared = as_in_textbook(make(**keys), letters_only(text), encrypting)
    working = cipher.explain(prepared, encrypt=encrypting)
    steps = [explanation_view(working, step + 1) for step in range(len(working.moves))]
    # The alphabet and any switch can be seen in the grids.
    named = [
        f"{name.replace('_', ' ')} {key}"
        for name, key in keys.items()
        if name != "alphabet" and not isinstance(key, bool)
    ]
    return Walk(", ".join([f"{direction.capitalize()} “{text}”", *named]), steps)


def _pigpen_walk(text: str, alphabet: str = ALPHABET, textbook: bool = False) -> Walk:
    letters = letters_only(text)
    steps = [
        stack(
            callout(aside(f"Step {step} of {len(letters)}: "), f"Find {letter}, and draw its pen."),
            pigpen_chart(textbook, lit=letter, alphabet=alphabet),
            glyphs(letters[:step], labels=True, alphabet=alphabet, textbook=textbook),
        )
        for step, letter in enumerate(letters, 1)
    ]
    return Walk(f"Encrypt “{text}”", steps)


# A deck has no Python behind it. So a stepping panel becomes a walk, and any other is left out.
_IN_PLACE_OF_PANELS = {
    "cipher_lab": _cipher_walk,
    "pigpen_lab": _pigpen_walk,
    "live": lambda *function, **starts: None,
}


def _saved_views(cell: dict[str, Any]) -> Iterator[View]:
    """Give what a cell showed when it was saved, without the frame that a notebook puts round it."""
    before, after = View("CONTENT")._repr_html_().split("CONTENT")
    for output in cell["outputs"]:
        html = "".join(output["data"]["text/html"])
        yield View(html.removeprefix(before).removesuffix(after))


def lesson_parts(lesson: str, game: bool) -> Iterator[LessonPart]:
    """Give the title cell, and then the parts of each section that a class needs."""
    title, *cells = json.loads((COURSE / lesson).read_bytes())["cells"]
    yield "".join(title["source"])
    wanted = (*_SECTIONS, _GAME_SECTION) if game else _SECTIONS
    section = ""
    names: dict[str, Any] = {}
    for cell in cells:
        source, tags = "".join(cell["source"]), cell["metadata"].get("tags", ())
        if _ENDS_WITH_THE_PANEL in tags:
            source = source.rpartition("\n\n")[0]
        if cell["cell_type"] == "markdown":
            if source.startswith("## "):
                section = source.splitlines()[0].removeprefix("## ")
            if section in wanted and section != "Play":  # Its prose is about the panel's boxes.
                yield source
        elif not names:  # The first code cell is the set-up.
            last_value(source, names, _IN_PLACE_OF_PANELS)
        elif section in wanted and _SAVED_OUTPUT in tags:
            yield from map(show, _saved_views(cell))
        elif section in wanted:
            match last_value(source, names, _IN_PLACE_OF_PANELS):
                case Exercise() as exercise:
                    yield exercise.question
                case Walk() as walk:
                    yield walk
                case value if value is not None:
                    yield show(value)
