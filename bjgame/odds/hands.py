"""The value of standing, hitting and doubling on every hand that one hand can become."""

from collections.abc import Iterable

import numpy as np

from bjgame.odds.dealer import CHARLIE, Dealer
from bjgame.odds.draws import Draws, draws_to, few_draws_to
from bjgame.odds.long_hands import length_matters, long_hands
from bjgame.odds.unseen import Counts, Flags, Floats, Places, without
from bjgame.rules import Action, Card, Rules
from bjgame.rules.hand import Hand, best_total
from bjgame.rules.settlement import Outcome, compare_totals, payout

# Values closer than this differ only by rounding, which must not choose between plays.
TIE = 1e-11
_TOTALS = np.array([[best_total(hard, has_ace) for hard in range(22)] for has_ace in (False, True)])
_SAFEST_FIRST = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SURRENDER, Action.SPLIT)


class HandValues:
    """A hand and all that it can draw from a shoe, played at its best.

    The arrays follow `draws`, so place 0 is the hand itself. `stand` and `best` end with a bust.
    `shown` is what each hand stands on: its total, or `CHARLIE`. `double` is for hands of three
    cards or more, and is minus infinity where that is not allowed. With `takes_one_card`, as a
    split ace may, the hand draws no further than that.
    """

    def __init__(
        self, dealer: Dealer, shoe: Counts, hand: Hand, *, takes_one_card: bool = False
    ) -> None:
        rules = dealer.rules
        draws = few_draws_to(hand.hard, 1) if takes_one_card else draws_from(rules, hand)
        has_ace = (draws.cards[:, 0] > 0) & rules.has_aces | hand.has_ace
        hard = draws.pips + hand.hard
        self.totals = best_totals(has_ace, hard)
        self.shown, may_double = self.totals, None
        # Elsewhere no hit improves on 21, so it is all one whether the table allows it.
        if length_matters(rules):
            sizes = draws.sizes + len(hand.cards)
            long = long_hands(rules, has_ace, hard, sizes, is_split=hand.is_split)
            draws, may_double = draws.ending_at(long.is_finished), long.may_double
            self.shown = np.where(long.is_charlie, CHARLIE, self.totals)
        self.dealer, self.draws = dealer, draws
        self.shoes = without(shoe, draws.cards)
        self.chances = dealer.player_draws(self.shoes)
        self.stand = np.append(dealer.stand_values(self.shoes, self.shown), bust_value(rules))
        self.hit, self.double = np.empty(len(draws)), np.full(len(draws), -np.inf)
        self.best = self.stand.copy()
        if may_double is not None and may_double.any():
            self.double[may_double] = 2 * self.after_a_card(self.stand, may_double)
            np.maximum(self.best[:-1], self.double, out=self.best[:-1])
        for level in reversed(draws.levels):
            self.hit[level] = self.after_a_card(self.best, level)
            np.maximum(self.best[level], self.hit[level], out=self.best[level])

    def best_to_hit(self) -> Flags:
        """For each hand, whether a hit is its best play, in an array of the caller's own."""
        hits: Flags = (self.hit > self.stand[:-1] + TIE) & (self.hit >= self.double - TIE)
        return hits

    def best_to_double(self) -> Flags:
        """The same for a double, on three cards or more."""
        doubles: Flags = self.double > np.maximum(self.hit, self.stand[:-1]) + TIE
        return doubles

    def after_a_card(self, values: Floats, places: slice | Flags) -> Floats:
        """For the hands at these places, the mean of `values` over their next card."""
        means: Floats = np.einsum(
            "ij,ij->i", self.chances[places], values.take(self.draws.after[places])
        )
        return means

    def of(self, place: int, plays: Iterable[Action]) -> dict[Action, float]:
        """The values of these plays, a split apart, for the hand at a place."""
        values: dict[Action, float] = {}
        for play in plays:
            if play is Action.STAND:
                values[play] = float(self.stand[place])
            elif play is Action.HIT:
                values[play] = float(self.hit[place])
            elif play is Action.DOUBLE:
                values[play] = 2 * float(self.chances[place] @ self.stand[self.draws.after[place]])
            elif play is Action.SURRENDER:
                values[play] = float(payout(self.dealer.rules, Outcome.SURRENDERED))
        return values


def draws_from(rules: Rules, hand: Hand) -> Draws:
    """All that a hand can draw at a table."""
    if rules.charlie_cards:
        return few_draws_to(hand.hard, rules.charlie_cards - len(hand.cards))
    return draws_to(hand.hard)


def best_totals(has_ace: Flags, hard: Places) -> Places:
    """The totals of hands with these hard totals."""
    totals: Places = _TOTALS[has_ace.astype(np.intp), hard]
    return totals


def first_plays(rules: Rules, hand: Hand, upcard: Card) -> frozenset[Action]:
    """The plays open to an unsplit hand, with a surrender that is asked before the peek."""
    plays = rules.plays(hand, 1, upcard)
    is_asked = bool(plays) and len(hand.cards) == 2 and rules.asks_early_surrender(upcard)
    return plays | {Action.SURRENDER} if is_asked else plays


def best_play(values: dict[Action, float]) -> Action:
    """The play of the highest value; of equals, the one that risks least."""
    enough = max(values.values()) - TIE
    return next(play for play in _SAFEST_FIRST if play in values and values[play] >= enough)


def bust_value(rules: Rules) -> float:
    """What a hand over 21 is worth."""
    return float(payout(rules, Outcome.BUST))


def blackjack_value(rules: Rules, dealer_chance: float) -> float:
    """What a blackjack is worth, where the dealer has one too with this chance."""
    alone = float(payout(rules, Outcome.BLACKJACK))
    both = float(payout(rules, compare_totals(rules, 21, 21)))
    return (1 - dealer_chance) * alone + dealer_chance * both
