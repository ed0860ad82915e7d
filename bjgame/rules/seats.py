"""One place at the table: whose it is, its hands and its wagers."""

from decimal import Decimal
from enum import StrEnum

from bjgame.rules import events
from bjgame.rules.cards import Card
from bjgame.rules.hand import Hand
from bjgame.rules.settlement import Outcome
from bjgame.rules.wagers import Line, Wager


class Owner(StrEnum):
    """Whose chips are on a spot."""

    PLAYER = "player"
    OTHER = "other"


class PlayerHand(Hand):
    """A hand with its bet and, once it is settled, its outcome."""

    def __init__(self, bet: Decimal, split_off: Card | None = None) -> None:
        super().__init__([split_off] if split_off else [], is_split=split_off is not None)
        self.bet = bet
        self.outcome: Outcome | None = None


class Spot:
    """Keeps a spot's cards and chips. The round decides; each change here returns its event.

    `number` is the spot's place in dealing order and `active` that of the hand being played, both
    from 0. `bet` is the first bet, `staked` all that has gone down, and `wagers` those still open.
    """

    def __init__(self, number: int, owner: Owner, bet: Decimal) -> None:
        self.number, self.owner = number, owner
        self.bet = self.staked = bet
        self.net = Decimal(0)
        self.hands = [PlayerHand(bet)]
        self.active = 0
        self.wagers: list[Wager] = []

    @property
    def hand(self) -> PlayerHand:
        """The hand being played."""
        return self.hands[self.active]

    def double(self) -> events.Doubled:
        """Add an equal bet to the hand being played."""
        self.hand.bet += self.bet
        self.staked += self.bet
        return events.Doubled(self.number, self.active, self.bet)

    def split(self) -> events.Split:
        """Make two hands of the one being played."""
        halves = [PlayerHand(self.bet, card) for card in self.hand.cards]
        self.hands[self.active : self.active + 1] = halves
        self.staked += self.bet
        return events.Split(self.number, self.active, self.bet)

    def settle(self, place: int, outcome: Outcome, pays: Decimal) -> events.HandSettled:
        """Settle one hand, which wins `pays` for each chip on it."""
        hand = self.hands[place]
        hand.outcome = outcome
        settled = events.HandSettled(self.number, place, outcome, hand.bet, hand.bet * pays)
        self.net += settled.net
        return settled

    @property
    def added(self) -> Decimal:
        """What doubles and splits have added to the first bet."""
        return sum((hand.bet for hand in self.hands), Decimal(0)) - self.bet

    def refund(self) -> events.Refunded:
        """Give back the doubles and splits of hands that have all been settled as lost."""
        self.net += self.added
        return events.Refunded(self.number, self.added)

    def place_wager(self, wager: Wager) -> events.WagerPlaced:
        """Put a wager down."""
        self.wagers.append(wager)
        self.staked += wager.amount
        return events.WagerPlaced(self.number, wager.kind, wager.amount)

    def settle_wager(self, wager: Wager, line: Line | None) -> events.WagerSettled:
        """Pay an open wager on a line of its pay table, or take it."""
        self.wagers.remove(wager)
        net = wager.net(line)
        self.net += net
        return events.WagerSettled(self.number, wager.kind, wager.amount, net, line)
