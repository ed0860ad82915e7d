"""The rooms in the window: their looks, the chooser, and the way up from the rail."""

import pygame
import pytest

from bjgame.gui.assets import ASSETS
from bjgame.gui.table.tray import BACKS
from bjgame.rules.choices import Felt
from tests.gui.test_looks import faults


def shows(game, colour, area):
    """Whether a colour is anywhere in an area of the page."""
    surface = game.app.window.get_surface()
    scale = game.app.stage.canvas.scale
    part = surface.subsurface([round(side * scale) for side in area])
    return pygame.mask.from_threshold(part, colour, (3, 3, 3, 255)).count() > 20


@pytest.mark.parametrize(
    ("key", "felt"), [("harbour", "blue"), ("high-limit", "red"), ("salon", "purple")]
)
def test_the_shoe_tray_and_coach_suit_the_felt(launch, key, felt):
    game = launch(key, "10S 9H 6D 8C 9C", coach="advise").press("space")
    assert list(faults(game)) == []
    assert not shows(game, "#0a281d", (0, 0, 1280, 720))
    layout = game.table.playback.layout
    for (x, y, *_), glass in ((layout.shoe, 0), (layout.tray, 0.08)):
        backs = {each: pygame.Color(BACKS[each]).lerp("white", glass) for each in Felt}
        area = (x - 60, y - 80, 120, 160)
        assert [each for each in Felt if shows(game, backs[each], area)] == [felt]


@pytest.mark.parametrize("felt", Felt)
def test_the_trays_top_card_has_the_colour_of_the_back(felt):
    assert BACKS[felt] in (ASSETS / "cards" / f"back-{felt}.svg").read_text()
