import base64
import gzip
import json
import re
from datetime import UTC, datetime, timedelta

import pytest

from ktane_lab import ciphers, course, views
from ktane_lab.catalogue.steps import IN_THE_TEXTBOOK
from ktane_lab.coach.mastery import commonest_slips, due_at, standing, standings
from ktane_lab.coach.missions import MISSIONS
from ktane_lab.coach.review import deck, review_of
from ktane_lab.coach.ui.flashcards import Flashcards
from ktane_lab.coach.ui.what_next import Practise
from ktane_lab.my_work.record import Answer, Record, learners_record, timestamp
from ktane_lab.practice import DRILLS, drill
from learners import tiles, wrong_reply
from panels import click, double_click, entry, in_sight, markup, submit, text, upload
from practising import choose, go_to, listed, opened, step_asked

START = datetime(2026, 1, 5, tzinfo=UTC)
MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)


class Clock:
    now = START

    def __call__(self):
        self.now += timedelta(seconds=1)
        return self.now


def answered(step="Caesar", at=START, right=True, key=None, seconds=30, record=None, **more):
    about = "drill", key or f"{step} {at}", step, "?", "X", right, seconds
    (record or learners_record()).add(Answer(*about, at=timestamp(at), **more))


def stands(step="Caesar"):
    return standing(learners_record(), step, START + 1000 * DAY)


def practise(clock, part="", path=""):
    return opened(part, path, Practise(clock))


def answer(panel):
    submit(panel, panel.question_box.question.written_answer)


def tried():
    return [step for step, said in tiles().items() if said != "new"]


GOOD, WRONG = {}, {"right": False}
HINTED, SHOWN = {"help": ["hint"]}, {"help": ["working"]}


@pytest.mark.parametrize(
    "history, mastery",
    [
        ([], "new"),
        ([GOOD] * 2, "learning"),
        ([WRONG, *[GOOD] * 3], "mastered"),
        ([*[GOOD] * 3, WRONG], "learning"),
        ([*[WRONG] * 10, *[GOOD] * 4], "learning"),
        ([*[WRONG] * 10, *[GOOD] * 6], "mastered"),
        ([GOOD, GOOD, HINTED], "learning"),
        ([SHOWN] * 3, "learning"),
        ([{"key": "one question"}] * 3, "learning"),
        ([GOOD, GOOD, {"key": "q", "right": False}, {"key": "q"}], "learning"),
    ],
)
def test_mastery_takes_three_questions_in_a_row_right_at_once_and_unaided(history, mastery):
    for n, how in enumerate(history):
        answered(at=START + n * MINUTE, **how)
    assert stands().mastery == mastery


@pytest.mark.parametrize(
    "how, wait",
    [(GOOD, 44 * HOUR), (HINTED, 20 * HOUR), (WRONG, 10 * MINUTE), (SHOWN, 10 * MINUTE)],
)
def test_when_a_step_first_comes_due(how, wait):
    answered(**how)
    assert [len(due_at(START + wait + off, [stands()])) for off in (-MINUTE, MINUTE)] == [0, 1]


def test_the_gaps_grow_while_reviews_go_well():
    at, gaps = START, []
    for _ in range(4):
        answered(at=at)
        gaps.append(stands().due - at)
        at += gaps[-1]
    assert gaps == sorted(set(gaps))


@pytest.mark.parametrize("drift", [-10 * MINUTE, 0 * MINUTE, 10 * MINUTE, -3 * HOUR])
@pytest.mark.parametrize("hour", [0, 12, 17])
def test_five_days_running_are_five_days_whatever_the_time_of_day(drift, hour):
    for day in range(5):
        for n in range(3):
            answered(at=(last := START + hour * HOUR + day * (DAY + drift) + n * MINUTE))
    assert 14 * DAY < stands().due - last < 28 * DAY


@pytest.mark.parametrize("how, retries", [(HINTED, 0), (WRONG, 2), (SHOWN, 2)])
def test_no_step_holds_up_the_missions_all_day(how, retries):
    at, asked = START, 0
    while at < START + 12 * HOUR:
        answered(at=at, **how)
        at, asked = stands().due, asked + 1
    assert asked == 1 + retries


