"""Find the first wrong item in a learner's working, and the slips that would have made it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import takewhile
from typing import Any, Literal

from .. import fac, parsing, ucr
from ..bomb import Bomb
from ..catalogue.steps import lesson_on
from ..errors import InputError, MissingInput, check_kind
from ..fac.gear import five_digits
from ..fac.slips import AFTER_A_STRIKE, REPEATED_FOR_B_OR_E, SHORTCUTS, StageContext, StageSlip
from ..fac.solver import seeded_tables
from ..searching import Searching, finish
from ..ucr.instructions import Press
from ..ucr.module_keys import ModuleKeys
from ..ucr.slips.keys_and_values import KEY_SLIPS
from ..ucr.solver import solve_so_far
from . import hints, narrowing
from .attempts import (
    Attempt,
    chain_attempts,
    fac_attempts,
    items_of,
    key_attempts,
    stage_items,
    ucr_attempts,
)
from .full_search import misread_attempts
from .items import Item, Items
from .tracing import Cells, fac_feeders, line, lines_of, trace, ucr_feeders, upstream
from .work import agrees, read_fac_work, read_ucr_work

_STAGE_OPTIONS = ("rule_seed", "last_press", "first_stage", "rules", "method")

# A reply is tried against the tables of slips alone. A full search also tries every misreading.
_Search = Literal["reply", "full"]


@dataclass(frozen=True)
class Diagnosis:
    """The first wrong item of a learner's work, and the slips that would have made it.

    `step` names the item, or is None if all is right. `slips` are likely causes, not proofs. `place`
    is the first wrong letter, from 1. `lesson` is a notebook's path from the course's folder.
    `hint` is what to tell the learner: the `note`, which is certain, and up to two `causes`.

    The slip may lie before `step`, in work that was not given. `ask_next` names the item that
    would narrow it down most, and is None once `step` is pinned as the place of the slip. Where
    only a letter or two went wrong, `cells` are the places to check on each line.
    """

    step: str | None = None
    slips: tuple[str, ...] = ()
    followed_manual: bool = False
    lesson: str | None = None
    place: int | None = None
    _answer: object = field(default=None, repr=False)
    item: Item | None = field(default=None, repr=False, compare=False)
    note: str = field(default="", repr=False)
    causes: tuple[str, ...] = field(default=(), repr=False)
    wanted: Item | None = field(default=None, repr=False)
    cells: tuple[Cells, ...] = field(default=(), repr=False)

    @property
    def ask_next(self) -> str | None:
        """The name of the one item to give next, such as "steps[2]", or None."""
        return str(self.wanted) if self.wanted else None

    @property
    def slip(self) -> str | None:
        """The likely slips as one text, or None."""
        return " Or: ".join(self.slips) or None

    def reveal(self) -> object:
        """Give the right value of the wrong item."""
        return self._answer

    @property
    def hint(self) -> str:
        """A few sentences on what may have gone wrong, with at most two causes."""
        if self.step is None:
            return ""
        room = hints.MOST_CHARACTERS - len(self._framed(""))
        if self.causes:
            return hints.as_many_as_fit([hints.suppose(self.causes, room), self.note], room)
        where = f" It first differs at place {self.place}." if self.place else ""
        return self.note or f"No known slip gives it.{where}"

    def _framed(self, hint: str) -> str:
        name = self.item.in_words if self.item else self.step
        return f"The first wrong item is {name}. {hint} The lesson: {self.lesson}"

    def __str__(self) -> str:
        return self._framed(self.hint) if self.step else "Nothing that you gave is wrong."


def as_bomb(bomb: Bomb | str) -> Bomb:
    """Take a Bomb, or its edgework as a line."""
    if isinstance(bomb, str):
        return Bomb.parse(bomb)
    check_kind("bomb", bomb, Bomb, "a Bomb or a line of edgework")
    return bomb


def check_options(reading: object, options: Iterable[str]) -> None:
    """Refuse a reading of neither module, and any option that its module does not take."""
    if not isinstance(reading, fac.Stage):
        check_kind("reading", reading, ucr.Reading, "ucr.Reading(...) or fac.Stage(...)")
    known = _STAGE_OPTIONS if isinstance(reading, fac.Stage) else ("rules",)
    for name in options:
        if name not in known:
            raise InputError(name, f"not an option here; this module takes {', '.join(known)}")


def diagnose(
    bomb: Bomb | str,
    reading: ucr.Reading | fac.Stage,
    work: Mapping[str, Any] | str,
    **options: Any,
) -> Diagnosis:
    """Check any part of a solution, shaped as its `to_dict()`.

    For Unfair's Cruel Revenge, a bare string or the key "plaintext" is the final text, and
    "ciphertext" and "ciphers" are the letters and the list of ciphers as they were read. A stage
    of Forget Any Color may also have "omitted", "modifiers", "target" and "results" (figure to
    three digits), and takes the options `rule_seed`, `last_press` and `first_stage`.
    Both modules take `rules`.

    >>> diagnose(BOMB, READING, {"value_x": 7, "value_a": 4}).step
    'value_a'
    """
    check_options(reading, options)
    if isinstance(reading, fac.Stage):
        return _diagnose_stage(as_bomb(bomb), reading, work, options, asked=False)
    return finish(diagnosing_a_solve(as_bomb(bomb), reading, work, "full", **options))


def diagnose_reply(
    bomb: Bomb, reading: ucr.Reading | fac.Stage, work: Mapping[str, Any], **options: Any
) -> Diagnosis:
    """Check the reply to a question, which states the last press and calls for no shortcut."""
    if isinstance(reading, fac.Stage):
        return _diagnose_stage(bomb, reading, work, options, asked=True)
    return finish(diagnosing_a_solve(bomb, reading, work, "reply", **options))


def diagnosing_a_solve(
    bomb: Bomb, reading: ucr.Reading, work: object, search: _Search, rules: str = "game"
) -> Searching[Diagnosis]:
    solution, keys = solve_so_far(bomb, reading, rules), ModuleKeys(bomb, reading, rules)
    right = items_of(solution)
    names = [step.layer.name for step in solution.steps]
    asked = [
        kind
        for kind in KEY_SLIPS
        if search == "reply" and isinstance(work, Mapping) and [*work] == [kind]
    ]
    attempts = cache(
        lambda: list(
            key_attempts(keys, solution, *asked) if asked else ucr_attempts(keys, solution)
        )
    )
    findings = []
    for given in read_ucr_work(work, names if solution.plaintext else [*names, *[""] * 5][:5]):
        for name in given:
            if name not in right:
                if name.kind in ("key_a", "key_b"):
                    getattr(keys, name.kind)  # Raises, naming what the key needs.
                error = MissingInput if solution.missing else InputError
                raise error(
                    solution.missing or "reading", f"{name} cannot be checked. {solution.problem}"
                )
            if not agrees(given[name], right[name]):
                break
        found = _compare(given, right, attempts)
        if found.item and search != "reply":
            found = yield from _followed_up(found.item, given, keys, solution, attempts())
        findings.append(found)
    return min(
        findings,
        key=lambda found: (bool(found.step), not found.note, not found.slips, not found.cells),
    )


def _followed_up(
    wrong: Item,
    given: Items,
    keys: ModuleKeys,
    solution: ucr.Solution,
    known: Sequence[Attempt],
) -> Searching[Diagnosis]:
    """Widen the search for the slip, and add the cells to check and the next question."""
    right, feeders, count = items_of(solution), ucr_feeders(keys, solution), len(solution.steps)
    lines = lines_of(given, count)
    # The final text is the last cipher's line under another name.
    step = line(count - 1) if wrong.kind in ("plaintext", "instructions") else wrong
    written = {item: value for item, value in given.items() if item.kind != "steps"}
    written |= {line(at): {"output": text} for at, text in lines.items() if at >= 0}
    on_a_line = step.kind in ("ciphertext", "steps")
    cells = trace(solution.steps, lines) if on_a_line and solution.steps else ()

    fitting = _fitting(given, right, [*known, *chain_attempts(solution)])
    no_usual_slip = not any(attempt in known for attempt in fitting)
    if no_usual_slip and step.kind not in ("presses", "conditions_met"):
        misread = yield from misread_attempts(
            keys, solution, step, given, upstream(step, feeders), cells
        )
        more = _fitting(given, right, misread)
        # A skipped or doubled Caesar or Affine is just what a wrong value gives, which is likelier.
        fitting = [a for a in more if not fitting or a.topic in ("value_a", "value_x")] + fitting

    if fitting and on_a_line and not cells:
        suspects = narrowing.named_suspects(step, fitting, right, feeders)
    else:
        shown = narrowing.keys_shown_right(keys, solution, given, feeders, known)
        suspects = narrowing.solve_suspects(
            step, written, right, feeders, cells, set(shown) if step.kind == "steps" else ()
        )
    wanted = narrowing.halving(suspects, {step, *written}, feeders)
    if step.kind == "presses" and count - 1 not in lines:
        wanted = Item(
            "plaintext"
        )  # Whoever pressed had six instructions, most likely the right six.
    found = _compare(given, right, lambda: fitting)
    note = found.note or (_miscounted(wrong, given[wrong], right[wrong]) if on_a_line else "")
    return replace(found, note=note, wanted=wanted, cells=cells)


def _miscounted(item: Item, given: Any, right: Any) -> str:
    """Say so if a line has too few letters, or too many."""
    mine, true = _text(item, given), _text(item, right)
    if not mine or len(mine) == len(true):
        return ""
    return (
        f"Your line has {parsing.counted(len(mine), 'letter')}, and it should have {len(true)}. "
        f"It first differs at place {hints.first_difference(mine, true)}."
    )


def _diagnose_stage(
    bomb: Bomb, stage: fac.Stage, work: object, options: Mapping[str, Any], asked: bool
) -> Diagnosis:
    [solution] = fac.solve(bomb, [stage], **options)
    if not (solution.press and solution.five_digits):
        raise InputError(
            "stage", f"it has no single answer to check against. {solution.problem or ''}"
        )
    count = solution.gear_value
    if count is None:
        count = next(
            x for x in range(1, 7) if five_digits(stage.display, x) == solution.five_digits
        )
    if not parsing.follows_game(options.get("rules", "game")):
        count %= 10  # The manual keeps only the last digit.
    context = StageContext(
        bomb,
        stage,
        solution.number,
        seeded_tables(bomb, options.get("rule_seed")),
        solution.last_press or "Left",
        count,
    )
    right, given = stage_items(StageSlip(), context), read_fac_work(work)
    first = solution.number == 1 and parsing.is_blank(options.get("last_press"))
    wrote_sums = any(item.kind == "results" for item in given)
    attempts = [
        attempt
        for attempt in fac_attempts(context)
        if not (attempt.topic in SHORTCUTS and (asked or wrote_sums))
        and not (attempt.sentence == AFTER_A_STRIKE and (asked or first))
        and not (attempt.sentence == REPEATED_FOR_B_OR_E and first)
        and not (attempt.topic == "whole-fac" and asked and first)
    ]
    attempts.sort(key=lambda attempt: _unlikeliness(attempt, right))
    found = _compare(given, right, lambda: attempts)
    if found.item and found.item.kind == "results" and not found.slips:
        # A slip in adding up need not have been made for every figure.
        wrong = {k: v for k, v in given.items() if k.kind != "results" or v != right[k]}
        in_sums = [a for a in attempts if _first_spoilt(a, right).kind == "results"]
        found = _compare(wrong, right, lambda: in_sums)
    if found.item:
        feeders = fac_feeders(given, right)
        suspects = narrowing.stage_suspects(found.item, given, right, feeders)
        found = replace(found, wanted=narrowing.halving(suspects, given, feeders))
    if found.item == Item("figure"):
        return replace(found, note=_misfit(given[found.item], right))
    return found


def _first_spoilt(attempt: Attempt, right: Items) -> Item:
    return next((item for item in right if attempt.items[item] != right[item]), Item("press"))


def _unlikeliness(attempt: Attempt, right: Items) -> tuple[bool, bool, int]:
    """Almost any early slip can change a figure or a press, so a late one explains them better."""
    spoilt = _first_spoilt(attempt, right)
    lateness = {"press": 3, "results": 2, "figure": 1}.get(spoilt.kind, 0)
    return not attempt.followed_manual, attempt.topic in SHORTCUTS, -lateness


def _misfit(figure: str, right: Items) -> str:
    """Say which of a wrong figure's groups to add up again."""
    sums, target = right[Item("results", figure)], right[Item("target")]
    places = zip(("left", "middle", "right"), fac.FIGURES[figure], sums, target, strict=True)
    place, size = next((place, size) for place, size, got, wanted in places if got != wanted)
    digits = ("one digit", "two digits", "three digits")[size - 1]
    return f"Add up figure {figure}'s {place} group again ({digits}): it misses the target."


