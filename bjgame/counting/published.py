"""The indices that books teach, which the coach never calls a mistake in a player with no plan.

The figures are Don Schlesinger's Illustrious 18 and Fab 4, for Hi-Lo with several decks and a
dealer who stands on soft 17.
"""

from bjgame.counting.indices import Index
from bjgame.counting.keeping_count import Rounding
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import HI_LO
from bjgame.rules import Action, Rules
from bjgame.rules.cells import ACE, INSURANCE, Cell, Kind, Row
from bjgame.rules.choices import Pack


def _hard(total: int, upcard: int) -> Cell:
    return Cell(Row(Kind.HARD, total), upcard)


def _pair(card: int, upcard: int) -> Cell:
    return Cell(Row(Kind.PAIR, card), upcard)


DEVIATIONS = (
    Index(INSURANCE, 3, Action.INSURE, Action.DECLINE),
    Index(_hard(16, 10), 0, Action.STAND, Action.HIT),
    Index(_hard(15, 10), 4, Action.STAND, Action.HIT),
    Index(_pair(10, 5), 5, Action.SPLIT, Action.STAND),
    Index(_pair(10, 6), 4, Action.SPLIT, Action.STAND),
    Index(_hard(10, 10), 4, Action.DOUBLE, Action.HIT),
    Index(_hard(12, 3), 2, Action.STAND, Action.HIT),
    Index(_hard(12, 2), 3, Action.STAND, Action.HIT),
    Index(_hard(11, ACE), 1, Action.DOUBLE, Action.HIT),
    Index(_hard(9, 2), 1, Action.DOUBLE, Action.HIT),
    Index(_hard(10, ACE), 4, Action.DOUBLE, Action.HIT),
    Index(_hard(9, 7), 3, Action.DOUBLE, Action.HIT),
    Index(_hard(16, 9), 5, Action.STAND, Action.HIT),
    Index(_hard(13, 2), -1, Action.STAND, Action.HIT),
    Index(_hard(12, 4), 0, Action.STAND, Action.HIT),
    Index(_hard(12, 5), -2, Action.STAND, Action.HIT),
    Index(_hard(12, 6), -1, Action.STAND, Action.HIT),
    Index(_hard(13, 3), -2, Action.STAND, Action.HIT),
    Index(_hard(14, 10), 3, Action.SURRENDER, Action.HIT),
    Index(_hard(15, 10), 0, Action.SURRENDER, Action.HIT),
    Index(_hard(15, 9), 2, Action.SURRENDER, Action.HIT),
    Index(_hard(15, ACE), 1, Action.SURRENDER, Action.HIT),
)


def deviations_at(rules: Rules) -> tuple[Index, ...]:
    """The deviations that hold at a table; none unless it is the kind they were worked out for."""
    several_decks = isinstance(rules.decks, int) and rules.decks >= 4 and rules.has_count
    if not several_decks or rules.hits_soft_17 or not rules.ties_push or not rules.has_blackjack:
        return ()
    if rules.charlie_cards:  # which makes every hit worth more
        return ()
    if rules.pack is not Pack.STANDARD or rules.player_21_wins or rules.dealer_22_pushes:
        return ()
    if rules.free_bets or rules.rescue or rules.max_doubles > 1:
        return ()
    return tuple(deviation for deviation in DEVIATIONS if _holds(deviation, rules))


def _holds(deviation: Index, rules: Rules) -> bool:
    if deviation.at_or_above is Action.INSURE:
        return rules.offers_insurance
    against_a_blackjack = deviation.cell.upcard in (10, ACE)
    if deviation.at_or_above is Action.DOUBLE:
        # Without a peek, a dealer's blackjack takes the double too, and the index is another.
        at_risk = against_a_blackjack and not (rules.peeks or rules.takes_original_bets_only)
        total = deviation.cell.row.number
        # A 9 that is hit may become an 11, which is worth more where that can still be doubled.
        can_wait = total == 9 and rules.double_any_cards
        return not (at_risk or can_wait) and rules.may_double(total, soft=False, is_split=False)
    if deviation.at_or_above is Action.SURRENDER and against_a_blackjack and rules.surrenders_early:
        return False  # the indices are for a surrender after the peek
    return deviation.at_or_above in rules.offered_plays


def book_players(rules: Rules) -> tuple[Strategy, ...]:
    """Players of the published indices, who take the decks unseen exactly and to the half."""
    indices = deviations_at(rules)
    return tuple(Strategy(rules, HI_LO, indices, each) for each in (Rounding.EXACT, Rounding.HALF))
