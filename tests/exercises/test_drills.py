"""Each drill is answered here from its printed facts alone, as a pupil would have to."""

import re

import pytest

from ktane_lab import Bomb, ciphers, fac, practice, ucr
from ktane_lab.ucr.chain import build_layer
from ktane_lab.ucr.module_keys import ModuleKeys

NUMBER = r"-?\d+"


def bomb_from(given):
    """What is not given is made up, so an answer that needs it comes out wrong."""
    more = {}
    if modules := given.get("Modules"):
        total, named, solved = re.fullmatch(
            r"(\d+), among them (.*); (\d+) solved", modules
        ).groups()
        more |= {"module_count": total, "modules": named, "solved": solved}
    if date := given.get("Date"):
        more["weekday"], more["month"] = date.split(", in ")
    return Bomb.parse(given.get("Edgework", "ZZ9ZZ9"), **more)


def reading_from(drill):
    given, layout = drill.given, drill.given.get("Page 3")
    return ucr.Reading(
        module_id=given.get("Module ID"),
        strike_counter=given.get("Strikes"),
        word=given.get("Six-letter word"),
        digits=given.get("Digits"),
        base24=given.get("Base-24 number"),
        word_search=given.get("Word Search word", "").partition(" ")[0],
        pigpen12=drill.glyphs.get("The 12 Pigpen letters"),
        pigpen_on_top=layout and "on top" in layout,
        digits_left_of_word=layout and "left" in layout,
        buttons=given.get("Buttons, clockwise from NW"),
    )


def keyed_by_hand(step, given):
    alphabet = given.get("Alphabet")
    first = next(iter(given.values()))
    match step:
        case "Caesar" | "ROT13":
            return ciphers.Caesar(first, alphabet)
        case "Atbash":
            return ciphers.Atbash(alphabet)
        case "Affine":
            multiplier = int(re.search(NUMBER, first)[0])
            return ciphers.Affine(multiplier, multiplier - 1, alphabet)
        case "Monoalphabetic":
            return ciphers.Monoalphabetic(first.split(",")[0], alphabet, first.endswith("last"))
        case "Columnar" | "Myszkowski" | "Redefence" | "Scytale" | "Anagram Shuffler":
            return getattr(ciphers, step.replace(" ", ""))(*given.values())
        case "Four Square":
            plain = {"top_left": given["Top left"], "bottom_right": given["Bottom right"]}
            secret = given["Top right"], given["Bottom left"]
            return ciphers.FourSquare(*secret, alphabet, given["Left out"], **plain)
        case "Autokey":
            return ciphers.Autokey(first, alphabet)
        case "Alberti":
            return ciphers.Alberti(first, given["Mobilis"], given["Anchor"])
    return ciphers.Playfair(first, alphabet, given["Left out"])


def undone(drill, difficulty):
    given, text = drill.given, re.search(r"on ([A-Z]+)\.", drill.question.prompt)[1]
    if difficulty != "hard":
        return keyed_by_hand(drill.step, given).decrypt(text)
    keys = ModuleKeys(bomb_from(given), reading_from(drill))
    keys = keys.assuming(alphabet=given.get("Alphabet", ciphers.ALPHABET))
    layer = build_layer(keys, drill.step, None)
    return layer._replace(substitution=given.get("Substitution letters")).decrypt(text)


def stage_answer(drill):
    given = drill.given
    stage = fac.Stage(
        given["Display"],
        given["Cylinders"],
        *given["Gear"].split(", "),
        re.findall(NUMBER, given["Nixies"]),
    )
    last = given["Last press"] if given["Last press"] in ("Left", "Right") else None
    [solution] = fac.solve(bomb_from(given), [stage], last_press=last)
    item = {"Five digits": "five_digits", "Figure": "figure", "Nixie": "press"}[drill.step]
    return getattr(solution, item)


def answer_from_the_page(drill, difficulty):
    step, given = drill.step, drill.given
    if step in ucr.CIPHER_TABLE:
        return undone(drill, difficulty)
    if "Display" in given:
        return stage_answer(drill)
    bomb, reading = bomb_from(given), reading_from(drill)
    match step:
        case "Cipher code":
            arabic = given["Page 1"].isdigit() + given["Page 2"].isdigit()
            return ucr.ciphers_in(given["Page 4"].strip("=").ljust(5, "_"), arabic)
        case "Pigpen":
            return drill.glyphs["Glyphs"]
        case "Presses":
            turns = ucr.presses_for(given["Instructions"], bomb, reading)
            return [turn.press.button for turn in turns]
        case "Key A":
            return ucr.key_a(bomb, reading).value
        case "Alphabet":
            return ucr.modified_alphabet(bomb).value
    return getattr(ucr, step.lower().replace(" ", "_"))(bomb).value


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("step", practice.DRILLS)
def test_a_drill_can_be_answered_from_what_it_gives(step, difficulty):
    for seed in range(8):
        drill = practice.drill(step, seed, difficulty)
        assert answer_from_the_page(drill, difficulty) == drill.question.answer
