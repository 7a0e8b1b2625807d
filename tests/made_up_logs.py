"""Logs in the game's format, written from the recorded cases."""

import json
from datetime import date, timedelta

from ktane_lab.bomb.modules import NAMED_MODULES
from ktane_lab.ucr.tables import WORD_PARTNERS

LONG_NAMES = {
    **{f"Playfair {key}": f"Substitution Playfair Cipher (Key {key})" for key in "ABC"},
    **{name: f"{name} Transposition" for name in ("Myszkowski", "Scytale", "Redefence")},
    "Caesar": "Caesar Cipher (Value A)",
    "ROT13": "ROT13 Cipher",
    "Affine": "Affine Cipher (Value X)",
    "Atbash": "Atbash Cipher",
    "Columnar": "Basic Columnar Transposition",
    "Anagram Shuffler": "Anagram Shuffler",
    "Autokey": "Autokey Mechanical Cipher",
    "Four Square": "Substitution Four Square Cipher",
    "Monoalphabetic": "Monoalphabetic Substitution",
    "Alberti": "Running Key Alberti Cipher",
}
PORTS = {"DVI-D": "DVI", "PS/2": "PS2", "RJ-45": "RJ45", "Stereo RCA": "StereoRCA"}
CYLINDERS = {"A": "LLLMR", "B": "LMMMR", "C": "LMRRR", "D": "LMMRR", "E": "LLMRR", "F": "LLMMR"}
START = ["[State] Enter GameplayState"]


def module_id(name):
    return NAMED_MODULES.get(name, name)


def widgets(case):
    bomb = case["bomb"]
    pairs = bomb["batteries"] - bomb["holders"]
    return [
        "[BombGenerator] Generating bomb with seed -77",
        *(
            f"[BombGenerator] Selected {module_id(name)} (Prefab (ModBombComponent))"
            for name in bomb["modules"]
        ),
        "[BombGenerator] Generating Widgets",
        *(
            f"[BatteryWidget] Randomizing Battery Widget: {1 + (n < pairs)}"
            for n in range(bomb["holders"])
        ),
        *(
            f"[IndicatorWidget] Randomizing Indicator Widget: {s} {label}"
            for s in ("lit", "unlit")
            for label in bomb[s]
        ),
        *(
            f"[PortWidget] Randomizing Port Widget: {', '.join(PORTS.get(p, p) for p in plate) or 0}"
            for plate in bomb["plates"]
        ),
    ]


def serial(case):
    return [f"[SerialNumber] Randomizing Serial Number: {case['bomb']['serial']}"]


def tweaks(case, numbers):
    bomb = case["bomb"]
    days = (date(2024, 1, 1) + timedelta(n) for n in range(366))
    day = next(d for d in days if f"{d:%b %a}" == f"{bomb['month']} {bomb['weekday']}")
    record = json.dumps({
        "serial": bomb["serial"],
        "displayNames": {module_id(name): name for name in bomb["modules"]},
        "ids": {"unfairsRevengeCruel": numbers},
        "modules": [None, *(f"{module_id(name)} -" for name in bomb["modules"])],
        "timestamp": f"{day}T23:04:11.1234567-05:00",
    })  # fmt: skip
    pieces = [record[at : at + 60] for at in range(0, len(record), 60)]
    return [f"[Tweaks] LFABombInfo {len(pieces)}", *pieces]


