"""The rules that every screen follows, tried on each panel in every_panel.py."""

import pkgutil
import re
from contextlib import contextmanager
from importlib import import_module

import pytest
from playwright.sync_api import expect

import ktane_lab
import lab
from accessibility import faults_in_both_themes
from every_panel import EXCEPTED_PART, EXCEPTIONS, IMPORTS, PANELS, write_notebook
from ktane_lab.ui.panel import Panel

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}
IN_ONE_NOTEBOOK = [name for name, entry in PANELS.items() if not entry.page]
OUTERMOST = ".ktane-panel[data-lm-suppress-shortcuts]:not(.ktane-panel *)"
TYPED_IN = "input[type=text]:visible, textarea:visible"
DIMMED_ROWS = "show(ucr.modified_alphabet(course.BOMB))"
CONTROLS = "button, input, select, textarea, summary, a.kl-button, [role=button], [role=slider]"


def kinds_of(kind):
    for each in kind.__subclasses__():
        yield each
        yield from kinds_of(each)


def test_the_list_has_every_kind_of_panel():
    for module in pkgutil.walk_packages(ktane_lab.__path__, "ktane_lab."):
        if ".ui." in module.name:
            import_module(module.name)
    exec(IMPORTS, scope := {})
    listed = {type(eval(entry.code, scope)) for entry in PANELS.values()}
    missing = {
        kind.__name__
        for kind in kinds_of(Panel)
        if kind.__module__.startswith("ktane_lab.")
        and kind not in listed
        and not kind.__subclasses__()
    }
    assert missing <= EXCEPTIONS


def parts(panel, selector, test="true", give="part.outerHTML.slice(0, 120)"):
    """Give something of each part in sight that passes a test. Both are JavaScript."""
    return panel.evaluate(f"""(panel) => [...panel.querySelectorAll("{selector}")]
        .filter((part) => part.checkVisibility() && !part.closest("{EXCEPTED_PART}"))
        .map((part) => [part, part.getBoundingClientRect(), getComputedStyle(part)])
        .filter(([part, box, style]) => style.display != "none")  // A drawing's part, if hidden.
        .filter(([part, box, style]) => {test}).map(([part, box]) => {give})""")


def places(panel):
    return parts(panel, CONTROLS, give="[box.x, box.y + scrollY].map(Math.round)")


def primaries(panel):
    return parts(panel, ".mod-primary, .kl-primary", give="part.textContent")


def scrolling_boxes(panel):
    return parts(
        panel,
        "*",
        """/auto|scroll/.test(style.overflowY) && part.scrollHeight > part.clientHeight + 1
        || /auto|scroll/.test(style.overflowX) && part.scrollWidth > part.clientWidth + 1""",
    )


def in_view_together(panel, last):
    """Say whether all from the panel's top to the foot of `last` fits under the shell's bar."""
    bar = panel.page.locator("header").first.bounding_box()["height"]
    foot = panel.locator(last).first.bounding_box()
    return foot["y"] + foot["height"] - panel.bounding_box()["y"] <= LAPTOP["height"] - bar


def press(panel, label):
    return panel.get_by_role("button", name=label, exact=not label.startswith("Check")).first


def prepare(panel, entry):
    if entry.part:
        press(panel, entry.part).click()
    for selector, text in entry.first:
        panel.locator(selector).fill(text)
    if entry.first:
        panel.page.keyboard.press("Enter")
    if entry.first or entry.part:
        expect(panel.locator(entry.question.box).first).to_be_focused()
    panel.locator(entry.work).first.wait_for(state="attached")


