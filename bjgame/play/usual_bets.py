"""The bets that are offered again: the last ones, as far as they can still be placed."""

from decimal import Decimal

from bjgame.rules import IllegalAction, Rules
from bjgame.rules.bets import Bets, check_bets
from bjgame.rules.side_bets import offered


def cut_down(last: Bets, rules: Rules, chips: Decimal) -> Bets:
    """The last bets; or else without their side bets, then on fewer spots, then the minimum."""
    if not rules.plays_for_chips:
        return Bets((1,) * len(last.spots))
    spots = tuple(
        bet if rules.min_bet <= bet <= rules.max_bet else rules.min_bet for bet in last.spots
    )
    side = {kind: bet for kind, bet in last.side.items() if kind in offered(rules)}
    for bets in (Bets(spots, side), *(Bets(spots[:kept]) for kept in range(len(spots), 0, -1))):
        try:
            check_bets(rules, bets, chips)
        except IllegalAction:
            continue
        return bets
    return Bets((rules.min_bet,))
