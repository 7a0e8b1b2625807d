"""Re-run the notebooks (all, or those named) and save their outputs. A second run changes nothing."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

from ktane_lab.lessons.copying import course_notebooks
from ktane_lab.my_work.folder import OVERRIDE
from ktane_lab.server import WIDGET_VIEW

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(
        notebook, record_timing=False, store_widget_state=False, coalesce_streams=True
    ).execute(cwd=path.parent)
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            # Without its live half, a widget shows its still view wherever it is opened.
            output.get("data", {}).pop(WIDGET_VIEW, None)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, ProcessPoolExecutor() as pool:
        os.environ[OVERRIDE] = scratch  # No learner's work may end up in a saved output.
        list(
            pool.map(refresh, [Path(name).resolve() for name in sys.argv[1:]] or course_notebooks())
        )
