"""Games side by side, with made-up figures: twelve real games take too long for a tour."""

from contextlib import closing
from itertools import cycle
from unittest.mock import patch

import pygame

from bjgame.play import comparison
from tests.compared import outcome_of
from tests.gui.driver import Driver

LISTINGS = """vegas
6D H17 DAS $25-$2,000 spread 1-8 100/h
2 decks, h17, ds, 0.8 cut, $50-$5,000
8D S17 DAS LS RSA NM 80% $100-$10,000 spread 1-16 120/h
6D 6:5
6D XYZ
"""
_FIGURES = (
    (0.31, 0.003, 40),
    (0.21, 0.002, 28),
    (2, 0.05, 300, 150_000),
    (0.12, 0.004, 30),
    (-0.2, 0.005),
)


def paste(game, text):
    """Paste some text."""
    with patch("pygame.scrap.get_text", return_value=text):
        game.rest().post(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL, scancode=0)
        game.post(pygame.KEYUP, key=pygame.K_v, mod=pygame.KMOD_CTRL, scancode=0)
        return game.rest()


def made_up_figures():
    """While this lasts, games are answered at once."""
    figures = cycle(_FIGURES)

    def as_finished(_work, games, *_rest):
        return ((game, outcome_of(game, *next(figures))) for game in games)

    return patch.object(comparison, "as_finished", as_finished)


def worked_out(game):
    """Wait for the list, and for the chosen game's deeper cuts."""
    for _ in range(2):
        game.wait(0.5)
        game.until(lambda: not game.app.services.long.is_busy).wait(0.3)
    return game


def _side_by_side(folder, settings):
    with closing(Driver(folder, "vegas", **settings)) as game, made_up_figures():
        yield "adding-games", game.press("escape y g")
        yield "pasted-listings", paste(game, LISTINGS)
        yield "side-by-side", worked_out(game.press("enter enter"))


WALKS = (_side_by_side,)
