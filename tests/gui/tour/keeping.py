"""Walks through the cabinet and the casino log, each bare and then well filled."""

from contextlib import closing
from datetime import date, timedelta
from decimal import Decimal

from bjgame.coach.trophies import TROPHIES
from bjgame.play import tour
from bjgame.storage import stored
from bjgame.storage.contests import DayResult, Finish, TournamentRecord
from tests.casino_log.keeping import keep_plan_that_wins, log_visits
from tests.gui.driver import Driver


def fill_cabinet(game):
    """Cups at the first five stops, three games together, and forty days of tournaments."""
    today, chips = date.today(), Decimal(1140)
    places = zip(tour.stops(), (1, 2, 1, 1, 1), strict=False)
    finishes = [Finish(stop.number, stop.id, str(today), n, 5, chips) for stop, n in places]
    finishes += [Finish(100 + n, "", str(today), n, 3, chips) for n in (3, 2, 1)]
    game.save.put(stored.FINISHES, finishes)
    results = [(ago, (1, 2, 3, 5, None)[ago % 5]) for ago in range(40) if ago % 3 != 2]
    days = tuple(DayResult(str(today - timedelta(ago)), place, chips) for ago, place in results)
    game.save.put(stored.TOURNAMENT_RECORD, TournamentRecord(len(days), 6, days))
    return game


def _cabinet(folder, settings):
    with closing(Driver(folder, "vegas", "AH 9H KS 8D", **{**settings, "hint": False})) as game:
        yield "new-trophy", game.press("space").catch_up()
        yield "bare-medals", game.press("escape c").click("tabs medals")
        won = fill_cabinet(game).app.services.statistics.trophies.record.won
        won |= dict.fromkeys(list(TROPHIES)[::3] + list(TROPHIES)[2::3], 1)
        yield "trophies", game.click("tabs trophies").press("tab tab down" + " right" * 6)
        yield "cups", game.click("tabs cups")
        yield "medals", game.click("tabs medals")
        yield "records", game.click("tabs records")
        yield "card-backs", game.click("tabs backs", "back main")


def _casino_log(folder, settings):
    with closing(Driver(folder, "vegas", **settings)) as game:
        yield "bare-log", game.press("escape y v")
        yield "new-visit", game.press("n")
        log_visits(game.save)
        keep_plan_that_wins(game.save, 35, 600)
        yield "casino-log", game.press("escape escape v")
        game.press("down c").click("date").type("3/4/26")
        yield "ambiguous-date", game.press("enter")
        yield "remove-visit", game.press("escape delete")
        yield "attach-plan", game.press("escape a")
        yield "import-visits", game.press("escape i")


WALKS = (_cabinet, _casino_log)
