"""Double-headed courts: who wears what, and the frame they stand in."""

from tools.art import heads, robes
from tools.art.heads import Look
from tools.art.palette import BLUE, CREAM, DARK_GOLD, GOLD, GREEN, NAVY, OUTLINE, RED, WHITE, WINE
from tools.art.regalia import held
from tools.art.suits import pip
from tools.art.svg import at, disc, flat, flipped, group, lozenges, shape, star

SILVER = ("#e4e4e6", "#8d909c")
BLOND = ("#efc866", "#ae7d22")
AUBURN = ("#b4582a", "#6d2d14")
BROWN = ("#75462a", "#3c2213")
RAVEN = ("#38313d", "#857c90")

# Robe, trim, hair and its strands.
WARDROBE = {
    "KS": (NAVY, RED, *SILVER),
    "QS": (NAVY, BLUE, *RAVEN),
    "JS": (NAVY, RED, *BROWN),
    "KH": (RED, NAVY, *BLOND),
    "QH": (RED, WINE, *BLOND),
    "JH": (RED, NAVY, *BLOND),
    "KD": (WINE, BLUE, *AUBURN),
    "QD": (WINE, BLUE, *AUBURN),
    "JD": (WINE, BLUE, *AUBURN),
    "KC": (GREEN, NAVY, *SILVER),
    "QC": (GREEN, RED, *BROWN),
    "JC": (GREEN, NAVY, *RAVEN),
}
FIGURES = {
    "K": (heads.king, robes.king),
    "Q": (heads.queen, robes.queen),
    "J": (heads.jack, robes.jack),
}
# Notched at two corners, to leave the indices on bare paper.
FRAME = (
    "M-56-160H96Q104-160 104-152V50Q104 58 96 58H72Q64 58 64 66V152Q64 160 56 160"
    "H-96Q-104 160-104 152V-50Q-104-58-96-58H-72Q-64-58-64-66V-152Q-64-160-56-160Z"
)


def _belt(look: Look) -> str:
    return (
        shape("M-99-5H99V5H-99Z", GOLD)
        + lozenges([(side * x, 0) for side in (-1, 1) for x in range(24, 96, 11)], 4, 3, look.robe)
        + disc(0, 0, 14, GOLD)
        + disc(0, 0, 10, look.robe, stroke_width=0.7)
        + flat(star(8, 8.5, 3.4), WHITE)
    )


def court(rank: str, suit: str) -> str:
    """The middle of a jack, queen or king, drawn round the centre of the card."""
    look = Look(suit, *WARDROBE[rank + suit])
    draw_head, draw_robe = FIGURES[rank]
    head = draw_head(look)
    if rank != "J" and suit in "SD":
        head = flipped(head)
    badge = pip(suit, -58, 150, 25, GOLD)
    half = at(0, -175, draw_robe(look), badge, head, at(76, 0, held(rank, suit, look.robe)))
    return shape(FRAME, CREAM, stroke=DARK_GOLD, stroke_width=1.4) + group(
        half,
        at(0, 0, half, turn=180),
        _belt(look),
        stroke=OUTLINE,
        stroke_width=1.1,
        stroke_linejoin="bevel",
    )
