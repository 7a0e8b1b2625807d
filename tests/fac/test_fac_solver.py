from dataclasses import replace

import pytest

from cases import FAC, load, run
from ktane_lab import Bomb, InputError, fac

BOMB = Bomb("AB3DE4", 3, 2)  # A red gear omits digit 3.
EXAMPLE = fac.Stage("482650", ["Orange", "Green", "Cyan"], "Red", 4, [4, 9])


@pytest.mark.parametrize("method", ["typical", "meet-in-the-middle", "parity first"])
def test_all_400_game_cases(method):
    assert len(FAC) == 400
    for case in FAC:
        stages = [fac.Stage(**stage) for stage in case["stages"]]
        solutions = fac.solve(
            Bomb(**case["bomb"]), stages, rule_seed=case["rule_seed"], method=method
        )
        assert [s.to_dict() for s in solutions] == case["expected"], case["id"]
        assert [s.working.press for s in solutions] == [e["press"] for e in case["expected"]]


def test_the_tables_of_each_rule_seed():
    for seed in load("fac-rule-seeds.json"):
        tables = fac.tables(seed["rule_seed"])
        assert {colour: list(row) for colour, row in tables.cylinders.items()} == seed["cylinders"]
        assert tables.gear == seed["gear"]


def test_the_game_and_the_manual_omit_different_digits_from_ten_up():
    assert [fac.omitted_position(n) for n in range(10, 21)] == [4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2]
    assert [fac.omitted_position(n, "manual") for n in range(10, 21)] == [
        6,
        1,
        2,
        3,
        4,
        5,
        6,
        1,
        2,
        3,
        6,
    ]
    game, manual = (fac.solve(*run(FAC[19]), rules=rules)[5] for rules in ("game", "manual"))
    assert game.to_dict() == {"five_digits": "23809", "figure": "F", "press": "Right"}
    assert (manual.five_digits, manual.status, manual.press) == ("82809", "misread", None)
    assert "manual" in str(game)


def test_a_misreading_leaves_only_the_stages_that_depend_on_it_undecided():
    bomb, stages = run(FAC[0])  # C F E D F E E F B C
    stages[4] = replace(stages[4], gear_digit=(stages[4].gear_digit + 1) % 10)
    solutions = fac.solve(bomb, stages)
    assert [s.status for s in solutions[3:8]] == [
        "solved",
        "misread",
        "undecided",
        "undecided",
        "solved",
    ]
    assert [s.press for s in solutions[3:8]] == ["Left", None, None, None, "Right"]
    assert solutions[5].figure == "E"
    assert fac.solve(bomb, [None, stages[2]])[1].status == "undecided"


def test_figures_with_different_presses_are_ambiguous():
    # With modifiers 5, 5, 5 every figure of odd groups (A, B, C) turns 00000 into 555.
    [solution] = fac.solve(BOMB, [fac.Stage("000000", "Green Yellow Blue", "Red", 5, "55")])
    assert (solution.status, solution.press) == ("ambiguous", None)
    assert "A and B and C" in solution.problem


def test_a_solve_can_start_part_way():
    for case in FAC[:60]:
        bomb, stages = run(case)
        later = fac.solve(bomb, stages[1:], last_press=case["expected"][0]["press"], first_stage=2)
        assert [s.to_dict() for s in later] == case["expected"][1:]


def test_a_hidden_gear_digit_tries_all_six_omissions():
    # Seed 2: Red reads a hidden digit; Orange, Green, Cyan are 1, 6, 9. F turns 48650 into 439.
    [solution] = fac.solve(BOMB, [replace(EXAMPLE, nixies="43", gear_digit=9)], rule_seed=2)
    assert solution.to_dict() == {"five_digits": "48650", "figure": "F", "press": "Right"}
    assert "six omissions" in solution.notes[0]


@pytest.mark.parametrize(
    ("seed", "colour", "options", "field"),
    [
        (3, "Blue", {}, "solved"),
        (5, "White", {}, "module_count"),
        (7, "White", {"last_press": "L"}, "first_stage"),
    ],
)
def test_a_count_that_a_seed_needs_is_asked_for(seed, colour, options, field):
    with pytest.raises(InputError, match=f"{field}: missing"):
        fac.solve(BOMB, [replace(EXAMPLE, gear_color=colour)], seed, **options)


def test_stages_as_typed():
    assert (
        fac.Stage(" 482 650", "ogc", "r", "4", "4, 9")
        == fac.Stage(482650, "orange/GREEN/cy", "RED", 4, 49)
        == EXAMPLE
    )
    assert replace(EXAMPLE, display=1395).display == "001395"


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("display", "48265"),
        ("cylinders", "O G"),
        ("cylinders", "O G Pink"),
        ("gear_color", "Black"),
        ("gear_digit", 10),
        ("nixies", [4, 19]),
    ],
)
def test_bad_stages(field, value):
    with pytest.raises(InputError, match=f"^{field}: "):
        replace(EXAMPLE, **{field: value})


def test_too_many_stages():
    with pytest.raises(InputError, match=r"stages: .*limit"):
        fac.solve(BOMB, [EXAMPLE] * 1000)


def test_when_stages_appear():
    for case in FAC:
        modules = len(case["bomb"]["modules"]) - case["bomb"]["ignored"]
        assert [s["solved"] for s in case["stages"]] in [
            fac.schedule(modules, turns) for turns in range(4)
        ]


def test_repair_finds_a_misread_cylinder_and_leaves_a_good_stage_alone():
    assert fac.repair(BOMB, EXAMPLE) == []
    candidates = fac.repair(BOMB, replace(EXAMPLE, cylinders="Orange Green Blue"))
    assert candidates[0].stage == EXAMPLE
    assert candidates[0].sentence == "the right cylinder may be Cyan, not Blue"
