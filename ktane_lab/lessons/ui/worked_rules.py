"""Each rule of the alphabet and of the instructions, with an example that the rule itself works."""

from collections.abc import Sequence
from dataclasses import replace

from ... import parsing
from ...bomb import Bomb
from ...bomb.modules import UCR
from ...ciphers import ALPHABET
from ...course import BOMB, READING
from ...ucr import INSTRUCTIONS, modified_alphabet, presses_for
from ...ucr.alphabet import CONDITIONS, OPENING_MOVES, Change
from ...ucr.ring import read_ring
from ...ucr.ui.key_tables import lit_letters
from ...ucr.ui.ring_route import press_route
from ...ui.markup import NOTHING, View, callout, heading, mono, stack, tag
from ...ui.style import Mark
from ...ui.tables import facts_table, letter_rows

_ACTIONS_THAT_COUNT_PLACES = (4, 11)
_DVI = [["DVI-D", "Stereo RCA"]]


def _bomb(
    serial: str = "3T2NZ2",
    batteries: int = 2,
    holders: int = 2,
    lit: Sequence[str] = (),
    plates: Sequence[Sequence[str]] = (("Stereo RCA",),),
    modules: Sequence[str] = (),
) -> Bomb:
    """Make a bomb that meets none of conditions 1 to 13, but for what is given."""
    return Bomb(
        serial, batteries=batteries, holders=holders, lit=lit, plates=plates, modules=modules
    )


_EXAMPLE_BOMBS = {
    1: {"": _bomb("3A2NZ2", 0, 0, ["BOB"], [])},
    2: {"": _bomb(lit=["BOB"])},
    3: {"with serial 3W2NU4": _bomb("3W2NU4", holders=1)},
    4: {"": _bomb(batteries=3)},
    5: {"": _bomb(modules=["The Sphere"])},
    6: {"": _bomb(modules=["Unfair's Revenge"])},
    7: {"": _bomb(plates=_DVI)},
    8: {"": _bomb(plates=[])},
    9: {"with one other copy": _bomb(modules=[UCR, UCR])},
    10: {"when only condition 7 was met": _bomb(plates=_DVI)},
    11: {"": _bomb(plates=[[], ["Stereo RCA"]])},
    12: {
        "with U and H apart": _bomb(modules=["Who's on First"]),
        "with U and H together": _bomb(
            "3T2NH5", lit=["BOB"], plates=_DVI, modules=["Who's on First"]
        ),
    },
    13: {
        "after conditions 7 and 10": _bomb(plates=_DVI, modules=["Blue Arrows"]),
        "after conditions 7 and 8": _bomb(plates=[["DVI-D"]], modules=["Blue Arrows"]),
    },
    14: {"with serial 6T2NZ2": _bomb("6T2NZ2")},
}

# The first slots of a program on the course's bomb. The example is the last slot that is given.
_EXAMPLE_PROGRAMS = {
    "MOT": ["PCR SUB MOT"],
    "REP": ["PCB REP"],
    "EAT": ["PCB EAT"],
    "STR": ["PCB STR", "STR"],
    "IKE": ["PCB IKE", "IKE"],
    "SKP": ["SKP PCR"],
    "PVP": ["PCR PVP"],
    "NXP": ["NXP"],
    "PVS": ["SCY PVS"],
    "NXS": ["SCM NXS"],
    "OPP": ["PCR OPP", "OPP"],
    "AGN": ["NXP AGN"],
    "SWP": ["PCB SWP SUB"],
    "INV": ["INV PCR ERT PCG"],
    "ERT": ["ERT PCR INV PCG"],
    "FIN": ["PCR PCG PCB SCC SCM FIN"],
    "ISH": ["PCR SUB PRN CHK SCY ISH"],
    "ALE": ["SUB PRN CHK PCR SCY ALE", "SUB PRN PCG PCR SCY ALE", "SUB PRN CHK MOT SCN ALE"],
}
# On the course's ring each colour faces its complement, which would hide the difference.
_EXAMPLE_READINGS = dict.fromkeys(
    ("OPP", "ALE"), replace(READING, buttons=read_ring("buttons", "R B M G C Y"))
)


def _steps(steps: Sequence[str]) -> View:
    if len(steps) == 1:
        return tag("span", "", steps[0])
    return tag("ol", "margin:0", *(tag("li", "", step) for step in steps))


