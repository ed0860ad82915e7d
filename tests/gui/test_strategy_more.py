"""The Strategy screen's further choices: behind More on Bets, and on Indices."""

import pygame

from bjgame.rules import Action
from tests.gui.test_strategy import opened

MORE = {"risk", "more spots", "enter", "sit out", "leave", "aces", "start", "ramp"}


def paste(game, text):
    pygame.scrap.put_text(text)
    game.post_key("v", pygame.KMOD_LCTRL, types="none")
    return game.rest()


def count_by(game, planner, name):
    game.click("tabs Count")
    while planner.plan.system.name != name:
        game.press("down")
    return game.click("tabs Bets", "more")


def test_more_offers_each_choice_only_where_it_applies(launch):
    game, planner = opened(launch, "Bets")
    assert MORE & game.live == {"sit out"}
    assert MORE - game.click("more").live == {"aces", "start"}
    assert MORE - count_by(game, planner, "Hi-Opt I").live == {"start"}
    assert game.click("aces ›", "more").app.stage.top.planner.plan.counts_aces
    assert "More (1)" in game.texts


def test_a_table_with_no_mid_shoe_entry_offers_leaving_but_no_watching(launch):
    game, planner = opened(launch, "Bets", "6D NM")
    assert not {"enter", "sit out"} & (game.live | game.click("more").live)
    assert game.click("leave ›") and planner.plan.leave_below == -3
    assert "starts at 0" in game.click("leave").press("2").text
    assert planner.plan.leave_below == -3


def test_going_in_seats_another_player_and_is_never_below_coming_out(launch):
    game, planner = opened(launch, "Bets")
    game.click("more", "enter").press("2").click("sit out").press("0")
    assert (planner.plan.enter_at, planner.plan.sit_out_below, planner.plan.others) == (2, 0, 1)
    assert "below where you come out" in game.press("right right right").text
    assert planner.plan.sit_out_below == 2


def test_another_starting_count_moves_the_counts_that_were_set(launch):
    game, planner = opened(launch, "Bets")
    count_by(game, planner, "KO").click("sit out").press("- 4").click("ramp").type("-4:5 2:50")
    game.press("enter").click("start").press("0")  # from -20
    assert (planner.plan.sit_out_below, str(planner.plan.ramp)) == (16, "16:5 22:50")
    assert planner.plan.system.start_at(planner.rules) == 0


def test_two_spots_at_a_chosen_risk_begin_at_a_good_count(launch):
    game, planner = opened(launch, "Bets")
    game.click("bankroll").press("2 0 k").click("more", "risk").press("2").click("more spots ›")
    game.until(lambda: planner.forecast)
    plan = planner.plan
    assert (plan.bankroll, plan.risk) == (20_000, 0.02)
    assert (plan.spots_at(-2), plan.spots_at(6)) == (1, 2)
    assert 0.005 < planner.forecast.risk_of_ruin <= 0.02
    assert {f"2×{plan.ramp.largest}", "Win in 100 rounds"} <= set(game.texts)


def test_a_pasted_ramp_is_shown_back_and_used_only_when_the_player_says(launch):
    game, planner = opened(launch, "Bets")
    paste(game.click("more"), "TC<=0: $25, TC 1: $50,\nTC 2: 2x$75, TC 3+: 2x$150")
    assert {"0 down", "25", "+2", "2×75", "+3 up", "2×150"} <= set(game.texts)
    assert not planner.plan.is_own_ramp
    assert game.press("b").scene == "Strategy"
    game.press("backspace enter")
    assert (str(planner.plan.ramp), planner.plan.spots) == ("0:25 1:50 2:2x75 3:2x150", 2)
    assert (planner.plan.smallest_bet, planner.plan.spread) == (25, 6)
    assert {"2×10", "2×40"} <= set(paste(game, "0:10 2:40").texts)
    assert "outside the table's limits" in paste(game.press("escape"), "0:5 2:9000").text
    assert "use" not in game.live


def test_an_index_is_switched_off_at_a_cost_and_rounding_can_be_undone(launch):
    game, planner = opened(launch, "Indices")
    before = game.until(lambda: planner.every_index) and planner.plan.indices
    assert "Leaving out 1 index costs" in game.click("switch 0").text
    assert [index.at_or_above for index in planner.plan.switched_off] == [Action.INSURE]
    assert (len(planner.plan.indices), "index 0" in game.live) == (21, False)
    game.click("switch 0", "rounded ›").until(lambda: not planner.is_rounding)
    assert "of their gain" in game.text
    assert len({index.count for index in planner.plan.indices}) == 1
    game.click("rounded ‹")
    assert [(i.key, i.count) for i in planner.plan.indices] == [(i.key, i.count) for i in before]


def test_a_pasted_list_of_indices_is_shown_back_before_it_is_used(launch):
    game, planner = opened(launch, "Indices")
    paste(game.until(lambda: planner.every_index), "16 vs 10, >= 0, Stand\n13v2, < -1, Hit")
    assert "Hard 13 against 2: hit, but stand from" in game.texts
    assert len(planner.plan.indices) == 22
    game.click("use")
    taken = [(index.cell.key, index.count) for index in planner.plan.indices]
    assert taken == [("hard 16|T", 0), ("hard 13|2", -1)]


def test_an_index_that_rounding_drops_outlasts_a_restart(launch):
    game, planner = opened(launch, "Indices")
    paste(game.until(lambda: planner.every_index), "Insurance, 3, Take\n12v6, < -9, Hit")
    game.click("use", "rounded ›").until(lambda: planner.is_ready)
    assert len(planner.plan.indices) == 1
    game.click("keep")
    game, planner = opened(launch, "Indices")
    game.until(lambda: planner.every_index).click("rounded ‹")
    assert [index.count for index in planner.plan.indices] == [3, -9]


def test_a_ramp_pasted_on_a_number_leaves_it_showing_and_does_not_offer_to_quit(launch):
    game, _planner = opened(launch, "Bets")
    never = game.click("more", "leave").texts.count("Never")
    assert "Nothing was pasted" in paste(game, "0:25 1:50 2:2x75 3:2x150").text
    assert "quit" not in game.live
    assert game.press("space").texts.count("Never") == never
