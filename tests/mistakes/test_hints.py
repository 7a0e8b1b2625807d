"""A hint is short, blames only what the learner did, and does not claim to be sure."""

import pytest

from cases import FAULTS, UCR, WORKED_BOMB, WORKED_READING, puzzle
from ktane_lab import Bomb, ciphers, course, fac, practice, ucr, views
from ktane_lab.exercises.questions import undo_question
from ktane_lab.fac.slips import AFTER_A_STRIKE, STAGE_SLIPS
from ktane_lab.mistakes.attempts import ucr_attempts
from ktane_lab.ucr.module_keys import ModuleKeys

STAGE = fac.Stage("482650", "O G C", "Red", 4, "49")
SLIPS = {topic: [slip.sentence for slip in rows.values()] for topic, rows in STAGE_SLIPS.items()}
NEVER_ASKED = [*SLIPS["meet"], *SLIPS["parity"], AFTER_A_STRIKE]


def check_form(message):
    assert len(message) <= 400, message
    assert message.count(" if you ") <= 2
    assert message.count("would get if") == min(message.count(" if you "), 1)


def blamed(message, slips):
    return [slip for slip in slips if slip[1:-1] in message]


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("step", "replies"), [("Figure", "ABCDEF"), ("Nixie", ["Left", "Right"])])
def test_a_drill_blames_only_the_steps_that_it_left_to_do(step, replies, difficulty):
    modifiers = [slip for slip in SLIPS["figures"] if "cylinder" in slip]
    given = [] if difficulty == "hard" else [*SLIPS["gear"], *modifiers]
    for seed in range(12):
        question = practice.drill(step, seed, difficulty).question
        for reply in set(replies) - {question.answer}:
            message = question.check(reply).message
            check_form(message)
            assert blamed(message, [*given, *NEVER_ASKED]) == []
            assert "would get if" in message or f"figure {reply}'s" in message


def test_a_wrong_figure_is_told_which_group_misses():
    # In the manual's first example, D gives 023 and the target is 494.
    question = views.ask_for("?", "figure", Bomb("AB3DE4", 3, 2), STAGE).question
    assert "figure D's left group again (one digit)" in question.check("D").message


def test_an_exercise_does_not_blame_what_its_prompt_states_or_a_later_lesson():
    stage = fac.Stage("332823", "G G W", "Orange", 5, (8, 6))
    question = views.ask_for("?", "figure", course.BOMB, stage).question
    for reply in "BCDEF":
        assert blamed(question.check(reply).message, [*SLIPS["gear"], *NEVER_ASKED]) == []


def test_a_cipher_with_its_key_given_does_not_speak_of_the_module():
    question = undo_question("?", ciphers.Monoalphabetic("ZEBRA"), "ZEB")
    message = question.check(
        ciphers.Monoalphabetic("ZEBRA", keyword_last=True).decrypt("ZEB")
    ).message
    assert "if you put the keyword at the wrong end" in message
    assert "button" not in message


def test_right_sums_rule_out_the_slips_that_would_have_spoilt_them():
    work = {"five_digits": "98033", "results": "C 258, F 377", "press": "Right"}
    found = practice.diagnose(course.BOMB, course.STAGES[0], work)
    for words in ("cylinder", "digital root", "once for the group", "mirrored", "parity", "struck"):
        assert words not in found.slip
    assert "other table's pair" in found.hint
    assert found.place is None
    check_form(str(found))
    assert views.show(found).html.count(" if you ") == 2


def test_right_work_after_the_wrong_item_rules_slips_out_too():
    bomb = Bomb("AB3DE4", 3, 2)
    assert "digit on the gear" in practice.diagnose(bomb, STAGE, {"omitted": 4}).slip
    assert not practice.diagnose(bomb, STAGE, {"omitted": 4, "five_digits": "48650"}).slips


@pytest.mark.parametrize(("omitted", "named"), [(4, "from the right"), (2, "digit itself")])
def test_the_position_left_out(omitted, named):
    found = practice.diagnose(Bomb("AB3DE4", 3, 2), STAGE, {"omitted": omitted})
    assert "position of the digit left out" in str(found)
    assert named in found.hint
    check_form(str(found))


@pytest.mark.parametrize("work", [{"steps": ["XGSCHFPNTCHCMFDHQC"]}, "XGSCHFPNTCHCMFDHQC"])
def test_a_line_that_fits_later_is_said_to(work):
    found = practice.diagnose(WORKED_BOMB, WORKED_READING, work)
    assert found.step in ("steps[0]", "plaintext")
    assert "right as the text after cipher 3" in str(found)


@pytest.mark.parametrize("case", [*UCR[:16:3], UCR[2], FAULTS[0]], ids=lambda case: str(case["id"]))
def test_every_cause_fits_in_a_hint(case):
    module = puzzle(case)
    for attempt in ucr_attempts(ModuleKeys(*module), ucr.solve(*module)):
        lesson = "ucr/15-anagram-shuffler.ipynb"
        message = str(
            practice.Diagnosis(
                "the text after cipher 1",
                lesson=lesson,
                causes=(attempt.cause or attempt.sentence,) * 2,
            )
        )
        assert "This is what you would get if you " in message
        check_form(message)
