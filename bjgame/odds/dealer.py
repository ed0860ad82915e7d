"""How the dealer's hand ends, and what standing is worth, for thousands of shoes at once."""

import dataclasses
import functools
from collections import Counter
from dataclasses import dataclass

import numpy as np

from bjgame.odds.unseen import (
    PACK_CHANCES,
    PIPS,
    VALUES,
    Counts,
    Floats,
    Places,
    card_worth,
    draw_chances,
    essentials,
)
from bjgame.rules import Rules
from bjgame.rules.hand import best_total
from bjgame.rules.settlement import Outcome, compare_totals, payout

ENDINGS = ("17", "18", "19", "20", "21", "blackjack", "bust")
BLACKJACK, BUST = 5, 6
_LOWEST_STAND = 17
# Small enough to stay in the processor's cache, and to let other threads run between blocks.
_BLOCK_CELLS = 40_000
_LONGEST_HAND = 21
_COUNTS = np.arange(-_LONGEST_HAND, 8 * 52 + 1)
# exp(-1000) is exactly 0, and unlike -inf it can be multiplied by 0.
_LOGS = np.where(_COUNTS > 0, np.log(np.maximum(_COUNTS, 1)), -1000.0)


class Dealer:
    """A dealer who shows a card of value `upcard`. `peeked` matters only at a peek table."""

    def __init__(self, rules: Rules, upcard: int, *, peeked: bool = True) -> None:
        self.rules, self.upcard = essentials(rules), upcard
        may_have_it = rules.may_make_blackjack(card_worth(rules, upcard))
        self.blackjack_card = 11 - upcard if may_have_it else None
        self.ruled_out = self.blackjack_card if peeked and rules.hole_card == "peek" else None

    def player_draws(self, shoes: Counts) -> Floats:
        """For each shoe, the chance that the player's next card has each value."""
        return draw_chances(self.rules, shoes, self.ruled_out)

    def blackjack_chances(self, shoes: Counts) -> Floats:
        """For each shoe, the chance of a dealer blackjack before any peek."""
        if self.blackjack_card is None:
            return np.zeros(len(shoes))
        return draw_chances(self.rules, shoes)[:, self.blackjack_card - 1]

    def endings(self, shoes: Counts) -> Floats:
        """For each shoe, the chance of each of `ENDINGS`."""
        if self.rules.is_endless:
            chances = np.tile(self._from_short_shoe(shoes[0]), (len(shoes), 1))
        else:
            chances = _standing_hands(_house_rules(self.rules), self.upcard).chances(shoes)
            for row in np.flatnonzero(shoes @ PIPS + self.upcard < _LOWEST_STAND):
                chances[row] = self._from_short_shoe(shoes[row])
        if self.ruled_out:
            chances[:, BLACKJACK] = 0
            chances /= np.maximum(chances @ np.ones(len(ENDINGS)), 1e-9)[:, None]
        return chances

    def stand_values(self, shoes: Counts, totals: Places) -> Floats:
        """For each shoe, the value of standing on its total, which is no blackjack."""
        values: Floats = np.einsum("ij,ij->i", self.endings(shoes), _payouts(self.rules)[totals])
        return values

    def _from_short_shoe(self, shoe: Counts) -> Floats:
        return _card_by_card(_house_rules(self.rules), tuple(shoe.tolist()), self.upcard)


@dataclass(frozen=True, slots=True)
class _StandingHands:
    """Every set of cards that the dealer can draw to an upcard and stand on.

    The chance of one is its number of orders times a ratio of falling factorials. Each factor is a
    count less a `depth`: the count of one value, or in column 10 of the whole shoe. In logarithms
    that is one matrix product, with `powers` saying which factors a hand has.
    """

    columns: Places
    depths: Places
    powers: Floats
    orders: Floats

    def chances(self, shoes: Counts) -> Floats:
        counts = np.empty((len(shoes), 11), dtype=np.intp)
        counts[:, :10] = shoes
        counts[:, 10] = shoes.sum(axis=1)
        offsets = _LONGEST_HAND - self.depths
        is_divisor = self.columns == 10
        floors = np.where(is_divisor, _LONGEST_HAND + 1, 0)
        chances = np.empty((len(shoes), len(ENDINGS)))
        step = _BLOCK_CELLS // len(self.orders)
        for start in range(0, len(shoes), step):
            factors = counts[start : start + step].take(self.columns, axis=1)
            factors += offsets
            block = _LOGS.take(np.maximum(factors, floors, out=factors)) @ self.powers
            np.matmul(np.exp(block, out=block), self.orders, out=chances[start : start + step])
        chances[:, BUST] = np.maximum(1 - chances @ np.ones(len(ENDINGS)), 0)
        return chances


