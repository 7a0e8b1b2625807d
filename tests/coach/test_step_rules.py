"""Each step of the workbench has its rule. The expected entries are the manuals'."""

import re
from dataclasses import replace
from html import unescape

import pytest

from cases import load
from ktane_lab.catalogue.lessons import LESSONS
from ktane_lab.coach.sheet_filling import Entry, Filling
from ktane_lab.coach.ui.step_rules import rules_for
from ktane_lab.ucr.cipher_table import MODULE_CIPHERS
from rule_cards import every_rule, sheet

PRINTED = load("ucr-printed-tables.json")


def words(html):
    return unescape(re.sub("<[^>]+>", "", html))


def rows(view):
    found = re.findall("<tr.*?</tr>", view.html)
    return [[words(cell) for cell in re.findall("<t[dh].*?</t[dh]>", row)] for row in found]


def entries(view):
    return dict(re.findall("<dt>(.*?)</dt><dd>(.*?)</dd>", view.html))


def step(mission, card, **changes):
    task, sections = sheet(mission)
    section = replace(
        next(each for each in sections if card in (*each.cards, each.name)), **changes
    )
    return section, rules_for(task, section)


def page_for(section, rules, ending):
    """Find the page for the last line whose name ends so."""
    name = [line.name for line in section.lines if line.name.endswith(ending)][-1]
    tied = [page for page in rules.pages if name in page.lines]
    return (tied or [page for page in rules.pages if not page.lines])[0]


def shown(mission, card, ending="", **changes):
    return page_for(*step(mission, card, **changes), ending).view


def test_every_section_has_a_page_for_each_line_and_a_lesson():
    cards = set()
    for section, rules in every_rule():
        cards.update(section.cards)
        tied = [name for page in rules.pages for name in page.lines]
        assert 1 <= len(rules.pages) <= 3
        assert sum(not page.lines for page in rules.pages) == 1
        assert len(tied) == len(set(tied) & {line.name for line in section.lines})
        assert all(len(words(page.view.html)) > 40 for page in rules.pages)
        assert rules.lesson in LESSONS
        if section.glyphs:
            assert any("The Pigpen chart" in page.view.html for page in rules.pages)
    assert cards >= {re.sub(" [ABC]$", "", name) for name in MODULE_CIPHERS}


@pytest.mark.parametrize("name", ["", *MODULE_CIPHERS])
def test_a_cipher_has_the_rule_that_the_learner_named_and_not_the_true_one(name):
    task, _ = sheet("alphabet")
    filling = Filling(task, "checked at the end", {"ciphers": Entry(name)})
    [section] = [each for each in filling.sections if each.name == "cipher 1"]
    text = "".join(words(page.view.html) for page in rules_for(task, section).pages)
    expected = MODULE_CIPHERS[name].recipe.trap if name else "List the ciphers first"
    assert expected in text


@pytest.mark.parametrize(
    ("mission", "card", "ending", "title"),
    [
        ("keys", "Playfair", "grid 1", "The square"),
        ("keys", "Playfair", "grid 2", "10th letter"),
        ("keys", "Playfair", "cipher 1", "The rule"),
        ("four-square", "Four Square", "grid 4", "The squares"),
        ("keywords", "Anagram Shuffler", "grid 2", "The keys"),
        ("keywords", "Anagram Shuffler", "grid 3", "The rule"),
        ("running-keys", "Alberti", "grid 1", "The Mobilis"),
        ("running-keys", "Alberti", "grid 2", "The key"),
        ("alphabet", "alphabet", "opened", "Opening"),
        ("alphabet", "alphabet", "alphabet", "Changes"),
    ],
)
def test_a_line_turns_to_the_page_that_it_needs(mission, card, ending, title):
    assert page_for(*step(mission, card), ending).title == title


def test_the_ticks_have_a_page_of_their_own():
    task, sections = sheet("alphabet")
    [section] = [each for each in sections if "conditions_met" in (x.name for x in each.lines)]
    assert page_for(section, rules_for(task, section), "conditions_met").title == "Conditions"


@pytest.mark.parametrize(
    ("mission", "card", "row"),
    [
        ("extra-screen", "The cipher code", ["Playfair A", "0", "4", "F"]),
        ("extra-screen", "The cipher code", ["Alberti", "F", "0", "0"]),
        ("four-square", "Key A", ["value", "17", "18", "19", "20", "21", "22", "23"]),
        ("four-square", "Key B", ["", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]),
        ("four-square", "Key B", ["Feb", "ONE", "TWO", "THRE", "FOUR", "FIVE", "SIX", "SEVN"]),
        ("four-square", "Key C", ["12", "Always false", "RZLAJBFVXTKYNODGWEHCQMPUIS"]),
        ("values", "Value X", ["7", "If the total is negative, drop the minus sign"]),
        ("values", "Value A", ["8", "If there are no batteries, add 10"]),
    ],
)
def test_a_wide_table_has_the_manuals_row(mission, card, row):
    assert row in rows(step(mission, card)[1].table)


