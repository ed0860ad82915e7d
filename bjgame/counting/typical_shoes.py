"""The shoe that is typical of a count, how often each count comes, and what each play is worth.

A shoe's *tilt* is how far its mean tag has fallen below a fresh shoe's. For a balanced system that
is the true count over the cards in a deck. An unbalanced running count means another tilt at each
depth, which is why the two are kept apart here.
"""

import dataclasses
import functools
import itertools
import math
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import NamedTuple, cast

import numpy as np

from bjgame.counting.indices import lengths_indexed
from bjgame.counting.systems import CountSystem
from bjgame.odds.chart import basic_strategy
from bjgame.odds.chart_column import chances_of_holding, chances_once_doubled
from bjgame.odds.hands import HandValues, best_play, best_totals, draws_from
from bjgame.odds.starting_hands import StartingHand, StartingHands
from bjgame.odds.unseen import ONE_CARD, VALUES, Counts, Floats, Places, card_worth, full_shoe
from bjgame.rules import Action, Card, Rules
from bjgame.rules.cards import Hand
from bjgame.rules.cells import INSURANCE, MOST_CARDS, Row, doubles_asked
from bjgame.rules.wagers import INSURANCE_PAYS, INSURANCE_STAKE

# Tilts are measured against the tags' standard deviation, so that every system has the same scale.
# On it 1 is a Hi-Lo true count of about 0.9.
_FURTHEST = 16
_BET_RISES_BETWEEN = (1, 6)
SPREAD = 12
# However odd the tags, no rank's share of a shoe moves by more than this part of itself.
_MOST_MOVED = 0.7
SHOES = 5
_DEPTHS = 24
_CARDS_AT_A_DECISION = 3
_DEVIATIONS = 5
# A hand that best play never leads to still needs its values.
_LEAST_CHANCE = 1e-20


@dataclass(frozen=True, slots=True)
class Moments:
    """The moments at which a hand may be played: for each a count, a tilt and a weight.

    The weight is the moment's chance times the bet that a counter has out, in smallest bets.
    `powers` has a row for each power of the tilts in a curve through the shoes, highest first.
    """

    counts: Places
    tilts: Floats
    weights: Floats
    powers: Floats


class TypicalShoes:
    """A table's shoe as a system sees it."""

    def __init__(self, rules: Rules, system: CountSystem) -> None:
        self._rules, self._system = rules, system
        self._fresh = np.array(full_shoe(rules), dtype=np.float64)
        tags = np.array(system.tags, dtype=np.float64)
        self._mean_tag = float(np.average(tags, weights=self._fresh))
        self._centred = tags - self._mean_tag
        self._variance = float(np.average(self._centred**2, weights=self._fresh))
        self._unit = math.sqrt(self._variance) / rules.deck_size
        safe = _MOST_MOVED * self._variance / float(np.abs(self._centred).max())
        self._furthest = min(_FURTHEST * self._unit, safe)

    def shoes(self) -> Floats:
        """A few shoes, from poor to rich, in which each rank has moved in proportion to its tag.

        They hold fractions of a card, since each is the mean of all the shoes with its tilt.
        """
        tilts = np.linspace(-self._furthest, self._furthest, SHOES)
        shoes: Floats = self._fresh * (1 - np.outer(tilts, self._centred) / self._variance)
        return shoes

    def tilts(self, shoes: Floats) -> Floats:
        """The tilt of each of some shoes."""
        tilts: Floats = -(shoes @ self._centred) / np.maximum(shoes.sum(axis=1), 1)
        return tilts

    def moments(self) -> Moments:
        """Every likely running count, at depths from the first hand to the cut card."""
        size = len(self._rules.cards)
        deepest = size - max(self._rules.shuffle_below, 2 * _CARDS_AT_A_DECISION)
        depths = np.linspace(0, max(deepest, 0), _DEPTHS).round() + _CARDS_AT_A_DECISION
        at_each = [self._at_depth(int(seen), size - int(seen)) for seen in depths]
        counts, tilts, chances = map(np.concatenate, zip(*at_each, strict=True))
        favour = (
            math.copysign(1, self._system.betting_correlation_at(self._rules)) * tilts / self._unit
        )
        spread = SPREAD if self._rules.plays_for_chips else 1
        bets = np.interp(favour, _BET_RISES_BETWEEN, (1, spread))
        tilts = tilts.clip(-self._furthest, self._furthest)
        powers = np.vander(tilts, SHOES).T.copy()
        return Moments(np.floor(counts).astype(np.intp), tilts, bets * chances / _DEPTHS, powers)

    def _at_depth(self, seen: int, unseen: int) -> tuple[Floats, Floats, Floats]:
        """The counts after so many cards, not yet floored, with their tilts and their chances."""
        system, mean = self._system, self._mean_tag * seen
        deviation = math.sqrt(self._variance * seen * unseen / (seen + unseen - 1))
        step = math.gcd(*(int(2 * tag) for tag in system.tags)) / 2
        reach = math.ceil(_DEVIATIONS * deviation / step)
        sums = (round(mean / step) + np.arange(-reach, reach + 1, dtype=np.float64)) * step
        chances = np.exp(-(((sums - mean) / deviation) ** 2) / 2)
        running = sums + float(system.start_at(self._rules))
        counts = (
            running * self._rules.deck_size / unseen
            if system.is_balanced_at(self._rules)
            else running
        )
        return counts, (sums - mean) / unseen, chances / chances.sum()


