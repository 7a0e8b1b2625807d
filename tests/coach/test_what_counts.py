"""Which replies count for a step, and which are the same question again."""

import pytest

from disk_and_clock import write_line
from ktane_lab import views
from ktane_lab.coach import review
from ktane_lab.coach.mastery import standing
from ktane_lab.coach.missions import MISSIONS
from ktane_lab.exercises import asking
from ktane_lab.mistakes.slip_ids import sentence_of
from ktane_lab.my_work.record import learners_record, utc_now
from learners import Learner, tiles, wrong_reply
from panels import click, entry, submit, text
from workbench import choose, do, lines, mission, needed, write


def stands(step):
    return standing(learners_record(), step, utc_now())


def ratings(step):
    return [each.rating for each in stands(step).tries]


def answer(panel):
    submit(panel, panel.question_box.question.written_answer)


@pytest.mark.parametrize("help", ["checked each line", "checked at the end"])
def test_each_stage_of_a_run_is_a_question(help):
    sheet = views.guided_solve("fac", 1, help)
    for line in needed(sheet):
        write(sheet, line.name, None if "stage 1" in line.name else wrong_reply(line.question))
        if line.pressed and "stage 1" not in line.name:
            write(sheet, line.name)
    for step in ("Five digits", "Figure", "Nixie"):
        assert ratings(step) == ["unaided", *["wrong"] * 4]


def test_right_modifiers_show_that_a_figure_was_found_only_if_the_nixie_is_right():
    sheet = views.guided_solve("fac")
    for line in needed(sheet):
        if line.step == "Nixie" and "stage 3" not in line.name:
            write(sheet, line.name, wrong_reply(line.question))
        write(sheet, line.name)
    assert ratings("Figure") == ["unaided"]


def test_six_right_presses_do_not_master_all_the_instructions():
    Learner().fill_in(sheet := views.missions())
    met = {code for line in needed(sheet) for code in line.instructions}
    assert ratings("Presses") == ["unaided"] * 6
    assert tiles()["Presses"] == f"learning, {len(met)} of 28 instructions"


@pytest.mark.parametrize("first_time", ["right", "wrong", "worked for you"])
def test_a_sheet_started_again_has_no_new_question(first_time):
    panel = views.guided_solve()
    wrong = wrong_reply(lines(panel)["alphabet"].question)
    if first_time == "worked for you":
        choose(panel, help=first_time)
        choose(panel, help="checked each line")
        write(panel, "alphabet", "A", "write")
    else:
        write(panel, "alphabet", wrong if first_time == "wrong" else None)
    for _ in range(3):
        do(panel, "again")
        write(panel, "alphabet")
    assert ratings("Alphabet") == {"right": ["unaided"], "wrong": ["wrong"]}.get(first_time, [])


def test_the_moves_in_one_alphabet_are_not_alphabets():
    sheet = views.guided_solve()
    for name in ("alphabet shifted", "alphabet opened", "conditions_met", "alphabet"):
        write(sheet, name)
    assert ratings("Alphabet") == ["unaided"]


def test_a_line_worked_from_a_wrong_one_is_not_held_against_its_step():
    sheet = views.guided_solve(help="checked at the end")
    write(sheet, "ciphers")  # The lines for the keys appear.
    spoilt = [line for line in needed(sheet) if line.name in ("cipher 3", "cipher 4", "cipher 5")]
    for line in needed(sheet)[:-6]:
        write(sheet, line.name, wrong_reply(line.question) if line in spoilt else None)
    for line in spoilt:
        write(sheet, line.name)
    assert sheet.sitting.filling.due.pressed
    assert [ratings(line.step) for line in spoilt] == [["wrong"], [], []]
    assert stands("Alphabet").times == []  # All the lines were checked at once.


@pytest.mark.parametrize("step", ["Key B", "Figure", "Presses"])
def test_one_puzzle_at_three_difficulties_is_one_question(step):
    panel = views.drills(step)
    for level in ("easy", "medium", "hard"):
        entry(panel, "difficulty").value = level
        answer(panel)
    assert ratings(step) == ["unaided"]


def test_an_answer_that_was_shown_at_another_difficulty_proves_nothing():
    click(panel := views.drills("Key A"), "Show the working")
    entry(panel, "difficulty").value = "hard"
    answer(panel)
    assert ratings("Key A") == []


def test_a_question_answered_on_two_computers_is_one_question(tmp_path, monkeypatch):
    answer(views.drills("Key A", "easy"))
    first = learners_record().packed()
    monkeypatch.setenv("KTANE_LAB_WORK", str(tmp_path))
    answer(views.drills("Key A", "hard"))
    learners_record().merge(first)
    assert ratings("Key A") == ["unaided"]


