import json
import os
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cases import DATA, FAC, UCR, puzzle, run
from ktane_lab import InputError, SavedBomb, fac, ucr

VERSION_1 = (DATA / "saved-v1.json").read_text()


def test_version_1_opens_whole():
    saved = SavedBomb.load(DATA / "saved-v1.json")
    assert ucr.solve(saved.bomb, saved.readings[0]).to_dict() == UCR[0]["expected"]
    assert fac.solve(saved.bomb, saved.stages)[0].figure == "F"
    assert json.loads(saved.to_json()) == json.loads(VERSION_1)


@given(
    st.sampled_from(UCR),
    st.sampled_from(FAC),
    st.dictionaries(st.text(), st.dictionaries(st.text(), st.text(), max_size=2), max_size=2),
)
def test_what_is_written_reads_back_equal(ucr_case, fac_case, unfinished):
    bomb, stages = run(fac_case)
    saved = SavedBomb(bomb, [puzzle(ucr_case)[1]], [None, *stages], "r", 2, unfinished)
    again = SavedBomb.from_json(saved.to_json())
    assert again == saved
    assert again.bomb.rule_seed == fac_case["rule_seed"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_notepad(encoding):
    assert SavedBomb.from_json(
        VERSION_1.replace("\n", "\r\n").encode(encoding)
    ) == SavedBomb.from_json(VERSION_1)


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path, old = tmp_path / "bomb.json", SavedBomb.from_json(VERSION_1)
    old.save(path)

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(InputError, match="No space left"):
        SavedBomb(None).save(path)
    assert SavedBomb.load(path) == old
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (VERSION_1[:200], "damaged"),
        (b"\xff\xfe\xfd", "damaged"),
        ("[" * 100_000, "damaged"),
        ('{"cells": []}', "not a bomb saved by"),
        (VERSION_1.replace('"version": 1', '"version": 2'), "newer"),
        (VERSION_1.replace('"batteries"', '"batterys"'), "batterys"),
        (VERSION_1.replace('"needy": 0', '"needy": 0, "needy": 1'), "twice"),
        (VERSION_1.replace("912664", "91266"), "display"),
        (" " * 3_000_000, "limit"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_a_damaged_or_newer_file_gets_a_clear_message(content, said):
    with pytest.raises(InputError, match=said):
        SavedBomb.from_json(content)


def places(node):
    for key, child in (
        node.items()
        if isinstance(node, dict)
        else enumerate(node)
        if isinstance(node, list)
        else ()
    ):
        yield node, key
        yield from places(child)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=6) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=6,
)


@given(JSON)
def test_any_value_in_any_place_gives_a_bomb_or_an_input_error(value):
    record = json.loads(VERSION_1)
    for parent, key in list(places(record)):
        right, parent[key] = parent[key], value
        with suppress(InputError):
            saved = SavedBomb.from_json(json.dumps(record))
            assert SavedBomb.from_json(saved.to_json()) == saved
        parent[key] = right


def test_a_path_in_place_of_the_text_is_sent_to_load():
    with pytest.raises(InputError, match=r"SavedBomb\.load"):
        SavedBomb.from_json(DATA / "saved-v1.json")
