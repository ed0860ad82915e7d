"""Hands as small integers. Each state stands for a real `Hand`, which the rules are asked about.

Hands that look alike share a state. Whenever another is met, the rules are asked about it too, and
a table at which they tell the two apart is refused.
"""

from collections.abc import Hashable
from decimal import Decimal
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bjgame.language import _
from bjgame.odds.unseen import VALUES, card_worth
from bjgame.rules import Action, Card, Rules
from bjgame.rules.cards import Hand, in_mixed_suits, names
from bjgame.rules.option import RuleError
from bjgame.rules.settlement import Outcome, at_once, showdown
from bjgame.rules.stakes import Stake, added_by, first_stake
from bjgame.simulation.faces import LONGEST_PATTERN, Faces

Ints = NDArray[np.intp]

NO_CARDS = 0  # the first state, of a player and of the dealer
BET = Decimal(1)
_SHORTEST_LONG_HAND, _LONGEST_ASKED = 3, 10  # cards


def fewest_hands(hand: Hand) -> int:
    """How many hands a spot with this one has, at the least."""
    return 1 + hand.is_split


def _cannot_tell(hand: Hand, other: Hand) -> RuleError:
    fault = _("this table cannot be simulated: its rules treat {hand} unlike {other}")
    return RuleError(fault.format(hand=names(hand.cards), other=names(other.cards)))


