"""What the drills of hands and of bets ask, and how a miss comes back."""

import itertools
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjgame.coach.advice import advise
from bjgame.coach.tally import Grade, GradedRound
from bjgame.coach.yardstick import Slip, Yardstick
from bjgame.counting.index_search import find_indices
from bjgame.counting.plan import first_plan
from bjgame.counting.published import DEVIATIONS
from bjgame.counting.ramps import Ramp
from bjgame.counting.stakes import SIT_OUT
from bjgame.counting.systems import BUILT_IN as SYSTEMS
from bjgame.rules import Action, table
from bjgame.rules.cards import count_values
from bjgame.rules.cells import cell_of
from bjgame.rules.files import BUILT_IN
from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.values import State
from bjgame.training.drills.bets import bet_question, why
from bjgame.training.drills.hands import index_question, index_topics, strategy_question
from bjgame.training.drills.progress import Progress, lessons
from bjgame.training.drills.syllabus import syllabus
from tests.support import played, reference, seated

PLAYS = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}
ATLANTIC = table("atlantic")
PLAN = replace(
    first_plan(ATLANTIC), indices=DEVIATIONS, ramp=Ramp.parse("1:25 2:50 4:100"), sit_out_below=-1
)


def hands(ask, many, progress=None):
    """Questions in a row, each answered rightly."""
    progress, asked, rng = progress or Progress(), [], Random(1)
    for _ in range(many):
        question = ask(progress, asked, rng)
        asked.append(question.topic)
        yield question
        progress.answer(question.topic, question.position, is_right=True)


def of_the_chart(rules, drill, many, progress=None):
    return list(hands(lambda *now: strategy_question(rules, drill, *now), many, progress))


def of_indices(rules, plan, many, progress=None):
    return list(hands(lambda *now: index_question(rules, plan, *now), many, progress))


def test_strategy_answers_are_the_published_charts():
    rows = reference("basic_strategy.csv")
    chart = {row["hand"]: row for row in rows if row["hits_soft_17"] == "0"}
    questions = of_the_chart(replace(ATLANTIC, decks=6), "strategy", 150)
    for question in questions:
        row, upcard = cell_of(question.position).key.split("|")
        plays = (PLAYS[letter.upper()] for letter in chart[row][upcard])
        assert question.answer == next(play for play in plays if play in question.position.legal)
    assert {len(question.position.cards) for question in questions} == {2, 3}


@pytest.mark.parametrize(("drill", "row"), [("hard", "hard"), ("soft", "soft"), ("pairs", "pair")])
def test_a_block_is_drilled_alone_whatever_was_missed(drill, row):
    progress = Progress()
    for cards in ("10S 4H 2D 9C", "AS 4H 7D 9C", "7S 4H 7D 9C"):
        position = played(ATLANTIC, cards).position()
        progress.miss(f"{cell_of(position).key}|missed", position)
    questions = of_the_chart(ATLANTIC, drill, 45, progress)
    assert {cell_of(question.position).row.kind for question in questions} == {row}
    assert len(progress.due) == 2


def test_the_surrender_drill_has_both_answers():
    questions = of_the_chart(ATLANTIC, "surrender", 100)
    assert all(Action.SURRENDER in question.position.legal for question in questions)
    assert 30 <= sum(question.answer == "surrender" for question in questions) <= 60


def test_the_close_and_the_common_are_favoured():
    weights = {name: topic.weight for name, topic in syllabus(ATLANTIC, "strategy").items()}
    # Each pair is dealt about as often, or is about as close.
    assert weights["hard 12|4|stand"] > 10 * weights["hard 19|4|stand"]
    assert weights["hard 12|4|stand"] > 2 * weights["soft 13|5|double"]
    trivial = {f"hard {total}" for total in (5, 6, 7, 18, 19, 20)}
    asked = Counter(each.topic.split("|")[0] for each in of_the_chart(ATLANTIC, "strategy", 200))
    # They are 60 of the chart's 340 cells, so an even draw would ask 35.
    assert sum(asked[row] for row in trivial) <= 20
    assert len(asked) >= 25


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_missed_hand_comes_back_three_times_spaced_out_and_in_other_cards(name):
    rules, progress = table(name), Progress()
    (missed,) = of_the_chart(rules, "strategy", 1)
    progress.answer(missed.topic, missed.position, is_right=False)
    questions = of_the_chart(rules, "strategy", 45, progress)
    returns = [place for place, each in enumerate(questions) if each.topic == missed.topic][:3]
    between = [after - before - 1 for before, after in itertools.pairwise([-1, *returns])]
    assert all(gap >= least for gap, least in zip(between, (3, 7, 15), strict=True))
    for place in returns:
        assert questions[place].answer == missed.answer
        assert set(questions[place].position.cards) != set(missed.position.cards)
    assert (progress.due, progress.asked, progress.right) == ({}, 46, 45)


