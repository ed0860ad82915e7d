"""The kernel is a second way to play a round, so it is held to the first."""

import random
from dataclasses import replace
from itertools import islice
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjgame.counting.keeping_count import Rounding
from bjgame.counting.published import deviations_at
from bjgame.counting.ramps import Ramp
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import BUILT_IN, HI_LO
from bjgame.rules import Action, Round, Rules, Shoe, table
from bjgame.rules.cards import parse_cards
from bjgame.rules.seats import player_and_company, seating
from bjgame.simulation.batch import Batches
from bjgame.simulation.faces import faces_of
from bjgame.simulation.setup import Setup
from bjgame.simulation.shoes import Shoes
from bjgame.simulation.tables import RuleTables
from tests.support import rule_sets, table_with

# Every kind of question has an index among these, and near nought they are all in use.
INDICES = tuple(
    replace(index, count=place % 3 - 1)
    for place, index in enumerate(deviations_at(table("atlantic")))
)
ROUNDS = 12


def played(setup, shoes):
    return Batches(setup, seed=0).rounds_of(shoes)


def real_shoe(setup, rng, on_top):
    """A shuffled shoe and its cards. If it runs out, its discards keep their order."""
    rules, faces = setup.rules, faces_of(setup.rules, setup.coloured)
    shoe = Shoe(rules, rng)
    shoe.prepare()
    shoe.stack(rng.sample(on_top, len(on_top)))
    if rules.is_endless:
        shoe.stack(rng.choices(rules.cards, k=256))
    shoe._rng = SimpleNamespace(random=lambda: 1 - 1e-12)
    return shoe, [faces.of(card) for card in parse_cards(shoe.snapshot()["cards"])]


def spots_played(setup, count, is_in):
    least = setup.sit_out_below if is_in or setup.enter_at is None else setup.enter_at
    if least is not None and count < least:
        return 0
    return Ramp(setup.spots_by_count).bet(count) if setup.spots_by_count else setup.spots


def by_round(setup, shoe, is_in):
    """The count, the spots and the net of one round through `Round`."""
    rules = setup.rules
    count = setup.counter.betting_count(shoe.seen) if rules.has_count else 0
    spots = spots_played(setup, count, is_in)
    seats = [is_players for _, is_players in seating(setup.spots, setup.others)]
    for _ in range(setup.spots - spots):
        seats.remove(True)
    round_ = Round(
        rules,
        shoe,
        seats=player_and_company([(is_players, rules.min_bet) for is_players in seats]),
    )
    mine, theirs = setup.counter, Strategy(rules)
    while not round_.is_over:
        round_.apply((mine if round_.spot.seat.is_person else theirs).play(round_.position()))
    return count, spots, pytest.approx(float(round_.net / round_.bet))


def by_rounds(setup, shoe):
    """Each round of one shoe, with those that leaving it costs."""
    spots = 0
    while True:
        _, spots, _ = found = by_round(setup, shoe, is_in=spots > 0)
        yield found
        if shoe.prepare() or not (setup.rules.has_count or setup.rules.is_endless):
            return
        if setup.leave_below is not None:
            count = setup.counter.betting_count(shoe.seen)
            if count < setup.leave_below:
                yield from [(count, 0, 0)] * 6
                return


def check_against_round(setup, seed, lanes, on_top=()):
    rng = random.Random(seed)
    real, cards = zip(*(real_shoe(setup, rng, on_top) for _ in range(lanes)), strict=True)
    shoes = Shoes(setup, lanes, SimpleNamespace(permutation=np.copy), np.array(cards, np.int8))
    found = [[] for _ in real]
    # After each round come those of the lanes that leave.
    steps = ROUNDS if setup.leave_below is None else ROUNDS * 7
    for dealt in islice(played(setup, shoes), steps):
        for lane, *figures in zip(*(each.tolist() for each in dealt[:4]), strict=True):
            found[lane].append(tuple(figures))
    for shoe, rounds in zip(real, found, strict=True):
        assert rounds[:ROUNDS] == list(islice(by_rounds(setup, shoe), ROUNDS))


@st.composite
def ways_to_bet(draw, setup):
    """With spots by count, sitting out, back-counting, leaving and a side count, or without."""
    system = setup.counter.system
    start = int(system.start_at(setup.rules))

    def near_the_start(lowest, highest):
        return draw(st.none() | st.integers(start + lowest, start + highest))

    spots = draw(st.lists(st.integers(0 if setup.others else 1, setup.spots), max_size=3))
    return replace(
        setup,
        counter=replace(setup.counter, counts_aces=not system.tags[0] and draw(st.booleans())),
        spots_by_count=tuple(enumerate(spots, start - 1)),
        sit_out_below=near_the_start(-2, 1) if setup.others else None,
        enter_at=near_the_start(1, 2) if setup.others else None,
        leave_below=near_the_start(-3, 0),
    )


@settings(max_examples=14)
@given(rule_sets(), st.data())
def test_it_agrees_with_round_to_the_chip(rules, data):
    spots = data.draw(st.integers(1, 3))
    others = data.draw(st.integers(0, 7 - spots))
    system = data.draw(st.sampled_from(list(BUILT_IN.values())))
    rounding = data.draw(st.sampled_from(Rounding))
    setup = Setup(
        rules,
        Strategy(rules, system, INDICES if rules.has_count else (), rounding),
        spots,
        others,
    )
    if rules.has_count:
        setup = data.draw(ways_to_bet(setup))
    check_against_round(setup, data.draw(st.integers(0, 99)), lanes=30)


