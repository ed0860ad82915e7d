"""A counter's plan: a system, the indices that they know, and what they bet."""

from dataclasses import dataclass, field

from bjgame.rules import Rules
from bjgame.strategy.count import Rounding
from bjgame.strategy.indices import Index
from bjgame.strategy.outlook import Outlook
from bjgame.strategy.ramps import Ramp
from bjgame.strategy.systems import CountSystem

USUAL_INDICES = 22  # as many as the Illustrious 18 and the Fab 4
USUAL_BANKROLL = 1000  # in smallest bets
USUAL_SPREAD = 12
USUAL_TRIP_HOURS = 20
# With one to seven spots in play, from Jim Kilby's Casino Operations Management.
_ROUNDS_AN_HOUR = (209, 139, 105, 84, 70, 60, 52)


@dataclass(frozen=True, slots=True)
class Plan:
    """How one table is to be played. Bets are in chips, on each of the player's `spots`.

    `ramp` is what is bet. Unless it `is_own_ramp`, it was worked out from `bankroll`,
    `smallest_bet` and `spread`, and is worked out again when anything changes. The `outlook` is
    what the simulation had found when the plan was kept.
    """

    system: CountSystem
    ramp: Ramp
    smallest_bet: int
    bankroll: int
    rounding: Rounding = Rounding.HALF
    indices: tuple[Index, ...] = ()
    is_own_ramp: bool = False
    spread: int = USUAL_SPREAD
    sit_out_below: int | None = None
    spots: int = 1
    others: int = 0
    rounds_per_hour: int | None = None
    trip_hours: int = USUAL_TRIP_HOURS
    outlook: Outlook | None = field(default=None, compare=False)

    @property
    def usual_pace(self) -> int:
        """The rounds that are dealt in an hour to so many spots."""
        return _ROUNDS_AN_HOUR[min(self.spots + self.others, len(_ROUNDS_AN_HOUR)) - 1]

    @property
    def pace(self) -> int:
        """Rounds an hour, those that are sat out included: the player's figure, or the usual."""
        return self.rounds_per_hour or self.usual_pace

    def plays_at(self, count: int) -> bool:
        """Whether the player bets at a count, and does not sit out."""
        return self.sit_out_below is None or count >= self.sit_out_below

    def bet(self, count: int) -> int:
        """The chips on each spot at a count; 0 while sitting out."""
        return self.ramp.bet(count) if self.plays_at(count) else 0


def bet_limits(rules: Rules) -> tuple[int, int]:
    """The least and the most that a spot may stake: a point, where there are no chips."""
    return (rules.min_bet, rules.max_bet) if rules.plays_for_chips else (1, 1)
