"""A "?" among Pigpen letters is kept, filled in only when that is certain, or else asked for."""

import random
from contextlib import suppress
from dataclasses import replace
from string import ascii_uppercase

import pytest

from calls import Call, unheard
from cases import FAULTS, UCR, WORKED_BOMB, WORKED_READING, puzzle, using
from ktane_lab import InputError, SavedBomb, practice, ucr, views
from ktane_lab.ucr.asking import question_about
from sheets import answers_of
from workbench import do, go_to, lines, said, state, write

TEXT = WORKED_READING.ciphertext


def with_unheard(case, *places, **changes):
    text = unheard(case["module"]["ciphertext"], *places)
    return Call(case).knowing_all(ciphertext=text, **changes)


def letters_that_fit(case, place):
    """Found by solving each whole text, with all of page 4 read."""
    heard = unheard(case["module"]["ciphertext"], place)
    solved = {
        c: ucr.solve(*puzzle(case, ciphertext=heard.replace("?", c))) for c in ascii_uppercase
    }
    return [c for c, solution in solved.items() if len(set(solution.instructions or ())) == 6]


def test_it_survives_a_reading_and_a_saved_file():
    given = {
        "ciphertext": unheard(TEXT, 1, 18),
        "pigpen12": "AB??????????",
        "substitutions": (None, "??K???????????????", None, "?" * 18, None),
        "pigpen_first_two": "?B",
    }
    reading = ucr.Reading(**given)
    assert reading.to_dict() == given
    assert list(SavedBomb.from_json(SavedBomb(WORKED_BOMB, [reading]).to_json()).readings) == [
        reading
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "ec? hog olf abc",
        "E C ? H O G O L F A B C",
        "ＥＣ？ＨＯＧＯＬＦＡＢＣ",
        "EC?HO GOLF ABC",
        "echo charlie ? hotel oscar golf oscar lima foxtrot alfa bravo charlie",
        ["EC?", "HO", "GOLF", "ABC"],
    ],
)
def test_it_is_read_however_the_letters_are_grouped_or_said(typed):
    assert ucr.Reading(pigpen12=typed).pigpen12 == "EC?HOGOLFABC"


@pytest.mark.parametrize("typed", [{"ciphertext": TEXT + "?"}, {"word": "WARM?H"}])
def test_it_is_refused_where_it_stands_for_no_glyph(typed):
    with pytest.raises(InputError):
        ucr.Reading(**typed)


def test_a_filled_glyph_is_in_the_steps_and_the_notes_but_not_in_the_reading():
    reading = replace(WORKED_READING, ciphertext=unheard(TEXT, 4))
    solution = ucr.solve(WORKED_BOMB, reading)
    assert solution.instructions == ("PCR", "INV", "NXP", "SUB", "OPP", "FIN")
    assert (solution.reading, solution.steps[0].text) == (reading, TEXT)
    assert "Glyph 4 of the top screen was not read. It was taken to be H" in solution.notes[-1]
    assert TEXT in str(solution)
    assert ucr.repair(WORKED_BOMB, reading) == []


def test_a_glyph_is_filled_in_just_where_one_letter_fits():
    chance, outcomes = random.Random(1), set()
    for case in UCR[:150] + FAULTS:
        place = chance.randint(1, 18)
        known, fitting = with_unheard(case, place).known(), letters_that_fit(case, place)
        outcomes.add(len(fitting) == 1)
        if len(fitting) == 1:
            assert ucr.solve(*known).to_dict()["presses"] == case["expected"]["presses"]
            assert ucr.questions(*known) == []
        else:
            with pytest.raises(InputError, match=f"glyph {place}; it could be {fitting[0]} or"):
                ucr.solve(*known)
            assert [(q.field, q.places) for q in ucr.questions(*known)] == [
                ("ciphertext", (place,))
            ]
    assert outcomes == {True, False}


def test_with_page_4_unread_a_call_still_ends_with_the_true_glyph():
    chance, filled = random.Random(1), 0
    cases = [*using("Playfair A")[:60], *using("Four Square")[:60], *FAULTS]
    for case in cases:
        call = with_unheard(case, chance.randint(1, 18))
        del call.module["substitutions"]
        assert ucr.solve(*call.finish().known()).steps[0].text == case["module"]["ciphertext"]
        filled += "?" in call.module["ciphertext"]
    assert filled > len(cases) / 2


@pytest.mark.parametrize(("at", "place", "rival"), [(40, 18, "V"), (188, 10, "K"), (239, 11, "Z")])
def test_a_letter_that_page_4_could_make_right_stops_another_being_taken(at, place, rival):
    """The true letter leads to a 10th letter, and its one rival solves with no page 4 at all."""
    heard = unheard(UCR[at]["module"]["ciphertext"], place)
    assert ucr.solve(
        *puzzle(UCR[at], ciphertext=heard.replace("?", rival), substitutions=None)
    ).presses
    with pytest.raises(InputError, match="page 4 does not settle it") as stopped:
        ucr.solve(*puzzle(UCR[at], ciphertext=heard, substitutions=None))
    assert (stopped.value.field, stopped.value.places) == ("ciphertext", (place,))


def test_where_no_letter_fits_the_glyph_is_asked_for():
    reading = replace(WORKED_READING, ciphertext="?" + "A" * 17)
    for function in (ucr.solve, ucr.repair):
        with pytest.raises(InputError, match="glyph 1; no letter there gives") as stopped:
            function(WORKED_BOMB, reading)
        assert question_about(stopped.value).say == "Read me glyph 1 of the top screen."


