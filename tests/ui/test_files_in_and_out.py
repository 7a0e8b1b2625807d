import re
from base64 import b64decode
from io import BytesIO
from zipfile import ZipFile

import pytest

from ktane_lab import InputError
from ktane_lab.ui.files import MAX_UPLOAD_BYTES, ZIP_ABOVE, Upload, downloads_to_print
from ktane_lab.ui.panel import ViewBox, column
from ktane_lab.whereabouts import SITE
from panels import in_sight, named, submit, text, upload


def offered(view):
    return [b64decode(content) for content in re.findall(r'base64,([^"]+)', view.html)]


def test_only_a_large_set_comes_as_a_zip():
    assert offered(downloads_to_print({"a.html": "A", "b.html": "B"}, "all.zip")) == [b"A", b"B"]
    pages = {"a.html": "A" * ZIP_ABOVE, "b.html": "✓"}
    [only] = offered(downloads_to_print(pages, "all.zip"))
    archive = ZipFile(BytesIO(only))
    assert {name: archive.read(name).decode() for name in archive.namelist()} == pages


def chooser(most_bytes):
    received, message = [], ViewBox()

    def use(file):
        if (content := file.read()) == b"odd":
            raise InputError("file", "it is odd")
        received.append(content)

    button = Upload("Open", use, most_bytes, message)
    return column(button, button.by_path("path", "Path"), message.widget), received


@pytest.mark.parametrize(
    ("most_bytes", "content", "size", "said"),
    [
        (2**20, b"odd", 3, "it is odd"),
        (2**20, b"", 2**21, "over the limit of 1 MB"),
        (2**30, b"", MAX_UPLOAD_BYTES + 1, "Give its path instead"),
    ],
)
def test_a_refusal_names_its_cause_and_goes_with_the_next_file(most_bytes, content, size, said):
    page, received = chooser(most_bytes)
    upload(page, "Open", content, size)
    assert said in text(page)
    upload(page, "Open", b"good")
    assert (received, text(page)) == ([b"good"], "")


def test_a_file_can_be_named_by_its_path(tmp_path):
    page, received = chooser(2**20)
    (tmp_path / "a file").write_bytes(b"good")
    submit(page, f'"{tmp_path / "a file"}"', "path")
    assert received == [b"good"]


def test_on_the_site_a_file_has_no_path_and_only_its_own_limit(monkeypatch):
    monkeypatch.setenv(SITE, "https://school.example/")
    page, received = chooser(20 * 2**20)
    assert page.children[0].limit == 20 * 2**20
    assert named(page, "box-path")[0] not in in_sight(page)
    upload(page, "Open", big := b"x" * (MAX_UPLOAD_BYTES + 1))
    assert received == [big]
    upload(page, "Open", b"", 21 * 2**20)
    assert text(page).endswith("21.0 MB is over the limit of 20 MB.")
