"""Each solver and finder, driven through random sequences of all that a user can do."""

import os
from dataclasses import replace
from tempfile import TemporaryDirectory

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import defuser
from cases import FAC, UCR, puzzle, run
from desk import (
    asked,
    buttons,
    choose,
    click,
    correct,
    download,
    enter,
    half_type,
    line,
    look_up,
    open_log,
    open_saved,
    page,
    places,
    presses,
    send,
    state,
    text,
)
from ktane_lab import InputError, SavedBomb, fac, ucr, views
from ktane_lab.my_work.folder import OVERRIDE
from ktane_lab.solvers.as_file import to_saved
from made_up_logs import as_bytes, fac_lines, fac_round, ucr_lines, ucr_round

pytestmark = pytest.mark.slow

RUN = FAC[1] | {"stages": FAC[1]["stages"][:3]}
# Answers that are not the defuser's, by the beginning of the question's label.
TEXTS = {
    "": ["", " ", "?", "<b>", "y", "n", "1"],
    "Edgework": ["6B 5H PN8DF5", "3 in 2, lit BOB, 4 solved, AB3DE4", "3B 2H [Paralel"],
    "Date": ["sat may", "2024-05-23"],
    "Page 1": ["49", "XLVIII"],
    "Page 2": ["-", "2", "III"],
    "Page 4: code": ["7486E", "=74=", "95B6D"],
    "Top screen": ["KEWIOBGKIPIDXYEQZO", "K?WIOBGKIPIDXYEQZO", "???IOBGKIPIDXYEQZO", "KFW"],
    "Modules": ["11, 2 needy", "18", "88"],
    "Solved": ["0", "99"],
    "Stage": ["missed", "missed right", "102568 byw 82 1 cyan", "881712 pwg 69 8 red", "4826"],
    "Final text": ["SCN MOT PCG SWP REP ISH", "PVS SUB AGN ERT SCY FIN"],
    "Press": ["left", "right", "inner page 4"],
    "Figure": ["d"],
}
OPTIONS = {
    "Rules to follow": ["game", "manual"],
    "Rule seed": ["", "14", "x"],
    "First stage": ["", "1", "3", "999"],
    "Press before it": ["", "r"],
    "Modules": ["", "UCR, Knob, 3 Wires", "Blue Arrow"],
    "Modules in all": ["", "1", "34"],
    "Stage to check": ["", "1", "9"],
}
FILES = [
    SavedBomb(puzzle(UCR[0])[0], [puzzle(UCR[0])[1]], run(RUN)[1][:1]).to_json().encode(),
    SavedBomb(run(RUN)[0], stages=[*run(RUN)[1], None]).to_json().encode(),
    SavedBomb(None, unfinished={"bomb": {"edgework": "3 in", "solved": "x"}}).to_json().encode(),
    b"not a bomb",
]
LOGS = [
    as_bytes(ucr_round(UCR[0]) + fac_round(FAC[1])),
    as_bytes(ucr_lines(UCR[0], 1) + fac_lines(FAC[1], 2)),
]
# The boxes that one answer may change, besides its own.
GO_TOGETHER = [
    {"edgework", "serial", "batteries", "holders", "lit", "unlit", "plates", "solved"},
    {"month", "weekday", "dated"},
    {"module_count", "needy"},
    {"matter", "partly listed"},
    {"module_id", "arabic_pages"},
    {"strike_counter", "arabic_pages"},
]
ONLY_LOOKS = {"open", "leave", "working", "reveal", "puzzle", "earlier work", "log", "log modules"}
HAVE_RULES_OF_THEIR_OWN = {"file", "log file", "undo", "redo"}
RARELY_WANTED = {"new bomb", "example", "download", "to the finder", "to the sheet", "open", "log"}


def answers(desk):
    """Give the text of every box that has any, without what is only half typed."""
    forms = desk.work.forms.items()
    return {(f, box): t for f, texts in forms for box, t in texts.items() if f.kind != "typing"}


