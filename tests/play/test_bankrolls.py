"""A chosen starting bankroll, and starting over."""

import sqlite3
from contextlib import closing

import pytest

from bjgame.play import bankrolls
from bjgame.play.sitting import Sitting
from bjgame.rules import Action, IllegalAction
from bjgame.rules.cards import parse_cards
from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in
from tests.support import chips_by_history


def dealt(save, table, bet):
    """16 against 19."""
    sitting = Sitting.open(save, built_in(table), stack=parse_cards("10S 9H 6D 10C"))
    sitting.prepare()
    sitting.deal(bet)
    return sitting


def test_a_rebuy_is_of_the_starting_bankroll():
    save = Save()
    bankrolls.begin(save, 100)
    sitting = dealt(save, "vegas", 100)
    sitting.apply(Action.STAND)
    sitting.rebuy()
    assert sitting.bankroll == 100 == chips_by_history(save)
    assert [row.chips for row in save.rebuys()] == [-900, 100]


def test_after_starting_over_a_rebuy_is_of_the_bankroll_chosen_last():
    save = Save()
    bankrolls.begin(save, 5000)
    Sitting.open(save, built_in("vegas")).start_over(200)
    sitting = dealt(save, "vegas", 200)
    sitting.apply(Action.STAND)
    sitting.rebuy()
    assert sitting.bankroll == 200


def test_starting_over_waits_for_a_hand_with_chips_on_it_at_any_table_but_for_no_other():
    save = Save()
    dealt(save, "vegas", 400)
    sitting = dealt(save, "classic", 1)
    with pytest.raises(IllegalAction, match="a hand is waiting"):
        sitting.start_over(100)
    assert (sitting.bankroll, save.rebuys()) == (1000, [])
    sitting.sit(built_in("vegas"))
    sitting.apply(Action.STAND)
    sitting.sit(built_in("classic"))
    sitting.start_over(5000)
    assert sitting.in_round
    sitting.sit(built_in("vegas"))
    assert (sitting.available, sitting.net, sitting.usual_bets.spots[0]) == (5000, 0, 5)
    assert (sitting.rounds_played, chips_by_history(save)) == (1, 5000)


@pytest.mark.parametrize("chips", [49, 0, -5, 1_000_001])
def test_a_bankroll_out_of_range_changes_nothing(chips):
    sitting = Sitting.open(Save(), built_in("vegas"))
    with pytest.raises(ValueError, match="50 to 1,000,000"):
        sitting.start_over(chips)
    assert sitting.bankroll == 1000 == chips_by_history(sitting.save)


@pytest.mark.parametrize(("key", "told"), [("bankroll", "added up"), ("starts", "forgotten")])
def test_the_bankroll_survives_damage(tmp_path, key, told):
    with closing(Save.open(tmp_path)) as save:
        Sitting.open(save, built_in("vegas")).start_over(250)
        dealt(save, "vegas", 30).apply(Action.STAND)
    with closing(sqlite3.connect(tmp_path / "bjgame.sqlite3")) as file, file:
        file.execute("UPDATE state SET value = 'x' WHERE key = ?", (key,))
    with closing(Save.open(tmp_path)) as save:
        assert save.get(stored.BANKROLL) == 220
        assert told in save.notices[0]
