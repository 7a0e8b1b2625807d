"""Long work that lets the typing through. It needs no thread, since a browser's Python has none."""

import asyncio
from collections.abc import Callable, Iterable
from time import monotonic

from ..whereabouts import on_the_site

_SLICE = 0.02  # seconds of work before the kernel is let see to its messages
_BREATH = 0.001  # A message takes several turns of the event loop, so one turn is not enough.
# Pyodide takes a shorter sleep as none at all, and then Stop waits for the end of the work.
_BREATH_IN_A_BROWSER = 0.004
_BETWEEN_REDRAWS = 0.15


def in_an_event_loop() -> bool:
    try:
        return asyncio.get_running_loop().is_running()
    except RuntimeError:
        return False


class Job:
    """Runs one generator at a time, pausing where it yields. With no kernel, it runs at once.

    `redraw` is called as the work starts, now and then while it goes on, and when it is over.
    """

    def __init__(self, redraw: Callable[[], None] = lambda: None) -> None:
        self._redraw = redraw
        self.task: asyncio.Task[None] | None = None
        self.was_stopped = False

    @property
    def is_running(self) -> bool:
        return self.task is not None

    def start(self, steps: Iterable[object], delay: float = 0) -> None:
        self.abandon()
        self.was_stopped = False
        if in_an_event_loop():
            self.task = asyncio.create_task(self._run(steps, delay))
        else:
            for _ in steps:
                pass
        self._redraw()

    def stop(self) -> None:
        """End the work early, and show what it has come to."""
        if self.is_running:
            self.abandon()
            self.was_stopped = True
            self._redraw()

    def abandon(self) -> None:
        """End the work, and show no more of it."""
        if self.task:
            self.task.cancel()
            self.task = None

    async def _run(self, steps: Iterable[object], delay: float) -> None:
        await asyncio.sleep(delay)
        paused = drawn = monotonic()
        try:
            for _ in steps:
                if monotonic() - drawn > _BETWEEN_REDRAWS:
                    self._redraw()
                    drawn = monotonic()
                if monotonic() - paused > _SLICE:
                    await asyncio.sleep(_BREATH_IN_A_BROWSER if on_the_site() else _BREATH)
                    paused = monotonic()
        finally:
            if self.task is asyncio.current_task():  # It is not if the work was abandoned.
                self.task = None
                self._redraw()
