"""The play to make, why, and what each choice is worth; and the same in brief, as a hint.

Advice holds figures, which a worker finds. Its words are made when they are read.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bjgame.coach.index_plays import CountedPlay, counted_play, values_at_the_count
from bjgame.coach.yardstick import BY_THE_CHART, Yardstick, cost_words
from bjgame.counting.plan import Plan
from bjgame.counting.published import book_players
from bjgame.counting.strategy import Strategy
from bjgame.language import _, lazy
from bjgame.odds.values import blackjack_chance, bust_chance, dealer_chances, position_values
from bjgame.rules import Action
from bjgame.rules.actions import Phase
from bjgame.rules.position import Position
from bjgame.rules.record import Record
from bjgame.rules.settlement import compare_totals, payout
from bjgame.rules.wagers import INSURANCE_PAYS
from bjgame.text import figures, labels

_ROUNDING = 1e-9
# Leaving the plan is a mistake even where it happens to lose nothing.
_LEAST_COST = 1e-6


class Chances(NamedTuple):
    """That the dealer has blackjack or busts, that a hit busts, and that standing wins or loses."""

    blackjack: float = 0.0
    dealer_busts: float = 0.0
    busts: float = 0.0
    wins: float = 0.0
    loses: float = 0.0


@dataclass(frozen=True, slots=True)
class Advice:
    """The right play, and each legal action's worth in chips or points, best first.

    `costs` are those of the mistakes. With no plan the play is the chart's, and `index_play` is
    another that an index calls for at this count. With a `plan`, `counted` tells of its indices.
    """

    position: Position
    play: Action
    values: dict[Action, float]
    costs: dict[Action, float]
    chances: Chances
    index_play: Action | None = None
    plan: Plan | None = None
    counted: CountedPlay | None = None

    @property
    def names(self) -> dict[Action, str]:
        """The actions as their buttons call them."""
        return {action: labels.action(action, self.position) for action in Action}

    def cost(self, action: Action) -> float:
        """How much less an action is worth than the right play; 0 if it is no mistake."""
        return self.costs.get(action, 0.0)

    def is_about_an_index(self, action: Action) -> bool:
        """Whether an action is one side or the other of one of the plan's indices."""
        return bool(self.counted and action in self.counted.by_index)

    def cost_words(self, action: Action) -> str:
        """An action's cost, with its unit. A plan's is not for the very cards left, and says so."""
        gap, rules = self.values[self.play] - self.values[action], self.position.rules
        words = cost_words(self.cost(action), rules)
        if self.cost(action) and words != cost_words(gap, rules):
            return _("{cost} at this count").format(cost=words)
        return words

    @property
    def reason(self) -> str:
        """A plan's count; and its index, or else the chances that speak for the play."""
        return f"{_count_words(self)} {_index_words(self) or _chances_words(self)}".strip()

    @property
    def hint(self) -> str:
        """The play and why, without figures. Only a plan's own index speaks of the count."""
        why = self.reason if _index_words(self) else _in_plain_words(self)
        return " ".join((_("{play}.").format(play=self.names[self.play]), why))

    def reason_against(self, action: Action) -> str:
        """How an action compares with the right play; for that play itself, its reason."""
        is_insurance = self.position.phase is Phase.INSURANCE
        if action == self.play or is_insurance or self.is_about_an_index(action):
            return self.reason
        worth = self.values[action], self.values[self.play]
        is_no_worse = worth[0] > worth[1] - _ROUNDING
        if is_no_worse and self.plan:
            words = _("{made} is no worse with these very cards, but your plan's play is {play}.")
        elif is_no_worse:
            words = _("{made} is no worse with these very cards, but the chart's play is {play}.")
        elif self.plan:
            words = _("With these very cards, {made} is worth {less} and {play} {more}.")
        else:
            words = _("{made} is worth {less} on average, against {more} for {play}.")
        # Close plays get the places that it takes to tell them apart.
        places = next((n for n in (2, 3) if round(worth[0], n) != round(worth[1], n)), 4)
        less, more = (figures.signed(value, places) for value in worth)
        return words.format(
            made=self.names[action], play=self.names[self.play], less=less, more=more
        )

    def exception(self, *, for_a_counter: bool = True) -> str:
        """A sentence or two where the count, or the cards left, favour another play."""
        best, sentences = next(iter(self.values)), []
        if self.index_play and for_a_counter:
            words = _("At this count, {play} is the index play.")
            sentences.append(words.format(play=self.names[self.index_play]))
        if (gain := self.values[best] - self.values[self.play]) > _ROUNDING:
            words = _("With the cards left, {play} is better by {gain}.")
            by = cost_words(gain, self.position.rules)
            sentences.append(words.format(play=self.names[best], gain=by))
        return " ".join(sentences)

    def lines(self) -> list[str]:
        """The advice as text."""
        worth = ", ".join(
            f"{labels.action(action, self.position, inline=True)} {figures.signed(value, 2)}"
            for action, value in self.values.items()
        )
        play = _("Coach: {play}.").format(play=self.names[self.play])
        for_chips = self.position.rules.plays_for_chips
        won = _("Average chips won: {worth}") if for_chips else _("Average points won: {worth}")
        advice = f"{play} {self.reason} {self.exception()}"
        return [line.replace("−", "-") for line in (advice.strip(), won.format(worth=worth))]


