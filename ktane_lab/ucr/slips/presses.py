"""Slips in following the six instructions. Each bends one thing round the real rule book."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ...ciphers import ALPHABET
from ...ciphers.slips import Slip, Slips
from ..instructions import (
    INSTRUCTIONS,
    Facts,
    Instruction,
    Press,
    PressContext,
    State,
    Turn,
    ending_in,
    nearest,
    take_turn,
)
from ..module_keys import ModuleKeys
from ..ring import COMPLEMENT, OTHER_CENTRE
from ..solver import facts


class PressProcedure(NamedTuple):
    """How a learner goes through the slots; every part is right unless it is given."""

    book: Mapping[str, Instruction] = {}
    facts: Callable[[ModuleKeys, Facts], Facts] = lambda keys, facts: facts
    codes: Callable[[list[str], list[Turn]], list[str]] = lambda codes, done: codes
    # From a turn as the rule book has it and the state before it, the turn as it was taken.
    turn: Callable[[Turn, State], Turn] = lambda turn, before: turn
    kept: Callable[[Turn], bool] = lambda turn: True

    def presses(self, keys: ModuleKeys, codes: Sequence[str]) -> list[Press]:
        believed, book = self.facts(keys, facts(keys)), {**INSTRUCTIONS, **self.book}
        state = State()
        done: list[Turn] = []
        for _ in codes:
            done.append(
                self.turn(take_turn(self.codes(list(codes), done), believed, state, book), state)
            )
            state = done[-1].state
        return [turn.press for turn in done if self.kept(turn)]


def _remembering(turn: Turn, button: str) -> Turn:
    return turn._replace(state=turn.state._replace(history=(*turn.state.history[:-1], button)))


def _pressing(turn: Turn, button: str) -> Turn:
    return _remembering(turn, button)._replace(press=turn.press._replace(button=button))


def _with_switches(turn: Turn, **flags: Any) -> Turn:
    return turn._replace(state=turn.state._replace(**flags))


def _unmodified(*codes: str | None) -> PressProcedure:
    return PressProcedure(
        turn=lambda turn, before: _pressing(turn, turn.base) if turn.performed in codes else turn
    )


def _ignoring(flag: str) -> PressProcedure:
    return PressProcedure(turn=lambda turn, before: _with_switches(turn, **{flag: False}))


def _for_one_slot(flag: str) -> PressProcedure:
    return PressProcedure(
        turn=lambda turn, before: (
            _with_switches(turn, **{flag: False}) if getattr(before, flag) else turn
        )
    )


def _skipped_switch(turn: Turn, before: State) -> Turn:
    flag = INSTRUCTIONS[turn.code].switches
    if turn.performed is None and flag in ("swap", "invert"):
        return _with_switches(turn, **{str(flag): not getattr(before, str(flag))})
    return turn


def _rewritten(codes: str, rewrite: Callable[[PressContext, Press], Press]) -> PressProcedure:
    """Instructions that give a different press from the right one."""

    def row(right: Instruction) -> Instruction:
        press = right.press
        assert press
        return right._replace(press=lambda context: rewrite(context, press(context)))

    return PressProcedure(book={code: row(INSTRUCTIONS[code]) for code in codes.split()})


def _mirrored(context: PressContext, press: Press, start: str) -> Press:
    return press._replace(
        button=context.ring.step(
            start, context.ring.place(start) - context.ring.place(press.button)
        )
    )


def _mot_off_by(error: Callable[[PressContext], int]) -> PressProcedure:
    return _rewritten(
        "MOT",
        lambda context, press: press._replace(
            seconds=ending_in((press.seconds or (0,))[0] + error(context))
        ),
    )


def _timed_like(earlier: Callable[[Turn, State], int]) -> PressProcedure:
    def turn(turn: Turn, before: State) -> Turn:
        if turn.performed != "MOT" or not turn.press.seconds:
            return turn
        return turn._replace(
            press=turn.press._replace(
                seconds=ending_in(turn.press.seconds[0] + earlier(turn, before))
            )
        )

    return PressProcedure(turn=turn)


def _skip_uncounted(codes: list[str], done: list[Turn]) -> list[str]:
    """MOT becomes a stand-in that is one stage behind, once a slot has been skipped."""
    skipped = any(turn.performed is None for turn in done)
    return ["late MOT" if code == "MOT" and skipped else code for code in codes]


def _agn_repeats_skp(codes: list[str], done: list[Turn]) -> list[str]:
    at = len(done)
    return (
        [*codes[:at], "SKP", *codes[at + 1 :]]
        if at and codes[at] == "AGN" and done[-1].performed is None
        else codes
    )


def _opposite_for_complement(context: PressContext, press: Press) -> Press:
    across, complement = context.ring.step(context.last_colour, 3), COMPLEMENT[context.last_colour]
    return press._replace(
        button={across: complement, complement: across}.get(press.button, press.button)
    )


_PAINTERS = (("Red", "Yellow", "Blue"), ("Green", "Cyan", "Magenta"))
_SWITCHES = ("SWP", "INV", "ERT")

PRESS_SLIPS: Slips[PressProcedure] = {
    "not-inverted": Slip("You did not invert the colours after INV or ERT.", _ignoring("invert")),
    "not-swapped": Slip("You did not swap the centres after SWP.", _ignoring("swap")),
    "inverted-once": Slip(
        "You inverted one instruction only; INV and ERT last until slot 5.", _for_one_slot("invert")
    ),
    "swapped-once": Slip(
        "You swapped one instruction only; SWP lasts until slot 5.", _for_one_slot("swap")
    ),
    "last-slot-modified": Slip(
        "You swapped or inverted the last instruction; slot 6 is never modified.",
        PressProcedure(turn=lambda turn, before: _pressing(turn, before.modified(turn.base))),
    ),
    "modifier-kept-on": Slip(
        "You kept a modifier on after a second one; they cancel out.",
        PressProcedure(
            turn=lambda turn, before: _with_switches(
                turn, swap=turn.state.swap or before.swap, invert=turn.state.invert or before.invert
            )
        ),
    ),
    "unmodified-last-button": Slip(
        "You went on from the button before the modifier; the last button is the one really pressed.",
        PressProcedure(turn=lambda turn, before: _remembering(turn, turn.base)),
    ),
    "repeat-unmodified": Slip(
        "You did not modify REP or EAT; swap and invert apply to the repeat again.",
        _unmodified("REP", "EAT"),
    ),
    "opp-unmodified": Slip(
        "You did not modify OPP; swap and invert apply to it too.", _unmodified("OPP")
    ),
    "switch-unmodified": Slip(
        "You did not modify the press of SWP, INV or ERT; the other modifier applies to it.",
        _unmodified(*_SWITCHES),
    ),
    "skipped-outer-unswapped": Slip(
        "You did not swap the skipped slot's Outer; under SWP it becomes Inner.", _unmodified(None)
    ),
    "skipped-switch-acts": Slip(
        "You let a skipped SWP, INV or ERT take effect; it does nothing.",
        PressProcedure(turn=_skipped_switch),
    ),
    "skp-ignored": Slip("You performed the instruction that SKP skips.", _ignoring("skip")),
    "skp-no-outer": Slip(
        "You left out the Outer press that replaces a skipped instruction.",
        PressProcedure(kept=lambda turn: turn.performed is not None),
    ),
    "agn-only-press": Slip(
        "You repeated only the press with AGN; it also switches the modifier again.",
        PressProcedure(
            turn=lambda turn, before: (
                _with_switches(turn, swap=before.swap, invert=before.invert)
                if turn.code == "AGN"
                else turn
            )
        ),
    ),
    "agn-repeats-skp": Slip(
        "You repeated SKP with AGN; it performs the skipped instruction on its left.",
        PressProcedure(codes=_agn_repeats_skp),
    ),
    "agn-skips-nothing": Slip(
        "You skipped nothing when AGN acted as SKP; it skips the next slot.",
        PressProcedure(
            turn=lambda turn, before: (
                _with_switches(turn, skip=False) if turn.code == "AGN" else turn
            )
        ),
    ),
    "agn-same-time": Slip(
        "You reused MOT's time for AGN; work it out again with AGN's own slot number.",
        _timed_like(lambda turn, before: turn.code == "AGN"),
    ),
    "mot-skipped-slot": Slip(
        "You left the skipped slot out of MOT's stage number; it counts.",
        PressProcedure(
            book={"late MOT": _mot_off_by(lambda context: 1).book["MOT"]}, codes=_skip_uncounted
        ),
    ),
    "mot-from-zero": Slip(
        "You counted MOT's stage from 0; the first slot is stage 1.", _mot_off_by(lambda context: 1)
    ),
    "mot-centres": Slip(
        "You counted centre presses in MOT; only coloured presses count.",
        _mot_off_by(lambda context: context.slot - 1 - len(context.coloured)),
    ),
    "strikes-clockwise": Slip(
        "You went clockwise for STR or IKE; strikes count counter-clockwise.",
        _rewritten(
            "STR IKE",
            lambda context, press: _mirrored(
                context, press, context.coloured[-1] if context.coloured else "Red"
            ),
        ),
    ),
    "ish-counter-clockwise": Slip(
        "You went counter-clockwise for ISH; it counts clockwise.",
        _rewritten("ISH", lambda context, press: _mirrored(context, press, context.last_colour)),
    ),
    "previous-clockwise": Slip(
        "You went clockwise for PVP or PVS; they go counter-clockwise.",
        PressProcedure(book={"PVP": INSTRUCTIONS["NXP"], "PVS": INSTRUCTIONS["NXS"]}),
    ),
    "next-counter-clockwise": Slip(
        "You went counter-clockwise for NXP or NXS; they go clockwise.",
        PressProcedure(book={"NXP": INSTRUCTIONS["PVP"], "NXS": INSTRUCTIONS["PVS"]}),
    ),
    "painters-primaries": Slip(
        "You took Red, Yellow and Blue as primary; here it is Red, Green and Blue.",
        PressProcedure(
            book={
                way + kind: nearest(colours, step, "")
                for way, step in (("PV", -1), ("NX", 1))
                for kind, colours in zip("PS", _PAINTERS, strict=True)
            }
        ),
    ),
    "opp-complement": Slip(
        "You took the complementary colour for OPP; it means the button across the ring.",
        _rewritten("OPP", _opposite_for_complement),
    ),
    "ale-opposite": Slip(
        "You confused the opposite button with the complementary colour in ALE.",
        _rewritten("ALE", _opposite_for_complement),
    ),
    "one-as-prime": Slip(
        "You took 1 as prime; it is not.",
        _rewritten(
            "PRN CHK",
            lambda context, press: (
                Press(OTHER_CENTRE[press.button]) if context.module_id % 20 == 1 else press
            ),
        ),
    ),
    "solved-exchanged": Slip(
        "You exchanged the solved and unsolved counts.",
        PressProcedure(
            facts=lambda keys, f: f._replace(solved=(f.solvable or 0) - (f.solved or 0))
        ),
    ),
    "unsolved-without-this": Slip(
        "You left this module out of the unsolved count; it is included.",
        PressProcedure(facts=lambda keys, f: f._replace(solvable=(f.solvable or 0) - 1)),
    ),
    "scn-plain": Slip(
        "You summed plain A-Z positions for SCN; use the modified alphabet.",
        PressProcedure(
            facts=lambda keys, f: f._replace(
                serial_sum=facts(keys.assuming(alphabet=ALPHABET)).serial_sum
            )
        ),
    ),
}
