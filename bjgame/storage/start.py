"""What tells a bankroll that the player chose from a rebuy."""

from decimal import Decimal
from typing import NamedTuple


class Start(NamedTuple):
    """The chosen `bankroll`. The rest is its row among the rebuys, which holds the difference."""

    after_round: int
    time: str
    chips: Decimal
    bankroll: int
