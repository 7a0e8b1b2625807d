"""Find the first wrong item in a learner's working, and the slips that would have made it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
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
from ..ucr.solver import as_solved, solve_so_far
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
from .full_search import is_believable, searched_attempts
from .items import KEY_KINDS, VALUES, Item, Items
from .ruling_out import doubts_in_solve, doubts_in_stage
from .tracing import Cells, fac_feeders, line, lines_of, run_back, trace, ucr_feeders, upstream
from .work import agrees, read_fac_work, read_ucr_work

_STAGE_OPTIONS = ("rule_seed", "last_press", "first_stage", "rules", "method")

# A reply is tried against the tables of slips alone. A full search also tries every misreading.
_Search = Literal["reply", "full"]


@dataclass(frozen=True)
class Diagnosis:
    """The first wrong item of a learner's work, and the slips that would have made it.

    `step` names the item, or is None if all is right. `slips` are likely causes, not proofs. `place`
    is the first wrong letter, from 1. `hint` is what to tell the learner: the `note`, which is
    certain, and up to two `causes`, from two lessons if more than one fits.

    The slip may lie before `step`, in work that was not given. `ask_next` names the item to give
    next. It is None once `step` is pinned, which is when no earlier item could have caused it.
    Only then is there a `lesson`, a notebook's path from the course's folder. Where a wrong letter
    or two would explain a text, `cells` are the places to check on each line.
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
    _plain_cause: str = field(default="", repr=False)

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
        note = self.note or self._plain_cause
        if self.causes:
            return hints.as_many_as_fit([hints.suppose(self.causes, room), note], room)
        where = f" It first differs at place {self.place}." if self.place else ""
        return note or f"No known slip gives it.{where}"

    def _framed(self, hint: str) -> str:
        name = self.item.in_words if self.item else self.step
        ending = self.wanted.question if self.wanted else f"The lesson: {self.lesson}"
        return f"The first wrong item that you gave is {name}. {hint} {ending}"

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
    solution = solve_so_far(bomb, reading, rules)
    keys = ModuleKeys(bomb, as_solved(solution), rules)
    right = items_of(solution)
    names = [step.layer.name for step in solution.steps]
    asked = [
        kind
        for kind in KEY_SLIPS
        if search == "reply" and isinstance(work, Mapping) and [*work] == [kind]
    ]

    def attempts() -> Sequence[Attempt]:
        if asked:
            return list(key_attempts(keys, solution, *asked))
        return finish(_known_attempts(keys))

    findings = []
    for given in read_ucr_work(work, names if solution.plaintext else [*names, *[""] * 5][:5]):
        for name in given:
            if name not in right:
                if name.kind in ("key_a", "key_b"):
                    getattr(keys, name.kind)  # Raises, naming what the key needs.
                cause = f"{name} cannot be checked. {solution.problem}"
                if isinstance(lack := solution.error, MissingInput):
                    raise MissingInput(lack.field, cause, entry=lack.entry, places=lack.places)
                raise InputError("reading", cause)
            if not agrees(given[name], right[name]):
                if search == "full":
                    yield from _known_attempts(keys)  # They are made here, where it can pause.
                break
        found = _compare(given, right, attempts)
        if found.item and search != "reply":
            found = yield from _followed_up(found.item, given, keys, solution, attempts())
        findings.append(found)
    return min(
        findings,
        key=lambda found: (bool(found.step), not found.note, not found.slips, not found.cells),
    )


# Those of the last two puzzles. Each is diagnosed again and again, with a little more of its work.
_known: dict[ModuleKeys, list[Attempt]] = {}


def _known_attempts(keys: ModuleKeys) -> Searching[Sequence[Attempt]]:
    if keys not in _known:
        made = []
        for attempt in ucr_attempts(keys, solve_so_far(keys.bomb, keys.reading, keys.rules)):
            yield
            made.append(attempt)
        for earlier in [*_known][:-1]:
            del _known[earlier]
        _known[keys] = made
    return _known[keys]


