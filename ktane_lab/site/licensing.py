"""The licences of all that a site holds of other people's work, as one text."""

import json
from collections.abc import Iterable
from pathlib import Path

from .tools import HERE, Tools


def _texts(files: Iterable[Path]) -> str:
    return "\n\n".join(file.read_text("utf-8") for file in sorted(files) if file.is_file())


def _of_an_npm_package(folder: Path) -> tuple[str, str]:
    about = json.loads((folder / "package.json").read_bytes())
    text = _texts(file for file in folder.iterdir() if file.name.lower().startswith("licen"))
    return f"{about['name']} {about['version']}", text or f"Its licence is {about['license']}."


def licences(tools: Tools, npm_packages: Iterable[Path]) -> str:
    """The folder `licences` has those that their own packages come without."""
    wheels = sorted([*tools.kit.glob("*.dist-info"), *tools.breaking.glob("*.dist-info")])
    parts = [
        *((file.stem, _texts([file])) for file in sorted((HERE / "licences").iterdir())),
        *((each.stem.replace("-", " "), _texts((each / "licenses").rglob("*"))) for each in wheels),
        *map(_of_an_npm_package, npm_packages),
    ]
    rule = "=" * 80
    opening = "This website is made with the work of others, under the licences that follow."
    return "\n\n".join([opening, *(f"{rule}\n{name}\n{rule}\n\n{text}" for name, text in parts)])
