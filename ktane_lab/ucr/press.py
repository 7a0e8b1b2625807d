"""One press, and all that an instruction can see when it chooses one."""

from typing import NamedTuple

from ..errors import required
from .ring import COMPLEMENT, OTHER_CENTRE, Ring

MATCHING_SECONDS = (0, 11, 22, 33, 44, 55)

Route = tuple[str, ...]  # the colours visited on the ring, from the start to the one pressed


class Press(NamedTuple):
    """A button, the seconds (0-59) at which it is accepted and the page to show; None is "any"."""

    button: str
    seconds: tuple[int, ...] | None = None
    page: int | None = None

    def accepts(self, button: str, seconds: int, page: int) -> bool:
        on_time = self.seconds is None or seconds % 60 in self.seconds
        return button == self.button and on_time and self.page in (None, page)

    def to_dict(self) -> dict[str, object]:
        return {
            "button": self.button,
            "seconds": self.seconds and list(self.seconds),
            "page": self.page,
        }

    def __str__(self) -> str:
        return self._timed(f"{self.button} Center" if self.button in OTHER_CENTRE else self.button)

    def _timed(self, words: str) -> str:
        if self.seconds == MATCHING_SECONDS:
            words += " when the two seconds digits match"
        elif self.seconds:
            words += f" when the timer ends in {self.seconds[0]}"
        return f"{words} with the extra screen on page {self.page}" if self.page else words


def as_labelled(press: Press) -> str:
    """Say a press with its button's label on the drawn module, which has no "Center"."""
    return press._timed(press.button)


class Facts(NamedTuple):
    """What the instructions may ask about the bomb; None where it is not known."""

    ring: Ring | None
    module_id: int | None
    strikes: int | None
    solved: int | None
    solvable: int | None
    serial_sum: int  # of the serial's letters, by their places in the modified alphabet


class State(NamedTuple):
    """All that the module remembers since its last strike."""

    history: tuple[str, ...] = ()
    swap: bool = False
    invert: bool = False
    skip: bool = False

    def modified(self, button: str) -> str:
        if button in OTHER_CENTRE:
            return OTHER_CENTRE[button] if self.swap else button
        return COMPLEMENT[button] if self.invert else button


class PressContext(NamedTuple):
    """The moment of one press, as an instruction sees it."""

    facts: Facts
    state: State
    code: str

    @property
    def slot(self) -> int:
        return len(self.state.history) + 1

    @property
    def coloured(self) -> list[str]:
        return [button for button in self.state.history if button not in OTHER_CENTRE]

    @property
    def ring(self) -> Ring:
        return required(self.facts.ring, "buttons", self.code)

    @property
    def last_colour(self) -> str:
        return self.coloured[-1] if self.coloured else self.ring["NW"]

    @property
    def module_id(self) -> int:
        return required(self.facts.module_id, "module_id", self.code)

    @property
    def has_prime_id(self) -> bool:
        return self.module_id % 20 in (2, 3, 5, 7, 11, 13, 17, 19)

    @property
    def solved(self) -> int:
        return required(self.facts.solved, "solved", self.code)

    @property
    def unsolved(self) -> int:
        return required(self.facts.solvable, "module_count", self.code) - self.solved

    @property
    def strikes(self) -> int:
        return required(self.facts.strikes, "strike_counter", self.code)

    @property
    def centre_presses(self) -> int:
        return len(self.state.history) - len(self.coloured)

    def walk(self, start: str, clockwise: int) -> Route:
        """Go round the ring a button at a time, leaving out whole laps."""
        ring, way = self.ring, 1 if clockwise > 0 else -1
        return tuple([ring.step(start, way * at) for at in range(abs(clockwise) % 6 + 1)])


def ending_in(number: int) -> tuple[int, ...]:
    return tuple(range(number % 10, 60, 10))
