"""What rides on a hand: the player's own chips, and any that the house has put up."""

from dataclasses import dataclass
from decimal import Decimal

from bjgame.rules.actions import Action
from bjgame.rules.cards import Hand
from bjgame.rules.ruleset import Rules


@dataclass(frozen=True, slots=True)
class Stake:
    """A free stake is paid when it wins, and costs nothing when it loses."""

    own: Decimal = Decimal(0)
    free: Decimal = Decimal(0)

    def __add__(self, other: "Stake") -> "Stake":
        return Stake(self.own + other.own, self.free + other.free)

    @property
    def total(self) -> Decimal:
        """All that a win is paid on."""
        return self.own + self.free

    def net(self, pays: Decimal) -> Decimal:
        """What it wins at so much a chip; negative for a loss."""
        return self.total * pays if pays > 0 else self.own * pays + 0  # never minus zero


def first_stake(hand: Hand, bet: Decimal) -> Stake:
    """What a hand has before any double, on a spot with this first bet."""
    return Stake(free=bet) if hand.is_free else Stake(bet)


def added_by(rules: Rules, action: Action, hand: Hand, stake: Stake, bet: Decimal) -> Stake:
    """What a double adds to a hand's stake, or a split puts on the new hand."""
    amount = stake.total if action == Action.DOUBLE else bet
    return Stake(free=amount) if rules.is_free(action, hand) else Stake(amount)


def stake_on(rules: Rules, hand: Hand, bet: Decimal) -> Stake:
    """What a hand has after its doubles, each of which drew one of its last cards."""
    stake = first_stake(hand, bet)
    for drawn in range(hand.doubles, 0, -1):
        stake += added_by(rules, Action.DOUBLE, Hand(hand.cards[:-drawn]), stake, bet)
    return stake