class Group(NamedTuple):
    """The hands of a row that were dealt so, or those that were drawn to."""

    row: Row
    is_drawn_to: bool = False


@dataclass(frozen=True, slots=True)
class GroupOdds:
    """A group in one shoe. `hand` is one of its hands, and the rest is the mean over them all.

    `chance` is that of a round bringing it, and `tilt` that of the cards then unseen.
    """

    hand: Hand
    chance: float
    tilt: float
    values: dict[Action, float]

    @property
    def split_gain(self) -> float:
        """How much more a split is worth than any other play."""
        others = (value for play, value in self.values.items() if play is not Action.SPLIT)
        return self.values[Action.SPLIT] - max(others)


def odds_by_shoe(
    rules: Rules, typical: TypicalShoes, upcard: int
) -> Iterator[dict[Group, GroupOdds]]:
    """Every group against an upcard, in each typical shoe. Of split hands, only the free ones.

    Splits are slow to value. So the two furthest shoes come first, and in the rest a split is
    valued only if those leave it in doubt.
    """
    poorest, *between, richest = typical.shoes()
    yield (poor := _in_shoe(rules, typical, poorest, upcard, VALUES))
    yield (rich := _in_shoe(rules, typical, richest, upcard, VALUES))
    in_doubt = {
        pair.hand.cards[0].value
        for group, pair in poor.items()
        if Action.SPLIT in pair.values and _is_split_in_doubt(pair, rich[group])
    }
    for shoe in between:
        yield _in_shoe(rules, typical, shoe, upcard, in_doubt)


def _is_split_in_doubt(*ends: GroupOdds) -> bool:
    """Whether some play beats a split at one end, but no one play does at both.

    4,4 against a 6 is hit in a poor shoe and doubled in a rich one, and split between them.
    """
    poor, rich = (
        {play for play, value in end.values.items() if value > end.values[Action.SPLIT]}
        for end in ends
    )
    return bool(poor | rich) and not poor & rich


