"""Each step of Unfair's Cruel Revenge as a folded card: its recipe, and the tables that it needs."""

from collections.abc import Callable, Collection

from ...both_modules import Recipe
from ...catalogue.names import look_up
from ...fac.procedure import STAGE
from ...ui.markup import Tabular, View, beside, callout, folded, heading, stack, tag
from ...ui.tables import table
from .. import look_ups, recipes, tables
from ..cipher_table import MODULE_CIPHERS, Table
from ..ring import POSITIONS
from .shown_tables import manual_table


def _affine_places() -> View:
    rows = look_ups.affine_places()
    content = Tabular(list(rows.values()), list(map(str, range(1, 27))), list(rows))
    return table(
        content, "The Affine table, in places of the modified alphabet", letters=True, band=9
    )


def _myszkowski_by_sum() -> View:
    words = [f"{total}: {word}" for total, word in enumerate(tables.MYSZKOWSKI_WORDS)]
    rows = [words[at : at + 7] for at in range(0, len(words), 7)]
    caption = "The keyword for each sum. If the sum is 28 or more, subtract 28 first."
    return table(rows, caption, header=False, band=4)


def _anagrams_by_layout() -> View:
    rows = {}
    for (on_top, left), words in look_ups.anagrams_by_layout().items():
        layout = f"glyphs {'top' if on_top else 'middle'}, digits {'left' if left else 'right'}"
        rows[layout] = words
    return table(
        Tabular(list(rows.values()), POSITIONS, list(rows)), "The row is page 3's layout", band=3
    )


# The recipes look these three up directly, where the manual's tables have to be counted along.
_DIRECT: dict[Table, Callable[[], View]] = {
    "Affine": _affine_places,
    "Myszkowski": _myszkowski_by_sum,
    "anagrams": _anagrams_by_layout,
}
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


def _steps(recipe: Recipe) -> View:
    steps = tag("ol", "margin:4px 0", *(tag("li", "", step) for step in recipe.steps))
    return stack(steps, callout(recipe.trap, tone="note"))


def open_card(name: str, without: Collection[Table] = ()) -> View:
    """Show one step's recipe and its tables, unfolded."""
    recipe, its_tables = _CARDS[name]
    needed = [each for each in its_tables if each not in without]
    parts = [_steps(recipe), *(_DIRECT[t]() if t in _DIRECT else manual_table(t) for t in needed)]
    if recipe in (recipes.PLAYFAIR, recipes.FOUR_SQUARE):
        parts += [heading("To make a square"), _steps(recipes.SQUARE)]
        parts += [heading("To replace the 10th letter"), _steps(recipes.TENTH_LETTER)]
    return stack(*parts)


def stage_card(rule_seed: int) -> View:
    """Show the recipe for a stage of Forget Any Color, and its tables."""
    return stack(beside(manual_table("colours", rule_seed), manual_table("figures")), _steps(STAGE))


def recipe_cards(*steps: str) -> View:
    """Show a folded card for each step named, such as "Key B" or "Caesar"."""
    names = [look_up("steps", step, _CARDS) for step in steps]
    return stack(*(folded(name, open_card(name)) for name in names))