def _cipher_lines(case, at, step):
    module, name, alphabet = case["module"], step["cipher"], case["expected"]["alphabet"]
    if name in ("Columnar", "Redefence"):
        yield f"{'Given Columnar Set' if name == 'Columnar' else 'Redefence Transposition Key'}: {module['digits']}"
    if name == "Monoalphabetic":
        yield f"Starting word without duplicates: {''.join(dict.fromkeys(module['word']))}"
    if name == "Autokey":
        yield f"AutoKey Cipher Keyword + PlainText: {(WORD_PARTNERS[module['word_search']] + step['output'])[:18]}"
    if name == "Alberti":
        for place, letter in zip(("first", "second"), module["pigpen12"], strict=False):
            yield f"The {place} letter in the Four Square Key is {letter} (Pos 1 in the modified alphabet)"
    if name == "Anagram Shuffler":
        where = (
            "above" if module["pigpen_on_top"] else "below",
            "left" if module["digits_left_of_word"] else "right",
        )
        yield "Row Used: 1 (Pigpen Set {} the key, Columnar Transposition key is to the {} of it)".format(
            *where
        )
    if name == "Four Square":
        yield f"Grid D: {''.join(dict.fromkeys(module['pigpen12'] + alphabet)).replace(alphabet[9], '')}"
    if name.startswith(("Playfair", "Four")):
        yield f"Substitution letters for this cipher: {'Q' * 18}"
        yield f"Substitution Letters displayed for this cipher: {module['substitutions'][at]}"


def ucr_lines(case, number):
    module, expected, bomb = case["module"], case["expected"], case["bomb"]
    styles = (["Fixed Roman"] * 2 + ["Arabic"] * module["arabic_pages"])[-2:]
    steps = expected["steps"]
    inputs = [module["ciphertext"], *(step["output"] for step in steps)]
    met = ", ".join(str(n) for n in expected["conditions_met"] if n != 1)
    lines = [
        "You are currently using the newer ruleset for Unfair's Cruel Revenge.",
        f"Button colors in clockwise order (starting on the NW button): {', '.join(module['buttons'].values())}",
        f"Mod ID grabbed: {module['module_id']} Keep in mind",
        f"The Mod ID is in {styles[0]} Numerals",
        f"The strike counter is in {styles[1]} Numerals",
        f"There are this many batteries: {bomb['batteries']}, Value A logged at 99",
        f"There are no ports. Value A logged at {expected['value_a']}",
        f"After absolute value: X = {expected['value_x']}",
        f"Starting Base-24 Value: {module['base24']}",
        *(f"Key {key.upper()}: {expected[f'key_{key}']}" for key in "abc"),
        f"Final Modified Alphabet String: {expected['alphabet']}",
        f"From the following applied condition(s): {met}",
        *(f"{at}: {LONG_NAMES[step['cipher']]}" for at, step in enumerate(steps[::-1], 1)),
        f"This will be displayed as the following digits: {module['cipher_code']}",
        *(line for at, step in enumerate(steps[::-1]) for line in _cipher_lines(case, at, step)),
        *(
            f"After {LONG_NAMES[step['cipher']]}: {text}"
            for step, text in zip(steps, inputs, strict=False)
        ),
        f"Generated instructions: {', '.join(expected['instructions'])}",
        f"At {module['strike_counter']} strike(s) the resulting button should be Red.",
        f"At {len(bomb['modules']) - bomb['solved']} unsolved, the resulting button should be Red.",
    ]
    return [f"[Unfair's Cruel Revenge #{number}]: {line}" for line in lines]


def fac_lines(case, number):
    seed = f" Rule Seed {case['rule_seed']}." if case["rule_seed"] != 1 else ""
    lines = [
        "Version: [2.0.12]",
        f"{len(case['stages'])} (max 40) stages using 2.0.12.{seed}",
        *(
            f"Stage {n} = {e['five_digits']} => {CYLINDERS[e['figure']]}. Press {e['press']}."
            for n, e in enumerate(case["expected"], 1)
        ),
    ]
    return [f"[Forget Any Color #{number}]: {line}" for line in lines]


def ucr_round(case, number=7):
    return [
        *START,
        *widgets(case),
        *serial(case),
        *ucr_lines(case, number),
        *tweaks(case, [number]),
    ]


def fac_round(case, number=1):
    return [*START, *widgets(case), *serial(case), *fac_lines(case, number)]


def as_bytes(lines, end="\n"):
    return "".join(line + end for line in lines).encode()
