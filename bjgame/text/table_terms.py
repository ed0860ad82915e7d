"""A table's rules in words."""

from bjgame.rules import Rules
from bjgame.rules.declarations import OPTIONS
from bjgame.rules.wagers import INSURANCE_PAYS
from bjgame.text.figures import counted

_ROOM_ON_THE_FELT = 3


def pack(rules: Rules) -> str:
    """The cards in use."""
    if isinstance(rules.decks, int):
        return counted(rules.decks, "deck") + ("" if rules.has_count else ", continuous")
    return "endless pack" + ("" if rules.has_aces else " of 1 to 10")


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
    if not rules.ties_push:
        terms.append("DEALER WINS TIES")
    elif not rules.offers_insurance:
        terms.append("TIES PUSH")
    if rules.charlie_cards:
        terms.append(f"{rules.charlie_cards}-CARD CHARLIE WINS")
    elif rules.takes_original_bets_only:
        terms.append("ORIGINAL BETS ONLY")
    title = blackjack_pays(rules).upper() if rules.has_blackjack else "CLOSEST TO 21 WINS"
    return title, "  ·  ".join(terms[:_ROOM_ON_THE_FELT])


def description(rules: Rules) -> list[str]:
    """How a table plays, a sentence to a rule."""
    return [sentence for option in OPTIONS if (sentence := option.sentence(rules))]
