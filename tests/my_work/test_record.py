import gzip
import subprocess
import sys

import pytest

from cases import DATA
from ktane_lab import InputError
from ktane_lab.my_work.record import Answer, Record, learners_record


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
    assert (wrong.slip, right.help) == ("You went the wrong way.", ["Hint"])
    assert record.kept("guided:1") == {"alphabet": "ABC", "key_b": "FOUR"}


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
    binder.keep("sheet", {"line": "old"})
    home.keep("sheet", {"line": "new"})
    home.add(answer("B"))
    assert [home.merge(as_uploaded(binder.packed())) for _ in range(2)] == [2, 0]
    assert (replies(home), home.kept("sheet")) == (["A", "B"], {"line": "new"})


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
