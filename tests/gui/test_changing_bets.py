"""Doubling, halving and undoing a bet, and chips that fly to it."""

import pytest

from tests.gui.tour import write_table

pytestmark = pytest.mark.usefixtures("no_cards_drawn")
LOSS = "10S 10H 7D 9C "


def amounts(game, keys):
    return [game.press(key).table.slip.amount for key in keys.split()]


def test_doubling_and_halving_stop_at_the_tables_limits(launch):
    game = launch("vegas").press("7 5")
    assert amounts(game, "x x x x") == [150, 300, 500, 500]
    assert "double bet" not in game.live
    assert amounts(game, "z " * 8) == [250, 125, 62, 31, 15, 7, 5, 5]
    assert "halve bet" not in game.live


def test_doubling_opens_the_bet_from_a_result_and_stops_at_the_bankroll(launch):
    game = launch("vegas", LOSS * 2).press("4 5 0 space s 2 0 0 space s x")
    assert (game.scene, game.table.slip.amount) == ("Bet", 350)


def test_undo_goes_back_a_step_at_a_time_and_over_clear(launch):
    game = launch("vegas").rest()
    assert "undo" not in game.live
    game.press("4 5").click("chip 25", "double bet", "Clear", "chip 5")
    assert amounts(game, "u u u u u") == [0, 140, 70, 45, 10]
    assert "undo" not in game.live


def test_undo_finds_its_circle_and_a_bet_is_not_halved_below_a_side_bet(launch, tmp_path):
    game = launch(write_table(tmp_path, 'perfect_pairs = "25-12-6"')).press("4 0 right 3 0 left z")
    assert (game.table.slip.bets.total, game.table.slip.fault) == (30 + 30, "")
    assert game.click("undo", "undo").table.slip.bets.total == 40


def test_a_chip_flies_from_the_rack_and_deal_does_not_wait_for_it(launch):
    game = launch("vegas", LOSS).rest()
    game.post_click(game.where("chip 25"))
    game.wait(0.1)
    (throw,) = game.table.slip.throws
    assert throw.origin[:2] == pytest.approx(game.controls["chip 25"].rect.center)
    game.post_key("space")
    game.app.frame(0)
    assert game.sitting.round.bet == 35


def test_a_missed_result_is_taken_down_when_the_next_is_told(launch):
    game = launch("vegas", "10S 10H KD 8C " + LOSS, speed="instant").press("space")

    def briskly(keys):
        for key in keys.split():
            game.post_key(key)
            game.wait(0.1)
        return game.app.stage.toast

    assert briskly("s 5").startswith("You win 10 chips")
    game.wait(0.5)
    assert briskly("space")
    game.wait(0.5)
    assert not briskly("s")
    assert "You lose 5 chips" in game.texts
