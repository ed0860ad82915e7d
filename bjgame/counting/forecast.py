"""What a plan wins and risks, from what a simulation has found at each count."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

from bjgame.counting.plan import Plan
from bjgame.counting.ramps import Counts, count_columns
from bjgame.rules import Rules
from bjgame.simulation.sample import Sample

SAFE_RISK = 0.05
WORRYING_RISK = 0.135  # that of a player whose bets are a full Kelly share of the bankroll
RUINOUS_RISK = 0.5
ERRORS_TO_BE_SURE = 2
_ERRORS_TO_BE_SAFE = 3
_NORMAL = NormalDist()
_NEAR_ENOUGH = 1e-4  # of the players, which is well within a pixel of any plot
_MOST_GUESSES = 20
_FAR_TAIL = -30.0


@dataclass(frozen=True, slots=True)
class Walk:
    """A bankroll, with the mean and the standard deviation of what one round adds to it."""

    bankroll: float
    mean: float
    sd: float

    @property
    def score(self) -> float | None:
        """The win in 100 rounds with 10,000 chips and bets scaled to suit; None for no win."""
        return 1e6 * (self.mean / self.sd) ** 2 if self.mean > 0 and self.sd else None

    @property
    def n0(self) -> float | None:
        """The rounds after which the win is one standard deviation; None for no win."""
        return (self.sd / self.mean) ** 2 if self.mean > 0 else None

    @property
    def risk_of_ruin(self) -> float:
        """The chance of ever losing the whole bankroll."""
        if not self.sd:
            return 0.0  # nothing is ever bet
        return math.exp(self._log_risk) if self.mean > 0 else 1.0

    def bankroll_for(self, risk: float) -> float | None:
        """The bankroll that has this risk of ruin; None for no win."""
        return -math.log(risk) * self.sd**2 / (2 * self.mean) if self.mean > 0 else None

    def risk_within(self, rounds: float) -> float:
        """The chance of losing the whole bankroll within so many rounds."""
        return self._chance_of_at_most(0, rounds) if rounds and self.sd else 0.0

    def mean_after(self, rounds: float) -> float:
        """The mean bankroll after so many rounds, those who were ruined having 0."""
        if not (rounds and self.sd):
            return self.bankroll
        drift, spread = self.mean * rounds, self.sd * math.sqrt(rounds)
        ahead, mirrored = drift + self.bankroll, drift - self.bankroll
        mean = ahead * _normal(ahead / spread) - mirrored * self._mirror(mirrored / spread)
        return max(0.0, mean)

    def percentile(self, share: float, rounds: float) -> float:
        """The bankroll that this share of players are at or below after so many rounds."""
        if not (rounds and self.sd):
            return self.bankroll
        if self.risk_within(rounds) >= share:
            return 0.0
        spread = self.sd * math.sqrt(rounds)
        # Ruin only takes away, so the answer is at most that of a player who may borrow.
        low, high = 0.0, self.bankroll + self.mean * rounds + spread * _NORMAL.inv_cdf(share)
        chips = high
        for _ in range(_MOST_GUESSES):
            too_many = self._chance_of_at_most(chips, rounds) - share
            if abs(too_many) < _NEAR_ENOUGH:
                break
            low, high = (low, chips) if too_many > 0 else (chips, high)
            # Newton's step, unless it leaves the range that the answer is known to be in.
            slope = self._density(chips, rounds)
            is_within = abs(too_many) < slope * (high - low)
            chips = chips - too_many / slope if is_within else (low + high) / 2
        return chips

    @property
    def _log_risk(self) -> float:
        return -2 * self.mean * self.bankroll / self.sd**2

    def _chance_of_at_most(self, chips: float, rounds: float) -> float:
        """Those who end so low, and those who would have ended higher but touched 0 on the way."""
        drift, spread = self.mean * rounds, self.sd * math.sqrt(rounds)
        end_low = _normal((chips - self.bankroll - drift) / spread)
        return min(1.0, end_low + self._mirror((drift - self.bankroll - chips) / spread))

    def _density(self, chips: float, rounds: float) -> float:
        """The slope of that chance: ending just here, without having touched 0."""
        spread = self.sd * math.sqrt(rounds)
        end_here = _NORMAL.pdf((chips - self.bankroll - self.mean * rounds) / spread) / spread
        return end_here * -math.expm1(-2 * self.bankroll * chips / spread**2)

    def _mirror(self, z: float) -> float:
        """exp(−2mB/s²) Φ(z). In a losing game one factor is vast and the other tiny."""
        if z > _FAR_TAIL:
            return math.exp(self._log_risk + math.log(_normal(z)))
        return math.exp(self._log_risk - z * z / 2) / (-z * math.sqrt(math.tau))


def _normal(z: float) -> float:
    """Φ(z), exact far into the lower tail."""
    return math.erfc(-z / math.sqrt(2)) / 2


_FEWEST_ROUNDS = 1000  # with fewer, the error itself is not to be believed
_POINTS_IN_A_PLOT = 24
_PLOT_HOURS = (100, 200, 500, 1000, 2000, 5000)


@dataclass(frozen=True, slots=True)
class AtCount:
    """One count: its share of the rounds, the player's edge there, and the bet on each spot.

    The edge is for each chip bet, and is None where no round was played.
    """

    count: int
    frequency: float
    edge: float | None
    edge_error: float | None
    bet: int
    spots: int


@dataclass(frozen=True, slots=True)
class Column:
    """The same for a span of counts. The bet is 0 if all of them are sat out."""

    counts: Counts
    frequency: float
    edge: float | None
    bet: int
    spots: int


class Band(NamedTuple):
    """Where bankrolls are after so many hours.

    Half are from `low` to `high`, and nine in ten from `lowest` to `highest`.
    """

    hours: float
    lowest: float
    low: float
    mean: float
    high: float
    highest: float


@dataclass(frozen=True, slots=True)
class Forecast:
    """A plan's figures, in chips. A round that is sat out counts as a round, with no bet.

    `win_error` is one standard error, and `average_bet` is over all the spots of a round played.
    """

    walk: Walk
    win_error: float
    average_bet: float
    share_played: float
    rounds_per_hour: int
    trip_hours: int
    rounds_simulated: int
    by_count: tuple[AtCount, ...]
    columns: tuple[Column, ...]

    @property
    def win_per_round(self) -> float:
        """The mean of a round."""
        return self.walk.mean

    @property
    def sd_per_round(self) -> float:
        """The standard deviation of a round."""
        return self.walk.sd

    @property
    def win_per_hour(self) -> float:
        """The mean of an hour."""
        return self.win_per_round * self.rounds_per_hour

    @property
    def error_per_hour(self) -> float:
        """The standard error of the win an hour."""
        return self.win_error * self.rounds_per_hour

    @property
    def swing_per_hour(self) -> float:
        """The standard deviation of an hour."""
        return self.sd_per_round * math.sqrt(self.rounds_per_hour)

    @property
    def score(self) -> float | None:
        """SCORE, by which games are compared; None for a plan that does not win."""
        return self.walk.score

    @property
    def n0(self) -> float | None:
        """The rounds until five players in six are ahead; None for a plan that does not win."""
        return self.walk.n0

    @property
    def risk_of_ruin(self) -> float:
        """The chance of ever losing the bankroll."""
        return self.walk.risk_of_ruin

    @property
    def risk_on_trip(self) -> float:
        """The chance of losing the bankroll within `trip_hours`."""
        return self.walk.risk_within(self.trip_hours * self.rounds_per_hour)

    @property
    def safe_bankroll(self) -> float | None:
        """One at `SAFE_RISK`, even if the win has come out too high; None if it is not sure."""
        if not self.surely_wins:
            return None
        mean = max(self.win_per_round - _ERRORS_TO_BE_SAFE * self.win_error, self.win_per_round / 2)
        return Walk(0, mean, self.sd_per_round).bankroll_for(SAFE_RISK)

    @property
    def surely_wins(self) -> bool:
        """Whether the win is more than the simulation's error could account for."""
        return self.win_per_round > self._doubt

    @property
    def surely_loses(self) -> bool:
        """Whether the loss is more than the simulation's error could account for."""
        return self.win_per_round < -self._doubt

    @property
    def _doubt(self) -> float:
        is_enough = self.rounds_simulated >= _FEWEST_ROUNDS
        return ERRORS_TO_BE_SURE * self.win_error if is_enough else math.inf

    @property
    def plot_hours(self) -> int:
        """A round number of hours that takes in the long run."""
        long_run = (self.n0 or 0) / self.rounds_per_hour if self.surely_wins else 500
        return next((hours for hours in _PLOT_HOURS if hours >= long_run), _PLOT_HOURS[-1])

    def bands(self, hours: float) -> tuple[Band, ...]:
        """Where the bankroll may go, from now to so many hours on. A ruined player stays at 0."""
        # The points are closer at the start, where the bands curve most.
        shares = ((point / _POINTS_IN_A_PLOT) ** 2 for point in range(_POINTS_IN_A_PLOT + 1))
        return tuple(self._band(hours * share) for share in shares)

    def _band(self, hours: float) -> Band:
        rounds = hours * self.rounds_per_hour
        lowest, low, high, highest = (
            self.walk.percentile(share, rounds) for share in (0.05, 0.25, 0.75, 0.95)
        )
        return Band(hours, lowest, low, self.walk.mean_after(rounds), high, highest)


