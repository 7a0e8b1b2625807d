"""The sheets for a live bomb hold every rule, and their tables are the manuals'."""

import re
from base64 import b64decode
from html import unescape

import pytest

from ktane_lab import fac
from ktane_lab.both_modules import Recipe
from ktane_lab.cli import main
from ktane_lab.course import BOMB, STAGES
from ktane_lab.fac import procedure as fac_recipes
from ktane_lab.fac.ui.printed_sheet import fac_sheet
from ktane_lab.handouts import sheet_maker
from ktane_lab.solvers.ui.sheet_maker import sheets
from ktane_lab.ucr import INSTRUCTIONS, recipes
from ktane_lab.ucr.alphabet import CONDITIONS
from ktane_lab.ucr.asking import SAY
from ktane_lab.ucr.cipher_table import MODULE_CIPHERS
from ktane_lab.ucr.ui.printed_sheets import ucr_sheets
from panels import click, entry, markup, text

NEEDED_FOR = {
    "serial": "Always",
    "module_count": "Playfair C, Caesar, Four Square, FIN, ISH",
    "digits": "Columnar, Redefence",
    "pigpen12": "Four Square, Alberti (only glyphs 1 and 2)",
    "month": "Playfair B, Four Square",
    "strike_counter": "STR, IKE",
    "solved": "Always",
}


def words(html):
    return unescape(re.sub("<[^>]+>", "", html))


def rows(html):
    return [
        [words(cell) for cell in re.findall("<t[dh].*?</t[dh]>", row)]
        for row in re.findall("<tr.*?</tr>", html)
    ]


@pytest.mark.parametrize(
    ("module", "name"), [(recipes, "ucr.html"), (fac_recipes, "fac-seed-2.html")]
)
def test_every_recipe_is_printed_whole(module, name):
    printed = words(sheets(2)[name])
    found = [value for value in vars(module).values() if isinstance(value, Recipe)]
    assert found
    unprinted = [line for one in found for line in (*one.steps, one.trap) if line not in printed]
    # These only point to the steps that the sheet prints in their place.
    assert unprinted == [recipes.PLAYFAIR.steps[0]] * (module is recipes)


def test_the_two_main_sheets_have_every_cipher_condition_and_instruction():
    first, second = words(ucr_sheets()[0].html), ucr_sheets()[1].html
    assert all(row.wording in first and row.action in first for row in CONDITIONS.values())
    assert all(code in first and rule.wording in first for code, rule in INSTRUCTIONS.items())
    for name, cipher in MODULE_CIPHERS.items():
        assert name in first
        assert cipher.recipe.trap in words(section(rf"{name.split()[0]}[^<]*", second))


@pytest.mark.parametrize(
    ("cipher", "titles"),
    [
        ("Affine", ["Value X table", "Affine table"]),
        ("Alberti", ["The passage"]),
        ("Anagram Shuffler", ["Anagram table"]),
        ("Autokey", ["their partners", "Tabula Recta"]),
        ("Caesar", ["Value A table"]),
        ("Four Square", ["Key A", "Key B", "Alphabetize rule"]),
        ("Myszkowski", ["Myszkowski table"]),
        ("Playfair", ["Key A", "Key B", "Alphabetize rule"]),
    ],
)
def test_a_recipe_points_to_the_sheets_that_have_its_tables(cipher, titles):
    printed = [words(sheet.html) for sheet in ucr_sheets()]
    pointer = re.search(rf"{cipher} \(sheets? ([^)]+)\)", printed[1])[1]
    behind = "".join(printed[int(number) - 1] for number in pointer.split(" and "))
    assert [title for title in titles if title not in behind] == []


def section(title, html=None):
    [found] = re.findall(f">{title}</h2>(.*?)</section>", html or sheets()["ucr.html"])
    return found


def test_playfair_is_one_list_from_the_key_to_the_10th_letters_return():
    playfair = words(section(r"Playfair \(sheet 3\)"))
    stops = ["Take the key", "5 rows of 5", "Note each place", "String 2: 55 49 43", "into pairs"]
    found = [playfair.index(stop) for stop in (*stops, "Same row", "write the 10th letter over")]
    assert found == sorted(found)


def test_the_questions_are_in_order_each_with_what_needs_it():
    needed_for = {say: users for say, users, _ in rows(section("What to ask, in order"))[1:-3]}
    assert [say for say in needed_for if "____" not in say] == [
        say for field, say in SAY.items() if field not in ("module_id", "substitutions")
    ]
    assert {field: needed_for[SAY[field]] for field in NEEDED_FOR} == NEEDED_FOR


def test_each_glyph_that_is_heard_has_a_cell():
    grid = rows(section("What to ask, in order"))[-2:]
    assert grid == [[label, *[""] * 18] for label in ("Top screen", "Page 4, string __")]


def test_playfairs_skip_leads_to_the_pairs_whose_three_cases_are_one_step():
    numbered = re.sub("<ul.*?</ul>", "", section(r"Playfair \(sheet 3\)"))
    steps = [words(step) for step in re.findall("<li.*?</li>", numbered)]
    assert steps[int(re.search(r"skip to step (\d+)", steps[4])[1]) - 1].endswith("into pairs.")
    assert "Same row" not in numbered


