"""The screen of games side by side."""

from contextlib import closing

import pytest

from bjgame.storage import stored
from bjgame.storage.listings import Listing
from tests.gui.driver import Driver
from tests.gui.tour.comparing import LISTINGS, made_up_figures, paste, worked_out


@pytest.fixture
def game(tmp_path):
    with closing(Driver(tmp_path, "vegas")) as game, made_up_figures():
        yield game.press("escape y g")


def test_pasted_listings_are_shown_back_and_a_wrong_one_stays_to_be_put_right(game):
    paste(game, LISTINGS.replace("\n", "\r\n"))
    assert "2D H17 DAS 60% $50-$5,000" in game.text
    game.press("enter")
    assert len(game.save.get(stored.COMPARED)) == 5
    assert "XYZ" in game.text
    worked_out(game.press("enter"))
    assert "too close to call" in game.text
    assert "Too dear" in game.text and "Not beaten" in game.text
    assert {"75%", "83%", "90%"} <= set(game.texts)


def test_a_thirteenth_game_is_refused_and_nothing_is_added(game):
    paste(game, "".join(f"vegas {pace}/h\n" for pace in range(50, 63)))
    assert "At most 12 tables can be compared, not 13." in game.text
    paste(game, "".join(f"vegas {pace}/h\n" for pace in range(50, 62)))
    game.press("enter").click("add atlantic")
    assert "not 13" in game.text
    assert len(game.save.get(stored.COMPARED)) == 12


def test_a_rows_terms_and_the_stake_are_typed_and_remembered(game):
    game.click("add vegas", "compare", "least").press("2 5").click("spread ‹", "pace").press("8 0")
    game.click("bankroll").press("5 0 0 0").click("risk ‹", "most").press("7")
    assert "Type a number from 25" in game.text
    assert "$25-$500 spread 1-10 80/h" in game.press("escape g").texts
    assert game.save.get(stored.COMPARED_AT) == (5000, 0.02)
    game.press("delete")
    assert game.save.get(stored.COMPARED) == []


def test_a_table_whose_file_has_gone_says_so_and_can_be_removed(game):
    game.press("escape").save.put(stored.COMPARED, [Listing("tables/gone.toml"), Listing("vegas")])
    assert "Unreadable" in game.press("g").text
    game.click("game 0").press("delete")
    assert game.save.get(stored.COMPARED) == [Listing("vegas")]


def test_a_listing_leads_to_its_plan_with_its_limits_and_the_comparisons_terms(game):
    paste(game, "6D h17,ds,ls,nm 1.25 cut $25-$2,000 spread 1-8 90/h")
    game.press("enter enter").click("bankroll").press("4 0 0 0 0").click("plan")
    planner = game.app.stage.top.planner
    rules, plan = planner.table.rules, planner.plan
    assert (rules.min_bet, rules.max_bet, rules.mid_shoe_entry) == (25, 2000, False)
    assert (plan.bankroll, plan.risk, plan.spread, plan.pace) == (40_000, 0.05, 8, 90)
