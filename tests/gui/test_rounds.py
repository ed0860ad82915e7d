"""Rounds played in the window, by posted keys and clicks."""

import itertools
import random
from dataclasses import replace
from decimal import Decimal

import pygame
import pytest

from bjgame.gui.ui import theme
from bjgame.storage import stored
from tests.support import key_for, reference


def watch(game, seconds, see=lambda game: game.scene):
    """What is seen, frame by frame, without repeats."""
    seen = []
    for _ in range(round(seconds * 60)):
        game.app.frame(1 / 60)
        seen.append(see(game))
    return [each for each, _ in itertools.groupby(seen)]


def test_the_scenes_of_a_round(launch):
    game = launch("classic", "10C QS 7H 6D JH")
    assert game.app.window.title.startswith("Blackjack")
    game.wait(0.1)
    assert "Shuffling" in game.texts
    assert watch(game, 3) == ["Shuffle", "Deal", "PlayerTurn"]
    assert {"17", "10", "100 cards left"} <= set(game.texts)
    game.post_key("s")
    assert watch(game, 3)[-2:] == ["DealerTurn", "Result"]
    assert {"You win a point", "The dealer busts with 26", "+1", "1 · 0 · 0"} <= set(game.texts)
    game.post_key("space")
    assert watch(game, 3, lambda g: (g.scene, "Shuffling" in g.texts)) == [
        ("Deal", False),
        ("PlayerTurn", False),
    ]


@pytest.mark.parametrize("row", reference("rounds.csv"), ids=lambda row: row["shows"])
@pytest.mark.parametrize("by_mouse", [False, True], ids=["keys", "mouse"])
def test_reference_rounds(launch, row, by_mouse):
    game = launch(row["table"], row["cards"], speed="instant").rest()
    if game.scene == "Bet":
        game.press(" ".join([*row["bet"], "space"]))
    for action in row["actions"].split():
        if by_mouse:
            game.click(action)
        else:
            game.press(key_for(action))
    assert (game.scene, game.sitting.round.net) == ("Result", Decimal(row["net"]))


def untimed(played):
    """A round without the seconds that the player took, which do depend on the pace."""
    notes = replace(played.record.notes, seconds={})
    return replace(played, record=replace(played.record, notes=notes))


def test_any_frame_rate_and_any_skipping_give_the_same_rounds(launch, no_cards_drawn, tmp_path):
    def rounds(rate, skips):
        game = launch("downtown", folder=tmp_path / f"{rate}-{skips}", size=(960, 540))
        choices, impatience = random.Random(1), random.Random(2)
        while game.sitting.rounds_played < 10:
            if game.live & {"stand", "decline"}:
                action = choices.choice(sorted(game.sitting.round.legal_actions()))
                game.post_key(key_for(action))
            elif game.live & {"deal", "continue"}:
                game.post_key("space")
            elif impatience.random() < skips:
                game.post_key(impatience.choice(["h", "s", "d", "space"]))
            game.app.frame(1 / rate)
        return [untimed(entry.played) for entry in game.save.entries()]

    assert rounds(30, 0) == rounds(60, 0) == rounds(240, 0) == rounds(60, 0.05)


def test_a_round_takes_as_long_at_any_frame_rate(launch, no_cards_drawn, tmp_path):
    def seconds(rate):
        game, frames = launch("classic", folder=tmp_path / str(rate)), 0
        while game.scene != "PlayerTurn":
            game.app.frame(1 / rate)
            frames += 1
        return frames / rate

    assert seconds(30) == pytest.approx(seconds(240), abs=1 / 30)


def test_a_huge_time_step_is_capped(launch):
    game = launch()
    game.app.frame(3600)
    assert game.scene == "Shuffle"


def test_a_press_during_an_animation_only_finishes_it(launch):
    game = launch("classic", "2C QS 3H 6D 2H 2D")
    for _ in range(3):
        game.post_key("h")
    game.app.frame(1 / 60)
    assert (game.scene, game.table.playback.is_busy, "5" in game.texts) == (
        "PlayerTurn",
        False,
        True,
    )
    game.rest()
    for _ in range(3):
        game.post_key("h")
    assert len(game.rest().sitting.round.hand.cards) == 3


def test_a_click_counts_on_release_inside_the_button(launch):
    game = launch("classic", "2C QS 3H 6D").rest()
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.where("Hit"), button=1)
    game.rest().post(pygame.MOUSEBUTTONUP, pos=game.where("Stand"), button=1)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        game.post(kind, pos=game.where("Hit"), button=3)
    assert (game.rest().scene, len(game.sitting.round.hand.cards)) == ("PlayerTurn", 2)


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "hits"),
    [
        (pygame.K_h, pygame.KSCAN_H, pygame.KMOD_LSHIFT | pygame.KMOD_CAPS, True),
        (1088, pygame.KSCAN_H, 0, True),  # Russian
        (pygame.K_h, pygame.KSCAN_J, 0, True),  # Dvorak's H
        (pygame.K_d, pygame.KSCAN_H, 0, False),  # Dvorak's D
        (pygame.K_h, pygame.KSCAN_H, pygame.KMOD_LGUI, False),
    ],
)
def test_keyboard_layouts(launch, key, scancode, mod, hits):
    game = launch("classic", "2C QS 3H 6D").rest()
    game.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
    assert len(game.rest().sitting.round.hand.cards) == 2 + hits


