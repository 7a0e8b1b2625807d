"""The mistake finder's wider search, its cells to check, and its questions."""

from dataclasses import replace

import pytest

from cases import UCR, WORKED_BOMB, WORKED_READING, puzzle
from desk import enter, state, text
from ktane_lab import Bomb, ciphers, course, fac, practice, ucr, views
from ktane_lab.ucr.chain import layers_of
from ktane_lab.ucr.module_keys import ModuleKeys
from ktane_lab.ucr.slips.keys_and_values import MISCOPIES
from ktane_lab.ucr.slips.screens import wrong_orders
from slipping import as_work

pytestmark = pytest.mark.slow

# The worked puzzle undoes Playfair B, Scytale, Caesar, Columnar and Affine.
KEYS = ModuleKeys(WORKED_BOMB, WORKED_READING)
TEXTS = ["TCHVKRXPXPFLCOPWPC", "TRFPCXLWHPCPVXOCKP", "XGSCHFPNTCHCMFDHQC", "CXDFHGHPCSQNMCCTFH"]


def sheet(keys=KEYS, order=range(5), spoil=None, at=None):
    """Give all that a learner writes, who works with these keys and may spoil one line."""
    layers, line = list(layers_of(keys)), keys.reading.ciphertext
    names = ("alphabet", "key_a", "key_b", "key_c", "value_x", "value_a")
    written = {name: getattr(keys, name) for name in names} | {"ciphertext": line}
    written["ciphers"] = [layers[place].name for place in order]
    for number, place in enumerate(order):
        line = layers[place].decrypt(line)
        written[f"steps[{number}]"] = line = spoil(line) if number == at else line
    return written | {"steps[4]": line}


def interview(written, module=(WORKED_BOMB, WORKED_READING)):
    """Give the diagnosis of the final text alone, the last diagnosis, and the questions asked."""
    asked, found = [], []
    while not found or found[-1].ask_next:
        asked += [found[-1].ask_next] if found else []
        assert len(set(asked)) == len(asked) <= 7
        names = [f"steps[{at}]" for at in range(5)]
        work = {name: written[name] for name in asked if name not in names}
        work["steps"] = [written[n] if n in [*asked, "steps[4]"] else None for n in names]
        found.append(practice.diagnose(*module, work))
    return found[0], found[-1], asked


def third_letter_wrong(line):
    return line[:2] + ciphers.Caesar(11).encrypt(line[2]) + line[3:]


@pytest.mark.parametrize("at", [0, 2, 4])
def test_a_slip_that_no_table_has_is_pinned_by_asking(at):
    first, last, asked = interview(sheet(spoil=lambda line: line[::-1], at=at))
    assert (first.step, first.slips, first.cells) == ("steps[4]", (), ())
    assert last.step == f"steps[{at}]"
    assert len(asked) <= 5


@pytest.mark.parametrize(
    ("item", "wrong"), [("alphabet", "QWERTYUIOPASDFGHJKLZXCVBNM"), ("key_b", "ZEBRAS")]
)
def test_a_wrong_key_is_not_blamed_on_its_cipher(item, wrong):
    _, last, asked = interview(sheet(KEYS.assuming(**{item: wrong})))
    assert last.step == item
    assert not {"key_a", "key_c"} & set(asked)  # No cipher of this puzzle uses them.


def test_a_top_screen_that_was_read_backwards_is_not_blamed_on_the_first_cipher():
    backwards = replace(WORKED_READING, ciphertext=WORKED_READING.ciphertext[::-1])
    _, last, _ = interview(sheet(replace(KEYS, reading=backwards)))
    assert (last.step, last.lesson) == ("ciphertext", "ucr/05-pigpen.ipynb")


def test_a_line_is_pinned_only_when_its_input_is_known():
    work = {"steps": [None, TEXTS[1][::-1]]}
    assert practice.diagnose(WORKED_BOMB, WORKED_READING, work).ask_next
    work["steps"][0] = TEXTS[0]
    assert practice.diagnose(WORKED_BOMB, WORKED_READING, work).ask_next is None


def test_right_work_asks_nothing():
    assert practice.diagnose(WORKED_BOMB, WORKED_READING, {"steps": TEXTS}).ask_next is None


@pytest.mark.parametrize(
    ("order", "said"),
    [
        ([0, 2, 3, 4], "skipped cipher 2, Scytale"),
        ([0, 1, 2, 3, 3, 4], "Columnar, twice"),
        ([1, 0, 2, 3, 4], "exchanged Playfair B and Scytale"),
    ],
)
def test_a_slip_in_going_down_the_list(order, said):
    first, last, _ = interview(sheet(order=order))
    assert said in first.slip
    assert (last.step, last.lesson) == ("ciphers", "ucr/01-extra-screen.ipynb")


def test_the_wrong_orders_of_three_ciphers():
    orders = {said: "".join("abc"[at] for at in order) for said, order in wrong_orders("abc")}
    assert orders["You skipped cipher 2, b."] == "ac"
    assert orders["You undid cipher 1, a, twice."] == "aabc"
    assert orders["You exchanged a and c in the order of undoing."] == "cba"
    assert orders["You undid c too early."] == "cab"
    assert orders["You undid a too late."] == "bca"


def test_a_wrong_list_of_ciphers_is_an_item():
    work = {"ciphers": "Affine, Columnar, Caesar, Scytale, Playfair B"}
    found = practice.diagnose(WORKED_BOMB, WORKED_READING, work)
    assert (found.step, found.ask_next) == ("ciphers", None)
    assert "left to right" in found.slip
    assert found.reveal() == "Playfair B, Scytale, Caesar, Columnar, Affine"


