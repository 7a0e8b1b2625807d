"""Keep one kernel ready while somebody is reading, so that the next page is live at once."""

import asyncio
from typing import Any

from .left_kernels import LeftKernels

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
