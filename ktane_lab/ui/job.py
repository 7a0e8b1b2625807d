"""A long piece of work that a button starts, which is shown as it goes and can be stopped."""

import asyncio
from collections.abc import Callable
from threading import Event

from .background import in_an_event_loop
from .panel import button

_BETWEEN_REDRAWS = 0.15

Work = Callable[[Callable[[], bool]], None]  # It is given a way to ask whether it should stop.


class Job:
    """Runs one piece of work at a time, in a thread. With no kernel, it runs at once instead."""

    def __init__(self, redraw: Callable[[], None]) -> None:
        self._redraw, self._stop = redraw, Event()
        self._task: asyncio.Task[None] | None = None
        self.stop_button = button("Stop", lambda: self._stop.set())
        self.stop_button.disabled = True

    @property
    def is_running(self) -> bool:
        return not self.stop_button.disabled

    @property
    def was_stopped(self) -> bool:
        return self._stop.is_set()

    def start(self, work: Work) -> None:
        self.abandon()
        self._stop = Event()
        if in_an_event_loop():
            self.stop_button.disabled = False
            self._task = asyncio.create_task(self._watch(work))
        else:
            work(self._stop.is_set)
        self._redraw()

    def abandon(self) -> None:
        """Stop the work, and show no more of it."""
        self._stop.set()
        self.stop_button.disabled = True
        if self._task:
            self._task.cancel()

    async def _watch(self, work: Work) -> None:
        thread = asyncio.create_task(asyncio.to_thread(work, self._stop.is_set))
        while not thread.done():
            await asyncio.wait([thread], timeout=_BETWEEN_REDRAWS)
            self.stop_button.disabled = thread.done()
            self._redraw()
        thread.result()
