"""`ucr.questions` asks for all that a puzzle uses, and for nothing else."""

import random
import re
from dataclasses import fields, replace
from functools import cache

import pytest

from calls import EDGEWORK, NAMED, THIS_MODULE, Call, unheard
from cases import FAULTS, UCR, WORKED_BOMB, WORKED_READING, puzzle, using
from ktane_lab import Bomb, InputError, practice, ucr
from ktane_lab.errors import MissingInput
from ktane_lab.ucr.asking import SAY, question_about
from ktane_lab.ucr.pigpen import SHAPE_NAMES, spoken
from ktane_lab.ucr.screen import seconds_showing
from panels import saved

CASES = UCR + FAULTS
SQUARES = ("Playfair A", "Playfair B", "Playfair C", "Four Square")
# From the manual: the ciphers and the instructions that use each thing.
USED_BY = {
    "module_id": {"Playfair A", "Four Square", "MOT", "PRN", "CHK"},
    "module_count": {"Caesar", "Playfair C", "Four Square", "FIN", "ISH"},
    "digits": {"Columnar", "Redefence"},
    "word": {"Monoalphabetic"},
    "pigpen_on_top": {"Anagram Shuffler"},
    "digits_left_of_word": {"Anagram Shuffler"},
    "base24": {"Playfair A", "Four Square"},
    "pigpen12": {"Four Square", "Alberti"},
    "word_search": {"Autokey"},
    "weekday": {"Playfair B", "Four Square"},
    "month": {"Playfair B", "Four Square"},
    "strike_counter": {"STR", "IKE"},
}


@cache
def calls():
    return [Call(case, only_named=True).finish() for case in CASES]


def asked(bomb, reading):
    return [question.field for question in ucr.questions(bomb, reading)]


def counted(case, **changes):
    return Call(case).knowing_all(**changes).known()


def done_in(case):
    """The ciphers, and the instructions that are really carried out."""
    codes, performed = case["expected"]["instructions"], []
    for at, code in enumerate(codes):
        is_skipped = performed[-1:] == ["SKP"] and at < 5
        performed.append(
            None if is_skipped else codes[at - 1 if at else 1] if code == "AGN" else code
        )
    return {*performed, *(step["cipher"] for step in case["expected"]["steps"])}


def test_answering_one_question_at_a_time_gives_the_games_presses():
    assert [c.case["id"] for c in calls() if c.presses() != c.case["expected"]["presses"]] == []


@pytest.mark.parametrize("only_named", [False, True])
def test_so_does_answering_all_at_once_or_in_any_order(only_named):
    chance = random.Random(1)
    for at, case in enumerate(CASES):
        is_shuffled = at % 5 == only_named
        call = Call(case, only_named).finish(lambda qs: [chance.choice(qs)] if is_shuffled else qs)  # noqa: B023
        assert call.presses() == case["expected"]["presses"], case["id"]


def test_nothing_is_asked_twice():
    for call in calls():
        each = [(q.field, q.position, place) for q in call.asked for place in q.places or [0]]
        assert len(set(each)) == len(each)


def test_nothing_is_asked_of_a_puzzle_that_is_wholly_known():
    for case in CASES:
        assert ucr.questions(*counted(case)) == []
        assert ucr.questions(*puzzle(case)) == []


def test_a_thing_is_asked_just_if_a_cipher_or_an_instruction_uses_it():
    for call in calls():
        done, heard = done_in(call.case), {question.field for question in call.asked}
        if THIS_MODULE in call.bomb.get("modules", ()) and done & USED_BY["module_count"]:
            heard.add("module_count")  # It came with the list.
        assert heard & set(USED_BY) == {f for f, users in USED_BY.items() if users & done}


def test_the_presses_cannot_do_without_the_buttons_whenever_they_are_asked():
    with_buttons = [call.known() for call in calls() if "buttons" in call.module]
    assert 0 < len(with_buttons) < len(CASES)
    for bomb, reading in with_buttons:
        try:
            assert ucr.solve(bomb, replace(reading, buttons=None)).missing == "buttons"
        except MissingInput as error:
            assert error.field == "buttons"


def test_page_4_is_asked_only_where_a_square_meets_a_10th_letter_with_another_partner():
    pairs_of_two = 0
    for call in calls()[: len(UCR)]:
        expected, due = call.case["expected"], []
        tenth, text = expected["alphabet"][9], call.case["module"]["ciphertext"]
        for position, step in zip(range(5, 0, -1), expected["steps"], strict=True):
            for at in range(0, 18, 2) if step["cipher"] in SQUARES else ():
                pair = text[at : at + 2]
                pairs_of_two += pair == tenth * 2
                if pair.count(tenth) == 1:
                    due.append((position, at + 1 + pair.index(tenth)))
            text = step["output"]
        assert call.page_4_glyphs() == due
    assert pairs_of_two


def test_the_first_questions_are_in_the_lessons_order():
    first = ["arabic_pages", "cipher_code", *EDGEWORK, "modules", "ciphertext", "solved"]
    assert asked(None, ucr.Reading()) == first


