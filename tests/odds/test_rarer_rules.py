"""The chart, the coach, the drills and the commands at tables with the rarer rules."""

import csv
import json
import random

import pytest

from bjgame.cli import analysis, main
from bjgame.coach.advice import advise
from bjgame.counting.keeping_count import count_lines, why_no_count
from bjgame.counting.published import deviations_at
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import HI_LO
from bjgame.gui.chart_grid import whole_chart
from bjgame.odds import action_values
from bjgame.odds.chart import basic_strategy, chart_notes
from bjgame.odds.hands import best_play
from bjgame.rules import Action, Round, Shoe, table
from bjgame.rules.actions import Phase
from bjgame.rules.cards import Hand, count_values
from bjgame.rules.cells import ACE, Cell, Kind, Row, cell_of
from bjgame.simulation.setup import Setup
from bjgame.text import labels
from bjgame.training.drills.progress import Progress
from bjgame.training.drills.running_count import counted_rules
from bjgame.training.drills.syllabus import in_other_cards, syllabus
from tests.odds.brute_force import BruteForce
from tests.odds.tables import vegas
from tests.simulation.test_kernel import check_against_round
from tests.support import played, reference

EARLY = vegas(surrender="early")
CHARLIE = vegas(charlie=5)
EVERYTHING = vegas(
    decks="endless", charlie=5, double_any_cards=True, hit_split_aces=True, surrender="early"
)


def test_before_an_early_surrender_every_value_includes_the_blackjack():
    row = next(
        row
        for row in reference("hand_ev.csv")
        if (row["decks"], row["hits_soft_17"], row["hand"], row["upcard"], row["removed"])
        == ("6", "0", "T6", "T", "")
    )
    blackjack = 24 / 309
    expected = {
        play: (1 - blackjack) * float(row[play]) - blackjack for play in ("hit", "stand", "double")
    }
    assert action_values(EARLY, "T6", "T") == pytest.approx(expected | {"surrender": -0.5}, 1e-7)
    original = vegas(hole_card="none", blackjack_takes="original")
    assert action_values(original, "T6", "T") == pytest.approx(expected, 1e-7)
    assert "surrender" not in action_values(vegas(surrender="early-except-ace"), "T6", "A")


def test_a_charlie_has_won_and_takes_no_more_cards():
    assert action_values(CHARLIE, "2 2 3 3 4", "T") == {"stand": pytest.approx(1)}
    unpeeked = action_values(vegas(charlie=5, hole_card="none"), "2 2 3 3 4", "T")
    assert unpeeked == {"stand": pytest.approx(1 - 2 * 24 / 306)}
    with pytest.raises(ValueError, match="finished at 5 cards, not 6"):
        action_values(CHARLIE, "2 2 3 3 4 2", "T")


def test_the_cells_of_early_surrender_are_the_well_known_ones():
    chart = basic_strategy(EARLY)

    def given_up(upcard):
        return {row.key for row in chart.rows if chart.code(Cell(row, upcard))[0] == "R"}

    assert given_up(10) == {"hard 14", "hard 15", "hard 16", "pair 7", "pair 8"}
    hard = {f"hard {total}" for total in (5, 6, 7, 12, 13, 14, 15, 16, 17)}
    assert given_up(ACE) == hard | {"pair 3", "pair 6", "pair 7", "pair 8"}


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "cell", "play"),
    [
        (EARLY, "8 T 8 9", "", "pair 8|T", "surrender"),
        (EARLY, "8 T 8 9", "decline", "pair 8|T", "split"),
        (EARLY, "T T 3 9", "", "hard 13|T", "decline"),
        (EARLY, "T 9 6 9", "", "hard 16|9", "surrender"),
        (CHARLIE, "T 6 4 9", "", "hard 14|6", "stand"),
        (CHARLIE, "2 6 3 9 4 5", "hit hit", "hard 14|6", "hit"),
        (vegas(double_any_cards=True), "2 6 3 9 6", "hit", "hard 11|6", "double"),
        (vegas(hit_split_aces=True), "A 9 A 9 A", "split", "soft 12|9", "hit"),
        (vegas(hit_split_aces=True), "A 6 A 9 6", "split", "soft 17|6", "double"),
    ],
)
def test_reading_the_chart(rules, cards, actions, cell, play):
    position = played(rules, cards, actions).position()
    assert (cell_of(position).key, Strategy(position.rules).play(position)) == (cell, play)


def test_at_an_endless_pack_the_rows_for_longer_hands_are_the_best_play():
    chart, pack = basic_strategy(EVERYTHING), count_values(EVERYTHING.cards)
    by_value = {card.value: card for card in EVERYTHING.cards}
    for upcard in (1, 2, 6, 10):
        brute = BruteForce(EVERYTHING, upcard)
        for start in ((1, 2), (2, 4), (4, 6), (1, 2, 3), (2, 2, 3), (2, 4, 4)):
            for last in range(1, 11):
                hand = tuple(sorted((*start, last)))
                plays = frozenset(map(Action, brute.plays(hand)))
                if len(plays) > 1:
                    held = Hand(map(by_value.get, hand))
                    best = best_play(brute.values(pack, hand, plays))
                    assert chart.choose(held, by_value[upcard], plays) is best, (hand, upcard)