def advise(position: Position, bet: int = 1, yardstick: Yardstick = BY_THE_CHART) -> Advice:
    """The play of the plan, or else of the chart, with every action priced for the cards left."""
    ranked = sorted(position_values(position).items(), key=lambda item: -item[1])
    values, chances = {action: value * bet for action, value in ranked}, _chances(position)
    if plan := yardstick.plan:
        counted, typical = counted_play(plan, position), values_at_the_count(plan, position)
        costs = {
            action: max(bet * (typical[counted.play] - value), _LEAST_COST)
            for action, value in typical.items()
            if action not in counted.accepted
        }
        return Advice(position, counted.play, values, costs, chances, plan=plan, counted=counted)
    play, taught = (
        Strategy(position.rules).play(position),
        _taught_plays(position, yardstick.taught),
    )
    costs = {
        action: values[play] - value
        for action, value in values.items()
        if values[play] - value > _ROUNDING and action not in taught
    }
    index_play = next((each for each in taught if each != play), None)
    return Advice(position, play, values, costs, chances, index_play)


def advice_at(record: Record, number: int, yardstick: Yardstick) -> Advice:
    """The advice at a past decision. What was chosen there costs what its round's grade says."""
    advice = advise(record.position(number), record.bet_at(number), yardstick)
    if yardstick.kept is None:
        return advice
    play, cost = yardstick.kept.get(number, (advice.play, 0.0))
    return replace(advice, play=play, costs=advice.costs | {record.decisions[number].action: cost})


def _taught_plays(position: Position, taught: Plan | None) -> list[Action]:
    """What the published indices call for at this count, and those of the table's own drill."""
    plays = [counter.play(position) for counter in book_players(position.rules)]
    return plays + sorted(counted_play(taught, position).accepted if taught else ())


def _chances(position: Position) -> Chances:
    if position.phase is not Phase.PLAY:
        return Chances(blackjack=blackjack_chance(position))
    dealer, rules = dealer_chances(position), position.rules
    wins, loses = dealer["bust"], dealer["blackjack"]
    for final in range(17, 22):
        net = payout(rules, compare_totals(rules, position.hand.total, final))
        wins += dealer[str(final)] * (net > 0)
        loses += dealer[str(final)] * (net < 0)
    return Chances(dealer["blackjack"], dealer["bust"], bust_chance(position), wins, loses)


def _count_words(advice: Advice) -> str:
    if not (advice.plan and advice.counted and advice.position.rules.has_count):
        return ""
    is_true = advice.plan.system.is_balanced_at(advice.position.rules)
    words = _("True count {count}.") if is_true else _("Running count {count}.")
    return words.format(count=figures.signed(advice.counted.count))


