"""What each action is worth at one decision, and the chances behind it."""

from bjgame.odds.dealer import Dealer
from bjgame.odds.hands import HandValues, blackjack_value, first_plays
from bjgame.odds.splits import all_bust_chance, shares_one_loss, split_value
from bjgame.odds.suits import Suits
from bjgame.odds.typed_hands import position_of
from bjgame.odds.unseen import PIPS, Counts, unseen
from bjgame.rules import Action, Card, Rules
from bjgame.rules.actions import Phase
from bjgame.rules.cards import Cards
from bjgame.rules.position import Position
from bjgame.rules.settlement import BONUS_CARDS, Outcome, at_once, payout
from bjgame.rules.wagers import INSURANCE_PAYS, INSURANCE_STAKE


def action_values(
    rules: Rules, hand: Cards, upcard: Cards | Card, seen: Cards = ""
) -> dict[Action, float]:
    """The mean net per unit bet of each legal play, with best play after it.

    Cards are text such as "A7" or "KH 6S", or `Card`s. `seen` is the other cards that have left
    the shoe. Where the dealer peeks, there was no blackjack; but while the hand may be surrendered
    early, every value is for before the peek, so that they compare. A hand that stands by itself,
    such as a blackjack, has the value of standing alone. Raises `ValueError` with a line that names
    the cause.
    """
    return play_values(position_of(rules, hand, upcard, seen))


def position_values(position: Position) -> dict[Action, float]:
    """The mean net of each legal action, per unit of the hand's first bet.

    Insurance is valued alone, as a side bet, so declining it is worth 0. Declining an early
    surrender is worth the best play from there on, with insurance if that pays.
    """
    if position.phase is Phase.INSURANCE:
        values = {Action.INSURE: insurance_value(position), Action.DECLINE: 0.0}
        return {action: value for action, value in values.items() if action in position.legal}
    values = play_values(position)
    if position.phase is not Phase.EARLY_SURRENDER:
        return values
    given_up = values.pop(Action.SURRENDER)
    may_insure = position.rules.offers_insurance and position.upcard.rank == "A"
    insured = max(insurance_value(position), 0.0) if may_insure else 0.0
    return {Action.SURRENDER: given_up, Action.DECLINE: max(values.values()) + insured}


def play_values(position: Position) -> dict[Action, float]:
    """The same for the plays alone. At an early surrender, the others are those that may follow."""
    rules, hand, shoe = position.rules, position.hand, _shoe(position)
    is_early = position.phase is Phase.EARLY_SURRENDER
    plays = first_plays(rules, hand, position.upcard) if is_early else position.legal
    if not plays:
        return {}
    if rules.is_blackjack(hand):
        tie = dealer_chances(position)["blackjack"]
        return {Action.STAND: blackjack_value(rules, tie)}
    if not hand.doubles and (outcome := at_once(rules, hand)):
        return {Action.STAND: float(payout(rules, outcome))}
    dealer = Dealer(rules, position.upcard.value)
    solved = HandValues(dealer, shoe, hand, alone=_chance_alone(dealer, shoe, position))
    values, suits = solved.of(0, plays, hand.doubles), _suits(dealer, position)
    for case in suits.held(hand):
        if Action.HIT in values:
            values[Action.HIT] += float(solved.chances[0, case.needed - 1]) * case.extra
    if Action.SPLIT in plays:
        values[Action.SPLIT] = split_value(
            dealer,
            shoe,
            hand.cards[0].value,
            position.hands,
            position.waiting,
            is_free=hand.is_free,
            another_stands=position.standing > 0,
            suits=suits,
            cards=hand.cards,
        )
    if dealer.ruled_out and not _has_peeked(position):
        values = _with_the_blackjack(position, values)
    return {action: values[action] for action in Action if action in plays}


def _suits(dealer: Dealer, position: Position) -> Suits:
    if position.suits_seen or not dealer.rules.player_21_wins:
        return Suits(dealer.rules, position.suits_seen)
    known = [*position.cards, position.upcard]
    return Suits(dealer.rules, [known.count(card) for card in BONUS_CARDS])


def _chance_alone(dealer: Dealer, shoe: Counts, position: Position) -> float:
    """The chance that no other hand of the spot stands, where that changes what this one loses."""
    if not shares_one_loss(dealer):
        return 1.0
    if position.standing:
        return 0.0
    pair = position.cards[0].value
    return all_bust_chance(dealer, shoe, pair, position.hands, position.waiting)


def _with_the_blackjack(position: Position, values: dict[Action, float]) -> dict[Action, float]:
    """Add to values that assume no blackjack one that may yet come, and takes one bet alone.

    That bet is on the spot's first hand, and a surrender is safe from it.
    """
    chance = blackjack_chance(position)
    is_first_hand = position.waiting == position.hands - 1
    lost = float(payout(position.rules, Outcome.DEALER_BLACKJACK)) if is_first_hand else 0.0
    return {
        play: value if play is Action.SURRENDER else chance * lost + (1 - chance) * value
        for play, value in values.items()
    }


def bust_chance(position: Position) -> float:
    """The chance that one more card takes the hand over 21."""
    chances = _dealer(position).player_draws(_shoe(position)[None])[0]
    return min(float(chances[position.hand.hard + PIPS > 21].sum()), 1.0)


def dealer_chances(position: Position) -> dict[str, float]:
    """The chance that the dealer ends on "17" to "21", "blackjack" or "bust".

    Where a 22 pushes, "22" is apart from the other busts.
    """
    dealer = _dealer(position)
    chances = dealer.endings(_shoe(position)[None])[0]
    return dict(zip(dealer.names, chances.tolist(), strict=True))


def blackjack_chance(position: Position) -> float:
    """The chance, before any peek, that the dealer's second card makes a blackjack."""
    return float(_dealer(position).blackjack_chances(_shoe(position)[None])[0])


def insurance_value(position: Position) -> float:
    """The mean net of the insurance bet, per unit of the main bet."""
    chance = blackjack_chance(position)
    return float(INSURANCE_STAKE) * (chance * INSURANCE_PAYS - (1 - chance))


def _dealer(position: Position) -> Dealer:
    return Dealer(position.rules, position.upcard.value, peeked=_has_peeked(position))


def _has_peeked(position: Position) -> bool:
    return position.rules.peeks and position.phase is Phase.PLAY


def _shoe(position: Position) -> Counts:
    return unseen(position.rules, position.seen)