def places(x):
    return [str(ord(letter) - 64) for letter in PRINTED["affine_table"][x]]


def test_affine_shows_the_row_for_the_learners_own_value_x():
    _, first, _, second = rows(shown("values", "Affine", results={"Value X": "4"}))
    assert (first[0], first[1:] + second[1:]) == ("X = 4", places(4))


@pytest.mark.parametrize("facts", [{}, {"Value X": "17"}, {"Value X": "6"}, {"Value X": "<b>"}])
def test_affine_shows_its_whole_table_while_the_row_is_still_to_be_found(facts):
    table = {}
    for x, *cells in rows(shown("values", "Affine", "grid 1", results=facts)):
        table.setdefault(x, []).extend(cells)
    assert table == {"X": places(0), **{str(x): places(x) for x in range(13) if x != 6}}


def test_autokey_has_the_partners_and_the_tabula_recta():
    partners = entries(shown("running-keys", "Autokey", "grid 1"))
    assert (len(partners), partners["ADD"], partners["ZULU"]) == (76, "CHECK", "GREEN")
    _, *body = rows(shown("running-keys", "Autokey"))
    assert body == [[str(n), *row] for n, row in enumerate(PRINTED["tabula_recta"], 1)]


def test_the_keywords_are_looked_up_by_the_sum_and_by_the_layout():
    keywords = entries(shown("keywords", "Myszkowski"))
    assert (len(keywords), keywords["0"], keywords["27"]) == (28, "ARCHER", "WIRING")
    table = rows(shown("keywords", "Anagram Shuffler", "grid 1"))
    below = table[table.index(["Pigpen on the middle line, digits left of the word"]) + 1]
    assert below == ["TAMERS", "STREAM", "MASTER", "ARM SET", "MRS TEA", "MR SEAT"]


def test_the_pigpen_chart_is_the_modules():
    chart = re.findall('aria-label="([^"]*)"><g.*?</svg>(.)', shown("pigpen", "Pigpen").html)
    assert len(chart) == 26
    assert chart[:2] == [("corner bottom right", "A"), ("corner bottom right dot", "B")]


def test_the_tenth_letter_is_that_of_the_learners_alphabet():
    backwards = "ZYXWVUTSRQPONMLKJIHGFEDCBA"
    assert "10th letter is Q." in shown("keys", "Playfair", alphabet=backwards).html
    assert "10th letter is" not in shown("keys", "Playfair", alphabet="ZYX").html


def test_caesar_on_the_spot_has_the_shift_unless_that_is_for_the_learner_to_find():
    task, sections = sheet("first")
    [caesar] = [each for each in sections if "Caesar" in each.cards]
    rules = rules_for(task, caesar, on_the_spot=True)
    assert caesar.results["Value A"] == "30"
    assert "4 places to the left" in rules.pages[0].view.html
    assert rows(rules.table)[:2] == [["disguised", *"ABCDEFGHIJKLM"], ["undone", *"WXYZABCDEFGHI"]]
    unaided = rules_for(replace(task, given=frozenset()), caesar, on_the_spot=True)
    assert "30" not in unaided.pages[0].view.html + unaided.table.html


@pytest.mark.parametrize("recorded", load("fac-rule-seeds.json")[:3], ids=["1", "2", "3"])
def test_a_stage_has_the_modifiers_of_its_rule_seed(recorded):
    task, [stage, *_] = sheet("three-stages")
    task = replace(task, bomb=replace(task.bomb, rule_seed=recorded["rule_seed"]))
    _, *body = rows(page_for(stage, rules_for(task, stage), "modifiers").view)
    assert {colour: list(map(int, rest)) for colour, *rest in body} == recorded["cylinders"]


def test_a_lone_stage_speaks_of_an_earlier_press_only_if_there_was_one():
    task, [stage] = sheet("one-stage")
    pages = rules_for(task, stage).pages
    assert not re.search("stage|after|last press", "".join(words(p.view.html) for p in pages))
    assert ["Red", "batteries"] in rows(pages[0].view)
    assert ["E", "•• | • | ••", "Right"] in rows(pages[-1].view)
    later = rules_for(replace(task, last_press="Right"), stage).pages[-1]
    assert ["E", "•• | • | ••", "Right", "Left"] in rows(later.view)
