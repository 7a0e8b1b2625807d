"""The six presses of Unfair's Cruel Revenge, as they are ticked off, and its strikes."""

from contextlib import suppress

from ..errors import InputError
from ..parsing import whole_number
from ..ucr.instructions import Press, State, take_turn
from ..ucr.module_keys import ModuleKeys
from ..ucr.solver import facts
from .bomb_topics import STRIKES
from .call import Call
from .reading_topics import PAGE_2
from .work import TICKED, Work


def strikes_now(call: Call) -> int | None:
    counter = call.reading.strike_counter
    return call.count_of(STRIKES) if counter is None else counter


def _instructions(call: Call) -> tuple[str, ...]:
    return (call.solution and call.solution.instructions) or ()


def ticks(call: Call) -> list[int]:
    """Give the number of strikes at each press so far. Ticks of other instructions are void."""
    with suppress(InputError):
        counts = call.work[TICKED].get("".join(_instructions(call)), "").split()
        return [whole_number("ticks", count) for count in counts[: len(_instructions(call))]]
    return []


def presses(call: Call) -> list[Press]:
    """The game reads the strikes at each press, so a later one changes no press that was made."""
    assert call.bomb
    now, made = facts(ModuleKeys(call.bomb, call.reading, call.rules)), ticks(call)
    state, found = State(), []
    for at in range(len(_instructions(call))):
        then = now._replace(strikes=made[at]) if at < len(made) else now
        turn = take_turn(_instructions(call), then, state)
        state = turn.state
        found.append(turn.press)
    return found


def _with_ticks(work: Work, call: Call, counts: list[int]) -> Work:
    """Another module of the bomb keeps its own ticks."""
    own = {"".join(_instructions(call)): " ".join(map(str, counts))}
    return work.with_forms({TICKED: {**work[TICKED], **own}})


def ticked_up_to(call: Call, count: int) -> Work:
    return _with_ticks(call.work, call, [*ticks(call), *[strikes_now(call) or 0] * count][:count])


def with_strikes(call: Call, number: int) -> Work:
    """Change the count on page 2, and the bomb's own with it if the two agreed."""
    if not PAGE_2.is_heard(call.work):  # A count does not say in which numerals the page is.
        return STRIKES.answered(call.work, str(number))
    agreed = call.count_of(STRIKES) == strikes_now(call)
    work = STRIKES.answered(call.work, str(number)) if agreed else call.work
    return PAGE_2.counted_on(work, number)


def struck(call: Call) -> Work:
    """After a strike the module starts again at its first instruction."""
    count = strikes_now(call)
    return _with_ticks(call.work if count is None else with_strikes(call, count + 1), call, [])