def _twenty_one_in(rules: Rules, size: int, doubles: int) -> Hand:
    values = ((21 + place) // size for place in range(size))
    return Hand(in_mixed_suits(card_worth(rules, value) for value in values), doubles=doubles)


def _longest_told_apart(rules: Rules, doubles: int) -> int:
    """The number of cards past which one more changes nothing."""
    sizes = range(LONGEST_PATTERN + 1, _LONGEST_ASKED + 1)
    outcomes = {size: at_once(rules, _twenty_one_in(rules, size, doubles)) for size in sizes}
    changes = [size for size in sizes[1:] if outcomes[size] is not outcomes[size - 1]]
    return max([rules.charlie_cards or _SHORTEST_LONG_HAND, *changes])


class DealerStates:
    """The dealer's hands, with an ending for every total. `after[state, value]` has one more card.

    A hand that takes no more cards stays as it is.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._against = Hand([card_worth(rules, 10)] * 2)
        self.hands: list[Hand] = []
        self._numbers: dict[Hashable, int] = {}
        self._number(Hand())
        cards, after = [card_worth(rules, value) for value in VALUES], []
        for state, hand in enumerate(self.hands):  # which grows as new ones are met
            drawn = (self._number(Hand((*hand.cards, card))) for card in cards)
            after.append(list(drawn) if self.draws(hand) else [state] * len(cards))
        self.after: Ints = np.array(after)

    def __len__(self) -> int:
        return len(self.hands)

    def draws(self, hand: Hand) -> bool:
        """Whether the dealer takes a card on this hand."""
        return self._rules.dealer_draws(hand.total, hand.is_soft)

    def _number(self, hand: Hand) -> int:
        key = hand.total, self.draws(hand) and hand.hard, self._rules.is_blackjack(hand)
        state = self._numbers.setdefault((key, len(hand.cards) == 1), len(self.hands))
        if state == len(self.hands):
            self.hands.append(hand)
        elif self._said_of(hand) is not self._said_of(self.hands[state]):
            raise _cannot_tell(hand, self.hands[state])
        return state

    def _said_of(self, hand: Hand) -> Outcome:
        return showdown(self._rules, self._against, hand)


class Held(NamedTuple):
    """A player's hand, its stake in first bets, and its outcome if that waits for no dealer."""

    hand: Hand
    stake: Stake
    outcome: Outcome | None = None


class PlayerStates:
    """A player's hands with their stakes, and the state to which each play leads.

    `after[is_doubled, state, face]` has one more card. A split leaves `half` and puts `new_half`
    beside it; `given_up` is after a surrender or a rescue. A play that is not open changes nothing.
    """

    def __init__(self, rules: Rules, faces: Faces) -> None:
        self._rules, self._faces = rules, faces
        self._longest = [_longest_told_apart(rules, each) for each in range(rules.max_doubles + 1)]
        self.held: list[Held] = []
        self.plays: list[frozenset[Action]] = []
        self._numbers: dict[Hashable, int] = {}
        self._number(Hand(), Stake(BET))
        after, others = [], []
        for state, held in enumerate(self.held):  # which grows as new ones are met
            after.append([self._drawn(state, play) for play in (Action.HIT, Action.DOUBLE)])
            others.append((*self._halves(state), self._given_up(state, held)))
        self.after: Ints = np.array(after).swapaxes(0, 1).copy()
        self.half, self.new_half, self.given_up = np.array(others).T.copy()

    def __len__(self) -> int:
        return len(self.held)

    def state_of(self, held: Held) -> int:
        """The state of a hand that has been played at this table."""
        hand, stake, outcome = held
        return self._numbers[self._key(hand, stake, outcome or at_once(self._rules, hand))]

    def added_by(self, play: Action, state: int) -> Stake:
        """What a double or a split puts down."""
        hand, stake, _outcome = self.held[state]
        return added_by(self._rules, play, hand, stake, BET)

    def _drawn(self, state: int, play: Action) -> list[int]:
        (hand, stake, _outcome), faces = self.held[state], self._faces
        if play not in self.plays[state]:
            return [state] * len(faces.cards)
        doubles = hand.doubles + (play is Action.DOUBLE)
        if play is Action.DOUBLE:
            stake += self.added_by(play, state)

        def with_one(card: Card) -> int:
            cards = *hand.cards, card
            drawn = Hand(cards, is_split=hand.is_split, is_free=hand.is_free, doubles=doubles)
            return self._number(drawn, stake)

        if not hand.cards or faces.pattern_begun(hand.cards):
            return [with_one(card) for card in faces.cards]
        by_value = [with_one(card) for card in faces.cards[: len(VALUES)]]
        return [by_value[value] for value in faces.values]

    def _halves(self, state: int) -> tuple[int, int]:
        hand = self.held[state].hand
        if Action.SPLIT not in self.plays[state]:
            return state, state
        is_free = self._rules.is_free(Action.SPLIT, hand)
        kept = Hand(hand.cards[:1], is_split=True, is_free=hand.is_free)
        new = Hand(hand.cards[1:], is_split=True, is_free=is_free)
        return self._number(kept, first_stake(kept, BET)), self._number(new, first_stake(new, BET))

    def _given_up(self, state: int, held: Held) -> int:
        ways = {Action.SURRENDER: Outcome.SURRENDERED, Action.RESCUE: Outcome.RESCUED}
        for play in self.plays[state] & ways.keys():
            return self._number(held.hand, held.stake, ways[play])
        return state

    def _number(self, hand: Hand, stake: Stake, outcome: Outcome | None = None) -> int:
        outcome = outcome or at_once(self._rules, hand)
        state = self._numbers.setdefault(self._key(hand, stake, outcome), len(self.held))
        plays = frozenset() if outcome else self._plays(hand)
        if state == len(self.held):
            self.held.append(Held(hand, stake, outcome))
            self.plays.append(plays)
        elif plays != self.plays[state]:
            raise _cannot_tell(hand, self.held[state].hand)
        return state

    def _plays(self, hand: Hand) -> frozenset[Action]:
        if len(hand.cards) < 2:
            return frozenset({Action.HIT})
        return self._rules.plays(hand, fewest_hands(hand))

    def _key(self, hand: Hand, stake: Stake, outcome: Outcome | None) -> Hashable:
        size = len(hand.cards)
        if outcome:
            return outcome, stake, size == 2 and not hand.is_split  # which may yet be insured
        is_split_ace = hand.is_split and size <= 2 and hand.cards[0].rank == "A"
        halves = hand.is_pair and tuple(map(self._faces.of, hand.cards))
        kind = halves, hand.is_split, is_split_ace, hand.is_free, hand.doubles
        pattern = self._faces.pattern_begun(hand.cards)
        return hand.hard, hand.total, min(size, self._longest[hand.doubles]), kind, pattern, stake
