"""Matplotlib pictures. They take too long to draw to belong on the typing path."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from math import cos, isinf, pi, sin
from numbers import Real
from typing import TYPE_CHECKING, Any

from ... import fac, parsing
from ...ciphers import ALPHABET, Alberti, Explanation
from ...ciphers.letter_maps import LetterMap
from ...ciphers.text import read_letter
from ...ciphers.transpositions import Transposition
from ...errors import InputError, check_kind, quoted
from ...ucr import Solution
from ...ui.markup import View, figure_image
from ...ui.style import AMBER, BLUE, GREEN, GREY, INK, PALE_AMBER, PALE_BLUE, PAPER

if TYPE_CHECKING:
    from matplotlib.axes import Axes

__all__ = ["bars", "discs", "figures", "letter_trail", "mapping", "shift_ring", "wires", "zigzag"]

_BAR_LOOKS = (BLUE, ""), (AMBER, "////"), (GREEN, "....")
_A_LETTER_MAP = "a cipher that swaps letter for letter, such as ciphers.Caesar(3)"
_MARKS = {
    "found": (PALE_AMBER, AMBER, "--"),
    "taken": (PALE_BLUE, BLUE, "-"),
    "": (PAPER, "none", "-"),
}


def _canvas(width: float, height: float) -> "Axes":
    from matplotlib.figure import Figure  # Loaded only by the lessons that draw.

    axes = Figure((width, height), facecolor=PAPER, layout="constrained").add_subplot(
        facecolor=PAPER
    )
    axes.set_axis_off()
    return axes


def _finished(axes: "Axes", alt: str) -> View:
    return figure_image(axes.figure, alt)


def _letter(
    axes: "Axes", x: float, y: float, letter: str, mark: str = "", size: float = 12
) -> None:
    fill, edge, dashes = _MARKS[mark]
    box = {"boxstyle": "circle,pad=0.2", "facecolor": fill, "edgecolor": edge, "linestyle": dashes}
    axes.text(
        x, y, letter, ha="center", va="center", family="monospace", size=size, color=INK, bbox=box
    )


def _label(axes: "Axes", x: float, y: float, words: str, align: str = "right") -> None:
    axes.text(x, y, words, ha=align, va="center", size=10, color=INK)


def _linked_rows(
    rows: Sequence[tuple[str, str]],
    links: Sequence[Sequence[tuple[int, int]]],
    trail: Sequence[int],
    alt: str,
) -> View:
    """Labelled rows of letters, a wire for each link from one to the next, and one path lit."""
    length = len(rows[0][1])
    axes = _canvas(
        min(2 + 0.36 * length, 9), 0.9 + (1.3 if len(rows) == 2 else 0.7) * (len(rows) - 1)
    )
    for row, (label, text) in enumerate(rows):
        _label(axes, -0.9, -row, label)
        for at, letter in enumerate(text):
            _letter(
                axes, at, -row, letter, ("taken" if row else "found") if at == trail[row] else ""
            )
    for row, pairs in enumerate(links):
        for source, target in pairs:
            lit = source == trail[row]
            axes.plot(
                [source, target],
                [-row - 0.1, -row - 0.9],
                color=BLUE if lit else GREY,
                lw=2.6 if lit else 0.7,
                alpha=1 if lit else 0.6,
            )
    axes.set(xlim=(-1, length), ylim=(0.7 - len(rows), 0.3))
    return _finished(axes, alt)


def _links(working: Explanation) -> list[tuple[int, int]]:
    return [pair for move in working.moves for pair in zip(move.sources, move.targets, strict=True)]


def _read_place(field: str, place: object, text: str) -> int:
    if not text:
        raise InputError(field, "the text has no letters to draw")
    return parsing.whole_number(field, place, 1, len(text))


def wires(working: Explanation, place: int = 1) -> View:
    """Draw where a transposition sends each letter, with the one at `place`, from 1, lit."""
    check_kind("working", working, Explanation, "what a cipher's explain(text) gives")
    place = _read_place("place", place, working.text)
    names = ["plaintext", "ciphertext"][:: 1 if working.encrypting else -1]
    links = _links(working)
    trail = place - 1, dict(links)[place - 1]
    alt = f"Wires from {working.text} to {working.result}; letter {place} goes to place {trail[1] + 1}"
    return _linked_rows([(names[0], working.text), (names[1], working.result)], [links], trail, alt)


def mapping(cipher: LetterMap, letter: str = "E") -> View:
    """A wire from each plain letter to its cipher letter, with one lit."""
    check_kind("cipher", cipher, LetterMap, _A_LETTER_MAP)
    alphabet, letter = cipher.alphabet, read_letter("letter", letter)
    links = [(at, alphabet.index(secret)) for at, secret in enumerate(cipher.encrypt(alphabet))]
    alt = f"Wires from each plain letter to its cipher letter; {letter} becomes {cipher.encrypt(letter)}"
    return _linked_rows(
        [("plain", alphabet), ("cipher", alphabet)], [links], links[alphabet.index(letter)], alt
    )


def letter_trail(solution: Solution, place: int = 1) -> View:
    """One letter of the top screen, followed through every cipher."""
    check_kind("solution", solution, Solution, "what ucr.solve gives")
    if not solution.steps:
        raise InputError("solution", "no cipher was undone, so there is no trail to draw")
    place = _read_place("place", place, solution.steps[0].text)
    rows = [
        ("top screen", solution.steps[0].text),
        *((step.layer.name, step.output) for step in solution.steps),
    ]
    links = [_links(step.explain()) for step in solution.steps]
    trail = [place - 1]
    for pairs in links:
        trail.append(dict(pairs)[trail[-1]])
    path = ", then ".join(
        f"{text[at]} at place {at + 1}" for (_, text), at in zip(rows, trail, strict=True)
    )
    return _linked_rows(rows, links, trail, f"One letter through the ciphers: {path}")


def zigzag(cipher: Transposition, plaintext: str) -> View:
    """The path along which a Scytale or Redefence plaintext is written."""
    check_kind("cipher", cipher, Transposition, "a Scytale or a Redefence")
    working = cipher.explain(plaintext, encrypt=True)
    if not working.text:
        raise InputError("plaintext", "the text has no letters to draw")
    rows, labels = (
        [cipher.cell(at)[0] for at in range(len(working.text))],
        working.grids[0].row_labels,
    )
    axes = _canvas(min(1.6 + 0.4 * len(rows), 9), 0.5 + 0.45 * len(labels))
    for row, label in enumerate(labels):
        axes.axhline(-row, color=GREY, lw=0.5, alpha=0.5)
        _label(axes, -1.1, -row, f"rank {label}")
    for at, row in enumerate(rows):
        if at:
            jumps = abs(row - rows[at - 1]) > 1
            axes.plot(
                [at - 1, at],
                [-rows[at - 1], -row],
                ":" if jumps else "-",
                color=GREY if jumps else BLUE,
            )
        _letter(axes, at, -row, working.text[at], "taken" if labels[row] == "1" else "")
    axes.set(xlim=(-1, len(rows)), ylim=(0.5 - len(labels), 0.5))
    return _finished(
        axes, f"{working.text} written over {len(labels)} rows; the row that is read first is lit"
    )


def _rings(
    axes: "Axes", x: float, outer: str, inner: str, lit: int, middle: str, pinned: int | None = None
) -> None:
    from matplotlib.patches import Circle

    for radius in (1.13, 0.89, 0.63):
        axes.add_patch(Circle((x, 0), radius, fill=False, edgecolor=GREY))
    for at in range(26):
        across, up = sin(2 * pi * at / 26), cos(2 * pi * at / 26)
        mark = "taken" if at == lit else "found" if at == pinned else ""
        _letter(axes, x + 1.01 * across, 1.01 * up, outer[at], mark, 10)
        _letter(axes, x + 0.76 * across, 0.76 * up, inner[at], mark, 9.5)
    _label(axes, x, 0, middle, "center")
    axes.set(xlim=(-1.2, x + 1.2), ylim=(-1.2, 1.2), aspect="equal")


def shift_ring(cipher: LetterMap, letter: str = "E") -> View:
    """The plain letters outside and the cipher letters inside, with one pair lit."""
    check_kind("cipher", cipher, LetterMap, _A_LETTER_MAP)
    (plain, secret), letter = cipher.rows(), read_letter("letter", letter)
    axes, at = _canvas(3.4, 3.4), plain.index(letter)
    _rings(axes, 0, plain, secret, at, f"plain outside\ncipher inside\n\n{letter} → {secret[at]}")
    return _finished(
        axes, f"Two rings of letters; plain {letter} outside faces cipher {secret[at]} inside"
    )


def discs(cipher: Alberti, ciphertext: str, first: int = 1, count: int = 3) -> View:
    """Alberti's disc as it stands for `count` letters of a ciphertext, from letter `first`."""
    check_kind("cipher", cipher, Alberti, "a ciphers.Alberti")
    working = cipher.explain(ciphertext)
    first, count = (
        _read_place("first", first, working.text),
        parsing.whole_number("count", count, 1),
    )
    moves = working.moves[first - 1 :][:count]
    axes, said = _canvas(3.1 * len(moves), 3.1), []
    for at, move in enumerate(moves):
        said.append(
            f"anchor {cipher.anchor} at key {move.key}\n\ninner {move.before}\nfaces outer {move.after}"
        )
        inner = cipher.rows()[1][move.key]
        _rings(
            axes,
            2.4 * at,
            ALPHABET,
            inner,
            ALPHABET.index(move.after),
            said[-1],
            ALPHABET.index(move.key),
        )
    return _finished(
        axes, "Alberti's disc: " + "; ".join(" ".join(words.split()) for words in said)
    )


