"""Winnings on the felt, and the moments of a blackjack, a bust, a side bet and a big win."""

from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.gui.felt import celebrations, drawing
from bjgame.gui.felt.chips import in_piles
from bjgame.gui.felt.pay_table import EXAMPLES
from bjgame.gui.sound import Sounds
from bjgame.rules import side_bets, table
from bjgame.rules.cards import Hand, parse_cards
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
        shown += any(at is not None for at in (hand.cheered_at, hand.bust_at, playback.cheering))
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
    assert {"+125", "+40", "Bet 40", "Lost 40"} <= set(game.texts)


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


def test_each_example_on_a_pay_table_wins_its_line():
    for kind, bet in side_bets.SIDE_BETS.items():
        for line in (*bet.lines, *bet.sums):
            own, _, dealers = EXAMPLES[line].partition("/")
            first, second, *rest = parse_cards(f"{own or '2C 3C'} {dealers or 'KC 9C'}")
            assert bet.wins_on(table("vegas"), first, second, Hand(rest)) is line, kind


def test_a_side_bet_says_what_wins_and_what_it_pays(launch):
    game = launch("harbour").rest()
    assert {"Wins on a pair", "Pays up to 25 to 1", "Pays up to 100 to 1"} <= set(game.texts)
    assert "Coloured pair 12 to 1 Mixed pair 6 to 1" in game.press("right").text
    assert "Suited trips 100 to 1 Straight flush 40 to 1" in game.press("right").text


@pytest.mark.parametrize(
    ("cards", "call", "sound", "has_chips"),
    [
        ("7H 7H 7H", "Suited trips! 100 to 1", "jackpot", True),
        ("7H 7S 7D", "Three of a kind! 30 to 1", "fanfare", True),
        ("2H 7H KH", "Flush! 5 to 1", "side_bet", False),
    ],
)
def test_a_side_bet_is_named_and_cheered_as_it_lands_and_not_again(
    launch, no_cards_drawn, heard, cards, call, sound, has_chips
):
    game = launch("harbour", f"{cards} 9C 10S").press("right right 2 5")
    game.post_key("space")
    while not game.table.playback.cheering:
        game.skip(1 / 30)
    assert (call in game.texts, heard.count(sound)) == (True, 1)
    assert game.table.playback.cheering.has_chips == has_chips
    game.skip(1 / 30)
    assert "stand" in game.live
    assert (game.press("s").scene, heard.count(sound), "win" in heard) == ("Result", 1, True)


def test_a_side_bet_is_named_beside_an_offer_and_without_motion(launch, no_cards_drawn):
    game = launch("harbour", "8H AS 8D", reduced_motion=True).press("right 5 space")
    assert {"Insurance?", "Coloured pair! 12 to 1", "Insure 12.50"} <= set(game.texts)
    assert not game.table.playback.cheering


def test_a_larger_win_throws_more_chips(launch, monkeypatch):
    def thrown(bet):
        game, chips = launch("vegas", "5S 10H 6D 9C KD").press(f"{bet} space"), []
        game.post_key("d")
        while not game.table.playback.cheering:
            game.skip(0.1)
        monkeypatch.setattr(celebrations, "draw_chip", lambda *_: chips.append(1))
        game.app.stage.redraw()
        game.app.frame(0)
        return len(chips)

    assert 0 < 1.5 * thrown("6 5") < thrown("5 0 0")


@pytest.mark.parametrize("cards", [WIN, "10S 6H 10D 6C 2D 5S"])
@pytest.mark.parametrize(
    ("bet", "reduced_motion", "beats"),
    [("1 2 5", False, 1), ("1 2 0", False, 0), ("1 2 5", True, 0)],
)
def test_with_much_at_stake_only_the_dealers_last_card_takes_a_beat(
    launch, no_cards_drawn, heard, cards, bet, reduced_motion, beats
):
    game = launch("vegas", cards, reduced_motion=reduced_motion).press(f"{bet} space s")
    assert heard.count("beat") == beats
    if beats:
        assert heard[heard.index("beat") :][:2] == ["beat", "flip"]
        assert "deal" not in heard[heard.index("beat") :]
    assert game.table.playback.dealer.landed.total == 19


def test_a_press_ends_the_beat(launch, no_cards_drawn, heard):
    game = launch("vegas", WIN).press("5 0 0 space")
    game.post_key("s")
    while "beat" not in heard:
        game.skip(1 / 30)
    game.post_key("space")
    game.app.frame(0)
    assert game.scene == "Result"


def test_a_button_that_stakes_chips_says_how_many(launch, no_cards_drawn):
    game = launch("vegas", "8S AH 8D 9C").press("2 5")
    assert "Deal 25" in game.live
    assert "Insure 12.50" in game.press("space").live
    assert {"Double 25", "Split 25", "Hit"} <= game.press("n").live
    assert game.press("s").controls["continue"].command.label == "Deal 25"


def test_continue_names_no_stake_when_a_shuffle_will_open_the_bet(launch, no_cards_drawn, tmp_path):
    game = launch(write_table(tmp_path, "decks = 1")).press("space")
    for _ in range(60):
        if game.scene == "Result":
            label = game.controls["continue"].command.label
            assert (label == "Continue") == (game.press("space").scene == "Bet")
            if label == "Continue":
                return
        else:
            game.press("n" if "decline" in game.live else "s")
    raise AssertionError("there was no shuffle")


def test_a_room_invites_once_and_one_press_goes_there(launch, no_cards_drawn, heard):
    game = launch("vegas", WIN * 4).press("5 0 0 space s space s")
    assert "invites" not in game.text
    assert "Harbour Room invites you" in game.press("space s").texts
    assert "go there" not in game.press("space").live
    game.press("s").click("go there")
    assert (game.sitting.table.key, heard.count("invitation")) == ("harbour", 1)
    assert {"Best hand at Las Vegas Strip", "20 won 500 chips"} <= set(game.texts)
    assert "Best hand" not in game.press("space n s").text


def test_an_invitation_that_is_ignored_goes_and_is_not_given_again(launch, no_cards_drawn, heard):
    game = launch("vegas", WIN * 6).press("5 0 0" + " space s" * 6)
    assert "invites" not in game.text
    assert "invites" not in launch("vegas", WIN).press("space s").text
    assert heard.count("invitation") == 1