def _index_words(advice: Advice) -> str:
    if not (advice.counted and advice.counted.index):
        return ""
    index, play = advice.counted.index
    if play is Action.DECLINE and advice.position.phase is not Phase.INSURANCE:
        words = _("Your index: play on from {count} up.")
    else:
        words = _("Your index: {play} from {count} up.")
    return words.format(play=labels.action(play, inline=True), count=figures.signed(index.count))


def _chances_words(advice: Advice) -> str:
    play, values, chances = advice.play, advice.values, advice.chances
    other = next((action for action in values if action != play), play)
    return _telling_chances(advice.position, play, may_bust=chances.busts > 0).format(
        **{name: figures.percent(chance) for name, chance in chances._asdict().items()},
        survives=figures.percent(1 - chances.busts),
        odds=INSURANCE_PAYS + 1,
        worth=figures.signed(values[play], 2),
        other=advice.names[other],
        others=figures.signed(values[other], 2),
    )


def _telling_chances(position: Position, play: Action, *, may_bust: bool) -> str:
    """The sentence that best explains a play, with its figures yet to be filled in."""
    if position.offers_even_money:
        return _(
            "The dealer has blackjack {blackjack} of the time; even money needs 1 in {odds} to pay."
        )
    if position.phase is Phase.INSURANCE:
        return _("Insurance wins {blackjack} of the time, and needs 1 in {odds} to break even.")
    if play is Action.DECLINE:
        return _(
            "The dealer has blackjack {blackjack} of the time, yet playing on is worth {worth}, "
            "giving up {others}."
        )
    if position.phase is Phase.EARLY_SURRENDER:
        return _(
            "The dealer has blackjack {blackjack} of the time: giving up is worth {worth}, "
            "playing on {others}."
        )
    if play is Action.SPLIT:
        return _("Two hands are worth {worth}, against {others} for {other}.")
    if play is Action.SURRENDER:
        return _("Giving up is worth {worth}, against {others} for {other}.")
    charlie, size = position.rules.charlie_cards, len(position.cards)
    if play is not Action.STAND and charlie == size + 1:
        return _("One more card makes a Charlie {survives} of the time; standing wins {wins}.")
    if play is Action.HIT and charlie == size + 2:
        return _(
            "A Charlie is two cards away: a hit is worth {worth}, against {others} for {other}."
        )
    if play is Action.DOUBLE:
        return _(
            "The dealer busts {dealer_busts} of the time; one card for twice the bet pays {worth}."
        )
    if play is Action.HIT and may_bust:
        return _("A hit busts {busts} of the time, but standing loses {loses}.")
    if play is Action.HIT:
        return _("No card can bust you, and standing loses {loses} of the time.")
    if position.hand.total < 17 and may_bust:
        return _("The dealer busts {dealer_busts} of the time; a hit busts you {busts}.")
    if may_bust:
        return _("Standing wins {wins} of the time; a hit busts you {busts}.")
    return _("Standing wins {wins} of the time and loses {loses}.")


_WHATEVER_THE_HAND = {
    Action.DOUBLE: lazy("Your chances with one more card are good enough for twice the bet."),
    Action.SPLIT: lazy("These cards do better as two hands than as one."),
    Action.SURRENDER: lazy("This hand loses so often that it is best to save half your bet."),
    Action.DECLINE: lazy("This hand is worth playing on."),
}


def _in_plain_words(advice: Advice) -> str:
    position, play, may_bust = advice.position, advice.play, advice.chances.busts > 0
    if position.offers_even_money:
        return _("In the long run a blackjack wins more than even money.")
    if position.phase is Phase.INSURANCE:
        return _("In the long run insurance costs more than it pays.")
    if play in _WHATEVER_THE_HAND:
        return str(_WHATEVER_THE_HAND[play])
    if play is Action.HIT and may_bust:
        words = _("You might go over 21, but stopping at {total} is the bigger risk here.")
    elif play is Action.HIT:
        words = _("One more card cannot take you over 21.")
    elif may_bust and position.rules.dealer_draws(position.hand.total, False):
        words = _("Don’t risk going over 21: leave that risk to the dealer.")
    else:
        words = _("Another card is more likely to spoil your {total} than to help it.")
    return words.format(total=position.hand.total)