@pytest.mark.parametrize(
    "keys",
    [
        {"surrender": "early", "charlie": 5, "hit_split_aces": True, "double_any_cards": True},
        {"hole_card": "none", "blackjack_takes": "original", "resplit_aces": True},
        {"hole_card": "hidden", "surrender": "early-except-ace", "ties": "dealer"},
    ],
    ids=" ".join,
)
def test_it_agrees_where_a_single_deck_runs_out_at_a_full_table(keys):
    rules = replace(table("vegas"), decks=1, shuffle_below=0, **keys)
    check_against_round(Setup(rules, Strategy(rules, HI_LO, INDICES), 3, 4, -1), seed=1, lanes=20)


@pytest.mark.parametrize(
    "ways",
    [
        {"spots_by_count": ((-2, 0), (-1, 1), (1, 3), (3, 2))},
        {"enter_at": 2, "sit_out_below": 0},
        {"enter_at": 1, "leave_below": -2, "spots_by_count": ((0, 1), (2, 3))},
    ],
    ids=" ".join,
)
def test_it_agrees_on_spots_by_count_back_counting_and_leaving(ways):
    rules = table("downtown")
    check_against_round(Setup(rules, Strategy(rules, HI_LO, INDICES), 3, 1, **ways), 1, lanes=15)


@pytest.mark.parametrize(
    ("text", "system", "counts_aces"),
    [
        ("decks=1 shuffle_below=0", BUILT_IN["Red 7"], False),
        ("decks=1 shuffle_below=0", BUILT_IN["Hi-Opt II"], True),
        ("base=spanish", BUILT_IN["Hi-Opt I"], True),
        ("base=downtown", replace(BUILT_IN["KO"], own_start=200), False),
    ],
)
def test_it_agrees_on_colours_aces_and_starts(text, system, counts_aces):
    rules = table_with(text)
    counter = Strategy(rules, system, INDICES, counts_aces=counts_aces)
    check_against_round(Setup(rules, counter, 2, 3), seed=1, lanes=10)


class Reckless:
    """In place of a chart: the plays that take a round furthest from the usual."""

    def choose(self, hand, upcard, legal):
        wishes = {
            Action.SPLIT: True,
            Action.DOUBLE: hand.total < 13 and upcard.value % 2,
            Action.RESCUE: hand.total < 16,
            Action.SURRENDER: hand.total == 17,
            Action.HIT: hand.total < 19,
            Action.STAND: True,
            Action.DECLINE: True,
        }
        return next(play for play, is_wished in wishes.items() if is_wished and play in legal)


@pytest.mark.parametrize(
    ("text", "ranks"),
    [
        ("base=spanish max_doubles=3", "A 2 3 6 7 8 K"),
        ("base=spanish bonuses=spanish-unsplit charlie=6", "A 2 3 4 7"),
        ("base=spanish decks=1 shuffle_below=0", "6 7 8"),
        ("base=spanish", "6 7 8"),
        ("base=free-bet", "A 2 4 5 6 K"),
        ("base=european blackjack_takes=busted-plus-one", "A 4 8 K"),
        ("base=european blackjack_takes=original-and-busted", "A 4 8 K"),
    ],
)
def test_it_agrees_on_rare_hands_with_some_ranks_on_top(text, ranks, monkeypatch):
    monkeypatch.setattr("bjgame.simulation.tables.basic_strategy", lambda _: Reckless())
    monkeypatch.setattr(Strategy, "chart", Reckless())
    rules = replace(table_with(text), name="Reckless")
    on_top = [card for card in rules.cards if card.rank in ranks.split() and card.suit in "SH"]
    check_against_round(Setup(rules, Strategy(rules), 2, 1), seed=1, lanes=25, on_top=on_top)


def test_it_agrees_where_a_free_hand_can_never_be_split():
    rules = table_with("base=free-bet max_hands=2 decks=endless")
    check_against_round(Setup(rules, Strategy(rules), 3), seed=1, lanes=10)


def test_a_rule_that_its_states_cannot_express_is_refused(monkeypatch):
    plays = Rules.plays
    monkeypatch.setattr(
        Rules,
        "plays",
        lambda rules, hand, *rest: (
            frozenset() if len(hand.cards) > 3 else plays(rules, hand, *rest)
        ),
    )
    with pytest.raises(ValueError, match="this table cannot be simulated"):
        RuleTables(table("vegas"))


@pytest.mark.parametrize(
    "name", ["single", "european", "1D ES RSA 90%", "classic", "spanish", "free-bet"]
)
def test_luck_averages_nought_and_is_most_of_the_swings(name):
    setup = Setup(table(name), Strategy(table(name), HI_LO, INDICES), spots=2, others=1)
    shoes = Shoes(setup, 30_000 // len(setup.rules.cards) * 20, np.random.default_rng(1))
    *_, nets, luck = map(np.concatenate, zip(*played(setup, shoes), strict=True))
    assert abs(luck.mean()) < 3.3 * luck.std() / len(luck) ** 0.5
    assert (nets - luck).var() < nets.var() / 10