def values_at(by_shoe: list[GroupOdds], moments: Moments) -> dict[Action, Floats]:
    """Each play's value at every moment, on a curve through a group's shoes, from poor to rich."""
    plays = [play for play in by_shoe[0].values if all(play in each.values for each in by_shoe)]
    # A hand can use up the one rank that a system counts, and so leave two shoes alike.
    least_step = (by_shoe[-1].tilt - by_shoe[0].tilt) / SHOES**2
    steps = itertools.pairwise(by_shoe)
    apart = [by_shoe[0], *(each for last, each in steps if each.tilt - last.tilt > least_step)]
    curves = np.linalg.solve(
        np.vander([each.tilt for each in apart]),
        [[each.values[play] for play in plays] for each in apart],
    )
    values = dict(zip(plays, curves.T @ moments.powers[-len(apart) :], strict=True))
    if len(values) < len(by_shoe[0].values):
        # This pair is split at every count or at none, and it matters little by how much.
        ends = [each for each in by_shoe if Action.SPLIT in each.values]
        tilts = [end.tilt for end in ends]
        gains = np.interp(moments.tilts, tilts, [end.split_gain for end in ends])
        values[Action.SPLIT] = np.max(list(values.values()), axis=0) + gains
    return values


def _in_shoe(
    rules: Rules, typical: TypicalShoes, shoe: Floats, upcard: int, splits: Container[int]
) -> dict[Group, GroupOdds]:
    of_upcard, left = float(shoe[upcard - 1] / shoe.sum()), shoe - ONE_CARD[upcard - 1]
    is_fresh = np.array_equal(shoe, full_shoe(rules))
    # The odds' arithmetic holds for fractions of a card too.
    dealt = StartingHands(rules, upcard, None if is_fresh else cast(Counts, left), splits)
    tilts = typical.tilts(dealt.solved.shoes.astype(np.float64))
    found = dict(_dealt(dealt.deals, tilts, of_upcard))
    found.update(_drawn_to(dealt.solved, dealt.deals, tilts, of_upcard))
    found.update(_doubled(dealt.solved, dealt.deals, tilts, of_upcard))
    if rules.free_bets and rules.offers_split:
        free = StartingHands(rules, upcard, cast(Counts, left), splits=(), is_free=True)
        deals = _after_a_free_split(dealt, free)
        found.update(_dealt(deals, tilts, of_upcard))
        found.update(_drawn_to(free.solved, deals, tilts, of_upcard))
    if rules.offers_insurance and upcard == 1:
        ten = float(left[-1] / left.sum())
        worth = float(INSURANCE_STAKE) * (ten * INSURANCE_PAYS - (1 - ten))
        values = {Action.INSURE: worth, Action.DECLINE: 0.0}
        found[Group(INSURANCE.row)] = GroupOdds(Hand(), of_upcard, float(tilts[0]), values)
    return found


def _after_a_free_split(dealt: StartingHands, free: StartingHands) -> list[StartingHand]:
    """The free hands that are not split again, each with the chance that a first split makes it."""
    rules, upcard = dealt.solved.dealer.rules, dealt.solved.dealer.upcard
    chart, chances = basic_strategy(rules), np.zeros((len(VALUES), len(VALUES)))
    for pair in dealt.deals:
        card = pair.hand.cards[0]
        if Action.SPLIT in pair.plays and rules.is_free(Action.SPLIT, pair.hand):
            is_split = (
                chart.choose(pair.hand, card_worth(rules, upcard), pair.plays) is Action.SPLIT
            )
            if is_split and (rules.hit_split_aces or not pair.hand.has_ace):
                chances[card.value - 1] = pair.chance * dealt.solved.chances[pair.place]
    either_way = chances + chances.T - np.diag(chances.diagonal())
    return [
        dataclasses.replace(deal, chance=either_way[tuple(c.value - 1 for c in deal.hand.cards)])
        for deal in free.deals
        if Action.HIT in deal.plays and Action.SPLIT not in deal.plays
    ]


def _dealt(
    every: list[StartingHand], tilts: Floats, of_upcard: float
) -> Iterator[tuple[Group, GroupOdds]]:
    by_row: dict[Row, list[StartingHand]] = defaultdict(list)
    for deal in every:
        if deal.plays:
            by_row[Row.of(deal.hand, may_split=Action.SPLIT in deal.plays)].append(deal)
    for row, deals in by_row.items():
        chances = np.array([deal.chance for deal in deals]) + _LEAST_CHANCE
        shares = chances / chances.sum()
        values = {
            play: float(shares @ [deal.values[play] for deal in deals]) for play in deals[0].values
        }
        by_suit = [sum(often * gain for often, gain in deal.suited) for deal in deals]
        values[Action.HIT] += float(shares @ by_suit)
        tilt = float(shares @ tilts[[deal.place for deal in deals]])
        yield Group(row), GroupOdds(deals[0].hand, of_upcard * float(chances.sum()), tilt, values)