def test_an_old_saves_missed_hand_comes_back_in_other_numbers():
    key = stored.DRILLS["strategy:vegas"]
    hand = '{"owed": 1, "cards": "10S 6D", "upcard": "7H", "legal": ["double", "hit", "stand"]}'
    text = f'{{"asked": 9, "right": 8, "streak": 2, "due": {{"hard 16|7|hit": {hand}}}}}'
    progress = State({key.name: text}).get(key)
    questions = of_the_chart(table("vegas"), "strategy", 8, progress)
    back = next(each for each in questions if each.topic == "hard 16|7|hit")
    assert sorted(card.value for card in back.position.cards) == [7, 9]
    assert (progress.asked, progress.right, progress.due) == (17, 16, {})


def test_a_missed_hand_that_edited_rules_cannot_deal_is_not_asked():
    progress = Progress()
    progress.miss("hard 16|9|surrender", played(ATLANTIC, "10S 9H 6D 9C").position())
    assert progress.to_learn(ATLANTIC) == "1 hand to learn"
    assert not progress.missed_hands(table("vegas"))


def test_each_published_index_is_asked_near_it_on_both_sides():
    published = {
        f"{row['hand']}|{row['upcard']}|{PLAYS.get(row['at_or_above'], 'insure')}": int(
            row["index"]
        )
        for row in reference("hilo_indices.csv")
    }
    sides = set()
    for question in of_indices(ATLANTIC, PLAN, 400):
        index, play = published[question.topic], question.topic.split("|")[2]
        assert -3 <= question.count - index <= 2
        assert (question.answer == play) == (question.count >= index)
        assert question.answer in question.position.legal
        sides.add((question.topic, question.count >= index))
    assert len(sides) == 44


def test_an_unbalanced_system_is_asked_by_the_running_count():
    plan = replace(PLAN, system=SYSTEMS["KO"], indices=DEVIATIONS[:1])
    (question,) = of_indices(ATLANTIC, plan, 1)
    assert question.words.startswith("Insurance at running count")
    assert question.reason == "Insure from +3 up; below that, decline."


def test_what_is_taught_where_the_dealer_hits_soft_17_is_never_a_mistake():
    rules = table("downtown")
    plan = replace(PLAN, indices=find_indices(rules, PLAN.system)[:22])
    assert len(index_topics(rules, plan.indices)) == 22
    mistakes_by_the_chart = 0
    for question in of_indices(rules, plan, 66):
        # Of the last deck unseen, small cards or tens are short by the true count.
        left = [4] * 9 + [16]
        for card in range(abs(question.count)):
            left[1 + card % 5 if question.count > 0 else 9] -= 1
            left[6 + card % 3] += 1
        seen = tuple(full - n for full, n in zip(count_values(rules.cards), left, strict=True))
        position = replace(question.position, seen=seen)
        assert advise(position, 1, Yardstick(taught=plan)).cost(question.answer) == 0
        mistakes_by_the_chart += advise(position).cost(question.answer) > 0
    assert mistakes_by_the_chart


def bets(plan, many, seed=1, progress=None):
    progress, asked, rng = progress or Progress(), [], Random(seed)
    for _ in range(many):
        question = bet_question(plan, progress, asked, rng)
        asked.append(question.count)
        yield question
        progress.answer_bet(question.count, is_right=True)