def _numbered(before: str, change: Change) -> View:
    marks: dict[tuple[int, int], Mark] = {}
    for letter in change.moved:
        marks[0, before.index(letter)] = "found"
        marks[1, change.letters.index(letter)] = "taken"
    return letter_rows({"before": before, "after": change.letters}, marks=marks)


def _worked_change(earlier: dict[str, str], change: Change, case: str = "") -> View:
    """Show the earlier lines and the new one, with the letters that moved lit."""
    if change.number in _ACTIONS_THAT_COUNT_PLACES:
        lines = _numbered(earlier["before"], change)
    else:
        labelled = {**earlier, "after": change.letters}
        lines = facts_table(
            {name: lit_letters(line, change.moved) for name, line in labelled.items()}
        )
    said = tag("div", "", tag("i", "", f"Example {case}".rstrip() + ". "), change.action)
    return callout(said, lines)


def _opening_moves() -> View:
    shift, move = modified_alphabet(BOMB).changes[:2]
    case = f"with serial {BOMB.serial}"
    examples = (
        _worked_change({"before": ALPHABET}, shift, case),
        _worked_change({"before": shift.letters}, move, case),
    )
    return stack(
        *(
            stack(heading(rule.name), _steps(rule.steps), example)
            for rule, example in zip(OPENING_MOVES, examples, strict=True)
        )
    )


def _condition(number: int) -> View:
    rule, examples = CONDITIONS[number], []
    for case, bomb in _EXAMPLE_BOMBS[number].items():
        done = [change for change in modified_alphabet(bomb).changes[1:] if change.met]
        at = [change.number for change in done].index(number)
        earlier = {"before": done[at - 1].letters}
        if at > 1 and done[at].letters == done[at - 2].letters:
            last = done[at - 1]
            earlier = {
                f"before {last.number}": done[at - 2].letters,
                f"after {last.number}": last.letters,
            }
        examples.append(_worked_change(earlier, done[at], case))
    condition = tag("div", "", tag("b", "", "Condition: "), f"{rule.wording}.")
    action = tag("div", "", tag("b", "", "Action: "), _steps(rule.steps))
    return stack(heading(f"{number}. {rule.name}"), tag("div", "", condition, action), *examples)


def alphabet_rules(*numbers: int) -> View:
    """Show these conditions of the modified alphabet, each worked in letters; 0 is the opening.

    >>> "".join(alphabet_rules(4).frames[0].loc["after"])
    'ZXYBDHIJMNOPQTUWVSRLKGFECA'
    """
    chosen = [parsing.whole_number("numbers", n, 0, len(CONDITIONS)) for n in numbers]
    return stack(*(_condition(n) if n else _opening_moves() for n in chosen or (0, *CONDITIONS)))


def _worked_program(code: str, start: str) -> tuple[View, View]:
    """Give the example in words, and its picture if the instruction moves on the ring."""
    given, reading = start.split(), _EXAMPLE_READINGS.get(code, READING)
    program = " ".join([*given, *"PCR PCG PCB SCC SCM FIN".split()[len(given) :]])
    turns, at = presses_for(program, BOMB, reading)[: len(given)], given.index(code)
    pressed = ", ".join(turn.press.button for turn in turns[:at])
    case = f"Example, after pressing {pressed}." if at else "Example."
    lines = (
        tag(
            "div",
            "",
            mono(turn.code),
            f" in slot {slot}: {turn.why} ",
            tag("b", "", f"Press {turn.press}."),
        )
        for slot, turn in enumerate(turns[at:], at + 1)
    )
    picture = press_route(program, BOMB, reading, at + 1) if INSTRUCTIONS[code].route else NOTHING
    return callout(tag("i", "", case), *lines), picture


def _instruction(code: str) -> View:
    rule = INSTRUCTIONS[code]
    codes = " or ".join(other for other, same in INSTRUCTIONS.items() if same is rule)
    worked = [_worked_program(code, start) for start in _EXAMPLE_PROGRAMS.get(code, [code])]
    words = stack(
        heading(f"{codes}: {rule.name}"), _steps(rule.steps), *(said for said, _ in worked)
    )
    picture = worked[0][1]
    parts = tag("div", "flex:1 1 300px", words), tag("div", "margin-top:14px", picture)
    return tag("div", "display:flex;flex-wrap:wrap;gap:0 16px", *parts)


def instruction_rules(*codes: str) -> View:
    """Show these instructions, each with its steps and an example on the course's bomb."""
    chosen = [parsing.choice("codes", code, tuple(INSTRUCTIONS)) for code in codes]
    return stack(*map(_instruction, chosen or INSTRUCTIONS))
