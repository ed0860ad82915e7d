"""The deck's colours."""

from pygame import Color

# The game makes four-colour suits by replacing these two literals in the SVG text,
# so only indices and pips may use them.
INK = {"S": "#1b1f27", "H": "#c22a33", "D": "#c22a33", "C": "#1b1f27"}

PAPER = "#fdfcf8"
EDGE = "#a9a9a6"
OUTLINE = "#23202b"
CREAM = "#f6edd6"
WHITE = "#fffdf6"
GOLD = "#e9b949"
PALE_GOLD = "#e6c479"
DARK_GOLD = "#b4852a"
RED = "#c42d36"
WINE = "#861a2b"
BLUE = "#2b579a"
NAVY = "#1e2f57"
GREEN = "#1f7655"
STEEL = "#d5dde6"
SKIN = "#fadfc3"
BLUSH = "#f4bba2"


def mixed(colour: str, other: str, share: float) -> str:
    """A colour, so much of the way to another."""
    return "#{:02x}{:02x}{:02x}".format(*Color(colour).lerp(other, share))
