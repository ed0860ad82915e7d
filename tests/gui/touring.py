"""Playing the Tour in the window."""

from bjgame.contest.terms import Kind, Scoresheet
from bjgame.gui import routes
from bjgame.play.entry import Entry
from bjgame.play.tour import stop_called
from bjgame.storage import stored
from tests.tournaments import before_the_last_round, finishes, play_entry, stand


def open_tour(game, *places):
    """From the player's own table, having finished the first stops in these places."""
    game.save.put(stored.FINISHES, finishes(*places))
    return game.press("escape j")


def nearly_over(stop, seed):
    """A try at a stop, with one round left."""
    return before_the_last_round(Scoresheet(seed, own_terms=stop_called(stop).terms, stop=stop))


def end_a_stop(game, stop, seed, *places):
    """Show the ending of a try at a stop, made after finishing the first ones in these places."""
    game.save.put(stored.FINISHES, finishes(*places))
    entry = Entry(game.save, nearly_over(stop, seed))
    entry.contest.rivals_play = stand
    play_entry(entry, 1, bet=0).leave()
    game.app.stage.pop_to_bottom()
    game.app.stage.top.host.open(routes.ContestEnding(Kind.TOUR))
    return game
