"""A walk through every screen, by the player's own keys."""

import random
from contextlib import closing

from bjgame.gui.host import Screen
from bjgame.odds.chart import basic_strategy
from bjgame.play.planning import keep_plan
from bjgame.play.session import Session
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in, find_table
from tests.counters import simple_plan
from tests.gui.competing import open_ending, stand_to_result, take_up
from tests.gui.drilling import answer_wrongly, keep_a_plan, start_drill
from tests.gui.driver import Driver
from tests.gui.examining import begin_exam, stand_until
from tests.tournaments import sheet_after

FOUR_HANDS = "8S 6H 8D 10C 8H 8C 3D KH AC 2S 3S 2H 9D 10S 10H"
BUSY_RULES = """
name = "Harbour Club"
felt = "blue"
surrender = "early"
perfect_pairs = "25-12-6"
twenty_one_plus_three = "100-40-30-10-5"
shuffle_below = 305
"""
# Against a 6, three others split before the player's turn, the player splits to four, and two
# more split after.
WORST_TABLE = (
    "2S 7S 3S 8S 9S 10S 4S 6H  2H 7H 3H 8H 9H 5H 4H 10C "
    "2D QS 4C 3C 8C 9D KH  10D 4D 9C  2C 4S 7D JS  8D 8C 3D KD 2S 9S  10H AH  7C 5S QD  JC"
)
ONE_DECK = 'name = "One deck"\ndecks = 1\nmax_bet = 1000\nshuffle_below = 20'
SHORT_DECK = ONE_DECK.replace("20", "48")  # shuffled after any round
# 11 against a 5 is doubled, and the dealer draws to 17. Hi-Lo is then +7.
LOW_CARDS = "6S 5H 5D 2C 3S 6D 4H"
LONG_NAME = "The Grand Imperial Riverboat Casino WWWW"


def play_rounds(session, rounds, rng, slips=0.07):
    """Play by the chart, with a random action now and then."""
    for _ in range(rounds):
        if session.needs_rebuy:
            session.rebuy()
        session.prepare()
        session.deal(min(25, session.highest_bet))
        while session.in_round:
            position = session.round.position()
            is_slip = rng.random() < slips
            chart = basic_strategy(session.rules)
            session.apply(rng.choice(sorted(position.legal)) if is_slip else chart.play(position))
    session.prepare()


def tour(folder, walks=None, **settings):
    """Yield each screen's name and the driver, while that screen is showing."""
    for walk in walks or WALKS:
        for name, game in walk(folder / walk.__name__, settings):
            yield name, game.catch_up()


def _points_tables(folder, settings):
    with closing(Driver(folder, stack="10C QS 7H 6D JH", **settings)) as game:
        yield "first-launch", game
        yield "classic", game.click("Got it").press("s")
        yield "first-stats", game.press("f3").click("When")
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
        yield "learned", game.press("s s space")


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
        yield "insured", game.click("Play anyway")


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


def _strategy(folder, settings):
    with closing(Driver(folder, "vegas", **settings)) as game:
        study = game.press("b").app.stage.top.study
        yield "count-systems", game.press("right")
        yield "indices", game.press("right").until(lambda: study.every_index)
        game.press("right").click("others ›", "others ›").until(lambda: study.forecast)
        yield "bets", game
        yield "own-bets", game.click("bet 5 +", "sit out ›").until(lambda: study.forecast)


