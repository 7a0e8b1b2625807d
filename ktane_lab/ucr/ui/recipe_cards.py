"""Each step of Unfair's Cruel Revenge as a folded card: its recipe, and the tables that it needs."""

from ...both_modules import Recipe
from ...catalogue.names import look_up
from ...ui.markup import View, folded, heading, stack
from ...ui.paper import card_steps
from .. import recipes
from ..cipher_table import MODULE_CIPHERS, Table
from .manual_tables_on_screen import FOR_THE_RECIPES

_CARDS: dict[str, tuple[Recipe, tuple[Table, ...]]] = {
    "The screens": (recipes.SCREENS, ()),
    "The cipher code": (recipes.CIPHER_ORDER, ("ciphers",)),
    "The modified alphabet": (recipes.ALPHABET, ("conditions",)),
    "Pigpen": (recipes.PIGPEN, ("Pigpen",)),
    "Key A": (recipes.KEY_A, ()),
    "Key B": (recipes.KEY_B, ("Key B",)),
    "Key C": (recipes.KEY_C, ("Alphabetize",)),
    "Value X": (recipes.VALUE_X, ("Value X",)),
    "Value A": (recipes.VALUE_A, ("Value A",)),
    "Caesar": (recipes.CAESAR, ("Value A",)),
    "Affine": (recipes.AFFINE, ("Value X", "Affine")),
    "Playfair": (recipes.PLAYFAIR, ()),
    "Four Square": (recipes.FOUR_SQUARE, ()),
    "Autokey": (recipes.AUTOKEY, ("Word Search", "Tabula Recta")),
    "Alberti": (recipes.ALBERTI, ("passage",)),
    "The presses": (recipes.PRESSES, ("instructions",)),
}
_CARDS |= {
    name: (cipher.recipe, cipher.tables)
    for name, cipher in MODULE_CIPHERS.items()
    if name not in _CARDS and cipher.family != "squares"
}


def open_card(name: str) -> View:
    """Show one step's recipe and its tables, unfolded."""
    recipe, its_tables = _CARDS[name]
    parts = [card_steps(recipe), *(FOR_THE_RECIPES[each]() for each in its_tables)]
    if recipe in (recipes.PLAYFAIR, recipes.FOUR_SQUARE):
        parts += [heading("To make a square"), card_steps(recipes.SQUARE)]
        parts += [heading("To replace the 10th letter"), card_steps(recipes.TENTH_LETTER)]
    return stack(*parts)


def recipe_cards(*steps: str) -> View:
    """Show a folded card for each step named, such as "Key B" or "Caesar"."""
    names = [look_up("steps", step, _CARDS) for step in steps]
    return stack(*(folded(name, open_card(name)) for name in names))
