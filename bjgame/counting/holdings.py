"""The hands that meet an upcard, in groups that play alike, and what each play is worth to them."""

import dataclasses
import functools
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import NamedTuple, cast

import numpy as np

from bjgame.counting.typical_shoes import Moments, TypicalShoes
from bjgame.odds.chart_column import chances_of_holding
from bjgame.odds.hands import best_play, best_totals, draws_from
from bjgame.odds.starting_hands import StartingHand, StartingHands
from bjgame.odds.unseen import ONE_CARD, VALUES, Counts, Floats, Places, card_worth, full_shoe
from bjgame.rules import Action, Rules
from bjgame.rules.cells import INSURANCE, Row, near_a_charlie
from bjgame.rules.hand import Hand
from bjgame.rules.wagers import INSURANCE_PAYS, INSURANCE_STAKE

# A hand that best play never leads to still needs its values.
_LEAST_CHANCE = 1e-20


class Group(NamedTuple):
    """The hands of a row that were dealt so, or those that were drawn to."""

    row: Row
    is_drawn_to: bool = False


@dataclass(frozen=True, slots=True)
class Holding:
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


def holdings(rules: Rules, typical: TypicalShoes, upcard: int) -> Iterator[dict[Group, Holding]]:
    """Every group against an upcard, in each typical shoe. Hands that come of a split are left out.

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


def _is_split_in_doubt(*ends: Holding) -> bool:
    """Whether some play beats a split at one end, but no one play does at both.

    4,4 against a 6 is hit in a poor shoe and doubled in a rich one, and split between them.
    """
    poor, rich = (
        {play for play, value in end.values.items() if value > end.values[Action.SPLIT]}
        for end in ends
    )
    return bool(poor | rich) and not poor & rich


def values_at(by_shoe: list[Holding], moments: Moments) -> dict[Action, Floats]:
    """Each play's value at every moment, on a curve through a group's shoes, from poor to rich."""
    plays = [play for play in by_shoe[0].values if all(play in each.values for each in by_shoe)]
    curves = np.linalg.solve(
        np.vander([each.tilt for each in by_shoe]),
        [[each.values[play] for play in plays] for each in by_shoe],
    )
    values = {play: curve @ moments.powers for play, curve in zip(plays, curves.T, strict=True)}
    if len(values) < len(by_shoe[0].values):
        # This pair is split at every count or at none, and it matters little by how much.
        ends = by_shoe[0], by_shoe[-1]
        tilts = [end.tilt for end in ends]
        gains = np.interp(moments.tilts, tilts, [end.split_gain for end in ends])
        values[Action.SPLIT] = np.max(list(values.values()), axis=0) + gains
    return values


def _in_shoe(
    rules: Rules, typical: TypicalShoes, shoe: Floats, upcard: int, splits: Container[int]
) -> dict[Group, Holding]:
    of_upcard, left = float(shoe[upcard - 1] / shoe.sum()), shoe - ONE_CARD[upcard - 1]
    is_fresh = np.array_equal(shoe, full_shoe(rules))
    # The odds' arithmetic holds for fractions of a card too.
    dealt = StartingHands(rules, upcard, None if is_fresh else cast(Counts, left), splits)
    tilts = typical.tilts(dealt.solved.shoes.astype(np.float64))
    found = dict(_dealt(dealt, tilts, of_upcard))
    found.update(_drawn_to(rules, dealt, tilts, of_upcard))
    if rules.offers_insurance and upcard == 1:
        ten = float(left[-1] / left.sum())
        worth = float(INSURANCE_STAKE) * (ten * INSURANCE_PAYS - (1 - ten))
        values = {Action.INSURE: worth, Action.DECLINE: 0.0}
        found[Group(INSURANCE.row)] = Holding(Hand(), of_upcard, float(tilts[0]), values)
    return found


def _dealt(
    dealt: StartingHands, tilts: Floats, of_upcard: float
) -> Iterator[tuple[Group, Holding]]:
    by_row: dict[Row, list[StartingHand]] = defaultdict(list)
    for deal in dealt.deals:
        if deal.plays:
            by_row[Row.of(deal.hand, may_split=Action.SPLIT in deal.plays)].append(deal)
    for row, deals in by_row.items():
        chances = np.array([deal.chance for deal in deals]) + _LEAST_CHANCE
        shares = chances / chances.sum()
        values = {
            play: float(shares @ [deal.values[play] for deal in deals]) for play in deals[0].values
        }
        tilt = float(shares @ tilts[[deal.place for deal in deals]])
        yield Group(row), Holding(deals[0].hand, of_upcard * float(chances.sum()), tilt, values)


def _drawn_to(
    rules: Rules, dealt: StartingHands, tilts: Floats, of_upcard: float
) -> Iterator[tuple[Group, Holding]]:
    solved = dealt.solved
    unpaired = [deal for deal in dealt.deals if Action.SPLIT not in deal.plays]
    hit_first = [deal for deal in unpaired if best_play(deal.values) is Action.HIT]
    held = chances_of_holding(solved, hit_first, solved.best_to_hit()) + _LEAST_CHANCE
    worth = {Action.STAND: solved.stand, Action.HIT: solved.hit, Action.DOUBLE: solved.double}
    for group, hand, places in _groups_drawn_to(rules):
        chance = float(held[places].sum())
        shares = held[places] / chance
        values = {play: float(shares @ worth[play][places]) for play in rules.plays(hand)}
        yield group, Holding(hand, of_upcard * chance, float(shares @ tilts[places]), values)


@functools.lru_cache(maxsize=2)
def _groups_drawn_to(rules: Rules) -> list[tuple[Group, Hand, Places]]:
    """Each group of three cards or more that has a choice, one of its hands, and all its places."""
    draws = draws_from(rules, Hand())
    sizes, near = draws.sizes, near_a_charlie(rules)
    lengths = {range(cards, cards + 1): sizes == cards for cards in near}
    lengths[range(0)] = (sizes > 2) & (sizes < (near.start if near else np.inf))
    totals = best_totals((draws.cards[:, 0] > 0) & rules.has_aces, draws.pips)
    # Soft and hard hands of one total differ in their pips.
    kinds = totals * 2 + (totals != draws.pips)
    groups = []
    for cards, is_of_length in lengths.items():
        for kind in np.unique(kinds[is_of_length]):
            places = np.flatnonzero(is_of_length & (kinds == kind))
            hand = _hand_of(rules, draws.cards[places[sizes[places].argmin()]])
            if rules.plays(hand):
                row = dataclasses.replace(Row.of(hand, may_split=False), cards=cards)
                groups.append((Group(row, is_drawn_to=True), hand, places))
    return groups


def _hand_of(rules: Rules, counts: Counts) -> Hand:
    return Hand(card_worth(rules, value) for value in VALUES for _ in range(counts[value - 1]))
