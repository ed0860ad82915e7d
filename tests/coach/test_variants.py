"""The coach at Spanish 21 and Free Bet."""

from contextlib import closing

import pytest

from bjgame.coach.advice import advice_at, advise
from bjgame.coach.grading import grade
from bjgame.coach.records import consolation
from bjgame.coach.yardstick import Yardstick
from bjgame.play.statistics import Statistics
from bjgame.rules import Action
from bjgame.rules.bets import Bets
from bjgame.rules.cards import count_values
from bjgame.rules.cells import Cell, Kind, Row
from bjgame.storage.save import Save
from tests.coach.test_grading import graded_all_in, tally_of
from tests.counters import simple_plan
from tests.odds.brute_force import BruteForce, Held
from tests.support import played, reference, seated, table_with

SPANISH, FREE_BET = table_with("base=spanish"), table_with("base=free-bet")
REDOUBLING = table_with("base=spanish max_doubles=3 rescue=false decks=endless")


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "reason", "hint"),
    [
        (SPANISH, "5S KH 6D 9C 3H", "double", "take back half the stake", "Rescue. This hand"),
        (SPANISH, "5S KH 6D 9C 8H", "double", "too often to give up", "Stand. Your 19 wins"),
        (SPANISH, "AS AH KD 9C", "", "paid anyway", "Decline. Your blackjack is paid anyway"),
        (
            SPANISH,
            "2S 2H 3D 9C 4H 6C",
            "hit hit",
            "pay 3 to 2 for five-card 21",
            "Hit. The chance of a bonus",
        ),
        (SPANISH, "2S KH 4D 9C 5H", "hit", "With 3 cards", "Hit. The chance of a bonus"),
        (SPANISH, "KS QH 6D 9C", "", "A hit busts", "Hit. You might go over 21"),
        (REDOUBLING, "3S 6H 5D 9C 3H", "double", "twice the stake", "Double. Your chances"),
        (REDOUBLING, "3S 6H 5D 9C KH", "double", "whole stake again", "Stand. Another card"),
        (FREE_BET, "4S KH 5D 9C", "", "house puts up", "Free double. The house puts up"),
        (FREE_BET, "8S 7H 8D 9C", "", "house pays for", "Free split. The house pays"),
        (FREE_BET, "KS 4H 2D 9C", "", "22 only pushes", "Hit. You might go over 21"),
        (FREE_BET, "KS 6H 6D 9C", "", "Apart from 22s", "Stand. Don’t risk"),
        (FREE_BET, "8S 7H 8D KC KH 9D", "split stand", "only a win counts", "Hit. A free hand"),
        (FREE_BET, "7S 6H 7D KC KH AD", "split stand", "your own chips", "Double. Your chances"),
    ],
    ids=lambda each: each if isinstance(each, str) else each.name,
)
def test_the_reason_is_the_games_own(rules, cards, actions, reason, hint):
    advice = advise(played(rules, cards, actions).position(), 10)
    assert reason in advice.reason
    assert advice.hint.startswith(hint)


def test_a_suited_draw_that_beats_the_chart_is_named_and_is_no_mistake():
    advice = advise(played(SPANISH, "6S 5H 8S KC").position(), 10)
    assert (advice.play, advice.cost(Action.HIT)) == (Action.STAND, 0)
    assert advice.exception().startswith("For the chance of a bonus, Hit is better by")


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "wrong"),
    [
        (SPANISH, "5S AH 6D 9C 3H", "decline double", Action.STAND),
        (SPANISH, "6S KH 7S 9C", "", Action.STAND),
        (FREE_BET, "8S 7H 8D KC KH 5D", "split stand", Action.STAND),
    ],
    ids=["doubled", "suited", "free"],
)
def test_off_the_top_a_plan_prices_a_mistake_much_as_the_chart_does(rules, cards, actions, wrong):
    position = played(rules, cards, actions).position()
    by_plan = advise(position, 10, Yardstick(simple_plan(rules, indices=())))
    assert 0 < by_plan.cost(wrong) == pytest.approx(advise(position, 10).cost(wrong), abs=0.05)


def test_a_dealers_22_is_neither_a_win_nor_a_loss():
    (row,) = [each for each in reference("variant_values.csv") if each["hand"] == "10S 2D"]
    chances = advise(played(FREE_BET, "10S 4H 2D 9C").position()).chances
    assert chances.wins - chances.loses == pytest.approx(float(row["stand"]))
    assert chances.wins == chances.dealer_busts < 0.95 - chances.loses


