"""One player, several tables, one bankroll."""

import random
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjgame.play.sitting import Sitting
from bjgame.rules import Action, IllegalAction, table
from bjgame.rules.cards import count_values, parse_cards
from bjgame.storage.left_table import Score
from bjgame.storage.save import Save
from bjgame.storage.tables import Table, built_in
from tests.moves import any_bets, any_play
from tests.support import chips_by_history, rule_sets, seated


def test_casino_tables_share_chips_and_points_tables_keep_their_own_score():
    save = Save()
    seated(save, "vegas", "AS 6H QD 5C", bet=35)
    seated(save, "single", "AS 6H KD 5C", bet=7)
    seated(save, "tens", "10S 10H 8D 8C", "stand")
    sitting = seated(save, "classic", "10S 10H 10D 8C", "stand")
    assert (sitting.bankroll, sitting.score) == (Decimal("1060.9"), Score(1, won=1))
    sitting.sit(built_in("tens"))
    assert sitting.score == Score(-1, lost=1)


def test_a_waiting_hand_keeps_its_stake_and_cannot_be_overdrawn():
    save = Save()
    seated(save, "vegas", "8S 6H 8D 10C 10H", bet=500)
    sitting = seated(save, "atlantic", "10S 10H 7D 9C", bet=300)
    assert (sitting.available, sitting.round.legal_actions()) == (
        200,
        {"hit", "stand", "surrender"},
    )
    sitting.apply(Action.STAND)
    sitting.sit(built_in("vegas"))
    assert (sitting.available, sitting.round.legal_actions()) == (200, {"hit", "stand"})
    sitting.apply(Action.STAND)
    assert sitting.bankroll == sitting.available == 1200


def test_a_round_ends_under_the_rules_that_it_was_dealt_by():
    save, generous = Save(), replace(table("vegas"), blackjack_pays="2:1")
    sitting = Sitting.open(save, Table("mine", generous), stack=parse_cards("AS AH KD 5C"))
    sitting.prepare()
    sitting.deal(10)
    sitting = Sitting.open(save, Table("mine", table("single")))
    sitting.apply(Action.DECLINE)
    assert sitting.bankroll == 1020
    sitting.prepare()
    assert (sitting.rules, len(sitting.shoe)) == (table("single"), 51)


def test_a_rebuy_is_only_for_the_broke_and_is_recorded():
    save = Save()
    with pytest.raises(IllegalAction):
        seated(save, "vegas", "10S 10H 7D 9C", "stand", 500).rebuy()
    sitting = seated(save, "vegas", "10S 10H 7D 9C", "stand", 497)
    assert sitting.needs_rebuy
    sitting.rebuy()
    assert sitting.bankroll == 1000
    assert [(rebuy.after_round, rebuy.chips) for rebuy in save.rebuys()] == [(2, 997)]


def test_after_a_rebuy_the_bet_is_the_minimum_at_every_table():
    save = Save()
    seated(save, "atlantic", "10S 10H 7D 9C", "stand", 500)
    sitting = seated(save, "vegas", "10S 10H 7D 9C", "stand", 500)
    sitting.rebuy()
    assert (
        sitting.usual_bets.spots[0]
        == Sitting.open(save, built_in("vegas")).usual_bets.spots[0]
        == 5
    )
    sitting.sit(built_in("atlantic"))
    assert sitting.usual_bets.spots[0] == 5


def test_the_history_has_each_decision_and_the_cards_seen_before_it():
    save = Save()
    seated(save, "classic", "10S 9H 6D 5C KC", "hit")
    sitting = seated(save, "classic", "2S 9D 3S 8C 4S", "hit stand")
    first, second = save.entries()
    assert (first.player, first.dealer) == ("10S 6D KC", "9H")
    seen = "10S 9H 6D KC 2S 9D 3S"
    assert [(each.action, each.seen) for each in second.played.record.decisions] == [
        ("hit", count_values(parse_cards(seen))),
        ("stand", count_values(parse_cards(f"{seen} 4S"))),
    ]
    with pytest.raises(IllegalAction):
        sitting.apply(Action.HIT)


@settings(max_examples=40)
@given(rule_sets(), st.integers(0, 2**32))
def test_leaving_after_every_move_changes_nothing(rules, seed):
    def play(leaves):
        rng, save, mine = random.Random(seed), Save(), Table("mine", rules)
        sitting = Sitting.open(save, mine, rng)
        for _ in range(40):
            sitting.others_play, before = any_play, sitting.bankroll
            if rng.random() < 0.2:
                sitting.set_others(rng.randint(0, 6))
            if sitting.in_round:
                sitting.apply(rng.choice(sorted(sitting.round.legal_actions())))
            elif sitting.needs_rebuy:
                sitting.rebuy()
                continue
            else:
                sitting.prepare()
                sitting.deal(rng.choice((any_bets(sitting, rng), sitting.usual_bets)))
            settled = sitting.round.is_over and rules.plays_for_chips
            assert sitting.bankroll - before == (sitting.round.net if settled else 0)
            assert sitting.available >= 0
            assert sitting.round.is_over or sitting.round.spot.seat.is_person
            if leaves:
                sitting = Sitting.open(save, mine, rng)
        assert sitting.bankroll == chips_by_history(save)
        played = [entry.played for entry in save.entries()]
        assert all(each.record.replay().net == each.net for each in played)
        return played, sitting.shoe.snapshot(), sitting.score, sitting.usual_bets

    assert play(leaves=True) == play(leaves=False)


def test_a_rescue_is_still_on_offer_after_leaving():
    save = Save()
    seated(save, "spanish", "5S KH 6D 9C 3C", "double")
    sitting = Sitting.open(save, built_in("spanish"))
    assert (sitting.available, sitting.round.legal_actions()) == (980, {"stand", "rescue"})
    sitting.apply(Action.RESCUE)
    assert sitting.bankroll == chips_by_history(save) == 990


def test_free_bets_wait_without_holding_any_chips():
    save = Save()
    seated(save, "free-bet", "8S 9H 8D 9C 3C KH KD", "split double", bet=500)
    sitting = Sitting.open(save, built_in("free-bet"))
    assert (sitting.available, sitting.round.hand.is_free) == (500, True)
    sitting.apply(Action.STAND)
    assert sitting.bankroll == chips_by_history(save) == 2000


def test_the_sittings_net_is_summed_over_its_rounds():
    sitting = seated(Save(), "vegas", "10S 10H 10D 8C  10S 10H 7D 9C", "stand", 30)
    sitting.prepare()
    sitting.deal(10)
    sitting.apply(Action.STAND)
    assert sitting.net == 30 - 10


def test_a_count_that_was_given_outlasts_the_sitting_and_goes_with_one_round():
    save, win = Save(), ("vegas", "10S 10H 10D 8C", "stand")
    seated(save, *win).note_count(Fraction(-5, 2))
    seated(save, *win)
    seated(save, *win)
    notes = [entry.played.record.notes for entry in save.entries()]
    seen = (0, 0, 0, 0, 0, 0, 0, 1, 0, 3)
    assert [each.count_answers for each in notes] == [(), ((Fraction(-5, 2), seen),), ()]
