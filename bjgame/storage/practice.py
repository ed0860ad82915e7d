"""A bankroll for practising a table's plan, apart from the player's own."""

from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class Practice:
    """What it began with, and the chips after its last finished round."""

    start: int
    chips: Decimal
