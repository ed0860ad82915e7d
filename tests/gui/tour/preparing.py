"""Tables, cards and histories that the tour and other tests start from."""

from contextlib import closing

from bjgame.gui import routes
from bjgame.odds.chart import basic_strategy
from bjgame.play.plans import keep_plan
from bjgame.storage.save import Save
from bjgame.storage.tables import find_table
from tests.counters import simple_plan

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
EVERY_SIDE_BET = """
perfect_pairs = "25-12-6"
twenty_one_plus_three = "100-40-30-10-5"
match_the_dealer = "9-4"
lucky_ladies = "1000-125-19-9-4"
push_22 = "11"
"""
REDOUBLING = f'name = "Harbour Club"\nbase = "spanish"\nmax_doubles = 3{EVERY_SIDE_BET}'
FREE_BETS = f'name = "Harbour Club"\nbase = "free-bet"{EVERY_SIDE_BET}'
ONE_DECK = 'name = "One deck"\ndecks = 1\nmax_bet = 1000\nshuffle_below = 20'
SHORT_DECK = ONE_DECK.replace("20", "48")  # shuffled after any round
# 11 against a 5 is doubled, and the dealer draws to 17. Hi-Lo is then +7.
LOW_CARDS = "6S 5H 5D 2C 3S 6D 4H"
LONG_NAME = "The Grand Imperial Riverboat Casino WWWW"


def play_rounds(sitting, rounds, rng, slips=0.07):
    """Play by the chart, with a random action now and then."""
    for _ in range(rounds):
        if sitting.needs_rebuy:
            sitting.rebuy()
        sitting.prepare()
        sitting.deal(min(25, sitting.highest_bet))
        while sitting.in_round:
            position = sitting.round.position()
            is_slip = rng.random() < slips
            chart = basic_strategy(sitting.rules)
            sitting.apply(rng.choice(sorted(position.legal)) if is_slip else chart.play(position))
    sitting.prepare()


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
        keep_plan(save, table.key, plan)
    return path


def open_drill(game, key):
    """Open a drill of the running count or the true count, and return it."""
    screen = routes.TrayDrill if key in ("tray", "dividing") else routes.CountingDrill
    game.app.stage.top.host.open(screen(game.sitting.table, key))
    return game.rest().app.stage.top
