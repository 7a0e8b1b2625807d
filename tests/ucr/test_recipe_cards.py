"""A card holds what its recipe looks up. The expected entries are the manual's."""

import pytest

from ktane_lab import InputError
from ktane_lab.views import recipe_cards


def test_the_affine_card_has_value_x_and_the_manuals_rows_as_places():
    value_x, places = recipe_cards("Affine").frames
    assert "BOB" in value_x.iloc[0, 0]
    assert places.loc["X = 1"].tolist()[:4] == [3, 6, 9, 12]  # C F I L
    assert "X = 6" not in places.index


def test_the_myszkowski_card_starts_at_a_sum_of_zero():
    [words] = recipe_cards("Myszkowski").frames
    assert (words.iloc[0, 0], words.iloc[1, 0]) == ("0: ARCHER", "7: CALLER")


def test_the_anagram_card_names_each_rows_layout():
    [rows] = recipe_cards("Anagram Shuffler").frames
    assert rows["NW"].to_dict() == {
        "glyphs top, digits left": "BARELY",
        "glyphs top, digits right": "IDEALS",
        "glyphs middle, digits left": "TAMERS",
        "glyphs middle, digits right": "RUDEST",
    }


def test_an_unknown_step_is_refused():
    with pytest.raises(InputError, match="steps"):
        recipe_cards("Enigma")