def _drawn_to(
    solved: HandValues, deals: list[StartingHand], tilts: Floats, of_upcard: float
) -> Iterator[tuple[Group, GroupOdds]]:
    rules, is_free = solved.dealer.rules, deals[0].hand.is_free
    unpaired = [deal for deal in deals if Action.SPLIT not in deal.plays]
    hit_first = [deal for deal in unpaired if best_play(deal.values) is Action.HIT]
    held = chances_of_holding(solved, hit_first, solved.best_to_hit()) + _LEAST_CHANCE
    worth = {Action.STAND: solved.stand, Action.HIT: solved.hit, Action.DOUBLE: solved.double}
    yield from _weighed(rules, _groups_drawn_to(rules, is_free), held, worth, tilts, of_upcard)


def _doubled(
    solved: HandValues, deals: list[StartingHand], tilts: Floats, of_upcard: float
) -> Iterator[tuple[Group, GroupOdds]]:
    rules = solved.dealer.rules
    if asked := doubles_asked(rules):
        held = chances_once_doubled(solved, [deal for deal in deals if deal.plays])
        for doubles in asked:
            groups, worth = _groups_drawn_to(rules, doubles=doubles), solved.doubled[doubles]
            yield from _weighed(rules, groups, held[doubles], worth, tilts, of_upcard)


def _weighed(
    rules: Rules,
    groups: list[tuple[Group, Hand, Places]],
    held: Floats,
    worth: dict[Action, Floats],
    tilts: Floats,
    of_upcard: float,
) -> Iterator[tuple[Group, GroupOdds]]:
    """Each group's means, with each of its hands weighed by the chance that it is `held`."""
    for group, hand, places in groups:
        chance = float(held[places].sum())
        shares = held[places] / chance
        values = {play: float(shares @ worth[play][places]) for play in rules.plays(hand)}
        yield group, GroupOdds(hand, of_upcard * chance, float(shares @ tilts[places]), values)


@functools.lru_cache(maxsize=8)
def _groups_drawn_to(
    rules: Rules, is_free: bool = False, doubles: int = 0
) -> list[tuple[Group, Hand, Places]]:
    """Each group of three cards or more that has a choice, one of its hands, and all its places."""
    draws, apart = draws_from(rules, Hand()), [] if doubles else lengths_indexed(rules)
    end = apart[0].start if apart else rules.charlie_cards or MOST_CARDS + 1
    lengths = {cards: cards for cards in apart} | {range(0): range(max(3, 2 + doubles), end)}
    sizes, totals = draws.sizes, best_totals((draws.cards[:, 0] > 0) & rules.has_aces, draws.pips)
    # Soft and hard hands of one total differ in their pips.
    kinds = totals * 2 + (totals != draws.pips)
    groups = []
    for cards, within in lengths.items():
        is_of_length = (within.start <= sizes) & (sizes < within.stop)
        for kind in np.unique(kinds[is_of_length]):
            places = np.flatnonzero(is_of_length & (kinds == kind))
            fewest = _cards_of(rules, draws.cards[places[sizes[places].argmin()]])
            hand = Hand(fewest, is_split=is_free, is_free=is_free, doubles=doubles)
            if rules.plays(hand):
                row = dataclasses.replace(Row.of(hand, may_split=False), cards=cards)
                groups.append((Group(row, is_drawn_to=True), hand, places))
    return groups


def _cards_of(rules: Rules, counts: Counts) -> list[Card]:
    return [card_worth(rules, value) for value in VALUES for _ in range(counts[value - 1])]
