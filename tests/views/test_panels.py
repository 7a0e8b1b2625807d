from dataclasses import replace

import ipywidgets as ipw
import pytest

from cases import DATA, FAC, UCR, puzzle, run
from ktane_lab import SavedBomb, ciphers, views
from made_up_logs import as_bytes, fac_lines, fac_round, ucr_lines, ucr_round
from panels import click, download, entry, inside, markup, named, text, upload


@pytest.fixture
def solver():
    return views.ucr_solver(*puzzle(UCR[0]))


@pytest.fixture
def stages():
    return views.fac_solver(*run(FAC[0]))


def typed(panel):
    return [box.value for box in inside(panel, (ipw.Text, ipw.Textarea))]


def test_tables_are_pandas_and_users_text_stays_text():
    view = views.show(ciphers.Playfair("PLAYFAIREXAMPLE"))
    assert "".join(view.frames[0].to_numpy().flat) == "PLAYFIREXMBCDGHKNOQSTUVWZ"
    html = views.table({"<i>": ["<b>"]}, "<u>").html
    assert [escaped in html for escaped in ("&lt;i&gt;", "&lt;b&gt;", "&lt;u&gt;")] == [True] * 3


def test_a_cipher_panel_says_what_it_drops_and_runs_both_ways():
    panel = views.cipher_lab(ciphers.Caesar, "Café 42!", direction="encrypt", shift=3)
    for said in ("Ciphertext: FDIH", "Accents are taken off", "left out: 4 2"):
        assert said in text(panel)
    click(panel, "Feed the result back")
    assert "Plaintext: CAFE" in text(panel)


def test_the_playground_stacks_ciphers_and_undoes_them_in_reverse():
    panel = views.playground("abcdef", "Caesar", "Scytale")
    assert "Ciphertext: DGEHFI" in text(panel)
    click(panel, "Feed the result back")
    assert "Plaintext: ABCDEF" in text(panel)


def test_a_wrong_box_gets_a_message_and_the_others_keep_their_values(solver):
    before = typed(solver)
    entry(solver, "ciphertext").value = "KFWIOBGKIPIDXYEQZ"
    assert "17 letters" in text(named(solver, "box-ciphertext")[0])
    assert "Outer Center" not in text(solver)
    assert sum(a != b for a, b in zip(before, typed(solver), strict=True)) == 1


def test_a_needed_reading_is_asked_for_beside_its_box(solver):
    entry(solver, "digits").value = ""
    assert "needed for Columnar" in text(named(solver, "box-digits")[0])


def test_the_line_and_the_single_fields_follow_each_other(solver):
    entry(solver, "edgework").value = "3 in 2, lit bob, sn ab3de4"
    assert (entry(solver, "batteries").value, entry(solver, "lit").value) == ("3", "BOB")
    entry(solver, "unlit").value = "car"
    assert entry(solver, "edgework").value == "3B 2H // *BOB CAR // AB3DE4"


def test_a_repair_is_offered_and_applied_only_on_request(solver):
    entry(solver, "ciphertext").value = "KEWIOBGKIPIDXYEQZO"
    assert "Glyph 2 is probably F" in text(solver)
    assert "Outer Center" not in text(solver)
    click(solver, "Use this")
    assert "Outer Center when the timer ends in 2" in text(solver)
    click(solver, "Undo")
    assert entry(solver, "ciphertext").value == "KEWIOBGKIPIDXYEQZO"


def test_a_half_typed_stage_leaves_the_later_ones_undecided(stages):
    entry(stages, "display", 4).value = "7412"
    assert "Right, Right, Left, Left, ?, ?, ?, Right, Left, Right" in text(stages)
    assert len(named(stages, "box-display")) == 11


@pytest.mark.parametrize("which", ["solver", "stages"])
def test_a_saved_file_passes_through_either_solver_whole(which, request):
    panel, content = request.getfixturevalue(which), (DATA / "saved-v1.json").read_bytes()
    upload(panel, "saved", content)
    assert SavedBomb.from_json(download(panel)) == SavedBomb.from_json(content)


@pytest.mark.parametrize(
    ("which", "box"),
    [("solver", "word"), ("solver", "edgework"), ("stages", "nixies"), ("stages", "serial")],
)
def test_half_typed_text_survives_download_and_upload(which, box, request):
    panel = request.getfixturevalue(which)
    entry(panel, box).value = "x"
    before, content = typed(panel), download(panel)
    click(panel, "Clear")
    upload(panel, "saved", content)
    assert typed(panel) == before


