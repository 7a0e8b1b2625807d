"""One question on paper: with room to work, with its answer, or with its working."""

from ....catalogue.ciphers import CIPHERS
from ....ciphers import ALPHABET, Explanation, letters_only
from ....ciphers.base import Grid
from ....ciphers.letter_maps import LetterMap
from ....ciphers.ui.tables import empty_grids, grid_table
from ....exercises.break_this.puzzle import SO_FAR
from ....exercises.questions import Drill
from ....exercises.textbook import in_fives
from ....exercises.ui.drill_view import question_view
from ....lessons.ui.show import show
from ....ucr.chain import Step
from ....ucr.ui.glyphs import glyphs
from ....ui.markup import NOTHING, Tabular, View, beside, mono, stack, tag
from ....ui.tables import letter_rows, table

_LETTERS_ON_A_LINE = 24


def _to_fill(grid: Grid, given_rows: int) -> View:
    """Draw a grid that is empty below its first rows."""
    rows, columns = range(given_rows, len(grid.rows)), range(len(grid.rows[0]))
    return grid_table(grid, hidden={(0, row, at) for row in rows for at in columns}, blank="")


def _under_the_alphabet(step: str, grid: Grid) -> View:
    numbers = [str(number) for number in range(26)] if step == "Affine" else []
    return _to_fill(grid._replace(name="", column_labels=numbers), 1)


def _under_the_key(key: str, grid: Grid) -> View:
    """A keyword stands above an empty row for its ranks. A key of numbers is that row itself."""
    heads = {"key": word} if (word := letters_only(key)) else {}
    rows = [*heads.values(), grid.column_labels, *grid.rows]
    return _to_fill(Grid("", tuple(rows), [*heads, "number", *[" "] * len(grid.rows)]), 1)


def _room_for_a_cipher(exercise: Drill, working: Explanation) -> View:
    step, blank = exercise.step, [""] * len(working.text)
    first, last = ("plain", "cipher") if working.encrypting else ("cipher", "plain")
    # To prepare the pairs is part of the question.
    to_be_paired = working.encrypting and len(working.moves[0].before) == 2
    rows = {
        first: blank if to_be_paired else list(working.text),
        **({"key": blank} if working.moves[0].key else {}),
        last: blank,
    }
    if exercise.textbook and issubclass(CIPHERS[step].type, LetterMap):
        message = Tabular(list(rows.values()), index=list(rows))
        alphabets = _under_the_alphabet(step, working.grids[0])
        return tag("div", "", alphabets, table(message, letters=True, header=False))
    if exercise.textbook and step in ("Columnar", "Myszkowski"):
        columns = _under_the_key(exercise.given["Key"], working.grids[0])
        return beside(columns, letter_rows(rows, width=_LETTERS_ON_A_LINE))
    ring = (
        letter_rows({"Stabilis": ALPHABET, "Mobilis": [""] * 26}) if step == "Alberti" else NOTHING
    )
    return stack(empty_grids(working), ring, letter_rows(rows, width=_LETTERS_ON_A_LINE))


def _answer_line(room_above: int) -> View:
    return tag("div", f"padding-top:{room_above}px;border-bottom:1px solid", "Answer:")


def room_to_work(exercise: Drill) -> View:
    if exercise.to_fill:
        grids = beside(*map(grid_table, exercise.to_fill))
        # The other ciphers have a box for each letter of the answer.
        return stack(grids, _answer_line(10)) if exercise.step == "Break Columnar" else grids
    working = exercise.working.explain() if isinstance(exercise.working, Step) else exercise.working
    if isinstance(working, Explanation):
        return _room_for_a_cipher(exercise, working)
    if exercise.step == "Alphabet":
        return letter_rows({str(line): [""] * 26 for line in range(1, 9)})
    if exercise.step == "Pigpen":
        letters = exercise.question.written_answer
        blank = [""] * len(letters)
        rows = (
            {"letters": list(letters), "glyphs": blank}
            if exercise.encrypting
            else {"letters": blank}
        )
        return letter_rows(rows, width=_LETTERS_ON_A_LINE)
    return _answer_line(60)


def answer_of(exercise: Drill) -> View:
    answer = exercise.question.written_answer
    if not exercise.encrypting:
        return mono(answer)
    return glyphs(answer, textbook=True) if exercise.step == "Pigpen" else mono(in_fives(answer))


def worked_answer(exercise: Drill) -> View:
    working = NOTHING if exercise.working is None else show(exercise.working)
    return stack(tag("b", "", "Answer: ", answer_of(exercise)), working)


def _facts(exercise: Drill) -> View:
    """A textbook key is short, so it runs on in one line and saves paper."""
    if not (exercise.textbook and exercise.given):
        return question_view(exercise)
    facts = [
        tag("span", "margin-right:1em", tag("b", "", f"{label}:"), f"\u00a0{value} ")
        for label, value in exercise.given.items()
        if label != SO_FAR  # On paper, these letters are already in their boxes.
    ]
    return tag("div", "", *facts)


def section(sheet: int, number: int, exercise: Drill, below: View) -> View:
    """Each question names its sheet, so every page does, wherever a browser breaks the pages."""
    label = tag("span", "float:right;margin-left:12px;font-size:90%", f"Sheet {sheet}")
    prompt = tag("b", "font-size:115%", f"{number}. {exercise.question.prompt}")
    whole = tag("section", "", label, stack(prompt, _facts(exercise), below))
    return View(whole.html)  # Only the HTML is kept, as a View holds on to its tables' contents.