def test_the_ramp_is_asked_evenly_with_sitting_out():
    questions = list(bets(PLAN, 200))
    for each in questions:
        wanted = 0 if each.count < -1 else 25 if each.count < 2 else 50 if each.count < 4 else 100
        assert (each.answer.chips, [c.chips for c in each.choices]) == (wanted, [0, 25, 50, 100])
    assert min(Counter(each.answer for each in questions).values()) >= 35
    at_50 = next(each for each in questions if each.answer.chips == 50)
    assert why(PLAN, at_50, SIT_OUT) == "Your plan bets 50 at +2 to +3. It sits out at −2 down."


def test_spots_going_in_and_leaving_are_asked():
    plan = replace(PLAN, enter_at=2, sit_out_below=0, leave_below=-2)
    plan = plan.with_own_ramp(Ramp.parse("0:25 3:2x75"))
    questions = list(bets(plan, 200))
    for each in questions:
        wanted = "25" if each.count >= (0 if each.is_in else 2) else "Sit out"
        wanted = "Leave" if each.count < -2 else "2×75" if each.count >= 3 else wanted
        assert each.answer.label(plan) == wanted
        assert [c.label(plan) for c in each.choices] == ["Leave", "Sit out", "25", "2×75"]
    early = next(each for each in questions if each.count == 1 and not each.is_in)
    assert why(plan, early, early.choices[2]) == (
        "You are watching. Your plan sits out at −2 to +1. It bets 25 at +2."
    )


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.dictionaries(st.integers(-30, 30), st.integers(1, 40), min_size=2, max_size=14).filter(
        lambda ramp: len(set(ramp.values())) > 1
    ),
    st.integers(0, 99),
)
def test_no_fixed_bet_is_right_three_times_running(ramp, seed):
    questions = list(bets(replace(PLAN, ramp=Ramp.of(ramp), sit_out_below=None), 20, seed))
    assert all(each.answer in each.choices and len(each.choices) <= 9 for each in questions)
    runs = itertools.groupby(each.answer for each in questions)
    assert max(len(list(run)) for _, run in runs) <= 2


def test_right_answers_straight_after_a_miss_do_not_count_as_knowing_it():
    progress = Progress()
    for is_right in (False, True, True, True):
        progress.answer_bet(2, is_right)
    assert progress.bets_due["2"].owed == 3


def test_a_bet_missed_at_a_far_count_comes_back():
    progress = Progress()
    progress.miss_bet(12)
    assert progress.to_learn(ATLANTIC) == "1 bet to learn"
    assert sum(each.count == 12 for each in bets(PLAN, 60, progress=progress)) == 3
    assert not progress.bets_due


def test_each_mistake_at_the_table_goes_to_its_own_drill(tmp_path):
    def grade(cards, play, made, **more):
        position = played(ATLANTIC, cards).position()
        return Grade(position, cell_of(position), Action(made), Action(play), **more)

    save = Save.open(tmp_path)
    seated(save, "atlantic", "10S 9H 10D 9C", "stand", bet=25)
    (round_,) = save.rounds_after(0, 1)
    save.close()
    notes = replace(round_.record.notes, seen=(0, 8, 8, 0, 0, 0, 0, 0, 0, 0))
    round_ = replace(round_, record=replace(round_.record, notes=notes))
    grades = (
        grade("10S 5H 9D 9C", "stand", "stand", cost=0),
        grade("AS 4H 7D 9C", "double", "double", cost=0, first_try=Action.HIT),
        grade("10S 10H 5D 9C", "surrender", "hit", cost=1, is_index=True),
        grade("10S 4H 2D 9C", "hit", "hit", cost=0, is_index=True, first_try=Action.STAND),
    )
    drills = {"strategy": Progress(), "deviations": Progress(), "bets": Progress()}
    for drill, note in lessons(GradedRound(round_, 0, grades, bet=Slip(True, 1)), PLAN):
        note(drills[drill])
    assert {drill: [*each.due, *each.bets_due] for drill, each in drills.items()} == {
        "strategy": ["soft 18|4|double"],
        "deviations": ["hard 15|T|surrender", "hard 12|4|stand"],
        "bets": ["2"],  # +16, with 7.5 decks unseen
    }
