"""Messages between the two rows of cards or on the wall, and the looks of a win and a loss."""

from pygame import FRect

from bjgame.gui.felt.layout import Layout
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.theme import Colour

DEPTH = 62
WON, LOST, EVEN = (theme.GOLD, theme.INK), (theme.RED, theme.CREAM), (theme.PANEL, theme.CREAM)


def tone(net: float) -> tuple[Colour, Colour]:
    """The fill and ink of a win, a loss or neither."""
    return WON if net > 0 else LOST if net < 0 else EVEN


def draw_banner(
    canvas: Canvas,
    layout: Layout,
    headline: str,
    detail: str,
    look: tuple[Colour, Colour] = EVEN,
    widest: float = 630,
    left: float = 0,
) -> None:
    """A message between the two rows of cards, where it covers neither, nor what is `left`."""
    deepest, largest = (DEPTH, 19) if layout.is_crowded else (78, 26)  # a full table has less room
    size = canvas.roomy(26, largest) if detail else 26
    needed = max(canvas.measure(headline, size, "slab"), canvas.measure(detail, 16))
    depth = canvas.roomy(DEPTH, deepest) if detail else canvas.roomy(52, 60)
    banner = FRect(0, 0, min(widest, max(300, needed + 56)), depth)
    banner.center = layout.middle
    banner.left = max(banner.left, left)
    x, y = banner.center
    canvas.box(banner.move(0, 3), "#00000040", 14)
    canvas.box(banner, look[0], 14, None if look is WON else "#e6c47990")
    room = banner.width - 28
    above = canvas.roomy(10, depth * 0.21) if detail else 0
    canvas.text(headline, (x, y - above), size, look[1], "slab", "center", room)
    if detail:
        below = canvas.roomy(15, depth * 0.26)
        canvas.text(detail, (x, y + below), 16, look[1], align="center", width=room)


def draw_wall_line(canvas: Canvas, layout: Layout, text: str, fill: Colour, end: float) -> FRect:
    """News on the dealer's left, in two lines if need be. Returns the `end` left free in it."""
    room, needed = layout.wall_notes, canvas.measure(text, 16) + 36 + end
    is_short = needed <= room.width
    panel = around(room.center, needed, canvas.roomy(32, 38)) if is_short else room
    panel.midright = room.right, max(room.centery, layout.dealers_bubble.centery - 6)
    canvas.box(panel, fill, 15, theme.LINE)
    _, words, free, _ = columns(panel.inflate(0, -6), 18, REST, end, 8)
    if is_short:
        canvas.text(text, words.midleft, 16, width=words.width)
    else:
        depth = min(words.height, canvas.depth(text, 16, words.width))
        canvas.paragraph(text, around(words.center, words.width, depth), 16)
    return around(free.center, end, 26)
