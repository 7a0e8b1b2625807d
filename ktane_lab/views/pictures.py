"""The lessons' pictures."""

from ..lessons.ui.pictures import (
    bars,
    discs,
    figures,
    letter_trail,
    mapping,
    shift_ring,
    wires,
    zigzag,
)

__all__ = ["bars", "discs", "figures", "letter_trail", "mapping", "shift_ring", "wires", "zigzag"]
