import hashlib
from collections import Counter

import pytest

from ktane_lab import InputError, ciphers, fac, practice, ucr
from ktane_lab.ucr.puzzles import KEYED, LETTER_MAPS, TRANSPOSITIONS


def test_ucr_puzzles_are_of_the_games_kind_and_solve_to_what_was_hidden():
    seen = Counter()
    for seed in range(200):
        puzzle = practice.ucr_puzzle(seed)
        solution = ucr.solve(puzzle.bomb, puzzle.reading)
        names = {step.layer.name for step in solution.steps}
        assert solution.instructions == puzzle.instructions
        assert solution.presses
        assert [len(names & set(kind)) for kind in (LETTER_MAPS, KEYED, TRANSPOSITIONS)] == [
            2,
            1,
            2,
        ]
        assert solution.alphabet.value[9] not in "".join(puzzle.reading.substitutions)
        seen.update([*names, *puzzle.instructions])
    assert set(seen) == {*ucr.CIPHER_TABLE, *ucr.INSTRUCTIONS}


@pytest.mark.parametrize("name", ucr.CIPHER_TABLE)
def test_one_cipher_on_the_plain_alphabet(name):
    puzzle = practice.ucr_puzzle(1, [name], plain_alphabet=True)
    solution = ucr.solve(puzzle.bomb, puzzle.reading)
    assert [step.layer.name for step in solution.steps] == [name]
    assert solution.alphabet.value == ciphers.ALPHABET
    assert solution.plaintext == "".join(puzzle.instructions) != puzzle.reading.ciphertext


@pytest.mark.parametrize("rule_seed", [1, 2, 7, 16])
def test_fac_puzzles_solve_to_what_was_hidden(rule_seed):
    for seed in range(25):
        puzzle = practice.fac_puzzle(seed, rule_seed=rule_seed)
        assert tuple(s.figure for s in fac.solve(puzzle.bomb, puzzle.stages)) == puzzle.figures


def test_chosen_figures_and_count():
    puzzle = practice.fac_puzzle(3, "b, e", 30)
    assert Counter(s.figure for s in fac.solve(puzzle.bomb, puzzle.stages)).keys() == {"B", "E"}
    assert len(puzzle.stages) == 30


def test_a_seed_keeps_its_puzzle():
    """Not a check of rightness: people share puzzles by number, so these must never drift."""
    made = [(p.bomb.serial, p.reading.ciphertext) for p in map(practice.ucr_puzzle, range(20))]
    made += [
        (p.bomb.serial, [s.display + s.target for s in p.stages])
        for p in map(practice.fac_puzzle, range(20))
    ]
    assert hashlib.sha256(repr(made).encode()).hexdigest()[:16] == "0aa8d58a1433c79b"


@pytest.mark.parametrize(
    "options",
    [{"ciphers": "Enigma"}, {"count": 6}, {"ciphers": "Caesar", "count": 2}, {"seed": "x"}],
)
def test_bad_choices(options):
    with pytest.raises(InputError):
        practice.ucr_puzzle(**{"seed": 1} | options)


@pytest.mark.parametrize("step", practice.DRILLS)
def test_a_drill_accepts_its_answer_as_typed_and_no_other(step):
    for difficulty in ("easy", "medium", "hard"):
        questions = [practice.drill(step, seed, difficulty).question for seed in range(6)]
        answer = questions[0].written_answer
        assert questions[0].check(f" {answer.lower()} ")
        wrong = next(q.written_answer for q in questions if q.written_answer != answer)
        assert not questions[0].check(wrong)


@pytest.mark.parametrize("typed", ["Caesar Four Square", "caesar and 4 square", "Caesar; foursq"])
def test_a_puzzles_ciphers_need_no_comma_between_them(typed):
    assert practice.ucr_puzzle(1, typed) == practice.ucr_puzzle(1, ["Caesar", "Four Square"])
