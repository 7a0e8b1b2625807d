"""The menu of levels, which a school's website does without."""

from ...catalogue.steps import LEVELS
from ...ui.panel import LIVE_ONLY, Box, choice_box, offer_the_game, set_visible
from ...whereabouts import without_the_game


def level_box(name: str, label: str) -> Box:
    box = choice_box(name, label, ["textbook"] if without_the_game() else LEVELS)
    box.widget.add_class(LIVE_ONLY)
    set_visible(box.widget, not without_the_game())
    box.watch(lambda: offer_the_game(box.widget, is_chosen=box.read() != "textbook"))
    offer_the_game(box.widget)
    return box
