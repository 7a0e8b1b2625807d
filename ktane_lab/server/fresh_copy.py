"""Put a lesson back as it came, and keep the learner's edited copy beside it."""

from itertools import count
from pathlib import Path

from ..files import write_whole
from ..lessons.copying import COURSE, course_notebooks


def original_of(path: str) -> Path | None:
    """Give the course's own notebook that a path on the server is a copy of."""
    return next(
        (
            n
            for n in course_notebooks()
            if f"/{path}".endswith(f"/{n.relative_to(COURSE).as_posix()}")
        ),
        None,
    )


def restore(copy: Path, original: Path) -> None:
    content = original.read_bytes()
    if copy.exists() and copy.read_bytes() != content:
        names = (copy.with_stem(f"{copy.stem}-edited-{number}") for number in count(1))
        copy.rename(next(name for name in names if not name.exists()))
    copy.parent.mkdir(exist_ok=True)
    write_whole("notebook", copy, content)
