"""Pigpen flashcards. Each letter is scheduled as a step of its own."""

from collections.abc import Sequence
from datetime import datetime

from ..ciphers import ALPHABET
from ..ciphers.text import read_letter
from ..exercises.questions import Question
from ..my_work.record import Record
from ..seeded import SeededRandom
from ..ucr.pigpen import READ_BY_TEXTBOOK, resemblance
from ..ucr.slips.screens import TEXTBOOK_CHART
from .mastery import Standing, due_at, standing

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
    by_textbook = letter.translate(READ_BY_TEXTBOOK)
    return Question(
        "Which letter is this, in the module's chart?",
        letter,
        slips=lambda reply: [TEXTBOOK_CHART] if reply == by_textbook else [],
        reader=read_letter,
        clue=lambda reply: f"It is not {reply}; {resemblance(reply, letter)[1]}.",
        step=card.step,
    )