def forecast(sample: Sample, plan: Plan, rules: Rules) -> Forecast:
    """A plan's figures, from a sample of the way that it plays. Its bets may be any."""
    rows = sample.rows()
    rounds = sum(row.rounds for row in rows)
    bets = {row.count: plan.bet(row.count) for row in rows}
    by_count = []
    mean = square = staked = played = 0.0
    for row in rows:
        frequency, bet = row.rounds / rounds, bets[row.count]
        if not (bet and row.played):
            by_count.append(AtCount(row.count, frequency, None, None, 0, 0))
            continue
        error = row.edge_error if math.isfinite(row.edge_error) else None
        by_count.append(AtCount(row.count, frequency, row.edge, error, bet, row.spots))
        share, win = row.played / rounds, row.edge * row.spots
        mean += share * bet * win
        square += share * bet**2 * (row.variance + win**2)
        staked += share * bet * row.spots
        played += share
    return Forecast(
        Walk(plan.bankroll, mean, math.sqrt(max(square - mean**2, 0))),
        win_error=sample.error_of(bets),
        average_bet=staked / played if played else 0.0,
        share_played=played,
        rounds_per_hour=plan.rounds_per_hour
        or plan.usual_pace_for({r.count: r.rounds for r in rows}),
        trip_hours=plan.trip_hours,
        rounds_simulated=rounds,
        by_count=tuple(by_count),
        columns=tuple(_column(each, by_count, plan) for each in count_columns(plan.system, rules)),
    )


def _column(counts: Counts, by_count: Sequence[AtCount], plan: Plan) -> Column:
    within = [each for each in by_count if each.count in counts]
    edges = [(each.frequency, each.edge) for each in within if each.edge is not None]
    played = sum(frequency for frequency, _ in edges)
    edge = sum(frequency * edge for frequency, edge in edges) / played if played else None
    below = plan.sit_out_below
    is_sat_out = below is not None and counts.highest is not None and counts.highest < below
    bet = 0 if is_sat_out else plan.ramp.bet(counts.nearest)
    spots = (plan.ramp.spots_at(counts.nearest) or plan.spots) if bet else 0
    return Column(counts, sum(each.frequency for each in within), edge, bet, spots)
