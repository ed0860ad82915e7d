"""A walk through every screen, by the player's own keys."""

from tests.gui.tour import (
    calculating,
    comparing,
    cups,
    friends,
    gamepad,
    keeping,
    playing,
    sheets,
    training,
    variants,
)
from tests.gui.tour.preparing import (
    BUSY_RULES,
    FOUR_HANDS,
    FREE_BETS,
    LONG_NAME,
    LOW_CARDS,
    ONE_DECK,
    REDOUBLING,
    SHORT_DECK,
    WORST_TABLE,
    open_drill,
    play_rounds,
    table_with_plan,
    write_table,
)
from tests.gui.tour.sketching import sketching

__all__ = [
    "BUSY_RULES",
    "FOUR_HANDS",
    "FREE_BETS",
    "LONG_NAME",
    "LOW_CARDS",
    "ONE_DECK",
    "REDOUBLING",
    "SHORT_DECK",
    "WALKS",
    "WORST_TABLE",
    "open_drill",
    "play_rounds",
    "table_with_plan",
    "tour",
    "write_table",
]

WALKS = (
    *playing.WALKS,
    *variants.WALKS,
    *sheets.WALKS,
    *training.WALKS,
    *calculating.WALKS,
    *cups.WALKS,
    *friends.WALKS,
    *gamepad.WALKS,
    *keeping.WALKS,
    *comparing.WALKS,
)


def tour(folder, walks=None, **settings):
    """Yield each screen's name and the driver, while that screen is showing."""
    for walk in walks or WALKS:
        stops = walk(folder / walk.__name__, settings)
        while True:
            with sketching():
                if not (stop := next(stops, None)):
                    break
                name, game = stop
                game.catch_up()
            game.app.stage.redraw()
            game.app.frame(0)
            yield name, game
