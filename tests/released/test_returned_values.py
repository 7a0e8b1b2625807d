"""What a public function gives has the parts that it had, and unpacks, compares and pickles so."""

import pickle
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from importlib import import_module

import pytest

import releases
from cases import FAC, UCR
from made_up_logs import as_bytes, fac_round, ucr_round
from releases import BOTH, FIRST, SECOND

# These unpack, index and have a length as tuples do, but need not be tuples.
LIKE_TUPLES = {"KeyC", "Tally", "Change"}
NO_PART_OF_THEM = {"count", "index", "moving"}
# The rest of these is how the kit itself draws and judges them.
ONLY = {
    "Question": ["prompt", "answer", "written_answer", "hint", "check"],
    "Drill": ["step", "given", "glyphs", "question"],
}
TEXT = "We are discovered. Flee at once!"

CIPHERS = {
    "Caesar": [3],
    "ROT13": [],
    "Atbash": [],
    "Affine": [5, 8],
    "Monoalphabetic": ["ZEBRAS"],
    "Columnar": ["ZEBRAS"],
    "Myszkowski": ["TOMATO"],
    "Redefence": ["CAB"],
    "Scytale": [4],
    "AnagramShuffler": ["MASTER", "STREAM"],
    "Playfair": ["MONARCHY"],
    "FourSquare": ["EXAMPLE", "KEYWORD"],
    "Autokey": ["QUEENLY"],
    "Alberti": ["LEMON"],
}
CALLS = [
    "BOMB, READING, STAGES",
    "Bomb.parse('3 in 2, lit FRK, [Parallel, Serial], serial ab3ke4')",
    "InputError('serial', 'short')",
    "SavedBomb.from_json(SavedBomb(BOMB, [READING], STAGES).to_json())",
    "read_log(log)",
    *(f"ciphers.{name}(*{key})" for name, key in CIPHERS.items()),
    *(f"ciphers.{name}(*{key}).explain(TEXT)" for name, key in CIPHERS.items()),
    "fac.solve(BOMB, [*STAGES, None])",
    "fac.solve(BOMB, STAGES)[0].to_dict()",
    "fac.repair(BOMB, replace(STAGES[0], gear_digit=(STAGES[0].gear_digit + 1) % 10))",
    "fac.FIGURES, fac.tables(2)",
    *(
        f"fac.{method}('48650', (3, 5, 7), 494, None)"
        for method in ("typical", "meet_in_the_middle", "parity_first")
    ),
    "ucr.solve(BOMB, READING)",
    "ucr.solve(BOMB, READING).to_dict()",
    "ucr.repair(BOMB, replace(READING, ciphertext='A' + READING.ciphertext[1:]))",
    "ucr.modified_alphabet(BOMB)",
    "ucr.key_a(BOMB, READING)",
    *(f"ucr.{step}(BOMB)" for step in ("key_b", "key_c", "value_x", "value_a")),
    "ucr.layer('Affine', BOMB, READING).step(READING.ciphertext)",
    "ucr.presses_for('PCR INV NXP SUB OPP FIN'.split(), BOMB, READING)",
    "ucr.ciphers_in('=573A1=', 1), ucr.CIPHER_TABLE, list(ucr.INSTRUCTIONS)",
    "practice.ucr_puzzle(1), practice.fac_puzzle(1)",
    "practice.drill('Key B', 1), practice.drill('Key B', 1).question.check('ABC')",
    "practice.UcrGame(BOMB, READING), practice.FacGame(BOMB, STAGES)",
    "practice.diagnose(BOMB, READING, {'value_x': 1})",
]
SINCE_THE_SECOND = [
    "ciphers.RailFence(3), ciphers.RailFence(3).explain(TEXT)",
    "ciphers.Vigenere('LEMON'), ciphers.Vigenere('LEMON').explain(TEXT)",
    "ucr.INSTRUCTIONS",
    "breaking.crack('Wkh glh lv fdvw', 'caesar')[0], breaking.KINDS",
    "breaking.counts(TEXT), breaking.letter_shares(), breaking.repeats(TEXT * 2, 3)",
    "breaking.index_of_coincidence(TEXT), breaking.coincidence_by_period(TEXT, 3)",
    "breaking.surprise(TEXT)",
    "ciphers.Playfair('MONARCHY').squares()",
    "[frame.to_dict() for frame in views.show(ucr.key_c(BOMB)).frames]",
]


