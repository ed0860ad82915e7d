"""Look-up tables of the rules and of the plays. They are filled by asking, never written out."""

import functools
import itertools
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

from bjgame.odds.chart import basic_strategy
from bjgame.odds.unseen import VALUES
from bjgame.rules import Action, Rules
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, INSURANCE_ANSWERS, Phase
from bjgame.rules.cards import Hand
from bjgame.rules.position import Position
from bjgame.rules.settlement import Outcome, payout, refund, showdown
from bjgame.rules.stakes import Stake
from bjgame.simulation.faces import faces_of
from bjgame.simulation.setup import Setup
from bjgame.simulation.states import BET, NO_CARDS, DealerStates, Held, PlayerStates, fewest_hands

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

# The plays that take a card come first.
HIT, DOUBLE, SPLIT, STAND, GIVE_UP = range(5)
CODES = {
    Action.HIT: HIT,
    Action.DOUBLE: DOUBLE,
    Action.SPLIT: SPLIT,
    Action.STAND: STAND,
    Action.SURRENDER: GIVE_UP,
    Action.RESCUE: GIVE_UP,
}


class RuleTables:
    """Hands, and what the rules say of each. An upcard is its value less 1; sums are in first bets.

    `pays[state, dealer]` is what a hand's whole stake wins. A dealer's blackjack gives a spot back
    `refunds[tally]`, the tally being the sum of its hands' `tallies`.
    """

    def __init__(self, rules: Rules, coloured: frozenset[int] = frozenset()) -> None:
        self.rules, self.faces = rules, faces_of(rules, coloured)
        self._cards = self.faces.cards[: len(VALUES)]
        self.player, self.dealer = PlayerStates(rules, self.faces), DealerStates(rules)
        self._fill_dealer()
        self._fill_player()
        self._fill_refunds()

    def position(self, hand: Hand, up: int, legal: frozenset[Action], phase: Phase) -> Position:
        """A decision, with no cards seen."""
        cards, hands, upcard = tuple(hand.cards), fewest_hands(hand), self._cards[up]
        return Position(
            self.rules, cards, upcard, legal, (), hands, 0, phase, hand.doubles, hand.is_free
        )

    def _fill_dealer(self) -> None:
        rules, hands = self.rules, self.dealer.hands
        self.dealer_draws = np.array([self.dealer.draws(hand) for hand in hands])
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
        rules, held = self.rules, self.player.held
        self.is_finished = np.array([not plays for plays in self.player.plays])
        self.is_standing = np.array([not each.outcome for each in held])
        self.needs_dealers_total = self.is_standing & [
            rules.needs_dealers_total(each.hand) for each in held
        ]

        @functools.cache
        def net(stake: Stake, outcome: Outcome) -> float:
            return float(stake.net(payout(rules, outcome)))

        def row(hand: Hand, stake: Stake, outcome: Outcome | None) -> list[float]:
            outcomes = [outcome or showdown(rules, hand, each) for each in self.dealer.hands]
            nets = {each: net(stake, each) for each in set(outcomes)}
            return [nets[each] for each in outcomes]

        self.pays: Floats = np.array([row(*each) for each in held])
        # The whole bets that a hand brings back before the round is over.
        back = np.array([float(each.stake.own) for each in held]) + self.pays[:, 0]
        self.paid_back: Ints = (back * ~self.is_standing).astype(np.intp)

    def _fill_refunds(self) -> None:
        """A tally has a digit for each kind of hand, which says how many of them a spot has."""
        rules = self.rules

        def kind(held: Held) -> tuple[Outcome | None, Decimal] | None:
            is_lost = rules.refunds_after_blackjack and held.outcome in (None, Outcome.BUST)
            return (held.outcome, held.stake.own) if is_lost else None

        kinds, base = [kind(each) for each in self.player.held], rules.max_hands + 1
        digits = {
            each: base**place for place, each in enumerate(filter(None, dict.fromkeys(kinds)))
        }
        self.tallies: Ints = np.array([digits[each] if each else 0 for each in kinds])
        self.refunds: Floats = np.zeros(base ** len(digits))
        for size in range(1, base):
            for hands in itertools.combinations_with_replacement(digits, size):
                standing = [own for outcome, own in hands if not outcome]
                busted = [own for outcome, own in hands if outcome]
                tally = sum(digits[each] for each in hands)
                self.refunds[tally] = float(refund(rules, BET, standing, busted))


