"""The dealer as the player faces them: what a peek reveals, and what standing is worth."""

import functools

import numpy as np

from bjgame.odds.endings import BLACKJACK, LOWEST_STAND, Endings
from bjgame.odds.modelled import dealer_essentials, essentials
from bjgame.odds.unseen import Counts, Floats, Places, card_worth, draw_chances
from bjgame.rules import Rules
from bjgame.rules.settlement import Outcome, compare_totals, payout

# Stands in the place of a total, for a hand that has won as a Charlie.
CHARLIE = 22

_endings = functools.lru_cache(maxsize=20)(Endings)


class Dealer:
    """A dealer who shows a card of value `upcard`, and with `peeked` has no blackjack.

    That holds only where a blackjack takes one bet however the hand is played: at a peek table, and
    with original bets only, which is worth the same. Elsewhere `peeked` changes nothing.
    """

    def __init__(self, rules: Rules, upcard: int, *, peeked: bool = True) -> None:
        self.rules, self.upcard = essentials(rules), upcard
        may_have_it = rules.may_make_blackjack(card_worth(rules, upcard))
        self.blackjack_card = 11 - upcard if may_have_it else None
        takes_one_bet = rules.peeks or rules.takes_original_bets_only
        self.ruled_out = self.blackjack_card if peeked and takes_one_bet else None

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
        chances = _endings(dealer_essentials(self.rules), self.upcard).chances(shoes)
        if self.ruled_out:
            chances[:, BLACKJACK] = 0
            chances /= np.maximum(chances.sum(axis=1), 1e-9)[:, None]
        return chances

    def stand_values(self, shoes: Counts, totals: Places) -> Floats:
        """For each shoe, the value of standing on its total or `CHARLIE`: no blackjack."""
        payouts = _payouts(self.rules).take(totals, axis=0)
        values: Floats = np.einsum("ij,ij->i", self.endings(shoes), payouts)
        return values


@functools.lru_cache(maxsize=32)
def _payouts(rules: Rules) -> Floats:
    """What standing on each total, and then a Charlie, wins against each of `ENDINGS`."""

    def outcomes(total: int) -> list[Outcome]:
        against = [
            Outcome.CHARLIE if total == CHARLIE else compare_totals(rules, total, dealer)
            for dealer in range(LOWEST_STAND, 23)
        ]
        against.insert(BLACKJACK, Outcome.DEALER_BLACKJACK)
        return against

    wins = {outcome: float(payout(rules, outcome)) for outcome in Outcome}
    return np.array(
        [[wins[outcome] for outcome in outcomes(total)] for total in range(CHARLIE + 1)]
    )
