"""Writing a command's files into a folder."""

from collections.abc import Mapping
from pathlib import Path

from ..errors import InputError
from ..files import read_path, write_whole


def write_pages(pages: Mapping[str, str], out: str) -> int:
    """Write all of the files, or none if one would replace something different."""
    folder = read_path("out", out)
    contents = {Path(folder, name): page.encode() for name, page in pages.items()}
    for path, content in contents.items():
        if path.exists() and path.read_bytes() != content:
            raise InputError(
                "out", f"{path} holds another set; move it, or choose another folder with --out"
            )
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in contents.items():
        write_whole("out", path, content)
        print(path)
    return 0
