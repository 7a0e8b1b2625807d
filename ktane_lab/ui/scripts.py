"""A widget's script and style sheet, read from their files."""

import re
from pathlib import Path

LOOK = Path(__file__).with_name("look.css").read_text("utf-8")
_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[^"]*)";\n', re.MULTILINE)


def _with_its_imports(file: Path) -> list[Path]:
    imported = [(file.parent / name).resolve() for name in _IMPORT.findall(file.read_text("utf-8"))]
    return [*(each for one in imported for each in _with_its_imports(one)), file]


def script(file: Path) -> str:
    """Join a script and those that it imports, since anywidget sends the browser a single text.

    They then share one scope, so no two of them may define the same name.
    """
    files = dict.fromkeys(_with_its_imports(file.resolve()))
    return "\n".join(_IMPORT.sub("", each.read_text("utf-8")) for each in files)


def style_sheet(*files: Path) -> str:
    """Give the kit's look, followed by a screen's own rules."""
    return "\n".join([LOOK, *(file.read_text("utf-8") for file in files)])
