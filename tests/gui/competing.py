"""Playing a tournament in the window."""

from bjgame.contest.terms import Kind
from bjgame.storage import stored
from tests.tournaments import sheet_after


def stand_to_result(game):
    """Finish the round on the felt."""
    while "continue" not in game.rest().live:
        game.press("n" if "decline" in game.live else "s")
    return game


def take_up(game, sheet):
    """From the player's own table, go on with a tournament."""
    game.save.put(stored.CONTESTS[Kind.TOURNAMENT], sheet)
    return game.press("escape u space")


def open_ending(game):
    """From the player's own table, show how a finished tournament ended."""
    game.save.put(stored.CONTESTS[Kind.TOURNAMENT], sheet_after(20))
    return game.press("escape u l")
