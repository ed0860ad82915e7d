"""Setting the test: choosing the counts and hands that matter, and stacking shoes to bring them.

Each is chosen in proportion to what it wins the plan, so that a fault which costs a share of the
win spoils about that share of the answers. A shoe is joined part dealt, at a count that is wanted.
Its rounds are found by trying shuffles of the cards that are left, so every shoe is a whole one,
and its count and its tray are true.
"""

import bisect
import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from bjgame.counting.indices import Index
from bjgame.counting.keeping_count import aces_due
from bjgame.counting.plan import Plan
from bjgame.counting.planning import with_edges
from bjgame.counting.ramps import FARTHEST_COUNT
from bjgame.counting.stakes import LEAVE, Stake, stake_at
from bjgame.counting.strategy import Strategy
from bjgame.rules import Card, Round, Rules, Shoe
from bjgame.rules.actions import Phase
from bjgame.rules.cards import Seen
from bjgame.rules.cells import INSURANCE
from bjgame.rules.position import Position
from bjgame.rules.seats import Seat, player_and_company, seating
from bjgame.rules.shoe import OutOfCardsError
from bjgame.training.drills.hands import index_topics
from bjgame.training.drills.syllabus import in_other_cards, syllabus
from bjgame.training.exam.answer_key import AnswerKey
from bjgame.training.exam.report import forgivable

T = TypeVar("T")
_RAISED_BETS, _LOW_BETS = 40, 7
_MOST_ADDED = 7  # raised bets, or insurance hands, where the usual number could not tell
# Hands on the side of an index where the play changes, and on the side where the chart's stands.
_INDEX_HANDS, _INSURANCE_HANDS = (22, 9), (6, 2)
# A round on more spots takes longer, so the paper has this share of its length.
_LENGTH_BY_SPOTS = {1: 1.0, 2: 0.86, 3: 0.72}
_TURNS = 3  # bets for each thing that only some plans do: enough that ignoring it fails
_LEAST_GAIN = 1e-5
_ROUNDS_IN_A_SHOE = 6
_TELLING_STARTS_TRIED, _FARTHEST_FROM_A_TURN = 60, 3
_STARTS_TRIED, _DEALS_TRIED, _CARDS_TRIED = 12, 20, 60


class StackedShoe(NamedTuple):
    """The cards that are in the tray when a shoe is joined, each round's, and the spare ones.

    A back-counter joins it as one who `is_in` the game, or as one who is watching.
    """

    dealt: list[Card]
    rounds: list[list[Card]]
    spare: list[Card]
    is_in: bool = True

    def shoe(self, rules: Rules) -> Shoe:
        """The rounds' cards lie last until they are wanted, out of the way of an unplanned hit."""
        cards = [*self.dealt, *self.spare, *itertools.chain(*self.rounds)]
        return Shoe.part_dealt(rules, cards, len(self.dealt))


@dataclass(frozen=True)
class Paper:
    """A plan, with its edges, and the shoes that test it. Wins are in chips an hour."""

    rules: Rules
    plan: Plan
    shoes: list[StackedShoe]
    insurance_win: float
    indices_win: float

    @property
    def plan_win(self) -> float:
        """What the plan wins when it is played without an error."""
        return sum(wins_by_count(self.plan).values())


def wins_by_count(plan: Plan, total: int | None = None) -> dict[int, float]:
    """What each count wins an hour, with the plan's bets or else with so many chips in all."""
    edges = plan.edges
    assert edges
    return {
        count: plan.pace
        * share
        * edges.edge(count)
        * (stake_at(plan, count).total if total is None else total)
        for count, share in edges.frequency_by_count.items()
    }


def raises_by_count(plan: Plan) -> dict[int, float]:
    """What is won an hour at each count by betting more than the least, where that wins."""
    wins = wins_by_count(plan)
    least = min(stake_at(plan, count).total for count in wins if not plan.leaves_at(count))
    flat = wins_by_count(plan, least)
    return {count: wins[count] - flat[count] for count in wins if wins[count] > flat[count] >= 0}


