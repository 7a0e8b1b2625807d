"""Working the workbench in a browser. The answers come from the solvers, not from its sheet."""

from contextlib import contextmanager

from playwright.sync_api import expect

import lab
from ktane_lab import fac, ucr
from ktane_lab.coach.missions import MISSIONS, mission_puzzle
from sheets import answers_of

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PAST_THE_TYPING = 700  # ms; keys that come sooner after a wrong line are taken to be for the next

# How far the page, or anything on the workbench, runs past the room that it has.
OVERFLOW = """() => {
    const page = document.documentElement, over = {};
    if (page.scrollHeight > innerHeight) over.down = page.scrollHeight - innerHeight;
    if (page.scrollWidth > innerWidth) over.across = page.scrollWidth - innerWidth;
    for (const part of document.querySelectorAll(".wb .kl-card, .wb-rail, .wb-steps")) {
        if (part.scrollWidth > part.clientWidth + 1) over[part.className] = part.scrollWidth - part.clientWidth;
    }
    return over;
}"""


def puzzle_of(number, puzzle=1):
    return mission_puzzle(MISSIONS[number - 1], puzzle)


def solved(puzzle):
    """Give what belongs in each needed line, and the presses."""
    if hasattr(puzzle, "stages"):
        run = fac.solve(puzzle.bomb, puzzle.stages)
        answers = {}
        for stage in run:
            answers[f"stage {stage.number} five_digits"] = stage.five_digits
            answers[f"stage {stage.number} modifiers"] = "".join(map(str, stage.modifiers))
        return answers, [stage.press for stage in run]
    solution = ucr.solve(puzzle.bomb, puzzle.reading)
    case = {"expected": solution.to_dict(), "module": {"ciphertext": puzzle.reading.ciphertext}}
    met = ", ".join(map(str, solution.alphabet.conditions_met))
    return answers_of(case) | {"conditions_met": met}, solution.presses


@contextmanager
def opened(browser, address, name, **options):
    with lab.lesson(browser, address, name, **(options or LAPTOP)) as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.locator(".wb-work .wb-title").first.wait_for()
        settle(page)
        yield page
        assert errors == []


def mission(browser, address, number, **options):
    name = f"coach/01-missions.ipynb?mission={MISSIONS[number - 1].id}"
    return opened(browser, address, name, **options)


def settle(page):
    """Wait until the kernel has answered all that was done."""
    page.wait_for_function("document.querySelector('.wb:not([hidden]):not([data-waiting])')")


def title(page):
    return page.locator(".wb-work .wb-title")


def verdict(page):
    return page.locator(".wb-verdict")


def button(page, label):
    return page.locator(".wb").get_by_role("button", name=label).first


def cells(page, line):
    return page.locator(f'[data-line="{line}"] input')


def text_in(page, line):
    """Read a line of one row."""
    return "".join(cells(page, line).evaluate_all("all => all.map(cell => cell.value)"))


def line_in_focus(page):
    return page.evaluate("document.activeElement.closest('[data-line]')?.dataset.line ?? ''")


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)
    settle(page)


def choose(page, **options):
    button(page, "Options").click()
    for name, value in options.items():
        entry = page.locator(f'.kl-options [name="{name}"]')
        is_menu = entry.evaluate("entry => entry.matches('select')")
        entry.select_option(value) if is_menu else entry.fill(value)
    button(page, "Apply").click()
    settle(page)


def go_to(page, step):
    page.locator(".wb-steps").get_by_role("button", name=step).first.click()
    settle(page)


def open_a_file(page, saved, folder):
    saved.save(folder / "bomb.json")
    button(page, "Options").click()
    page.locator(".kl-options [type=file]").set_input_files(folder / "bomb.json")
    expect(page.locator(".wb-chips")).to_contain_text(saved.bomb.serial)
    expect(page.locator(".kl-options")).to_be_hidden()


def fill_by_keyboard(page, answers, at_each, pause):
    """Answer each line that gets the focus, and pass the optional ones, until the module has it."""
    for _ in range(60):
        at_each()
        if not (line := line_in_focus(page)):
            return
        if line == "conditions_met":
            for number in range(1, 15):
                if str(number) in answers[line].split(", "):
                    page.keyboard.press("Space")
                if number < 14:
                    page.keyboard.press("ArrowDown")
        else:
            page.keyboard.type(answers.get(line, ""), delay=pause)
        keys(page, "Enter")
    raise AssertionError(f"the focus never left {line}")


def keys_for(press):
    """Give the keys that wait for a press's time, turn to its page from page 1, and make it."""
    if isinstance(press, str):
        return press[0]
    seconds = press.seconds or ("",)
    wait = "=" if {11, 22} <= set(seconds) else str(seconds[0])
    return wait + "p" * ((press.page or 1) - 1) + press.button[0]


def solve_by_keyboard(page, puzzle, at_each=lambda: None, pause=0):
    """`at_each` is called at each line and press, and `pause` is the ms between keys."""
    answers, presses = solved(puzzle)
    for press in presses:
        fill_by_keyboard(page, answers, at_each, pause)
        page.keyboard.type(keys_for(press), delay=pause)
        settle(page)
    if hasattr(puzzle, "stages"):
        at_each()
        keys(page, "Enter")
    expect(title(page)).to_have_text("Disarmed!")
    at_each()
