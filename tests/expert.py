"""An expert on a call, who knows nothing but the defuser's words.

`ask` takes a question's label, or page 4's string and place, and gives the answer as it is noted.
"""

import re
from dataclasses import replace
from string import ascii_uppercase

from ktane_lab import Bomb, fac, ucr

# From the lesson "Being quick": the shapes of A, C, E and so on. A dot means the next letter.
SHAPES = (
    "corner bottom right; open top; corner bottom left; open left; box; open right; "
    "corner top right; open bottom; corner top left; points down; points right; points left; points up"
).split("; ")
# From the manual: what each colour of gear counts.
GEAR_NEEDS = {
    "red": ["Batteries"],
    "orange": ["Lit indicators", "Unlit indicators"],
    "yellow": ["Ports"],
    "green": ["Serial"],
    "cyan": ["Holders"],
    "blue": ["Unlit indicators"],
    "purple": ["Ports"],
    "white": ["Serial"],
}
LABELS = {
    "cipher_code": "Cipher code",
    "buttons": "Buttons",
    "digits": "Digits",
    "word": "Six-letter word",
    "base24": "Base-24 number",
    "word_search": "Word Search word",
}


def letters(said):
    glyphs = (glyph.partition(",") for glyph in re.split(r"; |\n", said))
    return "".join(ascii_uppercase[2 * SHAPES.index(name) + bool(dot)] for name, dot, _ in glyphs)


def count(said):
    return int(word) if (word := said.split()[0].strip(",")).isdigit() else 0


def numeral(said):
    return re.sub("Roman|Arabic| ", "", said)


def indicators(said):
    return re.findall("[A-Z]{3}", said)


def plates(said):
    listed = filter(None, said.partition(": ")[2].split("; "))
    return [[] if "empty" in plate else plate.split(", ") for plate in listed]


def edgework(ask):
    serial, (batteries, holders) = ask("Serial"), ask("Batteries").split("; ")
    lit, unlit = map(indicators, ask("Indicators").split("; "))
    return Bomb(serial, count(batteries), count(holders), lit, unlit, plates(ask("Ports")))


def about_the_module(ask, question, reading):
    match question.field:
        case "arabic_pages":
            said = ask("Pages 1 and 2")
            module_id, strikes = map(numeral, said.split(";"))
            return {
                "arabic_pages": said.count("Arabic"),
                "module_id": module_id,
                "strike_counter": 0 if strikes == "blank" else strikes,
            }
        case "ciphertext":
            return {"ciphertext": letters(ask("Top screen"))}
        case "pigpen_on_top":
            said = ask("Page 3's layout")
            return {"pigpen_on_top": "top" in said, "digits_left_of_word": "left" in said}
        case "pigpen12":
            said = ask("First 2 glyphs" if len(question.places) == 2 else "All 12 glyphs")
            return {"pigpen12": letters(said).ljust(12, "?")}
        case "substitutions":
            strings = [None] * 5
            strings[question.position - 1] = "".join(
                letters(ask(question.position, place)) if place in question.places else "?"
                for place in range(1, 19)
            )
            return {"substitutions": strings}
    return {question.field: ask(LABELS[question.field])}


def about_the_bomb(ask, field):
    if field == "weekday":
        return dict(zip(("weekday", "month"), ask("Date").split("; "), strict=True))
    if field == "modules":
        others = ask("Named modules").replace("another ", "").split(", ")
        return {"modules": [n for n in others if n != "none"]}
    return {field: count(ask({"module_count": "Module count", "solved": "Solved modules"}[field]))}


def solve_ucr(ask):
    """Ask only what has to be asked, and give the solution and the reading."""
    bomb, reading = None, ucr.Reading()
    while left := ucr.questions(bomb, reading):
        if hasattr(reading, left[0].field):
            reading = replace(reading, **about_the_module(ask, left[0], reading))
        else:
            bomb = replace(bomb, **about_the_bomb(ask, left[0].field)) if bomb else edgework(ask)
    return ucr.solve(bomb, reading), reading


def solve_fac(ask, stages=5):
    """Give each stage's solution in turn. The next is asked for once that has been pressed."""
    heard, run = {}, []
    for number in range(1, stages + 1):
        said = ask(f"Stage {number}")
        run.append(fac.Stage.parse(said))
        for label in GEAR_NEEDS[said.split()[-1]]:
            heard[label] = heard.get(label) or ask(label)
        batteries, holders = (count(heard.get(label, "0")) for label in ("Batteries", "Holders"))
        bomb = Bomb(
            heard.get("Serial", "AA1AA1"),
            batteries if "Batteries" in heard else holders,
            holders if "Holders" in heard else batteries,
            indicators(heard.get("Lit indicators", "")),
            indicators(heard.get("Unlit indicators", "")),
            plates(heard.get("Ports", "")),
        )
        yield fac.solve(bomb, run)[-1]
