"""A defuser who answers the solvers' questions from one of the game's cases, in the fewest words.

It knows the module only as a player sees it, and shares no table with the package.
"""

import re

# The keys for the shapes of A, C, E and so on. A dot makes each the next letter.
SHAPE_KEYS = [*"qweasdzxc", "ArrowDown", "ArrowRight", "ArrowLeft", "ArrowUp"]
TOGGLES = [
    "Blue Arrows", "Green Arrows", "Yellow Arrows", "The Sphere", "Unfair's Revenge",
    "Who's on First", "What's on Second",
]  # fmt: skip
_ROMAN = {"C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}


def roman(number):
    written = ""
    for sign, worth in _ROMAN.items():
        written, number = written + sign * (number // worth), number % worth
    return written or "-"


def edgework(bomb):
    plates = "".join(f"[{', '.join(plate) or 'Empty'}] " for plate in bomb["plates"])
    indicators = "".join([*(f"*{lit} " for lit in bomb["lit"]), *(f"{u} " for u in bomb["unlit"])])
    return f"{bomb['batteries']}B {bomb['holders']}H {indicators}{plates}{bomb['serial']}".lower()


def by_shape(letters):
    """Give the keys that type these glyphs."""
    places = [ord(letter) - ord("A") for letter in letters]
    return [key for at in places for key in [SHAPE_KEYS[at // 2], *"." * (at % 2)]]


def ucr_answer(case, label, places=()):
    """Give the text for a question. For glyphs it is their letters."""
    bomb, module = case["bomb"], case["module"]
    if string := re.fullmatch(r"Page 4: string (\d)", label):
        return "".join(module["substitutions"][int(string[1]) - 1][place - 1] for place in places)
    if label == "Page 3: glyphs":
        return "".join(module["pigpen12"][place - 1] for place in places)
    # The cases do not say which page is the Arabic one, if only one is.
    arabic = [module["arabic_pages"] == 2, module["arabic_pages"] > 0][
        :: 1 if case["id"] % 2 else -1
    ]
    pages = zip((module["module_id"], module["strike_counter"]), arabic, strict=True)
    page_1, page_2 = (str(number) if is_arabic else roman(number) for number, is_arabic in pages)
    toggles = "".join(str(n) for n, name in enumerate(TOGGLES, 1) if name in bomb["modules"])
    if label in ("Page 1", "Page 2"):
        written = page_1 if label == "Page 1" else page_2
        return written if written == "L" else written.lower()  # A lone l could be an I.
    return {
        "Page 4: code": module["cipher_code"],
        "Edgework": edgework(bomb),
        "Modules in all": str(len(bomb["modules"])),
        "Modules that matter": toggles
        + "8" * (bomb["modules"].count("Unfair's Cruel Revenge") - 1),
        "Top screen": module["ciphertext"],
        "Buttons": "".join(module["buttons"][at][0] for at in ("NW", "N", "NE", "SE", "S", "SW")),
        "Page 3: digits": module["digits"],
        "Page 3: six-letter word": module["word"],
        "Page 3: glyphs on top": "ny"[module["pigpen_on_top"]],
        "Page 3: digits on the left": "ny"[module["digits_left_of_word"]],
        "Page 3: base-24 number": module["base24"],
        "Page 3: Word Search word": module["word_search"],
        "Date": f"{bomb['weekday']} {bomb['month']}",
        "Solved modules": str(bomb["solved"]),
    }[label].lower()


def fac_answer(case, label, say=""):
    if label == "Edgework":
        return edgework(case["bomb"])
    if label == "Modules in all":
        return str(len(case["bomb"]["modules"]))
    stage = case["stages"][int(re.search(r"[Ss]tage (\d+)", f"{label} {say}")[1]) - 1]
    if label.startswith("Solved"):
        return str(stage["solved"] if label == "Solved modules" else stage.get("solved_ignored", 0))
    cylinders = "".join(colour[0] for colour in stage["cylinders"])
    target = "".join(map(str, [*stage["nixies"], stage["gear_digit"]]))
    return f"{stage['display']} {cylinders} {target}{stage['gear_color'][0]}".lower()


def in_words(press):
    """Say one of a case's expected presses as the solver should."""
    seconds, centre = press["seconds"], " Center" * (press["button"] in ("Inner", "Outer"))
    when = f" when the timer ends in {seconds[0]}" if seconds else ""
    if seconds and seconds[:2] == [0, 11]:
        when = " when the two seconds digits match"
    page = f" with the extra screen on page {press['page']}" if press["page"] else ""
    return f"{press['button']}{centre}{when}{page}"
