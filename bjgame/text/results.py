"""Who won a round, how much and why; and what insurance or an early surrender would cost."""

from collections import Counter
from decimal import Decimal

from bjgame.rules import Round, Rules, events
from bjgame.rules.seats import PlayerHand, Spot
from bjgame.rules.settlement import Outcome, payout
from bjgame.rules.wagers import Line, WagerKind
from bjgame.text import figures, labels
from bjgame.text.table_terms import blackjack_pays

_LONGEST_REASON = 80
_MOST_TOTALS = 4
_WITHOUT_A_TOTAL = {
    Outcome.BUST: "bust",
    Outcome.BLACKJACK: "blackjack",
    Outcome.CHARLIE: "Charlie",
    Outcome.SURRENDERED: "surrender",
}


def in_stakes(rules: Rules, value: Decimal) -> str:
    """An amount, without its sign, in what the table plays for: "20 chips", "a point"."""
    return figures.chips(value) if rules.plays_for_chips else figures.points(value)


def verdict(round_: Round) -> tuple[str, str]:
    """Who won a finished round and how much, over all the player's spots and wagers; then why."""
    spots = round_.spots_of()
    if not spots:
        return "You sat this round out", _dealers_hand(round_)
    own = {spot.number for spot in spots}
    settled = [e for e in round_.events if isinstance(e, events.WagerSettled) and e.spot in own]
    hands = [hand for spot in spots for hand in spot.hands]
    headline = _headline(round_.rules, round_.net, is_one_bet=len(hands) + len(settled) == 1)
    if len(spots) == 1 and any(each.wager is WagerKind.EVEN_MONEY for each in settled):
        reason = "You took even money for your blackjack"
        settled = [each for each in settled if each.wager is not WagerKind.EVEN_MONEY]
    elif any(isinstance(e, events.Refunded) and e.spot in own for e in round_.events):
        reason = "The dealer’s blackjack takes original bets only"
    else:
        reason = _one_hand(round_, hands[0]) if len(hands) == 1 else _several_hands(round_, spots)
    return headline, _with_wagers(round_.rules, reason, settled)


def announcement(round_: Round) -> tuple[str, str]:
    """The verdict as a banner has it, where a blackjack comes first."""
    headline, reason = verdict(round_)
    if round_.net <= 0 or not blackjack_spots(round_):
        return headline, reason
    if reason == blackjack_pays(round_.rules):
        return "Blackjack!", f"{headline}, at {round_.rules.blackjack_pays.replace(':', ' to ')}"
    return f"Blackjack! {headline}", reason


def blackjack_spots(round_: Round) -> list[Spot]:
    """The player's spots that won with a blackjack."""
    own = round_.spots_of()
    return [spot for spot in own if spot.hands[0].outcome is Outcome.BLACKJACK]


def insurance_offer(round_: Round) -> tuple[str, str]:
    """The question against an ace; then what saying yes costs and wins."""
    rules, wager = round_.rules, round_.insurance
    if wager.kind is WagerKind.EVEN_MONEY:
        return "Even money?", f"Win {in_stakes(rules, round_.bet)} now, whatever the dealer has"
    cost, wins = (in_stakes(rules, v) for v in (wager.amount, wager.net(Line.DEALER_BLACKJACK)))
    return "Insurance?", f"Costs {cost}, and wins {wins} if the dealer has blackjack"


def surrender_cost(round_: Round) -> str:
    """What the spot whose turn it is would lose by surrendering."""
    return in_stakes(round_.rules, round_.bet * payout(round_.rules, Outcome.SURRENDERED))


def surrender_offer(round_: Round) -> tuple[str, str]:
    """The question of early surrender; then what saying yes costs."""
    cost = surrender_cost(round_)
    return "Surrender?", f"Give up {cost} now, before the dealer checks for blackjack"