def seats_for(rules: Rules, plan: Plan, stake: Stake, funds: int | None = None) -> list[Seat]:
    """The player, with their bet on each of their spots, and the company that the shoe allows."""
    others = min(len(rules.cards) // rules.deck_size - 1, 2 if plan.spots == 1 else 1)
    places = seating(stake.spots, max(others, plan.watches or not stake.spots))
    spots = [(is_own, stake.chips if is_own else rules.min_bet) for _place, is_own in places]
    return player_and_company(spots, funds)


def set_paper(rules: Rules, plan: Plan, rng: Random) -> Paper:
    """A new paper. The first for a plan takes a few seconds, to find what its indices win."""
    plan = with_edges(plan, rules)
    bare = with_edges(replace(plan, indices=(), edges=None), rules) if plan.indices else plan
    by_indices = max(sum(wins_by_count(plan).values()) - sum(wins_by_count(bare).values()), 0)
    insurance = sum(_gain(index) for index in plan.indices if index.cell == INSURANCE)
    share = insurance and insurance / sum(map(_gain, plan.indices))
    first, *rest = _Setter(rules, plan, by_indices * share, rng).shoes()
    rng.shuffle(rest)
    return Paper(rules, plan, [first, *rest], by_indices * share, by_indices * (1 - share))


def _gain(index: Index) -> float:
    return max(index.gain, _LEAST_GAIN)


class _Wanted(NamedTuple):
    """An index's hand, to be dealt on one side of its count."""

    index_: Index
    example: Position
    is_above: bool

    @property
    def nearest(self) -> int:
        return self.index_.count - (not self.is_above)

    def suits(self, count: int) -> bool:
        return (count >= self.index_.count) == self.is_above


class _Turn(NamedTuple):
    """A bet that only some plans make, and how to tell that the cards seen put it beyond doubt.

    The `counts` are tried in turn.
    """

    counts: Sequence[int]
    is_in: bool
    is_telling: Callable[[Seen], bool]


class _Trial(NamedTuple):
    """A round as perfect play would go: its cards, all then seen, and the wanted hand it brings."""

    cards: list[Card]
    seen: Seen
    brings: _Wanted | None


class _Setter:
    """Stacks shoes until no bet or hand is still wanted."""

    def __init__(self, rules: Rules, plan: Plan, insurance_win: float, rng: Random) -> None:
        self._rules, self._plan, self._rng = rules, plan, rng
        self._key, self._chart = AnswerKey.of(rules, plan), Strategy(rules)
        self._strategy = self._key.strategy
        assert plan.edges
        raises, shares = raises_by_count(plan), plan.edges.frequency_by_count
        low = {count: share for count, share in shares.items() if count not in raises}
        self._counts = self._pick(raises, _RAISED_BETS, sum(raises.values()))
        self._counts += self._pick(low, _LOW_BETS)
        self._hands = list(self._index_hands(insurance_win))
        rng.shuffle(self._counts)
        rng.shuffle(self._hands)

    def _pick(self, weights: Mapping[T, float], usual: int, at_stake: float = 0) -> list[T]:
        """Picks at even steps through the weights, so that none is over or short by a whole one."""
        things, reached = list(weights), list(itertools.accumulate(weights.values()))
        number = round(usual * _LENGTH_BY_SPOTS[self._plan.spots]) if things else 0
        win, most = sum(wins_by_count(self._plan).values()), number + _MOST_ADDED
        while 0 < number < most and forgivable(number, at_stake, win) < 0:
            number += 1
        start = self._rng.random()
        steps = ((start + step) / number * reached[-1] for step in range(number))
        return [things[bisect.bisect_left(reached, step)] for step in steps]

    def _index_hands(self, insurance_win: float) -> Iterator[_Wanted]:
        sides = [
            _Wanted(index, example, is_above)
            for index, example in index_topics(self._rules, self._plan.indices).values()
            for is_above in (True, False)
            # A free hand comes only of a split, so it cannot be placed in the deal.
            if not example.is_free and (is_above or self._plays_at(index.count - 1))
        ]
        for is_insurance, numbers in ((True, _INSURANCE_HANDS), (False, _INDEX_HANDS)):
            for is_charts, number in zip((False, True), numbers, strict=True):
                weights = {
                    side: _gain(side.index_)
                    for side in sides
                    if (side.index_.cell == INSURANCE) == is_insurance
                    and is_charts == self._is_charts(side)
                }
                at_stake = insurance_win if is_insurance and not is_charts else 0
                yield from self._pick(weights, number, at_stake)

    def _plays_at(self, count: int) -> bool:
        """Whether a hand can be dealt at a count. Above its last step a ramp is taken to bet."""
        return stake_at(self._plan, count).chips > 0 or count > FARTHEST_COUNT

    def _turns(self) -> Iterator[_Turn]:
        """Both sides of going in, of leaving and of another spot; and bets that the aces change."""
        plan, key, unaided = self._plan, self._key, self._key.without_aces()

        def beside(counts: range, is_in: bool = True) -> _Turn:
            stakes = {stake_at(plan, counts.start, is_in)}

            # So that a miss here cannot be put down to the aces.
            def is_telling(seen: Seen) -> bool:
                return key.stakes(seen, is_in) == stakes == unaided.stakes(seen, is_in)

            return _Turn(counts, is_in, is_telling)

        def at(count: int, is_in: bool = True) -> _Turn:
            return beside(range(count, count + _FARTHEST_FROM_A_TURN), is_in)

        def below(count: int, is_in: bool = True) -> _Turn:
            return beside(range(count - 1, count - 1 - _FARTHEST_FROM_A_TURN, -1), is_in)

        if plan.enter_at is not None:
            yield from [below(plan.enter_at, is_in=False)] * _TURNS
            yield at(plan.enter_at, is_in=False)
            if plan.sit_out_below is not None:
                yield from (at(plan.sit_out_below), *[below(plan.sit_out_below)] * (_TURNS - 1))
        if plan.leave_below is not None:
            yield from (at(plan.leave_below), *[below(plan.leave_below)] * _TURNS)
        for count, _chips in plan.ramp.steps[1:]:
            if plan.ramp.spots_at(count) != plan.ramp.spots_at(count - 1):
                yield from (at(count), below(count))
        if plan.counts_aces and (raises := raises_by_count(plan)):
            lowest = min(raises)
            for count in (lowest - 1, *range(lowest + 1, lowest + 1 + _TURNS)):
                yield _Turn([count], True, lambda seen: not key.stakes(seen) & unaided.stakes(seen))

    def _is_charts(self, hand: _Wanted) -> bool:
        return self._strategy.play(hand.example, hand.nearest) is self._chart.play(hand.example)

    def shoes(self) -> Iterator[StackedShoe]:
        """A fresh shoe, and then one for each count or hand that no earlier shoe has brought.

        What the cards cannot be made to bring is given up, so that the paper has an end.
        """
        yield self._stack([], self._shuffled(list(self._rules.cards)), is_in=False)
        for turn in self._turns():
            for count in turn.counts:
                start = self._start_where(count, turn.is_telling, _TELLING_STARTS_TRIED)
                if turn.is_telling(Seen.of(start[0])):
                    break
            yield self._stack(*start, is_in=turn.is_in)
        while self._counts:
            wanted, count = len(self._counts), self._counts[-1]
            yield self._stack(*self._start_where(count, partial(self._is_plainly_at, count)))
            del self._counts[wanted - 1 :]
        while self._hands:
            hand = self._hands[-1]
            count = hand.nearest + self._rng.randrange(2) * (1 if hand.is_above else -1)
            starts = self._starts(next(filter(self._plays_at, itertools.count(count))))
            shoes = (self._stack(dealt, left, opening=hand) for dealt, left in starts)
            if shoe := next((shoe for shoe in shoes if shoe.rounds), None):
                yield shoe
            else:
                self._hands.pop()

    def _shuffled(self, cards: list[Card]) -> list[Card]:
        return self._rng.sample(cards, len(cards))

    def _starts(
        self, count: int, tries: int = _STARTS_TRIED, *, with_aces: bool = False
    ) -> Iterator[tuple[list[Card], list[Card]]]:
        """Cards dealt and cards left that give a count, at depths where it is likely to be met."""
        rules, system, rng = self._rules, self._plan.system, self._rng
        size, tags = len(rules.cards), {card: float(system.tag_of(card)) for card in rules.cards}
        if with_aces:
            due, weight = aces_due(rules, 1), system.ace_weight
            tags = {c: tag + float(weight * (due - (c.value == 1))) for c, tag in tags.items()}
        mean, start = (
            float(system.imbalance_at(rules)) / rules.deck_size,
            float(system.start_at(rules)),
        )
        variance = sum((tags[card] - mean) ** 2 for card in rules.cards) / size

        def sum_for(depth: int) -> float:
            decks = float(self._key.decks(size - depth)) if system.is_balanced_at(rules) else 1
            return (count + 0.45) * decks - start

        def likelihood(depth: int) -> float:
            spread = 2 * variance * depth * (size - depth) / size
            return math.exp(-((sum_for(depth) - mean * depth) ** 2) / spread) + 1e-30

        # The last part of the shoe is kept for the rounds.
        depths = range(1, max((size - rules.shuffle_below) * 4 // 5, 2))
        for depth in rng.choices(depths, list(map(likelihood, depths)), k=tries):
            cards = self._shuffled(list(rules.cards))
            short = sum_for(depth) - sum(tags[card] for card in cards[:depth])
            for _swap in range(size):
                out, into = rng.randrange(depth), rng.randrange(depth, size)
                change = tags[cards[into]] - tags[cards[out]]
                if abs(short - change) < abs(short):
                    cards[out], cards[into], short = cards[into], cards[out], short - change
            yield cards[:depth], cards[depth:]

    def _start_where(
        self, count: int, is_good: Callable[[Seen], bool], tries: int = _STARTS_TRIED
    ) -> tuple[list[Card], list[Card]]:
        """A start at a betting count; a good one, if it can be found."""
        for start in self._starts(count, tries, with_aces=self._plan.counts_aces):
            if is_good(Seen.of(start[0])):
                break
        return start

    def _is_plainly_at(self, count: int, seen: Seen) -> bool:
        """Whether no fair look at the tray calls for another bet than a count's."""
        return self._key.stakes(seen) == {stake_at(self._plan, count)}

    def _stack(
        self,
        dealt: list[Card],
        left: list[Card],
        opening: _Wanted | None = None,
        *,
        is_in: bool = True,
    ) -> StackedShoe:
        """Rounds for as long as they are of use; none, if the first cannot bring its `opening`."""
        seen, rounds, was_in = Seen.of(dealt), list[list[Card]](), is_in
        while len(rounds) < _ROUNDS_IN_A_SHOE:
            stake = self._key.stake(seen, was_in)
            trial = self._best_trial(seen, stake, left, None if rounds else opening)
            if not trial or (opening and not rounds and not trial.brings):
                break
            if stake == self._key.stake(seen) and (count := self._wanted_count(seen)) is not None:
                self._counts.remove(count)
            if trial.brings:
                self._hands.remove(trial.brings)
            for card in trial.cards:
                left.remove(card)
            rounds.append(trial.cards)
            seen, was_in = trial.seen, stake.chips > 0
            is_spent = stake == LEAVE or self._rules.is_due_a_shuffle(len(left))
            if is_spent or not self._is_of_use(seen):
                break
        return StackedShoe(dealt, rounds, left, is_in)

    def _wanted_count(self, seen: Seen) -> int | None:
        """A wanted count whose bet is the right one now, with no doubt about whether to raise."""
        stakes, now = self._key.stakes(seen), self._strategy.betting_count(seen)
        if len(stakes) > 1 and min(each.chips for each in stakes) <= self._plan.ramp.smallest:
            return None
        stake = stake_at(self._plan, now)
        alike = [count for count in self._counts if stake_at(self._plan, count) == stake]
        return min(alike, key=lambda count: abs(count - now), default=None)

    def _is_of_use(self, seen: Seen) -> bool:
        if self._counts:
            return self._wanted_count(seen) is not None
        return bool(self._hands_for(seen))

    def _hands_for(self, seen: Seen) -> list[_Wanted]:
        """The wanted hands that suit the count, those whose index is nearest to it first."""
        count, is_playing = self._strategy.count(seen), self._key.stake(seen).chips > 0
        suited = [hand for hand in self._hands if hand.suits(count) and is_playing]
        return sorted(suited, key=lambda hand: abs(hand.nearest - count))

    def _best_trial(
        self, seen: Seen, stake: Stake, left: list[Card], hand: _Wanted | None
    ) -> _Trial | None:
        """If it can be found, a round that brings a wanted hand and leaves a wanted, plain bet."""
        hands, trials = [hand] if hand else self._hands_for(seen), {}
        for attempt in range(_DEALS_TRIED):
            try:
                trial = self._try(
                    seen, stake, left, hands[attempt // 4 % len(hands)] if hands else None
                )
            except OutOfCardsError:
                continue
            is_plain = len(self._key.stakes(trial.seen)) == 1 or attempt > _DEALS_TRIED // 2
            merit = bool(trial.brings or not hands), self._is_of_use(trial.seen), is_plain
            trials[merit] = trial
            if all(merit):
                break
        return trials[max(trials)] if trials else None

    def _try(self, seen: Seen, stake: Stake, left: list[Card], hand: _Wanted | None) -> _Trial:
        """Deal a wanted hand, or else one that the chart finds close, among cards by chance."""
        rules, brings = self._rules, None
        seats = seats_for(rules, self._plan, stake)
        cards = self._shuffled(left)
        later = self._place(hand.example if hand else self._close_hand(), seats, cards)
        shoe = Shoe.stacked([*cards[:_CARDS_TRIED], *later])
        round_ = Round(rules, shoe, seats=seats)
        while not round_.is_over:
            position = replace(round_.position(), seen=seen.plus(shoe.seen))
            if not round_.spot.seat.is_person:
                round_.apply(self._chart.play(position))
                continue
            if hand and hand.index_ in self._strategy.deciding(position):
                asked = self._strategy.play(position, hand.nearest)
                brings = hand if self._key.plays(position, seen) == {asked} else brings
            if later and shoe.can_stack(later[:1]) and position.phase is Phase.PLAY:
                shoe.stack([later.pop(0)])
            round_.apply(self._strategy.play(position))
        return _Trial(shoe.in_play, seen.plus(shoe.seen), brings)

    def _close_hand(self) -> Position:
        examples, weights = zip(*syllabus(self._rules, "strategy").values(), strict=True)
        example: Position = self._rng.choices(examples, weights)[0]
        return example

    def _place(self, example: Position, seats: list[Seat], cards: list[Card]) -> list[Card]:
        """Move a hand like this one to where it will be dealt. Returns the cards it is to draw."""
        spots = [seat.is_person for seat in seats for _bet in seat.bets.spots]
        if not any(spots):
            return []
        position, taken = in_other_cards(example, self._rng, or_the_same=True), []
        for wanted in (position.upcard, *position.cards):
            alike = (card for card in reversed(cards) if card.value == wanted.value)
            taken.append(next(alike, cards[-1]))
            cards.remove(taken[-1])
        upcard, first, second, *later = taken
        own = spots.index(True)
        for place, card in ((own, first), (len(spots), upcard), (len(spots) + 1 + own, second)):
            cards.insert(place, card)
        return later
