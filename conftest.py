import os
from tempfile import TemporaryDirectory

import pytest

from ktane_lab.my_work.folder import OVERRIDE


def pytest_collection_modifyitems(items):
    """Put the files with slow tests first, so that no worker is left alone with one at the end."""
    long_files = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: item.path not in long_files)
    for item in items:
        if item.path.suffix == ".ipynb":  # nbval's cells cannot be marked where they are written.
            item.add_marker(pytest.mark.slow)


def pytest_configure(config):
    config.option.loadscopereorder = False  # xdist would start with the files of most tests.
    # nbval's kernels inherit this, so that no notebook under test meets a learner's real work.
    scratch = TemporaryDirectory()
    config.add_cleanup(scratch.cleanup)
    os.environ[OVERRIDE] = scratch.name