def _headline(rules: Rules, net: Decimal, *, is_one_bet: bool) -> str:
    if net > 0:
        return f"You win {in_stakes(rules, net)}"
    if not net:
        return "Push" if is_one_bet else "You break even"
    if rules.plays_for_chips:
        return f"You lose {figures.chips(net)}"
    return f"The dealer wins {figures.points(net)}"


def _dealers_hand(round_: Round) -> str:
    dealer = round_.dealer
    if round_.rules.is_blackjack(dealer):
        return "The dealer has blackjack"
    if dealer.is_bust:
        return f"The dealer busts with {dealer.total}"
    if round_.rules.dealer_draws(dealer.total, dealer.is_soft):
        return "The dealer had no need to draw"
    return f"The dealer has {dealer.total}"


def _one_hand(round_: Round, hand: PlayerHand) -> str:
    dealer = round_.dealer
    tied = "blackjack" if round_.rules.is_blackjack(hand) else hand.total
    assert hand.outcome
    return {
        Outcome.BLACKJACK: blackjack_pays(round_.rules),
        Outcome.CHARLIE: f"Your {len(hand.cards)}-card Charlie wins",
        Outcome.DEALER_BUST: _dealers_hand(round_),
        Outcome.HIGHER: f"Your {hand.total} beats the dealer’s {dealer.total}",
        Outcome.PUSH: f"You both have {tied}",
        Outcome.TIE_LOST: f"You both have {tied}, and the dealer wins ties",
        Outcome.LOWER: f"The dealer’s {dealer.total} beats your {hand.total}",
        Outcome.BUST: f"You bust with {hand.total}",
        Outcome.DEALER_BLACKJACK: _dealers_hand(round_),
        Outcome.SURRENDERED: "You surrendered half your bet",
    }[hand.outcome]


def _several_hands(round_: Round, spots: list[Spot]) -> str:
    outcomes = [(hand.outcome, hand.total) for s in spots for hand in s.hands if hand.outcome]
    kinds = {outcome for outcome, _ in outcomes}
    if kinds == {Outcome.BUST}:
        return "Every hand is bust"
    if round_.rules.is_blackjack(round_.dealer) and kinds - _WITHOUT_A_TOTAL.keys():
        return _dealers_hand(round_)
    if Outcome.DEALER_BUST in kinds and (len(spots) == 1 or len(kinds) == 1):
        return _dealers_hand(round_)
    if len(outcomes) > _MOST_TOTALS or Outcome.DEALER_BUST in kinds:
        pays = [payout(round_.rules, outcome) for outcome, _ in outcomes]
        tally = Counter("won" if each > 0 else "lost" if each else "pushed" for each in pays)
        told = ", ".join(f"{tally[end]} {end}" for end in ("won", "lost", "pushed") if tally[end])
        return f"Of your {len(outcomes)} hands, {told}"
    totals = ", ".join(_WITHOUT_A_TOTAL.get(outcome, str(total)) for outcome, total in outcomes)
    if kinds <= _WITHOUT_A_TOTAL.keys():
        return f"Your hands: {totals}"
    return f"Your {totals} against the dealer’s {round_.dealer.total}"


def _with_wagers(rules: Rules, reason: str, settled: list[events.WagerSettled]) -> str:
    """The reason with what each kind of wager came to or, where that is too long, their sum."""
    nets: dict[str, Decimal] = {}
    for each in settled:
        # On one spot of several, even money is insurance like any other.
        kind = WagerKind.INSURANCE if each.wager is WagerKind.EVEN_MONEY else each.wager
        nets[labels.name(kind)] = nets.get(labels.name(kind), Decimal(0)) + each.net
    told = reason
    for name, net in nets.items():
        came_to = f"{'pays' if net > 0 else 'loses'} {in_stakes(rules, net)}"
        told += f" · {name} {came_to if net else 'breaks even'}"
    if len(nets) < 2 or len(told) <= _LONGEST_REASON:
        return told
    net = sum(nets.values(), Decimal(0))
    came_to = f"{'pay' if net > 0 else 'lose'} {in_stakes(rules, net)}"
    return f"{reason} · other bets {came_to if net else 'break even'}"
