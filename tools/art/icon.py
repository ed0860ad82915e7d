"""The application's icon: an ace over a card back, on felt."""

from tools.art.back import DESIGNS
from tools.art.lettering import lettering
from tools.art.palette import INK, PALE_GOLD, PAPER
from tools.art.suits import pip
from tools.art.svg import at, document, panel, radial

SIZE = (512, 512)
CARD = (250, 340)


def _card(x: float, y: float, turn: float, *parts: str) -> str:
    shadow = at(-5, 7, panel(CARD, -2, 28, "#000", opacity=0.3))
    centred = at(-CARD[0] / 2, -CARD[1] / 2, shadow, panel(CARD, 0, 26, PAPER), *parts)
    return at(x, y, centred, turn=turn)


def icon() -> str:
    """The SVG of the icon."""
    back = (
        panel(CARD, 14, 15, DESIGNS["green"].ground),
        panel(CARD, 32, 6, "none", stroke=PALE_GOLD, stroke_width=7),
    )
    ace = lettering("A", 54, 84, 62, INK["S"]), pip("S", 130, 198, 196)
    return document(
        SIZE,
        radial("felt", (256, 200), 380, "#23915f", "#083323"),
        panel(SIZE, 16, 104, "url(#felt)", stroke=PALE_GOLD, stroke_width=14),
        _card(202, 272, -13, *back),
        _card(298, 252, 9, *ace),
    )