def test_figures_change_as_things_land_but_the_save_comes_first(launch):
    game = launch("vegas", "6S 6H 5D 10C 9S 10H").press("space")
    game.post_key("d")
    game.app.frame(0)
    assert game.save.get(stored.BANKROLL) == 1020

    def figures(game):
        return [text for text in game.texts if text in ("990", "980", "1,020", "11", "20", "+20")]

    seen = watch(game, 4, figures)
    assert [*seen[:4], seen[-1]] == [
        ["990", "11"],
        ["980", "11"],
        ["980", "20"],
        ["980", "20", "+20"],  # paid beside the bet
        ["1,020", "+20", "20", "+20"],
    ]


def test_lost_insurance_is_told_while_the_hand_goes_on(launch):
    game = launch("vegas", "10S AH 9D 7C").press("space y")
    assert (game.scene, "Insurance lost 5" in game.texts) == ("PlayerTurn", True)


def test_buttons_are_absent_or_dimmed(launch):
    assert "Double" not in launch("classic").rest().controls
    game = launch("vegas", "6S 6H 5D 10C").press("space")
    assert "Surrender" not in game.controls
    assert "Split" in game.controls.keys() - game.live


def test_tens_asks_to_play_again(launch):
    game = launch("tens", "10S 10H 8D 8C").press("s")
    assert (
        "The dealer wins a point You both have 18, and the dealer wins ties · Play again?"
        in game.text
    )
    assert game.press("n").scene == "Lobby"
    assert game.press("escape y").scene == "PlayerTurn"


def test_betting_by_chips_keys_and_typing(launch):
    game = launch("vegas", "10S 10H 7D 9C").rest()
    assert (game.scene, game.sitting.round) == ("Bet", None)
    assert game.click("Clear", "chip 25", "chip 5", "chip 1").table.slip.amount == 31
    assert "chip 500" not in game.live
    game.post(pygame.MOUSEWHEEL, y=1)
    assert game.press("up down down").table.slip.amount == 31
    assert game.press("delete 5 0 1 space").scene == "Bet"
    assert "A bet here is 5 to 500 whole chips." in game.texts
    assert game.press("backspace space").sitting.round.bet == 50
    assert game.press("s space").sitting.round.bet == 50


def test_a_later_launch_is_back_in_the_same_hand(launch):
    game = launch("atlantic", "8S 6H 8D 10C 3C 10H").press("space p")
    before = game.catch_up().texts
    game.post_key("d")
    game.app.frame(1 / 60)
    game = launch(None, seed=9).catch_up()
    assert (game.scene, game.sitting.table.key) == ("PlayerTurn", "atlantic")
    assert {"21", "Bet 20", "970"} <= set(game.texts) - set(before)
    after = game.texts
    assert launch(None).catch_up().texts == after


def test_changing_table_keeps_the_hand_waiting(launch):
    game = launch("vegas", "10S 6H 9D 10C 10H").press("space escape t 2 enter")
    assert game.sitting.table.key == "classic"
    assert "A hand is waiting" in game.press("f4").click("Casino").texts
    assert "You win 10 chips" in game.click("Sit here", "Stand").texts


def test_nothing_is_drawn_while_waiting_or_minimised(launch):
    game = launch().catch_up()
    frames = game.app.frames
    game.wait(2)
    assert game.app.frames == frames
    game.post(pygame.WINDOWMINIMIZED)
    game.press("s")
    assert (game.scene, game.app.frames) == ("Result", frames)


def test_partial_repaints_leave_no_trace(launch):
    game = launch("atlantic", "8S 6H 8D 10C 3C 10H").press("c space p d")
    game.post_key("s")
    for _ in range(12):
        game.wait(0.25)
        whole = pygame.Surface(game.app.stage.canvas.pixels)
        shown = pygame.surfarray.array3d(game.app.window.get_surface())
        game.app.stage.canvas.forget_window()
        game.app.stage.canvas.paint(whole)
        assert (pygame.surfarray.array3d(whole) == shown).all()


def test_the_ring_is_round_the_split_hand_that_is_being_played(launch):
    def ringed(game):
        """The total on the gold lozenge, which is the only one in dark ink."""
        written = game.app.stage.canvas.written
        return [line.text for line in written if line.text.isdigit() and line.colour == theme.INK]

    game = launch("vegas", "8S 6H 8D 10C 3C 10H 9S").press("space p")
    assert ringed(game) == ["11"]
    assert ringed(game.press("s")) == ["18"]
    assert ringed(launch(None).rest()) == ["18"]
