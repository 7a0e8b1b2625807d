"""The rule for one step of the workbench, and the tables that it needs, in pages that fit its card."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...both_modules import Recipe
from ...catalogue.ciphers import CIPHERS
from ...catalogue.steps import IN_THE_GAME
from ...ciphers import ALPHABET
from ...fac import rule_seeds
from ...fac.procedure import SEEDED_COUNTS, STAGE
from ...ucr import recipes, value_a
from ...ucr.alphabet import OPENING_MOVES
from ...ucr.cipher_table import MODULE_CIPHERS
from ...ucr.ring import COMPLEMENT, PRIMARY
from ...ucr.screen import roman
from ...ui.markup import NOTHING, View
from ..sheet import Line, Section, Task
from . import step_rules_tables as tables
from .step_rules_markup import element, led, points, remark, steps, trap

THE_RULE = "The rule"


class Rule(NamedTuple):
    """A page, and the lines for which it is shown. The first page with none is for all others."""

    title: str
    view: View
    lines: Sequence[str] = ()


class StepRules(NamedTuple):
    """`table` is too wide for a page. `lesson` is an id in the catalogue."""

    pages: Sequence[Rule]
    table: View = NOTHING
    lesson: str = ""


def _page(title: str, *parts: View, lines: Sequence[Line] = ()) -> Rule:
    return Rule(title, element("div", "page", *parts), [line.name for line in lines])


def _whole(recipe: Recipe, *more: View) -> Rule:
    return _page(THE_RULE, steps(*recipe.steps), trap(recipe.trap), *more)


def _wide(table: View) -> View:
    return element("div", "wide", table)


def _named(section: Section, *endings: str) -> list[Line]:
    return [line for line in section.lines if line.name.endswith(endings)]


def _grids(section: Section) -> Sequence[Line]:
    """A cipher's working, in order. One that was named wrongly may have none."""
    return section.lines[:-1]


def _chart(section: Section) -> View:
    return tables.pigpen(small=True) if section.glyphs else NOTHING


def _ticking(lines: Sequence[Line] = ()) -> Rule:
    return _page(
        "Conditions",
        steps("Go down the table in order, and tick each condition that is met."),
        steps("Some ask about the ticks above them. You will change the letters afterwards."),
        trap(recipes.ALPHABET.trap),
        lines=lines,
    )


def _alphabet(section: Section) -> list[Rule]:
    if section.name == "conditions":
        return [_ticking()]
    moves = (led(f"{move.name}.", " ".join(move.steps)) for move in OPENING_MOVES)
    opening = _page(
        "Opening",
        steps("Every bomb starts with these two moves."),
        steps(*moves),
        lines=_named(section, "alphabet shifted", "alphabet opened"),
    )
    if not opening.lines:
        return [_whole(recipes.ALPHABET)]
    changes = _page(
        "Changes",
        steps(recipes.ALPHABET.steps[-1]),
        trap("Each action changes the line just above it, not plain A to Z."),
    )
    ticks = _named(section, "conditions_met")
    return [opening, _ticking(ticks), changes] if ticks else [opening, changes]


def _caesar(section: Section) -> list[Rule]:
    _, move = recipes.CAESAR.steps  # Value A has a step of its own.
    lap = remark("A whole lap is 26 places, so you may take 26 off a larger Value A.")
    return [_page(THE_RULE, steps(led("Take Value A.", move)), trap(recipes.CAESAR.trap), lap)]


def _caesar_on_the_spot(task: Task) -> StepRules:
    value = value_a(task.bomb).value
    shift = value % len(ALPHABET)
    places = f"{shift} place{'s' * (shift != 1)}"
    page = _page(
        THE_RULE,
        steps(
            led(
                f"Move each letter {places} to the left",
                f"in the alphabet, so that {ALPHABET[shift]} becomes A. Left of A comes Z.",
            )
        ),
        steps("Or find each letter in the table's upper row, and take the one below it."),
        steps("Type each result in the cell under its letter."),
        remark(
            f"Why {shift}? The letters were moved {value} places to the right; the module calls "
            "this number Value A. A whole lap of the alphabet is 26 places, so "
            f"{value} places come to the same as {shift}."
        ),
    )
    return StepRules([page], _wide(tables.caesar(shift)), CIPHERS["Caesar"].lesson.id)


def _affine(section: Section) -> list[Rule]:
    if own_row := tables.affine_row(section.results.get("Value X", "")):
        rule = steps(*recipes.AFFINE.steps[1:])
        return [_page(THE_RULE, rule, trap(recipes.AFFINE.trap), own_row)]
    whole_table = _page(
        "The table", trap(recipes.AFFINE.trap), tables.affine(), lines=_grids(section)
    )
    return [_whole(recipes.AFFINE), whole_table]


