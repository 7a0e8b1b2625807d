"""Values X and A: each starts at 0 and runs down a table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..bomb import Bomb
from ..bomb.edgework import check_bomb
from . import bomb_in_words as seen
from .keys import is_large
from .like_a_tuple import LikeATuple


class Row(NamedTuple):
    wording: str
    effect: Callable[[Bomb, int], int]  # the total after this row, from the total before it
    seen: Callable[[Bomb], str] = lambda bomb: ""  # what the bomb has that the row asks about


@dataclass(frozen=True, eq=False)
class Tally(LikeATuple):
    """Each row's wording, with the running total after it."""

    totals: tuple[tuple[str, int], ...]
    bomb: Bomb = field(repr=False, compare=False)

    @property
    def seen(self) -> tuple[str, ...]:
        """What each row found on the bomb."""
        rows = {row.wording: row for row in (*VALUE_X.values(), *VALUE_A.values())}
        return tuple(rows[wording].seen(self.bomb) for wording, _ in self.totals)

    @property
    def value(self) -> int:
        return self.totals[-1][1]

    def __str__(self) -> str:
        return str(self.value)


def tally(bomb: Bomb, rows: Iterable[Row]) -> Tally:
    total, totals = 0, []
    for row in rows:
        total = row.effect(bomb, total)
        totals.append((row.wording, total))
    return Tally(tuple(totals), bomb)


def indicator_row(labels: str, worth: int) -> Row:
    def effect(bomb: Bomb, total: int) -> int:
        # The game counts a label that is both lit and unlit as unlit twice.
        return total + sum(
            [
                -worth if label in bomb.unlit else worth
                for label in bomb.indicators
                if label in labels
            ]
        )

    def found(bomb: Bomb) -> str:
        twice = any(label in labels and label in bomb.unlit for label in bomb.lit)
        return seen.indicators(bomb, labels) + "; a label that is both counts as unlit" * twice

    return Row(f"For each {labels}: add {worth} if lit, subtract {worth} if unlit", effect, found)


def _change(amount: int) -> str:
    return f"add {amount}" if amount > 0 else f"subtract {-amount}"


def plate_row(port: str, alone: int, partner: str, paired: int) -> Row:
    def found(bomb: Bomb) -> str:
        plates = [plate for plate in bomb.plates if port in plate]
        each = [f"{port} {'with' if partner in p else 'without'} {partner}" for p in plates]
        return "; ".join(each) or "none"

    return Row(
        f"For each plate with {port}: {_change(paired)} if that plate has {partner} too, "
        f"otherwise {_change(alone)}",
        lambda b, total: (
            total + sum([paired if partner in p else alone for p in b.plates if port in p])
        ),
        found,
    )


VALUE_X = {
    "first indicators": indicator_row("BOB, CAR or CLR", 1),
    "second indicators": indicator_row("FRK, FRQ, MSA or NSA", 2),
    "third indicators": indicator_row("SIG, SND or TRN", 3),
    "batteries": Row(
        "Add 4 if the number of batteries is odd, subtract 4 if it is even (0 is even)",
        lambda b, total: total + (4 if b.batteries % 2 else -4),
        seen.batteries,
    ),
    "parallel": plate_row("Parallel", 5, "Serial", -4),
    "dvi": plate_row("DVI-D", -5, "Stereo RCA", 4),
    "sign": Row("If the total is negative, drop the minus sign", lambda b, total: abs(total)),
}

VALUE_A = {
    "port types": Row(
        "Subtract 2 for each different kind of port",
        lambda b, total: total - 2 * len(set(b.ports)),
        lambda b: seen.listed(sorted(set(b.ports)), "kind"),
    ),
    "plates": Row(
        "Add 1 for each port plate, even an empty one",
        lambda b, total: total + len(b.plates),
        seen.plates,
    ),
    "consonants": Row(
        "Add 1 for each consonant in the serial number",
        lambda b, total: total + len(b.serial_letters) - b.serial_vowels,
        seen.consonants,
    ),
    "vowels": Row(
        "Subtract 2 for each vowel (A, E, I, O, U) in the serial number",
        lambda b, total: total - 2 * b.serial_vowels,
        seen.vowels,
    ),
    "lit": Row(
        "Add 2 for each lit indicator",
        lambda b, total: total + 2 * len(b.lit),
        lambda b: ", ".join(b.lit) or "none",
    ),
    "unlit": Row(
        "Subtract 2 for each unlit indicator",
        lambda b, total: total - 2 * len(b.unlit),
        lambda b: ", ".join(b.unlit) or "none",
    ),
    "batteries": Row(
        "Subtract 1 for each battery", lambda b, total: total - b.batteries, seen.batteries
    ),
    "no batteries": Row(
        "If there are no batteries, add 10",
        lambda b, total: total if b.batteries else total + 10,
        seen.batteries,
    ),
    "no ports": Row(
        "If there are no ports, double the total",
        lambda b, total: total if b.ports else total * 2,
        seen.ports,
    ),
    "large": Row(
        "If there are 31 or more modules, halve the total and drop any half (-3 becomes -1)",
        lambda b, total: int(total / 2) if is_large(b) else total,
        seen.modules,
    ),
}


def value_x(bomb: Bomb) -> Tally:
    """Work out Value X, the key of the Affine cipher, from the edgework.

    >>> value_x(BOMB).value  # +2 lit FRK, -3 unlit TRN, +4 odd batteries, +4 DVI-D with RCA
    7
    """
    check_bomb(bomb)
    return tally(bomb, VALUE_X.values())


def value_a(bomb: Bomb) -> Tally:
    """Work out Value A, the shift of the Caesar cipher, from the edgework.

    >>> value_a(BOMB).value  # -8 port types, +2 plates, +3 consonants, +2 lit, -2 unlit, -1 battery
    -4
    """
    check_bomb(bomb)
    return tally(bomb, VALUE_A.values())
