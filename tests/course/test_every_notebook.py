"""Every panel of every notebook, driven through good and bad values.

Each notebook is run once, and these tests take its panels in turn. So those that put back what
they change come first. answers/ has a line for each exercise, worked out apart from the notebook.
"""

import re
from pathlib import Path

import ipywidgets as ipw
import pytest

from ktane_lab.catalogue.lessons import lesson_at
from ktane_lab.exercises.questions import written
from ktane_lab.exercises.ui.panels import Exercise
from ktane_lab.lessons.saved_exercises import exercises_of
from ktane_lab.my_work.folder import OVERRIDE
from ktane_lab.ui.clickable import Clickable
from panels import (
    FROM_ANOTHER_SERVER,
    NOTEBOOKS,
    click,
    in_sight,
    inside,
    markup,
    named,
    panel_cells,
    panels_of,
    submit,
    text,
)

pytestmark = pytest.mark.slow

MARKUP = "<b>x</b>"
TYPED = ["", "x" * 399, "-1", "998", "?% é ß 中 ٣ ²", MARKUP]
BOXES = (ipw.Text, ipw.Textarea)


@pytest.fixture(scope="module", params=NOTEBOOKS)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def my_work(name, tmp_path_factory):
    """Here each notebook, and not each test, has a folder of its own."""
    folder = tmp_path_factory.mktemp("course") / "my-work"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(OVERRIDE, str(folder))
        yield folder


@pytest.fixture(scope="module")
def panels(name, my_work):
    return panels_of(name)


@pytest.fixture(autouse=True)
def a_lessons_own_function_never_raises(monkeypatch):
    """`live` would show the error, as it does a learner's; here it fails the test."""
    monkeypatch.setattr(
        "ktane_lab.lessons.ui.live._failure", lambda _, error: pytest.fail(repr(error))
    )


def still(panel):
    return panel._repr_mimebundle_()["text/html"]


def test_it_has_the_panels_that_were_saved_and_they_need_no_network(name, panels):
    assert panels or name == "glossary.ipynb"
    assert len(panels) == len(panel_cells(name))
    for panel in panels:
        # The browser measures the still view, in place of the result.
        if panel.result.widget in in_sight(panel):
            assert panel.result.widget.value in still(panel)
        assert not re.search(FROM_ANOTHER_SERVER, "".join(p.value for p in inside(panel, ipw.HTML)))


def test_the_start_page_knows_each_exercise_by_its_prompt(name, panels):
    prompts = [panel.question.prompt for panel in panels if isinstance(panel, Exercise)]
    found = [[p for p in prompts if each.asks(p)] for each in exercises_of(lesson_at(name))]
    assert found == [[prompt] for prompt in prompts]


def put(panel, widget, trait, value):
    """Make a change, and press Enter if that is what its box waits for."""
    setattr(widget, trait, value)
    for holder in inside(panel, ipw.VBox):
        if len(holder.children) == 3 and holder.children[0] is widget:
            if value or widget.description != "Your answer":
                holder.children[2]._handle_custom_msg({"action": "entered", "text": value}, [])
            else:  # Enter in an empty box would ask for an answer.
                panel.refresh()


def test_typing_gives_a_message_and_never_a_traceback(panels):
    for panel in panels:
        for keep in (b for b in inside(panel, ipw.Button) if b.description.startswith("Keep it")):
            keep.click()  # Otherwise the first key would take a tool's whole sample away.
        start = text(panel)
        for box in inside(panel, BOXES):
            valid = box.value
            for value in TYPED:
                put(panel, box, "value", value)
                assert MARKUP not in (markup(panel) + still(panel)).lower()
                assert box.value == value
            put(panel, box, "value", "9" * 30_000)
            # The playground's spare keys are not read.
            assert "limit" in text(panel) or box.description == "Key" or box not in in_sight(panel)
            put(panel, box, "value", valid)
        assert text(panel) == start


def first_change(panel):
    """Give a visitor's first change: a widget, its trait and a new value. Or give None."""
    folded = [part for fold in inside(panel, ipw.Accordion) for part in inside(fold)]
    seen = [widget for widget in in_sight(panel) if widget not in folded]
    changes = [
        *((box, "value", "<b>?</b> 7") for box in seen if isinstance(box, BOXES)),
        *((m, "index", 0 if m.index else 1) for m in seen if isinstance(m, ipw.Dropdown)),
        *((s, "value", s.value + s.step) for s in seen if isinstance(s, ipw.IntSlider)),
    ]
    return changes[0] if changes else None


def test_every_panel_answers(panels):
    for panel in panels:
        if change := first_change(panel):  # A deck's button has none, and has a test of its own.
            widget, trait, value = change
            before, was = markup(panel), getattr(widget, trait)
            put(panel, widget, trait, value)
            for on_request in (b for b in inside(panel, ipw.Button) if b.description == "Mark"):
                on_request.click()
            assert markup(panel) != before, widget.description
            put(panel, widget, trait, was)


def test_each_exercise_takes_its_answer_names_its_trap_and_helps_in_three_steps(name, panels):
    exercises = [p for p in panels if isinstance(p, Exercise)]
    file = (Path(__file__).parent / "answers" / name).with_suffix(".txt")
    answers = file.read_text("utf-8").splitlines() if file.exists() else []
    for exercise, answer in zip(exercises, answers, strict=True):
        question, [help_shown] = exercise.question, named(exercise, "help")
        assert text(exercise.result) == text(help_shown) == ""
        submit(exercise, answer)
        assert text(exercise.result) == "✓ Right.", question.written_answer

        assert question.trap, question.prompt
        wrong, cause = question.trap
        submit(exercise, written(wrong))
        assert f"would get if y{cause[1:]}" in text(exercise.result), question.prompt

        for label in ("Hint", "Next step", "Show the working"):
            assert "The answer is" not in (before := text(help_shown))
            click(exercise, label)
            assert len(text(help_shown)) > len(before) + 20, (label, question.prompt)
        assert question.working is not None, question.prompt
        assert question.written_answer in text(help_shown)


def test_no_menu_slider_tick_key_or_button_gives_a_traceback(panels):
    """The fixture no_swallowed_exceptions fails this test for one that ipywidgets only logs."""
    for panel in panels:
        for menu in inside(panel, ipw.Dropdown):
            for index in [*range(len(menu.options)), menu.index]:
                menu.index = index
        for slider in inside(panel, ipw.IntSlider):
            slider.value = slider.max
        for tick in inside(panel, ipw.Checkbox):
            tick.value = not tick.value
        for drawing in inside(panel, Clickable):
            for key in re.findall(r'data-key="([^"]+)"', drawing.svg):
                drawing._handle_custom_msg({"key": key}, [])
        for button in inside(panel, ipw.Button):
            button.click()
