"""A panel whose work on a whole class takes seconds, so it is done on request and can be stopped."""

from collections.abc import Callable, Iterator

from ...errors import InputError
from ...ui.jobs import Job
from ...ui.markup import NOTHING, View, aside
from ...ui.panel import Panel, ViewBox, button, row, set_visible
from ..progress import Progress


class ClassPanel(Panel):
    """A subclass gives `work`, and lays out `go` and, last in its row, `progress`."""

    def __init__(self, label: str) -> None:
        super().__init__()
        self.job = Job(self._show_the_progress)
        self._doing, self._said = "", ViewBox(name="how-far")
        self.go = button(label, self.begin, look="primary")
        self.progress = row(button("Stop", self._stop), self._said.widget)
        self.progress.layout.align_items = "center"

    def work(self) -> Progress[View]:
        raise NotImplementedError

    def begin(self) -> None:
        self._doing = ""
        self.refresh(lambda: aside("Working on it…"))
        self.job.start(self._steps())

    def _steps(self) -> Iterator[None]:
        work = self.work()
        try:
            while True:
                self._doing = next(work)
                yield
        except StopIteration as end:
            self.result.show(end.value)
        except InputError as error:
            self.result.show(self.reported(error))

    def _stop(self) -> None:
        if self.job.is_running:
            self.job.stop()
            self.result.show(aside(f"Stopped. Press {self.go.description} to start again."))
            self.go.focus()

    def _show_the_progress(self) -> None:
        set_visible(self.progress, self.job.is_running)
        self._said.show(aside(self._doing) if self.job.is_running else NOTHING)

    def refresh(self, render: Callable[[], View] | None = None) -> None:
        super().refresh(render)  # This abandons the work.
        self._show_the_progress()