@pytest.fixture(scope="class")
def reading_view(browser, address, home):
    codes = [PANELS[name].code for name in IN_ONE_NOTEBOOK]
    write_notebook(home / "course/every.ipynb", [*codes, DIMMED_ROWS])
    with lab.lesson(browser, address, "every.ipynb?path=ucr", viewport=LAPTOP) as page:
        expect(page.locator(OUTERMOST)).to_have_count(len(IN_ONE_NOTEBOOK), timeout=lab.PATIENCE)
        for at, name in enumerate(IN_ONE_NOTEBOOK):
            prepare(page.locator(OUTERMOST).nth(at), PANELS[name])
        yield page


@pytest.fixture(scope="class", params=PANELS)
def shown(request, browser, address, reading_view):
    """Give an entry of the list, and its panel in the reading view."""
    entry = PANELS[request.param]
    if not entry.page:
        yield entry, reading_view.locator(OUTERMOST).nth(IN_ONE_NOTEBOOK.index(request.param))
        return
    with lab.lesson(browser, address, entry.page, viewport=LAPTOP) as page:
        prepare(page.locator(OUTERMOST), entry)
        yield entry, page.locator(OUTERMOST)


@contextmanager
def on_a_phone(page):
    page.set_viewport_size(PHONE)
    try:
        yield
    finally:
        page.set_viewport_size(LAPTOP)


def unfit_for_a_phone(panel):
    # A tick box is pressed by its label, and a slider by the margin round its handle.
    target = "(part.closest('label') ?? part.querySelector('.noUi-touch-area') ?? part)"
    sides = f"{target}.getBoundingClientRect().width, {target}.getBoundingClientRect().height"
    return [
        *parts(panel, CONTROLS, f"Math.min({sides}) < 43.5"),
        *parts(panel, "*:not(svg, svg *)", f"box.right > {PHONE['width']}"),
        *scrolling_boxes(panel),
    ]


def answer_it(panel, entry):
    """Get a question wrong and then right, and go on, holding the panel to the rules throughout."""
    question, keyboard = entry.question, panel.page.keyboard
    box, verdict = panel.locator(question.box).first, panel.locator(question.verdict)
    said_of_wrong, said_of_right = question.says
    box.click()
    keyboard.type(question.wrong)
    before = panel.inner_text()
    press(panel, question.hint).click(delay=150)
    expect(panel).not_to_have_text(before, use_inner_text=True)
    assert said_of_wrong not in verdict.inner_text(), "leaving the box submitted it"
    expect(box).to_be_focused()

    at_rest = places(panel)
    assert verdict.evaluate("(it) => Boolean(it.closest('[aria-live=polite], [role=status]'))")
    press(panel, "Check").click(delay=150)
    expect(verdict).to_contain_text(said_of_wrong)
    expect(box).to_be_focused()
    assert places(panel) == at_rest
    assert in_view_together(panel, question.verdict)

    box.click()  # For a moment, the workbench takes keys to be meant for the next line.
    keyboard.press("ControlOrMeta+a")
    keyboard.type(question.right + "\n")
    expect(verdict).to_contain_text(said_of_right)
    if question.second and not question.onward:
        expect(panel).to_contain_text(question.second)
        expect(box).to_be_focused()
        return
    assert places(panel) == at_rest
    if question.onward:
        expect(press(panel, question.onward)).to_be_focused()
        assert primaries(panel) == [question.onward]
        press(panel, question.onward).dblclick(delay=150)
        expect(panel).to_contain_text(question.second)
        expect(box).to_be_focused()
        keyboard.type(question.wrong + "\n")  # Its verdict comes after any second press has acted.
        expect(verdict).to_contain_text(said_of_wrong)
        assert question.second in panel.inner_text()


