"""What is to be simulated."""

from dataclasses import dataclass

from bjgame.counting.indices import Index
from bjgame.counting.keeping_count import Rounding
from bjgame.counting.systems import CountSystem
from bjgame.rules import Rules


@dataclass(frozen=True, slots=True)
class Setup:
    """A table, how the player counts and plays there, and who else is dealt in.

    Bets are no part of it: every round is for 1 on each spot, and is filed under its count.
    """

    rules: Rules
    system: CountSystem | None = None
    rounding: Rounding = Rounding.HALF
    indices: tuple[Index, ...] = ()
    spots: int = 1
    others: int = 0
    sit_out_below: int | None = None
