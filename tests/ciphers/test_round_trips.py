"""`round_trip` passes sound ciphers, and finds the faults that learners write."""

import pytest

from ktane_lab import InputError, ciphers
from ktane_lab.views import round_trip
from panels import saved


def same(text):
    return text


def tried(encrypt, decrypt=same):
    return round_trip(ciphers.from_functions(encrypt, decrypt, name="Mine"))


@pytest.mark.parametrize(
    "cipher", [ciphers.Vigenere("SUN"), ciphers.RailFence(3, 1), ciphers.Caesar(3)], ids=repr
)
def test_a_sound_cipher_passes(cipher):
    assert "came back unchanged" in round_trip(cipher).text


@pytest.mark.parametrize(
    "encrypt, shortest, where",
    [
        (lambda text: text + "X" * (len(text) % 2), "T", "2, nothing went in and X"),
        (lambda text: text.replace("J", "I"), "J", "1, J went in and I"),
        (lambda text: text.replace("LL", "L"), "LL", "2, L went in and nothing"),
        (lambda text: text[:5], "THEQUI", "6, I went in and nothing"),
        (lambda text: text[:105], "THEQUICKBROW… (1,000 letters)", "106, T went in and nothing"),
    ],
)
def test_it_names_the_shortest_failure_and_its_place(encrypt, shortest, where):
    assert f"found is {shortest}. At place {where} came back." in tried(encrypt).html


def test_the_table_shows_the_part_of_a_long_text_that_differs():
    view = tried(lambda text: text[:105])
    [frame] = view.frames
    assert "from place 104" in view.html
    assert "".join(frame.loc["text"]).startswith("GTHE")
    assert "".join(frame.loc["decrypted"]).strip() == "G"


def test_an_error_is_reported_with_its_text_and_direction():
    def swap_first_two(text):
        return text[1] + text[0] + text[2:]

    assert "found is T. Encrypting it failed" in tried(swap_first_two).text
    said = tried(same, swap_first_two).text
    assert "decrypting that failed" in said
    assert "string index out of range" in said


def test_a_forgotten_return_is_named():
    assert "returned None" in tried(lambda text: None).text


def test_the_empty_text_is_tried():
    class Signed(ciphers.Caesar):
        def _run(self, text, encrypting):
            return text + "X" * encrypting

    assert "found is the empty text. At place 1, nothing went in" in round_trip(Signed(0)).html


def test_experiments_catches_its_first_cipher_and_passes_the_others():
    cells = saved("classroom/02-experiments.ipynb").cells
    first, *others = [
        cell.outputs[0].data["text/html"] for cell in cells if "round_trip(" in cell.source
    ]
    assert "found is THE. At place 2, H went in and E came back." in first
    assert ["came back unchanged" in html for html in others] == [True, True]


def test_an_errors_words_stay_text():
    def encrypt(text):
        raise ValueError("<b>mine</b>")

    assert "&lt;b&gt;mine" in tried(encrypt).html


def test_a_bare_function_is_refused_with_what_to_do():
    with pytest.raises(InputError, match="from_functions"):
        round_trip(same)