@functools.lru_cache(maxsize=32)
def _house_rules(rules: Rules) -> Rules:
    """The rules with every key that the dealer's drawing ignores made alike, as a cache key."""
    return dataclasses.replace(
        rules,
        decks="endless",
        stand_on_21=True,
        ties="push",
        blackjack_pays="3:2" if rules.has_blackjack else "none",
        hole_card="peek",
        double_on="none",
        double_after_split=False,
        resplit_aces=False,
        max_hands=1,
        surrender="none",
    )


def _ending(rules: Rules, hard: int, has_ace: bool, is_two_cards: bool) -> int | None:
    """The hand's place in `ENDINGS`, or None if the dealer draws to it."""
    total = best_total(hard, has_ace and rules.pack == "standard")
    if rules.dealer_draws(total, total != hard):
        return None
    if total == 21 and is_two_cards and rules.has_blackjack:
        return BLACKJACK
    return BUST if total > 21 else total - _LOWEST_STAND


@functools.lru_cache(maxsize=20)
def _standing_hands(rules: Rules, upcard: int) -> _StandingHands:
    ending_of = functools.cache(functools.partial(_ending, rules))
    stands: Counter[tuple[tuple[int, ...], int]] = Counter()
    drawing: dict[tuple[int, ...], int] = {(): 1}
    while drawing:
        longer: Counter[tuple[int, ...]] = Counter()
        for drawn, ways in drawing.items():
            hard, has_ace = upcard + sum(drawn), upcard == 1 or 1 in drawn
            for value in VALUES:
                ending = ending_of(hard + value, has_ace or value == 1, not drawn)
                if ending == BUST:
                    break
                cards = tuple(sorted((*drawn, value)))
                if ending is None:
                    longer[cards] += ways
                else:
                    stands[cards, ending] += ways
        drawing = longer
    held = np.array([[*map(cards.count, VALUES), len(cards)] for cards, _ in stands])
    columns = np.repeat(np.arange(11), held.max(axis=0))
    depths = np.concatenate([np.arange(most) for most in held.max(axis=0)])
    powers = (held.T[columns] > depths[:, None]).astype(np.float64)
    powers[columns == 10] *= -1
    orders = np.zeros((len(stands), len(ENDINGS)))
    orders[np.arange(len(stands)), [ending for _, ending in stands]] = list(stands.values())
    return _StandingHands(columns, depths, powers, orders)


def _card_by_card(rules: Rules, shoe: tuple[int, ...], upcard: int) -> Floats:
    """The chances of `ENDINGS` from a shoe that may run out before the dealer is done."""
    return _draw_to(rules, shoe, upcard, upcard == 1, True)


@functools.lru_cache(maxsize=2048)
def _draw_to(
    rules: Rules, shoe: tuple[int, ...], hard: int, has_ace: bool, is_one_card: bool
) -> Floats:
    chances, size = np.zeros(len(ENDINGS)), sum(shoe)
    for value, count in zip(VALUES, shoe, strict=True):
        chance = count / size if size else PACK_CHANCES[rules.pack][value - 1]
        if not chance:
            continue
        hand = (hard + value, has_ace or value == 1)
        ending = _ending(rules, *hand, is_one_card)
        if ending is None:
            left = (*shoe[: value - 1], max(count - 1, 0), *shoe[value:])
            chances += chance * _draw_to(rules, left, *hand, False)
        else:
            chances[ending] += chance
    return chances


@functools.lru_cache(maxsize=32)
def _payouts(rules: Rules) -> Floats:
    """What standing on each total wins against each of `ENDINGS`."""

    def outcomes(total: int) -> list[Outcome]:
        against = [compare_totals(rules, total, dealer) for dealer in range(_LOWEST_STAND, 23)]
        against.insert(BLACKJACK, Outcome.DEALER_BLACKJACK)
        return against

    return np.array([[float(payout(rules, o)) for o in outcomes(total)] for total in range(22)])
