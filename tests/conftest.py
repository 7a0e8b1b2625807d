import logging

import pytest
from hypothesis import HealthCheck, settings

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
    swallowed = [
        r for r in caplog.get_records("call") if r.exc_info and r.levelno >= logging.WARNING
    ]
    assert not swallowed, logging.Formatter().format(swallowed[0])


@pytest.fixture(autouse=True)
def my_work(tmp_path_factory, monkeypatch):
    """Each test has a folder of its own for the work that the panels keep."""
    folder = tmp_path_factory.mktemp("course") / "my-work"
    monkeypatch.setenv(OVERRIDE, str(folder))
    return folder