def test_times_are_those_of_unaided_answers_and_a_slip_counts_once_a_question():
    hows = [{"seconds": 40}, {"seconds": 1, **SHOWN}, {"seconds": 9000}, {"seconds": 25}]
    hows += [{"key": key, "right": False, "slip": slip} for key, slip in ("ax", "ax", "by", "cy")]
    for n, how in enumerate(hows):
        answered(at=START + n * MINUTE, **how)
    assert stands().times == [40, 25]
    assert commonest_slips([stands()], 5) == [(2, "Caesar", "y"), (1, "Caesar", "x")]
    panel = opened("progress")
    assert "Caesar: best 0:25, recent 0:32" in text(panel)
    entry(panel, "plotted").value = "Caesar"
    assert "1: 0:402: 0:25, your best" in text(panel)


def test_the_latest_answers_are_the_last_given_whatever_the_clock_said_and_another_kernels_are_seen():
    record = learners_record()
    answered(at=START + DAY, seconds=2)
    assert len(record.latest("Caesar", 9)) == 1
    for seconds, at in ((3, START + 2 * DAY), (1, START)):
        answered(at=at, seconds=seconds, record=Record(record.path))
    assert [answer.seconds for answer in record.latest("Caesar", 2)] == [3, 1]


def test_a_review_finds_a_question_that_the_learners_slip_would_get_wrong():
    slip = "You counted port types for Scytale's height; count every port."
    for day in range(6):
        answered("Scytale", START + day * DAY, right=False, slip=slip)
        made = review_of(stands("Scytale"), learners_record())[0]
        step = made.working
        heights = [ciphers.Scytale(height).decrypt(step.text) for height in range(2, 6)]
        assert any(slip in made.question.causes(reply) for reply in set(heights) - {step.output})


@pytest.mark.parametrize("step", ["Value A", "Figure"])
def test_a_questions_pitfalls_hold_each_slip_that_it_would_name(step):
    question = drill(step, 3, "hard").question
    right = question.answer
    replies = "ABCDEF" if step == "Figure" else range(right - 4, right + 5)
    wrong = [str(reply) for reply in replies if reply != right]
    named = {slip for reply in wrong for slip in question.causes(reply)}
    assert named
    assert named <= set(question.pitfalls())


def test_the_review_goes_through_what_is_due_and_then_to_the_next_mission():
    clock = Clock()
    answered("Affine (textbook)", START - 30 * DAY)
    answered("Key B", START - 9 * DAY)
    answered("Caesar", START - 5 * DAY)
    panel = practise(clock, path="ucr")
    for step in ("Key B", "Caesar", "Affine (textbook)"):
        assert step_asked(panel) == step
        answer(panel)
        assert text(panel.result) == "✓ Right."
        click(panel, "Next question")
    assert f"Next: the mission “{MISSIONS[0].title}”" in text(panel)
    assert "01-missions.ipynb?mission=first&amp;path=ucr" in markup(panel)
    assert "?mission=one-stage&amp;path=fac" in markup(practise(clock, path="fac"))
    clock.now += 100 * DAY
    assert practise(clock).rail.parts[0] == {"id": "review", "label": "Review", "count": 3}


def test_a_review_that_is_skipped_stays_due():
    answered(at=START - 5 * DAY)
    click(panel := practise(Clock()), "Next question")
    assert step_asked(panel) is None
    assert "still due: Caesar" in text(panel)
    assert step_asked(go_to(panel, "review")) == "Caesar"


def test_a_reload_gives_the_same_review_and_remembers_that_its_working_was_shown():
    clock = Clock()
    answered(at=START - 5 * DAY)
    first, second = practise(clock), practise(clock)
    click(first, "Show the working")
    submit(second, first.question_box.question.written_answer)
    assert (text(second.result), stands().run) == ("✓ Right.", 0)


@pytest.mark.parametrize("earlier", [1, 70])
def test_a_missed_review_comes_back_after_a_reload_until_it_is_put_right(earlier):
    clock = Clock()
    for n in range(earlier):
        answered(at=START - 900 * DAY + n * MINUTE)
    question = (panel := practise(clock)).question_box.question
    for reply in ("AAAA", wrong_reply(question)):
        submit(panel, reply)
        panel = practise(clock)
        assert (panel.question_box.question, entry(panel, "answer").value) == (question, reply)
    answer(panel)
    assert step_asked(practise(clock)) is None