@pytest.mark.slow
class TestInTheReadingView:
    def test_the_work_is_in_view_and_is_done_by_the_rules(self, shown):
        entry, panel = shown
        assert in_view_together(panel, entry.work)
        assert len(primaries(panel)) <= 1
        assert scrolling_boxes(panel) == []
        assert parts(panel, "a[target=_blank]", "part.origin == location.origin") == []
        if entry.question:
            answer_it(panel, entry)
        if entry.page and entry.question:  # test_accessibility.py sees a screen only as it opens.
            assert faults_in_both_themes(panel.page) == ""

    def test_it_fits_a_phone_and_rare_choices_are_under_options(self, shown):
        entry, panel = shown
        rare = [panel.get_by_label(label, exact=True) for label in entry.rare]
        assert not any(choice.is_visible() for choice in rare)
        with on_a_phone(panel.page):
            assert unfit_for_a_phone(panel) == []
            for title in panel.get_by_role("button", name="Options").all():
                title.press("Enter")
            for choice in rare:
                expect(choice).to_be_visible()
            assert unfit_for_a_phone(panel) == []

    def test_axe_finds_nothing_serious_in_either_theme(self, reading_view):
        expect(reading_view.get_by_text("not met", exact=True).first).to_be_visible()
        assert faults_in_both_themes(reading_view) == ""

    def test_the_focus_does_not_rest_on_a_menu_and_page_down_scrolls(self, reading_view):
        page = reading_view
        panel = page.locator(OUTERMOST).nth(IN_ONE_NOTEBOOK.index("Vigenère"))
        menu, result = lab.box(panel, "direction"), panel.locator(".ktane-result")
        menu.dispatch_event("pointerdown", {"pointerType": "mouse"})
        menu.focus()
        menu.select_option("decrypt")
        expect(result).to_contain_text("Plaintext")
        expect(menu).not_to_be_focused()
        for step, part in enumerate([press(panel, "Back"), panel.get_by_role("slider")], 2):
            part.focus()
            top = page.evaluate("scrollY")
            page.keyboard.press("PageDown")
            page.wait_for_function(f"scrollY > {top} + 300")
            page.keyboard.press("ArrowRight")
            expect(result).to_contain_text(f"Step {step} of")

    def test_the_path_with_no_game_has_no_word_of_it(self, reading_view):
        def speaking_of_the_game():
            words = r"(?i)\b(game|module|bomb|easy|medium)\b"
            texts = map(str, reading_view.locator(OUTERMOST).all_inner_texts())
            return {n for n, t in zip(IN_ONE_NOTEBOOK, texts, strict=True) if re.search(words, t)}

        assert speaking_of_the_game() >= {"drills", "Four Square", "Pigpen", "slides"}
        reading_view.evaluate("document.body.dataset.path = 'ciphers'")
        not_on_that_path = {"live", "sheet maker", "flashcards"}
        assert speaking_of_the_game() == not_on_that_path

    def test_a_reload_loses_nothing_that_was_being_typed(self, reading_view):
        boxes = {}
        for name, panel in zip(IN_ONE_NOTEBOOK, reading_view.locator(OUTERMOST).all(), strict=True):
            box = panel.locator(PANELS[name].question.box if PANELS[name].question else TYPED_IN)
            if box.count():
                boxes[name] = box.first
                box.first.fill("H")
        reading_view.reload()
        for name, box in boxes.items():
            expect(box, name).to_have_value("H")


@pytest.mark.slow
def test_in_jupyterlab_a_letter_typed_on_a_button_is_no_shortcut(browser, address, home):
    write_notebook(home / "course/in-lab.ipynb", [entry.code for entry in PANELS.values()])
    with lab.notebook(browser, address, "in-lab.ipynb") as page:
        expect(page.locator(OUTERMOST)).to_have_count(len(PANELS), timeout=lab.PATIENCE)
        cells = page.locator(".jp-Cell").count()
        for name, panel in zip(PANELS, page.locator(OUTERMOST).all(), strict=True):
            for button in panel.locator(":is(button, a[href]):visible").all()[:1]:
                button.press("a")  # It would insert a cell.
            assert page.locator(".jp-Cell").count() == cells, name
        page.locator(".jp-MarkdownCell").first.click()
        page.keyboard.press("a")
        expect(page.locator(".jp-Cell")).to_have_count(cells + 1)
