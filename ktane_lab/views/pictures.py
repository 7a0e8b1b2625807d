"""The lessons' pictures."""

from ..lessons.ui.live_drawings import discs, letter_trail
from ..lessons.ui.pictures import bars, figures, mapping, shift_ring, wires, zigzag

__all__ = ["bars", "discs", "figures", "letter_trail", "mapping", "shift_ring", "wires", "zigzag"]
