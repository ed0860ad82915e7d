"""The coach for a contest's last rounds."""

import random
from dataclasses import replace
from decimal import Decimal

import numpy as np
import pytest

from benchmarks.play_outs import after_a_bet, after_a_play, taken_up
from bjgame.contest import habits
from bjgame.contest.chances import chances
from bjgame.contest.futures import Futures, tenths
from bjgame.contest.game import Contest
from bjgame.contest.hindsight import turning_point
from bjgame.contest.standings import Standings
from bjgame.contest.terms import YOU, Entrant, Scoresheet, tournament
from bjgame.contest.view import view_of
from bjgame.rules import Action
from bjgame.rules.cards import parse_cards
from bjgame.rules.choices import BlackjackPays
from bjgame.rules.files import built_in
from tests.tournaments import play_on

DUEL = tournament()._replace(rounds=5, seats=(Entrant("steady"), YOU))
ALONE = DUEL._replace(seats=(YOU,), targets=(2000, 1500, 1200))
FRIENDS = DUEL._replace(seats=(YOU._replace(name="Ann"), YOU._replace(name="Bo")))


def at(terms, chips, left=1, cards=""):
    """A contest with so many rounds left, in which everybody last bet 100."""
    standings = replace(
        Standings.opening(terms),
        number=terms.rounds + 1 - left,
        chips=tuple(map(Decimal, chips)),
        last_bets=(100,) * len(chips),
    )
    return taken_up(standings, cards=parse_cards(cards, suits_optional=True))


def dealt(terms, chips, bet, cards):
    contest = at(terms, chips, cards=cards)
    contest.deal(bet)
    return contest


@pytest.mark.parametrize("seed", range(60))
def test_the_futures_bet_and_rank_as_one_contest_does(seed):
    rng = random.Random(seed)
    seats = (YOU, *map(Entrant, rng.sample(sorted(habits.HABITS), rng.randint(1, 4))))
    terms = DUEL._replace(
        seats=seats,
        chips=rng.choice([40, 300, 1000]),
        watchful_rounds=rng.randint(0, 3),
        secret_last_bet=rng.random() < 0.5,
        knock_out_every=rng.randint(0, 3),
    )
    lanes = [Standings.opening(terms, seed % len(seats))] * 4
    futures = Futures(lanes[0], len(lanes))
    for _ in range(terms.rounds):
        futures.take_bets(0, Futures.to_finish_ahead)
        nets = np.zeros_like(futures.chips)
        for lane, now in enumerate(lanes):
            bets = [0] * len(seats)
            for seat in [] if now.is_final else now.order:
                seen = now if now.is_secret else replace(now, bets=tuple(bets))
                own = now.allowed(seat, habits.to_finish_ahead(seen, seat))
                bets[seat] = habits.rivals_bet(seen, seat) if seat else own
            assert futures.bets[:, lane].tolist() == list(map(tenths, bets))
            won = tuple(bet * Decimal(rng.choice(["-1", "-1", "0", "1", "1.2"])) for bet in bets)
            nets[:, lane] = list(map(tenths, won))
            lanes[lane] = now if now.is_final else replace(now, bets=tuple(bets)).after(won)
        futures.settle(nets)
    for place in range(1, len(seats)):
        has_it = futures.merit(0, futures.chips[0]) >= futures.merit_needed(0, place)
        assert has_it.tolist() == [final.place(0) <= place for final in lanes]


@pytest.mark.parametrize("pays", BlackjackPays)
def test_every_payout_is_whole_tenths(pays):
    payout = replace(DUEL.rules, blackjack_pays=pays).blackjack_payout
    assert tenths(payout) == 10 * payout


def test_a_bets_chance_is_within_3_points_of_playing_it_out():
    view = view_of(at(DUEL._replace(secret_last_bet=True), (1200, 900)))
    shares, best, *_ = chances(view)
    assert shares[best] == pytest.approx(after_a_bet(view, best, 1, 1000), abs=0.03)


@pytest.mark.parametrize(
    ("cards", "play"), [("10 A A 9 10 5", Action.INSURE), ("10 A 9 9 A 7", Action.SPLIT)]
)
def test_a_plays_chance_is_within_3_points_of_playing_it_out(cards, play):
    contest = dealt(DUEL, (1000, 1050), 100, cards)
    share = chances(view_of(contest)).shares[play]
    assert share == pytest.approx(after_a_play(contest, play, 1, 1000), abs=0.03)


@pytest.mark.parametrize(
    ("name", "cards", "play"),
    [("free-bet", "K A 6 9 A 5", Action.SPLIT), ("spanish", "K 5 K 8 6 7", Action.DOUBLE)],
)
def test_so_is_it_with_a_free_hand_or_a_rescue_to_come(name, cards, play):
    rules = replace(built_in(name), min_bet=10, max_bet=500)
    contest = dealt(DUEL._replace(rules=rules), (1000, 1050), 100, cards)
    share = chances(view_of(contest)).shares[play]
    assert 0.1 < share < 0.9
    assert share == pytest.approx(after_a_play(contest, play, 1, 1000), abs=0.03)


