"""Brisk play: one press a round, a lit button always works, and one place does no harm."""

import random
import sys
from collections import Counter

import pygame
import pytest

from bjgame.rules import Action
from tests.support import key_for

LOSS, WIN = "10S 10H 7D 9C ", "10S 10H 10D 9C "
SAFE = ("deal", "continue", "decline", "stand")


def moves_made(game):
    """Changes with every deal, decision and rebuy, and as the table is cleared."""
    round_ = game.sitting.round
    return game.sitting.bankroll, round_, round_ and (round_.phase, len(round_.events))


def test_200_brisk_rounds_lose_no_press_of_a_lit_button(launch, no_cards_drawn):
    game, rng, presses = launch("vegas"), random.Random(1), Counter()
    while game.sitting.rounds_played < 200:
        game.skip(rng.uniform(0.25, 0.4))
        lit = sorted(game.live & {*Action, *SAFE, "rebuy"})
        wanted, before = rng.choice(lit) if lit else "", moves_made(game)
        presses[wanted] += 1
        if rng.random() < 0.5:
            place = game.controls[wanted].rect if lit else game.app.stage.top.rail.safe
            game.post_click(place.center)
        elif wanted in set(Action):
            game.post_key(key_for(wanted))
        else:
            game.post_key("y" if wanted == "rebuy" else "space")
        game.app.frame(0)
        # A lit button does its work, and any other press only finishes the movement.
        assert (moves_made(game) != before) == bool(lit), wanted
        assert lit or not game.table.playback.is_busy
    assert presses["continue"] == 199
    # Deal is needed only after a shuffle, about every 40 rounds, and on running short of chips.
    assert presses["deal"] <= 10


@pytest.mark.parametrize("gap", [0.05, 0.15, 0.25, 0.45, 1.3])
@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_clicking_one_place_only_ever_stands_on_the_same_bet(launch, no_cards_drawn, gap, speed):
    game = launch("atlantic", "KS 9S QD 9D  9S AH 2D 7C", speed=speed, size=(960, 540)).press("2 5")
    place = game.where("deal")
    while game.sitting.rounds_played < 6:
        game.post_click(place)
        game.app.frame(0)
        game.skip(gap)
    records = [entry.played.record for entry in game.save.entries()]
    assert {record.bet for record in records} == {25}
    assert {each.action for record in records for each in record.decisions} == {"stand", "decline"}


@pytest.mark.parametrize("table", ["classic", "tens", "vegas", "atlantic"])
def test_the_safe_buttons_share_one_place(launch, table):
    game, places = launch(table, "9S 10H 2D 7C" if table == "tens" else "9S AH 2D 7C"), {}
    while "continue" not in places:
        name = next(name for name in SAFE if name in game.rest().live)
        places[name] = tuple(game.controls[name].rect)
        game.click(name)
    assert len(set(places.values())) == 1 < len(places)


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("button", ["continue", "Hit"])
def test_a_double_click_plays_no_hand_that_has_not_been_seen(launch, speed, button):
    game = launch("classic", "2C QS 3H 7D 2H 2S 2D 3C 3S", speed=speed).rest()
    if button == "continue":
        game.press("s")
    place = game.where(button)
    for _ in range(2):
        game.post_click(place)
        game.wait(0.15)
    assert (game.rest().scene, len(game.sitting.round.hand.cards)) == (
        "PlayerTurn",
        2 + (button == "Hit"),
    )


def test_continue_works_while_the_chips_are_being_paid(launch):
    game = launch("vegas", WIN + LOSS).press("space")
    game.post_key("s")
    while game.scene != "Result":
        game.app.frame(1 / 60)
    assert game.table.playback.is_busy
    game.post_key("space")
    game.app.frame(0)
    assert (game.scene, game.sitting.round.bet) == ("Deal", 10)


def test_a_click_may_begin_in_one_phase_and_end_in_the_next(launch):
    game = launch("vegas")
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.where("deal"), button=1)
    assert game.rest().scene == "Bet"
    game.post(pygame.MOUSEBUTTONUP, pos=game.where("deal"), button=1)
    assert game.rest().sitting.round


