"""Slips in a stage of Forget Any Color. Each replaces one step of the right method."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..bomb import Bomb
from ..ciphers.slips import Slip, Slips
from . import Stage, omitted_position, press_for
from .figures import REPEATING, groups, other, shifted, three_digits
from .gear import GEAR_RULES, GearContext, five_digits, gear_value
from .procedure import Procedure, by_the
from .rule_seeds import Tables


class StageContext(NamedTuple):
    bomb: Bomb
    stage: Stage
    number: int | None
    tables: Tables
    last_press: str
    value: int  # the gear's right number

    def by_rule(self, rule: int) -> int:
        value = gear_value(GEAR_RULES[rule], GearContext(self.bomb, self.stage, self.number))
        return self.value if value is None else value


class StageSlip(NamedTuple):
    """How a learner works a stage; every part is right unless it is given."""

    steps: Procedure = Procedure()
    value: Callable[[StageContext], int] = lambda s: s.value
    press: Callable[[Sequence[str], str], str] = lambda fits, last: (
        last if set(fits) & set(REPEATING[last]) else other(last)
    )


def _step(**wrong: Any) -> StageSlip:
    return StageSlip(Procedure(**wrong))


def _rule_for(right: int, wrong: int) -> StageSlip:
    return StageSlip(
        value=lambda s: s.by_rule(wrong) if s.tables.gear[s.stage.gear_color] == right else s.value
    )


def _colour_for(one: str, another: str) -> StageSlip:
    swapped = {one: another, another: one}
    return StageSlip(
        value=lambda s: s.by_rule(
            s.tables.gear[swapped.get(s.stage.gear_color, s.stage.gear_color)]
        )
    )


def _whole_row(cylinder: int) -> StageSlip:
    return _step(modifiers=lambda tables, colours: tables.cylinders[colours[cylinder]])


def _totals(total: Callable[[str, int], int]) -> StageSlip:
    return _step(
        sums=lambda five, modifiers, figure: "".join(
            str(total(g, m)) for g, m in zip(groups(five, figure), modifiers, strict=True)
        )
    )


def _with_group_test(passes: Callable[[int, int, int], bool], matches: int = 3) -> StageSlip:
    """`passes` sees a group's digit sum, its modifier times its size, and its target digit."""

    def accepts(five: str, modifiers: Sequence[int], target: str, figure: str) -> bool:
        rows = zip(groups(five, figure), modifiers, target, strict=True)
        return sum(passes(sum(map(int, g)), m * len(g), int(t)) for g, m, t in rows) >= matches

    return _step(accepts=accepts)


def _matches(digits: int, added: int, target: int) -> bool:
    return (digits + added) % 10 == target


def _digital_root(total: int) -> int:
    return (total - 1) % 9 + 1 if total else 0


_MIRROR = dict(zip("ABCDEF", "CBAFED", strict=True))

DIGIT_ITSELF = "You gave the digit itself; give its position, from 1 at the left to 6."
AFTER_A_STRIKE = "You went on from a nixie that struck; go on from the last stage's right answer."
REPEATED_FOR_B_OR_E = (
    "You repeated the last press for B or E; they mean the opposite of the last right answer."
)
SHORTCUTS = ("meet", "parity")  # topics of methods that nobody has to use

