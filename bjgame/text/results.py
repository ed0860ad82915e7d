"""Who won a round, how much and why."""

from bjgame.rules import Round, events
from bjgame.rules.settlement import Outcome
from bjgame.text.figures import amount
from bjgame.text.table_terms import blackjack_pays


def verdict(round_: Round) -> tuple[str, str]:
    """Who won a finished round and how much; then why."""
    net, chips = round_.net, round_.rules.plays_for_chips
    won = amount(net) if chips else "a point" if abs(net) == 1 else f"{amount(net)} points"
    insurance = [e for e in round_.events if isinstance(e, events.WagerSettled)]
    if net:
        headline = f"You win {won}" if net > 0 else f"The dealer wins {won}"
    else:
        headline = "You break even" if insurance or len(round_.hands) > 1 else "Push"
    reason = _reason(round_)
    for bet in insurance:
        reason += f" · insurance {'pays' if bet.net > 0 else 'loses'} {amount(bet.net)}"
    return headline, reason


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
        Outcome.DEALER_BUST: f"The dealer busts with {dealer.total}",
        Outcome.HIGHER: f"Your {hand.total} beats the dealer’s {dealer.total}",
        Outcome.PUSH: f"You both have {tied}",
        Outcome.TIE_LOST: f"You both have {tied}, and the dealer wins ties",
        Outcome.LOWER: f"The dealer’s {dealer.total} beats your {hand.total}",
        Outcome.BUST: f"You bust with {hand.total}",
        Outcome.DEALER_BLACKJACK: "The dealer has blackjack",
        Outcome.SURRENDERED: "You surrendered half your bet",
    }[hand.outcome]
