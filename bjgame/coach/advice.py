"""The play to make, why, and what each choice is worth; and the same in brief, as a hint."""

from dataclasses import dataclass
from typing import NamedTuple

from bjgame.coach.index_plays import CountedPlay, counted_play, values_at_the_count
from bjgame.coach.yardstick import BY_THE_CHART, Yardstick
from bjgame.counting.plan import Plan
from bjgame.counting.policy import CHART, counters_at
from bjgame.odds.values import blackjack_chance, bust_chance, dealer_chances, position_values
from bjgame.rules import Action
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, Phase
from bjgame.rules.position import Position
from bjgame.rules.settlement import compare_totals, payout
from bjgame.rules.wagers import INSURANCE_PAYS
from bjgame.text import figures
from bjgame.text.labels import action_name


def reason_for(position: Position, play: Action, values: dict[Action, float]) -> str:
    """The chances that speak for a play. `values` are every action's worth, best first."""
    if position.phase is Phase.INSURANCE:
        wins = figures.percent(blackjack_chance(position))
        needs = f"1 in {INSURANCE_PAYS + 1}"
        if position.offers_even_money:
            return f"The dealer has blackjack {wins} of the time; even money needs {needs} to pay."
        return f"Insurance wins {wins} of the time, and needs {needs} to break even."
    worth = figures.signed(values[play], 2)
    other = next((action for action in values if action != play), play)
    otherwise = f"{figures.signed(values[other], 2)} for {other.title()}"
    if position.phase is Phase.EARLY_SURRENDER:
        return _before_the_peek(position, play, values)
    if play is Action.SPLIT:
        return f"Two hands are worth {worth}, against {otherwise}."
    if play is Action.SURRENDER:
        return f"Giving up is worth {worth}, against {otherwise}."
    dealer = dealer_chances(position)
    dealer_busts, busts = figures.percent(dealer["bust"]), bust_chance(position)
    wins, loses = (figures.percent(chance) for chance in _standing(position, dealer))
    charlie, size = position.rules.charlie_cards, len(position.cards)
    if play is not Action.STAND and charlie == size + 1:
        makes_it = figures.percent(1 - busts)
        return f"One more card makes a Charlie {makes_it} of the time; standing wins {wins}."
    if play is Action.HIT and charlie == size + 2:
        return f"A Charlie is two cards away: a hit is worth {worth}, against {otherwise}."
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


def _before_the_peek(position: Position, play: Action, values: dict[Action, float]) -> str:
    has_it = f"The dealer has blackjack {figures.percent(blackjack_chance(position))} of the time"
    gives_up, plays_on = (figures.signed(values[each], 2) for each in EARLY_SURRENDER_ANSWERS)
    if play is Action.SURRENDER:
        return f"{has_it}: giving up is worth {gives_up}, playing on {plays_on}."
    return f"{has_it}, yet playing on is worth {plays_on}, giving up {gives_up}."


def _standing(position: Position, dealer: dict[str, float]) -> tuple[float, float]:
    """The chances that standing wins, and that it loses."""
    rules, total = position.rules, position.hand.total
    wins, loses = dealer["bust"], dealer["blackjack"]
    for final in range(17, 22):
        net = payout(rules, compare_totals(rules, total, final))
        wins += dealer[str(final)] * (net > 0)
        loses += dealer[str(final)] * (net < 0)
    return wins, loses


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


_WHATEVER_THE_HAND = {
    Action.DOUBLE: "Your chances with one more card are good enough for twice the bet.",
    Action.SPLIT: "These cards do better as two hands than as one.",
    Action.SURRENDER: "This hand loses so often that it is best to save half your bet.",
    Action.DECLINE: "This hand is worth playing on.",
}


class Hint(NamedTuple):
    """The coach's play, and a line that names it and says why."""

    play: Action
    words: str


def hint(position: Position, yardstick: Yardstick = BY_THE_CHART) -> Hint:
    """The coach's advice without its figures. Only a plan's own index speaks of the count."""
    advice = advise(position, 1, yardstick)
    counted, play = advice.counted, advice.play
    why = counted.words if counted and counted.by_index else _why(position, play)
    return Hint(play, f"{advice.names[play]}. {why}")


def _why(position: Position, play: Action) -> str:
    if position.offers_even_money:
        return "In the long run a blackjack wins more than even money."
    if position.phase is Phase.INSURANCE:
        return "In the long run insurance costs more than it pays."
    if play in _WHATEVER_THE_HAND:
        return _WHATEVER_THE_HAND[play]
    total, may_bust = position.hand.total, bust_chance(position) > 0
    if play is Action.HIT:
        if may_bust:
            return f"You might go over 21, but stopping at {total} is the bigger risk here."
        return "One more card cannot take you over 21."
    if may_bust and position.rules.dealer_draws(total, False):
        return "Don’t risk going over 21: leave that risk to the dealer."
    return f"Another card is more likely to spoil your {total} than to help it."
