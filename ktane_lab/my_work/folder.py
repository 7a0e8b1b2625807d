"""Where a learner's own work is kept: in `my-work`, inside their copy of the course."""

import os
from pathlib import Path

from ..catalogue.lessons import FIRST_NOTEBOOK

MY_WORK = "my-work"


OVERRIDE = "KTANE_LAB_WORK"


def work_folder() -> Path | None:
    """Give the folder, which may not exist yet; or None for code that runs outside a course."""
    if chosen := os.environ.get(OVERRIDE):
        return Path(chosen)
    here = Path.cwd()  # A kernel starts in its notebook's folder.
    courses = (folder for folder in (here, *here.parents) if (folder / FIRST_NOTEBOOK).is_file())
    return next((course / MY_WORK for course in courses), None)