def _anagram_shuffler(section: Section) -> list[Rule]:
    *keys, shuffle = recipes.ANAGRAM_SHUFFLER.steps
    warning = trap(recipes.ANAGRAM_SHUFFLER.trap)
    return [
        _page("The keys", steps(*keys), tables.anagrams(), warning, lines=_grids(section)[:2]),
        _page(THE_RULE, steps(shuffle)),
    ]


def _tenth_letter(section: Section, consequence: str) -> View:
    letter = section.alphabet[9:10].strip()
    return steps(led(f"Your 10th letter is {letter}.", consequence)) if letter else NOTHING


def _making_squares(title: str, section: Section, *before: View, chart: View = NOTHING) -> Rule:
    making = steps(*recipes.SQUARE.steps), _tenth_letter(section, "It has no cell.")
    warning = trap(recipes.SQUARE.trap)
    return _page(title, *before, *making, warning, chart, lines=_grids(section)[:-1])


def _stand_ins(section: Section) -> Rule:
    return _page(
        "10th letter",
        _tenth_letter(section, "If the text has none, nothing is replaced."),
        steps(*recipes.TENTH_LETTER.steps),
        trap(recipes.TENTH_LETTER.trap),
        _chart(section),
        lines=_grids(section)[-1:],
    )


def _pairs(section: Section, recipe: Recipe, *moves: object) -> Rule:
    first = _tenth_letter(section, "If the text has it, see the “10th letter” tab first.")
    return _page(THE_RULE, steps(*moves), trap(recipe.trap), first)


def _playfair(section: Section) -> list[Rule]:
    _, *cases, put_back = recipes.PLAYFAIR.steps
    moves = (led(f"{case}:", move) for case, move in (each.split(": ") for each in cases))
    return [
        _making_squares("The square", section),
        _stand_ins(section),
        _pairs(section, recipes.PLAYFAIR, "Find each pair in the square.", *moves, put_back),
    ]


def _four_square(section: Section) -> list[Rule]:
    squares, *moves = recipes.FOUR_SQUARE.steps
    opening = steps(squares), steps("To make each square:")
    return [
        _making_squares("The squares", section, *opening, chart=_chart(section)),
        _stand_ins(section),
        _pairs(section, recipes.FOUR_SQUARE, *moves),
    ]


def _autokey(section: Section) -> list[Rule]:
    keyword, find, add = recipes.AUTOKEY.steps
    return [
        _page("The keyword", steps(keyword), tables.word_search(), lines=_grids(section)),
        _page(THE_RULE, steps(f"{find} {recipes.AUTOKEY.trap}", add), tables.tabula_recta()),
    ]


def _alberti(section: Section) -> list[Rule]:
    (split, join, key, count, go), grids = recipes.ALBERTI.steps, _grids(section)
    return [
        _page("The Mobilis", steps(split, join), lines=grids[:1]),
        _page("The key", steps(key), _chart(section), tables.passage(), lines=grids[1:]),
        _page(THE_RULE, steps(count, go), trap(recipes.ALBERTI.trap)),
    ]


def _in_a_grid(recipe: Recipe, section: Section, *more: View) -> list[Rule]:
    """These recipes begin as on paper, with drawing the grid."""
    drawn = remark("Here the grid is drawn for you.") if _grids(section) else NOTHING
    return [_page(THE_RULE, drawn, steps(*recipe.steps), trap(recipe.trap), *more)]


_CIPHER_PAGES: dict[str, Callable[[Section], list[Rule]]] = {
    "Caesar": _caesar,
    "Affine": _affine,
    "Columnar": lambda section: _in_a_grid(recipes.COLUMNAR, section),
    "Scytale": lambda section: _in_a_grid(recipes.SCYTALE, section),
    "Redefence": lambda section: _in_a_grid(recipes.REDEFENCE, section),
    "Myszkowski": lambda section: _in_a_grid(recipes.MYSZKOWSKI, section, tables.myszkowski()),
    "Anagram Shuffler": _anagram_shuffler,
    "Playfair": _playfair,
    "Four Square": _four_square,
    "Autokey": _autokey,
    "Alberti": _alberti,
}


def _presses_on_the_spot() -> Rule:
    return _page(
        THE_RULE,
        steps(
            "The message is six instructions of three letters. Read each in turn, and press its "
            "button on the module."
        ),
        points(
            led("Inner", "is the white button in the centre."),
            led("Outer", "is the grey frame round the buttons."),
            led("The last press is timed.", "Its instruction says what the timer must end in."),
            led("Unsolved modules", "are all those on the bomb that are not solved yet."),
            led("A wrong press is a strike.", "Start again from the first instruction."),
        ),
    )


