"""A panel whose slow work waits for a button."""

from .panel import Panel


class OnRequest(Panel):
    requested = False  # True only during the redraw that the button asks for

    def request(self) -> None:
        self.requested = True
        try:
            self.refresh()
        finally:
            self.requested = False
