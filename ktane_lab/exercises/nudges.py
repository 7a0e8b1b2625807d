"""Help for a learner who is stuck: a hint, and then the one step that comes next."""

from .. import ciphers, fac, ucr
from ..ciphers.letter_maps import LetterMap
from ..ciphers.squares import SquareCipher
from ..ciphers.transpositions import Transposition
from ..fac.figures import REPEATING, groups
from ..mistakes.items import ItemKind
from ..ucr.chain import Step

HINTS: dict[ItemKind, str] = {
    "alphabet": "Make the two opening moves from the serial number. "
    "Then go down the conditions, and write out a new line for each one that is met.",
    "conditions_met": "Go down all fourteen conditions. "
    "Some ask about what the bomb lacks, and condition 10 counts those before it.",
    "key_a": "Turn the base-24 number into hexadecimal, and then spell out each of the four numbers on its own.",
    "key_b": "The weekday picks the row of the table, and the month picks the column.",
    "key_c": "Note the numbers of the rules that are false, and take their average.",
    "value_x": "Start from 0, go down every row of the table, and drop any minus sign at the end.",
    "value_a": "Start from 0 and go down every row of the table. The result keeps its sign.",
    "plaintext": "Undo the ciphers one at a time, reading the code from right to left.",
    "instructions": "Undo the ciphers one at a time, reading the code from right to left.",
    "presses": "Take one slot at a time. Note the button that you really press, and whether swap, invert or skip is on.",
    "omitted": "The gear's colour names something to count. Take 6 away until the count is from 1 to 6; 0 means 6.",
    "five_digits": "The gear's colour names something to count, and that count is the position of the digit to leave out.",
    "modifiers": "Look up each cylinder's colour in the column for its own place: left, middle or right.",
    "target": "Read the left nixie, the right nixie and then the gear.",
    "figure": "Cut the five digits into a figure's three groups. "
    "Add each group's modifier to every one of its digits, and sum the group.",
    "press": "Test only the two figures that would repeat your last press. If neither fits, press the other nixie.",
}


def key_of(cipher: ciphers.Cipher) -> dict[str, str]:
    """Write out a cipher's key, as it would be handed to a pupil."""
    match cipher:
        case ciphers.Caesar():
            return {"Encrypted with a shift of": str(cipher.shift % 26)}
        case ciphers.Affine():
            return {
                "Encrypted as": f"position × {cipher.multiplier}, mod 26, counting from 1 (X = {cipher.multiplier // 2})"
            }
        case ciphers.Monoalphabetic():
            return {
                "Keyword": f"{cipher.keyword}, written {'last' if cipher.keyword_last else 'first'}"
            }
        case ciphers.Columnar() | ciphers.Redefence():
            return {"Key": "".join(map(str, cipher.key))}
        case ciphers.Scytale():
            return {"Height": str(cipher.height)}
        case ciphers.AnagramShuffler():
            return {"Base key": cipher.base, "Encryption key": cipher.shuffled}
        case ciphers.Playfair():
            return {"Keyword": cipher.key, "Left out": str(cipher.omit)}
        case ciphers.FourSquare():
            corners = ("top_left", "top_right", "bottom_left", "bottom_right")
            return {c.replace("_", " ").capitalize(): getattr(cipher, c) for c in corners} | {
                "Left out": str(cipher.omit)
            }
        case ciphers.Autokey():
            return {"Keyword": cipher.keyword, "Table": "the textbook's: each row is a shift"}
        case ciphers.Alberti():
            return {
                "Running key": cipher.key,
                "Mobilis": cipher.alphabet,
                "Anchor": str(cipher.anchor),
            }
    return {}


def first_to_mend(reply: str, right: str) -> int:
    """Give the first place, from 0, that a reply does not have right; the last if there is none."""
    letters = ciphers.letters_only(reply)
    return next((at for at, c in enumerate(right) if letters[at : at + 1] != c), len(right) - 1)


