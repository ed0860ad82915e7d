"""Look-up tables of the rules and of the plays. They are filled by asking, never written out.

Hands are small integers. Each stands for a real `Hand`, which the rules are asked about.
"""

import itertools
from collections.abc import Callable, Hashable, Iterable

import numpy as np
from numpy.typing import NDArray

from bjgame.odds.chart import basic_strategy
from bjgame.odds.modelled import check_modelled
from bjgame.odds.unseen import VALUES, card_worth
from bjgame.rules import Action, Rules
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, INSURANCE_ANSWERS, Phase
from bjgame.rules.cards import Hand
from bjgame.rules.option import RuleError, spelled
from bjgame.rules.position import Position
from bjgame.rules.ruleset import OPTIONS
from bjgame.rules.settlement import Outcome, payout, showdown
from bjgame.simulation.setup import Setup

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


class States:
    """All the hands that can be drawn to from some first ones, those that play alike being one.

    `after[state, card]` is the state with one more card, a card being its value less 1. A hand
    that takes no more cards stays as it is.
    """

    def __init__(
        self, rules: Rules, first: Iterable[Hand], may_draw: Callable[[Hand], bool]
    ) -> None:
        self._longest = rules.charlie_cards or 3
        self.hands: list[Hand] = []
        self._numbers: dict[Hashable, int] = {}
        for hand in first:
            self.number(hand)
        cards, after = [card_worth(rules, value) for value in VALUES], []
        for hand in self.hands:  # which grows as new ones are met
            drawn = (Hand((*hand.cards, card), is_split=hand.is_split) for card in cards)
            after.append([self.number(each if may_draw(hand) else hand) for each in drawn])
        self.after: Ints = np.array(after)

    def __len__(self) -> int:
        return len(self.hands)

    def number(self, hand: Hand) -> int:
        """A hand's state."""
        key: Hashable = "bust"
        if not hand.is_bust:
            size = len(hand.cards)
            is_split_ace = hand.is_split and size <= 2 and hand.cards[0].rank == "A"
            kind = (hand.is_pair, hand.is_split, is_split_ace)
            key = (hand.hard, hand.total, min(size, self._longest), kind)
        if key not in self._numbers:
            self._numbers[key] = len(self.hands)
            self.hands.append(hand)
        return self._numbers[key]


# The plays that take a card come first.
HIT, DOUBLE, SPLIT, STAND, SURRENDER = range(5)
CODES = {
    Action.HIT: HIT,
    Action.DOUBLE: DOUBLE,
    Action.SPLIT: SPLIT,
    Action.STAND: STAND,
    Action.SURRENDER: SURRENDER,
}
NO_CARDS = 0  # the first state, of a player and of the dealer
_KNOWN_RULES = """
    pack decks shuffle_below burn stakes min_bet max_bet hits_soft_17 stand_on_21 insurance ties
    blackjack_pays hole_card double_on double_after_split resplit_aces max_hands surrender
    blackjack_takes hit_split_aces double_any_cards charlie shuffler perfect_pairs
    twenty_one_plus_three felt
"""


def check_simulated(rules: Rules) -> None:
    """Raise `RuleError` if the table has a rule that the kernel has not been taught."""
    check_modelled(rules)
    for option in OPTIONS:
        value = getattr(rules, option.key)
        if option.key not in _KNOWN_RULES.split() and value != option.default:
            raise RuleError(f"a table with {option.key} = {spelled(value)} cannot be simulated")


