import re
from base64 import b64decode
from importlib import import_module
from io import BytesIO
from zipfile import ZipFile

maker = import_module("ktane_lab.classroom.worksheets.ui.maker")


def test_only_a_large_set_comes_as_a_zip():
    assert len(maker._links({"a.html": "A", "b.html": "B"})) == 2
    pages = {"a.html": "A" * maker.ZIP_ABOVE, "b.html": "✓"}
    (only,) = maker._links(pages)
    archive = ZipFile(BytesIO(b64decode(re.search(r'base64,([^"]+)', only.html)[1])))
    assert {name: archive.read(name).decode() for name in archive.namelist()} == pages