def figures() -> View:
    """The six figures of Forget Any Color."""
    axes = _canvas(7.5, 2.3)
    for at, (name, sizes) in enumerate(fac.FIGURES.items()):
        x, y = at % 3 * 7.0, -(at // 3) * 1.5
        axes.text(x - 0.5, y, name, ha="center", va="center", size=15, weight="bold", color=INK)
        for cylinder, size, fill in zip(
            "LMR", sizes, (PALE_BLUE, PALE_AMBER, "#cfeed9"), strict=True
        ):
            axes.barh(y, size - 0.12, 0.8, x, color=fill, edgecolor=INK)
            for digit in range(size):
                axes.text(
                    x + digit + 0.44, y, cylinder, ha="center", va="center", size=12, color=INK
                )
            x += size
    axes.set(xlim=(-1.2, 19.4), ylim=(-2.2, 0.7))
    return _finished(
        axes,
        "; ".join(f"Figure {name} has groups of {sizes}" for name, sizes in fac.FIGURES.items()),
    )


def _read_series(series: Any) -> dict[str, dict[str, float]]:
    """Read a dictionary of dictionaries, or anything else with `items`, such as a DataFrame."""
    parts = list(series.items()) if hasattr(series, "items") else []
    if not parts or not all(hasattr(values, "items") and len(values) for _, values in parts):
        example = "{'plain': {'A': 8, 'B': 2}}"
        raise InputError("series", f"expected named series such as {example}, not {quoted(series)}")
    if len(parts) > len(_BAR_LOOKS):
        raise InputError("series", f"{len(parts)} series is over the limit of {len(_BAR_LOOKS)}")
    for _, values in parts:
        for label, height in values.items():
            if not isinstance(height, Real | Decimal) or isinf(height):
                raise InputError(
                    "series", f"{quoted(label)} has {quoted(height)}; expected a number"
                )
    return {
        _as_written(name): {_as_written(label): float(height) for label, height in values.items()}
        for name, values in parts
    }


def _as_written(words: object) -> str:
    return str(words).replace("$", r"\$")  # matplotlib reads text between dollars as a formula.


def bars(series: Mapping[Any, Mapping[Any, float]], unit: str) -> View:
    """Draw a bar chart of up to three series, told apart by hatching as well as by colour."""
    heights = _read_series(series)
    labels = list(dict.fromkeys(label for values in heights.values() for label in values))
    axes, width = _canvas(8.4, 3), 0.8 / len(heights)
    axes.set_axis_on()
    for at, values in enumerate(heights.values()):
        places = [x - 0.4 + width * (at + 0.5) for x in range(len(labels))]
        colour, hatch = _BAR_LOOKS[at]
        tops = [values.get(label, 0) for label in labels]
        axes.bar(places, tops, width, color=colour, hatch=hatch, edgecolor=PAPER)
    axes.set_xticks(range(len(labels)), [label.replace(", ", ",\n") for label in labels], size=9)
    axes.set_ylabel(_as_written(unit))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(
        axes.containers,
        list(heights),
        frameon=False,
        ncols=3,
        loc="lower center",
        bbox_to_anchor=(0.5, 1),
    )
    peaks = "; ".join(
        f"{name} is highest at {max(values, key=values.__getitem__)}"
        for name, values in heights.items()
    )
    return _finished(axes, f"Bar chart of {unit}: {peaks}".replace(r"\$", "$"))
