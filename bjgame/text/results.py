"""Who won a round, how much and why; and what insurance would cost and win."""

from decimal import Decimal

from bjgame.rules import Round, Rules, events
from bjgame.rules.settlement import Outcome, payout
from bjgame.rules.wagers import Line, WagerKind
from bjgame.text import figures
from bjgame.text.table_terms import blackjack_pays


def in_stakes(rules: Rules, value: Decimal) -> str:
    """An amount, without its sign, in what the table plays for: "20 chips", "a point"."""
    return figures.chips(value) if rules.plays_for_chips else figures.points(value)


def verdict(round_: Round) -> tuple[str, str]:
    """Who won a finished round and how much; then why."""
    rules, net = round_.rules, round_.net
    wagers = [event for event in round_.events if isinstance(event, events.WagerSettled)]
    if net > 0:
        headline = f"You win {in_stakes(rules, net)}"
    elif net and rules.plays_for_chips:
        headline = f"You lose {figures.chips(net)}"
    elif net:
        headline = f"The dealer wins {figures.points(net)}"
    else:
        headline = "You break even" if wagers or len(round_.hands) > 1 else "Push"
    if any(each.wager is WagerKind.EVEN_MONEY for each in wagers):
        return headline, "You took even money for your blackjack"
    reason = _reason(round_)
    for each in wagers:
        reason += (
            f" · {each.wager} {'pays' if each.net > 0 else 'loses'} {in_stakes(rules, each.net)}"
        )
    return headline, reason


def insurance_offer(round_: Round) -> tuple[str, str]:
    """The question against an ace; then what saying yes costs and wins."""
    rules, wager = round_.rules, round_.insurance
    if wager.kind is WagerKind.EVEN_MONEY:
        return "Even money?", f"Win {in_stakes(rules, round_.bet)} now, whatever the dealer has"
    cost, wins = (in_stakes(rules, v) for v in (wager.amount, wager.net(Line.DEALER_BLACKJACK)))
    return "Insurance?", f"Costs {cost}, and wins {wins} if the dealer has blackjack"


def surrender_offer(round_: Round) -> tuple[str, str]:
    """The question of early surrender; then what saying yes costs."""
    cost = in_stakes(round_.rules, round_.bet * payout(round_.rules, Outcome.SURRENDERED))
    return "Surrender?", f"Give up {cost} now, before the dealer checks for blackjack"


def _reason(round_: Round) -> str:
    dealer, hands = round_.dealer, round_.hands
    outcomes = {hand.outcome for hand in hands}
    if len(hands) > 1 and not outcomes & {Outcome.DEALER_BUST, Outcome.DEALER_BLACKJACK}:
        if outcomes == {Outcome.BUST}:
            return "Every hand is bust"
        totals = ", ".join("bust" if hand.is_bust else str(hand.total) for hand in hands)
        return f"Your {totals} against the dealer’s {dealer.total}"
    hand = next((hand for hand in hands if not hand.is_bust), hands[0])
    tied = "blackjack" if round_.rules.is_blackjack(hand) else hand.total
    assert hand.outcome
    return {
        Outcome.BLACKJACK: blackjack_pays(round_.rules),
        Outcome.CHARLIE: f"{len(hand.cards)} cards without a bust win",
        Outcome.DEALER_BUST: f"The dealer busts with {dealer.total}",
        Outcome.HIGHER: f"Your {hand.total} beats the dealer’s {dealer.total}",
        Outcome.PUSH: f"You both have {tied}",
        Outcome.TIE_LOST: f"You both have {tied}, and the dealer wins ties",
        Outcome.LOWER: f"The dealer’s {dealer.total} beats your {hand.total}",
        Outcome.BUST: f"You bust with {hand.total}",
        Outcome.DEALER_BLACKJACK: "The dealer has blackjack",
        Outcome.SURRENDERED: "You surrendered half your bet",
    }[hand.outcome]