STAGE_SLIPS: dict[str, Slips[StageSlip]] = {
    "gear": {
        "omitted-from-right": Slip(
            "You counted the omitted digit from the right; count from the left.",
            _step(five=lambda display, x: five_digits(display, 7 - x)),
        ),
        "omitted-from-zero": Slip(
            "You counted the omitted digit from 0; the leftmost is 1.",
            _step(five=lambda display, x: five_digits(display, x % 6 + 1)),
        ),
        "omitted-none-for-0": Slip(
            "You dropped nothing for a count of 0; it means the sixth digit.",
            _step(
                omitted=lambda count: count and omitted_position(count),
                five=lambda display, x: five_digits(display, x) if x else display,
            ),
        ),
        "omitted-none-for-6": Slip(
            "You dropped nothing; counting from 1, position 6 is the last digit.",
            _step(five=lambda display, x: display if x == 6 else five_digits(display, x)),
        ),
        "omitted-capped": Slip(
            "You took 7, 8 or 9 as 6; subtract 6 from them.",
            _step(omitted=lambda count: 6 if count % 10 > 6 else omitted_position(count)),
        ),
        "gear-digit": Slip(
            "You used the digit on the gear; it is the gear's colour that gives the number.",
            StageSlip(value=lambda s: s.stage.gear_digit),
        ),
        **{
            f"gear-rule-{wrong}-for-{right}": Slip(
                f"You counted {GEAR_RULES[wrong].wording}; this gear asks for {GEAR_RULES[right].wording}.",
                _rule_for(right, wrong),
            )
            for right, wrong in (
                (0, 3),
                (3, 0),
                (10, 8),
                (6, 5),
                (11, 12),
                (11, 13),
                (14, 12),
                (14, 13),
            )
        },
        "gear-empty-plates": Slip(
            "You left the empty plates out of the count.",
            StageSlip(
                value=lambda s: (
                    sum(map(bool, s.bomb.plates))
                    if s.tables.gear[s.stage.gear_color] == 7
                    else s.value
                )
            ),
        ),
        **{
            f"gear-{one}-{another}".lower(): Slip(
                f"You confused {one} with {another} in the gear table.", _colour_for(one, another)
            )
            for one, another in (("Cyan", "Blue"), ("Orange", "Yellow"), ("Blue", "Purple"))
        },
    },
    "figures": {
        "cylinders-one-column": Slip(
            "You used the L column for all three cylinders; each has its own column.",
            _step(
                modifiers=lambda tables, colours: [
                    tables.cylinders[colour][0] for colour in colours
                ]
            ),
        ),
        **{
            f"cylinders-{place}-row": Slip(
                f"You took the whole row of the {place} cylinder's colour; each cylinder has its own row.",
                _whole_row(at),
            )
            for at, place in enumerate(("left", "middle", "right"))
        },
        "cylinders-reversed": Slip(
            "You read the cylinders from right to left.",
            _step(modifiers=lambda tables, colours: tables.modifiers(colours[::-1])),
        ),
        "target-gear-first": Slip(
            "You put the gear's digit first; it goes last.", _step(target=lambda t: t[2] + t[:2])
        ),
        "target-gear-between": Slip(
            "You put the gear's digit between the nixies; it goes last.",
            _step(target=lambda t: t[0] + t[2] + t[1]),
        ),
        "target-nixies-exchanged": Slip(
            "You exchanged the two nixies.", _step(target=lambda t: t[1] + t[0] + t[2])
        ),
        "modifier-once": Slip(
            "You added the modifier once for the group; add it once for each digit.",
            _totals(lambda g, m: (sum(map(int, g)) + m) % 10),
        ),
        "digital-root": Slip(
            "You took a digital root; keep only the sum's last digit, and do not add its digits together.",
            _totals(lambda g, m: _digital_root(sum(int(digit) + m for digit in g))),
        ),
        "shifted-digital-root": Slip(
            "You took the digital root of the shifted digits; keep only their sum's last digit.",
            _totals(lambda g, m: _digital_root(sum(shifted(g, m)))),
        ),
        "groups-mirrored": Slip(
            "You mirrored the group sizes (A with C, D with F).",
            _step(
                sums=lambda five, modifiers, figure: three_digits(five, modifiers, _MIRROR[figure])
            ),
        ),
        "two-matches": Slip(
            "You accepted a figure when two digits matched; all three must.",
            _with_group_test(_matches, 2),
        ),
        "one-match": Slip(
            "You accepted a figure on one matching digit; all three must match.",
            _with_group_test(_matches, 1),
        ),
    },
    "meet": {
        "meet-added": Slip(
            "You added the modifiers to the target; meeting in the middle subtracts them.",
            _with_group_test(lambda d, added, t: (t + added) % 10 == d % 10),
        ),
        "meet-sign": Slip(
            "You dropped the sign of a negative difference; add 10 until it is a digit.",
            _with_group_test(lambda d, added, t: abs(t - added) % 10 == d % 10),
        ),
    },
    "parity": {
        "parity-alone": Slip(
            "You accepted a figure on parity alone; parity can only rule one out.",
            _with_group_test(lambda d, added, t: (d + added) % 2 == t % 2),
        ),
    },
    "whole-fac": {
        "b-or-e-repeated": Slip(
            REPEATED_FOR_B_OR_E,
            StageSlip(
                press=lambda fits, last: last if set(fits) & set("BE") else press_for(fits[0], last)
            ),
        ),
        "first-table": Slip(
            "You used the first stage's table; after Right, the other table applies.",
            StageSlip(press=lambda fits, last: press_for(fits[0])),
        ),
        "after-a-strike": Slip(
            AFTER_A_STRIKE, StageSlip(press=lambda fits, last: press_for(fits[0], other(last)))
        ),
        "other-pair": Slip(
            "You tested the other table's pair of figures: A and D follow Left, C and F follow Right.",
            StageSlip(
                press=lambda fits, last: (
                    last if set(fits) & set(REPEATING[other(last)]) else other(last)
                )
            ),
        ),
    },
}

BY_THE_MANUAL = StageSlip(by_the("manual"))
