"""What to review next: a step, with a fresh question on it, or a Pigpen flashcard."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import islice

from ..catalogue.paths import PATHS
from ..catalogue.steps import IN_THE_TEXTBOOK, RECORDED_TEXTBOOK_STEPS, Difficulty
from ..ciphers import ALPHABET
from ..ciphers.text import read_letter
from ..exercises.asking import Asking, Clock, drill_asking, fingerprints_of, instructions_in
from ..exercises.drills import drill
from ..exercises.puzzle_questions import pigpen_question
from ..exercises.questions import Drill, Question
from ..mistakes.slip_ids import sentence_of
from ..my_work.record import Record, utc_now
from ..my_work.repeats import is_new
from ..seeded import SeededRandom
from ..ucr.pigpen import resemblance
from .attempts import mission_to_do
from .mastery import Standing, due_at, standing, standings
from .missions import MISSIONS, Mission, done_missions

CANDIDATES = 12  # questions looked at, at each difficulty, for one that shows a past slip
SLIPS_SOUGHT = 3


def _place_on_the_path(step: str) -> int:
    """A cipher that "Just the ciphers" does not teach comes after those that it does."""
    lessons = [stop.id for stop in PATHS["ciphers"].stops]
    lesson = IN_THE_TEXTBOOK[RECORDED_TEXTBOOK_STEPS[step]].lesson
    return lessons.index(lesson) if lesson in lessons else len(lessons)


def standings_on(path: str, record: Record, now: datetime) -> list[Standing]:
    """Give the steps that a path shows. With no path, they are those of a module's."""
    if path == "ciphers":
        steps = sorted(RECORDED_TEXTBOOK_STEPS, key=_place_on_the_path)
        return [standing(record, step, now) for step in steps]
    return standings(record, now)


def due_on(path: str, record: Record, now: datetime) -> list[Standing]:
    """Give the steps that are due on a path, in the order in which they will be asked."""
    return in_order_of_review(standings_on(path, record, now), now)


def in_order_of_review(steps: Sequence[Standing], now: datetime) -> list[Standing]:
    """Give those that are due: the game's before the textbook's, and the longest overdue first."""
    return sorted(due_at(now, steps), key=lambda each: each.step in RECORDED_TEXTBOOK_STEPS)


def mission_on(path: str, record: Record) -> Mission | None:
    """Give the mission to do when nothing is due: on a module's path, one of that module."""
    if path == "ciphers":
        return None
    mission = mission_to_do(record)
    if not mission or path in ("", mission.module):
        return mission
    done = done_missions(record)
    return next((m for m in MISSIONS if m.module == path and m.id not in done), None)


def step_to_practise(steps: Sequence[Standing], now: datetime) -> Standing:
    """Take the unmastered step that has waited longest, or any once all are mastered."""
    unmastered = [step for step in steps if step.mastery != "mastered"]
    return min(unmastered or steps, key=lambda s: s.tries[-1].at if s.tries else now)


def missed_review(steps: Sequence[Standing], record: Record, now: datetime) -> Standing | None:
    """Find a review that was the last thing tried, and is still to be put right.

    Its step is given as it stood before, so that `review_of` makes the same question. Once the
    step is due again, a new question takes its place.
    """
    last = max((each for each in steps if each.tries), key=lambda s: s.tries[-1].at, default=None)
    if not last or due_at(now, [last]):
        return None
    replies = record.answers_to(record.latest(last.step, 1)[0].key)
    before = standing(record, last.step, now, back=len(replies))
    return before if replies[0].key == _key(before) and not any(r.right for r in replies) else None


def _key(standing: Standing) -> str:
    return f"review:{standing.mark}"


def review_of(standing: Standing, record: Record, clock: Clock = utc_now) -> tuple[Drill, Asking]:
    """Choose a question that is new to the learner. It stays the same until it is answered."""
    key = _key(standing)
    new = (made for made in _candidates(standing) if is_new(record, key, fingerprints_of(made)))
    if made := _most_useful(new, standing):
        fingerprints = fingerprints_of(made)
    else:  # A step such as Key B has few questions. When they run out, an old one counts again.
        made, fingerprints = next(_candidates(standing)), []
    return made, drill_asking(made, "drill", key, fingerprints, clock=clock, record=record)


def _candidates(standing: Standing) -> Iterator[Drill]:
    chance = SeededRandom(0, f"review {standing.mark}")
    seeds = [chance.below(10**9) for _ in range(CANDIDATES)]
    if step := RECORDED_TEXTBOOK_STEPS.get(standing.step):
        return (drill(step, seed, "textbook") for seed in seeds)
    # Some slips, such as those in finding a key, can be made only at a greater difficulty.
    levels: tuple[Difficulty, ...] = (
        ("medium", "hard", "easy") if standing.mastery == "mastered" else ("easy", "medium", "hard")
    )
    return (drill(standing.step, seed, level) for level in levels for seed in seeds)


def _most_useful(drills: Iterator[Drill], standing: Standing) -> Drill | None:
    """Take one that the commonest slip would get wrong, or else one with instructions to prove."""
    if unproved := standing.unproved:
        some = islice(drills, CANDIDATES)
        drills = iter(sorted(some, key=lambda d: len(unproved - set(instructions_in(d.question)))))
    best, sought = None, [sentence_of(slip) for slip, _ in standing.slips.most_common(SLIPS_SOUGHT)]
    for made in drills:
        pitfalls = set(made.question.pitfalls() if sought else ())
        if shown := [slip for slip in sought if slip in pitfalls]:
            best, sought = made, sought[: sought.index(shown[0])]  # Only a commoner slip is better.
        best = best or made
        if not sought:
            break
    return best


ANSWERS_READ = 30  # on each letter

# In the order of A-Z, a new card would give the next one away.
_LETTERS = {f"Pigpen {letter}": letter for letter in SeededRandom(0, "cards").shuffled(ALPHABET)}


def deck(record: Record, now: datetime) -> list[Standing]:
    return [standing(record, step, now, ANSWERS_READ) for step in _LETTERS]


def next_card(cards: Sequence[Standing], now: datetime, last_step: str = "") -> Standing:
    """Take a card that is due, or else a new one, or else the one that has waited longest."""
    others = [card for card in cards if card.step != last_step]
    wanted = due_at(now, others) or [card for card in others if not card.tries]
    return wanted[0] if wanted else min(others, key=lambda card: card.tries[-1].at)


def card_question(card: Standing) -> Question:
    letter = _LETTERS[card.step]
    return replace(
        pigpen_question(letter, "Which letter is this, in the module's chart?", hint=""),
        reader=read_letter,
        clue=lambda reply: f"It is not {reply}; {resemblance(reply, letter)[1]}.",
        step=card.step,
    )
