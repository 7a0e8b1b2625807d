"""A search that runs once the typing has paused, and does not hold it up."""

import asyncio
import os
from collections.abc import Callable

from ..parsing import T

# Long enough for the next key, or the second half of a double click, to come first.
PAUSE = 0.6


class Background:
    """Runs one search at a time. Until it is `enabled`, or with no kernel, it does not wait."""

    def __init__(self) -> None:
        # The reading view saves no output, so there even the first search can wait for the page.
        self.enabled = "VOILA_KERNEL_ID" in os.environ
        self._task: asyncio.Task[None] | None = None

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    def run(self, search: Callable[[], T], show: Callable[[T], None]) -> None:
        async def after_a_pause() -> None:
            await asyncio.sleep(PAUSE)
            show(await asyncio.to_thread(search))

        self.cancel()
        if self.enabled and in_an_event_loop():
            self._task = asyncio.create_task(after_a_pause())
        else:
            show(search())


def in_an_event_loop() -> bool:
    try:
        return asyncio.get_running_loop().is_running()
    except RuntimeError:
        return False
