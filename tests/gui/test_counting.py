"""The table, for a player who has a plan."""

import pytest

from bjgame.counting.ramps import Ramp
from bjgame.rules import Action
from bjgame.rules.bets import Bets
from bjgame.rules.cards import parse_cards
from tests.gui.tour import LOW_CARDS, ONE_DECK, SHORT_DECK, table_with_plan

pytestmark = pytest.mark.usefixtures("no_cards_drawn")
ACE_UP = "10S AH 9D 8C"


@pytest.fixture
def sit(launch, tmp_path):
    def sit(cards, rules=ONE_DECK, plan=None, **settings):
        table = table_with_plan(tmp_path, rules, **(plan or {}))
        return launch(table, cards, speed="instant", hint=False, **settings).rest()

    return sit


def last_notes(game):
    return game.sitting.played.record.notes


def test_advise_gives_the_plans_bet_and_play_with_the_count(sit):
    game = sit(f"{LOW_CARDS} {ACE_UP}", coach="advise")
    assert "Your plan bets 5 chips at true count 0." in game.texts
    assert game.press("g d space").scene == "Bet"
    assert "Your plan bets 60 chips at true count +7." in game.texts
    assert game.press("g").sitting.placed_bets.spots == (60,)
    assert game.table.advice.play is Action.INSURE
    assert "True count +5. Your index: insure from +3 up." in game.text


def test_check_catches_a_missed_index_and_notes_the_first_try(sit):
    game = sit(f"{LOW_CARDS} {ACE_UP}", coach="check").press("g d g n")
    assert game.scene == "Rethink"
    assert "Your index: insure from +3 up." in game.text
    assert last_notes(game.press("y")).first_tries == {0: Action.DECLINE}
    assert game.sitting.played.record.decisions[0].action is Action.INSURE


def test_check_catches_a_wrong_bet_before_a_card_moves(sit):
    game = sit(LOW_CARDS, coach="check").press("7 0 0 space")
    assert (game.scene, game.sitting.round, game.sitting.available) == ("RethinkBet", None, 1000)
    # 695 chips too many, at an edge of −0.5%.
    assert {"Betting 700 is a mistake", "Your plan bets 5 chips at true count 0."} < {*game.texts}
    assert {"It costs 3.47 chips on average.", "It costs 3.48 chips on average."} & {*game.texts}
    assert game.press("9").table.slip.bets.spots == (9,)
    assert game.click("Deal 9", "Rethink", "Deal 9", "Bet 9 anyway").sitting.placed_bets.spots == (
        9,
    )


def test_the_plans_bet_takes_its_spots_and_sits_out(sit):
    plan = {"spots": 2, "others": 1, "sit_out_below": 0, "ramp": Ramp.flat(15)}
    game = sit("KS KH KD 9C QS QH QD JC", plan=plan, others=1)
    assert game.click("Plan’s bet").sitting.placed_bets.spots == (15, 15)
    assert game.press("s s g").sitting.played.record.was_sat_out


def test_on_two_spots_check_advice_and_the_plans_bet_agree_on_equal_risk(sit):
    game = sit(LOW_CARDS, plan={"ramp": Ramp.flat(300)}, coach="check")
    game.sitting.spots_wanted = 2
    plan = game.table.plan
    assert plan.objection(Bets((300, 300))) and not plan.objection(Bets((225, 225)))
    assert "On 2 spots, bet 220 each." in game.press("c c").text
    assert game.press("g").sitting.placed_bets.spots == (220, 220)


@pytest.mark.parametrize(
    ("coach", "keys", "run"),
    [("off", "g d", 1), ("off", "g i d", 0), ("advise", "g d", 0), ("check", "g d", 1)],
)
def test_a_play_after_a_hint_or_advice_is_in_no_run(sit, coach, keys, run):
    game = sit(LOW_CARDS, coach=coach).press(keys).catch_up()
    records = game.app.services.statistics.records
    assert (records.through, records.streak) == (1, run)


def test_time_under_a_panel_is_not_time_deciding(sit):
    game = sit(LOW_CARDS).press("g")
    game.skip(3)
    game.press("f1").skip(20)
    assert 3 < last_notes(game.press("escape d")).seconds[0] < 8


