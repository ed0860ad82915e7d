"""Every first two cards against one upcard, and what each play of them is worth."""

import functools
import itertools
from collections.abc import Container
from dataclasses import dataclass

import numpy as np

from bjgame.odds.dealer import Dealer
from bjgame.odds.hands import HandValues, blackjack_value, first_plays
from bjgame.odds.payouts import blackjack_of
from bjgame.odds.splits import split_value
from bjgame.odds.suits import Suits
from bjgame.odds.unseen import ONE_CARD, VALUES, Counts, card_worth, draw_chances, unseen
from bjgame.rules import Action, Rules
from bjgame.rules.cards import Hand
from bjgame.rules.settlement import pays


@dataclass(frozen=True, slots=True)
class StartingHand:
    """Two cards, the plays open to them, their place among all hands, and each play's value.

    `chance` is that of holding them and getting past the peek, if there is one, and the values are
    for after it. Original bets only counts as a peek. An early surrender has the value after the
    peek that would make a hand worth as much before it.

    The values are for mixed suits. `suited` has, for each suit that may make a bonus, how often the
    two cards are of it and what a hit then gains.
    """

    hand: Hand
    plays: frozenset[Action]
    place: int
    chance: float
    values: dict[Action, float]
    suited: tuple[tuple[float, float], ...] = ()

    @property
    def best_value(self) -> float:
        """The mean value, with the best play for whichever suits it has."""
        best = max(self.values.values())
        return best + sum(
            how_often * max(self.values[Action.HIT] + gain - best, 0)
            for how_often, gain in self.suited
        )


class StartingHands:
    """The 55 deals against an upcard. `at_peek` is what the rounds that a peek ends add to them.

    `shoe` is what they are dealt from, the upcard already gone, if not a fresh one. Splits take
    most of the time, and only the pairs of the values in `splits` get one. From a `shoe`, their
    resplits are close and not exact: see `split_value`. With `is_free`, each deal is held as the
    free half of a split.
    """

    def __init__(
        self,
        rules: Rules,
        upcard: int,
        shoe: Counts | None = None,
        splits: Container[int] = VALUES,
        *,
        is_free: bool = False,
    ) -> None:
        self._splits, self._is_fresh = splits, shoe is None
        self._is_free, dealer = is_free, Dealer(rules, upcard)
        suits = Suits(dealer.rules)
        if shoe is None:
            shoe = unseen(rules, ONE_CARD[upcard - 1].tolist())
        self.solved = solved = HandValues(dealer, shoe, Hand(is_split=is_free, is_free=is_free))
        after = solved.draws.after
        first_chances = draw_chances(rules, solved.shoes[:1])[0]
        second_chances = draw_chances(rules, solved.shoes[after[0]])
        both = np.triu(first_chances[:, None] * second_chances * (2 - np.eye(10)))
        blackjacks = dealer.blackjack_chances(solved.shoes[after[after[0]].ravel()]).reshape(10, 10)
        self.deals: list[StartingHand] = []
        self.at_peek = 0.0
        for hand, plays in _first_two_cards(dealer.rules, upcard, is_free):
            low, high = sorted(card.value for card in hand.cards)
            place = int(after[after[0, low - 1], high - 1])
            chance, blackjack = float(both[low - 1, high - 1]), float(blackjacks[low - 1, high - 1])
            values = self._values(hand, plays, place, 0.0 if dealer.ruled_out else blackjack)
            if dealer.ruled_out:
                lost = blackjack * float(pays(rules, hand, blackjack_of(rules)))
                self.at_peek += chance * lost
                chance *= 1 - blackjack
                if rules.surrenders_early and Action.SURRENDER in values:
                    values[Action.SURRENDER] = (values[Action.SURRENDER] - lost) / (1 - blackjack)
            suited = tuple(
                (case.how_often, float(solved.chances[place, case.needed - 1]) * case.extra)
                for case in suits.dealt(low, high, is_split=is_free)
            )
            self.deals.append(StartingHand(hand, plays, place, chance, values, suited))

    def _values(
        self, hand: Hand, plays: frozenset[Action], place: int, dealer_blackjack: float
    ) -> dict[Action, float]:
        solved, rules = self.solved, self.solved.dealer.rules
        if rules.is_blackjack(hand):
            return {Action.STAND: blackjack_value(rules, dealer_blackjack)}
        values = solved.of(place, plays or [Action.STAND])
        if Action.SPLIT in plays and hand.cards[0].value in self._splits:
            values[Action.SPLIT] = self._split_value(hand.cards[0].value, place)
        return values

    def _split_value(self, pair: int, place: int) -> float:
        dealer = self.solved.dealer
        if self._is_fresh and not self._is_free:
            return _split_off_the_top(dealer.rules, dealer.upcard, pair)
        shoe = self.solved.shoes[place]
        hands = 2 if self._is_free else 1
        return split_value(
            dealer, shoe, pair, hands, always_resplit=True, is_exact=False, is_free=self._is_free
        )

    @property
    def best_value(self) -> float:
        """The value of a round against this upcard, with best play."""
        return self.at_peek + sum(deal.chance * deal.best_value for deal in self.deals)


@functools.lru_cache(maxsize=2)
def _first_two_cards(
    rules: Rules, upcard: int, is_free: bool
) -> list[tuple[Hand, frozenset[Action]]]:
    """Every deal, lower card first, with its plays. The indices ask for one shoe after another."""
    cards = [card_worth(rules, value) for value in VALUES]
    deals = itertools.combinations_with_replacement(cards, 2)
    if is_free:
        # The higher card goes first, or a hand with an ace would be a split ace.
        free = [Hand(deal[::-1], is_split=True, is_free=True) for deal in deals]
        return [(hand, rules.plays(hand, hands=2)) for hand in free]
    return [(hand, first_plays(rules, hand, cards[upcard - 1])) for hand in map(Hand, deals)]


@functools.lru_cache(maxsize=400)
def _split_off_the_top(rules: Rules, upcard: int, pair: int) -> float:
    """A table's edge, its chart and its indices all need these hundred."""
    seen = ONE_CARD[upcard - 1] + 2 * ONE_CARD[pair - 1]
    shoe = unseen(rules, seen.tolist())
    return split_value(Dealer(rules, upcard), shoe, pair, always_resplit=True)
