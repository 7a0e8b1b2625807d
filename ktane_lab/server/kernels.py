"""The reading view's kernels: one is kept ready, and those of pages that were left are ended.

So the next page is live at once, and a whole course fits in memory.
"""

import asyncio
from contextlib import suppress
from time import monotonic
from typing import Any

from jupyter_core.utils import ensure_async
from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError

# A page that is closed properly says so. This is for those that just fall silent,
# and is long enough for a slow page to load and connect.
PATIENCE_SECONDS = 40
CHECK_EVERY_SECONDS = 5
# An endless loop is interrupted before that, so that the page can show where it is.
LONGEST_CELL_SECONDS = PATIENCE_SECONDS - CHECK_EVERY_SECONDS
# A page's last letters may still be on their way when it says that it has gone.
_QUIET_SECONDS, _LAST_WORK_SECONDS = 0.5, 10


class LeftKernels:
    """Only kernels that it was told to `watch` are ever ended, so JupyterLab's are safe."""

    def __init__(self, manager: Any) -> None:
        self._manager = manager
        self._deadlines: dict[str, float] = {}
        self._restarted: set[str] = set()
        self.spare: str | None = None  # It is kept for as long as any page is open.
        self._checks = PeriodicCallback(self.end_those_left, 1000 * CHECK_EVERY_SECONDS)

    def watch(self, kernel_id: str) -> None:
        """Note that a page is using this kernel just now."""
        if kernel_id not in self._manager:
            return
        if not self._checks.is_running():  # Not sooner: the server's own event loop starts late.
            self._checks.start()
        if kernel_id not in self._deadlines:
            # A kernel that crashed and was restarted has lost its panels, so the page must be told.
            self._manager.add_restart_callback(kernel_id, lambda: self._restarted.add(kernel_id))
        self._deadlines[kernel_id] = monotonic() + PATIENCE_SECONDS

    async def end_those_left(self) -> None:
        for kernel_id in list(self._deadlines):
            if kernel_id in self._manager and kernel_id not in self._restarted:
                if self._manager.kernel_model(kernel_id)["connections"]:
                    self.watch(kernel_id)
                    self.watch(self.spare or kernel_id)
                if monotonic() < self._deadlines.get(kernel_id, 0):
                    continue
            await self._end(kernel_id)

    async def end_when_quiet(self, kernel_id: str) -> None:
        """End the kernel of a page that was closed, once it has saved what the page last sent."""
        deadline, last_seen = monotonic() + _LAST_WORK_SECONDS, None
        while kernel_id in self._manager and monotonic() < deadline:
            kernel = self._manager.kernel_model(kernel_id)
            if kernel["execution_state"] != "busy" and kernel["last_activity"] == last_seen:
                break
            last_seen = kernel["last_activity"]
            await asyncio.sleep(_QUIET_SECONDS)
        await self._end(kernel_id)

    async def _end(self, kernel_id: str) -> None:
        self._restarted.discard(kernel_id)
        if self._deadlines.pop(kernel_id, None):
            with suppress(HTTPError):  # It has been ended from JupyterLab.
                await ensure_async(self._manager.shutdown_kernel(kernel_id))


# Nearly every lesson needs these, and loading them is most of the time that it takes to open.
_IMPORTS = (
    "import ktane_lab.course;"
    "from ktane_lab.handouts import deck_button;"
    "from ktane_lab.views import ask, cipher_lab, drills, live, manual_table, show"
)
_WARM_UP = f"exec({_IMPORTS!r}, dict())"  # It leaves the page no name that JupyterLab would lack.
_AFTER_SECONDS = 2  # The page that is opening now has the processor first.


class WithASpare:
    """Stands in for the server's kernel manager, and hands out the spare kernel if there is one."""

    def __init__(self, manager: Any, left: LeftKernels) -> None:
        self._manager, self._left = manager, left
        self._spare: tuple[str, str] | None = None  # the kernel's kind, and its id
        self._starting: asyncio.Task[None] | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._manager, name)

    async def start_kernel(self, kernel_name: str, **options: Any) -> str:
        kind, kernel_id = self._spare or ("", "")
        self._spare = self._left.spare = None
        if kind != kernel_name or kernel_id not in self._manager:
            kernel_id = await self._manager.start_kernel(kernel_name=kernel_name, **options)
        self._left.watch(kernel_id)
        if not self._starting or self._starting.done():
            self._starting = asyncio.create_task(self._start_a_spare(kernel_name))
        return kernel_id

    async def _start_a_spare(self, kernel_name: str) -> None:
        await asyncio.sleep(_AFTER_SECONDS)
        kernel_id = await self._manager.start_kernel(
            kernel_name=kernel_name, extra_arguments=[f"--IPKernelApp.code_to_run={_WARM_UP}"]
        )
        self._spare, self._left.spare = (kernel_name, kernel_id), kernel_id
        self._left.watch(kernel_id)