@pytest.mark.parametrize(
    ("keys", "said", "lesson", "step"),
    [
        (
            replace(KEYS, bomb=replace(WORKED_BOMB, serial="AB3KQ4")),
            "serial",
            "alphabet",
            "alphabet",
        ),
        (
            replace(KEYS, reading=replace(WORKED_READING, cipher_code="57361")),
            "code",
            "screen",
            "ciphers",
        ),
        (KEYS.assuming(key_b="KZNE"), "one letter of Key B", "keys", "key_b"),
    ],
)
def test_a_misreading_has_the_lesson_of_what_it_spoils_first(keys, said, lesson, step):
    first, last, _ = interview(sheet(keys))
    assert said in first.slip
    assert lesson in last.lesson
    assert last.step == step


MISCOPIED = {
    "Value A": -3,
    "Value X": 11,
    "Alphabetize": "GWYUSDNZQFVALREPKMTOHXBCIJ",
    "one letter of Key A": "CT",
    "one letter of Key B": "KANT",
    "one letter of the alphabet": "BCADEFGHIJKLMNOPQRSTUVWXYZ",
    "two letters of the alphabet": "ZBCDEFGHIJKLMNOPQRSTUVWXYA",
    "two letters of Key A": "TAC",
    "two letters of Key B": "KENA",
    "two letters of Key C": "GOD",
}


@pytest.mark.parametrize("said", MISCOPIES)
def test_each_miscopy_covers_its_example(said):
    [wrong] = [wrong for fragment, wrong in MISCOPIED.items() if fragment in said]
    keys = KEYS.assuming(
        alphabet=ciphers.ALPHABET, key_a="CAT", key_b="KANE", key_c="DOG", value_a=2
    )
    assert wrong in MISCOPIES[said][1](keys)


def test_one_wrong_letter_is_traced_and_is_no_slip():
    first, last, _ = interview(sheet(spoil=third_letter_wrong, at=2))
    places = {str(cells.item): cells.places for cells in first.cells}
    # Caesar leaves a letter in its place.
    assert places["steps[1]"] == places["steps[2]"] == (3,)
    assert len(places["steps[4]"]) == 1
    assert first.slips == ()
    assert [(str(cells.item), cells.places) for cells in last.cells] == [("steps[2]", (3,))]


@pytest.mark.parametrize("case", UCR[:12], ids=lambda case: str(case["id"]))
def test_a_trace_finds_the_letter_through_any_ciphers(case):
    module = puzzle(case)
    written = sheet(ModuleKeys(*module), spoil=third_letter_wrong, at=3)
    found = practice.diagnose(*module, {"plaintext": written["steps[4]"]})
    assert ("steps[3]", (3,)) in [(str(cells.item), cells.places) for cells in found.cells]


def test_a_wrong_press_asks_for_the_final_text():
    work = {"presses": ["Blue"]}
    assert practice.diagnose(WORKED_BOMB, WORKED_READING, work).ask_next == "plaintext"
    work["plaintext"] = ucr.solve(WORKED_BOMB, WORKED_READING).plaintext
    assert practice.diagnose(WORKED_BOMB, WORKED_READING, work).ask_next is None


@pytest.mark.parametrize(
    ("wrong", "step"),
    [
        ({"omitted": 4, "five_digits": "48250", "results[A]": "000"}, "omitted"),
        ({"modifiers": "000", "results[A]": "111"}, "modifiers"),
        ({"target": "449"}, "target"),
        ({"results[A]": "494"}, "results[A]"),
        ({"results[F]": "495"}, "results[F]"),  # No figure fits, so A is a guess.
        ({}, "figure"),
    ],
)
def test_a_stage_is_pinned_by_asking(wrong, step):
    bomb, stage = Bomb("AB3DE4", 3, 2), fac.Stage("482650", "O G C", "Red", 4, "49")
    [right] = fac.solve(bomb, [stage])
    written = {"omitted": 3, "five_digits": "48650", "modifiers": right.modifiers, "target": "494"}
    written |= {"results[A]": "694", "results[F]": "494", "figure": "A"} | wrong
    work = {"press": "Left"}
    while (found := practice.diagnose(bomb, stage, as_work(work))).ask_next:
        work[found.ask_next] = written[found.ask_next]
    assert found.step == step


def test_the_finder_asks_for_each_line_in_turn_and_shows_the_cells():
    written = sheet(spoil=third_letter_wrong, at=1)
    finder = views.ucr_mistake_finder(WORKED_BOMB, WORKED_READING, plaintext=written["steps[4]"])
    assert "run back up the chain" in text(finder)
    _, _, asked = interview(written)
    for name in asked:
        question = state(finder)["question"]
        assert "What did you have for" in question["say"] and question["topic"].endswith(name)
        assert enter(finder, str(written[name])) == ""
    assert "the text after cipher 2" in text(finder)
    assert "What did you have for" not in text(finder)


def test_the_finder_of_a_stage_asks_too():
    finder = views.fac_mistake_finder(
        course.BOMB, course.STAGES[0], five_digits=course.STAGES[0].display[1:]
    )
    assert "What did you have for the position" in state(finder)["question"]["say"]


@pytest.mark.parametrize("unread", ["ciphertext", "cipher_code", "digits"])
def test_a_half_read_puzzle_still_has_its_keys_checked(unread):
    reading = replace(WORKED_READING, **{unread: None})
    found = practice.diagnose(WORKED_BOMB, reading, {"key_b": "ZEBRAS", "plaintext": "A" * 18})
    assert (found.step, found.ask_next) == ("key_b", None)


def test_a_misread_code_is_named_from_the_list_of_ciphers():
    work = {"ciphers": ["Playfair B", "Atbash", "Caesar", "Columnar", "Affine"]}
    assert "the cipher code" in practice.diagnose(WORKED_BOMB, WORKED_READING, work).slip