def test_a_damaged_file_leaves_the_form_as_it_was(solver):
    before = typed(solver)
    upload(solver, "saved", download(solver)[:-40])
    assert "damaged" in text(solver)
    assert typed(solver) == before


def test_a_log_fills_the_solver_and_hides_the_answer_until_asked(solver):
    upload(solver, "log", as_bytes(ucr_round(UCR[1]) + ucr_round(UCR[2]), "\r\n"))
    assert entry(solver, "ciphertext").value == UCR[1]["module"]["ciphertext"]
    assert "✓ same" in text(solver)
    assert "differs" not in text(solver)
    assert "SCN" not in markup(solver)
    entry(solver, "reveal").value = True
    assert "Cyan when the timer ends in 3" in text(solver)
    entry(solver, "module").index = 1
    assert entry(solver, "serial").value == UCR[2]["bomb"]["serial"]


def test_a_log_too_big_for_the_button_is_read_by_its_path(solver, tmp_path):
    upload(solver, "log", b"", size=25 * 2**20)
    assert "Give its path" in text(solver)
    (tmp_path / "Player.log").write_bytes(as_bytes(ucr_round(UCR[1])))
    entry(solver, "log").value = str(tmp_path / "Player.log")
    click(solver, "Read")
    assert entry(solver, "serial").value == UCR[1]["bomb"]["serial"]


def test_a_log_marks_the_users_own_stages(stages):
    entry(stages, "display", 1).value = "424479"
    upload(stages, "log", as_bytes(fac_round(FAC[0])))
    assert (text(stages).count("✓ same"), text(stages).count("✗ differs")) == (9, 1)
    assert "Right" not in text(stages.result)


def test_the_mistake_finders():
    bomb, reading = puzzle(UCR[0])
    finder = views.ucr_mistake_finder(bomb, reading, key_b="PART")
    assert "Sat in May" in text(finder)
    assert "FAIL" not in text(finder)
    entry(finder, "reveal").value = True
    assert "It should be FAIL" in text(finder)
    entry(finder, "key_b").value = ""
    entry(finder, "presses").value = "inner page 4, outer on 3"
    assert "press 2" in text(finder)

    bomb, stages = run(FAC[0])
    finder = views.fac_mistake_finder(replace(bomb, ignored=None), stages[0], five_digits="20139")
    assert "from the right" in text(finder)
    upload(finder, "log", as_bytes(fac_round(FAC[0])))
    assert "✗ differs" in text(finder)


def test_what_an_earlier_line_gave_goes_with_it(stages):
    line = entry(stages, "edgework").value
    entry(stages, "edgework").value = f"RuleSeed:77 // {line}"
    entry(stages, "edgework").value = line
    assert entry(stages, "rule_seed").value == ""


def test_a_line_with_a_typo_is_not_written_over(solver):
    entry(solver, "edgework").value = "3B 2H [Paralel] AB3DE4"
    entry(solver, "batteries").value = "5"
    assert entry(solver, "edgework").value == "3B 2H [Paralel] AB3DE4"
    assert "PARALEL" in text(solver)


def test_undo_can_itself_be_undone(stages):
    click(stages, "Clear")
    entry(stages, "display").value = "1234"
    click(stages, "Undo")
    assert entry(stages, "display").value == "201395"
    click(stages, "Undo")
    assert entry(stages, "display").value == "1234"


def test_a_log_without_edgework_keeps_the_users_bomb_but_not_the_sample(stages, solver):
    entry(stages, "strikes").value = entry(stages, "solved", 1).value = "1"
    upload(stages, "log", as_bytes(fac_lines(FAC[0], 1)))
    assert text(stages).count("✓ same") == 10
    upload(solver, "log", as_bytes(ucr_lines(UCR[1], 1)))
    assert entry(solver, "serial").value == ""


def test_another_bombs_log_does_not_inherit_a_files_stages(solver):
    upload(solver, "saved", (DATA / "saved-v1.json").read_bytes())
    upload(solver, "log", as_bytes(ucr_round(UCR[1])))
    assert SavedBomb.from_json(download(solver)).stages == ()


def test_a_mistyped_strike_counter_gives_no_press_that_needs_it():
    solver = views.ucr_solver(*puzzle(UCR[77]))
    entry(solver, "strike_counter").value = "ll"
    assert "strike_counter: missing" in text(solver.result)
