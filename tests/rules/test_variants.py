"""Spanish 21, Free Bet, their side bets, BB+1 and OBBO: worked rounds."""

from decimal import Decimal

import pytest

from bjgame.rules import Action, Round, Shoe, table
from bjgame.rules.option import RuleError
from tests.support import keys_of, played, reference, table_with


@pytest.mark.parametrize("row", reference("variant_rounds.csv"), ids=lambda row: row["shows"])
def test_reference_rounds(row):
    shoe, side = Shoe.stacked(row["cards"]), keys_of(row["side_bets"])
    round_ = Round(table_with(row["keys"]), shoe, int(row["bets"]), side_bets=side)
    for action in row["actions"].split():
        round_.apply(action)
    assert (round_.is_over, round_.net, len(shoe)) == (True, Decimal(row["net"]), 0)


def test_a_free_bet_needs_no_funds_and_a_paid_one_does():
    assert Action.DOUBLE in played(table("free-bet"), "6 5 4 10", funds=10).legal_actions()
    assert Action.SPLIT in played(table("free-bet"), "8 5 8 10", funds=10).legal_actions()
    assert played(table("free-bet"), "K 5 Q 10", funds=10).legal_actions() == {"hit", "stand"}


def test_what_a_21_is_paid_at_once_covers_a_double_on_the_next_spot():
    round_ = played(table("spanish"), "K 6 7 6 5 K 5", "hit", bet=[10, 10], funds=20)
    assert (round_.spot.number, Action.DOUBLE in round_.legal_actions()) == (1, True)


def test_push_22_does_not_give_the_hole_card_away_at_the_peek():
    round_ = Round(table("free-bet"), Shoe.stacked("10S KH 6D QC"), 10, side_bets={"push_22": 5})
    assert (round_.is_over, round_.net) == (False, 0)
    round_.apply(Action.STAND)
    assert round_.net == -15


def test_a_redouble_must_match_the_whole_stake():
    rules, cards = table_with("base=spanish max_doubles=2"), "2 6 3 K 2"
    assert played(rules, cards, "double", funds=39).legal_actions() == {"stand", "rescue"}
    assert played(rules, cards, "double", funds=40).legal_actions() == {"stand", "rescue", "double"}


def test_insuring_a_blackjack_that_is_paid_anyway_is_not_even_money():
    round_ = played(table("spanish"), "A A K K")
    assert not round_.offers_even_money
    round_.apply(Action.INSURE)
    assert round_.net == 25


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("base=free-bet rescue=true", "free_bets = true needs rescue = false"),
        ("bonuses=spanish", 'bonuses = "spanish" needs player_21_wins = true'),
        ("blackjack_takes=busted-plus-one", 'needs hole_card = "none"'),
    ],
)
def test_a_combination_that_is_not_modelled_is_named(keys, fault):
    with pytest.raises(RuleError, match=fault):
        table_with(keys)