def test_all_that_the_ciphers_need_is_listed_at_once_in_the_lessons_order():
    # Four Square, Columnar, Anagram Shuffler, Monoalphabetic and Caesar.
    assert asked(None, ucr.Reading(arabic_pages=0, cipher_code="C79E3")) == [
        "module_id", *EDGEWORK, "module_count", "modules", "ciphertext", "buttons", "digits", "word",
        "pigpen_on_top", "digits_left_of_word", "base24", "pigpen12", "weekday", "month", "solved",
    ]  # fmt: skip


def test_all_that_the_instructions_need_is_listed_at_once():
    case = next(
        case
        for case in UCR
        if {"STR", "MOT", "FIN"} <= (done := done_in(case))
        and not done & {*SQUARES, "Caesar", "Alberti", "Monoalphabetic", "Anagram Shuffler"}
    )
    bomb, reading = puzzle(case, module_id=None, strike_counter=None, buttons=None)
    named = [name for name in bomb.modules if name in NAMED - {THIS_MODULE}]
    bomb = replace(bomb, modules=named, solved=None, strikes=None)
    due = ["module_id", "module_count", "buttons", "strike_counter", "solved"]
    assert asked(bomb, reading) == due


def test_page_4_is_listed_as_soon_as_the_squares_text_is_known():
    call = next(c for c in calls() if c.page_4_glyphs() and "Playfair A" in done_in(c.case))
    questions = ucr.questions(*counted(call.case, base24=None, substitutions=None))
    assert [question.field for question in questions] == ["base24", "substitutions"]
    assert questions[1] in call.asked


def test_page_4_is_not_asked_from_a_text_that_an_assumption_gave():
    for call in [call for call in calls() if call.page_4_glyphs()][:40]:
        bomb, reading = counted(call.case, substitutions=None)
        if call.case["expected"]["conditions_met"] != [1]:
            assert asked(replace(bomb, modules=None), reading) == ["modules"]


def test_page_4s_question_has_its_places_and_its_seconds():
    error = MissingInput("substitutions", "", entry=1, places=(7, 12))
    question = question_about(error)
    assert (question.field, question.position, question.places) == ("substitutions", 2, (7, 12))
    assert question.say == (
        "Page 4: read me glyphs 7 and 12, at 55, 49, 43, 37, 31, 25, 19, 13, 07 or 01 seconds."
    )
    assert seconds_showing(1) == (54, 48, 42, 36, 30, 24, 18, 12, 6, 0)
    assert seconds_showing(5) == (58, 52, 46, 40, 34, 28, 22, 16, 10, 4)


def test_the_error_of_a_solve_gives_the_same_question():
    for call in [call for call in calls() if call.page_4_glyphs()][:40]:
        with pytest.raises(InputError) as stopped:
            ucr.solve(*counted(call.case, substitutions=None))
        assert question_about(stopped.value) in call.asked


@pytest.mark.parametrize(
    ("cipher", "known", "places"),
    [
        ("Alberti", {}, (1, 2)),
        ("Alberti", {"pigpen12": "A???????????"}, (2,)),
        ("Alberti", {"pigpen12": "AB??????????"}, None),
        ("Alberti", {"pigpen_first_two": "AB"}, None),
        ("Alberti", {"pigpen_first_two": "?B"}, (1,)),
        ("Alberti", {"pigpen_first_two": "?B", "pigpen12": "A???????????"}, None),
        ("Four Square", {}, tuple(range(1, 13))),
        ("Four Square", {"pigpen12": "ABCD?FGHIJK?"}, (5, 12)),
        ("Four Square", {"pigpen_first_two": "AB"}, tuple(range(3, 13))),
        ("Four Square", {"square_d": "ABCDEFGHIKLMNOPQRSTUVWXYZ"}, None),
        ("Four Square", {"square_d": "ABCDEFGHIKLMNOPQRSTUVWXYZ", "pigpen12": "?" * 12}, None),
    ],
)
def test_page_3s_glyphs_are_asked_by_place(cipher, known, places):
    questions = ucr.questions(*counted(using(cipher)[0], **{"pigpen12": None} | known))
    assert [(q.field, q.places) for q in questions] == ([("pigpen12", places)] if places else [])


def test_a_logs_letters_stand_for_the_word():
    case = using("Monoalphabetic")[0]
    letters = "".join(dict.fromkeys(case["module"]["word"]))
    assert asked(*counted(case, word=None)) == ["word"]
    assert asked(*counted(case, word=None, word_letters=letters)) == []


def test_the_month_and_the_weekday_are_asked_apart():
    bomb, reading = counted(using("Playfair B")[0])
    assert asked(replace(bomb, month=None), reading) == ["month"]
    assert asked(replace(bomb, weekday=None), reading) == ["weekday"]