def _followed_up(
    wrong: Item,
    given: Items,
    keys: ModuleKeys,
    solution: ucr.Solution,
    known: Sequence[Attempt],
) -> Searching[Diagnosis]:
    """Widen the search for the slip, and add the cells to check and the next question."""
    right, feeders, steps = items_of(solution), ucr_feeders(keys, solution), solution.steps
    lines, last = lines_of(given, len(steps)), line(len(steps) - 1)
    # The final text is the last cipher's line under another name, unless it was miscopied from it.
    is_final = wrong.kind in ("plaintext", "instructions") and given[wrong] == lines[len(steps) - 1]
    step = last if is_final else wrong
    on_a_line = step.kind in ("ciphertext", "steps")
    feeding = upstream(step, feeders)
    texts = run_back(steps, {at: lines[at] for at in lines if line(at) in feeding}) if steps else {}
    cells = trace(steps, texts)

    usual = _fitting(given, right, [*known, *chain_attempts(solution)])
    is_explained = any(attempt in known for attempt in usual)
    searched: list[Attempt] = []
    if step.kind not in ("presses", "conditions_met"):
        only_values = is_explained and not cells
        searched = yield from searched_attempts(keys, solution, step, given, feeding, only_values)
    believable = [a for a in searched if is_believable(a, keys.reading.ciphertext or "", cells)]
    fitting = _fitting(given, right, [*usual, *believable])
    # A skipped or doubled Caesar or Affine is just what a wrong value gives, which is likelier.
    fitting = _worth_naming(fitting, usual, values_first=not is_explained)

    shown = {item for item in given if item.kind != "steps"} | set(map(line, lines))
    doubts = doubts_in_solve(step, given, shown, texts, feeders, keys, solution)
    if step.kind == "presses":
        wanted = next(iter(doubts[step]), None)
    else:
        weights = narrowing.evidence(usual, _fitting(given, right, searched), cells, right, feeding)
        weights = {item: weights[item] for item in weights if item == step or item not in shown}
        wanted = narrowing.next_question(step, doubts, feeders, weights)
    found = _compare(given, right, lambda: fitting)
    note = found.note or (_miscounted(wrong, given[wrong], right[wrong]) if on_a_line else "")
    if step.kind in KEY_KINDS and not is_explained:
        found = replace(found, _plain_cause=_plain_slip(given[step], right[step]))
    found = replace(found, note=note, cells=cells)
    topic = _topic(step, given.get(step, {}), right[step])
    return _concluded(found, Item("plaintext") if wanted == last else wanted, topic, fitting)


def _worth_naming(
    fitting: list[Attempt], usual: Sequence[Attempt], values_first: bool
) -> list[Attempt]:
    """Beside a usual slip, name only a wrong value: there are so few that one may well give it."""
    named = [attempt for attempt in fitting if attempt in usual]
    if not named:
        return fitting
    values = {value.kind for value in VALUES} - {attempt.topic for attempt in named}
    by_value = [attempt for attempt in fitting if attempt.topic in values]
    return by_value + named if values_first else named + by_value


def _concluded(
    found: Diagnosis, wanted: Item | None, topic: str, fitting: Sequence[Attempt]
) -> Diagnosis:
    """Add the next question or, if none is left, the lesson: the causes' own if they agree."""
    if wanted:
        return replace(found, wanted=wanted)
    lessons = {lesson_on(attempt.topic) for attempt in fitting}
    return replace(found, lesson=(lessons.pop() if len(lessons) == 1 else lesson_on(topic)).path)


def _miscounted(item: Item, given: Any, right: Any) -> str:
    """Say so if a line has too few letters, or too many."""
    mine, true = _text(item, given), _text(item, right)
    if not mine or len(mine) == len(true):
        return ""
    return (
        f"Your line has {parsing.counted(len(mine), 'letter')}, and it should have {len(true)}. "
        f"It first differs at place {hints.first_difference(mine, true)}."
    )


def _plain_slip(given: object, right: object) -> str:
    """Say what needs no table of slips to explain a wrong value or key."""
    if isinstance(right, int):
        return "Any small slip in adding it up could give it, so add it up again."
    if isinstance(given, str) and isinstance(right, str) and sorted(given) == sorted(right):
        places = [
            at for at, pair in enumerate(zip(given, right, strict=True), 1) if len({*pair}) > 1
        ]
        if len(places) == 2:
            return "Its letters at places {} and {} are the wrong way round.".format(*places)
    return ""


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
    found, fitting = _compare(given, right, lambda: attempts), _fitting(given, right, attempts)
    if not (step := found.item):
        return found
    if step.kind == "results" and not fitting:
        # A slip in adding up need not have been made for every figure.
        wrong = {k: v for k, v in given.items() if k.kind != "results" or v != right[k]}
        fitting = _fitting(
            wrong, right, [a for a in attempts if _first_spoilt(a, right).kind == "results"]
        )
        found = _compare(wrong, right, lambda: fitting)
    if step.kind == "figure":
        found = replace(found, note=_misfit(given[step], right))
    if step.kind == "press" and not (asked or first):
        note = f"The press before it is {context.last_press}; if yours was not, check that stage."
        found = replace(found, note=note)
    feeders = fac_feeders(given, right)
    doubts = doubts_in_stage(step, given, right, feeders, stage)
    # So many slips fit a stage by chance that it is quickest to work back from the wrong item.
    wanted = narrowing.next_question(step, doubts, feeders, {step: 1})
    return _concluded(found, wanted, step.kind, fitting)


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
        None,
        hints.first_difference(_text(step, given[step]), _text(step, right[step])),
        _answer(step, right[step]),
        step,
        _misplaced(step, given[step], right),
        _to_offer(fitting),
    )


def _to_offer(fitting: Sequence[Attempt]) -> tuple[str, ...]:
    """Give the likeliest causes. Each lesson's first comes before any lesson's second."""
    firsts: dict[str, Attempt] = {}
    for attempt in fitting:
        firsts.setdefault(lesson_on(attempt.topic).id, attempt)
    causes = (attempt.cause or attempt.sentence for attempt in (*firsts.values(), *fitting))
    return tuple(dict.fromkeys(causes))[: hints.MOST_CAUSES]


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
