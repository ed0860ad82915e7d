"""The play to make, why, and what each choice is worth."""

from dataclasses import dataclass

from bjgame.coach.reasons import reason_for
from bjgame.odds.chart import basic_strategy
from bjgame.odds.values import position_values
from bjgame.rules import Action
from bjgame.rules.position import Position

_ROUNDING = 1e-9


@dataclass(frozen=True, slots=True)
class Advice:
    """The chart's play, and each legal action's worth in chips or points, best first."""

    play: Action
    reason: str
    values: dict[Action, float]
    unit: str

    def cost(self, action: Action) -> float:
        """How much less an action is worth in this shoe than the chart's; 0 if it is no mistake."""
        shortfall = self.values[self.play] - self.values[action]
        return shortfall if shortfall > _ROUNDING else 0.0

    def cost_words(self, action: Action) -> str:
        """An action's cost, with its unit."""
        return self._in_units(self.cost(action))

    def _in_units(self, value: float) -> str:
        return f"{value:,.2f} {self.unit}" if value >= 0.005 else f"under 0.01 {self.unit}"

    @property
    def exception(self) -> str:
        """A sentence where the cards left make another play better than the chart's."""
        best = next(iter(self.values))
        gain = self.values[best] - self.values[self.play]
        if gain <= _ROUNDING:
            return ""
        return f"With the cards left, {best.title()} is better by {self._in_units(gain)}."

    def lines(self) -> list[str]:
        """The advice as text."""
        worth = ", ".join(f"{action} {value:+,.2f}" for action, value in self.values.items())
        advice = f"Coach: {self.play.title()}. {self.reason} {self.exception}"
        return [advice.strip().replace("−", "-"), f"Average {self.unit} won: {worth}"]


def advise(position: Position, bet: int = 1) -> Advice:
    """Basic strategy for this table, priced for the cards that are left."""
    play = basic_strategy(position.rules).play(position)
    ranked = sorted(position_values(position).items(), key=lambda item: -item[1])
    values = {action: value * bet for action, value in ranked}
    return Advice(play, reason_for(position, play, values), values, position.rules.stakes)
