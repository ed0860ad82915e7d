"""What happens in a round, in order. `hand` is a place among the player's hands, from the left."""

import functools
from dataclasses import dataclass
from decimal import Decimal

from bjgame.rules.cards import PACKS, Card
from bjgame.rules.ruleset import MOST_HANDS
from bjgame.rules.settlement import Outcome


@dataclass(frozen=True, slots=True)
class Shuffled:
    """The shoe was shuffled; or, if it ran out inside a round, the discards were."""


@dataclass(frozen=True, slots=True)
class BetPlaced:
    """The round's first bet went down."""

    amount: Decimal


@dataclass(frozen=True, slots=True)
class PlayerDealt:
    """One of the player's hands got a card."""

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
class Insured:
    """The player took insurance."""

    amount: Decimal


@dataclass(frozen=True, slots=True)
class InsuranceSettled:
    """The insurance bet was paid or taken."""

    amount: Decimal
    net: Decimal


@dataclass(frozen=True, slots=True)
class Doubled:
    """A hand's bet grew by `amount`."""

    hand: int
    amount: Decimal


@dataclass(frozen=True, slots=True)
class Split:
    """A hand's second card became a new hand on its right, with a bet of `amount`."""

    hand: int
    amount: Decimal


@dataclass(frozen=True, slots=True)
class PlayerFinished:
    """The player has nothing more to decide."""


@dataclass(frozen=True, slots=True)
class HandSettled:
    """A hand's bet was paid, taken or returned."""

    hand: int
    outcome: Outcome
    bet: Decimal
    net: Decimal


Event = (
    Shuffled
    | BetPlaced
    | PlayerDealt
    | DealerDealt
    | HoleDealt
    | Peeked
    | HoleShown
    | Insured
    | InsuranceSettled
    | Doubled
    | Split
    | PlayerFinished
    | HandSettled
)

# Making a frozen object costs more than dealing a card, so every round shares the common events.
_CARDS = {card.short_name: card for pack in PACKS.values() for card in pack}
PLAYER_DEALT = [
    {name: PlayerDealt(hand, card) for name, card in _CARDS.items()} for hand in range(MOST_HANDS)
]
DEALER_DEALT = {name: DealerDealt(card) for name, card in _CARDS.items()}
HOLE_SHOWN = {name: HoleShown(card) for name, card in _CARDS.items()}
HOLE_DEALT, PEEKED, PLAYER_FINISHED = HoleDealt(), Peeked(), PlayerFinished()


@functools.lru_cache(maxsize=16)
def bet_placed(chips: int) -> BetPlaced:
    """The shared event for a first bet."""
    return BetPlaced(Decimal(chips))


@functools.lru_cache(maxsize=256)
def hand_settled(hand: int, outcome: Outcome, bet: Decimal, pays: Decimal) -> HandSettled:
    """The shared event for a bet that wins `pays` for each chip."""
    return HandSettled(hand, outcome, bet, bet * pays)
