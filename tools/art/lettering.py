"""Rank lettering as outlines, since the SVG loader drops text."""

from functools import cache
from pathlib import Path

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from tools.art.svg import flat, num, shape

FONT = Path(__file__).resolve().parents[2] / "assets" / "fonts" / "RobotoSlab-Bold.otf"


@cache
def _font() -> TTFont:
    return TTFont(FONT)


def _glyph(char: str, centre: float, baseline: float, height: float, max_width: float) -> str:
    font = _font()
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[ord(char)]]
    bounds = BoundsPen(glyphs)
    glyph.draw(bounds)
    left, _, right, _ = bounds.bounds
    scale_y = height / font["OS/2"].sCapHeight
    scale_x = min(scale_y, max_width / (right - left))
    shift = centre - scale_x * (left + right) / 2
    pen = SVGPathPen(glyphs, ntos=num)
    glyph.draw(TransformPen(pen, (scale_x, 0, 0, -scale_y, shift, baseline)))
    return str(pen.getCommands())


def lettering(
    rank: str, centre: float, baseline: float, height: float, ink: str, width: float = 0
) -> str:
    """A rank with capitals `height` tall, condensed to about a `width`, or else to a square."""
    width = width or height
    if rank != "10":
        return flat(_glyph(rank, centre, baseline, height, 0.96 * width), ink)
    one = _glyph("1", centre - 0.315 * width, baseline, height, 0.36 * width)
    zero = _glyph("0", centre + 0.225 * width, baseline, height, 0.53 * width)
    # Condensing thins the stems; the stroke gives them back the weight of the other ranks.
    return shape(one + zero, ink, stroke=ink, stroke_width=0.022 * height)
