"""The ladder: what each mission's puzzles use is compared with what its lessons teach."""

from pathlib import PurePath

import pytest

from ktane_lab import fac, ucr
from ktane_lab.catalogue.lessons import LESSONS
from ktane_lab.ciphers import ALPHABET
from ktane_lab.coach.missions import MISSIONS, done_missions, mission_puzzle, next_mission
from ktane_lab.my_work.record import Answer, learners_record

SEEDS = range(1, 101)
UCR_MISSIONS = [mission for mission in MISSIONS if mission.module == "ucr"]
FAC_MISSIONS = [mission for mission in MISSIONS if mission.module == "fac"]
SIMPLE = {"PCR", "PCG", "PCB", "SCC", "SCM", "SCY", "FIN"}
# From the manual: the lessons that explain each cipher's key.
KEY_LESSONS = {
    "Caesar": "values",
    "Affine": "values",
    "Playfair A": "keys",
    "Playfair B": "keys",
    "Playfair C": "keys",
    "Four Square": "keys",
}
# These read page 3 or page 4's strings.
READ_THE_SCREEN = {
    "Playfair A", "Playfair B", "Playfair C", "Four Square", "Columnar", "Redefence",
    "Monoalphabetic", "Anagram Shuffler", "Autokey", "Alberti",
}  # fmt: skip


def by_id(mission):
    return mission.id


def read_by(mission):
    """The names of the lessons of this mission and of the earlier ones for its module."""
    so_far = [m for m in MISSIONS[: MISSIONS.index(mission) + 1] if m.module == mission.module]
    return {PurePath(LESSONS[topic].path).stem[3:] for m in so_far for topic in m.lessons}


def ciphers_of(puzzle):
    return ucr.ciphers_in(puzzle.reading.cipher_code, puzzle.reading.arabic_pages)


def lessons_needed(puzzle, given):
    needed = set()
    for name in ciphers_of(puzzle):
        # A mission teaches on the spot a Caesar that comes to a short step to the left.
        if name != "Caesar" or not 1 <= ucr.value_a(puzzle.bomb).value % 26 <= 5:
            needed.add("playfair" if "Playfair" in name else name.lower().replace(" ", "-"))
        if name in KEY_LESSONS and "keys" not in given:
            needed.add(KEY_LESSONS[name])
        if name in READ_THE_SCREEN:
            needed |= {"extra-screen", "pigpen"}
    if "ciphers" not in given or puzzle.numerals != ("Arabic", "Arabic"):
        needed.add("extra-screen")
    if "pigpen" not in given:
        needed.add("pigpen")
    if "alphabet" not in given or ucr.modified_alphabet(puzzle.bomb).value != ALPHABET:
        needed.add("alphabet")
    if not set(puzzle.instructions) <= SIMPLE:
        needed.add("instructions")
    return needed


@pytest.mark.parametrize("mission", UCR_MISSIONS, ids=by_id)
def test_its_puzzles_are_fresh_and_solve_and_use_only_what_has_been_taught(mission):
    puzzles = [mission_puzzle(mission, seed) for seed in SEEDS]
    for puzzle in puzzles:
        assert lessons_needed(puzzle, mission.given) <= read_by(mission)
        solution = ucr.solve(puzzle.bomb, puzzle.reading)
        assert solution.instructions == puzzle.instructions
        assert len(solution.presses) == 6
    assert len({puzzle.reading.ciphertext for puzzle in puzzles}) > 0.9 * len(SEEDS)


@pytest.mark.parametrize("mission", FAC_MISSIONS, ids=by_id)
def test_its_stages_solve_under_the_tables_that_the_lessons_print(mission):
    assert {"stages-and-the-gear", "figures"} <= read_by(mission)
    for puzzle in (mission_puzzle(mission, seed) for seed in SEEDS[:30]):
        assert puzzle.bomb.rule_seed == 1
        assert tuple(s.figure for s in fac.solve(puzzle.bomb, puzzle.stages)) == puzzle.figures


def test_the_first_mission_is_one_caesar_and_every_other_that_teaches_names_one_to_three_lessons():
    first, *others = MISSIONS
    assert first.lessons == ()
    assert {tuple(ciphers_of(mission_puzzle(first, seed))) for seed in SEEDS} == {("Caesar",)}
    assert {len(mission.lessons) for mission in others if not mission.by_ear} <= {1, 2, 3}
    assert len({mission.id for mission in MISSIONS}) == len(MISSIONS)


def test_the_ladder_reaches_all_sixteen_ciphers_then_five_at_once_and_a_long_timed_run():
    *below, top, _ = UCR_MISSIONS
    met = {
        name for m in below for seed in SEEDS[:20] for name in ciphers_of(mission_puzzle(m, seed))
    }
    assert len(met) == 16
    assert {len(set(ciphers_of(mission_puzzle(top, seed)))) for seed in SEEDS} == {5}
    assert not top.given
    assert len(mission_puzzle(FAC_MISSIONS[-2], 1).stages) >= 10
    assert FAC_MISSIONS[-2].time_limit


def end(step, right=True):
    learners_record().add(Answer("mission", f"mission:{step}:1", step, "", "", right, 60))


def test_the_next_mission_is_the_lowest_left_for_the_module_last_disarmed():
    record = learners_record()
    end("first", right=False)
    end("no such mission")
    assert (done_missions(record), next_mission(record).id) == ([], "first")
    end("first")
    assert next_mission(record).id == "pigpen"
    end("one-stage")
    assert next_mission(record).id == "three-stages"
    for mission in FAC_MISSIONS:
        end(mission.id)
    assert next_mission(record).id == "pigpen"
    for mission in UCR_MISSIONS:
        end(mission.id)
    assert next_mission(record) is None