def write_table(folder, rules):
    """Write a rule file, and return its path."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "busy.toml").write_text(rules)
    return str(folder / "busy.toml")


def table_with_plan(folder, rules, **changes):
    """Write a rule file, keep a simple plan for it, and return its path."""
    path = write_table(folder, rules)
    table = find_table(path, folder)
    plan = simple_plan(table.rules, **changes)
    with closing(Save.open(folder)) as save:
        keep_plan(save, table.key, plan, plan.outlook)
    return path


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


def _panels(folder, settings):
    (folder / "tables").mkdir(parents=True)
    rules = f'name = "{LONG_NAME}"\nbase = "atlantic"\nmin_bet = 2000\nmax_bet = 1000000'
    (folder / "tables/grand.toml").write_text(rules)
    (folder / "tables/typo.toml").write_text("deks = 2")
    (folder / "bjgame.sqlite3").write_text("not a save")
    with closing(Driver(folder, "grand", **{**settings, "hint": False})) as game:
        yield "damaged-save", game
        yield "rebuy", game.press("space")
        yield "high-stakes", game.press("y 9 9 9 9 9 9")
        yield "empty-stats", game.press("f3")
        yield "menu", game.press("escape escape")
        yield "help", game.press("f1")
        yield "settings", game.press("escape o").click("Hit").press("s")
        yield "broken-table", game.press("escape escape t down")
        yield "far-tables", game.press("1 down")
        yield "first-editor", game.press("e")
        yield "contradiction", game.click("Stakes", "Smallest bet").press("9 0 0")


def _own_tables(folder, settings):
    with closing(Driver(folder, "vegas", **{**settings, "hint": False})) as game:
        yield "unknown-word", game.press("f4 e").type("6D XYZ")
        yield "shorthand", game.press("backspace " * 3).type("ES CSM")
        yield "side-bet-rules", game.click("Side bets", "Perfect Pairs ›", "21+3 ›")
        yield "editor", game.click("Your plays", "Charlie ›")
        yield "rarer-help", game.press("enter f1")
        yield "noted-chart", game.press("escape b")
        yield "longer-chart", game.click("With three cards or more")
        yield "no-count", game.press("escape f2")
        yield "own-table", game.press("escape f4")
        yield "change-table", game.press("e").click("The dealer")
        yield "removal", game.click("Remove")
        yield "removed", game.press("y")


def _rooms(folder, settings):
    with closing(Driver(folder, "vegas", **{**settings, "hint": False})) as game:
        yield "tables", game.press("f4")
        yield "room", game.press("right")
        yield "points-tables", game.press("2")
        yield "tournament-tab", game.press("3")
        yield "no-own-tables", game.press("4")
    with closing(Driver(folder, "salon", "10S 10H 6D 10C", **settings)) as game:
        yield "too-dear", game.press("9 5 0 space s space")
    with closing(Driver(folder, "harbour", **settings)) as game:
        yield "harbour", game


def _coach(folder, settings):
    with closing(Save.open(folder)) as save:
        play_rounds(Session.open(save, built_in("vegas"), random.Random(5)), 300, random.Random(5))
    with closing(Driver(folder, "vegas", **{**settings, "hint": False})) as game:
        game.catch_up()
    with closing(Driver(folder, None)) as game:
        yield "stats", game.press("f3")
        yield "review", game.click("mistake 0")
        yield "review-bet", game.press("left " * 4)
        yield "skill", game.press("escape right")
        yield "rounds", game.press("right")
        yield "records", game.press("right")
        yield "train", game.press("escape f2")
    with closing(
        Driver(folder / "broke", "vegas", "10S 7H 6D 10C 10S 9H 2D 10C", **settings)
    ) as game:
        yield "no-records", game.press("f3 left")
        yield "broke", game.press("escape 5 0 0 space s space s space")


def _drills(folder, settings):
    with closing(Driver(folder, "atlantic", **settings)) as game:
        yield "strategy-drill", game.press("f2 1")
        yield "strategy-answer", answer_wrongly(game)


def open_drill(game, key):
    """Open a drill of the running count or the true count, and return it."""
    screen = Screen.TRAY_DRILL if key in ("tray", "dividing") else Screen.COUNTING_DRILL
    game.app.stage.top.host.open(screen, game.session.table, key)
    return game.rest().app.stage.top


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


def _plan_drills(folder, settings):
    with closing(Driver(folder, "atlantic", **settings)) as game:
        yield "bet-drill-empty", start_drill(game, "bets")
        keep_a_plan(game)
        yield "bet-drill", game.rest()
        yield "bet-answer", answer_wrongly(game)
        yield "index-drill", start_drill(game.press("escape"), "deviations")
        yield "index-answer", answer_wrongly(game)


def _exam(folder, settings):
    table = table_with_plan(folder, SHORT_DECK.replace("48", "40"), sit_out_below=-1)
    with closing(Driver(folder, table, **settings)) as game:
        yield "about-the-test", game.press("f2 6")
        yield "test-bet", begin_exam(game.press("escape"))
        yield "test-play", stand_until(game, "stand")
        yield "test-count", stand_until(game, "answer")
        yield "test-report", stand_until(game, "error 0")
        yield "tested", game.press("escape")


def _players(folder, settings):
    with closing(Driver(folder, "vegas", "10S 9H 6D 8C", **settings)) as game:
        yield "lone-player", game.press("escape w")
        yield "start-over", game.press("s")
        yield "new-player", game.press("escape n")
        yield "long-name", game.type(f"{LONG_NAME}W")
        yield "whose-table", game.press("backspace enter")
        yield "rename", game.press("escape w r")
        yield "remove-player", game.press("escape delete")
        yield "players", game.press("y")
        yield "removed-players", game.press("v")
        yield "hand-in-the-way", game.press("escape space escape w s")


def _tournament(folder, settings):
    with closing(Driver(folder, "vegas", **settings)) as game:
        yield "tournaments", game.press("escape u")
        yield "tournament-bet", game.press("n")
        yield "tournament-play", game.press("space")
        yield "tournament-result", stand_to_result(game)
        yield "tournament-waiting", game.press("escape escape u")
        yield "tournament-abandon", game.press("a")
        yield "tournament-late", take_up(game.press("y escape escape"), sheet_after(19))
        yield "tournament-last-bet", game.press("space 9 9 9")
        yield "tournament-ending", open_ending(game.press("escape"))


WALKS = (
    _players,
    _tournament,
    _exam,
    _plan_drills,
    _points_tables,
    _way_in,
    _casino,
    _company,
    _strategy,
    _counter,
    _panels,
    _own_tables,
    _rooms,
    _coach,
    _drills,
    _counting_drills,
)
