"""A table's rules in words."""

from bjgame.rules import Rules
from bjgame.rules.wagers import INSURANCE_PAYS
from bjgame.text.figures import counted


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


def blackjack_pays(rules: Rules) -> str:
    """What a blackjack wins, as the felt says it."""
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
    title = blackjack_pays(rules).upper() if rules.has_blackjack else "CLOSEST TO 21 WINS"
    return title, "  ·  ".join(terms)


def description(rules: Rules) -> list[str]:
    """How a table plays, a sentence to a rule."""
    dealer = "hits soft 17" if rules.hits_soft_17 else "stands on all 17s"
    ties = " and wins ties" if rules.ties == "dealer" else ""
    lines = [f"{pack(rules).capitalize()}, {stakes(rules)}.", f"The dealer {dealer}{ties}."]
    if rules.has_blackjack:
        lines.append(f"{blackjack_pays(rules)}.")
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
