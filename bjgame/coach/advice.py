"""The play to make, why, and what each choice is worth."""

from dataclasses import dataclass

from bjgame.odds.chart import basic_strategy
from bjgame.odds.values import blackjack_chance, bust_chance, dealer_chances, position_values
from bjgame.rules import Action
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.rules.settlement import compare_totals, payout
from bjgame.rules.wagers import INSURANCE_PAYS
from bjgame.text import figures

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
    return Advice(play, _reason(position, play, values), values, position.rules.stakes)


def _reason(position: Position, play: Action, values: dict[Action, float]) -> str:
    if position.phase is Phase.INSURANCE:
        wins = figures.percent(blackjack_chance(position))
        needs = f"1 in {INSURANCE_PAYS + 1}"
        return f"Insurance wins {wins} of the time, and needs {needs} to break even."
    worth = figures.signed(values[play], 2)
    other = next((action for action in values if action != play), play)
    otherwise = f"{figures.signed(values[other], 2)} for {other.title()}"
    if play is Action.SPLIT:
        return f"Two hands are worth {worth}, against {otherwise}."
    if play is Action.SURRENDER:
        return f"Giving up is worth {worth}, against {otherwise}."
    dealer = dealer_chances(position)
    dealer_busts, busts = figures.percent(dealer["bust"]), bust_chance(position)
    wins, loses = (figures.percent(chance) for chance in _standing(position, dealer))
    if play is Action.DOUBLE:
        return (
            f"The dealer busts {dealer_busts} of the time; one card for twice the bet pays {worth}."
        )
    if play is Action.HIT and busts:
        return f"A hit busts {figures.percent(busts)} of the time, but standing loses {loses}."
    if play is Action.HIT:
        return f"No card can bust you, and standing loses {loses} of the time."
    if position.hand.total < 17 and busts:
        you_bust = figures.percent(busts)
        return f"The dealer busts {dealer_busts} of the time; a hit busts you {you_bust}."
    if busts:
        return f"Standing wins {wins} of the time; a hit busts you {figures.percent(busts)}."
    return f"Standing wins {wins} of the time and loses {loses}."


def _standing(position: Position, dealer: dict[str, float]) -> tuple[float, float]:
    """The chances that standing wins, and that it loses."""
    rules, total = position.rules, position.hand.total
    wins, loses = dealer["bust"], dealer["blackjack"]
    for final in range(17, 22):
        net = payout(rules, compare_totals(rules, total, final))
        wins += dealer[str(final)] * (net > 0)
        loses += dealer[str(final)] * (net < 0)
    return wins, loses