@pytest.fixture
def asked(sit):
    """At the question before a shuffle, with the count at +7."""
    return sit(LOW_CARDS, SHORT_DECK, coach="check", count=True).press("g d")


def test_a_right_count_moves_on_to_the_bet_that_was_asked_for(asked):
    assert "Running count +7" in asked.texts
    assert asked.press("g").scene == "CountCheck"
    assert "+7" not in asked.press("l").text
    assert asked.press("space enter").scene == "CountCheck"
    record = asked.press("7 enter").sitting.played.record
    assert (record.bet, [given for given, _ in record.notes.count_answers]) == (5, [7])


def test_a_wrong_count_shows_the_cards_and_waits(asked):
    asked.click("Continue", "Key −", "Key 2", "Answer")
    assert {"It is +7, not −2", "The 7 cards since it was 0:"} < {*asked.texts}
    assert asked.texts.count("+1") == 7 + 1  # each tag, and the first card's count
    assert asked.click("Continue").scene == "Bet"


def test_a_bet_typed_blind_is_no_answer_and_a_skip_is_no_error(asked):
    for key in ("1", "2", "5", "enter", "space"):
        asked.post_key(key)
        asked.wait(0.3, rate=10)
    assert (asked.scene, "?" in asked.rest().texts) == ("CountCheck", True)
    assert asked.controls["Skip"].rect == asked.app.stage.top.rail.safe
    assert last_notes(asked.click("Skip").press("g")).count_answers == ()


def test_the_questions_and_the_cards_left_can_be_turned_off(asked):
    assert "44 cards left" in asked.texts
    asked.press("escape o").click("Cards left ›", "Ask the count ›").press("escape escape")
    assert "cards left" not in asked.text
    assert asked.press("space").scene == "Bet"


def test_a_player_who_comes_back_in_mid_shoe_is_told_the_count(sit, launch):
    sit(LOW_CARDS, coach="check").press("g d")
    assert "You left this shoe at a running count of +7." in launch(None).texts


def test_a_player_with_no_plan_sees_none_of_it(launch, tmp_path):
    (tmp_path / "one.toml").write_text(ONE_DECK)
    game = launch(str(tmp_path / "one.toml"), LOW_CARDS, coach="check", cards_left=False)
    assert game.press("g").scene == "Bet"
    assert game.press("7 0 space d").scene == "Result"
    seen = game.text + game.press("f1").text + game.press("escape escape o").text
    assert "44 cards left" in seen
    assert not any(words in seen for words in ("Plan’s bet", "Ask the count"))
    assert game.press("escape escape space").sitting.placed_bets.spots == (70,)


def test_the_plans_button_names_its_stake_unless_that_is_the_answer(sit):
    game = sit(f"{LOW_CARDS} {ACE_UP}", coach="advise", count_questions=False)
    assert game.controls["plan's bet"].command.label == "Plan’s bet 5"
    assert game.press("g d").controls["plan's bet"].command.label == "Plan’s bet 60"
    assert game.press("c").controls["plan's bet"].command.label == "Plan’s bet"
    assert game.press("g").sitting.placed_bets.spots == (60,)


def test_the_plans_bet_sets_the_spots_by_the_count(sit):
    game = sit(f"{LOW_CARDS} KS KH 9D QS QH 9C", plan={"ramp": Ramp.parse("0:5 2:2x75")})
    assert game.press("g").sitting.placed_bets.spots == (5,)
    assert game.press("d g").sitting.placed_bets.spots == (75, 75)


def test_the_plans_bet_leaves_a_bad_shoe_and_check_objects_to_leaving_a_good_one(sit):
    game = sit("KS KH QD QC", plan={"leave_below": -1}, coach="check", count_questions=False)
    assert "leave shoe" not in game.live
    assert (game.press("g s g").scene, any(game.sitting.shoe.seen)) == ("Bet", False)
    game.sitting.shoe.stack(parse_cards(LOW_CARDS))
    assert "Your plan stays in this shoe." in game.press("g d f").text
    assert (game.press("f").scene, any(game.sitting.shoe.seen)) == ("Bet", False)


def test_only_a_counter_is_offered_a_fresh_shoe(launch):
    game = launch("vegas", "KS KH QD QC", speed="instant").rest().press("space s")
    assert "leave shoe" not in game.live
    assert "leave shoe" in game.press("k").live