def test_the_suits_seen_in_earlier_rounds_are_kept_for_review():
    def hit_after(earlier):
        save = Save()
        sitting = seated(save, "spanish", f"{earlier}  6S 4H 8S KC 7S", "stand")
        sitting.prepare()
        sitting.deal(100)
        sitting.apply(Action.HIT)
        return advice_at(save.rounds_after(1, 1)[0].record, 0, Yardstick()).values[Action.HIT]

    # One more 7 of spades is among the 281 cards unseen, and pays 3 in place of 1.5.
    assert hit_after("KS KH 7H QD") - hit_after("KS KH 7S QD") == pytest.approx(100 * 1.5 / 281)


def test_a_rescue_that_is_missed_costs_on_the_whole_stake():
    rules, save = table_with("base=spanish decks=endless"), Save()
    seated(save, rules, "5S KH 6D 9C 3H", "double stand")
    values = BruteForce(rules, 10).values(
        count_values(rules.cards), (5, 6, 3), ["stand"], held=Held(own=2, doubles=1)
    )
    tally = tally_of(save)
    assert tally.mistake_cost == pytest.approx(-10 - 10 * values["stand"])
    assert [mistake.words for mistake in tally.costliest] == [
        "With hard 14 after a double against 10 you chose Stand, not Rescue."
    ]
    assert tally.at(Cell(Row(Kind.HARD, 14), 10)) == (1, 1)


def test_a_missed_rescue_keeps_its_grade(tmp_path):
    with closing(Save.open(tmp_path)) as save:
        seated(save, "spanish", "5S KH 6D 9C 3H", "double stand")
        statistics, (round_,) = Statistics(save), save.rounds_after(0, 1)
        statistics.add([graded := grade(round_)])
        save.commit()
        assert statistics.kept_misplays([round_]) == {1: graded.misplays}
        assert graded.misplays[1].play is Action.RESCUE


def test_a_mistake_on_a_free_hand_costs_only_the_wins_that_it_misses():
    rules, save = table_with("base=free-bet decks=endless"), Save()
    seated(save, rules, "8S 7H 8D KC KH 9D", "split stand stand")
    values = BruteForce(rules, 7).values(
        count_values(rules.cards), (8, 9), ["stand", "hit"], 2, held=Held(0, 1)
    )
    tally = tally_of(save)
    assert tally.mistake_cost == pytest.approx(10 * (values["hit"] - values["stand"]))
    assert tally.at(Cell(Row(Kind.HARD, 17), 7)) == (1, 1)


def test_a_redouble_that_cannot_be_afforded_is_not_bad_luck():
    values = BruteForce(REDOUBLING, 6).values(
        count_values(REDOUBLING.cards), (3, 5, 3), ["stand", "double"], held=Held(2, doubles=1)
    )
    tally = graded_all_in(REDOUBLING, "3S 6H 5D KC 3H 2D", "double", funds=200)
    assert tally.all_in_cost == pytest.approx(100 * (values["double"] - values["stand"]))


def test_a_free_double_that_is_missed_is_listed_as_free():
    save = Save()
    seated(save, "free-bet", "4S KH 5D KC KD", "hit stand")
    assert [mistake.words for mistake in tally_of(save).costliest] == [
        "With hard 9 against 10 you chose Hit, not Free double."
    ]


def test_a_free_double_needs_no_chips():
    tally = graded_all_in(FREE_BET, "5S 6H 6D KC 9H 2D", "double", funds=100)
    assert (tally.all_in_cost, tally.mistakes, tally.net) == (0, 0, 200)


def test_push_22_is_charged_its_edge_and_its_win_is_luck():
    save = Save()
    seated(save, "free-bet", "KS 6H QD KC 6D", "stand", Bets((10,), {"push_22": 5}))
    tally = tally_of(save)
    assert tally.side_bet_cost == pytest.approx(5 * 0.11756526, abs=1e-5)
    assert tally.side_bet_luck == pytest.approx(55 + tally.side_bet_cost)


@pytest.mark.parametrize(
    ("table", "cards", "actions", "words"),
    [
        ("spanish", "5S KH 6D 9C 3H", "double rescue", "a rescue was the cheapest way out."),
        ("spanish", "KS AH 9D KC", "decline", "the dealer had blackjack."),
        # The free hand's bust lost nothing.
        ("free-bet", "8S 9H 8D KC KH 7S KD", "split stand hit", "the better cards."),
    ],
)
def test_a_loss_is_put_down_to_the_hand_that_lost_chips(table, cards, actions, words):
    save = Save()
    sitting = seated(save, table, cards, actions)
    assert consolation(sitting.round, grade(save.rounds_after(0, 1)[0])).endswith(words)
