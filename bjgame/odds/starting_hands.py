"""Every first two cards against one upcard, and what each play of them is worth."""

import functools
import itertools
from collections.abc import Container
from dataclasses import dataclass

import numpy as np

from bjgame.odds.dealer import Dealer
from bjgame.odds.hands import HandValues, blackjack_value, first_plays
from bjgame.odds.splits import split_value
from bjgame.odds.unseen import ONE_CARD, VALUES, Counts, card_worth, draw_chances, unseen
from bjgame.rules import Action, Rules
from bjgame.rules.cards import Hand
from bjgame.rules.settlement import Outcome, payout


@dataclass(frozen=True, slots=True)
class StartingHand:
    """Two cards, the plays open to them, their place among all hands, and each play's value.

    `chance` is that of holding them and getting past the peek, if there is one, and the values are
    for after it. Original bets only counts as a peek. An early surrender has the value after the
    peek that would make a hand worth as much before it.
    """

    hand: Hand
    plays: frozenset[Action]
    place: int
    chance: float
    values: dict[Action, float]


class StartingHands:
    """The 55 deals against an upcard. `at_peek` is what the rounds that a peek ends add to them.

    `shoe` is what they are dealt from, the upcard already gone, if not a fresh one. Splits take
    most of the time, and only the pairs of the values in `splits` get one. From a `shoe`, their
    resplits are close and not exact: see `split_value`.
    """

    def __init__(
        self, rules: Rules, upcard: int, shoe: Counts | None = None, splits: Container[int] = VALUES
    ) -> None:
        self._splits, self._is_fresh = splits, shoe is None
        dealer = Dealer(rules, upcard)
        if shoe is None:
            shoe = unseen(rules, ONE_CARD[upcard - 1].tolist())
        self.solved = solved = HandValues(dealer, shoe, Hand())
        after = solved.draws.after
        first_chances = draw_chances(rules, solved.shoes[:1])[0]
        second_chances = draw_chances(rules, solved.shoes[after[0]])
        both = np.triu(first_chances[:, None] * second_chances * (2 - np.eye(10)))
        blackjacks = dealer.blackjack_chances(solved.shoes[after[after[0]].ravel()]).reshape(10, 10)
        self.deals: list[StartingHand] = []
        self.at_peek = 0.0
        for hand, plays in _first_two_cards(dealer.rules, upcard):
            low, high = (card.value for card in hand.cards)
            place = int(after[after[0, low - 1], high - 1])
            chance, blackjack = float(both[low - 1, high - 1]), float(blackjacks[low - 1, high - 1])
            values = self._values(hand, plays, place, 0.0 if dealer.ruled_out else blackjack)
            if dealer.ruled_out:
                lost = blackjack * _against_blackjack(rules, hand)
                self.at_peek += chance * lost
                chance *= 1 - blackjack
                if rules.surrenders_early and Action.SURRENDER in values:
                    values[Action.SURRENDER] = (values[Action.SURRENDER] - lost) / (1 - blackjack)
            self.deals.append(StartingHand(hand, plays, place, chance, values))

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
        if self._is_fresh:
            return _split_off_the_top(dealer.rules, dealer.upcard, pair)
        shoe = self.solved.shoes[place]
        return split_value(dealer, shoe, pair, always_resplit=True, is_exact=False)

    @property
    def best_value(self) -> float:
        """The value of a round against this upcard, with best play."""
        return self.at_peek + sum(deal.chance * max(deal.values.values()) for deal in self.deals)


@functools.lru_cache(maxsize=1)
def _first_two_cards(rules: Rules, upcard: int) -> list[tuple[Hand, frozenset[Action]]]:
    """Every deal, lower card first, with its plays. The indices ask for one shoe after another."""
    cards = [card_worth(rules, value) for value in VALUES]
    hands = map(Hand, itertools.combinations_with_replacement(cards, 2))
    return [(hand, first_plays(rules, hand, cards[upcard - 1])) for hand in hands]


@functools.lru_cache(maxsize=400)
def _split_off_the_top(rules: Rules, upcard: int, pair: int) -> float:
    """A table's edge, its chart and its indices all need these hundred."""
    seen = ONE_CARD[upcard - 1] + 2 * ONE_CARD[pair - 1]
    shoe = unseen(rules, seen.tolist())
    return split_value(Dealer(rules, upcard), shoe, pair, always_resplit=True)


def _against_blackjack(rules: Rules, hand: Hand) -> float:
    if rules.is_blackjack(hand):
        return blackjack_value(rules, 1)
    return float(payout(rules, Outcome.DEALER_BLACKJACK))
