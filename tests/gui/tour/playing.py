"""Walks on the felt."""

from contextlib import closing

from bjgame.rules.cards import parse_cards
from tests.gui.competing import open_ending, stand_to_result, take_up
from tests.gui.driver import Driver
from tests.gui.tour.preparing import (
    BUSY_RULES,
    FOUR_HANDS,
    WORST_TABLE,
    table_with_plan,
    write_table,
)
from tests.tournaments import sheet_after


def _points_tables(folder, settings):
    with closing(Driver(folder, stack="10C QS 7H 6D JH", **settings)) as game:
        yield "first-launch", game
        yield "classic", game.click("got it").press("s")
        yield "first-stats", game.press("f3").click("when")
        yield "classic-chart", game.press("escape b")
    ones = " ".join(["1S 1H 1D 1C"] * 4)
    cards = f"{ones} 1S 1H 1D 1C 1S 1H 1D {ones}"
    with closing(Driver(folder, "tens", cards, **{**settings, "coach": "advise"})) as game:
        yield "longest-hand", game.press("h " * 18)
        yield "tens", game.press("h")


def _way_in(folder, settings):
    cards = "AS 9H KD 10C  5S 10H 4D 9C 7H 10D"
    with closing(Driver(folder, stack=cards, **settings)) as game:
        yield "plain-21", game
        yield "hint", game.press("s space h i")
        yield "right-play", game.press("h")
        yield "learn", game.press("e s")
        yield "learn-split", game.press("h s space s space h h s space d space p")
        yield "learn-bet", game.press("s s space")
        yield "learn-blackjack", game.press("2 0 space")
        yield "learned", game.press("space")


def _more_games(folder, settings):
    with closing(Driver(folder, "vegas", **settings)) as game:
        yield "spanish-chosen", game.press("f4 5")
        yield "learn-rescue", game.press("l h space h d s space d")
        yield "learnt-spanish", game.press("r space")
        yield "free-bet-chosen", game.press("escape right")
        yield "learn-22", game.press("l d space p s s space s")


def _casino(folder, settings):
    settings = {**settings, "hint": False, "coach": "advise", "count": True}
    cards = f"{FOUR_HANDS} 9S AH 9C 5D"
    with closing(Driver(folder, "atlantic", cards, **settings)) as game:
        yield "bet", game.press("2 5")
        yield "five-plays", game.press("space")
        yield "casino", game.press("p p p d")
        yield "chart", game.press("b")
        yield "four-results", game.press("escape h h h s")
        yield "insurance", game.press("space")
        yield "rethink", game.press("c y")
        yield "insured", game.click("play anyway")


def _company(folder, settings):
    settings = {**settings, "hint": False, "coach": "advise", "count": True}
    table = write_table(folder, BUSY_RULES)
    cards = "4S 10S 5C AS KS 9D 6H 3D 2H 6D 7D QH 7C 10D AH JD 9H"
    with closing(Driver(folder / "a", table, cards, others=4, **settings)) as game:
        yield "side-bets", game.press("5 0 right 5")
        yield "seats", game.press("o tab right")
        yield "two-bets", game.press("space left 2 5")
        yield "full-table", game.press("space d")
        yield "full-results", game.press("d")
    with closing(Driver(folder / "b", table, WORST_TABLE, others=6, **settings)) as game:
        yield "worst-table", game.press("right 5 space p p p")
        yield "worst-results", game.press("d s s s")
    with closing(
        Driver(folder / "c", table, "9S 10S 5C AH 9D 6H 7D 5D", others=2, **settings)
    ) as game:
        yield "early-surrender", game.press("space")
        yield "cut-card", game.press("n n s")


def _moments(folder, settings):
    with closing(Driver(folder, "harbour", "7H 7H 7H 9C 10S", **settings)) as game:
        yield "pay-table", game.press("1 0 0 right 5 right 1 0 0")
        yield "jackpot", game.press("space")
        yield "invitation", game.press("s")
        yield "best-hand", game.click("go there")


def _counter(folder, settings):
    settings = {**settings, "hint": False, "coach": "advise", "count": True, "cards_left": False}
    table = table_with_plan(folder, BUSY_RULES, spots=2, others=4)
    cards = "10S 10H 10D 10C KS KH 6H  9S 9H 9D 9C QS QH 5D 4C 3C"
    with closing(Driver(folder, table, cards, others=4, **settings)) as game:
        yield "plans-bet", game
        yield "wrong-bet", game.press("c 4 0 0 space")
        yield "plans-result", game.press("g s s")
        yield "count-question", game.press("space")
        yield "wrong-count", game.press("4 0 enter")
        yield "counters-settings", game.press("escape o")
        yield "counters-keys", game.press("escape f1")
    table = table_with_plan(folder / "alone", BUSY_RULES.replace("blue", "green"))
    with closing(Driver(folder / "alone", table, FOUR_HANDS, **settings)) as game:
        yield "wagers-and-count", game.press("right 5 right 5 space n p p p d")


def _practice(folder, settings):
    table = table_with_plan(folder, BUSY_RULES, bankroll=1, others=2)
    with closing(Driver(folder, table, **settings)) as game:
        yield "practice-offer", game.press("o v")
        yield "practice-lost", game.press("space")
        yield "practice-again", game.press("v")
    table = table_with_plan(folder / "rich", BUSY_RULES.replace("305", "78"), spots=2, others=4)
    cards = "10S 10H 10D 10C KS KH 6H  9S 9H 9D 9C QS QH 5D 4C 3C"
    settings = {**settings, "coach": "advise", "count": True, "count_questions": False}
    with closing(Driver(folder / "rich", table, **settings)) as game:
        game.press("o v space").sitting.shoe.stack(parse_cards(cards))
        yield "practice-advice", game.press("g")
        yield "practice-bet", game.press("s s space")


def _no_entry(folder, settings):
    rules = 'name = "Harbour Club"\nmid_shoe_entry = false'
    table = table_with_plan(folder, rules, leave_below=0, others=2)
    cards = "KS KH KD QC QS QH QD JC"
    with closing(Driver(folder, table, cards, others=2, **{**settings, "count": True})) as game:
        yield "leaving-result", game.press("g s")
        yield "leaving-bet", game.press("space")
        yield "no-entry", game.press("w space")


def _tournament(folder, settings):
    with closing(Driver(folder, "vegas", **settings)) as game:
        yield "tournaments", game.press("escape u")
        yield "tournament-bet", game.press("n")
        yield "tournament-play", game.press("space")
        yield "tournament-result", stand_to_result(game)
        yield "lobby-with-contest", game.press("escape")
        yield "tournament-waiting", game.press("u")
        yield "tournament-abandon", game.press("a")
        yield "tournament-late", take_up(game.press("y escape escape"), sheet_after(19))
        yield "tournament-last-bet", game.press("space 9 9 9")
        yield "tournament-chances", game.press("i")
        yield "tournament-last-hand", game.press("g i")
        yield "tournament-ending", open_ending(game.press("escape escape"))


WALKS = (
    _points_tables,
    _way_in,
    _more_games,
    _casino,
    _company,
    _moments,
    _counter,
    _practice,
    _no_entry,
    _tournament,
)