class RuleTables:
    """Hands, and what the rules say of each. A card is its value less 1, and so is an upcard."""

    def __init__(self, rules: Rules) -> None:
        check_simulated(rules)
        self.rules = rules
        self._cards = [card_worth(rules, value) for value in VALUES]
        halves = [Hand([card], is_split=True) for card in self._cards]
        self.player = States(rules, [Hand(), *halves], self._may_draw)
        self.dealer = States(rules, [Hand()], self._dealer_draws)
        self.surrendered = len(self.player)  # one more state, which takes no card
        self._fill_dealer()
        self._fill_player()

    def _may_draw(self, hand: Hand) -> bool:
        return len(hand.cards) < 2 or Action.HIT in self.rules.plays(hand)

    def _dealer_draws(self, hand: Hand) -> bool:
        return self.rules.dealer_draws(hand.total, hand.is_soft)

    def _fill_dealer(self) -> None:
        rules, hands = self.rules, self.dealer.hands
        self.dealer_draws = np.array([self._dealer_draws(hand) for hand in hands])
        self.dealer_has_blackjack = np.array([rules.is_blackjack(hand) for hand in hands])
        self.upcard_state: Ints = self.dealer.after[NO_CARDS]
        self.makes_blackjack = self.dealer_has_blackjack[self.dealer.after[self.upcard_state]]
        # By upcard and whether the peek found a blackjack: 1 for each card that the hole may be.
        self.left_by_a_peek = np.stack([~self.makes_blackjack, self.makes_blackjack], 1) * 1.0
        self.may_make_blackjack = np.array([rules.may_make_blackjack(up) for up in self._cards])
        self.asks_early = np.array([rules.asks_early_surrender(up) for up in self._cards])
        self.offers_insurance = np.array(
            [rules.offers_insurance and Hand([up]).has_ace for up in self._cards]
        )

    def _fill_player(self) -> None:
        rules, hands = self.rules, self.player.hands
        self.is_standing = np.array([*(not hand.is_bust for hand in hands), False])
        needs = (not hand.is_bust and rules.needs_dealers_total(hand) for hand in hands)
        self.needs_dealers_total = np.array([*needs, False])
        self.half: Ints = np.array(
            [
                self.player.number(Hand(h.cards[:1], is_split=True)) if h.is_pair else 0
                for h in hands
            ]
        )
        wins = {outcome: float(payout(rules, outcome)) for outcome in Outcome}
        outcomes = [
            [Outcome.BUST if hand.is_bust else showdown(rules, hand, d) for d in self.dealer.hands]
            for hand in hands
        ]
        outcomes.append([Outcome.SURRENDERED] * len(self.dealer))
        self.pays = np.array([[wins[outcome] for outcome in row] for row in outcomes])


class Tables(RuleTables):
    """All that the kernel looks up.

    The tables of plays have a layer for each stretch of counts between `thresholds`, and a last one
    for the chart, which the other players follow.
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.rules)
        self._chart = basic_strategy(setup.rules)
        self._counter = counter = setup.counter
        self.thresholds: Ints = np.array(counter.turning_counts() if counter else [], np.intp)
        self.chart_layer = len(self.thresholds) + 1
        spanned = np.arange(
            min(self.thresholds, default=0) - 1, max(self.thresholds, default=0) + 1
        )
        self._layers: Ints = np.searchsorted(self.thresholds, spanned, side="right")
        self._fill_plays()

    def layers_at(self, counts: Ints) -> Ints:
        """The layer of plays at each of some counts."""
        layers: Ints = self._layers.take(counts - (self.thresholds[0] - 1), mode="clip")
        return layers

    def _fill_plays(self) -> None:
        rules, shape = self.rules, (self.chart_layer + 1, len(self.player) + 1, len(VALUES))
        # By whether the spot has all the hands that it may, then layer, state and upcard.
        self.plays = np.full((2, *shape), STAND, np.int8)
        self.gives_up_early, self.insures = np.zeros(shape, np.bool_), np.zeros(shape, np.bool_)
        hands_and_upcards = itertools.product(enumerate(self.player.hands), enumerate(self._cards))
        for (state, hand), (up, upcard) in hands_and_upcards:
            if len(hand.cards) < 2:
                self.plays[:, :, state, up] = HIT
                continue
            # Only a pair plays otherwise once the spot has all the hands that it may.
            for is_full in (0, 1) if hand.is_pair else (0,):
                hands = max(rules.max_hands, 1) if is_full else 1
                if legal := rules.plays(hand, hands, upcard):
                    plays = self._answers(hand, up, legal, Phase.PLAY)
                    where = is_full if hand.is_pair else slice(None)
                    self.plays[where, :, state, up] = [CODES[play] for play in plays]
            if len(hand.cards) > 2 or hand.is_split:
                continue
            if self.asks_early[up] and not rules.is_blackjack(hand):
                legal = frozenset(EARLY_SURRENDER_ANSWERS)
                answers = self._answers(hand, up, legal, Phase.EARLY_SURRENDER)
                self.gives_up_early[:, state, up] = [each is Action.SURRENDER for each in answers]
            if self.offers_insurance[up]:
                answers = self._answers(hand, up, frozenset(INSURANCE_ANSWERS), Phase.INSURANCE)
                self.insures[:, state, up] = [each is Action.INSURE for each in answers]

    def _answers(self, hand: Hand, up: int, legal: frozenset[Action], phase: Phase) -> list[Action]:
        """What is done in each layer."""
        upcard, hands = self._cards[up], 1 + hand.is_split
        charts = self._chart.choose(hand, upcard, legal)
        position = Position(self.rules, tuple(hand.cards), upcard, legal, (), hands, 0, phase)
        if not (self._counter and self._counter.turning_counts(position)):
            return [charts] * (self.chart_layer + 1)
        counts = (int(self.thresholds[0]) - 1, *self.thresholds.tolist())
        return [*(self._counter.play(position, count) for count in counts), charts]
