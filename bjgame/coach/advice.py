"""The play to make, why, and what each choice is worth."""

from dataclasses import dataclass

from bjgame.coach.by_the_count import CountedPlay, counted_play, values_at_the_count
from bjgame.coach.counter import BY_THE_CHART, Yardstick
from bjgame.coach.reasons import reason_for
from bjgame.counting.plan import Plan
from bjgame.counting.policy import CHART, counters_at
from bjgame.odds.values import position_values
from bjgame.rules import Action
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.text import figures
from bjgame.text.actions import action_name

_ROUNDING = 1e-9
# Leaving the plan is a mistake even where it happens to lose nothing.
_LEAST_COST = 1e-6


@dataclass(frozen=True, slots=True)
class Advice:
    """The right play, and each legal action's worth in chips or points, best first.

    `costs` are those of the mistakes. With no plan the play is the chart's, and `index_play` is
    another that an index calls for at this count. With a plan, `counted` tells of its indices.
    `names` are the actions as their buttons call them.
    """

    play: Action
    reason: str
    values: dict[Action, float]
    unit: str
    phase: Phase
    index_play: Action | None
    names: dict[Action, str]
    costs: dict[Action, float]
    counted: CountedPlay | None = None

    def cost(self, action: Action) -> float:
        """How much less an action is worth than the right play; 0 if it is no mistake."""
        return self.costs.get(action, 0.0)

    def is_about_an_index(self, action: Action) -> bool:
        """Whether an action is one side or the other of one of the plan's indices."""
        return bool(self.counted and action in self.counted.by_index)

    def cost_words(self, action: Action) -> str:
        """An action's cost, with its unit. A plan's is not for the very cards left, and says so."""
        cost, gap = self.cost(action), self.values[self.play] - self.values[action]
        is_typical = self._in_units(cost) != self._in_units(gap)
        return self._in_units(cost) + (" at this count" if cost and is_typical else "")

    def _in_units(self, value: float) -> str:
        return f"{value:,.2f} {self.unit}" if value >= 0.005 else f"under 0.01 {self.unit}"

    def reason_against(self, action: Action) -> str:
        """How an action compares with the chart's play; for that play itself, its reason."""
        if action == self.play or self.phase is Phase.INSURANCE or self.is_about_an_index(action):
            return self.reason
        made, charts = self.names[action], self.names[self.play]
        whose = "your plan's" if self.counted else "the chart's"
        if self.values[action] > self.values[self.play] - _ROUNDING:
            return f"{made} is no worse with these very cards, but {whose} play is {charts}."
        worth = self.values[action], self.values[self.play]
        # Close plays get the places that it takes to tell them apart.
        places = next((n for n in (2, 3) if round(worth[0], n) != round(worth[1], n)), 4)
        less, more = (figures.signed(value, places) for value in worth)
        if self.counted:
            return f"With these very cards, {made} is worth {less} and {charts} {more}."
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


def advise(position: Position, bet: int = 1, yardstick: Yardstick = BY_THE_CHART) -> Advice:
    """The play of the plan, or else of the chart, with every action priced for the cards left."""
    ranked = sorted(position_values(position).items(), key=lambda item: -item[1])
    values = {action: value * bet for action, value in ranked}
    names = {action: action_name(action, position).capitalize() for action in Action}
    counted = index_play = None
    if yardstick.plan:
        counted = counted_play(yardstick.plan, position)
        play, costs = counted.play, _costs_at_the_count(yardstick.plan, position, counted, bet)
        chances = "" if counted.by_index else reason_for(position, play, values)
        reason = f"{counted.words} {chances}".strip()
    else:
        play, taught = CHART.play(position), _taught_plays(position, yardstick.taught)
        index_play = next((each for each in taught if each != play), None)
        costs = {
            action: values[play] - value
            for action, value in values.items()
            if values[play] - value > _ROUNDING and action not in taught
        }
        reason = reason_for(position, play, values)
    unit = position.rules.stakes
    return Advice(play, reason, values, unit, position.phase, index_play, names, costs, counted)


def _costs_at_the_count(
    plan: Plan, position: Position, counted: CountedPlay, bet: int
) -> dict[Action, float]:
    typical = values_at_the_count(plan, position)
    return {
        action: max(bet * (typical[counted.play] - value), _LEAST_COST)
        for action, value in typical.items()
        if action not in counted.accepted
    }


def _taught_plays(position: Position, taught: Plan | None) -> list[Action]:
    """What the published indices call for at this count, and those of the table's own drill."""
    plays = [counter.play(position) for counter in counters_at(position.rules)]
    return plays + sorted(counted_play(taught, position).accepted if taught else ())
