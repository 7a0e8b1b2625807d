"""Where in the course each topic is taught, as a path from the course's folder."""

from ..ucr.cipher_table import MODULE_CIPHERS

FIRST_NOTEBOOK = "00-start-here.ipynb"


FINDER = "practice/03-find-my-mistake.ipynb"
LESSONS = {
    "gear": "fac/01-stages-and-the-gear.ipynb",
    "figures": "fac/02-figures.ipynb",
    "meet": "fac/03-meet-in-the-middle.ipynb",
    "parity": "fac/04-parity.ipynb",
    "history": "fac/05-whole-module.ipynb",
    "screen": "ucr/01-extra-screen.ipynb",
    **dict.fromkeys(("key_a", "key_b", "key_c"), "ucr/02-keys.ipynb"),
    **dict.fromkeys(("value_x", "value_a"), "ucr/03-values.ipynb"),
    **dict.fromkeys(("alphabet", "conditions_met"), "ucr/04-alphabet.ipynb"),
    "pigpen": "ucr/05-pigpen.ipynb",
    **{name: cipher.lesson for name, cipher in MODULE_CIPHERS.items()},
    "presses": "ucr/20-instructions.ipynb",
    "instructions": "ucr/21-whole-module.ipynb",
}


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
