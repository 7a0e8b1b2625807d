import os
from tempfile import TemporaryDirectory

import pytest

from ktane_lab.my_work.folder import OVERRIDE


def pytest_collection_modifyitems(items):
    """nbval's cells cannot be marked where they are written."""
    for item in items:
        if item.path.suffix == ".ipynb":
            item.add_marker(pytest.mark.slow)


def pytest_configure(config):
    """nbval's kernels inherit this, so that no notebook under test meets a learner's real work."""
    scratch = TemporaryDirectory()
    config.add_cleanup(scratch.cleanup)
    os.environ[OVERRIDE] = scratch.name