def cipher_hint(cipher: ciphers.Cipher) -> str:
    match cipher:
        case LetterMap():
            return "Write the plain row with the cipher row below it. Find each letter in the cipher row, and take the one above."
        case Transposition():
            return "Draw the empty grid first, with one cell for each letter. Fill it in the order in which the sender read it out."
        case SquareCipher():
            return "Write out the letters five to a row, and cut the text into pairs."
    return "Write a key letter under each letter of the text. It picks the row in which to find that letter."


def encrypting_hint(cipher: ciphers.Cipher) -> str:
    match cipher:
        case LetterMap():
            return "Write the plain row with the cipher row below it. Find each letter in the plain row, and take the one below."
        case Transposition():
            return "Write the text into the grid, one letter to a cell. Then read it out in the order that the key gives."
    return cipher_hint(cipher)


def next_in_encrypting(working: ciphers.Explanation, reply: str) -> str:
    """Work the first letter or pair that the reply does not yet have right."""
    at = first_to_mend(reply, working.result)
    move = next(move for move in working.moves if at in move.targets)
    return f"For letter {at + 1} of the answer: {move.why}"


def next_in_undoing(step: Step, reply: str, key_is_given: bool) -> str:
    """Work the first letter or pair that the reply does not yet have right."""
    if not step.text:
        return ""
    at = first_to_mend(reply, step.output)
    move = next(move for move in step.explain().moves if at in move.targets)
    key = {} if key_is_given else key_of(step.layer.cipher)
    said = [f"{label}: {value}." for label, value in key.items()]
    if stand_ins := [n for n in move.sources if step.text[n] == step.layer.omitted]:
        said.append(
            f"{step.layer.omitted} has no cell, so letter {stand_ins[0] + 1} of the page 4 string "
            f"stands in for it, and {step.layer.omitted} goes back afterwards."
        )
    return " ".join([*said, f"For letter {at + 1} of the answer: {move.why}"])


def next_in_solve(item: str, solution: ucr.Solution) -> str:
    """Take the first step towards one item of a solve."""
    if item == "key_a" and (key_a := solution.key_a):
        first = key_a.parts[0]
        return f"In hexadecimal the number is {first.written}. Cut into {' '.join(first.pieces)}, it spells {first.letters}."
    if item == "key_b" and (key_b := solution.key_b):
        return f"Go along the row for {key_b.weekday} to the column for {key_b.month}."
    if item == "key_c":
        return f"The false rules are {', '.join(map(str, solution.key_c.false_rules))}. Is their average a whole number?"
    if item in ("value_x", "value_a"):
        totals = getattr(solution, item).totals
        row, total = next((each for each in totals if each[1]), totals[0])
        return f"After the row “{row}”, the total is {total}. Go on from there."
    if item == "alphabet":
        met = ", ".join(map(str, solution.alphabet.conditions_met))
        return f"The two opening moves give {solution.alphabet.changes[1].letters}. The conditions met are: {met}."
    if item == "conditions_met":
        return f"The first condition that is met is number {solution.alphabet.conditions_met[0]}."
    if item == "presses":
        turn = solution.turns[0]
        return f"Slot 1 is {turn.code}. {turn.why}"
    return f"Undoing {solution.steps[0].layer.name} first gives {solution.steps[0].output}."


def next_in_stage(item: str, solution: fac.StageSolution) -> str:
    """Take the first step towards one item of a stage."""
    stage, five = solution.stage, solution.five_digits
    assert stage, "only a stage that was read can be asked about"
    if item == "modifiers":
        return f"{stage.cylinders[0]} on the left cylinder is worth {solution.modifiers[0]}."
    if item == "target":
        return f"The left nixie gives the first digit, {stage.nixies[0]}."
    if item in ("omitted", "five_digits") or not five:
        return f"A {stage.gear_color} gear asks for: {solution.gear_rule}. Here that is {solution.gear_value}."
    figure = REPEATING[solution.last_press or "Left"][0]
    return (
        f"The five digits are {five}, and the modifiers are {', '.join(map(str, solution.modifiers))}. "
        f"Figure {figure} cuts them into {', '.join(groups(five, figure))}, which give "
        f"{solution.results[figure]}. Compare that with the target, {stage.target}."
    )
