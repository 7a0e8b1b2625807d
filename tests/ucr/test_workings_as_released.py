"""A solve's working is the release's, and its parts are still used as that release's tuples were."""

import copy
import pickle
import random
import re
from contextlib import suppress
from dataclasses import FrozenInstanceError, is_dataclass, replace

import pytest

import ktane_lab
import releases
from cases import UCR
from ktane_lab import ucr
from ktane_lab.course import BOMB, READING, STAGES

# How to get each, and what it has beyond the values that it unpacks to.
PARTS = {
    "KeyC": (lambda solution: solution.key_c, ["bomb", "seen"]),
    "Tally": (lambda solution: solution.value_x, ["bomb", "seen"]),
    "Change": (lambda solution: solution.alphabet.changes[0], ["moved"]),
}


def released_solution():
    course = releases.module(releases.SECOND, "course")
    return releases.module(releases.SECOND, "ucr").solve(course.BOMB, course.READING)


@pytest.mark.parametrize("kind", PARTS)
def test_a_part_is_used_as_its_tuple_was(kind):
    part, _ = PARTS[kind]
    then, now = part(released_solution()), part(ucr.solve(BOMB, READING))
    assert (repr(now), str(now), hash(now)) == (repr(then), str(then), hash(then))
    assert (now._fields, now._asdict()) == (then._fields, then._asdict())
    assert now == tuple(then) == now != list(then)
    assert ((0,) + now, now + (0,), now + now) == ((0,) + then, then + (0,), then + then)  # noqa: RUF005
    assert () < now <= now < (*then, 0)
    assert now != now._replace(**{now._fields[0]: ()})
    assert then[-1] in now and now.index(then[-1]) == len(then) - 1
    with pytest.raises(FrozenInstanceError):
        setattr(now, now._fields[0], ())


@pytest.mark.parametrize("kind", PARTS)
def test_a_copy_of_a_part_is_whole(kind):
    part, extras = PARTS[kind]
    then, now = part(released_solution()), part(ucr.solve(BOMB, READING))
    # Protocol 2 spells out each module's name on a line, so the release's can be put right.
    saved_then = pickle.dumps(then, 2).replace(f"_{releases.SECOND}".encode(), b"")
    copies = now._replace(), copy.deepcopy(now), *map(pickle.loads, (pickle.dumps(now), saved_then))
    for copied in copies:
        assert type(copied) is type(now) and copied == then
        for extra in extras:
            assert repr(getattr(copied, extra)) == repr(getattr(then, extra))


def tuples_in(value):
    if hasattr(value, "_replace"):
        yield value
    if isinstance(value, tuple | list):
        for part in value:
            yield from tuples_in(part)
    elif is_dataclass(value):
        yield from tuples_in(list(vars(value).values()))


def test_replace_keeps_every_attribute_of_all_that_a_solve_gives():
    solved = [ucr.solve(BOMB, READING), ktane_lab.fac.solve(BOMB, STAGES)]
    found = list(tuples_in(solved))
    assert {"KeyA", "KeyB", "KeyC", "Tally", "Change", "Fit"} <= {type(v).__name__ for v in found}
    for value in found:
        for name in dir(value):
            if not name.startswith("_") and not callable(held := getattr(value, name)):
                assert getattr(value._replace(), name) == held


def so_far(package, case, blanks, misread, rules):
    bomb, reading = package.Bomb(**case["bomb"]), package.ucr.Reading(**case["module"])
    reading = replace(reading, **misread)
    for blank in blanks:
        with suppress(ValueError):
            if hasattr(reading, blank):
                reading = replace(reading, **{blank: None})
            else:
                bomb = replace(bomb, **{blank: None})
    solution = package.ucr.solver.solve_so_far(bomb, reading, rules)
    return repr(solution), repr(solution.error), solution.differences


def test_a_solve_stops_where_it_did_and_says_the_same():
    chance, released = random.Random(1), releases.package(releases.SECOND)
    items = [*UCR[0]["module"], "month", "solved", "strikes", "modules"]
    for case in UCR[:300]:
        misread = chance.choice([{}, {}, {}, {"ciphertext": "A" * 18}])
        given = case, chance.sample(items, chance.randint(0, 2)), misread
        rules = chance.choice(["game", "manual"])
        today, then = so_far(ktane_lab, *given, rules), so_far(released, *given, rules)
        if "page 4" in then[1] and "page 4" not in today[1]:
            # The release asked for a string even if each 10th letter was paired with another.
            given = case, [item for item in given[1] if item != "substitutions"], misread
            then = so_far(released, *given, rules)
            today, then = ((re.findall("plaintext=.*", s[0]), *s[1:]) for s in (today, then))
        assert today == then, case["id"]
