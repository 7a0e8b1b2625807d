"""Drawings in SVG, which are quick enough to redraw on every keystroke."""

import re
from html import escape

from .markup import View, image
from .style import INK, MONO, PAPER

CASE, SCREEN, GLOW = "#3b4250", "#10141b", "#eef3fa"


class Drawing(View):
    """An image whose `svg` is also there for a widget that takes clicks.

    `controls` are drawn only in that `svg`. The image, which takes no clicks, has `caption` instead,
    and is shown at `scale` times its size.
    """

    def __init__(
        self,
        width: int,
        height: int,
        body: str,
        alt: str,
        background: str = PAPER,
        controls: str = "",
        caption: str = "",
        scale: float = 1,
    ) -> None:
        opening = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
            f'font-family="{MONO}" text-anchor="middle" aria-label="{escape(alt)}" style="max-width:100%">'
            f"{svg_box(0, 0, width, height, background, 10)}{body}"
        )
        self.svg, still = f"{opening}{controls}</svg>", f"{opening}{caption}</svg>"
        super().__init__(image(still.encode(), "svg+xml", alt, width * scale).html, alt)


def svg_box(x: float, y: float, width: float, height: float, fill: str, corner: int = 6) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" fill="{fill}"/>'


def svg_disc(
    x: float, y: float, radius: float, fill: str, edge: str = "none", width: int = 1
) -> str:
    return f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius}" fill="{fill}" stroke="{edge}" stroke-width="{width}"/>'


def svg_text(x: float, y: float, words: object, size: int = 13, fill: str = INK) -> str:
    return f'<text x="{x:.0f}" y="{y + size * 0.35:.0f}" font-size="{size}" fill="{fill}">{escape(str(words))}</text>'


def svg_button(key: str, body: str) -> str:
    """A screen reader says only a button's label, so that has the words drawn on it as well."""
    words = " ".join(re.findall(r">([^<]+)</text>", body))
    label = words if key in words else f"{key} {words}".strip()
    body = body.replace("</text>", "</text> ")  # Otherwise its words are run together.
    return f'<g data-key="{key}" role="button" aria-label="{label}" tabindex="0" cursor="pointer">{body}</g>'
