import gzip
import json
import subprocess
import sys

import pytest

from cases import DATA
from disk_and_clock import clock_off_by, room_for, write_line
from ktane_lab import InputError
from ktane_lab.my_work.record import Answer, Merged, Record, learners_record


def answer(reply="ZEBRA", key="q1", **more):
    return Answer("drill", key, "Caesar", "Undo CHEUD", reply, reply == "ZEBRA", 4.5, **more)


def replies(record):
    return [each.reply for each in record.answers()]


def test_version_1_opens_whole():
    record = Record(DATA / "record-v1.jsonl")
    [wrong, right] = record.answers()
    assert wrong[:7] == (
        "drill",
        "drill:Caesar:easy:1",
        "Caesar",
        "Undo CHEUD.",
        "FKHXG",
        False,
        12.5,
    )
    assert (wrong.slip, right.help) == ("You went the wrong way.", ["hint"])


def test_version_2_opens_whole():
    answers = Record(DATA / "record-v2.jsonl").answers()
    told = [(each.reply, each.right, each.seconds, each.slip, each.help) for each in answers]
    assert told == [
        ("FKHXG", False, 12.5, "caesar-wrong-way", []),
        ("ZEBRA", True, 30, "", ["hint"]),
    ]


def test_adding_to_a_record_of_version_1_leaves_its_lines_as_they_are(tmp_path):
    (tmp_path / "old").write_bytes(old := (DATA / "record-v1.jsonl").read_bytes())
    record = Record(tmp_path / "old")
    record.add(answer("A"))
    assert replies(record) == ["FKHXG", "ZEBRA", "A"]
    assert record.path.read_bytes().startswith(old)


def test_a_question_finds_only_its_own_answers():
    record = learners_record()
    for each in (answer("A"), answer('"key":"q1"\n', "q10"), answer("ZEBRA")):
        record.add(each)
    assert [each.reply for each in record.answers_to("q1")] == ["A", "ZEBRA"]


def test_a_torn_last_line_costs_only_that_line():
    record = learners_record()
    record.add(answer("A"))
    record.add(answer("B"))
    record.path.write_bytes(record.path.read_bytes()[:-9] + b"\xff")
    record.add(answer("C"))
    assert replies(record) == [each.reply for each in record.answers_to("q1")] == ["A", "C"]


def test_two_kernels_at_once_lose_nothing():
    script = (
        "import sys; from ktane_lab.my_work.record import *\n"
        "for n in range(500): learners_record().add(Answer('drill', 'q', '', 'x' * 900, f'{sys.argv[1]}{n}', True, 1))"
    )
    kernels = [subprocess.Popen([sys.executable, "-c", script, name]) for name in "ab"]
    assert [kernel.wait() for kernel in kernels] == [0, 0]
    assert len(set(replies(learners_record()))) == 1000


def test_a_folder_that_cannot_be_written_gives_one_notice_and_still_remembers(my_work):
    my_work.write_text("a file in the way")
    record = learners_record()
    record.add(answer("A"))
    assert "not being saved" in record.take_notice()
    record.add(answer("B"))
    assert (record.take_notice(), replies(record)) == ("", ["A", "B"])


@pytest.mark.parametrize(
    "as_uploaded",
    [
        bytes,
        gzip.decompress,
        lambda packed: b"\xef\xbb\xbf" + gzip.decompress(packed).strip().replace(b"\n", b"\r\n"),
    ],
)
def test_an_upload_adds_what_is_new_in_order_of_time_and_only_once(tmp_path, as_uploaded):
    binder, home = Record(tmp_path / "a"), Record(tmp_path / "b")
    binder.add(answer("A"))
    binder.add_change("sheet", {"changes": {"line": "old"}})
    home.add_change("sheet", {"changes": {"line": "new"}})
    home.add(answer("B"))
    assert [home.merge(as_uploaded(binder.packed())).saved for _ in range(2)] == [2, 0]
    assert replies(home) == ["A", "B"]
    assert [line["changes"]["line"] for line in home.changes_to("sheet")] == ["old", "new"]


def test_an_upload_counts_the_lines_that_it_skips():
    old = (DATA / "record-v1.jsonl").read_bytes()
    odd = b'{"version":1,"kind":"dri\n\n{"version":1,"at":""}\n{"version":3}\n'
    assert learners_record().merge(old + odd) == Merged(saved=4, unsaved=0, damaged=2, too_new=1)


@pytest.mark.parametrize("spare", [0, 1, 40, -1])
def test_a_disk_that_fills_in_mid_line_is_told_of_and_the_line_is_written_later(spare):
    record = learners_record()
    record.add(answer("A"))
    size = record.path.stat().st_size  # Every line here is as long as the first.
    with room_for(size + spare % size):
        record.add(answer("B"))
        notice = record.take_notice()
        record.add(answer("C"))
        meanwhile = replies(record), replies(Record(record.path))
    assert "not being saved" in notice
    assert meanwhile == (["A", "B", "C"], ["A"])
    assert "saved again" in record.take_notice()
    assert replies(record) == replies(Record(record.path)) == ["A", "B", "C"]


@pytest.mark.parametrize(("spare", "whole"), [(-1, 7), (0, 8), (1, 8), (50, 8)])
def test_an_upload_to_a_disk_that_fills_gives_the_true_count(tmp_path, spare, whole):
    theirs, record = Record(tmp_path / "theirs"), learners_record()
    for n in range(100):
        theirs.add(answer(f"{n:02}"))
    with room_for(theirs.path.stat().st_size // 100 * 8 + spare):
        merged = record.merge(theirs.packed())
    assert merged == Merged(saved=whole, unsaved=100 - whole, damaged=0, too_new=0)
    assert len(Record(record.path).answers()) == whole
    record.add(answer("last"))
    assert replies(Record(record.path)) == [*replies(theirs), "last"]


def test_replies_stay_in_their_order_when_the_clock_is_set_back(tmp_path):
    record = learners_record()
    for days, reply in ((0, "A"), (-1, "B"), (-2, "ZEBRA")):
        with clock_off_by(days):
            Record(record.path).add(answer(reply))
    merged = Record(tmp_path / "merged")
    merged.merge(b"\n".join(reversed(record.path.read_bytes().splitlines())))
    for each in (record, merged):
        assert each.answers() == each.answers_to("q1") == each.latest("Caesar", 9)
        assert replies(each) == ["A", "B", "ZEBRA"]


@pytest.mark.parametrize("odd", [None, True, -1, 1e400, 10**200, "x", [[]], {"a": 1}], ids=str)
def test_an_odd_value_in_any_field_of_an_answer_spoils_no_other_line(odd):
    record = learners_record()
    record.add(answer("A"))
    line = json.loads(record.path.read_bytes())
    for name in line:
        write_line(line | {"key": "other", name: odd})
    record.add(answer("B"))
    assert [each.reply for each in record.answers_to("q1")] == ["A", "B"]
    assert record.latest("Caesar", 1)[0].reply == replies(record)[-1] == "B"


@pytest.mark.parametrize(
    "content", [b"", b"hello", b'{"version":2,"at":""}', gzip.compress(b"x" * 99, mtime=0)[:-9]]
)
def test_another_kind_of_file_is_refused(content):
    with pytest.raises(InputError):
        learners_record().merge(content)


def test_a_reset_keeps_the_old_file_aside():
    record = learners_record()
    record.add(answer("A"))
    old = record.reset()
    assert (replies(record), replies(Record(old))) == ([], ["A"])
