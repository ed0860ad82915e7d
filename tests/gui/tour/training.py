"""Walks through the drills and the test."""

from contextlib import closing

from tests.gui.drilling import answer_wrongly, keep_a_plan, start_ace_drill, start_drill
from tests.gui.driver import Driver
from tests.gui.examining import begin_exam, stand_until
from tests.gui.tour.preparing import SHORT_DECK, open_drill, table_with_plan


def _exam(folder, settings):
    table = table_with_plan(folder, SHORT_DECK.replace("48", "40"), sit_out_below=-1)
    with closing(Driver(folder, table, **settings)) as game:
        yield "about-the-test", game.press("f2 6")
        yield "test-bet", begin_exam(game.press("escape"))
        yield "test-play", stand_until(game, "stand")
        yield "test-count", stand_until(game, "answer")
        yield "test-report", stand_until(game, "error 0")
        yield "tested", game.press("escape")


def _plan_drills(folder, settings):
    with closing(Driver(folder, "atlantic", **settings)) as game:
        yield "bet-drill-empty", start_drill(game, "bets")
        keep_a_plan(game)
        yield "bet-drill", game.rest()
        yield "bet-answer", answer_wrongly(game)
        yield "index-drill", start_drill(game.press("escape"), "deviations")
        yield "index-answer", answer_wrongly(game)


def _full_plan(folder, settings):
    with closing(Driver(folder, "atlantic", **settings)) as game:
        yield "ace-drill", start_ace_drill(game, "aces")
        while not game.app.stage.top.is_asking or not game.app.stage.top.asks_for_aces:
            (game.press("9 9 enter") if game.app.stage.top.is_asking else game).skip(1)
            game.press("space").skip(30)
        yield "aces-seen", game
        yield "wrong-aces", game.press("9 9 enter")
        yield "adjusting", start_ace_drill(game.press("escape"), "adjusting")
        yield "wrong-adjusting", game.press("9 9 enter")
        yield "spots-drill", start_drill(game.press("escape"), "bets")
        yield "spots-answer", answer_wrongly(game)
        yield "train-aces", game.press("escape f2")
        yield "test-choices", begin_exam(game.press("escape"), shoes=slice(1, 3))
        yield "test-report-in-full", stand_until(game.click("seats"), "error 0")


def _drills(folder, settings):
    with closing(Driver(folder, "atlantic", **settings)) as game:
        yield "strategy-drill", game.press("f2 1")
        yield "strategy-answer", answer_wrongly(game)


def _counting_drills(folder, settings):
    with closing(Driver(folder, "tens", **{**settings, "system": "Halves"})) as game:
        open_drill(game, "rounds")
        yield "counting-drill", game
        game.press("space").skip(12)
        yield "counting-round", game
        game.skip(30)
        yield "running-count", game.press("- 3 3")
        yield "wrong-running-count", game.press("enter")
        open_drill(game.press("escape"), "tray")
        yield "tray", game
        yield "wrong-tray", game.press("9 enter")
        open_drill(game.press("escape"), "dividing")
        yield "dividing", game


WALKS = (_exam, _plan_drills, _full_plan, _drills, _counting_drills)
