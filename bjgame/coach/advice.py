"""The play to make, why, and what each choice is worth."""

from dataclasses import dataclass

from bjgame.coach.reasons import reason_for
from bjgame.odds.values import position_values
from bjgame.rules import Action
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.strategy.policy import CHART, counters_at
from bjgame.text import figures
from bjgame.text.actions import action_name

_ROUNDING = 1e-9


@dataclass(frozen=True, slots=True)
class Advice:
    """The chart's play, and each legal action's worth in chips or points, best first.

    `index_play` is another play that an index calls for at this count, if there is one. `names`
    are the actions as their buttons call them.
    """

    play: Action
    reason: str
    values: dict[Action, float]
    unit: str
    phase: Phase
    index_play: Action | None
    names: dict[Action, str]

    def cost(self, action: Action) -> float:
        """How much less an action is worth in this shoe than the chart's; 0 if it is no mistake."""
        shortfall = self.values[self.play] - self.values[action]
        return shortfall if shortfall > _ROUNDING and action != self.index_play else 0.0

    def cost_words(self, action: Action) -> str:
        """An action's cost, with its unit."""
        return self._in_units(self.cost(action))

    def _in_units(self, value: float) -> str:
        return f"{value:,.2f} {self.unit}" if value >= 0.005 else f"under 0.01 {self.unit}"

    def reason_against(self, action: Action) -> str:
        """How an action compares with the chart's play; for that play itself, its reason."""
        if action == self.play or self.phase is Phase.INSURANCE:
            return self.reason
        made, charts = self.names[action], self.names[self.play]
        if self.values[action] > self.values[self.play] - _ROUNDING:
            return f"{made} is no worse with these very cards, but the chart's play is {charts}."
        worth = self.values[action], self.values[self.play]
        # Close plays get the places that it takes to tell them apart.
        places = next((n for n in (2, 3) if round(worth[0], n) != round(worth[1], n)), 4)
        less, more = (figures.signed(value, places) for value in worth)
        return f"{made} is worth {less} on average, against {more} for {charts}."

    def exception(self, *, for_a_counter: bool = True) -> str:
        """A sentence or two where the count, or the cards left, favour another play."""
        best, sentences = next(iter(self.values)), []
        if self.index_play and for_a_counter:
            sentences.append(f"At this count, {self.names[self.index_play]} is the index play.")
        if (gain := self.values[best] - self.values[self.play]) > _ROUNDING:
            better = f"{self.names[best]} is better by {self._in_units(gain)}"
            sentences.append(f"With the cards left, {better}.")
        return " ".join(sentences)

    def lines(self) -> list[str]:
        """The advice as text."""
        worth = ", ".join(
            f"{self.names[action].lower()} {value:+,.2f}" for action, value in self.values.items()
        )
        advice = f"Coach: {self.names[self.play]}. {self.reason} {self.exception()}"
        return [advice.strip().replace("−", "-"), f"Average {self.unit} won: {worth}"]


def advise(position: Position, bet: int = 1) -> Advice:
    """Basic strategy for this table, priced for the cards that are left."""
    play = CHART.play(position)
    counted = (counter.play(position) for counter in counters_at(position.rules))
    index_play = next((each for each in counted if each != play), None)
    ranked = sorted(position_values(position).items(), key=lambda item: -item[1])
    values = {action: value * bet for action, value in ranked}
    reason = reason_for(position, play, values)
    names = {action: action_name(action, position).capitalize() for action in Action}
    return Advice(play, reason, values, position.rules.stakes, position.phase, index_play, names)
