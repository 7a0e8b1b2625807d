"""A learner's commonest slips, and the plots of their times."""

from collections.abc import Sequence
from statistics import median

from ...ui.markup import View, aside, tag
from ...ui.panel import ViewBox, choice_box, column, set_visible
from ..mastery import Standing, commonest_slips
from .practise_words import element, name_on, title

RECENT = 5  # A step's recent time is the median of this many.
PLOTTED = 20
SLIPS_LISTED = 5

_ALL_STEPS = "every step"


def clock_time(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(max(round(seconds), 1), 60))


def _bars(caption: str, rows: Sequence[tuple[str, float, str]]) -> View:
    """Draw a bar for each row, which has a name, a time, and the words that go beside it."""
    longest = max(seconds for _, seconds, _ in rows)
    lines = (
        element(
            "li",
            "",
            tag("span", "", f"{name}: "),
            tag("i", f"width:{100 * seconds / longest:.0f}%"),
            tag("span", "", said),
        )
        for name, seconds, said in rows
    )
    return tag("div", "", aside(caption), element("ul", "practise-bars", *lines))


def _times_plot(timed: dict[str, list[float]]) -> View:
    if not timed:
        return aside("A time appears here once you get a question right at once, with no help.")
    recent = {name: median(times[-RECENT:]) for name, times in timed.items()}
    rows = [
        (name, seconds, f"best {clock_time(min(timed[name]))}, recent {clock_time(seconds)}")
        for name, seconds in recent.items()
    ]
    return _bars(f"A bar is the median of your last {RECENT} times.", rows)


def _history_plot(times: Sequence[float]) -> View:
    rows = [
        (str(number), seconds, clock_time(seconds) + ", your best" * (seconds == min(times)))
        for number, seconds in enumerate(times, 1)
    ]
    caption = f"Your latest times, oldest first. The best is {clock_time(min(times))}."
    return _bars(caption, rows[-PLOTTED:])


def _slips(steps: Sequence[Standing], path: str) -> View:
    if not (slips := commonest_slips(steps, SLIPS_LISTED)):
        return aside("When a wrong answer of yours fits a known slip, the slip is listed here.")
    listed = (
        tag(
            "li",
            "",
            tag("b", "", f"{name_on(path, step)}, likely on {n} question{'s' * (n > 1)}. "),
            said,
        )
        for n, step, said in slips
    )
    return element("ul", "practise-slips", *listed)


class SlipsAndTimes:
    def __init__(self) -> None:
        self._slips, self._plot = ViewBox(name="slips"), ViewBox(name="times")
        self._plotted = choice_box("plotted", "Show the times of", [_ALL_STEPS])
        self._plotted.watch(self._draw_the_times)
        self._timed: dict[str, list[float]] = {}
        self.widget = column(
            ViewBox(title("Your commonest slips", takes_the_focus=True)).widget,
            self._slips.widget,
            ViewBox(title("Your times")).widget,
            self._plotted.widget,
            self._plot.widget,
        )

    def show(self, steps: Sequence[Standing], path: str) -> None:
        self._slips.show(_slips(steps, path))
        self._timed = {name_on(path, each.step): each.times for each in steps if each.times}
        menu, chosen = self._plotted.entry, self._plotted.read()
        if menu.options != (_ALL_STEPS, *self._timed):
            menu.options = _ALL_STEPS, *self._timed
            self._plotted.show(chosen)
        set_visible(self._plotted.widget, bool(self._timed))
        self._draw_the_times()

    def _draw_the_times(self) -> None:
        chosen = self._timed.get(self._plotted.read())
        self._plot.show(_history_plot(chosen) if chosen else _times_plot(self._timed))