def _presses(task: Task) -> Rule:
    _, buttons, switches, strikes = recipes.PRESSES.steps
    complements = ", ".join(f"{colour} and {COMPLEMENT[colour]}" for colour in PRIMARY)
    colours = f"In each pair of complements, the first is primary and the second is secondary: {complements}."
    listed = points(
        led("Buttons.", buttons),
        led("Colours.", colours),
        led("Switches.", switches),
        led("Timed presses.", "If an instruction names a time, wait for the timer to show it."),
        led("Strikes.", strikes),
    )
    return _page(THE_RULE, listed, trap(recipes.PRESSES.trap), _roman_numerals(task))


def _roman_numerals(task: Task) -> View:
    if not task.numerals or set(task.numerals) == {"Arabic"}:
        return NOTHING
    worths = ", ".join(f"{roman(worth)}\u00a0{worth}" for worth in (1, 5, 10, 50, 100, 500, 1000))
    return remark(f"{recipes.SCREENS.steps[2]} The letters are {worths}.")


def _stage(task: Task, section: Section) -> list[Rule]:
    _, cross_out, target, modifiers, sums, _ = STAGE.steps
    seed = task.bomb.rule_seed or 1
    seeded = rule_seeds.tables(seed) != rule_seeds.tables()
    whose = remark(f"This table is for rule seed {seed} only.") if seeded else NOTHING
    counting = remark(" ".join([*SEEDED_COUNTS.steps, SEEDED_COUNTS.trap])) if seeded else NOTHING
    only_stage = len(task.stages) == 1 and not task.last_press
    on_the_way = [
        _page(
            "Five digits",
            steps(cross_out),
            tables.gear_counts(seed),
            whose,
            counting,
            trap(STAGE.trap),
            lines=_named(section, "five_digits"),
        ),
        _page(
            "Modifiers",
            steps(modifiers),
            tables.modifiers(seed),
            whose,
            lines=_named(section, "modifiers"),
        ),
    ]
    example = "The group 47 with the modifier 3 totals 4 + 7 + 3 + 3 = 17, so it gives 7."
    two = (
        "Exactly one figure fits, and the table gives its nixie. In a column, two figures name one "
        "nixie and four name the other, so try just the two. If neither fits, one of the four does."
    )
    figure = _page(
        "The figure", steps(target, sums, two), tables.figures(only_stage), remark(example)
    )
    return [*(page for page in on_the_way if page.lines), figure]


# The steps whose work is one box or row, which leaves room beside it for a wide table.
_LOOK_UPS: dict[str, tuple[Recipe, Callable[[], View]]] = {
    "Key B": (recipes.KEY_B, tables.key_b),
    "Key C": (recipes.KEY_C, tables.alphabetize),
    "Value X": (recipes.VALUE_X, lambda: tables.value("Value X")),
    "Value A": (recipes.VALUE_A, lambda: tables.value("Value A")),
}


def _for_step(step: str, pages: Sequence[Rule], table: View = NOTHING) -> StepRules:
    return StepRules(pages, table, IN_THE_GAME[step].lesson)


def rules_for(task: Task, section: Section, on_the_spot: bool = False) -> StepRules:
    """Give a section's rule. `on_the_spot` words it for someone who has read no lesson on it."""
    if section.stage:
        return _for_step("Figure", _stage(task, section))
    if section.name in ("alphabet", "conditions"):
        return _for_step("Alphabet", _alphabet(section))
    match card := next(iter(section.cards), ""):
        case "":
            first = "List the ciphers first. The rule for this one will then be shown here."
            return _for_step("Cipher code", [_page(THE_RULE, steps(first))])
        case "The cipher code":
            page = _page(
                THE_RULE, steps(*recipes.CIPHER_ORDER.steps), trap(recipes.SCREENS.steps[1])
            )
            return _for_step("Cipher code", [page], _wide(tables.ciphers()))
        case "Pigpen":
            return _for_step("Pigpen", [_whole(recipes.PIGPEN, tables.pigpen())])
        case "Key A":
            page = _whole(recipes.KEY_A, _roman_numerals(task))
            return _for_step(card, [page], _wide(tables.letter_values()))
        case "The presses":
            return _for_step("Presses", [_presses_on_the_spot() if on_the_spot else _presses(task)])
        case "Caesar" if on_the_spot and "keys" in task.given:
            return _caesar_on_the_spot(task)
    if card in _LOOK_UPS:
        recipe, table = _LOOK_UPS[card]
        return _for_step(card, [_whole(recipe)], _wide(table()))
    if card in _CIPHER_PAGES:
        return StepRules(_CIPHER_PAGES[card](section), lesson=CIPHERS[card].lesson.id)
    return _for_step(card, [_whole(MODULE_CIPHERS[card].recipe)])
