"""Winnings on the felt, and the moments of a blackjack, a bust and a big win."""

from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.gui.felt import celebrations, drawing
from bjgame.gui.felt.chips import in_piles
from bjgame.gui.sound import Sounds
from tests.gui.tour import write_table

WIN, BLACKJACK, BUST = "10S 10H 10D 9C ", "AS 9H KD 10C ", "10S 9H 6D 9C KD "


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(Sounds, "play", lambda _, name: names.append(name))
    return names


def chips_drawn(game, monkeypatch):
    """The worth of each pile on the felt, from the left."""
    piles = []
    monkeypatch.setattr(
        drawing, "draw_chips", lambda _, chips, at: piles.append((at.x, sum(chips)))
    )
    game.app.stage.redraw()
    game.app.frame(0)
    return [worth for _, worth in sorted(piles)]


def seconds_of_flourish(game, key):
    """Press a key, and time the movement from the start of a moment."""
    game.post_key(key)
    game.app.frame(0)
    playback, shown = game.table.playback, 0
    while game.app.stage.top.is_moving:
        game.app.stage.update(1 / 60)
        hand = playback.spots[0].hands[0]
        shown += any(at is not None for at in (hand.cheered_at, hand.bust_at, playback.big_win_at))
    return shown / 60


def test_a_larger_win_is_a_larger_heap():
    assert in_piles(Decimal(10), 6) == [[5, 5]]
    assert in_piles(Decimal(2000), 6) == [[100] * 5] * 4
    assert in_piles(Decimal(2030), 2) == [[100] * 5, [1000, 500, 25, 5]]


@given(st.integers(1, 3_000_000), st.integers(1, 6))
def test_piles_are_worth_what_was_won(amount, most):
    piles = in_piles(Decimal(amount), most)
    assert sum(map(sum, piles)) == amount
    assert len(piles) <= most


def test_winnings_lie_beside_the_bet_until_the_next_deal(launch, monkeypatch):
    game = launch("vegas", BLACKJACK + WIN).press("1 5 0 space")
    assert {"Blackjack!", "You win 225 chips, at 3 to 2", "+225", "1,225"} <= set(game.texts)
    assert chips_drawn(game, monkeypatch) == [150, 125, 100]
    assert chips_drawn(game.press("space"), monkeypatch) == [150]


def test_a_side_bet_and_insurance_are_paid_beside_their_chips(launch, monkeypatch, tmp_path):
    table = write_table(tmp_path, 'perfect_pairs = "25-12-6"')
    game = launch(table, "10S AH 10S KC").press("4 0 right 5 space y")
    assert chips_drawn(game, monkeypatch) == [125, 5, 20, 40]
    assert {"+125", "+40", "Bet 40 · Lost 40"} <= set(game.texts)


def test_the_bankroll_counts_up(launch, no_cards_drawn):
    game, shown = launch("vegas", WIN).press("1 0 0 space"), []
    game.post_key("s")
    for _ in range(50):
        game.skip(0.05)
        shown.append(int(game.texts[game.texts.index("BANKROLL") + 1].replace(",", "")))
    assert (shown[0], shown[-1]) == (900, 1100)
    assert shown == sorted(shown)
    assert len(set(shown)) > 6


@pytest.mark.parametrize(
    ("cards", "keys", "last", "sound"),
    [(BLACKJACK, "", "space", "blackjack"), (WIN, "1 2 5 space", "s", "fanfare")],
)
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_moment_is_heard_and_is_over_in_a_second(
    launch, no_cards_drawn, heard, cards, keys, last, sound, reduced_motion
):
    game = launch("vegas", cards, reduced_motion=reduced_motion).press(keys)
    shown = seconds_of_flourish(game, last)
    assert shown == 0 if reduced_motion else 0.5 < shown < 1
    assert heard.count(sound) == 1


def test_a_small_win_has_no_moment(launch, no_cards_drawn, heard):
    assert seconds_of_flourish(launch("vegas", WIN).press("1 2 0 space"), "s") == 0
    assert "win" in heard


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_bust_jolts_the_hand(launch, no_cards_drawn, heard, reduced_motion):
    game, jolts = launch("vegas", BUST, reduced_motion=reduced_motion).press("space"), []
    playback = game.table.playback
    game.post_key("h")
    for _ in range(40):
        game.skip(0.05)
        jolts.append(celebrations.shake(playback.spots[0].hands[0], playback.now))
    assert sum(map(bool, jolts)) in ([0] if reduced_motion else range(5, 11))
    assert heard.count("bust") == 1


def test_continue_does_not_wait_for_a_moment(launch, no_cards_drawn):
    game = launch("vegas", BLACKJACK + WIN).press("2 0 0")
    game.post_key("space")
    while game.scene != "Result":
        game.skip(1 / 30)
    game.post_key("space")
    game.app.frame(0)
    assert (game.scene, game.sitting.in_round) == ("Deal", True)