def test_a_double_is_rescued_when_half_its_stake_keeps_the_target():
    terms = ALONE._replace(rules=built_in("spanish"), targets=(1100,))
    contest = dealt(terms, (1000,), 100, "5 K 6 9 2")
    contest.apply(Action.DOUBLE)
    view = view_of(contest)
    terms = terms._replace(targets=(900,))
    answer = chances(view._replace(standings=replace(view.standings, terms=terms)))
    assert (answer.best, answer.shares[Action.RESCUE]) == (Action.RESCUE, 1)
    # Standing on 13 needs the dealer to bust, which under a king is about one time in four.
    assert answer.shares[Action.STAND] == pytest.approx(0.24, abs=0.03)


@pytest.mark.parametrize(("cards", "eights"), [("6S 9H 7S KH", 6), ("6H 9H 7H KH", 0)])
def test_only_spades_make_three_bets_of_a_6_7_8(cards, eights):
    terms = ALONE._replace(rules=replace(built_in("spanish"), double_on="none"), targets=(1300,))
    shares = chances(view_of(dealt(terms, (1000,), 100, cards))).shares
    # Of 285 cards, six are the eight of spades. A 21 in seven cards is far rarer.
    assert shares[Action.HIT] == pytest.approx(eights / 285, abs=0.001)


def test_the_halves_of_a_split_keep_their_suits():
    terms = ALONE._replace(rules=replace(built_in("spanish"), double_on="none"), targets=(1400,))
    chance = {}
    for suit in "SD":
        contest = dealt(terms, (1000,), 100, f"8H 5H 8{suit} KH KD 7{suit}")
        contest.apply(Action.SPLIT)
        contest.apply(Action.STAND)
        chance[suit] = chances(view_of(contest)).shares[Action.HIT]
    # Four bets take the first hand's win and the six of spades.
    assert chance["S"] > 0.005 > chance["D"]


def test_hard_19_is_doubled_when_one_bet_cannot_reach_the_target():
    answer = chances(view_of(dealt(ALONE, (1000,), 500, "10 6 9 10")))
    # An ace or a two must come, 48 of 309 cards, and against a 6 a 20 or 21 wins about 85%.
    assert answer.best is Action.DOUBLE
    assert answer.shares[Action.DOUBLE] == pytest.approx(48 / 309 * 0.85, abs=0.01)
    assert answer.shares[Action.STAND] == answer.shares[Action.HIT] == 0


def test_a_safe_lead_is_kept_with_the_least_bet():
    answer = chances(view_of(at(DUEL, (300, 1000))))
    assert (answer.best, answer.shares[10]) == (10, 1)
    assert answer.shares[500] < 0.9


def test_when_the_top_is_out_of_reach_it_aims_at_what_is_not():
    answer = chances(view_of(at(ALONE, (520,))))
    assert (answer.place, answer.target) == (3, 1200)
    assert 0.03 < answer.shares[answer.best] < 0.5


def test_it_knows_nothing_of_the_seed_the_hole_card_or_a_secret_bet():
    hands = [dealt(DUEL, (1000, 1050), 100, f"10 9 10 9 4 {rest}") for rest in ("7 K", "2 5")]
    assert view_of(hands[0]) == view_of(hands[1])
    assert chances(view_of(hands[0])) == chances(view_of(hands[1]))
    views = []
    for seed, bet in enumerate((10, 500)):
        contest = taken_up(at(FRIENDS._replace(secret_last_bet=True), (900, 1000)).standings, seed)
        contest.deal(bet)
        views.append(view_of(contest))
    assert views[0] == views[1]
    assert chances(views[0]).has_people


def test_it_is_asked_only_of_the_last_three_bets_and_the_last_hand():
    assert [bool(view_of(at(DUEL, (900, 900), left))) for left in (4, 3, 1)] == [False, True, True]
    early = at(DUEL, (900, 900), 2, "10 9 10 9 4 7")
    early.deal(10)
    assert early.in_round
    assert view_of(early) is None


def test_the_cards_seen_count_until_the_cut_card_is_out():
    rules = replace(DUEL.rules, decks=1, shuffler="cut-card", shuffle_below=40)
    contest, counts = Contest(Scoresheet(1, own_terms=ALONE._replace(rules=rules))), []
    while len(counts) < 6:
        contest.standings = replace(contest.standings, number=3)
        before = view_of(contest)
        contest.shoe.prepare()
        assert view_of(contest) == before
        assert before.seen == contest.shoe.seen
        counts.append(sum(before.seen))
        play_on(contest, 1)
    assert counts[0] == 0 < counts[1]
    assert 0 in counts[2:]


def finished(bet):
    """One round for a target 400 away, played as the coach advises after this bet."""
    contest = Contest(Scoresheet(3, own_terms=ALONE._replace(rounds=1, targets=(1400,))))
    contest.deal(bet)
    while view := view_of(contest):
        contest.apply(chances(view).best)
    return contest.sheet


def test_the_ending_names_the_costliest_choice():
    point = turning_point(finished(50))
    assert point.made == 50
    assert point.other >= 400
    # One hand is won about 43% of the time.
    assert point.chances.shares[point.other] == pytest.approx(0.43, abs=0.02)
    assert point.heading == "Round 1 mattered most"
    assert point.words.startswith("Betting 50 left you 0%; 400 would have given 4")
    assert point.words.endswith("%. That is the chance of reaching 1,400.")


def test_with_no_mistake_the_ending_names_a_good_choice():
    assert "gave you" in turning_point(finished(400)).words
