"""The button with which a cipher lesson offers its deck."""

from ....ui.markup import NOTHING, View, callout, data_uri, link
from ....ui.on_request import OnRequest
from ....ui.panel import Panel, button, row, tick_box


class DeckButton(OnRequest):
    """Making a deck runs the whole lesson again, so it waits for the button."""

    def __init__(self, cipher: str) -> None:
        super().__init__()
        self._cipher = cipher
        self._game = tick_box("game", "Add the game's rules")
        buttons = row(button("Make slides of this lesson", self.request))
        if cipher != "vigenere":  # The game has no such cipher.
            buttons.children += (self._game.widget,)
        self.start([self._game], buttons, self.result.widget)

    def render(self) -> View:
        if not self.requested:
            return NOTHING
        from .decks import decks  # A lesson opens sooner without the Markdown reader.

        ((name, page),) = decks(self._cipher, self._game.read()).items()
        download = link(f"Download {name}", data_uri(page.encode(), "text/html"), name)
        return callout(download, " and open it in any browser. It needs no network.", tone="good")


def deck_button(cipher: str) -> Panel:
    """Show a button that makes one cipher's slides, as a file to download."""
    return DeckButton(cipher)