def test_the_needy_modules_come_with_the_total():
    case = next(
        case for case in UCR if "FIN" in done_in(case) and len(case["bomb"]["modules"]) < 25
    )
    modules = [*case["bomb"]["modules"], "Needy Knob", "Needy Vent Gas"]
    needy = case | {"bomb": case["bomb"] | {"modules": modules, "needy": 2}}
    for only_named in (False, True):
        assert Call(needy, only_named).finish().presses() == case["expected"]["presses"]
    assert "needy" in SAY["module_count"]


def test_no_modules_is_an_answer_and_a_lone_lit_bob_needs_none():
    assert asked(WORKED_BOMB, WORKED_READING) == ["modules"]
    assert asked(replace(WORKED_BOMB, modules=[]), WORKED_READING) == []
    assert "modules" not in asked(Bomb("AB3DE4", lit="BOB"), ucr.Reading())


def test_a_misread_puzzle_has_nothing_more_to_ask():
    bomb = replace(WORKED_BOMB, modules=[], solved=None)
    assert asked(bomb, replace(WORKED_READING, ciphertext="A" * 18)) == []
    x_is_6 = next(case for case in UCR if case["expected"]["value_x"] == 6)
    bomb, reading = counted(x_is_6, cipher_code="55555", arabic_pages=0)
    assert asked(bomb, reading) == []
    assert "X mod 13 is 6" in ucr.solve(bomb, reading).problem


def test_whatever_is_left_out_or_misread_the_questions_end_and_the_solve_lacks_nothing():
    chance = random.Random(2)
    for case in UCR[:150]:
        code = "".join(chance.choices("0123456789ABCDEF", k=5))
        call = Call(case | {"module": case["module"] | {"cipher_code": code}}, only_named=True)
        call.knowing_all()
        for known in (call.bomb, call.module):
            for field in chance.sample(sorted(known), 5):
                del known[field]
        assert ucr.solve(*call.finish().known()).missing is None


@pytest.mark.parametrize("rules", ["game", "manual"])
def test_a_short_practice_puzzle_is_asked_only_for_its_own_cipher(rules):
    made = practice.ucr_puzzle(1, ciphers=["Columnar"])
    code = {name: getattr(made.reading, name) for name in ("cipher_code", "arabic_pages")}
    questions = ucr.questions(replace(made.bomb, modules=None), ucr.Reading(**code), rules)
    assert [question.field for question in questions] == ["ciphertext", "digits"]


def test_unread_glyphs_of_the_top_screen_are_asked_by_place():
    text = UCR[0]["module"]["ciphertext"]
    [question] = ucr.questions(*counted(UCR[0], ciphertext=unheard(text, 2, 7, 8, 9)))
    assert (question.places, question.position) == ((2, 7, 8, 9), None)
    assert question.say == "Read me glyphs 2 and 7 to 9 of the top screen."
    [question] = ucr.questions(*counted(UCR[0], ciphertext=None))
    assert (question.places, question.say) == (tuple(range(1, 19)), SAY["ciphertext"])


def test_one_unread_glyph_waits_for_the_keys_that_may_fill_it_in():
    bomb = replace(WORKED_BOMB, modules=[])
    reading = replace(WORKED_READING, ciphertext=unheard(WORKED_READING.ciphertext, 4))
    assert asked(bomb, replace(reading, digits=None)) == ["digits"]
    assert asked(bomb, reading) == []


def test_every_sentence_is_for_a_real_field_and_every_one_is_asked_somewhere():
    assert set(SAY) <= {field.name for field in (*fields(Bomb), *fields(ucr.Reading))}
    assert set(SAY) == {question.field for call in calls() for question in call.asked}


def test_glyphs_are_said_as_the_lesson_says_them():
    assert spoken("WBY") == "points left; corner bottom right, dot; points up"
    assert spoken("HEN") == "open left, dot; corner bottom left; corner top right, dot"


def test_the_rules_are_checked_even_before_there_is_a_bomb():
    with pytest.raises(InputError, match=r"^rules: "):
        ucr.questions(None, ucr.Reading(), "mine")


def lesson_rows(heading):
    """The rows of the table that the lesson's cell with this comment saved."""
    [cell] = [c for c in saved("ucr/23-being-quick.ipynb").cells if c.source.startswith(heading)]
    html = cell.outputs[0].data["text/html"]
    rows = [re.findall("<td.*?</td>", row, re.S) for row in re.findall("<tr.*?</tr>", html, re.S)]
    return [[re.sub("<[^>]+>", "", cell).strip() for cell in row] for row in rows if row]


def test_the_lesson_has_the_same_names_and_seconds():
    names = [row[-3:] for row in lesson_rows("# Names for the thirteen shapes")]
    assert [name for name, _, _ in names] == list(SHAPE_NAMES.values())
    assert all(spoken(plain + dotted) == f"{name}; {name}, dot" for name, plain, dotted in names)
    seconds = [tuple(map(int, row[-1].split(","))) for row in lesson_rows("# When each string")]
    assert seconds == [seconds_showing(position) for position in range(1, 6)]
