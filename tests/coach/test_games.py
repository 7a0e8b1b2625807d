from copy import copy

from cases import FAC, UCR, WORKED_BOMB, WORKED_READING, puzzle, run
from ktane_lab import practice
from ktane_lab.ucr.ring import BUTTONS


def test_the_games_presses_are_accepted_and_any_other_strikes():
    """All 1000 cases are played; `benchmarks` also tries every wrong press on all of them."""
    for case in UCR:
        game = practice.UcrGame(*puzzle(case))
        for press in case["expected"]["presses"]:
            button, seconds, page = press["button"], press["seconds"] or range(60), press["page"]
            if case["id"] <= 40:
                assert [b for b in BUTTONS if copy(game).press(b, seconds[0], page or 1)] == [
                    button
                ]
                assert [
                    s for s in range(60) if copy(game).press(button, 600 + s, page or 1)
                ] == list(seconds)
                assert [p for p in (1, 2, 3, 4) if copy(game).press(button, seconds[0], p)] == (
                    [page] if page else [1, 2, 3, 4]
                )
            assert game.press(button, seconds[-1], page or 2)
        assert game.solved


def test_a_strike_explains_itself_and_resets():
    game = practice.UcrGame(WORKED_BOMB, WORKED_READING)  # PCR INV NXP: Red, Outer, Yellow
    assert game.press("red")
    assert game.press("Outer Center")
    assert "Invert is on, so Blue becomes Yellow" in game.press("Blue").message
    assert (game.done, game.strikes) == (0, 1)
    assert "carried on" in game.press("Yellow").message
    assert game.press("Red")


def test_a_strike_moves_str_one_step_further():
    case = next(c for c in UCR if c["expected"]["instructions"][0] == "STR")
    ring, before = (
        list(case["module"]["buttons"].values()),
        case["expected"]["presses"][0]["button"],
    )
    game = practice.UcrGame(*puzzle(case))
    assert not game.press("Inner")
    assert game.press(ring[ring.index(before) - 1])


def test_a_run_of_forget_any_color():
    game = practice.FacGame(*run(FAC[0]))
    assert "fits figure C" in game.press("Left").message
    assert (game.strikes, game.owed, game.stage) == (1, 1, None)
    for _ in FAC[0]["stages"]:
        game.next_stage()
    game.turn_key()
    assert not game.solved
    assert all(game.press(stage["press"]) for stage in FAC[0]["expected"])
    game.turn_key()
    assert game.solved
