"""A file chooser that takes many files at once, with their names."""

from collections.abc import Callable
from typing import Any

from .custom_widgets import Upload


class UploadMany(Upload):
    """Each file is a message of its own, so the server's limit on a message is not one on them all."""

    def __init__(
        self,
        description: str,
        limit: int,
        on_file: Callable[[str, int, bytes], None],
        after_the_last: Callable[[], None],
    ) -> None:
        super().__init__(description, lambda size, content: None)
        self.limit, self.multiple = limit, True

        def receive(_: object, content: dict[str, Any], buffers: list[memoryview]) -> None:
            on_file(content["name"], content["size"], b"".join(buffers))
            if content["last"]:
                after_the_last()

        self.on_msg(receive)