def _agreeing_items(given: Items, known: Items) -> int:
    """How many of the learner's items agree, counting from the first."""
    return len(
        list(takewhile(lambda name: name in known and agrees(given[name], known[name]), given))
    )


def _fitting(given: Items, right: Items, attempts: Iterable[Attempt]) -> list[Attempt]:
    """Give the attempts that make the first wrong item, and spoil none that is right."""
    good = _agreeing_items(given, right)
    # A figure or a press can be right by luck after a slip, so there it rules nothing out.
    sound = [
        item
        for at, item in enumerate(given)
        if item in right
        and agrees(given[item], right[item])
        and (at < good or item.kind not in ("figure", "press"))
    ]
    scored = [
        (_agreeing_items(given, attempt.items), attempt)
        for attempt in attempts
        if all(agrees(given[item], attempt.items[item]) for item in sound if item in attempt.items)
        # Whoever wrote the one figure that fits did not accept another as well.
        and (Item("figure") not in sound or attempt.items[Item("figure")] <= right[Item("figure")])
    ]
    fitting = [attempt for streak, attempt in scored if streak > good]
    # A slip that explains all of the work outranks one that explains only this item.
    return [attempt for streak, attempt in scored if streak == len(given)] or fitting


def _compare(given: Items, right: Items, attempts: Callable[[], Iterable[Attempt]]) -> Diagnosis:
    good = _agreeing_items(given, right)
    if good == len(given):
        return Diagnosis()
    step, fitting = list(given)[good], _fitting(given, right, attempts())
    return Diagnosis(
        str(step),
        tuple(dict.fromkeys(attempt.sentence for attempt in fitting)),
        any(attempt.followed_manual for attempt in fitting),
        lesson_on(fitting[0].topic if fitting else _topic(step, given[step], right[step])).path,
        hints.first_difference(_text(step, given[step]), _text(step, right[step])),
        _answer(step, right[step]),
        step,
        _misplaced(step, given[step], right),
        tuple(dict.fromkeys(attempt.cause or attempt.sentence for attempt in fitting))[
            : hints.MOST_CAUSES
        ],
    )


def _misplaced(step: Item, value: Any, right: Items) -> str:
    """Say so if a wrong text is the right one for another item."""
    text = _text(step, value)
    if not text.isalpha() or text == _text(step, right[step]):
        return ""
    for item in right:
        if _text(item, right[item]) == text:
            return f"It is right as {item.in_words}, so it may only be in the wrong place."
    return ""


def _topic(step: Item, given: Any, right: Any) -> str:
    if step.kind == "steps":
        return (
            str(right["cipher"])
            if given.get("cipher", right["cipher"]) == right["cipher"]
            else "screen"
        )
    return "whole-ucr" if step.kind in ("plaintext", "instructions") else step.kind


def _text(item: Item, value: Any) -> str:
    text = value.get("output") if item.kind == "steps" else value
    return text if isinstance(text, str) and item.kind not in ("figure", "press") else ""


def _answer(item: Item, value: Any) -> object:
    if item.kind == "presses":
        return str(
            Press(value["button"], value["seconds"] and tuple(value["seconds"]), value["page"])
        )
    if item.kind == "ciphers":
        return ", ".join(value)
    if item.kind == "steps":
        return f"{value['output']} ({value['cipher']})"
    return " or ".join(sorted(value)) if isinstance(value, set) else value