def test_a_review_is_a_new_question_until_there_are_none(monkeypatch):
    monkeypatch.setattr(review, "CANDIDATES", 3)
    asked = []
    for count in range(1, 41):
        made, put = review.review_of(stands("Break Caesar"), learners_record())
        put.answer(made.question.written_answer)
        asked.append(made.question.written_answer)
        assert stands("Break Caesar").run == count
    assert len(set(asked[:5])) == 5
    assert len(set(asked)) < 40


@pytest.mark.parametrize(
    "step, name",
    [
        ("Caesar", "Caesar (textbook)"),
        ("Pigpen", "Pigpen (textbook)"),
        ("Playfair", "Playfair"),
        ("Rail fence", "Rail fence"),
        ("Break Vigenere", "Break Vigenère"),
    ],
)
def test_the_textbooks_form_is_a_step_of_its_own(step, name):
    panel = views.drills(step, "textbook")
    for _ in range(4):
        answer(panel)
        click(panel, "Next question")
    assert {step: said for step, said in tiles().items() if said != "new"} == {name: "mastered"}


def test_the_lines_of_version_1_are_counted_in_the_same_way():
    def line(kind, key, step, asked):
        about = {"kind": kind, "key": key, "step": step, "asked": asked, "reply": "X"}
        how = {"right": True, "seconds": 9, "slip": "", "help": [], "at": utc_now().isoformat()}
        write_line({"version": 1, **about, **how})

    for n in range(3):
        line("drill", f"drill:Caesar:textbook:{n}", "Caesar", "Undo Caesar on DHSUB ATVUR LF.")
        line("homework", f"homework:A:ann:{n}", "Atbash", "Encrypt “walnut monkey” with Atbash.")
        line("homework", f"homework:B:ann:{n}", "ROT13", "Undo ROT13 on DHSUBATVURLF.")
        line("line", f"sheet:ucr:1:{n}", "Alphabet", "The modified alphabet")
        line("line", f"sheet:ucr:1:{n}", "Alphabet", "After the first opening move")
        line("line", "sheet:fac:1:0", "Nixie", f"Stage {n}: the nixie to press")
    mastered = dict.fromkeys(
        ["Caesar (textbook)", "Atbash (textbook)", "ROT13", "Nixie"], "mastered"
    )
    tried = {step: said for step, said in tiles().items() if said != "new"}
    assert tried == {"Alphabet": "learning, 1 of 3", **mastered}


def test_a_slip_on_a_sheet_is_reviewed_with_a_question_that_it_would_spoil():
    sheet = views.missions()
    line = sheet.sitting.filling.due
    shift = (ord(line.above[0]) - ord(line.answer[0])) % 26
    write(sheet, line.name, "".join(chr((ord(c) - 65 + shift) % 26 + 65) for c in line.above))
    [slip] = stands("Caesar").slips
    assert slip == "caesar-wrong-way"
    made, _ = review.review_of(stands("Caesar"), learners_record())
    assert sentence_of(slip) in made.question.pitfalls()


@pytest.fixture
def seconds(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(asking, "monotonic", lambda: now[0])
    monkeypatch.setattr(asking.Stopwatch, "_last_answer", 0.0)
    return now


def test_a_line_that_a_reload_interrupts_has_no_time(seconds):
    sheet = views.guided_solve("fac")
    seconds[0] += 34
    write(sheet, "stage 1 five_digits", "1", "write")
    sheet = views.guided_solve("fac")
    for line, taken in zip(needed(sheet), [8, *[20] * 14], strict=True):
        seconds[0] += taken
        write(sheet, line.name)
    assert stands("Five digits").times == [20] * 4
    assert stands("Nixie").times == [40] * 5  # with the modifiers, which are on the way to it
    assert [solve.seconds for solve in learners_record().answers_of("solve")] == [34 + 8 + 280]


def test_nor_has_a_drill(seconds):
    entry(views.drills("Key A"), "answer").value = "AB"
    panel = views.drills("Key A")
    for taken in (8, 42):
        seconds[0] += taken
        answer(panel)
        click(panel, "Next question")
    seconds[0] += 5
    answer(views.drills("Key A"))
    assert (stands("Key A").run, stands("Key A").times) == (3, [42])


@pytest.mark.parametrize("typed, number", [("", 1), ("Caesar", 9)])
def test_a_mission_becomes_the_next_only_when_it_is_begun(typed, number):
    panel = mission("rod-and-fence")
    if typed:
        write(panel, "ciphers", typed, "write")
    assert views.missions().title == "Mission 9"  # A reload stays on it.
    title = MISSIONS[number - 1].title
    assert f"Next: the mission “{title}”" in text(views.what_next())
    assert f"mission {number}, {title}" in views.mission_ladder().html
    assert views.missions().title == f"Mission {number}"
