"""What happens in a round, in order.

`spot` is a place in dealing order, and `hand` a place among that spot's hands, both from 0.
"""

from dataclasses import dataclass
from decimal import Decimal

from bjgame.rules.cards import Card
from bjgame.rules.settlement import Outcome
from bjgame.rules.wagers import Line, WagerKind


@dataclass(frozen=True, slots=True)
class Shuffled:
    """The shoe was shuffled; or, if it ran out inside a round, the discards were."""


@dataclass(frozen=True, slots=True)
class BetPlaced:
    """A spot's first bet went down."""

    spot: int
    amount: Decimal


@dataclass(frozen=True, slots=True)
class PlayerDealt:
    """One of a spot's hands got a card."""

    spot: int
    hand: int
    card: Card


@dataclass(frozen=True, slots=True)
class DealerDealt:
    """The dealer got a card, face up."""

    card: Card


@dataclass(frozen=True, slots=True)
class HoleDealt:
    """The dealer got a card, face down."""


@dataclass(frozen=True, slots=True)
class Peeked:
    """The dealer looked at the hole card for a blackjack."""


@dataclass(frozen=True, slots=True)
class HoleShown:
    """The hole card was turned over."""

    card: Card


@dataclass(frozen=True, slots=True)
class WagerPlaced:
    """A wager went down beside a spot's hands."""

    spot: int
    wager: WagerKind
    amount: Decimal


@dataclass(frozen=True, slots=True)
class WagerSettled:
    """A wager was paid on a line of its pay table or, on none, taken."""

    spot: int
    wager: WagerKind
    amount: Decimal
    net: Decimal
    line: Line | None


@dataclass(frozen=True, slots=True)
class Doubled:
    """A hand's stake grew by `amount` of the player's chips, or by `free` of the house's."""

    spot: int
    hand: int
    amount: Decimal
    free: Decimal = Decimal(0)


@dataclass(frozen=True, slots=True)
class Split:
    """A hand's second card became a new hand on its right, with a bet of `amount` or `free`."""

    spot: int
    hand: int
    amount: Decimal
    free: Decimal = Decimal(0)


@dataclass(frozen=True, slots=True)
class PlayerFinished:
    """No spot has anything more to decide."""


@dataclass(frozen=True, slots=True)
class HandSettled:
    """A hand's bet was paid, taken or returned. Any `free` stake goes back to the house."""

    spot: int
    hand: int
    outcome: Outcome
    bet: Decimal
    net: Decimal
    free: Decimal = Decimal(0)


@dataclass(frozen=True, slots=True)
class Refunded:
    """A dealer blackjack does not take every bet here: the rest of what a spot lost comes back."""

    spot: int
    net: Decimal


Event = (
    Shuffled
    | BetPlaced
    | PlayerDealt
    | DealerDealt
    | HoleDealt
    | Peeked
    | HoleShown
    | WagerPlaced
    | WagerSettled
    | Doubled
    | Split
    | PlayerFinished
    | HandSettled
    | Refunded
)
