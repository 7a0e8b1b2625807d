"""A lesson's exercises, as its saved notebook shows them. Nothing has to be run to find them."""

import json
import re
from functools import cache
from html import escape
from typing import Any, NamedTuple

from ..catalogue.ciphers import Lesson
from .copying import COURSE

_ASKS = re.compile(r"^ask\w*\(", re.MULTILINE)


class SavedExercise(NamedTuple):
    html: str
    about_the_game: bool

    def asks(self, prompt: str) -> bool:
        return f">{escape(prompt)}<" in self.html


def is_an_exercise(cell: dict[str, Any]) -> bool:
    return cell["cell_type"] == "code" and bool(_ASKS.search("".join(cell["source"])))


@cache
def exercises_of(lesson: Lesson) -> list[SavedExercise]:
    return [
        SavedExercise(
            "".join("".join(output["data"]["text/html"]) for output in cell["outputs"]),
            "game" in cell["metadata"].get("tags", ()),
        )
        for cell in json.loads((COURSE / lesson.path).read_bytes())["cells"]
        if is_an_exercise(cell)
    ]
