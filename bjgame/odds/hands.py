"""The value of standing, hitting and doubling on every hand that one hand can become."""

from collections.abc import Iterable

import numpy as np

from bjgame.odds.dealer import Dealer
from bjgame.odds.draws import draws_to
from bjgame.odds.unseen import Counts, Flags, Floats, Places, without
from bjgame.rules import Action, Rules
from bjgame.rules.hand import Hand, best_total
from bjgame.rules.settlement import Outcome, compare_totals, payout

# Values closer than this differ only by rounding, which must not choose between plays.
TIE = 1e-11
_TOTALS = np.array([[best_total(hard, has_ace) for hard in range(22)] for has_ace in (False, True)])
_SAFEST_FIRST = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SURRENDER, Action.SPLIT)


class HandValues:
    """A hand and all that it can draw from a shoe, played at its best.

    The arrays follow `draws`, so place 0 is the hand itself. `stand` and `best` end with a bust.
    """

    def __init__(self, dealer: Dealer, shoe: Counts, hand: Hand) -> None:
        self.dealer, self.draws = dealer, draws_to(hand.hard)
        rules, draws = dealer.rules, self.draws
        has_ace = (draws.cards[:, 0] > 0) & rules.has_aces | hand.has_ace
        self.totals: Places = _TOTALS[has_ace.astype(np.intp), draws.pips + hand.hard]
        self.shoes = without(shoe, draws.cards)
        self.chances = dealer.player_draws(self.shoes)
        self.stand = np.append(dealer.stand_values(self.shoes, self.totals), bust_value(rules))
        self.hit = np.empty(len(draws))
        self.best = self.stand.copy()
        # No hit improves on 21, so it is all one here whether the table allows it.
        for level in reversed(draws.levels):
            self.hit[level] = self.after_a_card(self.best, level)
            np.maximum(self.stand[level], self.hit[level], out=self.best[level])

    def best_to_hit(self) -> Flags:
        """For each hand, whether hitting beats standing, in an array of the caller's own."""
        hits: Flags = self.hit > self.stand[:-1] + TIE
        return hits

    def after_a_card(self, values: Floats, places: slice) -> Floats:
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
