import logging
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import HealthCheck, settings
from ipywidgets import Widget

from ktane_lab.my_work.folder import OVERRIDE

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_swallowed_exceptions(caplog):
    """ipywidgets only logs an exception in a button's callback; here it fails the test."""
    yield
    records = caplog.get_records("setup") + caplog.get_records("call")
    swallowed = [r for r in records if r.exc_info and r.levelno >= logging.WARNING]
    assert not swallowed, logging.Formatter().format(swallowed[0])


@pytest.fixture(autouse=True)
def my_work(tmp_path_factory, monkeypatch):
    """Each test has a folder of its own for the work that the panels keep."""
    # mktemp() would list the folders of all earlier tests, to number this one.
    folder = Path(mkdtemp(prefix="course", dir=tmp_path_factory.getbasetemp()), "my-work")
    monkeypatch.setenv(OVERRIDE, str(folder))
    return folder


@pytest.fixture(autouse=True, scope="module")
def widgets_are_closed():
    """ipywidgets keeps every widget until it is closed, which slows each garbage collection."""
    yield
    Widget.close_all()