class Tables(RuleTables):
    """All that the kernel looks up.

    The tables of plays have a layer for each stretch of counts between `thresholds`, and a last one
    for the chart, which the other players follow.
    """

    def __init__(self, setup: Setup) -> None:
        self._chart = basic_strategy(setup.rules)
        super().__init__(setup.rules, setup.coloured)
        self._counter = counter = setup.counter
        self.thresholds: Ints = np.array(counter.turning_counts() if counter else [], np.intp)
        self.chart_layer = len(self.thresholds) + 1
        spanned = np.arange(
            min(self.thresholds, default=0) - 1, max(self.thresholds, default=0) + 1
        )
        self._layers: Ints = np.searchsorted(self.thresholds, spanned, side="right")
        self._fill_plays()
        self._fill_insurance()

    def layers_at(self, counts: Ints) -> Ints:
        """The layer of plays at each of some counts."""
        layers: Ints = self._layers.take(counts - (self.thresholds[0] - 1), mode="clip")
        return layers

    def _fill_plays(self) -> None:
        rules, shape = self.rules, (self.chart_layer + 1, len(self.player), len(VALUES))
        # By whether the spot has all the hands that it may, then layer, state and upcard.
        self.plays = np.full((2, *shape), STAND, np.int8)
        self.gives_up_early = np.zeros(shape, np.bool_)
        hands = [
            (state, held.hand) for state, held in enumerate(self.player.held) if not held.outcome
        ]
        for (state, hand), (up, upcard) in itertools.product(hands, enumerate(self._cards)):
            if len(hand.cards) < 2:
                self.plays[:, :, state, up] = HIT
                continue
            # Only a pair plays otherwise once the spot has all the hands that it may.
            for is_full in (0, 1) if hand.is_pair else (0,):
                if legal := rules.plays(
                    hand, rules.max_hands if is_full else fewest_hands(hand), upcard
                ):
                    plays = self._answers(hand, up, legal, Phase.PLAY)
                    where = is_full if hand.is_pair else slice(None)
                    self.plays[where, :, state, up] = [CODES[play] for play in plays]
            if len(hand.cards) > 2 or hand.is_split:
                continue
            if self.asks_early[up] and not rules.is_blackjack(hand):
                legal = frozenset(EARLY_SURRENDER_ANSWERS)
                answers = self._answers(hand, up, legal, Phase.EARLY_SURRENDER)
                self.gives_up_early[:, state, up] = [each is Action.SURRENDER for each in answers]

    def _fill_insurance(self) -> None:
        """Every hand as dealt is asked, even a blackjack that will win at once."""
        self.insures = np.zeros_like(self.gives_up_early)
        hit, legal = self.player.after[HIT], frozenset(INSURANCE_ANSWERS)
        for state in np.unique(hit[hit[NO_CARDS]]).tolist():
            for up in np.flatnonzero(self.offers_insurance).tolist():
                answers = self._answers(self.player.held[state].hand, up, legal, Phase.INSURANCE)
                self.insures[:, state, up] = [each is Action.INSURE for each in answers]

    def _answers(self, hand: Hand, up: int, legal: frozenset[Action], phase: Phase) -> list[Action]:
        """What is done in each layer."""
        charts = self._chart.choose(hand, self._cards[up], legal)
        position = self.position(hand, up, legal, phase)
        if not (self._counter and self._counter.turning_counts(position)):
            return [charts] * (self.chart_layer + 1)
        counts = (int(self.thresholds[0]) - 1, *self.thresholds.tolist())
        return [*(self._counter.play(position, count) for count in counts), charts]
