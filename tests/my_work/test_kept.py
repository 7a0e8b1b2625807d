from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cases import DATA
from disk_and_clock import clock_off_by, keep_as_version_1
from ktane_lab import parsing
from ktane_lab.my_work.kept import Kept
from ktane_lab.my_work.record import Record, learners_record

LONG = "Wkh ihuub ohdyhv wkh lvodqg dw vhyhq, dqg uhwxuqv dw qlqh. "


@dataclass(frozen=True)
class Notes:
    page: int = 1
    text: str = ""
    guesses: Mapping[str, str] = field(default_factory=dict)
    orders: Mapping[int, tuple[int, ...]] = field(default_factory=dict)

    def __post_init__(self):
        parsing.whole_number("page", self.page, 1, 4)


def tab(record=None):
    """Each tab has a kernel, and so a Record, of its own."""
    return Kept("notes", Notes(), record=record or Record(learners_record().path))


def edit(kept, **fields):
    kept.save(replace(kept.value, **fields))


def test_version_1_opens_whole():
    @dataclass(frozen=True)
    class Lines:
        alphabet: str = ""
        key_b: str = ""

    kept = Kept("guided:1", Lines(), record=Record(DATA / "record-v1.jsonl"))
    assert kept.value == Lines("ABC", "FOUR")


def test_version_2_opens_whole():
    opened = tab(Record(DATA / "record-v2.jsonl")).value
    assert opened == Notes(2, "Wkh erdw ohdyhv wkh lvodqg", {"Q": "E"})


NOTES = st.builds(
    Notes,
    st.integers(1, 4),
    st.lists(st.sampled_from([LONG, "é", "😀", '"', "\n", "\u2028"]), max_size=4).map("".join),
    st.dictionaries(st.sampled_from(["key", "step", "order", "at"]), st.text(max_size=2)),
    st.dictionaries(st.integers(2, 4), st.permutations([1, 2, 3]).map(tuple)),
)


@given(st.lists(NOTES, max_size=6))
def test_what_is_saved_loads_equal(states):
    record = Record(None)
    kept = tab(record)
    for state in states:
        kept.save(state)
        assert tab(record).value == state


def test_saving_what_is_unchanged_writes_nothing(my_work):
    tab().save(Notes())
    assert not my_work.exists()


def test_two_tabs_each_write_only_their_own_changes():
    edit(tab(), guesses={"A": "B", "C": "D"})
    one, other = tab(), tab()
    edit(one, page=3, guesses={"A": "B", "Q": "E"})
    edit(other, text="HI", guesses={"A": "B", "C": "D", "W": "T"})
    assert tab().value == Notes(3, "HI", {"A": "B", "Q": "E", "W": "T"})


def test_two_tabs_typing_in_one_text_never_make_a_third_text():
    edit(tab(), text=LONG)
    one, other = tab(), tab()
    for count in range(1, 4):
        edit(one, text="1" * count + LONG)
        assert tab().value.text == "1" * count + LONG
        edit(other, text=LONG + "2" * count)
        assert tab().value.text == LONG + "2" * count


def test_a_key_typed_in_a_long_text_costs_a_short_line():
    kept, sizes = tab(), []
    for typed in range(3):
        edit(kept, text=LONG * 50 + "x" * typed)
        sizes.append(learners_record().path.stat().st_size)
    assert sizes[2] - sizes[1] < 120
    assert tab().value.text == LONG * 50 + "xx"


def test_typing_goes_on_being_kept_after_a_reset_in_another_tab():
    kept = tab()
    edit(kept, text=LONG)
    learners_record().reset()
    edit(kept, text=LONG + "x")
    assert tab().value.text == LONG + "x"


def test_fields_that_belong_together_are_set_whatever_another_tab_did():
    one, other = tab(), tab()
    one.change(page=2, text="A")
    other.change(page=1, text="B")
    assert tab().value == Notes(1, "B")


@pytest.mark.parametrize(
    "odd",
    [
        *({"page": page} for page in ("3", 3.0, True, 99, None, [], {"a": 1})),
        {"text": 5},
        {"guesses": ["Q"]},
        {"guesses": {"Q": 7}},
        {"orders": {"two": [1, 2]}},
        {"orders": {"2": "21"}},
        {"unheard of": 1},
    ],
    ids=str,
)
@pytest.mark.parametrize("version", [1, 2])
def test_an_odd_value_costs_that_value_alone(odd, version):
    tab().save(Notes(2, "HI", {"Q": "E"}, {2: (2, 1)}))
    changes = {"orders": {}} | odd
    changes["orders"] = changes["orders"] | {"3": [3, 1, 2]}
    if version == 1:
        keep_as_version_1("notes", changes)
    else:
        learners_record().add_change("notes", {"changes": changes, "edits": {"text": [1, "a"]}})
    assert tab().value == Notes(2, "HI", {"Q": "E"}, {2: (2, 1), 3: (3, 1, 2)})


def test_a_later_change_wins_though_the_clock_was_set_back_here_or_is_behind_elsewhere(tmp_path):
    keep_as_version_1("notes", {"page": 2})
    with clock_off_by(-400):
        edit(tab(), page=3)
    assert tab().value.page == 3
    elsewhere = Record(tmp_path / "elsewhere")
    elsewhere.merge(learners_record().packed())
    with clock_off_by(-800):
        edit(tab(elsewhere), page=4)
    learners_record().merge(elsewhere.packed())
    assert tab().value.page == 4
