"""Write the deck and the icon into assets/."""

from pathlib import Path

import pygame

from tools.art.back import DESIGNS, back
from tools.art.cards import RANKS, face, jumbo_face
from tools.art.cups import cups
from tools.art.icon import SIZE, icon
from tools.art.lobby import lobby
from tools.art.people import portraits
from tools.art.rooms import walls
from tools.art.suits import SHAPES
from tools.art.tour.house import house
from tools.art.tour.posters import posters
from tools.art.trophies import trophies

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def drawings() -> dict[str, str]:
    """Every SVG, by its path under assets/."""
    faces = {
        f"cards/{kind}{rank}{suit}.svg": draw(rank, suit)
        for kind, draw in (("", face), ("jumbo-", jumbo_face))
        for rank in RANKS
        for suit in SHAPES
    }
    backs = {f"cards/back-{name}.svg": back(design) for name, design in DESIGNS.items()}
    return {
        **faces,
        **backs,
        **cups(),
        **portraits(),
        **walls(),
        **lobby(),
        **trophies(),
        **house(),
        **posters(),
        "icon.svg": icon(),
    }


def main() -> None:
    """Redraw everything."""
    for name, text in drawings().items():
        (ASSETS / name).parent.mkdir(exist_ok=True)
        (ASSETS / name).write_text(text, encoding="utf-8", newline="\n")
    pygame.image.save(pygame.image.load_sized_svg(ASSETS / "icon.svg", SIZE), ASSETS / "icon.png")


if __name__ == "__main__":
    main()