class UsingATool(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        os.environ[OVERRIDE] = self.folder.name  # The my_work fixture puts it back.
        self.desk = page(self.make)

    def teardown(self):
        self.folder.cleanup()

    def can_be_undone(self, action):
        before = answers(self.desk), self.desk.work.log
        action()
        if (after := (answers(self.desk), self.desk.work.log)) != before:
            whole = self.desk.work
            assert (answers(click(self.desk, "Undo")), self.desk.work.log) == before
            assert (answers(click(self.desk, "Redo")), self.desk.work.log) == after
            assert self.desk.work == whole

    def draw_a_text(self, data):
        fitting = [
            each for label in TEXTS if asked(self.desk).startswith(label) for each in TEXTS[label]
        ]
        return data.draw(st.sampled_from(fitting[::-1]))

    def the_defusers_answer(self):
        label, say = asked(self.desk), state(self.desk)["question"]["say"]
        try:
            if self.desk.MODULE == "ucr":
                return defuser.ucr_answer(UCR[0], label, places(self.desk))
            return defuser.fac_answer(RUN, label, say)
        except (LookupError, TypeError):  # It is not a question about the module.
            return None

    def answer(self, typed):
        before, question = answers(self.desk), state(self.desk)["question"]
        kind, number, box = question["topic"].rsplit(" ", 2)
        refused = []
        self.can_be_undone(lambda: refused.append(enter(self.desk, typed)))
        after = answers(self.desk)
        changed = {each for each in {*before, *after} if before.get(each) != after.get(each)}
        if refused[0]:
            assert not changed
            assert line(self.desk) == typed or not typed
        elif kind == "stage" and typed.strip():
            assert {form for form, _ in changed if form.kind != "start"} <= {(kind, int(number))}
        elif kind != "stage" and question["label"] not in ("A repair", "The game's log"):
            own = {box.replace("matter", "modules")}.union(*(t for t in GO_TOGETHER if box in t))
            assert {name for _, name in changed} <= own

    @initialize(how_many=st.sampled_from([30, 30, 6, 0]))
    def begin_the_call(self, how_many):
        if self.desk.MODULE == "ucr":
            correct(self.desk, "Date", "Friday May")
        self.ask_the_defuser(how_many)

    @rule(how_many=st.sampled_from([1, 30]))
    def ask_the_defuser(self, how_many):
        for _ in range(how_many):
            if not asked(self.desk) or (said := self.the_defusers_answer()) is None:
                break
            if enter(self.desk, said):
                break

    @rule(data=st.data(), is_entered=st.sampled_from([True, True, False]))
    def type(self, data, is_entered):
        openers = [each for each in buttons(self.desk) if each[1] == "open"]
        if not asked(self.desk) or data.draw(st.booleans()):
            send(self.desk, *data.draw(st.sampled_from(openers))[1:])
        typed, before = self.draw_a_text(data), (answers(self.desk), self.desk.keeper.history.past)
        if is_entered:
            self.answer(typed)
            return
        label = asked(self.desk)
        half_type(self.desk, typed)
        look_up(self.desk)
        if answers(self.desk) == before[0] and typed:  # The other solver may have had news.
            assert (asked(self.desk), line(self.desk)) == (label, typed)
            assert self.desk.keeper.history.past == before[1]

    def click_one_of(self, data, is_wanted):
        offered = [b for b in buttons(self.desk) if b[1] not in HAVE_RULES_OF_THEIR_OWN]
        if not (actions := sorted({action for _, action, _ in offered if is_wanted(action)})):
            return
        action = data.draw(st.sampled_from(actions))  # So a long list does not crowd out the rest.
        value = data.draw(st.sampled_from([b[2] for b in offered if b[1] == action]))
        before = answers(self.desk)
        self.can_be_undone(lambda: send(self.desk, action, value))
        assert action not in ONLY_LOOKS or answers(self.desk) == before

    @rule(data=st.data())
    def click_any_button(self, data):
        self.click_one_of(data, lambda action: True)

    @rule(data=st.data())
    def click_on_in_the_call(self, data):
        for _ in range(3):
            self.click_one_of(data, lambda action: action not in RARELY_WANTED)
            self.it_shows_a_fresh_solve()

    @rule(data=st.data())
    def apply_options(self, data):
        labels = [
            f["label"] for f in state(self.desk)["options"]["fields"] if f["label"] in OPTIONS
        ]
        label = data.draw(st.sampled_from(labels))
        change = {label.lower().replace(" ", "_"): data.draw(st.sampled_from(OPTIONS[label]))}
        self.can_be_undone(lambda: choose(self.desk, **change))

    @rule(content=st.sampled_from(FILES))
    def open_a_file(self, content):
        self.can_be_undone(lambda: open_saved(self.desk, content))

    @precondition(lambda self: not self.desk.work.log)
    @rule(content=st.sampled_from(LOGS))
    def merge_a_log(self, content):
        work = self.desk.work
        by_the_clock = ("month", "weekday", "dated") if "dated" in work[("bomb", 1)] else ()
        typed = {
            (form.kind, box, kept)
            for (form, box), kept in answers(self.desk).items()
            if form not in work.sample and box not in by_the_clock and kept != "?"
        }
        self.can_be_undone(lambda: open_log(self.desk, content))
        if "Is this log of your bomb" in text(self.desk):
            self.can_be_undone(lambda: click(self.desk, "Add it to my bomb"))
        if self.desk.work.count("reading") > work.count("reading"):  # It is of another module.
            typed = {each for each in typed if each[0] not in ("ucr working", "ruled out")}
        assert typed <= {(f.kind, box, kept) for (f, box), kept in answers(self.desk).items()}

    @rule(labels=st.permutations(["Undo", "Redo"]))
    def go_back_or_forward(self, labels):
        if labels[0] in [label for label, *_ in buttons(self.desk)]:
            before = self.desk.work
            assert click(click(self.desk, labels[0]), labels[1]).work == before
            click(self.desk, labels[0])

    @precondition(lambda self: self.desk.ROLE == "solver")
    @rule(
        edgework=st.sampled_from(["6B 5H PN8DF4", "5B 5H PN8DF4", "1B 1H ZZ9ZZ9"]),
        is_new=st.booleans(),
    )
    def use_the_other_solver(self, edgework, is_new):
        other = look_up(views.fac_solver() if self.desk.MODULE == "ucr" else views.ucr_solver())
        correct(click(other, "New bomb") if is_new else other, "Edgework", edgework)
        before = answers(self.desk)
        self.can_be_undone(lambda: look_up(self.desk))
        after = answers(self.desk)
        changed = {each for each in {*before, *after} if before.get(each) != after.get(each)}
        assert {form.kind for form, _ in changed} <= {"bomb"}

    @rule()
    def run_the_cell_again(self):
        before = look_up(self.desk).work
        self.desk = look_up(self.make(), state(self.desk)["tab"])
        assert self.desk.work == before

    @precondition(lambda self: "Download this bomb" in [each[0] for each in buttons(self.desk)])
    @rule()
    def save_and_load(self):
        before, content = replace(self.desk.work, sample=frozenset(), log=None), download(self.desk)
        open_saved(click(self.desk, "New bomb"), content)
        assert self.desk.work == before

    @invariant()
    def it_shows_a_fresh_solve(self):
        saved = to_saved(self.desk.work)
        has_a_fault = bool(self.desk.agenda.faults)
        is_at_a_log = self.desk.work.log or asked(self.desk) == "The game's log"
        if saved.bomb and not is_at_a_log and not has_a_fault:
            self.compare(saved, {(f.kind, box): t for (f, box), t in answers(self.desk).items()})


class UcrSolver(UsingATool):
    make = staticmethod(views.ucr_solver)

    def compare(self, saved, typed):
        reading, rules = (
            [*saved.readings, ucr.Reading()][0],
            typed.get(("options", "rules"), "game"),
        )
        if not (shown := presses(self.desk)):
            assert asked(self.desk) or "No single misreading" in text(self.desk)
        elif "Press 1 of 6" in text(self.desk):  # A press that was made keeps its own strikes.
            assert shown == list(map(str, ucr.solve(saved.bomb, reading, rules).presses))


def solved_run(saved, typed):
    try:
        return fac.solve(
            saved.bomb,
            saved.stages,
            rules=typed.get(("options", "rules"), "game"),
            last_press=saved.last_press,
            first_stage=saved.first_stage,
        )
    except InputError:
        return []


class FacSolver(UsingATool):
    make = staticmethod(views.fac_solver)

    def compare(self, saved, typed):
        for one, shown in zip(solved_run(saved, typed), presses(self.desk), strict=False):
            if one.press:
                assert shown == one.press
            elif ("stage", "press") not in typed:
                assert shown.startswith(("probably", "not known"))
        assert len(presses(self.desk)) == len(saved.stages) or self.desk.agenda.to_ask


class UcrFinder(UsingATool):
    make = staticmethod(views.ucr_mistake_finder)

    def compare(self, saved, typed):
        working = {box: kept for (kind, box), kept in typed.items() if kind == "ucr working"}
        reading = [*saved.readings, ucr.Reading()][0]
        if set(working) == {"plaintext"} and not ucr.questions(saved.bomb, reading):
            solution = ucr.solve(saved.bomb, reading)
            is_right = working["plaintext"].replace(" ", "") == solution.plaintext
            verdicts = [said in text(self.desk) for said in ("Nothing that you gave", "wrong item")]
            assert verdicts == ([is_right, not is_right] if solution.instructions else [False] * 2)


class FacFinder(UsingATool):
    make = staticmethod(views.fac_mistake_finder)

    def compare(self, saved, typed):
        working = {box: kept for (kind, box), kept in typed.items() if kind == "fac working"}
        read = [one for one in solved_run(saved, {}) if one.stage]
        if set(working) == {"press"} and read and ("stage", "press") not in typed:
            is_right = working["press"].title() == read[-1].press
            said = "Nothing that you gave" if is_right else "wrong item"
            assert (said if read[-1].press else "cannot be judged") in text(self.desk)


# A failure is not shrunk, which would take many minutes. EXAMPLES=300 makes a longer search.
for machine in (UcrSolver, FacSolver, UcrFinder, FacFinder):
    machine.TestCase.settings = settings(
        max_examples=int(os.environ.get("EXAMPLES", 12)),
        stateful_step_count=15,
        phases=[Phase.generate],
    )
    globals()[f"Test{machine.__name__}"] = machine.TestCase
