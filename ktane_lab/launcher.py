"""Copy the course to a learner's own folder, and open JupyterLab there."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

from .errors import InputError
from .files import write_whole

FIRST_NOTEBOOK = "00-start-here.ipynb"
# The checksum of every notebook ever copied, one to a line. A file that has one is unchanged.
_RECORD = ".ktane-lab-copies"

_PACKAGE = Path(__file__).resolve().parent
# A wheel has the notebooks inside the package, and a checkout has them beside it.
COURSE = (
    _PACKAGE / "notebooks" if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent / "notebooks"
)


def course_notebooks() -> list[Path]:
    return sorted(
        path for path in COURSE.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts
    )


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def copy_course(folder: Path) -> tuple[list[Path], list[Path]]:
    """Bring the folder up to date. Returns the notebooks written, and those left as changed."""
    if folder.resolve().is_relative_to(COURSE):
        raise InputError("folder", f"{folder} holds the tested notebooks; choose one of your own")
    folder.mkdir(parents=True, exist_ok=True)
    record = folder / _RECORD
    known = set(record.read_text(errors="replace").split()) if record.exists() else set()
    written, kept = [], []
    for source in course_notebooks():
        target, content = folder / source.relative_to(COURSE), source.read_bytes()
        known.add(_checksum(content))
        present = target.read_bytes() if target.exists() else None
        if present is not None and _checksum(present) not in known:
            kept.append(target)
        elif present != content:
            target.parent.mkdir(exist_ok=True)
            write_whole("folder", target, content)
            written.append(target)
    write_whole("folder", record, "\n".join(sorted(known)).encode())
    return written, kept


def open_lab(folder: Path, jupyter_options: Sequence[str]) -> None:
    from jupyterlab.labapp import LabApp

    as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    where = [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}",
    ]
    LabApp.launch_instance([*where, *as_root, *jupyter_options])  # type: ignore[no-untyped-call]