@pytest.mark.parametrize(
    ("change", "bet"),
    [
        (lambda game: game.press("4 5"), 45),
        (lambda game: game.press("up"), 305),
        (lambda game: game.click("chip 25"), 325),
        (lambda game: game.click("Change bet"), 300),
    ],
    ids=["digits", "arrow", "chip", "button"],
)
def test_the_bet_opens_from_the_result(launch, change, bet):
    game = launch("vegas", WIN + LOSS).press("3 0 0 space s")
    assert change(game).scene == "Bet"
    assert game.press("space").sitting.round.bet == bet


def test_a_bet_typed_while_the_dealer_plays_is_whole_and_the_result_is_told(launch):
    game = launch("vegas", WIN + LOSS).press("space")
    for key in "s45":
        game.post_key(key)
        game.wait(0.05)
    assert (game.scene, game.table.slip.amount) == ("Bet", 45)
    assert "You win 10 chips. Your 20 beats the dealer’s 19." in game.texts


def test_a_shuffle_leaves_time_to_change_the_bet(launch):
    game = launch("single", speed="instant").press("space")
    while game.scene != "Bet":
        game.click(next(name for name in SAFE if name in game.live))
    assert len(game.sitting.shoe) == 51


def test_news_of_a_shuffle_goes_with_its_round(launch):
    game = launch("downtown", WIN * 2, speed="instant")
    game.wait(0.3)
    assert "The shoe has been shuffled." in game.texts
    for key in ("space", "s", "space"):
        game.post_key(key)
        game.wait(0.25)
    assert (game.sitting.rounds_played, game.sitting.in_round) == (1, True)
    assert "shuffled" not in game.text


def test_tapping_on_after_losing_everything_buys_nothing(launch):
    game = launch("vegas", LOSS * 2).press("5 0 0 space s space s")
    place = game.where("continue")
    game.press("space space enter").post_click(place)
    assert "Your chips are gone" in game.rest().texts
    assert game.save.rebuys() == []
    assert (game.press("y").scene, game.table.slip.amount) == ("Bet", 5)
    assert game.sitting.bankroll == 1000


def test_going_broke_tells_how_the_run_went(launch):
    game = launch("vegas", "10S 7H 6D 10C " * 2).press("5 0 0 space s space s space").catch_up()
    assert "This bankroll lasted 2 rounds, and at its height was 1,000." in game.texts
    assert "The costliest: With hard 16 against 7 you chose Stand, not Hit." in game.text
    assert "Down 1,000: house edge −" in game.text


def test_a_bet_that_can_no_longer_be_covered_is_not_dealt_unasked(launch):
    game = launch("vegas", LOSS * 2).press("4 0 0 space s space s space")
    assert (game.scene, game.table.slip.amount) == ("Bet", 5)
    assert "That is more chips than you have." in game.press("2 0 1 space").texts


def azerty(game, typed):
    """The digits need Shift, the minus is on the 6, and the point is a shifted semicolon."""
    for character in typed:
        key = {"-": "6", ".": ";"}.get(character, character)
        game.rest().post_key(key, 0 if character == "-" else pygame.KMOD_LSHIFT, character)
    return game.rest()


def test_numbers_are_the_characters_typed(launch):
    game = azerty(launch("vegas"), "12.5").press("space")
    assert {"12.5", "A bet is a whole number of chips."} <= set(game.texts)
    assert game.sitting.round is None
    game.press("f2 2 space").wait(16, rate=4)
    assert "−3" in azerty(game, "-3").texts


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has no Num Lock")
def test_the_keypad_with_num_lock_off_steps_the_bet(launch):
    game = launch("vegas").rest()
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 2:
        game.post(kind, key=pygame.K_KP_8, scancode=pygame.KSCAN_KP_8, mod=0)
    assert game.rest().table.slip.amount == 20


def test_a_held_arrow_goes_on_stepping(launch):
    game = launch("vegas").rest()
    game.post(pygame.KEYDOWN, key=pygame.K_UP, scancode=0, mod=0)
    game.wait(1.5)
    assert game.table.slip.amount >= 10 + 5 * 10


def test_text_input_is_off_while_letters_play_the_hand(launch):
    game = launch("vegas", WIN)
    assert [game.press(key).app._is_typing for key in ("up", "space", "s")] == [True, False, True]


def test_the_line_about_hit_and_stand_waits_for_a_hand(launch):
    game = launch("vegas", WIN).rest()
    assert "takes a card" not in game.text
    assert "takes a card" in game.press("space").text
