"""What a round is asking, and the answers to it: for the window, the terminal and the drills."""

from dataclasses import dataclass, replace
from decimal import Decimal

from bjgame.language import _
from bjgame.rules import Action
from bjgame.rules.actions import Phase
from bjgame.rules.position import Position
from bjgame.rules.settlement import Outcome, payout
from bjgame.rules.stakes import added_by, stake_on
from bjgame.rules.wagers import Line, insurance
from bjgame.text import figures, labels
from bjgame.text.results import in_stakes


@dataclass(frozen=True, slots=True)
class Answer:
    """One thing that may be said. A play of the table's that this hand cannot make is not legal."""

    action: Action
    label: str
    is_legal: bool


@dataclass(frozen=True, slots=True)
class Question:
    """A decision in words, with its answers in the order of their buttons.

    An offer has a `headline` and a `detail` for a banner, and a `prompt` for the terminal; `yes`
    is the answer that accepts it. A doubled hand's offer is answered with a play, so it has
    neither of those two. A plain turn to play has only its answers.
    """

    answers: tuple[Answer, ...]
    headline: str = ""
    detail: str = ""
    prompt: str = ""
    yes: Action | None = None

    @property
    def is_offer(self) -> bool:
        """Whether this is an offer to take or decline, rather than a turn to play."""
        return bool(self.headline)


def question(position: Position, bet: Decimal = Decimal(1)) -> Question:
    """What is asked at a decision, on a spot with this first bet."""
    rules = position.rules
    if position.phase is Phase.EARLY_SURRENDER:
        cost = in_stakes(rules, bet * payout(rules, Outcome.SURRENDERED))
        return Question(
            _answers(position, Action.DECLINE, Action.SURRENDER),
            _("Surrender?"),
            _("Give up {cost} now, before the dealer checks for blackjack").format(cost=cost),
            _("Would you like to surrender {cost} before the dealer checks (Y/N)?").format(
                cost=cost
            ),
            Action.SURRENDER,
        )
    if position.offers_even_money:
        return Question(
            _answers(position, Action.INSURE, Action.DECLINE),
            _("Even money?"),
            _("Win {bet} now, whatever the dealer has").format(bet=in_stakes(rules, bet)),
            _("Would you like to take even money (Y/N)?"),
            Action.INSURE,
        )
    if position.phase is Phase.INSURANCE:
        wager = insurance(rules, position.hand, bet)
        cost = in_stakes(rules, wager.amount)
        wins = in_stakes(rules, wager.net(Line.DEALER_BLACKJACK))
        detail = _("Costs {cost}, and wins {wins} if the dealer has blackjack")
        return Question(
            _answers(position, Action.INSURE, Action.DECLINE),
            _("Insurance?"),
            detail.format(cost=cost, wins=wins),
            _("Would you like to take insurance for {cost} (Y/N)?").format(cost=cost),
            Action.INSURE,
        )
    if position.doubles:
        return _once_doubled(position, bet)
    return Question(_answers(position, *rules.offered_plays))


def _once_doubled(position: Position, bet: Decimal) -> Question:
    rules, hand = position.rules, position.hand
    stake = stake_on(rules, hand, bet)
    if Action.DOUBLE not in position.legal:
        headline = _("Rescue your double?")
        detail = _("Give up the hand and lose {cost}, or stand with {stake} at stake")
    elif Action.RESCUE in position.legal:
        headline = _("Double again, or rescue?")
        detail = _("Add {more} for one more card, or give up the hand and lose {cost}")
    else:
        headline = _("Double again?")
        detail = _("Add {more} for one more card, or stand with {stake} at stake")
    detail = detail.format(
        stake=in_stakes(rules, stake.own),
        cost=in_stakes(rules, stake.net(payout(rules, Outcome.RESCUED))),
        more=in_stakes(rules, added_by(rules, Action.DOUBLE, hand, stake, bet).own),
    )
    offered = {
        Action.STAND: True,
        Action.DOUBLE: rules.max_doubles > 1,
        Action.RESCUE: rules.rescue,
    }
    return Question(_answers(position, *filter(offered.get, offered)), headline, detail)


def stakes(position: Position, bet: Decimal) -> dict[Action, Decimal]:
    """The legal answers that would stake more of the player's own chips, and how many."""
    if not position.rules.plays_for_chips or position.offers_even_money:
        return {}
    rules, hand = position.rules, position.hand
    stake = stake_on(rules, hand, bet)
    staking = {
        play: added_by(rules, play, hand, stake, bet).own for play in (Action.DOUBLE, Action.SPLIT)
    }
    staking[Action.INSURE] = insurance(rules, hand, bet).amount
    return {play: chips for play, chips in staking.items() if chips and play in position.legal}


def with_stakes(asked: Question, position: Position, bet: Decimal) -> Question:
    """The same, where each answer that would stake more chips says how many."""
    words = {
        Action.DOUBLE: _("Double {chips}"),
        Action.SPLIT: _("Split {chips}"),
        Action.INSURE: _("Insure {chips}"),
    }
    priced = {
        action: words[action].format(chips=figures.amount(chips))
        for action, chips in stakes(position, bet).items()
    }
    answers = (replace(each, label=priced.get(each.action, each.label)) for each in asked.answers)
    return replace(asked, answers=tuple(answers))


def _answers(position: Position, *offered: Action) -> tuple[Answer, ...]:
    return tuple(
        Answer(action, labels.answer(action, position), action in position.legal)
        for action in offered
    )