def evaluated(call, package, log):
    """Run a line of a program that has imported the public names from this package."""
    names = {"TEXT": TEXT, "log": log, "replace": replace}
    for module in (import_module(package), import_module(f"{package}.course")):
        names |= {name: getattr(module, name) for name in module.__all__}
    for name in re.findall(r"\b(breaking|views)\.", call):
        names[name] = import_module(f"{package}.{name}")
    return eval(call, names)


def public_parts(value):
    kind = type(value).__name__
    parts = {part for part in dir(value) if not part.startswith("_")}
    if kind in ONLY:
        return parts & set(ONLY[kind])
    return parts - NO_PART_OF_THEM if kind in LIKE_TUPLES else parts


def may_differ(then, commit):
    """Wording may improve. The second release reworded even labels, and filled in empty notes."""
    if isinstance(then, str):
        return not then.isupper() if commit == FIRST else bool(re.search("[a-z] [a-z]", then))
    return commit == FIRST and (then is None or then == ())


def assert_alike(then, now, path, commit, seen):
    if may_differ(then, commit):
        assert then is None or isinstance(now, type(then)), path
        return
    if then is None or isinstance(then, str | int | float | set | frozenset):
        assert now == then, path
        return
    if id(then) in seen:
        return
    seen[id(then)] = then  # Holding it keeps its id from being used again.
    if isinstance(then, Mapping):
        for key in then:
            assert_alike(then[key], now[key], f"{path}[{key!r}]", commit, seen)
    elif isinstance(then, tuple | list):
        assert len(now) == len([*now]) == len(then), path
        assert [*now[1:]] == [*now][1:], path
        for at, unpacked in enumerate(now):
            assert now[at] == now[at - len(then)] == unpacked, path
            assert_alike(then[at], unpacked, f"{path}[{at}]", commit, seen)
        if isinstance(then, tuple) and type(then).__name__ not in LIKE_TUPLES:
            assert now == tuple(now), path
    if type(then).__module__.startswith("ktane_lab"):
        for part in sorted(public_parts(then)):
            assert part in dir(now), f"{path}.{part}"
            with suppress(ValueError):  # A part that needs what was not given raises InputError.
                was = getattr(then, part)
                if not callable(was):
                    assert_alike(was, getattr(now, part), f"{path}.{part}", commit, seen)


def abilities(value, twin):
    """Say which of the things that a program does with any value can be done with this one."""
    able = {"compares": value == twin}
    with suppress(TypeError):
        able["hashes"] = hash(value) == hash(twin)
    with suppress(pickle.PicklingError, AttributeError, TypeError):
        copy = pickle.loads(pickle.dumps(value))
        able |= {"pickles": True, "comes back equal": copy == value}
    return {ability for ability in able if able[ability]}


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    path = tmp_path_factory.mktemp("game") / "Player.log"
    path.write_bytes(as_bytes([*ucr_round(UCR[0]), *fac_round(FAC[0])]))
    return path


def case(commit, call):
    is_a_search = re.search(r"repair|diagnose|breaking", call)
    return pytest.param(commit, call, marks=[pytest.mark.slow] if is_a_search else [])


@pytest.mark.parametrize(
    "commit, call",
    [case(commit, call) for commit in BOTH for call in CALLS]
    + [case(SECOND, call) for call in SINCE_THE_SECOND],
)
def test_a_value_is_used_as_it_was(commit, call, log):
    packages = [releases.package(commit).__name__, "ktane_lab"]
    then, now, then_again, now_again = (evaluated(call, name, log) for name in packages * 2)
    assert_alike(then, now, call, commit, {})
    could = abilities(then, then_again)
    assert could <= abilities(now, now_again)
    if "pickles" in could:
        assert_alike(then, pickle.loads(pickle.dumps(now)), f"pickled {call}", commit, {})
