"""For paper: the questions of a call, the glyphs' spoken names, and page 4's seconds."""

from ...ciphers import ALPHABET
from ...ui.markup import View, tag
from ...ui.paper import bold, note, ruled, section, side_by_side, to_fill
from ..asking import SAY, questions
from ..needs import ciphers_needing, instructions_needing
from ..pigpen import GLYPHS, SHAPE_NAMES, glyphs_at, other_dot
from ..reading import GLYPHS_IN, Reading
from ..screen import seconds_showing
from .glyphs import glyphs


def page_4_seconds() -> View:
    def line(position: int) -> View:
        seconds = " ".join(f"{second:02}" for second in seconds_showing(position))
        return tag("div", "", bold(f"String {position}: "), seconds)

    return tag("div", "", *map(line, range(1, 6)))


def _when(field: str) -> str:
    """Say which ciphers and instructions make a question worth asking."""
    if field in [question.field for question in questions(None, Reading())]:
        return "Always"
    if field == "substitutions":
        return "A 10th letter in Playfair or Four Square: see below"
    users = [
        f"{name} (only {glyphs_at(places)})" if 0 < len(places) < GLYPHS_IN.get(field, 0) else name
        for name, places in ciphers_needing(field).items()
    ]
    codes = instructions_needing(field)
    return ", ".join(users + (codes if len(codes) <= 3 else ["many presses"]))


def _questions() -> View:
    said = SAY | {"substitutions": "Page 4: read me glyph ____, at ____ seconds."}
    del said["module_id"]  # Whoever writes down pages 1 and 2 has it already.
    in_the_grid = dict.fromkeys(("ciphertext", "substitutions"), "Use the grid below.")
    rows = [[say, _when(field), in_the_grid.get(field, "")] for field, say in said.items()]
    return section(
        "What to ask, in order",
        note(
            "After the first two answers, name the five ciphers, and then ask only for what they "
            "need. Page 1 is the module ID. Ask for the solved modules just before the presses. "
            "For STR or IKE, add any later strikes to page 2, and ask again only if you have lost count."
        ),
        ruled(["Say", "Needed for", "Answer"], rows, row_mm=6.5, widths=["72mm", "47mm"]),
        to_fill(["Top screen", "Page 4, string __"], 18, 8, 26),
    )


def _shapes() -> View:
    plain = ALPHABET[::2]
    rows: list[list[object]] = [
        ["Glyph", *(tag("div", "width:8mm;margin:auto;line-height:0", glyphs(c)) for c in plain)],
        ["Say", *(SHAPE_NAMES[GLYPHS[letter].shape] for letter in plain)],
        ["Letter", *map(bold, plain)],
        ["With “dot”", *(bold(other_dot(letter)) for letter in plain)],
    ]
    return section("How to say a glyph (a Pigpen symbol)", ruled([], rows, "center"))


def _page_4() -> View:
    advice = note(
        "Each string shows for one second in six, so ask for one glyph at a time, and only at the "
        "places where your text has the modified alphabet's 10th letter. The string's number is "
        "its cipher's place in the code, from the left."
    )
    return section(
        "When to look at page 4", side_by_side(advice, page_4_seconds(), widths="2fr 1fr")
    )


def call_sections() -> list[View]:
    return [_questions(), _shapes(), _page_4()]
