"""What the two JSON files of homework share: a format's name, a version and a size limit."""

import json
from typing import Any, Literal, get_args

from ...errors import InputError, quoted
from ...files import check_size

VERSION = 1
MAX_FILE_BYTES = 2**20
FIELD = "file"

Format = Literal["ktane-lab-assignment", "ktane-lab-homework"]


def write_document(kind: Format, **entries: object) -> bytes:
    document = {"format": kind, "version": VERSION, **entries}
    return json.dumps(document, indent=1).encode() + b"\n"


def read_document(content: bytes) -> dict[str, Any]:
    """Read a file of either format. Its other entries are still to be checked."""
    if content.startswith(b"PK\x03\x04"):
        raise InputError(FIELD, "it is a zip file or an office document; a zip must be unpacked")
    check_size(FIELD, len(content), MAX_FILE_BYTES)
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise InputError(FIELD, "it is damaged, or is not a homework file") from error
    if not isinstance(document, dict) or document.get("format") not in get_args(Format):
        raise InputError(FIELD, "it is not a homework file")
    if (version := document.get("version")) != VERSION:
        raise InputError(
            FIELD, f"its version is {quoted(version)}, so it is damaged or from a newer ktane_lab"
        )
    return document
