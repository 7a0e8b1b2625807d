"""The six coloured buttons and the two in the centre."""

import re
from collections.abc import Iterator, Mapping

from .. import parsing
from ..errors import InputError, quoted

POSITIONS = ("NW", "N", "NE", "SE", "S", "SW")  # clockwise
PRIMARY = ("Red", "Green", "Blue")
SECONDARY = ("Cyan", "Magenta", "Yellow")
COLOURS = PRIMARY + SECONDARY
COMPLEMENT = dict(zip(COLOURS, SECONDARY + PRIMARY, strict=True))
OTHER_CENTRE = {"Inner": "Outer", "Outer": "Inner"}
BUTTONS = (*COLOURS, *OTHER_CENTRE)


class Ring(Mapping[str, str]):
    """The colour at each position; a mapping that cannot be changed."""

    def __init__(self, clockwise: tuple[str, ...]) -> None:
        self._clockwise = clockwise

    def __getitem__(self, position: str) -> str:
        if position not in POSITIONS:
            raise KeyError(position)
        return self._clockwise[POSITIONS.index(position)]

    def __iter__(self) -> Iterator[str]:
        return iter(POSITIONS)

    def __len__(self) -> int:
        return len(POSITIONS)

    def __hash__(self) -> int:
        return hash(self._clockwise)

    def __repr__(self) -> str:
        return repr(dict(self))

    def place(self, colour: str) -> int:
        """Clockwise steps from NW."""
        return self._clockwise.index(colour)

    def step(self, colour: str, clockwise: int) -> str:
        return self._clockwise[(self.place(colour) + clockwise) % 6]


def _by_position(field: str, value: str) -> dict[str, str]:
    """Read "N red, north-east green" or "red at N, green at NE". Nothing if no position is named."""
    said = re.sub(r"(?<=TH)[- ]?(?=EAST|WEST)", "", parsing.text(field, value).upper())
    said = re.sub(r"(NORTH|SOUTH|EAST|WEST)", lambda point: point[0][0], said)
    words = [word for word in re.findall(r"[^\W_]+", said) if word not in ("IS", "AT", "AND")]
    if not set(words) & set(POSITIONS):
        return {}
    places, colours = words[::2], words[1::2]
    if words[0] not in POSITIONS:
        places, colours = colours, places
    if sorted(places) != sorted(POSITIONS) or len(colours) != len(places):
        raise InputError(
            field, f"give each of {', '.join(POSITIONS)} once with its colour, as NW red, N green"
        )
    return dict(zip(places, colours, strict=True))


def read_ring(field: str, value: object) -> Ring:
    """From positions with their colours, as a mapping or a text, or six colours clockwise from NW."""
    if isinstance(value, Ring):
        return value
    if isinstance(value, str):
        value = _by_position(field, value) or value
    if isinstance(value, Mapping):
        by_position = {parsing.text(field, position).upper(): c for position, c in value.items()}
        if set(by_position) != set(POSITIONS):
            raise InputError(
                field, f"{quoted(list(value))} are not the positions {', '.join(POSITIONS)}"
            )
        value = [by_position[position] for position in POSITIONS]
    clockwise = parsing.colours(field, value, COLOURS, 6)
    if absent := [colour for colour in COLOURS if colour not in clockwise]:
        twice = max(clockwise, key=clockwise.count)
        raise InputError(
            field, f"{twice} is repeated and {absent[0]} is missing; each appears once"
        )
    return Ring(clockwise)


def read_button(field: str, value: object) -> str:
    name = parsing.text(field, value).lower().replace("center", "").replace("centre", "")
    return parsing.choice(field, name, BUTTONS)
