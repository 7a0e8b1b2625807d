"""What each lesson is called in a link to it."""

from .lessons import LESSONS

# Any other lesson is called by its cipher's name.
LESSON_TITLES = {
    "pigpen": "Pigpen",
    "screen": "The extra screen",
    "alphabet": "The modified alphabet",
    "value_a": "Values X and A",
    "key_a": "Keys A, B and C",
    "Playfair A": "Playfair",
    "presses": "The instructions",
    "instructions": "Unfair's Cruel Revenge, whole",
    "gear": "Stages and the gear",
    "figures": "Cylinders and figures",
    "meet": "Meet in the middle",
    "parity": "Parity",
    "history": "Forget Any Color, whole",
}


def title_of(lesson: str) -> str:
    """Name a lesson, given as its path from the course's folder."""
    topics = [topic for topic, path in LESSONS.items() if path == lesson]
    titled = (LESSON_TITLES[topic] for topic in topics if topic in LESSON_TITLES)
    return next(titled, " and ".join(topics) or lesson)
