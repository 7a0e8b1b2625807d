import os

import pytest

import lab
import websites


@pytest.fixture(scope="module")
def browser():
    if not lab.CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "the browser tests need chromium on PATH"
        )
    with lab.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="module")
def address(browser, home):
    with lab.jupyterlab(home) as address:
        yield address


@pytest.fixture
def host():
    with websites.hosting() as host:
        yield host


@pytest.fixture
def site(host):
    return host.put("/a school/year 9/", websites.built()).replace(" ", "%20")
