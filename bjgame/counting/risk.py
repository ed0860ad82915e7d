"""Where a bankroll may go, taken as a random walk that stops at nothing."""

import math
from dataclasses import dataclass
from statistics import NormalDist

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