def test_the_printed_chart_is_enough_to_play_by(capsys):
    analysis.chart(EVERYTHING, True)
    printed = {row["hand"]: row for row in csv.DictReader(capsys.readouterr().out.splitlines())}
    letters = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}
    shoe, read = Shoe(EVERYTHING, random.Random(1)), set()
    onward = (Action.DECLINE, Action.SPLIT, Action.HIT)
    for _ in range(3_000):
        round_ = Round(EVERYTHING, shoe)
        while not round_.is_over:
            now = round_.position()
            row, upcard = cell_of(now).key.split("|")
            row = longer if (longer := f"{row} of {len(now.cards)} cards") in printed else row
            if Action.HIT in now.legal and row != "hard 4":
                plays = [letters[letter] for letter in printed[row][upcard].upper()]
                assert Strategy(now.rules).play(now) == next(
                    play for play in plays if play in now.legal
                )
                read.add(row)
            # Playing on wherever it can, so as to reach the long hands and the split ones.
            round_.apply(next((each for each in onward if each in now.legal), Action.STAND))
    assert {"soft 12", "hard 15 of 4 cards", "soft 18 of 3 cards"} <= read


def test_the_windows_chart_marks_a_longer_hands_own_row():
    position = played(EVERYTHING, "2 6 3 9 4 6", "hit hit").position()
    chart = whole_chart(EVERYTHING, position)
    assert chart.marked == Cell(Row(Kind.HARD, 15, range(4, 5)), 6)
    assert labels.cell(chart.marked) == "Hard 15 of 4 cards against 6"
    assert chart.marked.row in chart.longer_rows
    assert chart.codes[chart.marked] == "H"
    assert "5 cards without a bust win." in chart_notes(EVERYTHING)
    assert basic_strategy(table("vegas")).longer_rows() == ()


def test_the_coach_prices_both_answers_to_an_early_surrender():
    advice = advise(played(EARLY, "T A 6 9").position(), 10)
    assert (advice.play, list(advice.values)) == ("surrender", ["surrender", "decline"])
    assert advice.values["surrender"] == -5
    assert advice.reason.startswith("The dealer has blackjack 31%")
    assert advice.cost(Action.DECLINE) == pytest.approx(-5 - advice.values["decline"])
    assert "playing on is worth" in advise(played(EARLY, "T T 9 9").position()).reason


def test_the_coach_names_a_charlie_in_reach():
    # Of the 307 cards unseen, 115 are fives or lower.
    one_away = advise(played(CHARLIE, "2 2 4 9 5 5", "hit hit").position())
    assert one_away.reason.startswith("One more card makes a Charlie 37%")
    two_away = advise(played(CHARLIE, "2 5 4 9 6", "hit").position())
    assert two_away.reason.startswith("A Charlie is two cards away")


def test_the_strategy_drill_asks_about_each_rule_and_brings_it_back():
    rng, progress, asked = random.Random(1), Progress(), []
    for topic, (example, weight) in syllabus(EVERYTHING, "strategy").items():
        position, alone = in_other_cards(example, rng), Progress()
        for each in (progress, alone):
            each.miss(topic, position)
        assert alone.missed_hands(EVERYTHING) == {topic: position}
        assert weight > 0
        assert basic_strategy(EVERYTHING).play(position) == topic.split("|")[2]
        asked.append(position)
    assert any(position.phase is Phase.EARLY_SURRENDER for position in asked)
    assert any(position.hands > 1 for position in asked)
    assert {len(position.cards) for position in asked} == {2, 3, 4}
    at_vegas = progress.missed_hands(table("vegas")).values()
    assert {position.phase for position in at_vegas} == {Phase.PLAY}


def test_indices_are_offered_only_where_they_hold():
    def lost(base, **keys):
        return {
            each.cell.key for each in set(deviations_at(base)) - set(deviations_at(vegas(**keys)))
        }

    assert deviations_at(CHARLIE) == deviations_at(vegas(shuffler="continuous")) == ()
    assert lost(vegas(), double_any_cards=True) == {"hard 9|2", "hard 9|7"}
    assert lost(vegas(surrender="late"), surrender="early") == {
        "hard 14|T",
        "hard 15|T",
        "hard 15|A",
    }
    assert lost(vegas(), hole_card="none", blackjack_takes="original") == set()


def test_a_continuous_shuffler_has_no_count():
    rules, seen = vegas(decks=2, shuffler="continuous"), (0, 0, 0, 0, 3, 0, 0, 0, 0, 0)
    assert why_no_count(rules) == "A continuous shuffler has no count"
    assert count_lines(HI_LO, rules, seen) == ("Continuous shuffler", "No count")
    assert len(counted_rules(rules).cards) == 6 * 52


def test_a_simulation_plays_each_rule_as_the_chart_would():
    check_against_round(Setup(EVERYTHING, Strategy(EVERYTHING)), seed=3, lanes=250)


def test_the_edge_names_each_side_bet(capsys):
    rules = vegas(max_hands=1, perfect_pairs="25-12-6", twenty_one_plus_three="9")
    analysis.edge(rules, True)
    expected = {"perfect_pairs": 0.06109325, "twenty_one_plus_three": 0.03238572}
    assert json.loads(capsys.readouterr().out)["side_bets"] == pytest.approx(expected, abs=1e-8)
    analysis.edge(rules, False)
    assert "Perfect Pairs, paying 25-12-6: house edge 6.1093%" in capsys.readouterr().out


def test_odds_shows_the_shorthand_back_and_says_when_it_is_before_the_peek(capsys):
    assert main(["odds", "T6", "T", "--table", "es, 6d"]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("6D S17 DAS DOA ES ")
    assert "before the peek" in printed
    assert "blackjack" in printed