def test_a_repair_asks_for_page_4_by_place_where_the_misreading_hid_a_10th_letter():
    case = next(
        case
        for case in UCR
        if case["expected"]["steps"][0]["cipher"] == "Playfair B"
        and case["module"]["ciphertext"].count(case["expected"]["alphabet"][9]) == 1
    )
    text, (*_, tenth, eleventh) = case["module"]["ciphertext"], case["expected"]["alphabet"][:11]
    call = Call(case).knowing_all(ciphertext=text.replace(tenth, eleventh))
    del call.module["substitutions"]
    assert call.questions() == []
    with pytest.raises(InputError, match="string 5 of page 4 is needed at glyph") as stopped:
        ucr.repair(*call.known())
    call.answer(question_about(stopped.value))
    assert call.page_4_glyphs() == [(5, text.index(tenth) + 1)]
    repairs = ucr.repair(*call.known())
    assert text in [repair.reading.ciphertext for repair in repairs]
    assert all("?" not in repair.sentence for repair in repairs)


def test_a_layer_does_not_close_the_gap_but_still_drops_punctuation():
    layer = ucr.layer("ROT13", WORKED_BOMB, WORKED_READING)
    with pytest.raises(InputError, match="glyph 4"):
        layer.decrypt(unheard(TEXT, 4))
    assert layer.decrypt("Who goes there?") == layer.decrypt("WHOGOESTHERE")


def test_drawings_keep_its_place():
    assert views.glyphs("W?Y").text == "Pigpen glyphs: points left; not read; points up"
    assert views.glyphs("Who?").text == views.glyphs("WHO").text
    assert views.ucr_face(ucr.Reading(unheard(TEXT, 2, 3))).svg.count(">?</text>") == 2


def partly_read(case, chance):
    """The case as a call leaves it, and then with more glyphs unread in each field."""
    module = case["module"]
    as_asked = Call(case).finish().module

    def gaps(text, count):
        return unheard(text, *chance.sample(range(1, len(text) + 1), count))

    for changes in (
        {},
        {"ciphertext": gaps(module["ciphertext"], 1)},
        {"ciphertext": gaps(module["ciphertext"], 2)},
        {"pigpen12": gaps(module["pigpen12"], 6), "pigpen_first_two": "??"},
        {"substitutions": [gaps(string, 9) for string in module["substitutions"]]},
    ):
        yield puzzle(case, **as_asked | changes)


SOME = [using(cipher)[at] for cipher in ("Playfair A", "Four Square", "Alberti") for at in (0, 1)]


@pytest.mark.parametrize("case", SOME, ids=lambda case: str(case["id"]))
def test_all_that_takes_a_reading_gives_a_result_or_names_the_places(case):
    steps = case["expected"]["steps"]
    uses = [
        lambda bomb, reading: views.show(ucr.solve(bomb, reading)),
        lambda bomb, reading: [views.show(step) for step in ucr.solve(bomb, reading).steps],
        lambda bomb, reading: [ucr.layer(step["cipher"], bomb, reading) for step in steps],
        lambda bomb, reading: ucr.repair(bomb, replace(reading, digits="21", word="WRONGS")),
        lambda bomb, reading: practice.diagnose(bomb, reading, "PCRPCGPCBSUBMOTFIN"),
        lambda bomb, reading: practice.diagnose(bomb, reading, {"ciphertext": "A" * 18}),
        lambda bomb, reading: practice.diagnose(bomb, reading, {"alphabet": ascii_uppercase}),
        practice.UcrGame,
        lambda bomb, reading: [views.ucr_face(reading, 4, second) for second in range(6)],
        lambda bomb, reading: (views.show(reading), views.screen_pages(reading)),
    ]
    for known in partly_read(case, random.Random(case["id"])):
        for use in uses:
            try:
                use(*known)
            except InputError as error:
                assert error.places
                assert "glyph" in error.cause


def test_the_finder_takes_the_filled_glyph_as_the_true_one():
    reading = replace(WORKED_READING, ciphertext=unheard(TEXT, 4))
    assert practice.diagnose(WORKED_BOMB, reading, {"ciphertext": TEXT}).step is None
    found = practice.diagnose(WORKED_BOMB, reading, {"ciphertext": TEXT.replace("H", "G", 1)})
    assert "dot on Pigpen glyph 4" in found.slips[0]


@pytest.mark.parametrize("case", SOME, ids=lambda case: str(case["id"]))
def test_the_guided_solve_goes_to_the_end_or_names_the_places(case):
    for bomb, reading in partly_read(case, random.Random(case["id"])):
        panel, content = views.guided_solve(), SavedBomb(bomb, [reading]).to_json().encode()
        do(panel, "file", len(content), file=content)
        solution = None
        with suppress(InputError):
            solution = ucr.solve(bomb, reading)
        if solution is None:
            assert "missing glyph" in said(panel).lower()
            continue
        for name, answer in answers_of(case).items():
            if name.startswith("cipher "):
                go_to(panel, name)
                write(panel, name, "A" * 18)
                do(panel, "hint", line=name)
                assert said(panel)
            write(panel, name, None if lines(panel)[name].pressed else answer)
        assert state(panel)["step"] == "ending"
