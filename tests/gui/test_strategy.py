"""The Strategy screen, with the real search for indices and the real simulation behind it."""

import gc
import multiprocessing
import weakref
from pathlib import Path

from bjgame.play.plans import plan_at
from bjgame.rules import Action
from tests.gui.tour.preparing import table_with_plan


def opened(launch, tab, table="vegas", *arguments, **settings):
    game = launch(table, *arguments, **settings).press("b").click(f"tabs {tab}")
    return game, game.app.stage.top.planner


def test_the_chart_opens_first_and_works_nothing_out_for_a_counter(launch):
    game = launch("vegas").press("b")
    assert "Basic strategy at Las Vegas Strip" in game.text
    assert not game.app.services.long.is_busy
    assert "keep" not in game.controls


def test_the_count_on_the_felt_follows_the_chosen_system(launch):
    game, _ = opened(launch, "Count", "vegas", "7S 6H 5D KC", count=True)
    assert "Start at −20" in game.press("down").text  # KO: 4 − 4 × 6
    assert "KO: running count −17" in game.press("escape space").texts
    assert "KO: running count −17" in launch(None).rest().texts


def test_indices_are_chosen_changed_and_brought_from_a_file(launch, tmp_path):
    (tmp_path / "indices").mkdir()
    header = "hand,upcard,index,at_or_above,below\n"
    (tmp_path / "indices/bad.csv").write_text(f"{header}hard 16,T,soon,S,H\n")
    (tmp_path / "indices/book.csv").write_text(f"{header}hard 16,T,1,S,H\n12,6,-1,H,S\n")
    game, planner = opened(launch, "Indices")
    game.until(lambda: planner.every_index).click("how many").press("1 8")
    assert "Learn 18 and you keep" in game.text
    game.click("index 0").press("- 4 down right")
    first, second, *_ = planner.plan.indices
    assert (first.at_or_above, first.count) == (Action.INSURE, -4)
    assert second.count == planner.every_index[1].count + 1
    assert "line 2" in game.click("source ›").text
    assert len(planner.plan.indices) == 18
    assert "hard 12 against 6 (line 3)" in game.click("source ›").text
    assert [(index.cell.key, index.count) for index in planner.plan.indices] == [("hard 16|T", 1)]


def test_a_plan_is_made_changed_kept_and_printed_and_then_nothing_runs(launch, tmp_path):
    game, planner = opened(launch, "Bets")
    game.until(lambda: planner.forecast and planner.forecast.surely_wins)
    assert {"Win an hour", "Risk of ruin", "SCORE"} <= set(game.texts)
    assert (planner.plan.ramp.smallest, planner.plan.ramp.largest) == (5, 60)

    assert (planner.plan.bankroll, planner.forecast.risk_of_ruin <= 0.05) == (10_000, True)

    game.click("bankroll").post_key("left")
    risk = planner.forecast.risk_of_ruin  # no time passes now, so no more rounds are taken in
    game.app.frame(0)
    assert (planner.plan.bankroll, planner.forecast.risk_of_ruin > risk) == (7500, True)
    last = f"bet {len(planner.forecast.columns) - 1}"
    assert "outside the table's limits" in game.click(last).press("9 0 0").text
    game.click("bankroll", last).press("1 0 0 up enter")
    assert (game.scene, "7,500" in game.texts) == ("PracticeSeat", True)
    game.press("n p")
    assert plan_at(game.save, game.sitting.table).ramp.bet(10) == 105
    game.until(lambda: game.opened)
    assert "105" in (tmp_path / "documents/bjgame/vegas.html").read_text(encoding="utf-8")

    game.press("escape").until(lambda: not game.app.services.long.is_busy)
    assert not multiprocessing.active_children()
    assert "Play as 0" in launch("vegas", count=True).rest().texts
    assert "forget" in opened(launch, "Bets")[0].live


def test_a_game_that_cannot_be_beaten_is_called_so(launch):
    game, planner = opened(launch, "Bets", "6D CSM")
    game.until(lambda: planner.forecast and planner.forecast.surely_loses)
    assert "cannot be beaten" in game.text
    assert "more" not in game.live
    game.click("table ›", "more", "compare")
    assert (planner.table.key, planner.is_sharpening, game.scene) == ("vegas", False, "Compare")
    game.press("escape").until(lambda: planner.forecast and planner.forecast.surely_wins)


def test_choices_outlast_the_tables_on_the_way_and_all_of_those_can_be_counted(launch):
    game, planner = opened(launch, "Bets")
    game.click("others ›", "sit out ›")
    passed = []
    while len(passed) < 2 or passed[-1] != "atlantic":
        passed.append(game.click("table ‹").app.stage.top.planner.table.key)
    assert "salon" in passed
    assert not {"classic", "tens"} & set(passed)
    assert (planner.indices_wanted, planner.plan.smallest_bet) == (22, 5)
    assert (planner.plan.others, planner.plan.sit_out_below) == (1, -1)
    game.press("escape b").click("tabs Count").press("down")
    assert (planner.plan.system.name, planner.plan.sit_out_below) == ("KO", None)


def test_a_bankroll_that_cannot_play_is_shown_no_bets(launch):
    game, planner = opened(launch, "Bets")
    game.click("bankroll").press("5 0").until(lambda: planner.forecast).rest()
    assert "A bankroll of 50 cannot play this game" in game.text
    assert not {"bet 5", "keep"} & set(game.live)


def test_a_plan_is_worked_out_again_for_an_edited_table_and_the_player_is_told(launch, tmp_path):
    path = table_with_plan(tmp_path, "decks = 6", indices=())
    Path(path).write_text("decks = 6\nmax_bet = 40")
    game = launch(path)
    game.until(lambda: game.scene == "Notice")
    assert "has been worked out again" in game.text
    kept = plan_at(game.save, game.sitting.table)
    assert kept.ramp.largest == 40
    game.press("space b").click("tabs Bets")
    assert (game.app.stage.top.planner.plan, "forget" in game.live) == (kept, True)


def test_a_long_table_name_is_shown_whole(launch):
    game, planner = opened(launch, "Bets", "8D H17 NDAS D10 LS RSA HSA SP3 6:5 65%")
    choice = game.controls["table"].rect
    lines = [each.text for each in game.app.stage.canvas.written if choice.colliderect(each.rect)]
    assert len(planner.table.rules.name) > 30
    assert planner.table.rules.name in " ".join(lines)


def test_what_the_screen_used_is_freed_once_the_table_is_still_again(launch):
    game = launch("vegas").press("b left")
    screen = weakref.ref(game.app.stage.top)
    game.until(lambda: screen().planner.progress > 0).press("escape")
    game.until(lambda: not game.app.services.long.is_busy)
    gc.collect()
    assert screen() is None
