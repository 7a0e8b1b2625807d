"""The cipher panel's switch between the textbook's form and the module's."""

import ipywidgets as ipw
import pytest

from cases import UCR, load
from ktane_lab import InputError, ciphers, ucr, views
from panels import click, entry, in_sight, inside, markup, named, text, typed

TEXTBOOK, MODULE = "the textbook's", "the module's"


def on_module(name):
    panel = views.cipher_lab(ciphers.Caesar, "Sample", "encrypt", module=name, shift=3)
    entry(panel, "form").value = MODULE
    return panel


def fill(panel, **boxes):
    with panel.changing():
        for name, value in boxes.items():
            if named(panel, f"box-{name}"):
                entry(panel, name).value = str(value)


def on_paper(case, cipher):
    """What a player has written down, taken from the game's record."""
    bomb, module, expected = case["bomb"], case["module"], case["expected"]
    slot = module["cipher_code"].index(ucr.CIPHER_TABLE[cipher][module["arabic_pages"]])
    paper = {
        **bomb,
        **module,
        **expected,
        "key": expected.get(f"key_{cipher[-1].lower()}"),
        "ports": sum(map(len, bomb["plates"])),
        "substitutions": module["substitutions"][slot],
        "pigpen_first_two": module["pigpen12"][:2],
        "pigpen_on_top": "top" if module["pigpen_on_top"] else "middle",
        "digits_left_of_word": "left" if module["digits_left_of_word"] else "right",
        "buttons": " ".join(module["buttons"][at] for at in ("NW", "N", "NE", "SE", "S", "SW")),
    }
    return {f"module_{name}": value for name, value in paper.items()}


def game_steps(cipher):
    for case in UCR:
        before = case["module"]["ciphertext"]
        for step in case["expected"]["steps"]:
            if step["cipher"] == cipher:
                yield case, before, step["output"]
            before = step["output"]


@pytest.mark.parametrize("cipher", ucr.CIPHER_TABLE)
def test_the_modules_form_gives_the_games_text_and_goes_back(cipher):
    panel = on_module("Playfair" if cipher.startswith("Playfair") else cipher)
    assert "Plaintext: " in text(panel)
    steps = list(game_steps(cipher))[:12]
    assert len(steps) == 12
    for case, before, after in steps:
        fill(panel, text=before, direction="decrypt", **on_paper(case, cipher))
        assert f"Plaintext: {after}" in text(panel)
        click(panel, "Feed the result back")
        assert f"Ciphertext: {before}" in text(panel)


def test_the_textbooks_playfair_prepares_the_text():
    published = load("textbook-vectors.json")[0]["ciphertext"]
    message = "Hide the gold in the tree stump"
    panel = views.cipher_lab(
        ciphers.Playfair, message, "encrypt", module="Playfair", key="playfair example"
    )
    assert f"Ciphertext: {published}" in text(panel)
    assert "TR EX ES TU MP" in text(panel)
    fill(panel, key="Jam", text="Jam")  # The top row is I A M B C, over D E F G H; MX is a column.
    assert "Ciphertext: AMFM" in text(panel)


def test_the_textbooks_four_square_pads_but_keeps_doubles():
    panel = views.cipher_lab(
        ciphers.FourSquare, "LLJ", "encrypt", module="Four Square", top_right="", bottom_left=""
    )
    assert "Ciphertext: LLHY" in text(panel)  # LL IX in four plain squares


def test_switching_loses_nothing_typed():
    panel = on_module("Caesar")
    fill(panel, text="My own", shift="7", module_value_a="-2", module_alphabet="half an alph")
    before = typed(panel)
    entry(panel, "form").value = TEXTBOOK
    assert "Plaintext: FRHPG" in text(panel)
    entry(panel, "form").value = MODULE
    assert typed(panel) == before


@pytest.mark.parametrize(
    ("cipher", "box", "value", "said"),
    [
        ("Affine", "value_x", "6", "never uses Affine"),
        ("Autokey", "word_search", "TWENTI", "did you mean TWENTY"),
        ("Autokey", "word_search", "", "fill this in"),
        ("Myszkowski", "serial", "AB3", "✗"),
        ("Scytale", "ports", "-1", "✗"),
        ("Playfair", "substitutions", "", "10th letter"),
        ("Alberti", "buttons", "Red Red", "✗"),
    ],
)
def test_a_mistake_is_shown_at_its_box(cipher, box, value, said):
    panel = on_module(cipher)
    fill(panel, text=ciphers.ALPHABET[:18], module_alphabet=ciphers.ALPHABET)
    fill(panel, **{f"module_{box}": value})
    assert said in text(named(panel, f"box-module_{box}")[0])


def test_an_unknown_cipher_of_the_module_is_refused():
    with pytest.raises(InputError, match="module"):
        views.cipher_lab(ciphers.Caesar, "A", module="Enigma", shift=3)


@pytest.mark.parametrize("cipher", ["Caesar", "Playfair", "Four Square", "Autokey", "Alberti"])
def test_the_sample_text_decrypts_to_the_courses_instructions(cipher):
    assert "Plaintext: PVSSUBAGNERTSCYFIN" in text(on_module(cipher))


@pytest.mark.parametrize("cipher", [name for name in ucr.CIPHER_TABLE if "Playfair" not in name])
def test_any_typing_in_the_modules_form_gets_a_message(cipher):
    panel = on_module(cipher)
    start = text(panel)
    for box in [box for box in inside(panel, ipw.Text) if box in in_sight(panel)]:
        valid = box.value
        for junk in ["", "x" * 399, "-1", "998", "?% é ß 中 ٣ ²", "<b>x</b>"]:
            box.value = junk
            assert "<b>x" not in markup(panel).lower()
        box.value = "9" * 30_000
        assert "limit" in text(panel)
        box.value = valid
    assert text(panel) == start
