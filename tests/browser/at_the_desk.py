"""Working a solver or finder in a browser, as a player does."""

from contextlib import contextmanager
from datetime import date, timedelta

import defuser
import lab
from at_the_workbench import LAPTOP

UCR_SOLVER, FAC_SOLVER = "ucr/22-solver.ipynb", "fac/06-solver.ipynb"
UCR_FINDER, FAC_FINDER = "practice/03-find-my-mistake.ipynb", "fac/07-find-my-mistake.ipynb"
PAST_A_DOUBLE_ENTER = 300  # ms; a second Enter that comes sooner is dropped
_QUESTION = """() => {
    const card = document.querySelector('.dk-question:not([hidden])');
    return card && {
        label: card.dataset.topic,
        kind: card.dataset.kind,
        say: card.querySelector('.dk-say').textContent,
        places: [...card.querySelectorAll('.dk-cell small')].map(each => Number(each.textContent)),
    };
}"""


@contextmanager
def opened(browser, address, name, **options):
    with lab.lesson(browser, address, name, **(options or LAPTOP)) as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        settle(page)
        yield page
        assert errors == []


def settle(page):
    """Wait until the kernel has answered all that was done."""
    page.wait_for_function("document.querySelector('.dk:not([data-waiting])')?.offsetWidth")


def question(page):
    settle(page)
    return page.evaluate(_QUESTION)


def click(page, name):
    page.locator(".dk").get_by_role("button", name=name).first.click()
    settle(page)


def enter(page, keys, pause=0):
    """Press these keys wherever the focus is, and then Enter. Give the number of keys."""
    for key in keys:
        page.keyboard.press(key, delay=pause)
    if not keys:
        page.wait_for_timeout(PAST_A_DOUBLE_ENTER)
    page.keyboard.press("Enter")
    settle(page)
    return len(keys) + 1


def keys_for(case, asked):
    if "stages" in case:
        return defuser.fac_answer(case, asked["label"], asked["say"])
    answer = defuser.ucr_answer(case, asked["label"], asked["places"])
    return defuser.by_shape(answer.upper()) if asked["kind"] == "glyphs" else answer


def tab_to(page, label):
    """Reach a button of the bar by keyboard, and press it."""
    for _ in range(80):
        page.keyboard.press("Shift+Tab")
        if page.evaluate("document.activeElement.textContent") == label:
            return enter(page, "")
    raise AssertionError(f"{label} cannot be reached by keyboard")


def presses(page):
    """Give the six presses, or each stage's, in order."""
    six = page.locator(".dk-press").all_inner_texts()
    return [
        " ".join(each.split()) for each in six or page.locator(".dk-answer").all_inner_texts()[::-1]
    ]


def day_of(bomb):
    days = (date(2024, 1, 1) + timedelta(n) for n in range(366))
    return next(day for day in days if f"{day:%a %b}" == f"{bomb['weekday']} {bomb['month']}")


def take_the_call(page, case, after_each=lambda: None, pause=0):
    """Begin a new bomb, and answer until nothing is asked. Give each question's label and keys."""
    if "module" in case:
        page.clock.set_fixed_time(f"{day_of(case['bomb'])}T12:00")
    tab_to(page, "New bomb")
    last, typed = f"Stage {len(case.get('stages', ())) + 1}", []
    while (asked := question(page)) and asked["label"] != last:
        after_each()
        keys = keys_for(case, asked)
        if asked["label"] == "Edgework" and case.get("rule_seed", 1) != 1:
            keys = f"RuleSeed:{case['rule_seed']} {keys}"
        typed.append((asked["label"], enter(page, keys, pause)))
        assert page.locator(".dk-complaint").all_inner_texts() == ["", ""], typed
    after_each()
    return typed
