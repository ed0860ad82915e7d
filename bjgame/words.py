"""Plain English for amounts, hands, tables and results, shared by the window and the terminal."""

from decimal import Decimal

from bjgame.rules import Round, Rules, events
from bjgame.rules.hand import Hand
from bjgame.rules.settlement import INSURANCE_PAYS, Outcome

Amount = Decimal | float | int

CHART_CODES = {
    "H": "hit",
    "S": "stand",
    "Dh": "double, else hit",
    "Ds": "double, else stand",
    "P": "split",
    "Rh": "surrender, else hit",
    "Rs": "surrender, else stand",
    "Rp": "surrender, else split",
}


def amount(value: Amount) -> str:
    """An amount without its sign, whole where it is: "1,000" or "52.50"."""
    return f"{abs(value):,.2f}".removesuffix(".00")


def signed(value: Amount, places: int | None = None) -> str:
    """An amount with its sign: "+52.50", "−10" or "0"; or with a fixed number of places."""
    digits = amount(value) if places is None else f"{abs(value):,.{places}f}"
    return digits if not digits.strip("0.") else ("+" if value > 0 else "−") + digits


def counted(number: int, noun: str) -> str:
    """A number of things: "1 deck", "6 decks"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(chance: float) -> str:
    """A chance in whole percent, never rounded to a certainty."""
    if 1e-12 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def edge(house_edge: float) -> str:
    """Whose the edge is, and its size."""
    return f"{'house' if house_edge >= 0 else 'player'} edge {abs(house_edge):.2%}"


def total(rules: Rules, hand: Hand) -> str:
    """A hand's total as a dealer calls it."""
    if rules.is_blackjack(hand):
        return "Blackjack"
    if hand.is_bust:
        return f"Bust · {hand.total}"
    return f"Soft {hand.total}" if hand.is_soft else str(hand.total)


def spelt_out(label: str) -> str:
    """A row or an upcard of the chart, with its "T" as "10"."""
    return label.replace("T", "10")


def situation(row: str, upcard: str) -> str:
    """A cell of the chart: "hard 16 against 10"."""
    return row if row == "insurance" else spelt_out(f"{row} against {upcard}")


def pack(rules: Rules) -> str:
    """The cards in use."""
    if isinstance(rules.decks, int):
        return counted(rules.decks, "deck")
    return "endless pack" + (" of 1 to 10" if rules.pack == "one-to-ten" else "")


def stakes(rules: Rules) -> str:
    """What a round is played for."""
    if rules.plays_for_chips:
        return f"bets {rules.min_bet:,} to {rules.max_bet:,}"
    return "a point a round"


def _blackjack_pays(rules: Rules) -> str:
    return f"Blackjack pays {rules.blackjack_pays.replace(':', ' to ')}"


def felt(rules: Rules) -> tuple[str, str]:
    """The two lines printed on the table."""
    terms = ["DEALER HITS SOFT 17" if rules.hits_soft_17 else "DEALER STANDS ON ALL 17s"]
    if rules.offers_insurance:
        terms.append(f"INSURANCE PAYS {INSURANCE_PAYS} TO 1")
    if rules.ties == "dealer":
        terms.append("DEALER WINS TIES")
    elif not rules.offers_insurance:
        terms.append("TIES PUSH")
    title = _blackjack_pays(rules).upper() if rules.has_blackjack else "CLOSEST TO 21 WINS"
    return title, "  ·  ".join(terms)


def description(rules: Rules) -> list[str]:
    """How a table plays, a sentence to a rule."""
    dealer = "hits soft 17" if rules.hits_soft_17 else "stands on all 17s"
    ties = " and wins ties" if rules.ties == "dealer" else ""
    lines = [f"{pack(rules).capitalize()}, {stakes(rules)}.", f"The dealer {dealer}{ties}."]
    if rules.has_blackjack:
        lines.append(f"{_blackjack_pays(rules)}.")
    elif rules.pack == "standard":
        lines.append("A two-card 21 is an ordinary 21.")
    lines += _choices(rules)
    if rules.has_blackjack:
        lines.append(
            {
                "peek": "The dealer checks for blackjack before you play.",
                "hidden": "No check for blackjack: a dealer blackjack takes every bet.",
                "none": "No hole card: a dealer blackjack takes every bet.",
            }[rules.hole_card]
        )
    if rules.offers_insurance:
        lines.append(f"Insurance pays {INSURANCE_PAYS} to 1.")
    lines.append("21 stands by itself." if rules.stand_on_21 else "You may still hit on 21.")
    if not rules.is_endless:
        lines.append(f"Shuffled when fewer than {rules.shuffle_below or 1} cards are left.")
    return lines


def _choices(rules: Rules) -> list[str]:
    lines = []
    if rules.double_on != "none":
        on = "any two cards" if rules.double_on == "any" else "hard " + rules.double_on
        after = ", after a split too" if rules.double_after_split else ", but not after a split"
        lines.append(f"Double on {on.replace('-', ' to ')}{after if rules.max_hands > 1 else ''}.")
    if rules.max_hands > 1:
        aces = ", aces again too" if rules.resplit_aces else ", aces only once"
        again = rules.max_hands > 2 and rules.pack == "standard"
        lines.append(f"Split to {rules.max_hands} hands{aces if again else ''}.")
    if rules.surrender == "late":
        lines.append("You may surrender for half the bet.")
    return lines or ["Hit or stand, nothing else."]


def verdict(round_: Round) -> tuple[str, str]:
    """Who won a finished round and how much; then why."""
    net, chips = round_.net, round_.rules.plays_for_chips
    won = amount(net) if chips else "a point" if abs(net) == 1 else f"{amount(net)} points"
    insurance = [e for e in round_.events if isinstance(e, events.InsuranceSettled)]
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
        Outcome.BLACKJACK: _blackjack_pays(round_.rules),
        Outcome.DEALER_BUST: f"The dealer busts with {dealer.total}",
        Outcome.HIGHER: f"Your {hand.total} beats the dealer’s {dealer.total}",
        Outcome.PUSH: f"You both have {tied}",
        Outcome.TIE_LOST: f"You both have {tied}, and the dealer wins ties",
        Outcome.LOWER: f"The dealer’s {dealer.total} beats your {hand.total}",
        Outcome.BUST: f"You bust with {hand.total}",
        Outcome.DEALER_BLACKJACK: "The dealer has blackjack",
        Outcome.SURRENDERED: "You surrendered half your bet",
    }[hand.outcome]