def test_the_glyphs_names_and_page_4s_seconds_are_printed():
    _, names, plain, dotted = filter(None, rows(section("How to say a glyph[^<]*")))
    shapes = list(zip(names, plain, dotted, strict=True))[1:]
    assert (len(shapes), shapes[1], shapes[11]) == (
        13, ("open top", "C", "D"), ("points left", "W", "X"),
    )  # fmt: skip
    assert "String 4: 57 51 45 39 33 27 21 15 09 03" in words(section("When to look at page 4"))


def test_there_is_room_to_tick_each_condition_and_for_the_longest_key_a():
    table = rows(alphabet := section("C. Make the modified alphabet"))
    assert "tick every condition" in re.search("<li.*?</li>", alphabet)[0]
    assert [row[:2] for row in table] == [["", "Met"], *([str(n), ""] for n in range(1, 15))]
    room = section(r"Key A \(its rule is on sheet 3\)")
    characters, divisions, _, joined = map(rows, re.findall("<table.*?</table>", room))
    assert (len(characters[1:]), len(divisions[1:])) == (7, len(f"{24**7 - 1:X}"))
    assert joined[-1] == ["Joined: Key A"]


def test_the_tables_that_are_set_out_anew_agree_with_the_manual():
    affine = {label: places for label, *places in rows(section("Affine table"))}
    assert affine["X = 2"] == [str(ord(letter) - 64) for letter in "EJOTYDINSXCHMRWBGLQVAFKPUZ"]
    assert "X = 6" not in affine
    assert {row[2]: (row[0], row[1].split()[0]) for row in rows(section("Anagram table"))[1:]} == {
        "TAMERS": ("middle line", "left"),
        "BARELY": ("top line", "left"),
        "RUDEST": ("middle line", "right"),
        "IDEALS": ("top line", "right"),
    }
    assert re.search(r"\.0 ARCHER1 ATTACK.*27 WIRING$", words(section("Myszkowski table")))
    paragraph, line = rows(section("The passage, for Alberti"))[4]
    assert paragraph == "4 or 17"
    assert "21 and then cocatenate the halves 26 together" in " ".join(line.split())


def test_the_fac_sheet_has_the_manuals_tables_until_a_rule_seed_changes_them():
    printed = rows(sheets()["fac.html"])
    red = next(row for row in printed if row[0] == "Red")
    assert "batteries" in red[1]
    assert red[2:] == ["1", "7", "3"]
    assert ["E", "•• | • | ••", "Right", "Left"] in printed
    assert red not in rows(sheets(2)["fac-seed-2.html"])


@pytest.mark.parametrize("seeds", [range(1, 40), range(40, 80), [9999, 2**31 - 1]], ids=str)
def test_the_fac_example_agrees_with_the_tables_on_its_own_sheet(seeds):
    for seed in seeds:
        page = fac_sheet(seed, (BOMB, STAGES[0])).html
        table = {row[0]: row[1:] for row in rows(page)}
        display, gear, count, five, target, cylinders, modifiers, figure, press = re.search(
            r"display is (\d+). The gear is (\w+), .* count is (\d+), which leaves (\d+). The target "
            r"is (\d+). The cylinders are (.+), so the modifiers are (.+?). Figure (\w) .* press (\w+)",
            words(page).split("Colour table")[0],
        ).groups()
        modifiers, at = modifiers.split(", "), int(count) % 6 or 6
        assert modifiers == [table[c][n] for n, c in enumerate(cylinders.split(", "), 1)]
        assert five == display[: at - 1] + display[at:]
        stage = fac.Stage(display, cylinders, gear, target[2], target[:2], solved=0)
        [solved] = fac.solve(BOMB, [stage], seed)
        assert (solved.gear_rule, solved.gear_value) == (table[gear][0], int(count))
        assert (solved.figure, solved.press) == (figure, press)
        assert press == table[figure][1]


def test_the_command_writes_files_that_need_nothing_else(tmp_path):
    command = ["sheets", "--out", str(tmp_path)]
    assert main(command) == main([*command, "--rule-seed", "7"]) == 0
    files = {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()}
    assert set(files) == {"fac.html", "fac-seed-7.html", "ucr.html"}
    assert "rule seed 7" in files["fac-seed-7.html"]
    assert not re.search(r'(src|href)="(?!data:)|url\(', "".join(files.values()))


def test_the_command_refuses_a_bad_seed_and_keeps_a_changed_file(tmp_path, capsys):
    assert main(["sheets", "--out", str(tmp_path), "--rule-seed", "x"]) == 2
    assert "seed" in capsys.readouterr().err
    (mine := tmp_path / "ucr.html").write_text("mine")
    assert main(["sheets", "--out", str(tmp_path)]) == 0
    assert {path.name for path in tmp_path.iterdir()} == {"ucr.html", "ucr_2.html", "fac_2.html"}
    assert mine.read_text() == "mine"


def test_the_panel_previews_each_sheet_and_offers_the_files():
    panel = sheet_maker()
    entry(panel, "rule_seed").value = "7"
    assert "rule seed 7" in text(panel)
    entry(panel, "preview").value = "Unfair's Cruel Revenge, sheet 5"
    assert "Tabula Recta" in text(panel)
    click(panel, "Make the files")
    links = re.findall(r'base64,([^"]+)" download="([^"]+)"', markup(panel))
    assert {name: b64decode(content).decode() for content, name in links} == sheets(7)
