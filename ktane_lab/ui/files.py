"""Files in and out: the one way to upload a file, and the one way to offer a download."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import partial
from io import BytesIO
from mimetypes import guess_type
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import anywidget
import traitlets

from ..errors import InputError
from ..files import check_size, opened, size_over
from ..whereabouts import on_the_site
from .markup import NOTHING, View, beside, callout, data_uri, link
from .panel import LIVE_ONLY, ViewBox, button, fold, row, set_visible
from .reply_box import ReplyBox

# The server drops the connection, without a word, on any message of over 10 MB.
MAX_UPLOAD_BYTES = 9 * 2**20

# A link holds its whole file, and is copied about ten times on its way to the browser.
ZIP_ABOVE = 5 * 2**20


class ChosenFile(NamedTuple):
    """A file that was uploaded, or named by its path. If it is too big, opening it says so."""

    name: str
    opened: Callable[[], AbstractContextManager[BinaryIO]]

    def read(self) -> bytes:
        with self.opened() as file:
            return file.read()


def upload_limit(most_bytes: int) -> int:
    """Give the size of the largest file that can be uploaded. The website has no server to mind."""
    return most_bytes if on_the_site() else min(most_bytes, MAX_UPLOAD_BYTES)


def uploaded(size: int, buffers: Sequence[memoryview], most_bytes: int) -> BytesIO:
    """Open a file that the browser sent. If it was too big, only its size has come."""
    if size > upload_limit(most_bytes) < most_bytes:
        raise InputError(
            "file",
            f"{size_over(size, MAX_UPLOAD_BYTES)} the {MAX_UPLOAD_BYTES >> 20} MB that this button "
            "can carry. Give its path instead; on Binder, first drag it into JupyterLab's list of files",
        )
    check_size("file", size, most_bytes)
    return BytesIO(b"".join(buffers))


class Upload(anywidget.AnyWidget):
    """A file chooser that sends a file's size, and its bytes only if they can be carried.

    `use` is given each file. If it raises InputError, `message` says that nothing was changed.
    With `after_the_last`, many files can be chosen at once. Each is then a message of its own, so
    the server's limit on a message is not one on them all.
    """

    description = traitlets.Unicode().tag(sync=True)
    limit = traitlets.Int(MAX_UPLOAD_BYTES).tag(sync=True)
    multiple = traitlets.Bool(False).tag(sync=True)
    _esm = Path(__file__).with_name("upload.js").read_text("utf-8")

    def __init__(
        self,
        description: str,
        use: Callable[[ChosenFile], None],
        most_bytes: int,
        message: ViewBox,
        after_the_last: Callable[[], None] | None = None,
    ) -> None:
        limit = upload_limit(most_bytes)
        super().__init__(description=description, limit=limit, multiple=bool(after_the_last))
        self.add_class("ktane-upload")
        self._use, self._most_bytes, self._message = use, most_bytes, message

        def receive(_: object, sent: dict[str, Any], buffers: list[memoryview]) -> None:
            opening = partial(uploaded, sent["size"], buffers, most_bytes)
            self._take(ChosenFile(sent.get("name", ""), opening))
            if after_the_last and sent["last"]:
                after_the_last()

        self.on_msg(receive)

    def by_path(self, name: str, title: str) -> Any:
        """Fold away a box for the path of a file that is too big for the button.

        On the website, where no file is too big and none has a path, it is hidden.
        """
        box = ReplyBox(name, "Path of the file")

        def read() -> None:
            self._message.show(NOTHING)
            if (path := box.entry.value).strip():
                self._take(ChosenFile(path, lambda: opened("file", box.read(), self._most_bytes)))

        box.watch(read)
        folded = fold(title, row(box.widget, button("Read", box.submit)))
        set_visible(folded, not on_the_site())
        return folded.add_class(LIVE_ONLY)

    def _take(self, file: ChosenFile) -> None:
        self._message.show(NOTHING)
        try:
            self._use(file)
        except InputError as error:
            said = f"Nothing was changed, as the file cannot be used: {error.cause.rstrip('.')}."
            self._message.show(callout(said, tone="bad"))


def download(name: str, content: str | bytes, label: str = "") -> View:
    """Make a link that saves `content` as a file with this name."""
    content = content.encode() if isinstance(content, str) else content
    kind, packing = guess_type(name)
    kind = f"application/{packing}" if packing else kind or "text/plain"
    return link(label or name, data_uri(content, kind), name)


def downloads_to_print(pages: Mapping[str, str], zip_name: str) -> View:
    """Offer each page under its name or, if they are big, all of them in one zip file."""
    if sum(map(len, pages.values())) <= ZIP_ABOVE:
        links = [download(name, page) for name, page in pages.items()]
    else:
        with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for name, page in pages.items():
                archive.writestr(name, page)
        links = [download(zip_name, packed.getvalue(), f"{zip_name} ({', '.join(pages)})")]
    said = "Download each file, open it in your browser, and print."
    return callout(said, beside(*links), tone="good")
