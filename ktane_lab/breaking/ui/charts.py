"""The codebreaker's charts, as SVG: quick enough to redraw while a slider moves."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from ...ui.drawing import Drawing, svg_box, svg_button, svg_disc, svg_text
from ...ui.style import AMBER, BLUE, GREY, INK, PALE_AMBER, PALE_BLUE
from .. import counts, letter_shares
from ..family import ENGLISH_COINCIDENCE, RANDOM_COINCIDENCE

WIDTH = 640
ROWS_SHOWN = 12


def _line(points: Sequence[tuple[float, float]], colour: str, dashes: str = "none") -> str:
    path = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
    look = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'
    return f'<polyline points="{path}" {look}/>'


def _bar(x: float, foot: int, width: float, height: float, fill: str) -> str:
    return svg_box(round(x - width / 2), foot - round(height), round(width), round(height), fill, 1)


def counts_chart(letters: str, small: bool = False) -> Drawing:
    """Draw a bar for each letter's count, in front of a pale one for what English would have."""
    width, foot, top = (330, 62, 8) if small else (WIDTH, 140, 44)
    found = counts(letters)
    expected = {letter: share * len(letters) for letter, share in letter_shares().items()}
    scale, pitch = (foot - top) / max(*found.values(), *expected.values(), 1), (width - 16) / 26
    body = "" if small else svg_text(250, 16, "■ this text", 13, BLUE)
    body += "" if small else svg_text(390, 16, "▒ usual English", 13, AMBER)
    for at, (letter, count) in enumerate(found.items()):
        x = 8 + pitch * (at + 0.5)
        body += _bar(x, foot, pitch - 2, expected[letter] * scale, PALE_AMBER)
        body += _bar(x, foot, pitch / 2, count * scale, BLUE)
        body += svg_text(x, foot + 10, letter, 11 if small else 13)
        if count and not small:
            body += svg_text(x, foot - count * scale - 8, count, 10, BLUE)
    commonest = ", ".join(sorted(found, key=lambda letter: -found[letter])[:3])
    alt = f"Letter counts against those of English. The commonest here are {commonest}."
    return Drawing(width, foot + 22, body, alt)


def periods_chart(by_period: Mapping[int, float], chosen: int = 0) -> Drawing:
    """Draw the coincidence for each length of keyword, against that of English and of luck."""
    foot, scale = 130, 100 / max(*by_period.values(), ENGLISH_COINCIDENCE)
    body = svg_text(WIDTH / 2, 14, "Coincidence within the columns, for each number of columns")
    for period, found in by_period.items():
        x = 34 * period - 6
        body += _bar(x, foot, 24, found * scale, BLUE if period == chosen else PALE_BLUE)
        body += svg_text(x, foot + 12, period)
    for name, level, colour in [
        ("English", ENGLISH_COINCIDENCE, AMBER),
        ("random", RANDOM_COINCIDENCE, GREY),
    ]:
        y = foot - level * scale
        body += _line([(10, y), (524, y)], colour, "5 4")
        body += svg_text(582, y, f"{name} {level:.3f}", 12, colour)
    said = ", ".join(f"{period}: {found:.3f}" for period, found in by_period.items())
    return Drawing(WIDTH, foot + 26, body, f"Coincidence for each number of columns. {said}")


def scores_chart(scores: Sequence[float], step: int) -> Drawing:
    """Draw the score after each step of a search, with one step, counted from 1, marked."""
    least, most = min(*scores, 0), max(*scores, 1)

    def height(score: float) -> float:
        return 150 - 112 * (score - least) / (most - least)

    pitch = 540 / max(len(scores) - 1, 1)
    points = [(70 + pitch * at, height(score)) for at, score in enumerate(scores)]
    body = svg_text(WIDTH / 2, 14, "The score at each step, in bits. Gibberish scores below 0.")
    body += _line([(56, height(0)), (624, height(0))], GREY, "5 4") + svg_text(40, height(0), 0)
    body += _line(points, BLUE) + "".join(svg_disc(x, y, 3, BLUE) for x, y in points)
    x, y = points[step - 1]
    body += svg_disc(x, y, 7, PALE_AMBER, AMBER, 2) + svg_text(x, y + 18, round(scores[step - 1]))
    alt = f"The score rises from {scores[0]:.0f} to {scores[-1]:.0f} in {len(scores)} steps."
    return Drawing(WIDTH, 182, body, alt)


def success_chart(results: Mapping[int, Sequence[float]]) -> Drawing:
    """Draw a dot for each trial's share of letters right, and a line through their averages."""
    across = {length: 90 + 500 * at / (len(results) - 1) for at, length in enumerate(results)}
    body = svg_text(WIDTH / 2, 14, "Letters right, against the length of the ciphertext")
    for share in (0, 0.5, 1):
        y = 170 - 130 * share
        body += _line([(60, y), (620, y)], PALE_BLUE) + svg_text(32, y, f"{share:.0%}", 12, GREY)
    for length, shares in results.items():
        body += svg_text(across[length], 186, length)
        body += "".join(svg_disc(across[length], 170 - 130 * s, 4, "none", BLUE) for s in shares)
    means = {length: fmean(shares) for length, shares in results.items() if shares}
    body += _line([(across[n], 170 - 130 * mean) for n, mean in means.items()], AMBER)
    said = ", ".join(f"{mean:.0%} of {length}" for length, mean in means.items())
    return Drawing(WIDTH, 200, body, f"Letters right at each length: {said or 'none tried yet'}")


def columns_drawing(plaintext: str, key: Sequence[int], held: int | None) -> Drawing:
    """Draw a Columnar's grid with each column as a button. The one that is `held` is lit."""
    shown = len(key) * ROWS_SHOWN
    letters_shown = plaintext[:shown] + "⋮" * len(key) * (len(plaintext) > shown)
    columns = [letters_shown[at :: len(key)] for at in range(len(key))]
    height, body = 48 + 20 * len(columns[0]), ""
    for at, (rank, letters) in enumerate(zip(key, columns, strict=True)):
        x = 24 + 34 * at
        strip = svg_box(x - 15, 8, 30, height - 16, PALE_AMBER if rank == held else PALE_BLUE)
        strip += svg_text(x, 22, rank, 13, BLUE)
        strip += "".join(svg_text(x, 44 + 20 * row, c, 16, INK) for row, c in enumerate(letters))
        body += svg_button(str(rank), strip)
    alt = f"The ciphertext's strips side by side, in the order {' '.join(map(str, key))}"
    return Drawing(14 + 34 * len(key), height, body, alt)