def test_after_the_last_mission_the_button_gives_practice_which_outlasts_a_reload():
    for mission in MISSIONS:
        learners_record().add(Answer("mission", mission.id, mission.id, "", "", True, 1))
    panel = opened()
    assert step_asked(panel) is None
    click(panel, f"Next: practise {DRILLS[0]}")
    entry(panel, "answer").value = "12"
    panel = opened()
    assert (step_asked(panel), entry(panel, "answer").value) == (DRILLS[0], "12")


def test_a_click_on_a_step_goes_on_from_its_drills_in_a_lesson_and_leaves_those_alone():
    lesson = views.drills("Scytale", "easy")
    answer(lesson)
    click(lesson, "Next question")
    entry(lesson, "answer").value = "HALF"
    choose(panel := opened(), step="Scytale")
    assert panel.question_box.question == lesson.question_box.question
    assert entry(panel, "answer").value == "HALF"
    choose(panel, level="hard")
    assert panel.question_box.question == drill("Scytale", 3, "hard").question
    assert opened("drills").question_box.question == panel.question_box.question
    assert entry(views.drills("Scytale", "easy"), "answer").value == "HALF"


def test_a_drill_is_chosen_by_its_number_and_a_bad_number_changes_nothing():
    choose(panel := opened("drills"), number="77")
    choose(panel, number="soon")
    assert panel.question_box.question == drill("Caesar", 77, "easy").question
    assert "no question's number" in text(panel.result)
    choose(panel, number=str(2**64))
    click(panel, "Next question")
    assert panel.steps.number == "1"


def test_just_the_ciphers_has_no_word_of_the_game():
    def said():
        shown = [panel.rail.parts, panel.rail.links, panel.steps.levels, text(panel)]
        shown += [group["title"] for group in panel.steps.groups]
        shown += [step["title"] for step in listed(panel).values()]
        return str(shown + [getattr(part, "description", "") for part in in_sight(panel)])

    for step in ("Key B", "Caesar", "Affine (textbook)"):
        answered(step, START - 9 * DAY, right=False, slip=f"The slip on {step}.")
    choose(opened("drills"), step="Nixie")
    panel = practise(Clock(), "flashcards", "ciphers")
    assert step_asked(panel) == "Affine"
    answer(panel)
    click(panel, "Next question")
    seen = said()
    for part in ("drills", "progress", "options"):
        go_to(panel, part)
        seen += said()
    click(panel, "Reset")
    seen += said()
    assert len(listed(panel)) == len(IN_THE_TEXTBOOK)
    for step in listed(panel):
        choose(panel, step=step)
        for label in ("Hint", "Next step", "Show the working"):
            click(panel, label)
        seen += said() + " ".join(panel.question_box.question.pitfalls())
    game = r"(?i)\b(module|bomb|mission|edgework|game|manual|flashcard|nixie|Key B|puzzle|sheet)"
    assert re.findall(f"{game}.{{0,40}}", seen) == []


def test_a_lessons_exercise_counts_for_its_step():
    for panel in (
        views.ask_to_undo("?", ciphers.Caesar(3), "CHEUD"),
        views.ask_to_undo("?", ciphers.Atbash(ciphers.ALPHABET[::-1]), "NRIILI"),
        views.ask_to_undo("?", "Scytale", "ABC" * 6, on=(course.BOMB, course.READING)),
        views.ask_for("?", "key_b", course.BOMB, course.READING),
        views.ask("?", 2),
    ):
        submit(panel, panel.question_box.question.written_answer)
    tried = {each.step for each in standings(learners_record(), START) if each.tries}
    assert tried == {"Caesar (textbook)", "Atbash", "Scytale", "Key B"}


def test_flashcards_deal_every_letter_and_bring_back_only_those_that_were_missed():
    clock, seen = Clock(), []
    panel = Flashcards(clock)
    for n in range(26):
        seen.append(letter := panel.asking.question.answer)
        if n == 3:
            submit(panel, "B" if letter == "A" else "A")
            assert "Not yet" in text(panel.result)
        if n == 7:
            click(panel, "Show the letter")
        submit(panel, f" {letter.lower()}")
    assert "".join(sorted(seen)) == ciphers.ALPHABET
    assert "Nothing is due" in text(panel)
    clock.now += DAY
    due = [card.step[-1] for card in due_at(clock.now, deck(learners_record(), clock.now))]
    assert due == [seen[3], seen[7]]
    assert Flashcards(clock).asking.question.answer == seen[3]


