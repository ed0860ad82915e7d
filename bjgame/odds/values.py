"""What each action is worth at one decision, and the chances behind it."""

from bjgame.odds.dealer import Dealer
from bjgame.odds.endings import BLACKJACK, ENDINGS
from bjgame.odds.hands import HandValues, blackjack_value
from bjgame.odds.splits import split_value
from bjgame.odds.typed_hands import position_of
from bjgame.odds.unseen import PIPS, Counts, unseen
from bjgame.rules import Action, Card, Rules
from bjgame.rules.cards import Cards
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.rules.wagers import INSURANCE_PAYS, INSURANCE_STAKE


def action_values(
    rules: Rules, hand: Cards, upcard: Cards | Card, seen: Cards = ""
) -> dict[Action, float]:
    """The mean net per unit bet of each legal play, with best play after it.

    Cards are text such as "A7" or "KH 6S", or `Card`s. `seen` is the other cards that have left
    the shoe. Where the dealer peeks, there was no blackjack. A hand that stands by itself, such as
    a blackjack, has the value of standing alone. Raises `ValueError` with a line that names the
    cause.
    """
    return position_values(position_of(rules, hand, upcard, seen))


def position_values(position: Position) -> dict[Action, float]:
    """The mean net of each legal action, per unit of the hand's first bet.

    Insurance is valued alone, as a side bet, so declining it is worth 0.
    """
    legal = [action for action in Action if action in position.legal]
    if position.phase is Phase.INSURANCE:
        insured = insurance_value(position)
        return {action: insured if action is Action.INSURE else 0.0 for action in legal}
    if not legal:
        return {}
    dealer, shoe, hand = _dealer(position), _shoe(position), position.hand
    if position.rules.is_blackjack(hand):
        tie = float(dealer.endings(shoe[None])[0, BLACKJACK])
        return {Action.STAND: blackjack_value(position.rules, tie)}
    values = HandValues(dealer, shoe, hand).of(0, legal)
    if Action.SPLIT in legal:
        pair = hand.cards[0].value
        values[Action.SPLIT] = split_value(dealer, shoe, pair, position.hands, position.waiting)
    return {action: values[action] for action in legal}


def bust_chance(position: Position) -> float:
    """The chance that one more card takes the hand over 21."""
    chances = _dealer(position).player_draws(_shoe(position)[None])[0]
    return min(float(chances[position.hand.hard + PIPS > 21].sum()), 1.0)


def dealer_chances(position: Position) -> dict[str, float]:
    """The chance that the dealer ends on "17" to "21", "blackjack" or "bust"."""
    chances = _dealer(position).endings(_shoe(position)[None])[0]
    return dict(zip(ENDINGS, chances.tolist(), strict=True))


def blackjack_chance(position: Position) -> float:
    """The chance, before any peek, that the dealer's second card makes a blackjack."""
    return float(_dealer(position).blackjack_chances(_shoe(position)[None])[0])


def insurance_value(position: Position) -> float:
    """The mean net of the insurance bet, per unit of the main bet."""
    chance = blackjack_chance(position)
    return float(INSURANCE_STAKE) * (chance * INSURANCE_PAYS - (1 - chance))


def _dealer(position: Position) -> Dealer:
    return Dealer(position.rules, position.upcard.value, peeked=position.phase is Phase.PLAY)


def _shoe(position: Position) -> Counts:
    return unseen(position.rules, position.seen)
