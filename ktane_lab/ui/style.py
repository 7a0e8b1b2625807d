"""The kit's one palette and table style.

All styling is inline, because JupyterLab drops style blocks from a notebook that is not yet
trusted. Text inherits the theme's colour unless it sits on a background of ours. The plain colours
are for drawings, and for wherever look.css is not loaded.
"""

from typing import Literal

Mark = Literal["found", "taken", "both", "dim", "unused"]
Tone = Literal["good", "bad", "note", "plain"]

INK = "#1f2430"
PAPER = "#fbfaf6"
GREY = "#747c88"
RULE = "rgba(128,128,128,0.35)"
WASH = "rgba(128,128,128,0.12)"
AMBER, PALE_AMBER = "#c27100", "#ffe3a3"
BLUE, PALE_BLUE = "#1f6fd0", "#c4e0ff"
GREEN, RED = "#2a9150", "#d64541"
MONO = "Consolas,Menlo,monospace"

COLOURS = {
    "Red": "#e5484d",
    "Orange": "#f7912d",
    "Yellow": "#f5d90a",
    "Green": "#3dbb61",
    "Cyan": "#3fd3e6",
    "Blue": "#5385f5",
    "Purple": "#a573e8",
    "Magenta": "#ea5fd0",
    "White": "#ffffff",
}

# A lit cell differs in its border and weight as well as in its colour.
MARKS: dict[Mark, str] = {
    "found": f"background-color:{PALE_AMBER};color:{INK};border:2px dashed {AMBER}",
    "taken": f"background-color:{PALE_BLUE};color:{INK};border:2px solid {BLUE};font-weight:bold",
    "both": f"background-color:{PALE_BLUE};color:{INK};border:2px dashed {AMBER};font-weight:bold",
    "dim": f"opacity:0.75;border-bottom:1px solid {RULE}",
    "unused": "border:0",
}

TONES: dict[Tone, tuple[str, str]] = {
    "good": (GREEN, "✓"),
    "bad": (RED, "✗"),
    "note": (AMBER, "!"),
    "plain": (BLUE, ""),
}


def themed(css_property: str, variable: str, fallback: str) -> str:
    """Set a colour from look.css. An untrusted notebook drops the second half, and uses the first."""
    return f"{css_property}:{fallback};{css_property}:var(--kl-{variable},{fallback})"


def variable_of(tone: Tone) -> str:
    return "accent" if tone == "plain" else tone


def text_colour(tone: Tone) -> str:
    """Give the style for words in a tone's colour, which can be read in either theme."""
    return themed("color", variable_of(tone), TONES[tone][0])
