"""A disk that fills up, a clock that is wrong, and lines written straight into the record."""

import json
from contextlib import contextmanager
from datetime import timedelta

import pytest

from ktane_lab.my_work import record


@contextmanager
def room_for(size):
    """No file of this process can grow beyond this many bytes."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def clock_off_by(days):
    now = record.utc_now
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(record, "utc_now", lambda: now() + timedelta(days=days))
        yield


def write_line(line):
    path = record.learners_record().path
    path.parent.mkdir(exist_ok=True)
    with path.open("a") as file:
        file.write("\n" + json.dumps(line, separators=(",", ":")))


def keep_as_version_1(key, changes):
    at = record.timestamp(record.utc_now())
    write_line({"version": 1, "kind": "unfinished", "key": key, "changes": changes, "at": at})