def test_a_record_is_downloaded_reset_only_when_confirmed_and_uploaded_again():
    answered()
    panel = opened("options")
    click(panel, "Download")
    packed = base64.b64decode(re.search(r'gzip;base64,([^"]*)"', markup(panel))[1])
    for label in ("Reset", "No", "Yes"):
        click(panel, label)
    assert stands().mastery == "learning"
    click(panel := opened("options"), "Reset")
    double_click(panel, "Yes")
    assert tried() == [] and "To undo this" in text(panel)
    upload(panel, "Upload", packed)
    assert tiles(panel)["Caesar"] == "learning, 1 of 3"


def test_each_reset_can_be_undone_on_a_later_visit_and_keeps_what_was_done_since():
    def can_undo(panel):
        return "Undo the last reset" in [getattr(w, "description", "") for w in in_sight(panel)]

    assert not can_undo(opened("options"))
    for step in ("Caesar", "Atbash"):
        answered(step=step)
        click(panel := opened("options"), "Reset")
        click(panel, "Yes")
    answered(step="Affine")
    for back in ({"Affine", "Atbash"}, {"Affine", "Atbash", "Caesar"}):
        panel = opened("options")
        assert can_undo(panel)
        double_click(panel, "Undo the last reset")
        assert set(tried()) == back and "All of what the reset put away" in text(panel)
    assert not can_undo(panel)


def test_a_download_is_withdrawn_when_a_flashcard_puts_it_out_of_date():
    answered()
    panel, cards = opened("options"), views.pigpen_flashcards()
    click(panel, "Download")
    assert "Save it as a file" in text(panel)
    submit(cards, "A")
    assert "Save it as a file" not in text(panel)


def test_a_record_too_big_for_the_button_comes_in_by_its_path(tmp_path):
    answered(record=Record(tmp_path / "big.jsonl"))
    panel = opened("options")
    upload(panel, "Upload", b"", size=10 * 2**20)
    assert "Give its path" in text(panel)
    submit(panel, f'"{tmp_path / "big.jsonl"}"', "record_path")
    assert tiles(panel)["Caesar"] == "learning, 1 of 3"


@pytest.mark.parametrize(
    "damage",
    [
        {"at": "yesterday"},
        {"at": "2026-01-05"},
        {"at": "9999-12-31T23:59:59-12:00"},
        {"at": "9999-12-31T23:59:59+00:00"},
        {"at": "0001-01-01T00:00:00+00:00"},
        {"seconds": float("nan")},
        {"seconds": 10**400},
        {"help": [[], {}]},
        {"slip": "<b>x</b>", "right": False},
    ],
)
def test_a_damaged_record_still_opens(damage):
    answered(at=START - 9 * DAY)
    line = json.loads(gzip.decompress(learners_record().packed())) | {"key": "other"} | damage
    panel = practise(Clock(), "options")
    upload(panel, "Upload", json.dumps(line).encode())
    assert "<b>x</b>" not in markup(go_to(panel, "review")) + markup(go_to(panel, "progress"))
    assert tried() == ["Caesar"]


def test_a_flashcard_is_shown_after_an_unreadable_reply_and_dealt_afresh_after_a_reset():
    panel = Flashcards(Clock())
    submit(panel, "?")
    click(panel, "Show the letter")
    assert f"This card is {panel.asking.question.answer}" in text(panel)
    submit(panel, panel.asking.question.answer)
    assert "25 new" in text(panel)
    learners_record().reset()
    assert "26 new" in text(panel)


def test_the_progress_takes_in_what_another_tab_has_answered():
    panel = opened("progress")
    answered(record=Record(learners_record().path))
    assert tiles(panel)["Caesar"] == "learning, 1 of 3"


def test_a_pupil_is_first_offered_the_first_cipher_of_their_path():
    panel = practise(Clock(), "review", "ciphers")
    click(panel, "Next: practise Caesar")
    assert step_asked(panel) == "Caesar"
