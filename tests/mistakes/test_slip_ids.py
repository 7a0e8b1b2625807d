"""A record holds a slip's id, so a sentence can be reworded and an id can never change."""

import json
from pathlib import Path

import releases
from ktane_lab import ciphers, views
from ktane_lab.mistakes.slip_ids import SENTENCES, TABLES, id_of
from ktane_lab.my_work import version_1
from ktane_lab.my_work.record import learners_record
from panels import submit, text
from practising import opened

RELEASED_TABLES = {
    "encrypting": "ENCRYPTING_SLIPS",
    "undoing": "UNDOING_SLIPS",
    "cipher_setup": "SETUP_SLIPS",
    "keys_and_values": "KEY_SLIPS",
    "stages": "STAGE_SLIPS",
    "alphabet": "ALPHABET_SLIPS",
    "screens": "ORDER_SLIPS GLYPH_SLIPS",
    "presses": "PRESS_SLIPS",
}


def test_an_id_that_two_tables_share_has_one_sentence():
    assert [id for rows in TABLES for id in rows if rows[id].sentence != SENTENCES[id]] == []


def test_every_slip_that_version_1_could_write_still_has_its_id():
    sentences = []
    for module, names in RELEASED_TABLES.items():
        for name in names.split():
            table = getattr(releases.module(releases.SECOND, f"practice.slips.{module}"), name)
            for key, rows in table.items():
                sentences += rows if isinstance(rows, dict) else [key]
    assert len(set(sentences)) > 300
    assert [said for said in sentences if version_1.slip_id(said) not in SENTENCES] == []
    ids = json.loads(Path(version_1.__file__).with_name("version_1_slips.json").read_bytes())
    assert set(ids.values()) <= set(SENTENCES)


def test_a_slip_is_the_same_one_wherever_in_a_solve_it_was_made():
    said = "You shifted the wrong way; to undo a shift, move the other way (cipher 2, Caesar)."
    assert id_of(said) == version_1.slip_id(said) == "caesar-wrong-way"


def test_what_next_tells_a_recorded_slip_in_todays_words(monkeypatch):
    submit(views.ask_to_undo("?", ciphers.Caesar(3), "CHEUD"), "FKHXG")
    assert [answer.slip for answer in learners_record().answers()] == ["caesar-wrong-way"]
    monkeypatch.setitem(SENTENCES, "caesar-wrong-way", "You went backwards.")
    assert "You went backwards." in text(opened("progress"))
