"""The pictures and panels of Pigpen and Affine."""

import pytest

from ktane_lab import ciphers, views
from ktane_lab.errors import InputError
from panels import entry, markup, text


def test_the_textbooks_pigpen_fills_a_whole_grid_before_it_uses_dots():
    drawn = views.glyphs("BJTW", textbook=True).text
    assert (
        drawn == "Pigpen glyphs: open top; corner bottom right dot; points right; points down dot"
    )


def test_pigpens_panel_switches_between_the_two_charts():
    panel = views.pigpen_lab("E", textbook=True)
    assert "E is in the centre pen of a grid, without a dot" in text(panel)
    assert "Pigpen glyphs: box" in markup(panel)
    entry(panel, "form").label = "the module's"
    assert "E is in the top right pen of a grid, without a dot" in text(panel)
    assert "Pigpen glyphs: corner bottom left" in markup(panel)


def test_strides_land_on_the_first_letters_of_the_cipher_row():
    assert views.strides(ciphers.Affine(5, 8)).text.endswith("A to I, B to N, C to S, D to X")


def test_strides_are_only_for_affine():
    with pytest.raises(InputError, match="an Affine cipher"):
        views.strides(ciphers.Atbash())


def test_affines_rows_take_no_side_on_counting_from_0_or_1():
    [grid] = ciphers.Affine(5, 8).explain("I").grids
    assert not any(grid.column_labels)
