"""The play to make, why, and what each choice is worth; and the same in brief, as a hint.

Advice holds figures, which a worker finds. Its words are made when they are read.
"""

from dataclasses import dataclass, replace

from bjgame import language
from bjgame.coach.index_plays import CountedPlay, counted_play, values_at_the_count
from bjgame.coach.reasons import (
    Chances,
    bonus_in_reach,
    chances_at,
    hits_for_a_bonus,
    in_plain_words,
    telling_chances,
)
from bjgame.coach.yardstick import BY_THE_CHART, Yardstick, cost_words
from bjgame.counting.plan import Plan
from bjgame.counting.published import book_players
from bjgame.counting.strategy import Strategy
from bjgame.language import _
from bjgame.odds.values import position_values
from bjgame.rules import Action
from bjgame.rules.actions import Phase
from bjgame.rules.position import Position
from bjgame.rules.record import Record
from bjgame.rules.wagers import INSURANCE_PAYS
from bjgame.text import figures, labels, results

_ROUNDING = 1e-9
# Leaving the plan is a mistake even where it happens to lose nothing.
_LEAST_COST = 1e-6


@dataclass(frozen=True, slots=True)
class Advice:
    """The right play, and each legal action's worth in chips or points, best first.

    `costs` are those of the mistakes. With no plan the play is the chart's, and `index_play` is
    another that an index calls for at this count. With a `plan`, `counted` tells of its indices.
    `needs_the_bonus` says that a hit is worth the most, but only for the chance of a bonus.
    """

    position: Position
    play: Action
    values: dict[Action, float]
    costs: dict[Action, float]
    chances: Chances
    index_play: Action | None = None
    plan: Plan | None = None
    counted: CountedPlay | None = None
    needs_the_bonus: bool = False

    @property
    def is_for_a_bonus(self) -> bool:
        """Whether the play is a hit that only a bonus makes right."""
        return self.needs_the_bonus and self.play is Action.HIT

    @property
    def names(self) -> dict[Action, str]:
        """The actions as their buttons call them."""
        return {action: labels.answer(action, self.position) for action in Action}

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
        plain = in_plain_words(
            self.position,
            self.play,
            may_bust=self.chances.busts > 0,
            for_a_bonus=self.is_for_a_bonus,
        )
        why = self.reason if _index_words(self) else plain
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
            if best is Action.HIT and self.needs_the_bonus:
                words = _("For the chance of a bonus, {play} is better by {gain}.")
            by = cost_words(gain, self.position.rules)
            sentences.append(words.format(play=self.names[best], gain=by))
        return " ".join(sentences)

    def lines(self) -> list[str]:
        """The advice as text."""
        worth = language.listed(
            f"{labels.answer(action, self.position, inline=True)} {figures.signed(value, 2)}"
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
    values, chances = {action: value * bet for action, value in ranked}, chances_at(position)
    for_a_bonus = ranked[0][0] is Action.HIT and hits_for_a_bonus(position)
    if plan := yardstick.plan:
        counted, typical = counted_play(plan, position), values_at_the_count(plan, position)
        costs = {
            action: max(bet * (typical[counted.play] - value), _LEAST_COST)
            for action, value in typical.items()
            if action not in counted.accepted
        }
        return Advice(
            position, counted.play, values, costs, chances, None, plan, counted, for_a_bonus
        )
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
    return Advice(position, play, values, costs, chances, index_play, needs_the_bonus=for_a_bonus)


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
    position, for_a_bonus = advice.position, advice.is_for_a_bonus
    bonus = bonus_in_reach(position) if for_a_bonus else None
    words = telling_chances(position, play, may_bust=chances.busts > 0, for_a_bonus=for_a_bonus)
    return words.format(
        bonus=bonus and labels.outcome(bonus, inline=True),
        pays=bonus and results.odds(position.rules, bonus),
        cards=len(position.cards),
        **{name: figures.percent(chance) for name, chance in chances._asdict().items()},
        survives=figures.percent(1 - chances.busts),
        odds=INSURANCE_PAYS + 1,
        worth=figures.signed(values[play], 2),
        other=advice.names[other],
        others=figures.signed(values[other], 2),
    )
