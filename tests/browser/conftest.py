import os

import pytest

import lab


@pytest.fixture(scope="module")
def browser():
    if not lab.CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "the browser tests need chromium on PATH"
        )
    with lab.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    with lab.jupyterlab(tmp_path_factory.mktemp("lab")) as address:
        yield address
