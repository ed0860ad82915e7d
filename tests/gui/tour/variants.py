"""Walks at Spanish 21 and Free Bet."""

from contextlib import closing

from tests.gui.driver import Driver
from tests.gui.tour.preparing import FREE_BETS, REDOUBLING, write_table

_FIVE_SIDE_BETS = "right 5 " * 5


def _spanish(folder, settings):
    settings = {**settings, "hint": False}
    cards = "7S 9H 7S KC 7S 7S  5D 2C 3H 2S"
    table = write_table(folder, REDOUBLING)
    with closing(Driver(folder, table, cards, thrifty=True, **settings)) as game:
        yield "bonus", game.press(f"2 0 {_FIVE_SIDE_BETS} space p h")
        yield "rescue", game.press("d d")
        yield "redoubled", game.press("d r")


def _free_bet(folder, settings):
    settings = {**settings, "hint": False}
    cards = "8S 6H 8D KC 3C 9D 2H 4S 6S"
    with closing(Driver(folder / "a", "free-bet", cards, thrifty=True, **settings)) as game:
        yield "free-bets", game.press("2 0 right 5 space p d")
        yield "dealers-22", game.press("d")
    cards = "10S 9S QH 5S 9C 6H  9D 9H QH 6D 8C KC  2D 7C KD 4H 3S 3D"
    table = write_table(folder, FREE_BETS)
    with closing(Driver(folder / "b", table, cards, others=2, thrifty=True, **settings)) as game:
        yield "five-side-bets", game.press(f"o tab right right space {_FIVE_SIDE_BETS} left")
        yield "free-with-company", game.press("space p d s")


def _coached(folder, settings):
    settings = {**settings, "hint": False, "coach": "advise", "count": True}
    cards = "KS 2S 2H QD 3D KC 4H 6C"
    with closing(Driver(folder / "a", "spanish", cards, others=1, **settings)) as game:
        yield "hit-for-a-bonus", game.press("space h h")
    with closing(Driver(folder / "b", "free-bet", "5S 6H 5D KC", **settings)) as game:
        yield "free-plays-priced", game.press("space")


WALKS = (_spanish, _free_bet, _coached)
