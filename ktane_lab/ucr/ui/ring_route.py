"""The way round the ring that leads an instruction to its button."""

from itertools import pairwise
from math import atan2, cos, degrees, dist, radians, sin

from ... import parsing
from ...bomb import Bomb
from ...errors import required
from ...ui.drawing import Drawing, svg_disc, svg_text
from ...ui.style import COLOURS, INK
from .. import INSTRUCTIONS, Reading, presses_for
from ..instructions import SLOTS
from ..module_keys import ModuleKeys
from ..press import PressContext, Route, State
from ..ring import Ring
from ..solver import facts

_MIDDLE, _RADIUS, _BUTTON = 126, 84, 27


def _spot(ring: Ring, colour: str, radius: float = _RADIUS) -> tuple[float, float]:
    angle = radians(60 * ring.place(colour) - 60)
    return _MIDDLE + radius * sin(angle), _MIDDLE - radius * cos(angle)


def _arrow(start: tuple[float, float], end: tuple[float, float]) -> str:
    angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    tip = dist(start, end) - _BUTTON - 3
    return (
        f'<path transform="translate({start[0]:.0f} {start[1]:.0f}) rotate({angle:.0f})" '
        f'd="M{_BUTTON + 3} 0H{tip:.0f}m-8 -6l8 6l-8 6" fill="none" stroke="{INK}" stroke-width="3"/>'
    )


def route_drawing(ring: Ring, route: Route, pressed: str) -> Drawing:
    """Draw the ring with an arrow for each move, and the button that is pressed outlined."""

    def button(name: str, x: float, y: float, fill: str) -> str:
        notes = ["start"] * (route[:1] == (name,)) + ["press"] * (name == pressed)
        disc = svg_disc(x, y, _BUTTON, fill, INK, 5 if name == pressed else 1) + svg_text(
            x, y, name, 11
        )
        return disc + "".join(
            svg_text(x, y + (13 if note == "press" else -13), note, 10) for note in notes
        )

    body = svg_disc(_MIDDLE, _MIDDLE, 120, "#c9cdd4", INK, 5 if pressed == "Outer" else 1)
    body += svg_text(_MIDDLE + 100, _MIDDLE, "Outer", 10)
    body += svg_text(_MIDDLE + 100, _MIDDLE + 12, "press", 10) if pressed == "Outer" else ""
    body += svg_text(18, 50, "NW", 12)
    crosses_the_middle = len(route) == 2 and ring.step(route[0], 1) != route[1] != ring.step(
        route[0], -1
    )
    if not crosses_the_middle:
        body += button("Inner", _MIDDLE, _MIDDLE, "#ffffff")
    body += "".join(button(c, *_spot(ring, c), COLOURS[c]) for c in ring.values())
    body += "".join(_arrow(_spot(ring, a), _spot(ring, b)) for a, b in pairwise(route))
    way = f" The way is {', then '.join(route)}." if route else ""
    alt = f"The buttons, clockwise from NW: {', '.join(ring.values())}.{way} Press {pressed}."
    return Drawing(2 * _MIDDLE, 2 * _MIDDLE, body, alt)


def press_route(instructions: str, bomb: Bomb, reading: Reading, slot: int) -> Drawing:
    """Draw how one slot of these six instructions finds its button on the ring."""
    slot = parsing.whole_number("slot", slot, 1, SLOTS)
    turns = presses_for(instructions, bomb, reading)
    turn, before = turns[slot - 1], turns[slot - 2].state if slot > 1 else State()
    route: Route = ()
    if turn.performed and (find_route := INSTRUCTIONS[turn.performed].route):
        route = find_route(PressContext(facts(ModuleKeys(bomb, reading)), before, turn.performed))
    return route_drawing(required(reading.ring, "buttons", "the picture"), route, turn.press.button)
