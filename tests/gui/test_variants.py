"""Spanish 21 and Free Bet on the felt: tokens, bonuses, rescue, and the bankroll throughout."""

from itertools import groupby

import pytest

from bjgame.gui.felt import drawing
from bjgame.gui.sound import Sounds
from bjgame.rules import Action
from tests.gui.tour import FREE_BETS, REDOUBLING, write_table


@pytest.fixture
def sit(launch, tmp_path):
    def sit(rules, cards):
        return launch(write_table(tmp_path, rules), cards, hint=False)

    return sit


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(Sounds, "play", lambda _, name: names.append(name))
    return names


def bankrolls(game, keys):
    """Each figure that the bankroll has, step by step, while these keys are played."""
    figures = [game.rest().table.bankroll]
    for key in keys.split():
        game.post_key(key)
        game.app.frame(0)
        while game.app.stage.top.is_moving:
            figures.append(game.table.bankroll)
            game.app.stage.update(1 / 60)
        figures.append(game.rest().table.bankroll)
    return [figure for figure, _ in groupby(figures)]


def tokens_drawn(game, monkeypatch):
    poses = []
    monkeypatch.setattr(drawing, "draw_token", lambda _, pose: poses.append(pose))
    game.app.stage.redraw()
    game.app.frame(0)
    return len(poses)


def test_free_bets_cost_nothing_and_are_paid_in_chips(sit, monkeypatch):
    # 8-3 doubles to 20 and the free 8-2 to 14, against the dealer's 18.
    game = sit(FREE_BETS, "8S 8H 8D KC 3C 9D 2H 4S").press("2 0 space")
    assert "Free split" in game.live
    assert "Two-card hard 9, 10, 11" in game.texts
    assert bankrolls(game, "p d") == [980]
    assert "Free double" in game.live
    assert {"20 + 20 free", "Free 20"} <= set(game.texts)
    assert tokens_drawn(game, monkeypatch) == 2
    assert bankrolls(game, "d") == [980, 1040]
    assert {"Won 40", "No cost"} <= set(game.texts)
    assert tokens_drawn(game, monkeypatch) == 0


def test_a_dealers_22_is_no_bust_and_push_22_waits_for_it(sit):
    game = sit(FREE_BETS, "KS 6H 9D KC 6S").press("2 0 left 5 space")
    assert "Push 22: 5" in game.texts
    assert bankrolls(game, "s") == [975, 1035, 1055]
    assert {"22 · Push", "Push 22 won 55"} <= set(game.texts)
    assert "Bust" not in game.text


def test_a_bonus_is_named_and_paid_while_another_hand_waits(sit, heard):
    game = sit(REDOUBLING, "7S 9H 7D KC 7S 7S 5D 2C").press("2 0 space p")
    assert "Spades" in game.texts
    assert bankrolls(game, "h") == [960, 1040]
    assert game.sitting.in_round
    assert "7-7-7 of spades! 3 to 1" in game.texts
    assert "bonus" in heard
    assert "7-7-7 of spades! 3 to 1" not in game.press("h").texts


def test_a_blackjack_that_wins_at_once_is_cheered_then_and_not_again(sit, heard):
    game = sit('base = "spanish"', "AS KD 9H KS QD KC").press("o tab right space space")
    assert "Blackjack! 3 to 2" in game.texts
    assert heard.count("blackjack") == 1
    game.press("s")
    assert heard.count("blackjack") == 1


def test_a_surrender_on_one_spot_of_two_comes_back_at_once(sit):
    game = sit('surrender = "late"', "KS KD 9H 6S 9D KC").press("o tab right space space")
    assert bankrolls(game, "r") == [980, 985]


def test_rescue_is_a_question_that_hit_cannot_answer(sit):
    game = sit('base = "spanish"', "6S 9H 5D KC 2C").press("2 0 space d h d space")
    assert game.live & set(Action) == {"stand", "rescue"}
    assert bankrolls(game, "r") == [960, 980]


@pytest.mark.parametrize("key", ["d", "s", "r"])
def test_a_brisk_press_after_a_double_does_not_answer_for_the_new_card(sit, key):
    game = sit(REDOUBLING, "6S 9H 5D KC 2C").press("2 0 space")
    for each in ("d", key, key, key):
        game.post_key(each)
        game.app.frame(0)
        game.skip(0.15)
    assert game.rest().live & set(Action) == {"stand", "double", "rescue"}
    assert game.sitting.round.hand.doubles == 1


@pytest.mark.parametrize(
    ("takes", "left"), [("busted-plus-one", 980), ("original-and-busted", 960)]
)
def test_a_dealers_blackjack_gives_chips_back(sit, takes, left):
    # Two hands of 20 chips, of which one is doubled.
    game = sit(f'hole_card = "none"\nblackjack_takes = "{takes}"', "8S KH 8D 3C 9D KD AS")
    assert bankrolls(game.press("2 0 space p d"), "s") == [940, left]
    assert f"Extra bets returned: {left - 940}" in game.texts


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (REDOUBLING, ("four 10s", "Some 21s", "may Rescue", "3 times")),
        (FREE_BETS, ("FREE", "no bust")),
    ],
    ids=["spanish", "free-bet"],
)
def test_help_explains_the_game(sit, rules, said):
    game = sit(rules, "").press("f1")
    pages = " ".join([game.text, *(game.press("down " * 8).text for _ in range(2))])
    assert [words for words in said if words not in pages] == []
