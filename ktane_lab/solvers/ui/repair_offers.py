"""Repairs, each behind a button of its own: none is ever applied unasked."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import ipywidgets as ipw

from ...ui.markup import View, aside, callout, tag
from ...ui.panel import ViewBox, button
from ..boxes import Texts
from ..work import Form

MAX_OFFERS = 6

Changes = Mapping[Form, tuple[Texts, Texts]]  # each form's writing before and after


class Offer(NamedTuple):
    sentence: str
    outcome: View
    changes: Changes


class Offers:
    def __init__(self, use: Callable[[Changes], None]) -> None:
        self._use = use
        self._offered: Sequence[Offer] = ()
        self._advice, self._rows = ViewBox(name="advice"), ipw.VBox()
        self.widget = ipw.VBox([self._advice.widget, self._rows])

    def say(self, advice: View) -> None:
        """Withdraw the offers."""
        self._advice.show(advice)
        self._offered, self._rows.children = (), ()

    def show(self, offers: Sequence[Offer]) -> None:
        self._advice.show(callout(_advice(len(offers))))
        self._offered = offers
        self._rows.children = [self._row(offer) for offer in offers[:MAX_OFFERS]]

    def _row(self, offer: Offer) -> Any:
        sentence = f"{offer.sentence[0].upper()}{offer.sentence[1:]}. "
        said = ViewBox(tag("div", "padding:0 8px", sentence, aside(offer.outcome)), "offer")
        return ipw.HBox([button("Use this", partial(self._clicked, offer)), said.widget])

    def _clicked(self, offer: Offer) -> None:
        if any(offer is current for current in self._offered):  # Not the rest of a double click.
            self._use(offer.changes)


def _advice(count: int) -> str:
    if not count:
        return "No single misreading explains it. Check the edgework and the readings again, and fill in any that you left out."
    cut = f" The likeliest {MAX_OFFERS} of {count} are shown." if count > MAX_OFFERS else ""
    return (
        f"One misreading would explain it. Look at the module again before you use a repair.{cut}"
    )
