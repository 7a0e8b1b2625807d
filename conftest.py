import pytest


def pytest_collection_modifyitems(items):
    """nbval's cells cannot be marked where they are written."""
    for item in items:
        if item.path.suffix == ".ipynb":
            item.add_marker(pytest.mark.slow)
