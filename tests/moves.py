"""Random bets and plays, for processes that must start quickly: no hypothesis, no NumPy."""

from bjgame.rules import Action
from bjgame.rules.bets import MOST_SPOTS, Bets
from bjgame.rules.side_bets import offered


def any_bets(sitting, rng, most=None):
    """Bets that can be placed: on any number of spots, with or without side bets."""
    rules = sitting.rules
    spots = rng.randint(0 if sitting.others and rng.random() < 0.5 else 1, MOST_SPOTS)
    if not rules.plays_for_chips:
        return Bets((1,) * spots)
    highest = min(sitting.highest_bet, most or rules.max_bet)
    stakes = tuple(rng.randint(rules.min_bet, highest) for _ in range(spots))
    kinds = [kind for kind in offered(rules) if stakes and rng.random() < 0.7]
    bets = Bets(stakes, {kind: rng.randint(1, min(stakes)) for kind in kinds})
    return bets if bets.total <= sitting.available else Bets(stakes[:1])


def any_play(position):
    """A play for another player that needs no NumPy, and follows from the position alone."""
    legal = sorted(position.legal - {Action.INSURE})
    return legal[sum(position.seen) % len(legal)]
