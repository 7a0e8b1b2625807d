"""Working a solver or finder in a browser, as a player does."""

from contextlib import contextmanager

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


def enter(page, keys):
    """Press these keys wherever the focus is, and then Enter. Give the number of keys."""
    for key in keys:
        page.keyboard.press(key)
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
