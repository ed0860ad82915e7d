"""A gamepad's buttons, drawn as its maker marks them."""

from functools import partial
from typing import Literal

from pygame import FRect

from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.canvas import Canvas, Point

Make = Literal["xbox", "playstation", "nintendo"]

_HEIGHT, _WIDE = 28, 38
_GREEN, _RED, _BLUE, _YELLOW, _PINK = "#7fe08a", "#ff9a90", "#8fc2ff", "#ffe070", "#f7a8e0"
_INKS: dict[Make, dict[str, theme.Colour]] = {
    "xbox": {"a": _GREEN, "b": _RED, "x": _BLUE, "y": _YELLOW},
    "playstation": {"a": _BLUE, "b": _RED, "x": _PINK, "y": _GREEN},
    "nintendo": {},
}
_LETTERS: dict[Make, dict[str, str]] = {
    "xbox": {},
    "playstation": {"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2"},
    "nintendo": {"lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR"},
}
# Outlines in a square of 24.
_COMMON = {
    "start": "M5 7H19M5 12H19M5 17H19",
    "select": "M4 5H15V14H4ZM19 10H20V19H9V18",
    "up": "M7 9L12 3L17 9ZM7 15L12 21L17 15Z",
    "left": "M9 7L3 12L9 17ZM15 7L21 12L15 17Z",
}
_SHAPES: dict[Make, dict[str, str]] = {
    "xbox": _COMMON,
    "playstation": {
        **_COMMON,
        "a": "M5 5L19 19M19 5L5 19",
        "b": "M12 3.5A8.5 8.5 0 1 0 12.01 3.5",
        "x": "M5 5H19V19H5Z",
        "y": "M12 3L21 18H3Z",
        "select": "M12 6V18M4 8L7 18M20 8L17 18",
    },
    "nintendo": {**_COMMON, "start": "M5 12H19M12 5V19", "select": "M5 12H19"},
}


def glyph_width(button: str) -> float:
    """Shoulders and triggers are wider than the round buttons."""
    return _WIDE if button in ("lb", "rb", "lt", "rt") else _HEIGHT


def draw_glyph(canvas: Canvas, make: Make, button: str, right: Point, is_lit: bool = True) -> float:
    """A button, ending at a point. Returns where it begins. "up" and "left" stand for an axis."""
    rect = FRect(0, 0, glyph_width(button), _HEIGHT)
    rect.midright = right
    ink = _INKS[make].get(button, theme.CREAM) if is_lit else theme.DIMMED_TEXT
    canvas.box(rect, theme.INK, 8 if rect.width == _WIDE else _HEIGHT / 2, "#ffffff50")
    if path := _SHAPES[make].get(button):
        look = (path, canvas.px(19), ink)
        canvas.image(canvas.cached(look, partial(shapes.icon, *look)), rect.center)
    else:
        letters = _LETTERS[make].get(button, button.upper())
        size = (14 if len(letters) > 1 else 17) / canvas.text_scale  # its button does not grow
        canvas.text(letters, rect.center, size, ink, "bold", "center")
    return rect.left
