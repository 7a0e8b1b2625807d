"""Deal a lesson's parts onto slides. The page's script then fits each slide to the screen."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from typing import Literal

import mistune

from ....exercises.questions import Question
from ....lessons.ui.show import show
from ....ui.markup import View, mono
from .lesson_parts import LessonPart, Walk

SlideKind = Literal["title", "prose", "step", "exercise"]

# A deck stands alone, so a link keeps only its words; and a slide has no room to unfold anything.
_LINKS_AND_FOLDS = re.compile(r"</?(a|details)\b[^>]*>")


def _slide(kind: SlideKind, title: str, body: str, group: int | str = "") -> str:
    """The slides of one `group` get one size of type, so that nothing jumps between them."""
    html = f'<section class="{kind}" data-group="{group}"><h2>{escape(title)}</h2><main>{body}</main></section>'
    return _LINKS_AND_FOLDS.sub("", html)


def _figure(view: View, again: bool = False) -> str:
    """A figure that is shown `again` is dropped by the page's script if there is no room."""
    return f'<figure class="{"again" if again else ""}">{view.html}</figure>'


def _exercise(title: str, question: Question, given: str, group: int) -> Iterator[str]:
    hint = f'<p class="hint">Hint: {escape(question.hint)}</p>' if question.hint else ""
    for state in ("answer withheld", "answer"):
        answer = f'<p class="{state}">The answer is {mono(question.written_answer).html}</p>'
        words = f"<div><p><b>{escape(question.prompt)}</b></p>{hint}{answer}</div>"
        yield _slide("exercise", title, given + words, group)
    if question.working is not None:
        working = question.working
        figures = (
            _figure(show(part)) for part in (working if type(working) is tuple else [working])
        )
        yield _slide("prose", f"{title}: the working", "".join(figures))


def slides(parts: Iterable[LessonPart]) -> Iterator[str]:
    """Give each slide's HTML.

    A text shares its slide with the pictures that follow it, or else with the last picture
    under the same heading.
    """
    kind: SlideKind = "title"
    title = prose = pictures = given = last_picture = ""
    for number, part in enumerate(parts):
        if isinstance(part, View):
            pictures += _figure(part)
            last_picture = _figure(part, again=True)
            continue
        if isinstance(part, Question) and pictures:  # They are what the exercises ask about.
            given, pictures = pictures, pictures if prose else ""
        if prose or pictures:
            yield _slide(kind, title, prose + (pictures or last_picture))
            kind, prose, pictures = "prose", "", ""
        if not isinstance(part, str) or part.startswith("#"):
            last_picture = ""
        if isinstance(part, Question):
            yield from _exercise(title, part, given, number)
        elif isinstance(part, Walk):
            yield from (_slide("step", part.title, _figure(step), number) for step in part.steps)
        else:
            if part.startswith("#"):
                heading, _, part = part.partition("\n")
                title = heading.lstrip("# ")
            prose, given = str(mistune.html(part.strip())).strip(), ""
    if prose or pictures:
        yield _slide(kind, title, prose + (pictures or last_picture))
