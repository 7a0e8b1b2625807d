"""Use the kit as a learner and a class would, so that a release writes their files itself.

`releases.run` runs this with release 1065493 as `ktane_lab` and `panels`, so it reaches into that
release's panels freely. Its arguments are "work" or "lessons", and the folder to write in.
"""

import base64
import os
import re
import sys
from pathlib import Path

import ipywidgets as ipw

import panels
from ktane_lab import cli, ucr, views
from ktane_lab.course import BOMB, READING, STAGES
from panels import click, entry, inside, named

CODE_LINE = "homework --steps Affine Vigenere Pigpen Break Caesar --each 2 --number 3"
OWN_CIPHERTEXT = "Wkh ihuub ohdyhv wkh lvodqg dw vhyhq, dqg uhwxuqv dw qlqh."


def reply(panel, text=None):
    """Give the right answer, unless another is named."""
    entry(panel, "answer").value = text or panel.asking.question.written_answer


def with_one_letter_wrong(answer):
    return ("B" if answer[0] == "A" else "A") + answer[1:]


def fill(panel, line, text=None, action="finish"):
    text = text or panel.sheet.filling.lines[line].question.written_answer
    panel.sheet.grid._handle_custom_msg({"action": action, "line": line, "text": text}, [])


def press(panel, *keys):
    for key in keys:
        named(panel, "module")[0]._handle_custom_msg({"key": key}, [])


def practise():
    drills = views.drills("Caesar", "easy")
    for _ in range(4):
        reply(drills)
        click(drills, "Next question")
    entry(drills, "step").value, entry(drills, "difficulty").value = "Key B", "hard"
    click(drills, "Hint")
    reply(drills, "ALPHA")
    drills = views.drills("Affine", "textbook")
    click(drills, "Next question")
    reply(drills)
    cards = views.pigpen_flashcards()
    for _ in range(5):
        reply(cards)
    reply(cards, with_one_letter_wrong(cards.asking.question.written_answer))
    exercise = views.ask("What is six times seven?", 42, "Count in sevens.")
    click(exercise, "Hint")
    reply(exercise, "42")


def go_on_missions():
    clock = [0]
    sys.modules[views.missions.__module__].monotonic = lambda: clock[0]
    panel = views.missions()

    def presses():
        puzzle = panel.attempt.replay.puzzle
        return ucr.solve(puzzle.bomb, puzzle.reading).presses

    for due in presses():
        if due.seconds:
            wait = "Matching" if due.seconds[:2] == (0, 11) else str(due.seconds[0])
            click(named(panel, "waiting")[0], wait)
        press(panel, due.button)
    assert panel.attempt.ending == "disarmed"
    entry(panel, "mission").index = 16
    click(panel, "Start the clock")
    clock[0] += 95
    fill(panel, "stage 1 five_digits", "12345")
    entry(panel, "mission").index = 2
    click(panel, "New puzzle")
    fill(panel, "pigpen")
    fill(panel, "cipher 1", "QWERTYUIOPASDFGHJK")
    fill(panel, "cipher 2", "HALF", "write")
    press(panel, "Outer", *(due.button for due in presses()[:2]), "Page 2")


def fill_in_sheets():
    panel = views.guided_solve()
    entry(panel, "number").value = "12"
    fill(panel, "ciphers")
    click(panel, "Start this one again")
    fill(panel, "ciphers")
    fill(panel, "alphabet", "ZYXWVUTSRQPONMLKJIHGFEDCBA")
    fill(panel, "alphabet", "ZYXWVUTSRQPONMLKJIHGFEDCBA", "show")
    fill(panel, "pigpen", "PART", "write")
    panel = views.guided_solve("fac", 4, "checked at the end")
    fill(panel, "stage 1 five_digits")
    fill(panel, "stage 1 figure", "C")


def break_ciphers():
    story = views.intercepts()
    reply(story)
    click(story, "Open the next message")
    reply(story, "the door")
    bench = views.bench("Wkh glh lv fdvw")
    entry(bench, "text").value = OWN_CIPHERTEXT
    [tools] = inside(bench, ipw.ToggleButtons)
    sliders = {slider.description: slider for slider in inside(bench, ipw.IntSlider)}
    tools.value, sliders["Keyword's length"].value = "Slide columns", 2
    inside(bench, ipw.SelectionSlider)[1].value = "D"
    tools.value, sliders["Columns"].value = "Reorder columns", 4
    for strip in "13":
        bench._workbench._tool._grid._handle_custom_msg({"key": strip}, [])
    tools.value = "Guess letters"
    bench._workbench._tool._grid.guesses = {"W": "T", "K": "H"}


def type_in_the_tools():
    solver = views.ucr_solver(BOMB, READING)
    entry(solver, "edgework").value = "1B 1H FRK AA1BB2"
    click(solver, "Clear")
    entry(solver, "edgework").value = "3 in 2, lit FRK, serial ab3ke4"
    entry(solver, "ciphertext").value = "dvt heb zj"
    entry(solver, "module_id").value = "not read yet"
    solver = views.fac_solver(BOMB, STAGES)
    click(solver, "Keep it")
    entry(solver, "display", 1).value = "4826"
    finder = views.ucr_mistake_finder(BOMB, READING)
    click(finder, "Keep it")
    entry(finder, "plaintext").value = "YVO BMU VWX"
    finder = views.fac_mistake_finder(BOMB, STAGES[0])
    click(finder, "Keep it")
    entry(finder, "five_digits").value = "98033"


def do_homework(folder):
    handed_in = folder / "handed-in"
    cli.main([*CODE_LINE.split(), "--out", str(handed_in)])
    [assignment] = handed_in.iterdir()
    # Each pupil gets a question right (r), wrong (w), right after a hint (h) or at a second try (s).
    for name, replies in {"Zoë O'Neil": "rrrrrrrr", "Sam Green": "wshr-wrs", "Ada": "rhw"}.items():
        panel = views.homework()
        panels.upload(panel, "Open a file", assignment.read_bytes())
        entry(panel, "name").value = name
        for at, kind in enumerate(replies):
            if at:
                click(panel, "Next question")
            if kind == "h":
                click(panel, "Hint")
            if kind in "ws":
                reply(panel, with_one_letter_wrong(panel.question.written_answer))
            if kind in "rhs":
                reply(panel)
        click(panel, "Make my file")
        link = panels.markup(named(panel, "hand-in")[0])
        file = handed_in / re.search(r'download="([^"]*)"', link)[1]
        file.write_bytes(base64.b64decode(re.search(r'base64,([^"]*)"', link)[1]))


def answer_every_lesson():
    for name in panels.NOTEBOOKS:
        for panel in panels.panels_of(name):
            if type(panel).__name__ == "Exercise":
                reply(panel)


if __name__ == "__main__":
    job, folder = sys.argv[1], Path(sys.argv[2])
    assert Path(cli.__file__).is_relative_to(Path.cwd()), "this is not the release's code"
    os.environ["KTANE_LAB_WORK"] = str(folder / "my-work")
    if job == "lessons":
        answer_every_lesson()
    else:
        practise()
        go_on_missions()
        fill_in_sheets()
        break_ciphers()
        type_in_the_tools()
        do_homework(folder)
